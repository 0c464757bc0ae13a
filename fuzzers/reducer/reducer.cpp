#include "fuzzers/reducer/reducer.hpp"

#include <utility>

#include "fuzzers/reducer/passes.hpp"

namespace cilfuzz::reducer {
namespace {

enum Traits : uint8_t {
  kPlain = 0,
  /// It relies on the interpreter, or changes what reflection would see.
  kNeedsMeaning = 1,
  kLosesMethods = 2,
  /// What it changes usually leaves statements that are no longer needed.
  kFreesCode = 4,
  /// It pays only where plain code is preferred.
  kMakesPlain = 8,
};

struct Pass {
  std::string_view name;
  void (*run)(Session& session);
  uint8_t traits = kPlain;
};

/// Those that remove the most for each test come first, since a test takes time in proportion to the program.
constexpr Pass kPasses[] = {
    {"statements", drop_statements},
    {"entry", enter_directly, kNeedsMeaning},
    {"scaffolding", strip_scaffolding, kNeedsMeaning | kFreesCode},
    {"values", replace_by_values, kFreesCode},
    {"unused", drop_unused},
    {"handlers", drop_handlers},
    {"branches", straighten_branches},
    {"parts", replace_by_parts, kFreesCode},
    {"parameters", drop_parameters},
    {"forwarding", forward_variables},
    {"members", drop_members},
    {"generics", specialize_generics},
    {"inlining", inline_methods, kLosesMethods},
    {"instructions", simplify_instructions},
    {"hierarchy", flatten_hierarchy, kNeedsMeaning | kLosesMethods},
    {"types", simplify_types},
    {"stand-ins", put_in_stand_ins, kNeedsMeaning | kMakesPlain},
};

/// These make no program shorter, so they wait until the others are done.
constexpr Pass kConstants{"constants", simplify_constants};
constexpr Pass kNames{"names", rename_canonically, kNeedsMeaning | kLosesMethods};

/// Returns whether the program has changed.
bool run(const Pass& pass, Session& session, const Options& options) {
  if (((pass.traits & kNeedsMeaning) != 0 && !session.is_understood()) ||
      ((pass.traits & kLosesMethods) != 0 && options.keeps_methods) ||
      ((pass.traits & kMakesPlain) != 0 && !options.prefers_plain_code))
    return false;
  const uint64_t before = session.version();
  session.begin_pass(pass.name);
  pass.run(session);
  if (session.version() == before) return false;
  if ((pass.traits & kFreesCode) != 0) run(kPasses[0], session, options);
  return true;
}

/// A method that shrinks would otherwise come to be inlined and folded away, bug and all. drop_members()
/// takes the mark off again where it can.
void forbid_inlining(Module& program) {
  for (const MethodIndex index : editing::methods_with_code(program)) {
    if (index == resolve(program, *program.entry_point)) continue;
    uint32_t& flags = method_at(program, index).implementation;
    flags = (flags & ~cil::impl_flags::kAggressiveInlining) | cil::impl_flags::kNoInlining;
  }
}

/// Passes every candidate, and notes it.
class Rehearsal final : public Tester {
 public:
  Rehearsal(Tester& real, std::span<const Module> first)
      : candidates(first.begin(), first.end()), real_(real) {}

  size_t width() const override { return 1; }
  std::vector<bool> still_fail(std::span<const Module> batch) override {
    if (candidates.size() >= real_.foresight()) throw Interrupted();
    candidates.insert(candidates.end(), batch.begin(), batch.end());
    return std::vector<bool>(batch.size());
  }
  bool is_understood() const override { return real_.is_understood(); }
  std::string output_of(const Module& program) override { return real_.output_of(program); }
  bool avoids_unusual_il() const override { return real_.avoids_unusual_il(); }

  std::vector<Module> candidates;

 private:
  Tester& real_;
};

/// On a small program, each pass has only a few candidates, and most are turned down. So the tester is told
/// of those that the passes from `current` on would have, if it turned all down.
void look_ahead(const Session& session, std::span<const Module> first, size_t current, Tester& tester,
                Options options) {
  constexpr size_t kSmall = 200;
  if (tester.foresight() == 0 || instruction_count(session.best()) > kSmall) return;
  options.improved = {};
  options.tested = {};
  Rehearsal rehearsal(tester, first);
  Session trial(session.best(), rehearsal, options, session.works_forwards);
  try {
    for (size_t i = 0; i < std::size(kPasses); ++i)
      run(kPasses[(current + i) % std::size(kPasses)], trial, options);
    for (const Pass& pass : {kConstants, kNames}) run(pass, trial, options);
  } catch (const Interrupted&) {
    // That is as many as it takes.
  }
  rehearsal.candidates.resize(std::min(rehearsal.candidates.size(), tester.foresight()));
  tester.foresee(rehearsal.candidates);
}

Reduction reduce_once(const cil::Module& program, Tester& tester, const Options& options,
                      bool from_the_start) {
  Session session(program, tester, options, from_the_start);
  size_t current = 0;
  session.before_testing = [&](std::span<const Module> first) {
    look_ahead(session, first, current, tester, options);
  };
  try {
    if (session.is_understood()) session.attempt_at_any_cost(forbid_inlining);
    for (bool changed = true; changed;) {
      changed = false;
      for (current = 0; current < std::size(kPasses); ++current)
        changed = run(kPasses[current], session, options) || changed;
      // Which methods matter is clear after one round.
      changed = !options.keeps_methods && (changed || run(kConstants, session, options));
    }
    run(kNames, session, options);
  } catch (const Interrupted&) {
    return std::move(session).finish(false);
  }
  return std::move(session).finish(true);
}

/// To make sure that a large program is well defined takes many times as long as to run it. So most
/// statements go without that, and the program is checked only when it has shrunk to a third.
Reduction cut_roughly(const cil::Module& program, Tester& tester, const Options& options) {
  constexpr size_t kSmallEnough = 150;
  Reduction cut{program};
  if (instruction_count(program) <= 2 * kSmallEnough || !tester.is_understood() ||
      !tester.take_for_well_defined(true))
    return cut;
  const auto keep_if_well_defined = [&](const Module& found) {
    tester.take_for_well_defined(false);
    const bool is_kept = tester.still_fail({&found, 1}).front();
    tester.take_for_well_defined(true);
    if (is_kept) cut.best = found;
    if (is_kept && options.improved) options.improved(found);
    return is_kept;
  };
  bool is_done = false;
  Options rough = options;
  rough.improved = [&](const Module& found) {
    const size_t size = instruction_count(found);
    if (3 * size <= instruction_count(cut.best) || size <= kSmallEnough)
      is_done = !keep_if_well_defined(found) || size <= kSmallEnough;
  };
  rough.tested = [&](const Progress& progress) {
    cut.candidates = progress.candidates;
    if (options.tested) options.tested({progress.pass, instruction_count(cut.best), progress.candidates});
    if (is_done) throw Interrupted();
  };

  try {
    Session session(program, tester, rough, false);
    session.attempt_at_any_cost(forbid_inlining);
    run(kPasses[0], session, rough);
    keep_if_well_defined(session.best());
  } catch (const Interrupted&) {
    cut.is_complete = is_done;
  }
  tester.take_for_well_defined(false);
  return cut;
}

/// Another reduction, from `start`. It counts only if its result is smaller.
Reduction try_to_beat(Reduction first, const cil::Module& start, Tester& tester, const Options& options,
                      bool from_the_start) {
  const size_t size = instruction_count(first.best);
  Options again = options;
  again.improved = [&](const Module& found) {
    if (options.improved && instruction_count(found) < size) options.improved(found);
  };
  again.tested = [&](const Progress& progress) {
    if (options.tested)
      options.tested(
          {progress.pass, std::min(progress.instructions, size), first.candidates + progress.candidates});
  };
  Reduction second = reduce_once(start, tester, again, from_the_start);
  second.candidates += first.candidates;
  if (instruction_count(second.best) >= size) second.best = std::move(first.best);
  return second;
}

Reduction go_on_from(const Reduction& first, Tester& tester, const Options& options) {
  Options later = options;
  later.tested = [&](const Progress& progress) {
    if (options.tested)
      options.tested({progress.pass, progress.instructions, first.candidates + progress.candidates});
  };
  Reduction second = reduce_once(first.best, tester, later, false);
  second.candidates += first.candidates;
  return second;
}

Reduction reduce_until_stable(const cil::Module& program, Tester& tester, const Options& options) {
  constexpr size_t kSmallResult = 20;
  constexpr size_t kLargeResult = 50;
  Reduction cut = cut_roughly(program, tester, options);
  if (!cut.is_complete) return cut;
  Reduction reduction = go_on_from(cut, tester, options);
  size_t size = instruction_count(reduction.best);
  // A failure that depends on stale registers or stack can lead to a dead end, where every edit disturbs
  // them. Removing code in the opposite order usually leads elsewhere.
  if (reduction.is_complete && size > kLargeResult && 4 * size <= instruction_count(program))
    reduction = try_to_beat(std::move(reduction), program, tester, options, true);
  // A method that has lost `noinlining` may be kept large only so that it is not inlined.
  for (size = SIZE_MAX; reduction.is_complete && tester.is_understood() && !options.keeps_methods;) {
    const cil::Module start = reduction.best;
    const size_t before = std::exchange(size, instruction_count(start));
    if (size == before || size <= kSmallResult) break;
    reduction = try_to_beat(std::move(reduction), start, tester, options, false);
  }
  return reduction;
}

}  // namespace

Reduction reduce(const cil::Module& program, Tester& tester, const Options& options) {
  Reduction reduction = reduce_until_stable(program, tester, options);
  if (tester.confirm(reduction.best)) return reduction;
  if (options.improved) options.improved(program);
  return reduce_until_stable(program, tester, options);
}

size_t instruction_count(const cil::Module& program) {
  size_t count = 0;
  for (const MethodIndex index : editing::methods_with_code(program))
    count += method_at(program, index).body->instruction_count();
  return count;
}

}  // namespace cilfuzz::reducer
