#include "reference-runtime/cil/checks/method_typing.hpp"

namespace cilfuzz::cil {
namespace {

constexpr Rule kNeedsStaticField{"needs-static-field", "III.4.14"};
constexpr Rule kNeedsConstructor{"needs-constructor", "III.4.21"};
constexpr Rule kAbstractCall{"abstract-call", "III.3.19"};
constexpr Rule kReadonlyCall{"readonly-call", "III.2.3"};
constexpr Rule kConstrainedCall{"constrained-call", "III.2.1"};

}  // namespace

TypePtr special_type(TypeSystem& types, SpecialStruct which) {
  switch (which) {
    case SpecialStruct::TypeHandle: return types.core_type("System.RuntimeTypeHandle");
    case SpecialStruct::MethodHandle: return types.core_type("System.RuntimeMethodHandle");
    case SpecialStruct::FieldHandle: return types.core_type("System.RuntimeFieldHandle");
    case SpecialStruct::ArgumentHandle: return types.core_type("System.RuntimeArgumentHandle");
    case SpecialStruct::TypedReference: break;
  }
  return types.builtin(TypeKind::TypedRef);
}

StackTypes MethodTyping::type(const TypeDef& owner, const MethodDef& method) {
  const Module& module = types_.module();
  body_ = &method.body.value();
  signature_ = members_.resolve(module, method.signature, types_.own_type({&module, &owner}));
  locals_.clear();
  for (const Local& local : body_->locals) locals_.push_back(types_.stack_value(types_.resolve(local.type)));
  return type_stacks(*body_, *this);
}

StackValue MethodTyping::special(SpecialStruct which) {
  return types_.stack_value(special_type(types_, which));
}

bool MethodTyping::load_operand(uint32_t at) {
  const Instruction& instruction = body_->code[at];
  const Operation operation = instruction.operation();
  if (instruction.holds() == Instruction::Holds::Method) {
    check_method_operand(at);
  } else if (operation == Operation::Ldsfld || operation == Operation::Ldsflda ||
             operation == Operation::Stsfld) {
    const FieldDef* field = members_.find(instruction.field()).member;
    if (field != nullptr && !field->is_static()) fail_rule(at, kNeedsStaticField, "the field is not static");
    if (field != nullptr && (field->flags & field_flags::kLiteral) != 0)
      fail_rule(at, kLiteralField, "a literal field has no storage");
  }
  return true;
}

void MethodTyping::check_method_operand(uint32_t at) {
  const Instruction& instruction = body_->code[at];
  const Operation operation = instruction.operation();
  const std::string& name = types_.module()[instruction.method()].name;
  const ResolvedMethod& method = members_.resolve(instruction.method());
  // .NET lets any instance method that returns nothing serve as a constructor.
  if (operation == Operation::Newobj && method.signature.has_result()) {
    fail_rule(at, kNeedsConstructor, "the method is not a constructor");
  }
  if (find_prefix(*body_, at, Operation::Readonly) != nullptr &&
      !(method.owner->is_array() && name == "Address")) {
    fail_rule(at, kReadonlyCall, "the only method that readonly. applies to is an array's Address");
  }
  if (find_prefix(*body_, at, Operation::Constrained) != nullptr) {
    if (operation != Operation::Callvirt && method.signature.has_this) {
      fail_rule(at, kConstrainedCall, "a constrained instance method must be called with callvirt");
    }
  } else if (operation == Operation::Call && method.owner->definition.module == &types_.module()) {
    const MethodDef* definition = members_.find(instruction.method()).member;
    if (definition != nullptr && definition->is_abstract())
      fail_rule(at, kAbstractCall, "the method is abstract");
  }
}

StackValue MethodTyping::operand_value(uint32_t at) {
  const Instruction& instruction = body_->code[at];
  switch (instruction.holds()) {
    case Instruction::Holds::Field: return types_.stack_value(members_.resolve(instruction.field()).type);
    case Instruction::Holds::Method: return types_.stack_value(members_.resolve(instruction.method()).owner);
    default: return types_.stack_value(types_.resolve(instruction.type()));
  }
}

CallShape MethodTyping::callee(uint32_t at) {
  const Instruction& instruction = body_->code[at];
  if (instruction.holds() == Instruction::Holds::Signature) {
    return shape_of(members_.resolve(types_.module(), instruction.signature(), nullptr), callee_parameters_);
  }
  return shape_of(members_.resolve(instruction.method()).signature, callee_parameters_);
}

CallShape MethodTyping::shape_of(const ResolvedSignature& signature, std::vector<StackValue>& parameters) {
  parameters.clear();
  for (const TypePtr parameter : signature.parameters) parameters.push_back(types_.stack_value(parameter));
  CallShape shape{.parameters = parameters, .has_this = signature.has_this};
  if (signature.has_result()) shape.result = types_.stack_value(signature.result);
  return shape;
}

}  // namespace cilfuzz::cil
