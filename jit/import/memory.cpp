// Access through pointers, to fields and to the elements of vectors.
#include <fmt/core.h>

#include "jit/import/importer.hpp"
#include "reference-runtime/vm/target.hpp"

namespace cilfuzz::jit {
namespace {

// Pointers and blocks.

void import_ldind(Importer& importer) {
  importer.push_from(importer.named_shape(), importer.checked_for_null(importer.pop()));
}

void import_stind(Importer& importer) {
  const Item value = importer.pop();
  importer.store_to(importer.named_shape(), importer.checked_for_null(importer.pop()), 0, value);
}

/// III.4.4. It goes by way of the stack, since the two may overlap.
void import_cpobj(Importer& importer) {
  import_ldind(importer);
  import_stind(importer);
}

/// III.4.5
void import_initobj(Importer& importer) {
  const Shape shape = importer.named_shape();
  const Value address = importer.checked_for_null(importer.pop());
  if (shape.is_struct()) return importer.zero_block(address, shape.size());
  importer.store(shape.access(), address, 0, importer.function.constant(shape.value_type(), 0));
}

/// III.3.30, III.3.36
void import_block_operation(Importer& importer, Service service, StackKind source_kind) {
  const Value size = importer.pop_size();
  const Value source = importer.pop_as(source_kind);
  importer.service(service, Type::Void, {importer.pop_as(StackKind::ByRef), source, size});
}

/// III.3.47
void import_localloc(Importer& importer) {
  Function& function = importer.function;
  if (function.saved_stack_pointer == Value::None) {
    function.saved_stack_pointer =
        function.add_slot({.size = importer.layout.pointer_size, .is_exposed = true});
  }
  importer.push(importer.service(Service::AllocateStack, importer.word, {importer.pop_size()}).result,
                StackKind::NativeInt);
}

// Fields.

/// II.10.5.3: the static constructor runs first, if it is due.
Value static_address(Importer& importer, vm::Field& field) {
  const Value record = importer.record_of(importer.operand(), *field.owner);
  importer.initialize_class(*field.owner, record);
  if (!field.owner->is_canonical) return importer.address(importer.vm.records().address_of_static(field));
  if (field.is_mapped_on_data())
    throw Unsupported(fmt::format("{}, a generic field mapped on data", describe(field)));
  return importer.offset_address(importer.load_invariant_word(record, importer.layout.class_record.statics),
                                 field.offset);
}

/// The forms for instance fields may name a static one, and then ignore the instance (III.4.10).
void import_ldfld(Importer& importer, vm::Field& field) {
  const Shape shape = importer.shape_of(*field.type);
  const Item instance = importer.pop();
  if (field.is_static()) return importer.push_from(shape, static_address(importer, field));
  if (instance.type != nullptr &&
      uint64_t{field.offset} + shape.size() > vm::align_up(instance.type->size, 8)) {
    throw vm::ManagedError(vm::ExceptionKind::InvalidProgram,
                           "The struct has no field " + describe(field) + ".");
  }
  importer.push_from(shape, importer.checked_for_null(instance), field.offset);
}

/// III.4.11. Nothing is read, so only a pointer that is exactly null is refused.
void import_ldflda(Importer& importer, vm::Field& field) {
  const Item instance = importer.pop();
  const bool is_managed = instance.kind == StackKind::Object || instance.kind == StackKind::ByRef;
  const StackKind kind = is_managed ? StackKind::ByRef : StackKind::NativeInt;
  if (field.is_static()) return importer.push(static_address(importer, field), kind);
  const Value base = importer.as(instance, StackKind::ByRef);
  if (instance.kind == StackKind::Object) {
    importer.checked_for_null(instance);
  } else if (!importer.function.is_slot_address(base)) {
    importer.check(Condition::Eq, base, importer.native_int(0), Service::ThrowNullReference);
  }
  importer.push(importer.offset_address(base, field.offset), kind);
}

void import_stfld(Importer& importer, vm::Field& field) {
  const Shape shape = importer.shape_of(*field.type);
  const Item value = importer.pop();
  const Item instance = importer.pop();
  if (field.is_static()) return importer.store_to(shape, static_address(importer, field), 0, value);
  importer.store_to(shape, importer.checked_for_null(instance), field.offset, value);
}

// Vectors. Each access checks for null, then the index, then the type.

/// No array is longer than an int32 can count, so the low half of its length will do.
Value length_of(Importer& importer, const Item& array) {
  return importer.load_invariant(Access::I32, importer.checked_for_null(array), importer.layout.array.length);
}

struct Element {
  Value array;
  Value base;  ///< The element lies at kVectorElements from this.
};

Element pop_element(Importer& importer, uint32_t element_size) {
  Value index = importer.pop().value;
  const Item array = importer.pop();
  Value length = length_of(importer, array);
  const bool is_wide = importer.function.type_of(index) == Type::I64;
  if (is_wide) length = importer.extend(Type::I64, Access::U32, length);
  importer.check(Condition::GeUn, index, length, Service::ThrowIndexOutOfRange);
  index =
      is_wide ? importer.as({index, StackKind::Int64}, StackKind::NativeInt) : importer.zero_extend(index);
  if (std::has_single_bit(element_size)) {
    if (element_size > 1) index = importer.binary(Op::Shl, index, std::countr_zero(element_size));
  } else {
    index = importer.binary(Op::Mul, index, element_size);
  }
  return {array.value, importer.binary(Op::Add, array.value, index)};
}

/// III.4.20
void import_newarr(Importer& importer) {
  vm::Class& vector = importer.metadata.vector_of(importer.operand().type());
  const Value record = importer.record_of(importer.operand(), vector);
  Instruction& made =
      importer.service(Service::NewVector, importer.word, {record, importer.pop_as(StackKind::NativeInt)});
  made.known_class = &vector;
  importer.push(made.result, StackKind::Object);
}

/// III.4.9. A store through the pointer could break a covariant array, unless it is `readonly.`.
void import_ldelema(Importer& importer) {
  vm::Class& type = importer.operand().type();
  const Element element = pop_element(importer, type.size);
  if (type.is_reference() && importer.prefix(Operation::Readonly) == nullptr) {
    const Value array_class = importer.load_invariant_word(element.array, importer.layout.object.type);
    const Value actual = importer.load_invariant_word(array_class, importer.layout.class_record.element);
    importer.check(Condition::Ne, actual, importer.record_of(importer.operand(), type),
                   Service::ThrowArrayTypeMismatch);
  }
  importer.push(importer.offset_address(element.base, importer.layout.array.vector_elements),
                StackKind::ByRef);
}

void import_ldelem(Importer& importer) {
  const Shape shape = importer.named_shape();
  importer.push_from(shape, pop_element(importer, shape.size()).base, importer.layout.array.vector_elements);
}

/// III.4.26
void import_stelem(Importer& importer) {
  const Shape shape = importer.named_shape();
  const Item value = importer.pop();
  const Element element = pop_element(importer, shape.size());
  if (shape.storage == vm::Storage::Reference) {
    importer.service(Service::CheckElement, Type::Void, {element.array, value.value});
  }
  importer.store_to(shape, element.base, importer.layout.array.vector_elements, value);
}

}  // namespace

void import_memory(Importer& importer) {
  switch (importer.operation()) {
    case Operation::Ldind: return import_ldind(importer);
    case Operation::Stind: return import_stind(importer);
    case Operation::Cpobj: return import_cpobj(importer);
    case Operation::Initobj: return import_initobj(importer);
    case Operation::Cpblk: return import_block_operation(importer, Service::CopyBlock, StackKind::ByRef);
    case Operation::Initblk: return import_block_operation(importer, Service::FillBlock, StackKind::Int32);
    case Operation::Localloc: return import_localloc(importer);
    default: return importer.push(importer.int32(importer.operand().type().size), StackKind::Int32);
  }
}

void import_field(Importer& importer) {
  vm::Field& field = importer.operand().field();
  switch (importer.operation()) {
    case Operation::Ldfld: return import_ldfld(importer, field);
    case Operation::Ldflda: return import_ldflda(importer, field);
    case Operation::Stfld: return import_stfld(importer, field);
    case Operation::Ldsfld:
      return importer.push_from(importer.shape_of(*field.type), static_address(importer, field));
    case Operation::Ldsflda: return importer.push(static_address(importer, field), StackKind::ByRef);
    default: {
      const Item value = importer.pop();
      return importer.store_to(importer.shape_of(*field.type), static_address(importer, field), 0, value);
    }
  }
}

void import_array(Importer& importer) {
  switch (importer.operation()) {
    case Operation::Newarr: return import_newarr(importer);
    case Operation::Ldlen:
      return importer.push(importer.zero_extend(length_of(importer, importer.pop())), StackKind::NativeInt);
    case Operation::Ldelem: return import_ldelem(importer);
    case Operation::Ldelema: return import_ldelema(importer);
    default: return import_stelem(importer);
  }
}

}  // namespace cilfuzz::jit
