#include "fuzzers/reducer/session.hpp"

#include <algorithm>
#include <utility>

#include "fuzzers/editing/labels.hpp"
#include "fuzzers/editing/unusual_il.hpp"
#include "fuzzers/reducer/cost.hpp"
#include "reference-runtime/cil/checks/members.hpp"
#include "reference-runtime/cil/rewriter.hpp"
#include "reference-runtime/cil/serialization.hpp"

namespace cilfuzz::reducer {
namespace {

void separate_all_labels(Module& program) {
  for (const MethodIndex index : editing::methods_with_code(program))
    editing::separate_labels(*method_at(program, index).body);
}

/// The same program, with only the references that it uses.
Module compacted(Module program) {
  Module fresh;
  fresh.name = std::move(program.name);
  fresh.assembly = std::move(program.assembly);
  fresh.assembly_references = std::move(program.assembly_references);
  fresh.module_references = std::move(program.module_references);
  fresh.types = std::move(program.types);
  fresh.data = std::move(program.data);
  fresh.exported_types = std::move(program.exported_types);
  fresh.resources = std::move(program.resources);
  fresh.entry_point = program.entry_point;
  fresh.attributes = std::move(program.attributes);
  cil::Rewriter(program, fresh).apply(fresh);
  return fresh;
}

/// Passes put built-in types in the place of others. Mono's ilasm takes none as a constraint or after
/// `catch`.
void spell_out_classes(Module& program) {
  const auto is_built_in = [&](cil::TypeId type) { return is_builtin(program[type].kind); };
  const auto mend = [&](std::vector<cil::GenericParameter>& parameters) {
    for (cil::GenericParameter& parameter : parameters) std::erase_if(parameter.constraints, is_built_in);
  };
  for (TypeDef& type : program.types) {
    if (type.base == cil::builtin(TypeKind::Object))
      type.base = editing::core_class(program, "System.Object");
    mend(type.generic_parameters);
    for (MethodDef& method : type.methods) {
      mend(method.generic_parameters);
      if (!method.body) continue;
      for (cil::ExceptionClause& clause : method.body->clauses) {
        if (clause.kind == cil::ClauseKind::Catch && is_built_in(clause.catch_type))
          clause.catch_type = editing::core_class(program, "System.Object");
      }
    }
  }
}

/// The verifier trusts that another assembly has them, and the interpreter minds only if one is used.
std::set<std::string> unknown_members(const Module& program, cil::Libraries libraries) {
  cil::TypeSystem types(program, libraries);
  cil::Members members(types);
  std::set<std::string> names;
  for (const MethodIndex index : editing::methods_with_code(program)) {
    for (const Instruction& instruction : method_at(program, index).body->code) {
      if (instruction.holds() == Instruction::Holds::Field &&
          members.find(instruction.field()).member == nullptr)
        names.insert(program[instruction.field()].name);
      if (instruction.holds() != Instruction::Holds::Method) continue;
      const cil::MethodRef& method = program[instruction.method()];
      if (program[method.owner].kind != TypeKind::Array &&
          members.find(instruction.method()).member == nullptr)
        names.insert(method.name);
    }
  }
  return names;
}

size_t hash_of(const Module& program) { return std::hash<std::string>()(cil::serialize(program)); }

}  // namespace

void MethodEdits::change(std::function<void(Module&, MethodBody&)> edit) {
  edits.emplace_back(
      [edit = std::move(edit), which = index](Module& copy) { edit(copy, *method_at(copy, which).body); });
}

void MethodEdits::replace(Span span, Code code) {
  change([span, code = std::move(code)](Module&, MethodBody& copy) { editing::replace(copy, span, code); });
}

Session::Session(const Module& program, Tester& tester, const Options& options, bool from_the_start)
    : works_forwards(from_the_start),
      tester_(tester),
      options_(options),
      best_(program),
      cost_(cost_of(program, options.prefers_plain_code)),
      compacted_cost_(cost_) {
  separate_all_labels(best_);
  faults_ = faults_of(program);
  progress_.instructions = instruction_count(program);
}

void Session::begin_pass(std::string_view name) {
  progress_.pass = name;
  compact();
}

void Session::compact() {
  if (cost_ > compacted_cost_ / 2) return;
  compacted_cost_ = cost_;
  best_ = compacted(std::move(best_));
}

Session::Faults Session::faults_of(const Module& program) const {
  // No runtime minds these, and avoiding them would keep a chain of constructors in every repro.
  constexpr std::array<std::string_view, 4> kHarmless{"uninitialized-this", "constructor-call",
                                                      "non-virtual-call", "init-locals"};
  Faults faults;
  for (const cil::Diagnostic& found : cil::verify(program, options_.libraries)) {
    if (std::find(kHarmless.begin(), kHarmless.end(), found.rule) == kHarmless.end())
      faults.emplace(found.severity, found.rule);
  }
  const auto is_invalid = [](const auto& fault) { return fault.first == cil::Severity::Invalid; };
  if (std::any_of(faults.begin(), faults.end(), is_invalid)) return faults;
  std::set<std::string> words;
  if (options_.unwanted_in) words = options_.unwanted_in(program);
  if (tester_.avoids_unusual_il()) {
    words.merge(editing::unusual_il_in(program));
    words.merge(unknown_members(program, options_.libraries));
  }
  for (const std::string& word : words) faults.emplace(cil::Severity::Unverifiable, word);
  return faults;
}

std::optional<Module> Session::prepare(const Edit& edit, uint64_t cost_limit) {
  Module candidate = best_;
  edit(candidate);
  spell_out_classes(candidate);
  if (cost_of(candidate, options_.prefers_plain_code) >= cost_limit) return std::nullopt;
  if (rejected_.contains(hash_of(candidate))) return std::nullopt;
  const Faults faults = faults_of(candidate);
  if (!std::includes(faults_.begin(), faults_.end(), faults.begin(), faults.end())) return std::nullopt;
  return candidate;
}

std::optional<size_t> Session::keep_first(std::span<const Edit> edits, uint64_t cost_limit) {
  for (size_t next = 0; next < edits.size();) {
    std::vector<Module> batch;
    std::vector<size_t> indices;
    for (; next < edits.size() && batch.size() < tester_.width(); ++next) {
      if (std::optional<Module> candidate = prepare(edits[next], cost_limit)) {
        batch.push_back(std::move(*candidate));
        indices.push_back(next);
      }
    }
    if (before_testing && !batch.empty() && std::exchange(announced_version_, version_) != version_)
      before_testing(batch);
    const std::vector<bool> fails = tester_.still_fail(batch);
    progress_.candidates += batch.size();
    std::optional<size_t> kept;
    for (size_t i = 0; i < batch.size() && !kept; ++i) {
      streak_ = fails[i] ? streak_ + 1 : 0;
      if (fails[i]) kept = i;
      if (!fails[i]) rejected_.insert(hash_of(batch[i]));
    }
    if (kept) adopt(std::move(batch[*kept]));
    if (options_.tested) options_.tested(progress_);
    if (kept) return indices[*kept];
  }
  return std::nullopt;
}

bool Session::leap(const std::function<std::vector<Edit>()>& propose, size_t& position, size_t count) {
  // The passes read best(), so it stands for each untested program in turn.
  Module tested = best_;
  const uint64_t tested_cost = cost_;
  size_t next = position;
  size_t made = 0;
  try {
    for (; made < count; ++made) {
      const std::vector<Edit> edits = propose();
      std::optional<Module> candidate;
      while (next < edits.size() && !(candidate = prepare(edits[next], cost_))) ++next;
      if (!candidate) break;
      best_ = std::move(*candidate);
      separate_all_labels(best_);
      cost_ = cost_of(best_, options_.prefers_plain_code);
    }
  } catch (const Interrupted&) {
    best_ = std::move(tested);
    throw;
  }
  Module candidate = std::exchange(best_, std::move(tested));
  cost_ = tested_cost;
  if (made < 2) return false;

  const bool fails = tester_.still_fail({&candidate, 1}).front();
  ++progress_.candidates;
  streak_ = fails ? streak_ + made : 0;
  if (fails) position = next;
  fails ? adopt(std::move(candidate)) : void(rejected_.insert(hash_of(candidate)));
  if (options_.tested) options_.tested(progress_);
  return fails;
}

void Session::adopt(Module candidate) {
  best_ = std::move(candidate);
  separate_all_labels(best_);
  cost_ = cost_of(best_, options_.prefers_plain_code);
  if (!faults_.empty()) faults_ = faults_of(best_);
  progress_.instructions = instruction_count(best_);
  ++version_;
  if (options_.improved) options_.improved(best_);
}

bool Session::attempt(const Edit& edit) { return keep_first({&edit, 1}, cost_).has_value(); }

bool Session::attempt_at_any_cost(const Edit& edit) { return keep_first({&edit, 1}, UINT64_MAX).has_value(); }

void Session::exhaust(const std::function<std::vector<Edit>()>& propose) {
  streak_ = 0;
  for (size_t position = 0;;) {
    if (streak_ >= 2 && leap(propose, position, streak_)) continue;
    const std::vector<Edit> edits = propose();
    if (position >= edits.size()) return;
    const std::optional<size_t> kept = keep_first(std::span(edits).subspan(position), cost_);
    if (!kept) return;
    position += *kept;
  }
}

void Session::exhaust(MethodIndex method, const std::function<void(MethodEdits&)>& propose) {
  exhaust([&] {
    MethodEdits proposals(best(), method);
    propose(proposals);
    return std::move(proposals.edits);
  });
}

void Session::exhaust_each_method(const std::function<void(MethodEdits&)>& propose) {
  for (const MethodIndex method : editing::methods_with_code(best())) exhaust(method, propose);
}

Reduction Session::finish(bool is_complete) && {
  return {std::move(best_), progress_.candidates, is_complete};
}

}  // namespace cilfuzz::reducer
