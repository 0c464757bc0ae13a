// Boxing, casts, tokens and typed references.
#include "jit/import/importer.hpp"

namespace cilfuzz::jit {
namespace {

bool is_nullable(const Importer& importer, const vm::Class& type) {
  return importer.metadata.nullable_value(type) != nullptr;
}

Value type_record(Importer& importer) {
  return importer.record_of(importer.operand(), importer.operand().type());
}

/// Pushes a struct, which the caller fills in. Returns its address.
Value push_struct(Importer& importer, vm::Class& type) {
  const Value slot = importer.stack_slot(type);
  importer.push({slot, StackKind::Value, &type});
  return slot;
}

void push_handle(Importer& importer, std::string_view handle_class, Value record) {
  importer.store_word(push_struct(importer, importer.metadata.core_class(handle_class)), 0, record);
}

/// III.4.1. Boxing a reference type does nothing.
void import_box(Importer& importer) {
  vm::Class& type = importer.operand().type();
  if (type.is_reference()) return;
  const Value record = type_record(importer);
  const Item value = importer.pop();
  if (is_nullable(importer, type)) {
    return importer.push(box_from(importer, type, record, value.value), StackKind::Object);
  }
  const Value box = new_object(importer, type, record);
  importer.store_to(importer.shape_of(type), box, importer.layout.object.fields, value);
  importer.push(box, StackKind::Object);
}

/// III.4.32. Returns the box.
Value pop_box_of(Importer& importer, vm::Class& type) {
  const Value box = importer.checked_for_null(importer.pop());
  const auto unboxes_as = [&](Value record) {
    return importer.load_invariant_word(record, importer.layout.class_record.unboxes_as);
  };
  const Value wanted =
      type.is_canonical || type.is_enum ? unboxes_as(type_record(importer)) : type_record(importer);
  const Value actual = unboxes_as(importer.load_invariant_word(box, importer.layout.object.type));
  importer.check(Condition::Ne, actual, wanted, Service::ThrowInvalidCast);
  return box;
}

/// No box holds a Nullable, so one has to be made to point at.
void import_unbox(Importer& importer) {
  vm::Class& type = importer.operand().type();
  if (!is_nullable(importer, type)) {
    return importer.push(importer.offset_address(pop_box_of(importer, type), importer.layout.object.fields),
                         StackKind::ByRef);
  }
  const Value record = type_record(importer);
  const Value made =
      importer.offset_address(new_object(importer, type, record), importer.layout.object.fields);
  importer.service(Service::UnboxNullable, Type::Void, {record, importer.pop().value, made});
  importer.push(made, StackKind::ByRef);
}

Value is_instance(Importer& importer, Value object) {
  Instruction& test =
      importer.add(Op::IsInstance, importer.word, importer.word, {object, type_record(importer)});
  test.known_class = &importer.operand().type();
  return test.result;
}

/// III.4.3
void import_castclass(Importer& importer) {
  const Value object = importer.stack.back().value;
  importer.check(Condition::Ne, is_instance(importer, object), object, Service::ThrowInvalidCast);
}

/// III.4.33
void import_unbox_any(Importer& importer) {
  vm::Class& type = importer.operand().type();
  if (type.is_reference()) return import_castclass(importer);
  if (!is_nullable(importer, type)) {
    return importer.push_from(importer.shape_of(type), pop_box_of(importer, type),
                              importer.layout.object.fields);
  }
  const Value record = type_record(importer);
  const Value object = importer.pop().value;
  importer.service(Service::UnboxNullable, Type::Void, {record, object, push_struct(importer, type)});
}

/// III.4.17. A handle holds the address of a record.
void import_ldtoken(Importer& importer) {
  const vm::Operand& token = importer.operand();
  switch (importer.instruction().holds()) {
    case cil::Instruction::Holds::Type:
      return push_handle(importer, "System.RuntimeTypeHandle", type_record(importer));
    case cil::Instruction::Holds::Method:
      return push_handle(importer, "System.RuntimeMethodHandle", importer.record_of(token, token.method()));
    default:
      return push_handle(importer, "System.RuntimeFieldHandle", importer.record_of(token, token.field()));
  }
}

/// III.4.19
void import_mkrefany(Importer& importer) {
  const Value record = type_record(importer);
  const Value address = importer.pop_as(StackKind::ByRef);
  const Value slot = push_struct(importer, importer.metadata.core_class("System.TypedReference"));
  importer.store_word(slot, importer.layout.typed_reference.address, address);
  importer.store_word(slot, importer.layout.typed_reference.type, record);
}

/// III.4.23
void import_refanyval(Importer& importer) {
  const Value reference = importer.pop().value;
  const Value actual = importer.load_word(reference, importer.layout.typed_reference.type);
  importer.check(Condition::Ne, actual, type_record(importer), Service::ThrowInvalidCast);
  importer.push(importer.load_word(reference, importer.layout.typed_reference.address), StackKind::ByRef);
}

/// III.4.22
void import_refanytype(Importer& importer) {
  push_handle(importer, "System.RuntimeTypeHandle",
              importer.load_word(importer.pop().value, importer.layout.typed_reference.type));
}

}  // namespace

Value new_object(Importer& importer, vm::Class& type, Value record) {
  Instruction& made = importer.service(Service::NewObject, importer.word, {record});
  made.known_class = &type;
  return made.result;
}

Value box_from(Importer& importer, vm::Class& type, Value record, Value address) {
  if (is_nullable(importer, type))
    return importer.service(Service::BoxNullable, importer.word, {record, address}).result;
  const Value box = new_object(importer, type, record);
  importer.copy_block(importer.offset_address(box, importer.layout.object.fields), address, type.size);
  return box;
}

void import_object_model(Importer& importer) {
  switch (importer.operation()) {
    case Operation::Box: return import_box(importer);
    case Operation::Unbox: return import_unbox(importer);
    case Operation::UnboxAny: return import_unbox_any(importer);
    case Operation::Castclass: return import_castclass(importer);
    case Operation::Isinst:
      return importer.push(is_instance(importer, importer.pop().value), StackKind::Object);
    case Operation::Ldtoken: return import_ldtoken(importer);
    case Operation::Mkrefany: return import_mkrefany(importer);
    case Operation::Refanyval: return import_refanyval(importer);
    default: return import_refanytype(importer);
  }
}

}  // namespace cilfuzz::jit
