// Making arrays, their shape, and the checks behind the Get, Set and Address methods of II.14.2.
#include "reference-runtime/vm/classes/casts.hpp"
#include "reference-runtime/vm/icalls/values.hpp"

namespace cilfuzz::vm::icalls {
namespace {

using cil::TypeKind;

constexpr uint32_t kMaxRank = 32;

int32_t rank_of(ArrayView array) { return static_cast<int32_t>(array.rank()); }
int32_t length_of(ArrayView array, int32_t dimension) { return array.dimension(dimension).length; }
int32_t lower_bound_of(ArrayView array, int32_t dimension) { return array.dimension(dimension).lower_bound; }

ArrayObject create(Vm& vm, Class& element, ArrayView lengths, ArrayView bounds) {
  require(lengths.length > 0 && lengths.length == bounds.length, ExceptionKind::Argument,
          "There must be a length and a lower bound for each of at least one dimension.");
  require(lengths.length <= kMaxRank, ExceptionKind::TypeLoad, "The array type has too many dimensions.");
  require(element.kind != TypeKind::Void && element.kind != TypeKind::ByRef && !element.is_open &&
              !element.is_byref_like,
          ExceptionKind::NotSupported, "Arrays of this type are not supported.");
  std::vector<Dimension> dimensions;
  for (uint64_t i = 0; i < lengths.length; ++i) {
    dimensions.push_back({lengths.read<int32_t>(i), bounds.read<int32_t>(i)});
    require(dimensions.back().length >= 0, ExceptionKind::ArgumentOutOfRange);
  }
  return {new_array(vm, vm.metadata().array_of(element, static_cast<uint32_t>(lengths.length)), dimensions)};
}

GuestAddress new_jagged(Vm& vm, Class& type, std::span<const int32_t> lengths) {
  require(type.is_vector(), ExceptionKind::InvalidProgram, "An array constructor has too many arguments.");
  const ArrayView array(vm, new_vector(vm, type, lengths.front()));
  const Heap::Root root(vm.heap(), array.address);
  for (uint64_t i = 0; lengths.size() > 1 && i < array.length; ++i) {
    vm.memory().write(array.at(i), new_jagged(vm, array.element, lengths.subspan(1)));
  }
  return array.address;
}

ArrayObject construct(Vm& vm, Class& type, Word<"int32*"> first_argument, int32_t count) {
  const bool has_bounds = count == 2 * static_cast<int64_t>(type.rank);
  const bool fits = type.is_vector()
                        ? count > 0 && static_cast<uint32_t>(count) <= type.nesting + 1
                        : type.is_array() && (has_bounds || count == static_cast<int64_t>(type.rank));
  if (!fits) throw GuestFault(describe(type) + " has no constructor with that many arguments");
  std::vector<int32_t> arguments(count);
  for (size_t i = 0; i < arguments.size(); ++i) {
    arguments[i] = vm.memory().read<int32_t>(first_argument.address + i * sizeof(int32_t));
  }
  if (type.is_vector()) return {new_jagged(vm, type, arguments)};
  std::vector<Dimension> dimensions;
  for (size_t i = 0; i < type.rank; ++i) {
    dimensions.push_back(has_bounds ? Dimension{arguments[2 * i + 1], arguments[2 * i]}
                                    : Dimension{arguments[i]});
  }
  return {new_array(vm, type, dimensions)};
}

// For the methods of an array, a null array is a null `this`.
ArrayView receiver(Vm& vm, ArrayObject array) {
  require(array.address != kNull, ExceptionKind::NullReference);
  return {vm, array.address};
}

NativeInt element_offset(Vm& vm, ArrayObject self, int32_t index) {
  const ArrayView array = receiver(vm, self);
  const auto position = static_cast<uint64_t>(int64_t{index} - array.dimension(0).lower_bound);
  require(position < array.length, ExceptionKind::IndexOutOfRange);
  return {GuestAddress{array.at(position) - array.address}};
}

void check_element_store(Vm& vm, ArrayObject self, Object value) {
  Class& element = receiver(vm, self).element;
  require(value.address == kNull || is_assignable(vm.metadata(), class_of(vm, value), element),
          ExceptionKind::ArrayTypeMismatch);
}

void check_element_class(Vm& vm, ArrayObject self, Class& element) {
  require(&receiver(vm, self).element == &element, ExceptionKind::ArrayTypeMismatch);
}

void clear(Vm& vm, ArrayView array, int32_t index, int32_t length) {
  const int64_t first = int64_t{index} - array.dimension(0).lower_bound;
  require(first >= 0 && length >= 0 && static_cast<uint64_t>(first + length) <= array.length,
          ExceptionKind::IndexOutOfRange);
  vm.memory().fill(array.at(first), 0, uint64_t{array.element.size} * length);
}

void copy_field_data(Vm& vm, ArrayView array, Field& field) {
  require(field.is_mapped_on_data() && is_primitive(without_enum(vm, array.element)) &&
              array.bytes() <= vm.metadata().sized(*field.type).size,
          ExceptionKind::Argument, "The field is invalid for initializing this array.");
  vm.memory().copy(array.elements, vm.records().address_of_static(field), array.bytes());
}

NativeInt field_data(Vm& vm, Field& field, Ref<int32_t> size) {
  require(field.is_mapped_on_data(), ExceptionKind::Argument,
          "The field is invalid for initializing a span.");
  size.set(static_cast<int32_t>(vm.metadata().sized(*field.type).size));
  return {vm.records().address_of_static(field)};
}

}  // namespace

void add_arrays(Table& table) {
  table.begin_class("System.Array");
  table.add<rank_of>("RankOf");
  table.add<length_of>("LengthOf");
  table.add<lower_bound_of>("LowerBoundOf");
  table.add<create>("Create");
  table.add<clear>("Clear");
  table.begin_class("System.Runtime.VirtualMachine");
  table.add<construct>("ConstructArray");
  table.add<element_offset>("ElementOffset");
  table.add<check_element_store>("CheckElementStore");
  table.add<check_element_class>("CheckElementClass");
  table.begin_class("System.Runtime.CompilerServices.RuntimeHelpers");
  table.add<copy_field_data>("CopyFieldData");
  table.add<field_data>("FieldData");
}

}  // namespace cilfuzz::vm::icalls
