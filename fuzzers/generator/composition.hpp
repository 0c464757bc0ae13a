// What lets idioms meet where none of them asks for it. Any constant may be opaque, any variable that ends an
// expression may be a whole expression instead, any operand may change what another reads, and any statement
// may come between two parts of an idiom.
//
// A method has a budget for these, so that they stay the exception, and an idiom mostly has the form that
// compilers look for.
#pragma once

#include "fuzzers/generator/method.hpp"

namespace cilfuzz::generator {

/// For a method of about that size, whose side effects happen at a known time.
void allow_liberties(Method& m, uint32_t size);
/// Decides whether to do one of those things here.
bool takes_liberty(Method& m, Feature feature);

/// `push` emits a constant. This gives the same number, in a way that some passes see through and others do
/// not.
void opaque_constant(Method& m, Kind kind, const std::function<void()>& push);
void deep_operand(Method& m, Kind kind);
/// Any `type`, which passes through a call with a side effect if it can.
void touching_operand(Method& m, const Type& type);
void interleaved_statement(Method& m);

}  // namespace cilfuzz::generator
