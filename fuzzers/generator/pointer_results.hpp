// Methods that return a managed pointer.
//
// Such a pointer is to a static field, into the heap, or into what a pointer argument or the receiver points
// to. So it lasts at least as long as those do. Any value of its type, null included, may be stored through
// it.
#pragma once

#include "fuzzers/generator/places.hpp"

namespace cilfuzz::generator {

/// Makes the result a pointer. If a body might have nothing to point to, this adds a parameter.
void give_pointer_result(Context& context, Signature& signature);
/// Pushes a pointer that the method may return.
void lasting_address(Method& m, const Type& type);
/// The Opener for what the result of a call points to.
std::optional<Place> open_result(Method& m, const Want& want);

}  // namespace cilfuzz::generator
