#include "oracles/verdict/registry.hpp"

#include <algorithm>
#include <array>

#include <fmt/core.h>

#include "oracles/verdict/jit_engine.hpp"
#include "oracles/verdict/runtime_engines.hpp"
#include "oracles/verdict/text.hpp"
#include "reference-runtime/cil/errors.hpp"

namespace cilfuzz::verdict {
namespace {

constexpr std::array kEngineTypes{
    EngineType{kOracleName, "the interpreter, which is the oracle", true, check_interpreter_options,
               create_interpreter_engine},
    EngineType{"jit", "the x86-64 JIT, under Unicorn or native", true, check_jit_options, create_jit_engine,
               vary_jit, jit_switches},
};

constexpr std::array<std::string_view, 4> kPlannedEngines{"aot", "mono", "coreclr", "cmd"};

const EngineType* find_type(std::string_view name) {
  for (const EngineType& type : kEngineTypes) {
    if (type.name == name) return &type;
  }
  return nullptr;
}

[[noreturn]] void refuse_engine(std::string_view name) {
  std::vector<std::string_view> names;
  for (const EngineType& type : kEngineTypes) names.push_back(type.name);
  const std::string known = "the engines are " + join(names, ", ");
  if (name.starts_with('@'))
    throw Unsupported(fmt::format("engine files ({}) are not built; {}", name, known));
  if (std::find(kPlannedEngines.begin(), kPlannedEngines.end(), name) != kPlannedEngines.end()) {
    throw Unsupported(fmt::format("engine '{}' is not built; {}", name, known));
  }
  throw BadInput(fmt::format("unknown engine '{}'; {}", name, known));
}

}  // namespace

std::span<const EngineType> engine_types() { return kEngineTypes; }

EngineSpec resolve_engine(std::string_view text) {
  EngineSpec spec = EngineSpec::parse(text);
  type_of(spec).check_options(spec);
  if (spec.path) throw BadInput(fmt::format("engine '{}' is built in, and takes no =PATH", spec.name));
  return spec;
}

const EngineType& type_of(const EngineSpec& spec) {
  const EngineType* type = find_type(spec.name);
  if (type == nullptr) refuse_engine(spec.name);
  return *type;
}

EngineSpec varied(const EngineSpec& spec, uint64_t seed) {
  const EngineType& type = type_of(spec);
  return type.vary != nullptr ? type.vary(spec, seed) : spec;
}

std::vector<Switch> switches_of(const EngineSpec& spec) {
  const EngineType& type = type_of(spec);
  return type.switches != nullptr ? type.switches(spec) : std::vector<Switch>();
}

std::string_view version() { return "cilfuzz " CILFUZZ_VERSION; }

}  // namespace cilfuzz::verdict
