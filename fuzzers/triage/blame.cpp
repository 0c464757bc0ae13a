#include "fuzzers/triage/blame.hpp"

#include <algorithm>
#include <numeric>

#include "fuzzers/editing/code_map.hpp"
#include "fuzzers/reducer/reducer.hpp"
#include "fuzzers/triage/signature.hpp"
#include "reference-runtime/cil/names.hpp"
#include "reference-runtime/support/lists.hpp"

namespace cilfuzz::triage {
namespace {

/// Switches off all of `count` things that it can while the failure stays: all at once, or else by halves,
/// the later first. Returns those that are still on.
class Bisection {
 public:
  Bisection(size_t count, const std::function<bool(const std::vector<bool>& is_off)>& fails)
      : fails_(fails), is_off_(count) {
    try_without(0, count);
  }

  std::vector<size_t> needed() const {
    std::vector<size_t> indices;
    for (size_t i = 0; i < is_off_.size(); ++i) {
      if (!is_off_[i]) indices.push_back(i);
    }
    return indices;
  }

 private:
  void try_without(size_t begin, size_t end) {
    std::vector<bool> trial = is_off_;
    for (size_t i = begin; i < end; ++i) trial[i] = true;
    if (begin == end || fails_(trial)) {
      is_off_ = std::move(trial);
    } else if (end - begin > 1) {
      try_without(std::midpoint(begin, end), end);
      try_without(begin, std::midpoint(begin, end));
    }
  }

  std::function<bool(const std::vector<bool>&)> fails_;
  std::vector<bool> is_off_;
};

std::string name_of(const cil::Module& program, editing::MethodIndex index) {
  return describe(program, program.types[index.type].name) + "::" + method_at(program, index).name;
}

std::string busiest_method(const cil::Module& program) {
  const auto is_work = [](const cil::Instruction& instruction) {
    const cil::Operation operation = instruction.operation();
    return family_of(operation) != cil::Family::Basic && operation != cil::Operation::Call;
  };
  std::string name;
  std::pair<ptrdiff_t, bool> most{-1, false};
  for (const editing::MethodIndex index : editing::methods_with_code(program)) {
    const std::vector<cil::Instruction>& code = method_at(program, index).body->code;
    const std::pair work{std::count_if(code.begin(), code.end(), is_work),
                         method_at(program, index).name != program[*program.entry_point].name};
    if (work > most) std::tie(most, name) = std::pair(work, name_of(program, index));
  }
  return name;
}

}  // namespace

std::vector<std::string> needed_passes(reducer::EngineTester& tester, const verdict::Runtime& engine,
                                       const cil::Module& program) {
  const std::vector<verdict::Switch>& switches = engine.switches;
  const auto fails = [&](const std::vector<bool>& is_off) {
    verdict::EngineSpec lesser = engine.spec;
    for (size_t i = 0; i < switches.size(); ++i) {
      if (is_off[i]) lesser.add(switches[i].option);
    }
    return tester.fails_on(lesser, program);
  };
  std::vector<std::string> names;
  for (const size_t index : Bisection(switches.size(), fails).needed()) names.push_back(switches[index].name);
  if (!names.empty()) return names;
  const std::optional<verdict::Runtime> plain = engine.unoptimized();
  if (plain && !tester.fails_on(plain->spec, program)) names.emplace_back(kOptimizer);
  return names;
}

std::vector<verdict::Mode> needed_modes(reducer::EngineTester& tester, const verdict::Runtime& engine,
                                        const cil::Module& program) {
  std::vector<verdict::Mode> modes = engine.modes;
  std::erase_if(modes, [&](const verdict::Mode& mode) {
    return !engine.spec.has(mode.option) || tester.fails_on(engine.spec.without(mode.option), program);
  });
  return modes;
}

std::vector<std::string> guilty_methods(reducer::EngineTester& tester, const verdict::EngineSpec& engine,
                                        const cil::Module& program) {
  const std::vector<editing::MethodIndex> methods = editing::methods_with_code(program);
  const auto fails = [&](const std::vector<bool>& is_off) {
    cil::Module marked = program;
    for (size_t i = 0; i < methods.size(); ++i) {
      if (is_off[i]) method_at(marked, methods[i]).implementation |= cil::impl_flags::kNoOptimization;
    }
    return tester.fails_on(engine, marked);
  };
  std::vector<std::string> names;
  for (const size_t index : Bisection(methods.size(), fails).needed())
    names.push_back(name_of(program, methods[index]));
  return names.empty() ? std::vector{busiest_method(program)} : names;
}

bool empty_methods(cil::Module& program, std::span<const std::string> names) {
  const std::optional<editing::MethodIndex> entry = reducer::resolve(program, *program.entry_point);
  bool has_changed = false;
  for (const editing::MethodIndex index : editing::methods_with_code(program)) {
    if (index == entry || !contains(names, name_of(program, index))) continue;
    const editing::Code before = method_at(program, index).body->code;
    reducer::make_stub(program, index);
    has_changed |= method_at(program, index).body->code != before;
  }
  return has_changed;
}

}  // namespace cilfuzz::triage
