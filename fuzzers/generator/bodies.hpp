// The whole bodies of the kinds of method that a program has.
#pragma once

#include "fuzzers/generator/method.hpp"

namespace cilfuzz::generator {

/// Locals, statements, the observation of what is left in the locals, and a result.
void ordinary_body(Method& m, uint32_t size, bool may_throw);
/// The same, with a long_loop() in its middle.
void long_running_body(Method& m, uint32_t size);
/// As an ordinary one, but while the low bits of its first parameter are not zero, it ends by calling `self`.
void recursive_body(Method& m, uint32_t size, bool may_throw, cil::MethodRefId self);
/// Sets each field that does not start empty, from the arguments.
void constructor_body(Method& m, const Type& type);
/// Gives every field in Scope::statics a new value.
void setup_body(Method& m);
/// Sets `fields`. With `has_effects`, it also uses a field of another class, which shows when it ran.
void static_constructor_body(Method& m, std::span<const Field> fields, bool has_effects);
/// A static method of the class of `field`, from and to its type. It need not read the field.
void accessor_body(Method& m, const Field& field);
/// For a static constructor: gives it a variable that holds the result.
void call_before_fields_are_set(Method& m, const Callable& accessor);
/// Its result is a number or a Datum.
void kernel_body(Method& m, bool may_throw);

}  // namespace cilfuzz::generator
