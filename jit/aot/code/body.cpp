#include "jit/aot/code/body.hpp"

#include <algorithm>

#include "jit/aot/text.hpp"
#include "reference-runtime/cil/names.hpp"

namespace cilfuzz::aot {
namespace {

using cil::Operation;

bool is_canonical(const vm::Class* type) { return type != nullptr && type->is_canonical; }

bool is_pinned(const cil::Module& module, cil::TypeId type) {
  const cil::TypeKind kind = module[type].kind;
  const bool is_modified = kind == cil::TypeKind::RequiredModifier || kind == cil::TypeKind::OptionalModifier;
  return is_modified ? is_pinned(module, module[type].element) : kind == cil::TypeKind::Pinned;
}

}  // namespace

std::string parameter_name(const vm::Method& method, const vm::Signature& signature, size_t number) {
  if (signature.has_this && number == 0) return "self";
  const size_t declared = number - (signature.has_this ? 1 : 0);
  const bool has_name = method.definition != nullptr && declared < method.definition->parameters.size();
  return identifier(has_name ? method.definition->parameters[declared].name : "", 'a', number);
}

Body::Body(vm::MetadataCache& metadata, vm::Method& translated)
    : method(translated),
      signature(metadata.sized_signature(method)),
      resolved(metadata.body(method)),
      il(*resolved.il),
      shape_(il, signature.parameters.size()),
      offsets_(cil::lay_out(il).offsets),
      is_target_(il.code.size() + 1),
      filters_(il.code.size() + 1, kNoClause) {
  find_clauses();
  find_targets();
  find_variables();
}

void Body::find_clauses() {
  for (const cil::ExceptionClause& clause : il.clauses) {
    const bool has_filter = clause.kind == cil::ClauseKind::Filter;
    clauses.push_back({clause.kind, place_of(clause.try_begin), place_of(clause.try_end),
                       place_of(has_filter ? clause.filter_begin : clause.handler_begin),
                       place_of(clause.handler_begin), place_of(clause.handler_end)});
  }
  const auto begin_of = [&](int clause) { return clauses[static_cast<size_t>(clause)].filter_begin; };
  for (int number = 0; const Clause& clause : clauses) {
    for (uint32_t at = clause.filter_begin; at < clause.handler_begin; ++at) {
      if (filters_[at] == kNoClause || begin_of(filters_[at]) < clause.filter_begin) filters_[at] = number;
    }
    ++number;
  }
}

void Body::find_targets() {
  for (uint32_t at = 0; at < il.code.size(); ++at) {
    const cil::Instruction& instruction = il.code[at];
    if (!resolved.stacks.is_reachable(at) || instruction.is_label()) continue;
    if (instruction.holds() == cil::Instruction::Holds::Label)
      is_target_[place_of(instruction.label())] = true;
    if (instruction.holds() != cil::Instruction::Holds::Switch) continue;
    for (const cil::Label label : il.targets(instruction.switch_table())) is_target_[place_of(label)] = true;
  }
  for (const Clause& clause : clauses) is_target_[clause.handler_begin] = true;
}

void Body::find_variables() {
  for (size_t number = 0; number < signature.parameters.size(); ++number)
    arguments.push_back({parameter_name(method, signature, number), signature.parameters[number]});
  const bool is_wrapper = resolved.wrapper_il != nullptr;
  for (size_t number = 0; number < resolved.locals.size(); ++number) {
    const bool pins = !is_wrapper && is_pinned(method.owner->image->module, il.locals[number].type);
    locals.push_back({identifier(il.locals[number].name, 'v', number), resolved.locals[number], pins, pins});
  }
  for (uint32_t at = 0; at < il.code.size(); ++at) {
    const Operation operation = il.code[at].operation();
    if (operation < Operation::Ldarg || operation > Operation::Stloc) continue;
    Variable& variable = (operation >= Operation::Ldloc ? locals : arguments)[il.code[at].variable()];
    variable.is_exposed |=
        operation == Operation::Ldarga || operation == Operation::Ldloca || filter_at(at) != kNoClause;
  }
}

std::string Body::label_at(uint32_t at) const { return cil::offset_name(offsets_[at]); }

int Body::region_at(uint32_t at, int first) const {
  for (auto number = static_cast<size_t>(first); number < clauses.size(); ++number) {
    if (clauses[number].protects(at) && filter_at(clauses[number].try_begin) == filter_at(at))
      return static_cast<int>(number);
  }
  return kNoClause;
}

int Body::handler_at(uint32_t at) const {
  const Clause* innermost = nullptr;
  for (const Clause& clause : clauses) {
    if (at < clause.handler_begin || at >= clause.handler_end) continue;
    if (innermost == nullptr || clause.handler_begin > innermost->handler_begin) innermost = &clause;
  }
  ensure(innermost != nullptr, "rethrow and endfinally are in a handler");
  return static_cast<int>(innermost - clauses.data());
}

std::vector<int> Body::finally_clauses_of(uint32_t leave) const {
  const uint32_t target = place_of(il.code[leave].label());
  std::vector<int> due;
  for (int number = 0; const Clause& clause : clauses) {
    if (clause.kind == cil::ClauseKind::Finally && clause.protects(leave) && !clause.protects(target))
      due.push_back(number);
    ++number;
  }
  return due;
}

std::vector<formats::ContextDefinition> Body::generic_context() const {
  std::vector<formats::ContextDefinition> context;
  const auto add = [&](vm::ContextEntry::Kind kind, uint32_t usage) {
    context.push_back({static_cast<uint32_t>(kind), usage});
  };
  for (const vm::ContextEntry& entry : resolved.generic_context)
    add(entry.kind, formats::usage_of_instruction(il, entry.at));
  for (size_t clause = 0; clause < resolved.catch_types.size(); ++clause) {
    if (is_canonical(resolved.catch_types[clause]))
      add(vm::ContextEntry::Kind::Class, formats::usage_of_clause(il, clause));
  }
  return context;
}

uint32_t Body::context_slot_of_clause(int clause) const {
  const auto& types = resolved.catch_types;
  return static_cast<uint32_t>(std::ssize(resolved.generic_context) +
                               std::count_if(types.begin(), types.begin() + clause, is_canonical));
}

}  // namespace cilfuzz::aot
