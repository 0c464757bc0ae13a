#include "oracles/verdict/runtime.hpp"

#include <cstring>
#include <functional>
#include <random>

#include <fmt/format.h>

#include "oracles/verdict/registry.hpp"
#include "reference-runtime/cil/errors.hpp"
#include "reference-runtime/support/lists.hpp"

namespace cilfuzz::verdict {
namespace {

/// For an engine that does not check its own: they are those of its modes, switches and planted faults.
void check_options(const EngineType& type, const EngineSpec& spec) {
  EngineSpec rest = spec;
  for (const Mode& mode : type.modes) rest = rest.without(mode.option);
  for (const Switch& fault : type.planted_faults) rest = rest.without(fault.option);
  for (const Switch& row : type.switches ? type.switches({spec.name}) : std::vector<Switch>())
    rest = rest.without(row.option);
  if (!rest.options.empty())
    throw BadInput(fmt::format("engine '{}' has no option '{}'", spec.name, rest.options.front()));
}

}  // namespace

std::string_view version() { return "cilfuzz " CILFUZZ_VERSION; }

bool Version::is_before(std::string_view other) const {
  return !number.empty() && strverscmp(number.c_str(), std::string(other).c_str()) < 0;
}

Runtime Runtime::describe(std::shared_ptr<const EngineType> type, EngineSpec spec) {
  if (spec.path && !type->takes_path)
    throw BadInput(fmt::format("engine '{}' is built in, and takes no =PATH", spec.name));
  if (type->check_options) {
    type->check_options(spec);
  } else if (!type->describe) {
    check_options(*type, spec);
  }

  Runtime runtime{.spec = std::move(spec),
                  .family = std::string(type->name),
                  .features = std::string(type->features),
                  .modes = type->modes,
                  .follows_open_rules = type->follows_open_rules};
  if (type->switches) runtime.switches = type->switches(runtime.spec);
  if (type->describe) type->describe(runtime);
  std::erase_if(runtime.switches, [&](const Switch& row) { return runtime.spec.has(row.option); });
  runtime.type = std::move(type);
  return runtime;
}

Runtime Runtime::varied(uint64_t seed) const {
  if (type->vary) return as(type->vary(spec, seed));
  if (chosen_mode() != nullptr) return *this;
  const bool has_chosen_library =
      find_first(modes, [&](const Mode& mode) { return spec.has(mode.option); }) != nullptr;
  std::vector<const Mode*> choices;
  if (find_first(modes, std::mem_fn(&Mode::is_default)) == nullptr) choices.push_back(nullptr);
  for (const Mode& mode : modes) {
    if (!(mode.changes_library && has_chosen_library))
      choices.insert(choices.end(), mode.weight, mode.is_default ? nullptr : &mode);
  }
  if (choices.empty()) return *this;
  // The standard fixes what this generator gives, so every machine picks the same mode for a seed.
  const Mode* mode = choices[std::mt19937_64(seed)() % choices.size()];
  return mode != nullptr ? with(mode->option) : *this;
}

std::optional<Runtime> Runtime::unoptimized() const {
  const Mode* plain = find_first(modes, [](const Mode& mode) { return !mode.optimizes; });
  if (plain == nullptr || spec.has(plain->option)) return std::nullopt;
  return in_mode(plain);
}

Runtime Runtime::in_mode(const Mode* mode) const {
  EngineSpec other = spec;
  for (const Mode& old : modes) {
    if (!old.changes_library) other = other.without(old.option);
  }
  return as(mode == nullptr || mode->is_default ? other : other.with(mode->option));
}

const Mode* Runtime::chosen_mode() const {
  return find_first(modes, [&](const Mode& mode) { return !mode.changes_library && spec.has(mode.option); });
}

std::string Runtime::mode_name(const EngineSpec& options) const {
  const Mode* mode = find_first(modes, [&](const Mode& it) { return options.has(it.option); });
  if (mode == nullptr) mode = find_first(modes, std::mem_fn(&Mode::is_default));
  return mode != nullptr ? mode->name : modes.empty() ? "" : "default";
}

}  // namespace cilfuzz::verdict
