#include "fuzzers/reducer/reducer.hpp"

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
};

/// These make no program shorter, so they wait until the others are done.
constexpr Pass kConstants{"constants", simplify_constants};
constexpr Pass kNames{"names", rename_canonically, kNeedsMeaning | kLosesMethods};

/// Returns whether the program has changed.
bool run(const Pass& pass, Session& session, const Options& options) {
  if (((pass.traits & kNeedsMeaning) != 0 && !session.is_understood()) ||
      ((pass.traits & kLosesMethods) != 0 && options.keeps_methods))
    return false;
  const uint64_t before = session.version();
  session.begin_pass(pass.name);
  pass.run(session);
  if (session.version() == before) return false;
  if ((pass.traits & kFreesCode) != 0) run(kPasses[0], session, options);
  return true;
}

}  // namespace

Reduction reduce(const cil::Module& program, Tester& tester, const Options& options) {
  Session session(program, tester, options);
  try {
    for (bool changed = true; changed;) {
      changed = false;
      for (const Pass& pass : kPasses) changed = run(pass, session, options) || changed;
      changed = changed || (!options.keeps_methods && run(kConstants, session, options));
    }
    run(kNames, session, options);
  } catch (const Interrupted&) {
    return std::move(session).finish(false);
  }
  return std::move(session).finish(true);
}

size_t instruction_count(const cil::Module& program) {
  size_t count = 0;
  for (const MethodIndex index : editing::methods_with_code(program))
    count += method_at(program, index).body->instruction_count();
  return count;
}

}  // namespace cilfuzz::reducer
