#include "fuzzers/csharp/code/body.hpp"

#include <fmt/core.h>

#include "reference-runtime/cil/checks/method_typing.hpp"

namespace cilfuzz::csharp {

using cil::Operation;
using Role = Variable::Role;

std::string parameter_name(size_t index) { return fmt::format("a{}", index); }

PrintedBody print_body(Context& context, const cil::TypeDef& owner, const cil::MethodDef& method) {
  const cil::StackTypes stacks = cil::MethodTyping(context.types, context.members).type(owner, method);
  if (stacks.error()) refuse(fmt::format("C# cannot say {}, which is invalid", method.name));
  for (Body::Joins joins;;) {
    const Body::Joins before = joins;
    PrintedBody printed = Body(context, owner, method, stacks, joins).print();
    if (joins == before) return printed;
  }
}

Body::Body(Context& context, const cil::TypeDef& owner, const cil::MethodDef& method,
           const cil::StackTypes& stacks, Joins& joins)
    : context_(context),
      types_(context.types),
      owner_(context.own_type(owner)),
      method_(method),
      body_(*method.body),
      signature_(context.members.resolve(context.module, method.signature, owner_)),
      stacks_(stacks),
      shape_(body_, signature_.parameters.size()),
      regions_(body_, shape_),
      conversions_(context, owner, method),
      joins_(joins) {
  if (signature_.has_this) variables_.push_back({Role::Given, "this", signature_.parameters.front()});
  size_t index = 0;
  for (const TypePtr type : signature_.without_this())
    variables_.push_back({Role::Given, parameter_name(index++), type});
  for (const cil::Local& local : body_.locals) {
    if (context.module[local.type].kind == TypeKind::Pinned)
      refuse("C# pins a variable only for the length of a `fixed` statement");
    add_variable(Role::Local, 'v', types_.resolve(local.type));
  }
  for (const Instruction& instruction : body_.code) {
    const Operation operation = instruction.operation();
    if (operation == Operation::Ldarga || operation == Operation::Ldloca)
      variables_[variable_of(instruction)].is_exposed = true;
    if (operation == Operation::Starg || operation == Operation::Stloc)
      variables_[variable_of(instruction)].is_assigned = true;
  }
  if (signature_.has_this && (variables_[0].is_exposed || variables_[0].is_assigned))
    refuse("C# cannot change `this`, or take its address");
}

PrintedBody Body::print() {
  find_labels();
  Statements statements = translate_region(nullptr);
  structure(statements);
  declare_variables(context_, statements, variables_);
  return {initializer_, lines_of(context_, statements, variables_)};
}

void Body::translate(const Instruction& instruction) {
  switch (cil::family_of(instruction.operation())) {
    case cil::Family::Basic: translate_basic(instruction); break;
    case cil::Family::Arithmetic: translate_arithmetic(instruction); break;
    case cil::Family::Branch: translate_branch(instruction); break;
    case cil::Family::Call: translate_call(instruction); break;
    case cil::Family::Memory: translate_memory(instruction); break;
    case cil::Family::Field: translate_field(instruction); break;
    case cil::Family::Array: translate_array(instruction); break;
    case cil::Family::ObjectModel: translate_object(instruction); break;
    case cil::Family::Exception: translate_exception(instruction); break;
    case cil::Family::Prefix:
      if (instruction.operation() != Operation::Constrained && instruction.operation() != Operation::Readonly)
        context_.depart(fmt::format("C# has no `{}` prefix", instruction.info().mnemonic));
      break;
  }
}

void Body::translate_basic(const Instruction& instruction) {
  switch (instruction.operation()) {
    case Operation::Dup: duplicate(); break;
    case Operation::Pop:
      // Taking an element's address checks its type, which a discarded read would not.
      if (stack_.back().type->kind == TypeKind::ByRef && !stack_.back().is_pure) spill(stack_.size() - 1);
      discard(pop());
      break;
    case Operation::Ldarg:
    case Operation::Ldloc: push(read(variable_of(instruction))); break;
    case Operation::Ldarga:
    case Operation::Ldloca: push(address_of(variable_of(instruction))); break;
    case Operation::Starg:
    case Operation::Stloc: {
      const uint32_t variable = variable_of(instruction);
      context_.traits.is_unsafe |= variables_[variable].type->kind == TypeKind::ByRef;
      assign(variable, converted(pop(), variables_[variable].type, Use::Store));
      break;
    }
    case Operation::Ldc: {
      const TypePtr type = type_of(instruction);
      push(type->kind == TypeKind::R4   ? float_literal(type, instruction.float32())
           : type->kind == TypeKind::R8 ? float_literal(type, instruction.float64())
                                        : integer_literal(context_, type, instruction.integer()));
      break;
    }
    case Operation::Ldnull: push(constant(builtin(TypeKind::Object), "null")); break;
    case Operation::Ldstr:
      push(string_literal(builtin(TypeKind::String), context_.module[instruction.string()]));
      break;
    default: break;
  }
}

void Body::duplicate() {
  // After `dup; stloc`, the variable can stand for the value.
  const Instruction* next = followed_by(Operation::Stloc);
  if (next == nullptr) next = followed_by(Operation::Starg);
  if (next != nullptr && !stack_.back().is_stable && !stack_.back().is_place()) {
    const uint32_t variable = variable_of(*next);
    if (variables_[variable].type == stack_.back().type) {
      assign(variable, pop());
      ++at_;
      return push(read(variable));
    }
  }
  const Expression& top = stack_.back();
  const bool is_variable = top.variables.size() == 1 && top.text == variables_[*top.variables.begin()].name;
  if (!top.is_stable && !(top.is_pure && is_variable)) spill(stack_.size() - 1);
  push(stack_.back());
}

Expression Body::pop() {
  Expression value = std::move(stack_.back());
  stack_.pop_back();
  return value;
}

void Body::emit(Statement statement) {
  spill_effects(stack_.size());
  statements_.push_back(std::move(statement));
}

void Body::spill_effects(size_t count) {
  for (size_t index = 0; index < count; ++index) {
    if (!stack_[index].is_pure) spill(index);
  }
}

void Body::spill(size_t index) {
  if (!stack_[index].is_pure) spill_effects(index);
  const uint32_t temporary = add_variable(Role::Temporary, 't', stack_[index].type);
  statements_.push_back(
      {Statement::Kind::Assignment, conversions_.assigned(stack_[index], stack_[index].type), temporary});
  stack_[index] = read(temporary);
}

void Body::discard(const Expression& value) {
  if (!value.is_pure) emit(value.is_call ? value : compose({.text = "_ = $"}, {{value}}));
}

void Body::prevent_folding(size_t operands) {
  const size_t first = stack_.size() - operands;
  if (stack_[first].is_constant && stack_.back().is_constant) spill(first);
}

uint32_t Body::add_variable(Role role, char initial, TypePtr type) {
  variables_.push_back({role, fmt::format("{}{}", initial, name_counts_[initial]++), type});
  return static_cast<uint32_t>(variables_.size() - 1);
}

uint32_t Body::variable_of(const Instruction& instruction) const {
  const bool is_local = instruction.operation() >= Operation::Ldloc;
  return instruction.variable() + static_cast<uint32_t>(is_local ? signature_.parameters.size() : 0);
}

Expression Body::read(uint32_t variable) {
  const Variable& source = variables_[variable];
  return {.type = source.type,
          .text = source.name,
          .variables = {variable},
          .is_pure = !source.is_exposed,
          .is_stable = !source.is_exposed && !source.is_assigned};
}

Expression Body::address_of(uint32_t variable) {
  const Variable& source = variables_[variable];
  if (source.type->kind == TypeKind::ByRef) refuse("C# has no pointer to a managed pointer");
  return {.type = types_.byref_to(source.type),
          .text = source.name,
          .variables = {variable},
          .is_stable = true,
          .is_fixed = true};
}

void Body::assign(uint32_t variable, const Expression& value) {
  for (size_t index = 0; index < stack_.size(); ++index) {
    if (!stack_[index].is_stable && stack_[index].variables.contains(variable)) spill(index);
  }
  emit({Statement::Kind::Assignment, value, variable});
}

Expression Body::converted(const Expression& value, TypePtr type, Use use) {
  conversions_.note_conversion(value, type, use);
  return conversions_.assigned(value, type);
}

const cil::Instruction* Body::followed_by(Operation operation) const {
  return at_ + 1 < body_.code.size() && body_.code[at_ + 1].operation() == operation ? &body_.code[at_ + 1]
                                                                                     : nullptr;
}

TypePtr Body::type_of(const Instruction& instruction) {
  return instruction.holds() == Instruction::Holds::Type ? types_.resolve(instruction.type())
                                                         : builtin(instruction.info().type);
}

}  // namespace cilfuzz::csharp
