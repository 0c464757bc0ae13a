#include "reference-runtime/vm/objects/objects.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "reference-runtime/cil/unicode.hpp"

namespace cilfuzz::vm {
namespace {

constexpr int64_t kMaxStringLength = 0x3FFFFFDF;  // As on .NET.

/// Compiled code can pass any class record where an array's is due.
void expect_array(const Class& type) {
  if (!type.is_array()) throw GuestFault(fmt::format("{} is used as an array class", describe(type)));
}

GuestAddress allocate_array(Vm& vm, Class& array_class, uint64_t length) {
  if (length > kMaxArrayLength) throw ManagedError(ExceptionKind::OutOfMemory);
  vm.metadata().initialize(array_class);
  const GuestAddress array =
      vm.heap().allocate(array_class, array_class.instance_size + length * array_class.element->size);
  vm.memory().write_word(array + vm.layout().array.length, length);
  return array;
}

}  // namespace

GuestAddress new_object(Vm& vm, Class& type) {
  if (vm.metadata().initialize(type).instance_size == 0) {
    throw GuestFault(fmt::format("{} cannot have instances", describe(type)));
  }
  return vm.heap().allocate(type, type.instance_size);
}

GuestAddress new_vector(Vm& vm, Class& vector_class, int64_t length) {
  expect_array(vector_class);
  // A length that is no int32 overflows before it can run out of memory.
  if (length < 0 || length > INT32_MAX) throw ManagedError(ExceptionKind::Overflow);
  return allocate_array(vm, vector_class, length);
}

GuestAddress new_array(Vm& vm, Class& array_class, std::span<const Dimension> dimensions) {
  expect_array(array_class);
  if (dimensions.size() != array_class.rank) throw ManagedError(ExceptionKind::Rank);
  if (array_class.is_vector() || (array_class.rank == 1 && dimensions[0].lower_bound == 0)) {
    return new_vector(vm, vm.metadata().vector_of(*array_class.element), dimensions[0].length);
  }
  uint64_t length = 1;
  for (const Dimension& dimension : dimensions) {
    if (dimension.length < 0) throw ManagedError(ExceptionKind::Overflow);
    if (int64_t{dimension.lower_bound} + dimension.length - 1 > INT32_MAX) {
      throw ManagedError(ExceptionKind::ArgumentOutOfRange);
    }
    length = std::min<uint64_t>(length * dimension.length, UINT32_MAX);
  }
  const GuestAddress array = allocate_array(vm, array_class, length);
  GuestAddress bound = array + vm.layout().array.bounds;
  for (const Dimension& dimension : dimensions) {
    vm.memory().write(bound, dimension.length);
    vm.memory().write(bound + vm.layout().array.lower_bound, dimension.lower_bound);
    bound = bound + vm.layout().array.bound_size;
  }
  return array;
}

uint64_t array_length(Vm& vm, GuestAddress array) {
  return vm.memory().read_word(array + vm.layout().array.length);
}

GuestAddress array_elements(Vm& vm, GuestAddress array) {
  const Class& type = vm.heap().class_of(array);
  expect_array(type);
  return array + type.instance_size;
}

GuestAddress new_string(Vm& vm, int64_t length) {
  if (length < 0 || length > kMaxStringLength) throw ManagedError(ExceptionKind::OutOfMemory);
  const GuestAddress string =
      vm.heap().allocate(vm.metadata().builtin(cil::TypeKind::String),
                         vm.layout().string.characters + (length + 1) * sizeof(char16_t));
  vm.memory().write(string + vm.layout().string.length, static_cast<int32_t>(length));
  return string;
}

GuestAddress new_string(Vm& vm, std::u16string_view text) {
  const GuestAddress string = new_string(vm, static_cast<int64_t>(text.size()));
  const auto bytes = std::as_bytes(std::span(text));
  std::copy(bytes.begin(), bytes.end(),
            vm.memory().writable(string + vm.layout().string.characters, bytes.size()).begin());
  return string;
}

std::u16string read_string(Vm& vm, GuestAddress string) {
  const Class& type = vm.heap().class_of(string);
  if (type.kind != cil::TypeKind::String)
    throw GuestFault(fmt::format("a {} is used as a string", describe(type)));
  const uint64_t length = vm.memory().read<uint32_t>(string + vm.layout().string.length);
  const auto bytes = vm.memory().readable(string + vm.layout().string.characters, length * sizeof(char16_t));
  std::u16string text(length, u'\0');
  std::memcpy(text.data(), bytes.data(), bytes.size());
  return text;
}

GuestAddress box(Vm& vm, Class& type, GuestAddress value) {
  vm.metadata().initialize(type);
  if (Class* held = vm.metadata().nullable_value(type)) {
    const bool has_value = vm.memory().read<uint8_t>(value + type.find_field("hasValue")->offset) != 0;
    return has_value ? box(vm, *held, value + type.find_field("value")->offset) : kNull;
  }
  const Heap::Root source(vm.heap(), value);
  const GuestAddress object = new_object(vm, type);
  vm.memory().copy(object + vm.layout().object.fields, value, type.size);
  return object;
}

void unbox_nullable(Vm& vm, Class& nullable, GuestAddress object, GuestAddress result) {
  if (vm.metadata().nullable_value(nullable) == nullptr) {
    throw GuestFault(fmt::format("{} is used as a Nullable", describe(nullable)));
  }
  vm.memory().fill(result, 0, vm.metadata().initialize(nullable).size);
  if (object == kNull) return;
  const Field& value = *nullable.find_field("value");
  vm.memory().write(result + nullable.find_field("hasValue")->offset, uint8_t{1});
  vm.memory().copy(result + value.offset, object + vm.layout().object.fields, value.type->size);
}

GuestAddress new_exception(Vm& vm, ExceptionKind kind, std::string_view message) {
  const GuestAddress exception = new_object(vm, vm.metadata().core_class(class_name(kind)));
  if (!message.empty()) {
    const Heap::Root root(vm.heap(), exception);
    const uint32_t offset = vm.metadata().core().exception->find_field("message")->offset;
    vm.memory().write(exception + offset, new_string(vm, cil::to_utf16(message)));
  }
  return exception;
}

}  // namespace cilfuzz::vm
