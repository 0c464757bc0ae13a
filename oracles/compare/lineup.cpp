#include "oracles/compare/lineup.hpp"

#include <fmt/core.h>

#include "reference-runtime/cil/errors.hpp"
#include "reference-runtime/support/lists.hpp"

namespace cilfuzz::compare {

std::vector<Runtime> Lineup::running() const {
  std::vector<Runtime> all = engines;
  if (reference) all.push_back(*reference);
  if (baseline) all.push_back(*baseline);
  return all;
}

std::vector<EngineSpec> Lineup::specs() const {
  std::vector<EngineSpec> all;
  for (const Runtime& engine : engines) all.push_back(engine.spec);
  return all;
}

vm::Target Lineup::target() const {
  const std::vector<Runtime> all = running();
  vm::Target chosen = all.empty() ? vm::kX86_64 : all.front().target;
  for (const Runtime& runtime : all) {
    if (runtime.target.pointer_size != chosen.pointer_size) {
      throw BadInput(fmt::format(
          "{} has {}-bit pointers and {} has {}-bit ones, so a program may rightly give each another result; "
          "test them apart, or name one with --also",
          all.front().to_string(), 8 * chosen.pointer_size, runtime.to_string(),
          8 * runtime.target.pointer_size));
    }
    if (runtime.target.may_need_alignment()) chosen = runtime.target;
  }
  return chosen;
}

verdict::Omissions Lineup::omissions(bool with_rare) const {
  std::string list = avoid;
  for (const Runtime& runtime : running())
    list += fmt::format(",{},{},{}", runtime.avoid, runtime.lacks, with_rare ? runtime.rare : "");
  return verdict::Omissions(list);
}

Runtime Lineup::describe(const EngineSpec& spec) const {
  if (const Runtime* same = find_first(engines, [&](const Runtime& it) { return it.spec == spec; }))
    return *same;
  const auto is_it = [&](const Runtime& runtime) { return runtime.spec.name == spec.name; };
  const Runtime* kin = find_first(engines, is_it);
  if (kin == nullptr) kin = find_first(also, is_it);
  if (kin == nullptr && reference && is_it(*reference)) kin = &*reference;
  if (kin == nullptr && baseline && is_it(*baseline)) kin = &*baseline;
  ensure(kin != nullptr, "only the runtimes of a lineup are asked for");
  return kin->spec == spec ? *kin : kin->as(spec);
}

Runtime Lineup::baseline_for(const Runtime& engine) const {
  if (baseline->family != engine.family) return *baseline;
  EngineSpec spec = baseline->spec;
  for (const std::string& option : engine.spec.options) {
    const auto is_it = [&](const verdict::Mode& mode) { return mode.option == option; };
    if (const verdict::Mode* mode = find_first(engine.modes, is_it);
        mode != nullptr && (find_first(baseline->modes, is_it) == nullptr ||
                            (!mode->changes_library && baseline->chosen_mode() != nullptr)))
      continue;
    if (find_first(engines, [&](const Runtime& named) { return named.spec.has(option); }) == nullptr)
      spec.add(option);
  }
  return spec == baseline->spec ? *baseline : baseline->as(spec);
}

}  // namespace cilfuzz::compare
