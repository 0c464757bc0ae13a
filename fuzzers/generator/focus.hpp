// Code that is about one variable. Left to chance, two statements seldom meet at one, and hardly ever at its
// address.
#pragma once

#include "fuzzers/generator/method.hpp"

namespace cilfuzz::generator {

/// Whether all zeros is a value that keeps the variable's promise.
bool may_be_zero(const Variable& variable);
/// In any of the ways that its type allows.
void store_zero(Method& m, VariableId id);

/// Reads or updates Method::favourite: by its name, through its address, or in a callee.
void use_favourite(Method& m);
/// One that holds others, if there is room and the features have any. It takes a hazard that is waiting.
void nesting_statement(Method& m);
/// Stores a constant, emits statements that favour the variable, and stores the same again. A compiler may
/// drop the second store only if it sees all that can happen between the two.
void store_twice(Method& m, VariableId id);

}  // namespace cilfuzz::generator
