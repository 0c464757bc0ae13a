// Objects of any class: cloning, hashing, and the fields of a boxed value.
#include <algorithm>

#include "reference-runtime/vm/icalls/values.hpp"

namespace cilfuzz::vm::icalls {
namespace {

Object clone(Vm& vm, Object original) {
  Class& type = class_of(vm, original);
  const std::optional<Extent> extent = vm.heap().object_containing(original.address);
  if (!extent || extent->begin != original.address) throw GuestFault("what was cloned is not on the heap");
  const Heap::Root root(vm.heap(), original.address);
  const GuestAddress copy = vm.heap().allocate(type, extent->size);
  vm.memory().copy(copy, original.address, extent->size);
  return {copy};
}

bool have_same_class(Vm& vm, Object a, Object b) { return &class_of(vm, a) == &class_of(vm, b); }

bool have_same_bits(Vm& vm, Object a, Object b) {
  const auto bits = [&](Object boxed) {
    return vm.memory().readable(boxed.address + vm.layout().object.fields, class_of(vm, boxed).size);
  };
  if (!have_same_class(vm, a, b)) return false;
  return std::equal(bits(a).begin(), bits(a).end(), bits(b).begin());
}

Object allocate(Vm& vm, Class& type) {
  const bool has_fixed_size = type.definition != nullptr && type.kind != cil::TypeKind::String;
  require(has_fixed_size && !type.is_abstract() && !type.is_open && !type.is_byref_like,
          ExceptionKind::Argument, "No instance of this type can be created.");
  Class* const nullable_value = vm.metadata().nullable_value(type);
  return {new_object(vm, nullable_value != nullptr ? *nullable_value : type)};
}

int32_t count_fields(Vm& vm, Object boxed) {
  const std::vector<Field>& fields = class_of(vm, boxed).fields;
  return static_cast<int32_t>(
      std::count_if(fields.begin(), fields.end(), [](const Field& field) { return !field.is_static(); }));
}

Object get_field(Vm& vm, Object boxed, int32_t index) {
  const Heap::Root root(vm.heap(), boxed.address);
  for (const Field& field : class_of(vm, boxed).fields) {
    if (!field.is_static() && index-- == 0) {
      return load_as_object(vm, *field.type, boxed.address + vm.layout().object.fields + field.offset);
    }
  }
  throw GuestFault("a value was asked for a field that it does not have");
}

Object load(Vm& vm, Class& type, NativeInt variable) { return load_as_object(vm, type, variable.address); }

// The collector never moves an object, so its address will do.
int32_t identity_hash(Vm& vm, Object object) {
  return object.address != kNull ? static_cast<int32_t>(scramble(vm, raw(object.address)) >> 38) : 0;
}

int64_t scramble_signed(Vm& vm, int64_t value) {
  return static_cast<int64_t>(scramble(vm, static_cast<uint64_t>(value)));
}

/// A managed pointer counts. The core library's byref-like types all stand for one.
bool holds_references(Class& type) {
  if (type.is_reference() || type.storage == Storage::ByRef || !type.reference_offsets.empty()) return true;
  const auto holds_some = [](const Field& field) {
    return !field.is_static() && holds_references(*field.type);
  };
  return type.is_byref_like && (type.image->is_core || std::ranges::any_of(type.fields, holds_some));
}

bool object_holds_references(Vm& vm, Object object) {
  Class& type = class_of(vm, object);
  return type.is_array() ? holds_references(*type.element) : !type.reference_offsets.empty();
}

NativeInt address_of_data(Vm& vm, Object object) {
  const Class& type = class_of(vm, object);
  if (type.is_array()) return {ArrayView(vm, object.address).elements};
  const bool is_string = type.kind == cil::TypeKind::String;
  return {object.address + (is_string ? vm.layout().string.characters : vm.layout().object.fields)};
}

}  // namespace

void add_objects(Table& table) {
  table.begin_class("System.Runtime.Objects");
  table.add<clone>("Clone");
  table.add<have_same_class>("HaveSameClass");
  table.add<allocate>("Allocate");
  table.add<object_holds_references>("HoldsReferences");
  table.add<address_of_data>("AddressOfData");
  table.add<count_fields>("CountFields");
  table.add<get_field>("GetField");
  table.add<load>("Load");
  table.begin_class("System.Runtime.CompilerServices.RuntimeHelpers");
  table.add<identity_hash>("GetHashCode");
  table.add<have_same_bits>("HaveSameBits");
  table.add<holds_references>("HoldsReferences");
  table.begin_class("System.Runtime.Variation");
  table.add<scramble_signed>("Scramble");
}

}  // namespace cilfuzz::vm::icalls
