#include "jit/aot/code/writer.hpp"

#include <algorithm>

#include <fmt/core.h>

namespace cilfuzz::aot {

Writer::Writer(Declarations& declarations, const Body& method_body, int filter)
    : names(declarations), metadata(names.metadata), body(method_body), own_filter(filter), stack(names) {}

Lines Writer::write() {
  if (own_filter != kNoClause)
    stack.push({"exception", {StackKind::Object}, Value::Grade::Fixed, Value::Form::Name});
  for (at_ = 0; at_ < body.il.code.size(); ++at_) {
    if (body.filter_at(at_) != own_filter || !body.resolved.stacks.is_reachable(at_)) continue;
    enter_place();
    stack.release_temporaries();
    // Every pointer is one type in C++, so an instruction need not work out which kind it pushes.
    if (stack.size() != 0) stack.peek().type = body.resolved.stacks.peek(at_);
    if (const vm::Failure* failure = operand().failure()) {
      write_failure(*failure);
    } else if (const auto late = vm::failure_of([&] { write_instruction(); })) {
      write_failure(*late);
    }
  }
  const Lines statements = has_clauses() ? with_handlers(*this, stack.lines()) : stack.lines();
  Lines all = stack.declarations();
  all.append(statements);
  return all;
}

void Writer::enter_place() {
  if (body.is_target(at_) || !is_open_) {
    const std::vector<cil::StackValue> types = body.resolved.stacks.stack(at_);
    if (is_open_) {
      stack.settle();
      for (const std::string& move : stack.moves_to(types)) stack.emit(move);
    }
    stack.start_with(types);
    if (body.is_target(at_)) stack.emit(body.label_at(at_) + ":");
    is_open_ = true;
  }
  const auto begins_here = [&](const Clause& clause) { return clause.try_begin == at_; };
  if (std::any_of(body.clauses.begin(), body.clauses.end(), begins_here)) stack.emit(enter_region(body, at_));
}

void Writer::write_instruction() {
  switch (cil::family_of(operation())) {
    case cil::Family::Basic: return write_basic(*this);
    case cil::Family::Arithmetic: return write_arithmetic(*this);
    case cil::Family::Branch: return write_branch(*this);
    case cil::Family::Call: return write_call(*this);
    case cil::Family::Memory: return write_memory(*this);
    case cil::Family::Field: return write_field(*this);
    case cil::Family::Array: return write_array(*this);
    case cil::Family::ObjectModel: return write_object_model(*this);
    case cil::Family::Exception: return write_exception(*this);
    case cil::Family::Prefix: return;
  }
}

void Writer::write_failure(const vm::Failure& failure) {
  const std::string message = string_literal(failure.message);
  switch (failure.kind) {
    case vm::Failure::Kind::Managed:
      return end_with(
          fmt::format("raise_new({}, {});", string_literal(class_name(failure.exception)), message));
    case vm::Failure::Kind::Unsupported: return end_with(fmt::format("stop_as_unsupported({});", message));
    case vm::Failure::Kind::Limit: return end_with(fmt::format("stop_at_limit({});", message));
  }
}

const vm::Operand* Writer::prefix(Operation which) const {
  const cil::Instruction* found = cil::find_prefix(body.il, at_, which);
  return found != nullptr ? &body.resolved.operands[static_cast<size_t>(found - body.il.code.data())]
                          : nullptr;
}

vm::Class& Writer::named_type() const {
  const cil::TypeKind implied = instruction().info().type;
  return implied == cil::TypeKind::Void ? operand().type() : metadata.sized(metadata.builtin(implied));
}

std::string Writer::from_context(const vm::Operand& named) {
  return stack.hold(with_effect(fmt::format("rgctx(method, {})", named.context_slot), {StackKind::NativeInt}))
      .text;
}

void Writer::push_from_variable(Value value, vm::Class& type) {
  value.type = stack_value(type);
  const bool is_small = value.kind() == StackKind::Int32 && type.size < sizeof(int32_t);
  stack.push(is_small ? cast(value, "int32_t", value.type) : std::move(value));
}

std::vector<std::string> Writer::jump_to(uint32_t place) {
  std::vector<std::string> statements = stack.moves_to(body.resolved.stacks.stack(place));
  if (place <= at_) statements.emplace_back("may_not_end();");
  statements.push_back(fmt::format("goto {};", body.label_at(place)));
  return statements;
}

void Writer::end_with(std::string_view statement) {
  stack.emit(statement);
  is_open_ = false;
}

bool Writer::has_clauses() const {
  return std::any_of(body.clauses.begin(), body.clauses.end(),
                     [&](const Clause& clause) { return body.filter_at(clause.try_begin) == own_filter; });
}

}  // namespace cilfuzz::aot
