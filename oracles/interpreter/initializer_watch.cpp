#include "oracles/interpreter/initializer_watch.hpp"

#include <algorithm>

#include "oracles/interpreter/machine.hpp"

namespace cilfuzz::interpreter {
namespace {

using cil::Operation;

bool is_of_program(const vm::Class& type) { return type.image != nullptr && !type.image->is_core; }

bool is_relaxed(const vm::Class& type) {
  return is_of_program(type) && (type.flags() & cil::type_flags::kBeforeFieldInit) != 0;
}

/// It never changes once its class is initialised, and leads to nothing that can.
bool is_constant(const vm::Field& field) {
  const vm::Class& type = *field.type;
  const bool leads_nowhere =
      type.is_reference() ? type.kind == cil::TypeKind::String : type.reference_offsets.empty();
  return (field.definition->flags & cil::field_flags::kInitOnly) != 0 && leads_nowhere;
}

bool stores(Operation operation) { return operation == Operation::Stsfld || operation == Operation::Stfld; }

}  // namespace

bool acts_outside_program(const vm::Method& method) {
  const vm::Class& owner = *method.owner;
  const std::string_view name = owner.image->module[owner.definition->name].name;
  if (name == "System.Environment") return method.name.find("Exit") != std::string_view::npos;
  return (name == "System.Console" || name == "System.IO.TextWriter") && method.name.starts_with("Write");
}

void InitializerWatch::reset() {
  running_.clear();
  never_run_.clear();
  mentioned_.clear();
}

void InitializerWatch::see_mention(vm::Class& type, Place place) {
  const auto is_same = [&](const Trigger& known) { return known.type == &type; };
  if (is_relaxed(type) && std::none_of(mentioned_.begin(), mentioned_.end(), is_same))
    mentioned_.push_back({&type, place});
}

void InitializerWatch::see_start(vm::Class& type, const Step& step) {
  if (!is_of_program(type)) return;
  forget_finished();
  if (is_watching() || is_relaxed(type)) running_.push_back({&type, machine_.place_of(step)});
}

void InitializerWatch::see_static_access(const Step& step) {
  const Code& code = *machine_.stack().top().code;
  const vm::Field& field = *step.field;
  if (!code.is_program || !is_of_program(*field.owner)) return;
  forget_finished();
  if (!is_watching() || field.owner == running_.back().type) return;
  const bool is_ready = machine_.vm().records().init_state(*field.owner) == vm::InitState::Done;
  if (!is_ready || !is_constant(field) || stores(code.instruction(step).operation())) see_effect();
}

void InitializerWatch::see_effect() {
  forget_finished();
  if (is_watching()) mark(running_.front());
}

void InitializerWatch::forget_finished() {
  for (; is_watching(); running_.pop_back()) {
    const vm::InitState state = machine_.vm().records().init_state(*running_.back().type);
    if (state == vm::InitState::Failed) mark(running_.front());
    if (state == vm::InitState::NotStarted || state == vm::InitState::Running) return;
  }
}

void InitializerWatch::finish() {
  for (const Trigger& trigger : mentioned_) {
    vm::Class& type = *trigger.type;
    const bool has_run =
        type.record != vm::kNull && machine_.vm().records().init_state(type) != vm::InitState::NotStarted;
    if (!has_run) may_have_effects(type) ? mark(trigger) : never_run_.push_back(trigger);
  }
  mentioned_.clear();
}

/// Reads the constructor and what it calls, up to a bound that only an expanding generic method reaches.
bool InitializerWatch::may_have_effects(vm::Class& type) {
  constexpr size_t kMaxMethods = 256;
  std::vector<vm::Method*> methods{type.static_constructor};
  const auto follow = [&](vm::Method* method) {
    if (method != nullptr && is_of_program(*method->owner) &&
        std::count(methods.begin(), methods.end(), method) == 0)
      methods.push_back(method);
  };
  for (size_t next = 0; next < std::min(methods.size(), kMaxMethods); ++next) {
    const vm::ResolvedBody* body = nullptr;
    try {
      body = &machine_.vm().metadata().body(*methods[next]);
    } catch (const std::runtime_error&) {
      continue;  // It cannot run, here or anywhere that we can judge.
    }
    for (size_t at = 0; at < body->operands.size(); ++at) {
      const vm::Operand& operand = body->operands[at];
      const Operation operation = body->il->code[at].operation();
      if (operation == Operation::Throw || operation == Operation::Calli) return true;
      if (std::holds_alternative<vm::Field*>(operand.value)) {
        const vm::Field& field = operand.field();
        if (!field.is_static() || field.owner == &type || field.owner->static_constructor == methods[next])
          continue;
        if (stores(operation)) return true;
        follow(field.owner->static_constructor);
      } else if (std::holds_alternative<vm::Method*>(operand.value) &&
                 operand.method().definition != nullptr) {
        vm::Method& callee = operand.method();
        if (!is_of_program(*callee.owner) && acts_outside_program(callee)) return true;
        if (operation == Operation::Callvirt && is_of_program(*callee.owner) &&
            callee.definition->is_virtual())
          return true;
        follow(&callee);
        follow(callee.owner->static_constructor);
      }
    }
  }
  return false;
}

void InitializerWatch::mark(const Trigger& trigger) {
  if (machine_.journal().has(Rule::BeforeFieldInit)) return;
  machine_.journal().add(Rule::BeforeFieldInit, trigger.place, "that of " + describe(*trigger.type));
}

}  // namespace cilfuzz::interpreter
