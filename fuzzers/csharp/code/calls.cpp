// Calls of every kind, constructors, delegates and returns.
#include <algorithm>

#include <fmt/core.h>

#include "fuzzers/csharp/code/body.hpp"

namespace cilfuzz::csharp {
namespace {

using cil::Operation;

/// The C# for a call of a library method that C# lets no one name, or nothing. `self` is what goes before a
/// dot.
std::optional<Expression> special_form(const std::string& name, const std::string& self, size_t arguments,
                                       const std::string& result) {
  static const std::map<std::string_view, std::string_view> operators{
      {"op_Addition", "$ + $"},    {"op_Subtraction", "$ - $"},
      {"op_Multiply", "$ * $"},    {"op_Division", "$ / $"},
      {"op_Modulus", "$ % $"},     {"op_BitwiseAnd", "$ & $"},
      {"op_BitwiseOr", "$ | $"},   {"op_ExclusiveOr", "$ ^ $"},
      {"op_LeftShift", "$ << $"},  {"op_RightShift", "$ >> $"},
      {"op_Equality", "$ == $"},   {"op_Inequality", "$ != $"},
      {"op_LessThan", "$ < $"},    {"op_LessThanOrEqual", "$ <= $"},
      {"op_GreaterThan", "$ > $"}, {"op_GreaterThanOrEqual", "$ >= $"},
      {"op_UnaryNegation", "-$"},  {"op_UnaryPlus", "+$"},
      {"op_OnesComplement", "~$"}, {"op_UnsignedRightShift", "$ >>> $"}};
  constexpr std::string_view kChecked = "op_Checked";
  const Overflow overflow = name.starts_with(kChecked) ? Overflow::Throws : Overflow::Wraps;
  const std::string plain = overflow == Overflow::Throws ? "op_" + name.substr(kChecked.size()) : name;
  if (const auto found = operators.find(plain); found != operators.end())
    return Expression{nullptr, std::string(found->second), Precedence::Bitwise, overflow};
  if (plain == "op_Implicit" || plain == "op_Explicit")
    return Expression{nullptr, fmt::format("({})$", result), Precedence::Cast, overflow};
  // These need a variable.
  if (plain == "op_Increment" || plain == "op_Decrement") {
    const std::string sign = plain == "op_Increment" ? "++" : "--";
    return Expression{nullptr, sign + "(new[] { $ })[0]", Precedence::Cast, overflow};
  }
  const bool is_setter = name.starts_with("set_");
  if (!is_setter && !name.starts_with("get_")) return std::nullopt;
  const size_t indices = arguments - (is_setter ? 1 : 0);
  const std::string target =
      indices == 0 ? self + "." + name.substr(4) : fmt::format("{}[{}]", self, placeholders(indices));
  return Expression{.text = is_setter ? target + " = $" : target};
}

}  // namespace

void Body::translate_call(const Instruction& instruction) {
  switch (instruction.operation()) {
    case Operation::Ret: return return_value();
    case Operation::Calli: return call_indirectly(instruction);
    case Operation::Ldftn:
    case Operation::Ldvirtftn: return load_function(instruction);
    case Operation::Arglist: refuse("cilfuzz prints no vararg method as C#");
    case Operation::Jmp:
      context_.depart("C# has no `jmp`");
      for (uint32_t argument = 0; argument < signature_.parameters.size(); ++argument) push(read(argument));
      call(instruction);
      return return_value();
    default:
      if (context_.members.resolve(instruction.method()).owner->is_array())
        return call_array_method(instruction);
      if (context_.module[instruction.method()].name != ".ctor") return call(instruction);
      return instruction.operation() == Operation::Newobj ? push(construct(instruction.method()))
                                                          : call_constructor(instruction.method());
  }
}

void Body::return_value() {
  if (!signature_.has_result()) return emit(Expression{.text = "return"});
  const bool is_reference = signature_.result->kind == TypeKind::ByRef;
  context_.traits.is_unsafe |= is_reference;
  emit(compose({.text = is_reference ? "return ref $" : "return $"},
               {{converted(pop(), signature_.result, Use::Return)}}));
}

std::vector<Operand> Body::pop_arguments(std::span<const TypePtr> parameters, const cil::MethodDef* callee,
                                         bool is_overloaded) {
  std::vector<Operand> arguments(parameters.size());
  for (size_t index = parameters.size(); index-- > 0;) {
    const TypePtr type = parameters[index];
    conversions_.note_conversion(stack_.back(), type, Use::Pass);
    Expression value = is_overloaded ? conversions_.exactly(pop(), type) : conversions_.assigned(pop(), type);
    if (type->kind == TypeKind::ByRef) {
      const bool is_out = callee != nullptr && index < callee->parameters.size() &&
                          (callee->parameters[index].flags & cil::parameter_flags::kOut) != 0;
      value = compose({.text = is_out ? "out $" : "ref $"}, {{value}});
    }
    arguments[index] = {std::move(value)};
  }
  return arguments;
}

/// Our own methods are all declared with `ref`, and only some are overloaded.
std::vector<Operand> Body::pop_arguments(cil::MethodRefId id) {
  const cil::ResolvedMethod& method = context_.members.resolve(id);
  const cil::Lookup<cil::MethodDef>& found = context_.members.find(id);
  if (method.signature.convention != cil::CallingConvention::Default)
    refuse("cilfuzz prints no vararg method as C#");
  if (found.is_undefined) refuse("C# cannot name a method that does not exist");
  const bool is_own = found.member != nullptr && context_.is_own(found.declarer);
  return pop_arguments(method.signature.without_this(), is_own ? nullptr : found.member,
                       !is_own || context_.count_named(found.member->name) > 1);
}

std::string Body::method_name(cil::MethodRefId id) {
  const cil::Lookup<cil::MethodDef>& found = context_.members.find(id);
  return (found.member != nullptr ? context_.method_name(found.declarer, *found.member)
                                  : identifier(context_.module[id].name)) +
         context_.type_arguments(context_.members.resolve(id).type_arguments);
}

Operand Body::receiver(Expression value, cil::MethodRefId id, bool is_virtual_call) {
  const cil::Lookup<cil::MethodDef>& found = context_.members.find(id);
  const TypePtr owner = context_.members.resolve(id).owner;
  if (const Instruction* prefix = cil::find_prefix(body_, at_, Operation::Constrained)) {
    const TypePtr type = type_of(*prefix);
    value = conversions_.place_at(value, type);
    if (!type->is_reference()) return primary(std::move(value));
    value = load(std::move(value));
  }
  if (owner->is_value_type()) {
    return primary(value.type->is_reference() ? conversions_.exactly(value, owner)
                                              : conversions_.place_at(value, owner));
  }
  const bool is_this = value.text == "this";
  const cil::MethodDef* callee = found.member;
  if (!is_virtual_call && callee != nullptr && callee->is_virtual() &&
      (callee->flags & cil::method_flags::kFinal) == 0) {
    if (is_this && found.declarer != owner_ && !owner->is_interface()) return {{.text = "base"}};
    if (owner->is_interface() ||
        context_.count_named(callee->name) > (context_.is_own(found.declarer) ? 1 : 0))
      refuse("C# calls a virtual method without dispatch only through `base`");
  }
  if (!is_virtual_call && value.is_null()) refuse("C# cannot call a method on null");
  if (!is_virtual_call && !is_this) context_.depart("C# checks the receiver of every call for null");
  return primary(conversions_.holder_of(value, owner, context_.module[id].name));
}

void Body::call(const Instruction& instruction) {
  const cil::MethodRefId id = instruction.method();
  const cil::ResolvedMethod& method = context_.members.resolve(id);
  const std::string& name = context_.module[id].name;
  if (name == ".cctor") refuse("C# cannot call a static constructor");
  std::vector<Operand> operands = pop_arguments(id);
  const size_t count = operands.size();
  const Instruction* constrained = cil::find_prefix(body_, at_, Operation::Constrained);
  const TypePtr owner = constrained != nullptr ? type_of(*constrained) : method.owner;
  const bool has_this = method.signature.has_this;

  std::optional<Expression> form;
  const TypePtr declarer = context_.members.find(id).declarer;
  if (declarer == nullptr || !context_.is_own(declarer))
    form = special_form(name, has_this ? "$" : context_.name_of(owner), count,
                        context_.declared_as(method.signature.result));
  if (form && form->precedence != Precedence::Primary) {
    for (Operand& operand : operands) operand.least = Precedence::Cast;
  }
  if (!form) {
    form = {.text = fmt::format("{}{}({})", has_this ? "$." : qualifier(owner, name), method_name(id),
                                placeholders(count)),
            .is_call = true};
  }
  if (has_this)
    operands.insert(operands.begin(), receiver(pop(), id, instruction.operation() == Operation::Callvirt));
  form->type = method.signature.result;
  finish_call(compose(std::move(*form), operands));
}

void Body::finish_call(Expression result) {
  if (result.type->kind == TypeKind::Void) return emit(std::move(result));
  push(impure(std::move(result)));
}

void Body::call_array_method(const Instruction& instruction) {
  const TypePtr type = context_.members.resolve(instruction.method()).owner;
  const cil::MethodRef& method = context_.module[instruction.method()];
  const size_t rank = std::max(type->number, 1U);
  if (method.name == ".ctor" && context_.module[method.signature].parameters.size() != rank)
    return new_array_with_bounds(type);
  for (size_t index = stack_.size() - rank; method.name == ".ctor" && index < stack_.size(); ++index) {
    if (stack_[index].integer.value_or(0) < 0) spill(index);
  }
  const std::optional<Expression> value = method.name == "Set" ? std::optional(pop()) : std::nullopt;
  std::vector<Expression> indices(rank);
  for (size_t index = rank; index-- > 0;) indices[index] = converted(pop(), builtin(TypeKind::I4), Use::Pass);
  if (method.name == ".ctor") return push(new_array(type, indices));
  const Expression place = element_place(conversions_.exactly(pop(), type), indices);
  if (value) return store(place, *value);
  push(method.name == "Get" ? load(place) : place);
}

/// The stack holds a lower bound and a length for each dimension.
void Body::new_array_with_bounds(TypePtr type) {
  if (type->number < 2) refuse("C# has no array of rank 1 but the vector");
  context_.depart("C# makes an array with lower bounds only by reflection");
  spill_effects(stack_.size());
  std::vector<Operand> operands(2 * size_t{type->number});
  for (size_t index = type->number; index-- > 0;) {
    operands[index] = {conversions_.exactly(pop(), TypeKind::I4)};
    operands[type->number + index] = {conversions_.exactly(pop(), TypeKind::I4)};
  }
  const std::string text = fmt::format(
      "({0}){1}.CreateInstance(typeof({2}), new[] {{ {3} }}, new[] {{ {3} }})", context_.name_of(type),
      context_.imported("System.Array"), context_.name_of(type->element()), placeholders(type->number));
  push(impure(compose({type, text, Precedence::Cast}, operands)));
}

Expression Body::construct(cil::MethodRefId id) {
  const TypePtr type = context_.members.resolve(id).owner;
  if (context_.is_delegate(type)) refuse("C# makes a delegate only from a method that it names");
  const std::vector<Operand> arguments = pop_arguments(id);
  return impure(
      compose({.type = type,
               .text = fmt::format("new {}({})", context_.name_of(type), placeholders(arguments.size())),
               .is_call = true},
              arguments));
}

void Body::call_constructor(cil::MethodRefId id) {
  const TypePtr type = context_.members.resolve(id).owner;
  if (type->is_value_type()) {
    push(construct(id));
    return store_indirect(type);
  }
  const std::vector<Operand> arguments = pop_arguments(id);
  const bool is_on_this = pop().text == "this" && method_.name == ".ctor";
  // Of one that is not the nearest, MemberPrinter checks that C# may call those in between.
  const bool skips_base = type != owner_ && type != types_.base_of(owner_);
  if (type->kind == TypeKind::Object || (is_on_this && skips_base && arguments.empty())) return;
  if (is_on_this && skips_base) refuse("C# has no constructor that skips that of its base class");
  if (!is_on_this || initializer_ || !statements_.empty() || regions_.innermost(at_) != nullptr)
    refuse("C# calls another constructor only before the body of a constructor");
  initializer_ = text_of(compose(
      {.text = fmt::format("{}({})", type == owner_ ? "this" : "base", placeholders(arguments.size()))},
      arguments));
}

TypePtr Body::function_pointer_type(const cil::ResolvedSignature& signature, cil::Abi abi) {
  if (signature.has_this) refuse("C# has no pointer to an instance method");
  std::vector<TypePtr> parts{signature.result};
  parts.insert(parts.end(), signature.parameters.begin(), signature.parameters.end());
  const auto convention = abi == cil::Abi::C ? cil::CallingConvention::Unmanaged : signature.convention;
  return types_.compose(TypeKind::FunctionPointer, std::move(parts),
                        abi == cil::Abi::Swift ? kSwiftPointer : static_cast<uint32_t>(convention));
}

void Body::call_indirectly(const Instruction& instruction) {
  const cil::ResolvedSignature signature =
      context_.members.resolve(context_.module, instruction.signature(), nullptr);
  // C# evaluates the pointer before the arguments, and IL after them.
  if (!stack_.back().is_pure) spill(stack_.size() - 1);
  const cil::Abi abi = abi_of(context_.module, context_.module[instruction.signature()]);
  const Expression pointer = conversions_.exactly(pop(), function_pointer_type(signature, abi));
  std::vector<Operand> operands = pop_arguments(signature.parameters, nullptr, false);
  const std::string text = fmt::format("$({})", placeholders(operands.size()));
  operands.insert(operands.begin(), primary(pointer));
  finish_call(compose({.type = signature.result, .text = text, .is_call = true}, operands));
}

void Body::load_function(const Instruction& instruction) {
  const cil::MethodRefId id = instruction.method();
  const cil::ResolvedMethod& method = context_.members.resolve(id);
  const bool is_virtual = instruction.operation() == Operation::Ldvirtftn;
  const Instruction* next = followed_by(Operation::Newobj);
  const TypePtr made = next != nullptr ? context_.members.resolve(next->method()).owner : nullptr;
  const std::string name = method_name(id);
  if (made == nullptr || !context_.is_delegate(made)) {
    if (is_virtual) refuse("C# uses `ldvirtftn` only to make a delegate");
    const cil::Lookup<cil::MethodDef>& found = context_.members.find(id);
    const bool is_own = found.member != nullptr && context_.is_own(found.declarer);
    const cil::Abi abi = is_own ? abi_of(context_.module, *found.member) : cil::Abi::Managed;
    return push(
        conversions_.cast({method.owner, "&" + qualifier(method.owner, name) + name, Precedence::Sign},
                          function_pointer_type(method.signature, abi)));
  }
  const Expression target = pop();
  if (is_virtual && pop().text != target.text) refuse("C# looks a delegate's method up in its own target");
  if (context_.members.invoke_signature(made)->without_this().size() !=
      method.signature.without_this().size())
    refuse("C# has no open delegate of an instance method, and no closed one of a static method");
  const std::string start = fmt::format("new {}(", context_.name_of(made));
  if (method.signature.has_this) {
    // For a method that is not virtual, a C# compiler emits `ldftn` too.
    const cil::MethodDef* callee = context_.members.find(id).member;
    const bool is_as_in_csharp =
        is_virtual || (callee != nullptr && !callee->is_virtual() && !target.is_null());
    push(impure(
        compose({made, fmt::format("{}$.{})", start, name)}, {receiver(target, id, is_as_in_csharp)})));
  } else {
    discard(target);
    push(impure({made, fmt::format("{}{}{})", start, qualifier(method.owner, name), name)}));
  }
  ++at_;
}

}  // namespace cilfuzz::csharp
