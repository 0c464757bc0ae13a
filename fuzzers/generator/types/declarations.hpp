// Chooses a program's types and fields, before any of its code exists.
#pragma once

#include "fuzzers/generator/world.hpp"

namespace cilfuzz::generator {

/// `size` is that of the whole program: a small one gets few types. Static fields go in `holder`.
void declare_data(World& world, const Type& holder, uint32_t size);

/// A type for a variable, parameter or result: mostly a number, and never a pointer.
const Type& any_value_type(World& world);
/// Not a bool, since boxing one that is neither 0 nor 1 is open.
const Type& any_boxable_number(World& world);
/// An integer type of a fixed width, other than bool.
const Type& any_sized_integer(World& world);
bool is_sized_integer(const Type& type);

}  // namespace cilfuzz::generator
