// The words of a signature for calls of the library. Thousands of methods lead into the same few parts of a
// compiler, so those that one bug seldom tells apart share a word.
#pragma once

#include <string>

#include "reference-runtime/cil/module.hpp"

namespace cilfuzz::triage {

/// "Math.Min" for that of any number, and "Vector.Compare" for any comparison of vectors, whatever their
/// size. Empty where editing::library_operation() is, and for a constant such as Half.One.
std::string library_word(const cil::Module& program, const cil::Instruction& instruction);

bool is_of_vectors(std::string_view word);
/// It makes a vector or a Half of numbers, takes it apart, or gives it another type.
bool carries_value(std::string_view word);

}  // namespace cilfuzz::triage
