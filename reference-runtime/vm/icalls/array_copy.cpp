// Moving elements into, out of and between arrays, which may box, unbox, cast or widen them on the way.
#include "reference-runtime/vm/classes/casts.hpp"
#include "reference-runtime/vm/icalls/values.hpp"

namespace cilfuzz::vm::icalls {
namespace {

using cil::TypeKind;

bool is_float(const Class& type) { return type.kind == TypeKind::R4 || type.kind == TypeKind::R8; }

/// Whether every value of one primitive type is, at least roughly, a value of another.
bool can_widen(const Class& from, const Class& to) {
  const auto is_number = [](const Class& type) {
    return type.kind >= TypeKind::Char && type.kind <= TypeKind::R8;
  };
  if (&from == &to) return true;
  if (!is_number(from) || !is_number(to)) return false;
  if (is_float(from)) return to.kind == TypeKind::R8;
  if (is_float(to)) return true;
  return is_signed(to) ? to.size > from.size : !is_signed(from) && to.size >= from.size;
}

template <class Float>
Float read_as(Vm& vm, const Class& type, GuestAddress address) {
  if (type.kind == TypeKind::R4) return vm.memory().read<float>(address);
  const int64_t bits = read_integer(vm, type, address);
  return is_signed(type) ? static_cast<Float>(bits) : static_cast<Float>(static_cast<uint64_t>(bits));
}

void widen(Vm& vm, const Class& from, GuestAddress source, const Class& to, GuestAddress target) {
  if (&from == &to || !is_float(to)) {
    write_integer(vm, to, target, read_integer(vm, from, source));
  } else if (to.kind == TypeKind::R4) {
    vm.memory().write(target, read_as<float>(vm, from, source));
  } else {
    vm.memory().write(target, read_as<double>(vm, from, source));
  }
}

/// Stores an object that is an instance of the element type, or a null that the type can hold.
bool try_store(Vm& vm, Class& element, GuestAddress target, Object value) {
  const bool is_nullable = vm.metadata().nullable_value(element) != nullptr;
  const bool fits = value.address == kNull ? element.is_reference() || is_nullable
                                           : is_assignable(vm.metadata(), class_of(vm, value), element);
  if (!fits) return false;
  if (element.is_reference()) {
    vm.memory().write(target, value.address);
  } else if (is_nullable) {
    unbox_nullable(vm, element, value.address, target);
  } else {
    vm.memory().copy(target, value.address + vm.layout().object.fields, element.size);
  }
  return true;
}

GuestAddress element_at(const ArrayView& array, int32_t position) {
  require(static_cast<uint32_t>(position) < array.length, ExceptionKind::IndexOutOfRange);
  require(array.element.is_reference() || array.element.is_value_type, ExceptionKind::NotSupported);
  return array.at(position);
}

Object load(Vm& vm, ArrayView array, int32_t position) {
  const Heap::Root root(vm.heap(), array.address);
  return load_as_object(vm, array.element, element_at(array, position));
}

void store(Vm& vm, ArrayView array, int32_t position, Object value) {
  const GuestAddress target = element_at(array, position);
  if (try_store(vm, array.element, target, value)) return;
  if (value.address == kNull) return vm.memory().fill(target, 0, array.element.size);
  const Class& type = without_enum(vm, class_of(vm, value));
  require(is_primitive(type) && is_primitive(array.element), ExceptionKind::InvalidCast,
          "Object cannot be stored in an array of this type.");
  require(can_widen(type, array.element), ExceptionKind::Argument,
          "Cannot widen from source type to target type.");
  widen(vm, type, value.address + vm.layout().object.fields, array.element, target);
}

enum class Conversion : uint8_t { None, Widen, ThroughObject };

Conversion conversion_between(Vm& vm, Class& from, Class& to) {
  MetadataCache& metadata = vm.metadata();
  if (&from == &to || is_array_element_compatible(metadata, from, to)) return Conversion::None;
  const auto boxed = [&](Class& type) -> Class& {
    Class* const value = metadata.nullable_value(type);
    return value != nullptr ? *value : type;
  };
  const bool may_hold =
      (to.is_reference() && is_assignable(metadata, boxed(from), to)) ||
      (from.is_reference() && is_assignable(metadata, boxed(to), from)) ||
      (from.is_reference() && to.is_reference() && (from.is_interface() || to.is_interface()));
  if (may_hold) return Conversion::ThroughObject;
  require(can_widen(without_enum(vm, from), without_enum(vm, to)), ExceptionKind::ArrayTypeMismatch,
          "Source array type cannot be assigned to destination array type.");
  return Conversion::Widen;
}

uint64_t first_position(const ArrayView& array, int32_t index, int32_t count) {
  const int64_t position = int64_t{index} - array.dimension(0).lower_bound;
  require(position >= 0 && count >= 0, ExceptionKind::ArgumentOutOfRange);
  require(static_cast<uint64_t>(position + count) <= array.length, ExceptionKind::Argument,
          "The array was not long enough.");
  return position;
}

void copy(Vm& vm, ArrayView source, int32_t source_index, ArrayView target, int32_t target_index,
          int32_t count) {
  require(source.rank() == target.rank(), ExceptionKind::Rank);
  const uint64_t from = first_position(source, source_index, count);
  const uint64_t to = first_position(target, target_index, count);
  const Conversion conversion = conversion_between(vm, source.element, target.element);
  if (conversion == Conversion::None) {
    return vm.memory().copy(target.at(to), source.at(from), uint64_t{source.element.size} * count);
  }
  const Heap::Root source_root(vm.heap(), source.address), target_root(vm.heap(), target.address);
  for (int32_t i = 0; i < count; ++i) {
    const GuestAddress item = source.at(from + i), place = target.at(to + i);
    if (conversion == Conversion::Widen) {
      widen(vm, without_enum(vm, source.element), item, without_enum(vm, target.element), place);
    } else {
      require(try_store(vm, target.element, place, load_as_object(vm, source.element, item)),
              ExceptionKind::InvalidCast, "An element could not be cast to the destination array type.");
    }
  }
}

int32_t byte_length(ArrayView array) {
  require(is_primitive(array.element) || array.element.is_enum, ExceptionKind::Argument,
          "Object must be an array of primitives.");
  return static_cast<int32_t>(array.bytes());
}

void copy_block(Vm& vm, ArrayView source, int32_t from, ArrayView target, int32_t to, int32_t count) {
  const int64_t source_size = byte_length(source), target_size = byte_length(target);
  require(from >= 0 && to >= 0 && count >= 0, ExceptionKind::ArgumentOutOfRange);
  require(count <= source_size - from && count <= target_size - to, ExceptionKind::Argument,
          "Offset and length were out of bounds for the array.");
  vm.memory().copy(target.elements + to, source.elements + from, count);
}

}  // namespace

void add_array_copy(Table& table) {
  table.begin_class("System.Array");
  table.add<load>("Load");
  table.add<store>("Store");
  table.add<copy>("Copy");
  table.begin_class("System.Buffer");
  table.add<byte_length>("ByteLength");
  table.add<copy_block>("BlockCopy");
}

}  // namespace cilfuzz::vm::icalls
