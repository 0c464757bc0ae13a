#include "reference-runtime/vm/icalls/values.hpp"

#include <cstring>

namespace cilfuzz::vm::icalls {
namespace {

using cil::TypeKind;

constexpr uint64_t kMaxTextSize = uint64_t{1} << 27;

Class& array_class_of(Vm& vm, GuestAddress array) {
  Class& type = class_of(vm, {array});
  if (!type.is_array()) throw GuestFault("a " + describe(type) + " was passed as an array");
  return type;
}

}  // namespace

void throw_managed(ExceptionKind kind, const char* message) { throw ManagedError(kind, message); }

void check_text_size(uint64_t characters) {
  if (characters > kMaxTextSize) throw LimitExceeded("a string of more than 2^27 characters");
}

// The finaliser of SplitMix64.
uint64_t scramble(const Vm& vm, uint64_t value) {
  value += (vm.options().variation + uint64_t{1}) * 0x9E3779B97F4A7C15;
  value = (value ^ (value >> 30)) * 0xBF58476D1CE4E5B9;
  value = (value ^ (value >> 27)) * 0x94D049BB133111EB;
  return value ^ (value >> 31);
}

Class& class_of(Vm& vm, Object object) {
  require(object.address != kNull, ExceptionKind::ArgumentNull);
  return vm.heap().class_of(object.address);
}

Text text_at(Vm& vm, GuestAddress string) {
  if (string == kNull) return {};
  const Class& type = vm.heap().class_of(string);
  if (type.kind != TypeKind::String || raw(string) % sizeof(char16_t) != 0) {
    throw GuestFault("a " + describe(type) + " was passed as a string");
  }
  const uint64_t length = vm.memory().read<uint32_t>(string + vm.layout().string.length);
  const auto bytes = vm.memory().readable(string + vm.layout().string.characters, length * sizeof(char16_t));
  return {string, {reinterpret_cast<const char16_t*>(bytes.data()), length}};
}

std::u16string_view Marshal<std::u16string_view>::from(Vm& vm, uint64_t word) {
  require(word != 0, ExceptionKind::ArgumentNull);
  return text_at(vm, GuestAddress{word}).view;
}

StringObject make_string(Vm& vm, const std::u16string& text) {
  return {text.empty() ? vm.intern(text) : new_string(vm, text)};
}

uint64_t Marshal<std::vector<std::u16string>>::to(Vm& vm, const std::vector<std::u16string>& texts) {
  Class& type = vm.metadata().vector_of(vm.metadata().builtin(TypeKind::String));
  const ArrayView array(vm, new_vector(vm, type, static_cast<int64_t>(texts.size())));
  const Heap::Root root(vm.heap(), array.address);
  for (size_t i = 0; i < texts.size(); ++i) vm.memory().write(array.at(i), make_string(vm, texts[i]).address);
  return raw(array.address);
}

ArrayView::ArrayView(Vm& vm, GuestAddress array)
    : memory(vm.memory()),
      address(array),
      type(array_class_of(vm, array)),
      element(vm.metadata().sized(*type.element)),
      length(array_length(vm, array)),
      elements(array_elements(vm, array)) {
  if (length > kMaxArrayLength || !regions::kReadable.contains(elements, bytes())) {
    throw GuestFault("the length of an array was overwritten");
  }
}

Dimension ArrayView::dimension(int32_t index) const {
  require(static_cast<uint32_t>(index) < rank(), ExceptionKind::IndexOutOfRange,
          "Array does not have that many dimensions.");
  if (type.is_vector()) return {static_cast<int32_t>(length), 0};
  // The bounds end where the elements begin.
  const GuestAddress bounds = elements - (rank() - index) * ArrayLayout::bound_size;
  return {memory.read<int32_t>(bounds), memory.read<int32_t>(bounds + ArrayLayout::lower_bound)};
}

Class& without_enum(Vm& vm, Class& type) {
  return type.is_enum ? *vm.metadata().sized(type).underlying : type;
}

bool is_primitive(const Class& type) { return type.kind >= TypeKind::Bool && type.kind <= TypeKind::U; }

bool is_signed(const Class& primitive) {
  const TypeKind kind = primitive.kind;
  return kind == TypeKind::I1 || kind == TypeKind::I2 || kind == TypeKind::I4 || kind == TypeKind::I8 ||
         kind == TypeKind::I;
}

int64_t read_integer(Vm& vm, const Class& primitive, GuestAddress address) {
  uint64_t bits = 0;
  std::memcpy(&bits, vm.memory().readable(address, primitive.size).data(), primitive.size);
  const uint32_t unused = is_signed(primitive) ? 64 - 8 * primitive.size : 0;
  return static_cast<int64_t>(bits << unused) >> unused;
}

void write_integer(Vm& vm, const Class& primitive, GuestAddress address, int64_t value) {
  std::memcpy(vm.memory().writable(address, primitive.size).data(), &value, primitive.size);
}

Object load_as_object(Vm& vm, Class& type, GuestAddress address) {
  if (vm.metadata().sized(type).is_reference()) return {vm.memory().read<GuestAddress>(address)};
  require(!type.is_byref_like && type.kind != TypeKind::Void, ExceptionKind::NotSupported);
  return {box(vm, type.is_value_type ? type : vm.metadata().builtin(TypeKind::I), address)};
}

}  // namespace cilfuzz::vm::icalls
