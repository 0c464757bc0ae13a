// Making a new value of each type that is not a number.
#pragma once

#include "fuzzers/generator/method.hpp"

namespace cilfuzz::generator {

/// A reference is never null.
void new_instance(Method& m, const Type& type);
/// Zero or null, by `initobj` of a temporary.
void default_value(Method& m, const Type& type);
/// A new box that holds a number or a value of this type. A nullable or a type parameter may give null.
void box(Method& m, const Type& type);
/// Stack: element -> the nullable `type`.
void wrap_in_nullable(Method& m, const Type& type);

}  // namespace cilfuzz::generator
