// The heap and class checker. A wild store can leave a program's output right and its heap broken; this sees
// it.
#pragma once

#include "reference-runtime/vm/vm.hpp"

namespace cilfuzz::vm {

/// Throws GuestFault at the first of these that does not hold:
/// - Every object has the record of a class that can have instances, and fits its allocation.
/// - Every reference in an object or a static field is null or points at the start of an object.
/// - Every element of an array of references is of the element type.
/// - Every class record agrees with its class, and every vtable slot with the method record that it holds.
/// - Every field lies inside its object, and only explicit layout makes two overlap.
void check_heap(Vm& vm);

}  // namespace cilfuzz::vm
