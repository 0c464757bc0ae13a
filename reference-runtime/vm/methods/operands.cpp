#include "reference-runtime/vm/methods/operands.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "reference-runtime/cil/code_shape.hpp"
#include "reference-runtime/vm/classes/class_init.hpp"
#include "reference-runtime/vm/classes/static_virtuals.hpp"
#include "reference-runtime/vm/metadata/access.hpp"
#include "reference-runtime/vm/metadata/member_resolution.hpp"

namespace cilfuzz::vm {
namespace {

using cil::Operation;

template <class Named>
[[noreturn]] void refuse(const cil::Instruction& instruction, const Named& operand) {
  throw ManagedError(ExceptionKind::InvalidProgram,
                     fmt::format("{} cannot take {}", instruction.info().mnemonic, describe(operand)));
}

bool can_take(Operation operation, const Class& type) {
  if (operation == Operation::Ldtoken) return true;
  if (type.storage == Storage::Void) return false;
  const bool can_be_object = type.is_reference() || (type.is_value_type && !type.is_byref_like);
  switch (operation) {
    case Operation::Unbox: return type.is_value_type && !type.is_byref_like;
    case Operation::Box:
    case Operation::UnboxAny: return can_be_object;
    case Operation::Constrained: return type.is_reference() || type.is_value_type;
    default: return true;
  }
}

void prepare(MetadataCache& metadata, const cil::Instruction& instruction, Class& type) {
  metadata.initialize(type);
  if (type.is_open && instruction.operation() != Operation::Ldtoken)
    fail_to_load(type, "it lacks type arguments");
  if (instruction.operation() == Operation::Newarr) metadata.initialize(metadata.vector_of(type));
  if (!can_take(instruction.operation(), type)) refuse(instruction, type);
}

void prepare(MetadataCache& metadata, const cil::Instruction& instruction, Field& field) {
  metadata.initialize(*field.owner);
  const Operation operation = instruction.operation();
  if (operation == Operation::Ldtoken) return;
  metadata.sized(*field.type);
  if (field.is_literal()) {
    throw ManagedError(ExceptionKind::MissingField,
                       fmt::format("the literal {} has no storage", describe(field)));
  }
  const bool needs_static =
      operation == Operation::Ldsfld || operation == Operation::Ldsflda || operation == Operation::Stsfld;
  if (field.owner->is_open || (needs_static && !field.is_static())) refuse(instruction, field);
}

void prepare(MetadataCache& metadata, const cil::Instruction& instruction, Method& method) {
  metadata.initialize(*method.owner);
  if (instruction.operation() == Operation::Ldtoken) return;
  const auto& arguments = method.type_arguments;
  if (method.owner->is_open || arguments.size() < method.generic_arity() ||
      std::any_of(arguments.begin(), arguments.end(), std::mem_fn(&Class::is_open))) {
    refuse(instruction, method);
  }
  if (method.generic_definition != nullptr) {
    const auto broken =
        broken_constraint(metadata, *method.owner->image, method.definition->generic_parameters, arguments,
                          GenericContext::of(method));
    if (broken)
      throw ManagedError(ExceptionKind::Verification, fmt::format("{}: {}", describe(method), *broken));
  }
  prepare_signature(metadata, metadata.signature(method));
  const bool binds_directly = instruction.operation() == Operation::Ldftn ||
                              instruction.operation() == Operation::Call ||
                              instruction.operation() == Operation::Jmp;
  if (binds_directly && method.is_abstract() && !method.is_static()) {
    throw ManagedError(ExceptionKind::BadImageFormat, fmt::format("{} is abstract", describe(method)));
  }
  if (instruction.operation() == Operation::Newobj && method.owner->is_abstract()) {
    throw ManagedError(ExceptionKind::InvalidOperation,
                       fmt::format("{} is abstract", describe(*method.owner)));
  }
}

template <class Member>
void check_access(MetadataCache& metadata, const Method& user, const Member& member, ExceptionKind refusal) {
  metadata.initialize(*member.owner);
  if (member.definition != nullptr &&
      !can_access(metadata, *user.owner, *member.owner, member.definition->flags)) {
    throw ManagedError(refusal, fmt::format("{} may not use {}", describe(user), describe(member)));
  }
}

/// The wrapper that takes a vararg call site's arguments as ordinary ones.
Method& vararg_call(MetadataCache& metadata, Method& caller, const cil::Instruction& call, Method& callee) {
  Image& image = *caller.owner->image;
  const cil::Signature& site = image.module[image.module[call.method()].signature];
  Signature flat = metadata.signature(callee);
  flat.is_vararg = false;
  flat.parameters.pop_back();
  for (size_t i = site.sentinel.value_or(site.parameters.size()); i < site.parameters.size(); ++i) {
    flat.parameters.push_back(&metadata.resolve(image, site.parameters[i], GenericContext::of(caller)));
  }
  const Wrapper kind =
      call.operation() == Operation::Callvirt ? Wrapper::VarargCallvirt : Wrapper::VarargCall;
  return metadata.wrapper(kind, *callee.owner, &callee, std::move(flat));
}

/// A class can give one of its own virtual methods the body of another, with `.override` (II.10.3.2).
Method& body_in_own_class(MetadataCache& metadata, Method& method) {
  Class& owner = *method.owner;
  if (!method.is_virtual() || method.is_static() || owner.is_interface()) return method;
  Method& body = *metadata.initialize(owner, Stage::Vtable).vtable[method.slot].method;
  return method.type_arguments.empty() ? body : metadata.instantiate(body, method.type_arguments);
}

Operation operation_after(const cil::MethodBody& il, uint32_t& at) {
  at = cil::skip_marks(il, at + 1);
  return at < il.code.size() ? il.code[at].operation() : Operation::Nop;
}

/// The augments let generic code `box` a byref-like value where the box is only tested or undone.
bool is_transient_box(const cil::MethodBody& il, uint32_t at) {
  if (il.code[at].operation() != Operation::Box) return false;
  Operation use = operation_after(il, at);
  if (use == Operation::Isinst) use = operation_after(il, at);
  if (use == Operation::Ldnull) {
    use = operation_after(il, at);
    return use == Operation::Ceq || use == Operation::CgtUn;
  }
  return use == Operation::Brtrue || use == Operation::Brfalse || use == Operation::UnboxAny;
}

/// Whether this is the `box` or the `unbox.any` of such a sequence. No allocation comes between the two, so
/// engines can make a real box, whatever it points to.
bool handles_transient_box(const cil::MethodBody& il, uint32_t at) {
  if (il.code[at].operation() == Operation::UnboxAny && at > 0) {
    at -= at > 1 && il.code[at - 1].operation() == Operation::Isinst ? 2 : 1;
  }
  return is_transient_box(il, at);
}

/// In shared code, the generic context does this for the exact types.
Method& bind_static_virtual(MetadataCache& metadata, Method& caller, uint32_t at, Method& declared) {
  const cil::MethodBody& il = caller.definition->body.value();
  const cil::Instruction* prefix = cil::find_prefix(il, at, Operation::Constrained);
  if (prefix == nullptr && declared.is_abstract())
    throw ManagedError(ExceptionKind::BadImageFormat, fmt::format("{} is abstract", describe(declared)));
  if (prefix == nullptr) return declared;
  prepare(metadata, il.code[at], declared);
  Class& type = metadata.resolve(*caller.owner->image, prefix->type(), GenericContext::of(caller));
  return type.is_canonical || declared.is_canonical ? declared
                                                    : find_static_implementation(metadata, type, declared);
}

Method& load_callee(MetadataCache& metadata, Method& caller, const cil::MethodBody& il, uint32_t at) {
  const cil::Instruction& instruction = il.code[at];
  const Operation operation = instruction.operation();
  Image& image = *caller.owner->image;
  Method& callee = resolve_method(metadata, image, instruction.method(), GenericContext::of(caller));
  if (operation == Operation::Ldtoken) return callee;

  const bool is_factory = callee.is_static() && image.module[instruction.method()].name == ".ctor";
  if (operation == Operation::Newobj ? callee.is_static() && !is_factory : is_factory)
    refuse(instruction, callee);
  if (!is_factory) check_access(metadata, caller, callee, ExceptionKind::MethodAccess);
  if (callee.is_static() && callee.is_virtual()) return bind_static_virtual(metadata, caller, at, callee);
  if (callee.wrapper == Wrapper::ArrayAddress && cil::find_prefix(il, at, Operation::Readonly) != nullptr) {
    return metadata.wrapper(Wrapper::ArrayAddressReadonly, *callee.owner, nullptr,
                            metadata.signature(callee));
  }
  const bool dispatches = operation == Operation::Callvirt || operation == Operation::Ldvirtftn;
  Method& target = dispatches ? callee : body_in_own_class(metadata, callee);
  const bool is_call =
      operation == Operation::Call || operation == Operation::Callvirt || operation == Operation::Newobj;
  return is_call && metadata.signature(target).is_vararg ? vararg_call(metadata, caller, instruction, target)
                                                         : target;
}

}  // namespace

Operand load_member_operand(MetadataCache& metadata, Method& method, uint32_t at) {
  const cil::MethodBody& il = method.definition->body.value();
  const cil::Instruction& instruction = il.code[at];
  Image& image = *method.owner->image;
  const GenericContext context = GenericContext::of(method);
  Operand operand;
  switch (instruction.holds()) {
    case cil::Instruction::Holds::Type:
      operand.value = &metadata.resolve(image, instruction.type(), context);
      if (handles_transient_box(il, at) && metadata.initialize(operand.type()).is_byref_like) return operand;
      break;
    case cil::Instruction::Holds::Field:
      operand.value = &resolve_field(metadata, image, instruction.field(), context);
      if (instruction.operation() != Operation::Ldtoken) {
        check_access(metadata, method, operand.field(), ExceptionKind::FieldAccess);
      }
      break;
    case cil::Instruction::Holds::Method: operand.value = &load_callee(metadata, method, il, at); break;
    default: fail_invariant("the instruction names a type or a member");
  }
  prepare_operand(metadata, instruction, operand);
  return operand;
}

void prepare_operand(MetadataCache& metadata, const cil::Instruction& instruction, const Operand& operand) {
  switch (instruction.holds()) {
    case cil::Instruction::Holds::Type: return prepare(metadata, instruction, operand.type());
    case cil::Instruction::Holds::Field: return prepare(metadata, instruction, operand.field());
    case cil::Instruction::Holds::Method: return prepare(metadata, instruction, operand.method());
    case cil::Instruction::Holds::Signature: return prepare_signature(metadata, operand.signature());
    default: return;
  }
}

void prepare_signature(MetadataCache& metadata, const Signature& signature) {
  const auto check = [&](Class& type, bool may_be_void) {
    if (metadata.sized(type).is_open || (type.storage == Storage::Void && !may_be_void)) {
      throw ManagedError(ExceptionKind::BadImageFormat, fmt::format("{} cannot be passed", describe(type)));
    }
  };
  check(*signature.result, true);
  for (Class* parameter : signature.parameters) check(*parameter, false);
}

}  // namespace cilfuzz::vm
