// Making and reading objects, for engines and internal calls. Whatever allocates may collect first.
#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>

#include "reference-runtime/vm/vm.hpp"

namespace cilfuzz::vm {

/// Runs no constructor. For a value type, a zeroed box.
GuestAddress new_object(Vm& vm, Class& type);

/// Throws an Overflow ManagedError for a negative length, and OutOfMemory for one that no runtime allows.
GuestAddress new_vector(Vm& vm, Class& vector_class, int64_t length);

struct Dimension {
  int32_t length = 0;
  int32_t lower_bound = 0;
};
/// For any array class. As on .NET, one dimension with lower bound zero makes a vector.
GuestAddress new_array(Vm& vm, Class& array_class, std::span<const Dimension> dimensions);
/// The count of all elements.
uint64_t array_length(Vm& vm, GuestAddress array);
/// The address of the first element.
GuestAddress array_elements(Vm& vm, GuestAddress array);

/// Filled with zeros.
GuestAddress new_string(Vm& vm, int64_t length);
GuestAddress new_string(Vm& vm, std::u16string_view text);
std::u16string read_string(Vm& vm, GuestAddress string);

/// `box` of the value at an address, for a value type. A Nullable gives null or a box of its value.
GuestAddress box(Vm& vm, Class& type, GuestAddress value);
/// Writes the Nullable that an object stands for. The caller has checked that it is null or a box of the
/// right type.
void unbox_nullable(Vm& vm, Class& nullable, GuestAddress object, GuestAddress result);

/// Runs no constructor: the core library supplies the usual message where this one is empty.
GuestAddress new_exception(Vm& vm, ExceptionKind kind, std::string_view message = {});
inline GuestAddress new_exception(Vm& vm, const ManagedError& error) {
  return new_exception(vm, error.kind, error.what());
}

}  // namespace cilfuzz::vm
