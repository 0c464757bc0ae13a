#include "jit/compiler.hpp"

#include <fmt/core.h>

#include "jit/faults/faults.hpp"
#include "jit/ir/ssa.hpp"
#include "jit/ir/verifier.hpp"
#include "jit/opt/passes.hpp"
#include "reference-runtime/vm/failed_check.hpp"
#include "reference-runtime/vm/vm.hpp"

namespace cilfuzz::jit {
namespace {

/// Enough for all but the largest methods, which take more from the heap.
constexpr size_t kArenaSize = size_t{1} << 20;

void check(const Compilation& compilation) {
  const CompiledMethod& compiled = *compilation.compiled;
  if (const auto violation =
          compilation.heap.backend().check(compilation.function.arena, compilation.heap, compiled)) {
    throw vm::FailedCheck(
        fmt::format("at {:#x}, the machine code of {} breaks the rule that {}",
                    raw(compiled.address + violation->offset), describe(*compiled.method), violation->rule),
        std::string(violation->rule));
  }
}

/// An array class belongs to no image, and the runtime writes its methods.
bool is_of_program(const vm::Method& method) {
  return method.owner->image != nullptr && !method.owner->image->is_core;
}

bool has_flag(const vm::Method& method, uint32_t flag) {
  return method.definition != nullptr && (method.definition->implementation & flag) != 0;
}

Options options_for(const vm::Method& method, Tier tier, const Options& general) {
  if (!is_of_program(method)) return {.verifies_ir = general.verifies_ir, .checks_code = general.checks_code};
  Options options = general;
  const bool optimizes = tier != Tier::Zero && !has_flag(method, cil::impl_flags::kNoOptimization);
  for (const StageInfo& row : kStages) {
    const bool is_due = row.tier ? row.tier == tier : optimizes;
    if (row.is_optional && !is_due) options.disabled.set(cil::index_of(row.stage));
  }
  std::erase_if(options.faults, [&](const Fault* fault) { return fault->tier && fault->tier != tier; });
  return options;
}

}  // namespace

Compiler::Compiler(const Environment& environment, CodeHeap& heap)
    : environment_(environment), heap_(heap), arena_buffer_(kArenaSize) {}

void Compiler::reset() {
  profile.reset();
  read_only_.reset();
}

/// As on .NET, either attribute takes a method out of the tiers.
Tier Compiler::first_tier(const vm::Method& method) const {
  constexpr uint32_t kUntiered = cil::impl_flags::kNoOptimization | cil::impl_flags::kAggressiveOptimization;
  return options.is_tiered && is_of_program(method) && !has_flag(method, kUntiered) ? Tier::Zero : Tier::None;
}

CompiledMethod& Compiler::compile(vm::Method& method, Tier tier) {
  const Options chosen = options_for(method, tier, options);
  Arena arena(arena_buffer_);
  Compilation compilation{environment_, heap_, chosen, tier,
                          Function(arena, method, heap_.backend().convention.word())};
  try {
    run_pipeline(compilation);
  } catch (...) {
    if (breadcrumb) breadcrumb({}, {});
    throw;
  }
  if (breadcrumb) breadcrumb({}, {});
  return *compilation.compiled;
}

void Compiler::run_pipeline(Compilation& compilation) {
  const std::string name = breadcrumb ? describe(compilation.function.method()) : std::string();
  std::optional<FeedbackProbe> probe;
  if (feedback && is_of_program(compilation.function.method())) probe.emplace(feedback);
  for (const StageInfo& row : kStages) {
    if (compilation.options.runs(row.stage)) {
      if (breadcrumb) breadcrumb(name, row.name);
      run_with_faults(row.stage, compilation);
      if (options.verifies_ir && row.stage < Stage::Emit) verify(compilation.function, row.stage);
    } else if (row.stage == Stage::LinearScan) {
      compilation.allocation = allocate_slots(compilation.function);
    }
    if (probe) probe->after(row.stage, compilation);
    if (observer) observer(row.stage, compilation);
  }
  // An observer is there to show the code, and most of all when it is wrong.
  if (options.checks_code && !observer) check(compilation);
}

void Compiler::run_with_faults(Stage stage, Compilation& compilation) {
  const auto plant = [&](Fault::When when) {
    for (const Fault* fault : compilation.options.faults) {
      if (fault->stage == stage && fault->when == when) fault->plant(compilation);
    }
  };
  plant(Fault::When::Before);
  run(stage, compilation);
  plant(Fault::When::After);
}

void Compiler::run(Stage stage, Compilation& compilation) {
  const Environment& environment = compilation.environment;
  Function& function = compilation.function;
  const Backend& backend = compilation.heap.backend();
  switch (stage) {
    case Stage::Import: return import_method(environment, function);
    case Stage::Devirtualize: return devirtualize(environment, function);
    case Stage::Profile: return profile_calls(profile, function);
    case Stage::GuardedCalls: return guard_calls(environment, profile, function);
    case Stage::Inline: return inline_calls(environment, function);
    case Stage::StaticConstants: return fold_statics(environment, read_only_, function);
    case Stage::Promote: return promote_slots(function);
    case Stage::Decompose: return decompose(environment, function);
    case Stage::Ssa: return enter_ssa(function);
    case Stage::Copies: return propagate_copies(function);
    case Stage::Fold: return fold_constants(environment, function);
    case Stage::Fuse: return fuse_comparisons(function);
    case Stage::Branches: return simplify_branches(function);
    case Stage::Cse: return eliminate_common_subexpressions(function);
    case Stage::Loads: return forward_loads(function);
    case Stage::Hoist: return hoist_invariants(function);
    case Stage::NullChecks: return remove_null_checks(function);
    case Stage::BoundsChecks: return remove_bounds_checks(function);
    case Stage::Strength: return reduce_strength(function);
    case Stage::Pairs: return split_longs(function);
    case Stage::Addressing: return select_addressing_modes(function);
    case Stage::Peephole: return peephole(function);
    case Stage::DeadCode: return remove_dead_code(function);
    case Stage::Immediates: return select_immediates(function);
    case Stage::InlineAllocation: return inline_allocations(function);
    case Stage::JumpTables: return select_jump_tables(function);
    case Stage::LeaveSsa: return leave_ssa(function);
    case Stage::LinearScan:
      compilation.allocation =
          allocate_registers(function, backend.convention, compilation.options.registers);
      return;
    case Stage::LatePeephole: return late_peephole(function, compilation.allocation);
    case Stage::ShortBranches: return;
    case Stage::Emit:
      compilation.code = backend.emit(function, compilation.allocation, compilation.heap.machine(),
                                      compilation.options.runs(Stage::ShortBranches));
      return;
    case Stage::Link:
      compilation.compiled =
          &compilation.heap.install(function.method(), compilation.tier, std::move(compilation.code));
      return;
  }
}

}  // namespace cilfuzz::jit
