#include "oracles/verdict/registry.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "oracles/verdict/aot_engine.hpp"
#include "oracles/verdict/outside_engine.hpp"
#include "oracles/verdict/outside_runtimes.hpp"
#include "oracles/verdict/runtime_engines.hpp"
#include "oracles/verdict/text.hpp"
#include "reference-runtime/cil/errors.hpp"

namespace cilfuzz::verdict {
namespace {

constexpr EngineType outside(std::string_view name, std::string_view description) {
  return {.name = name,
          .description = description,
          .check_options = check_outside_options,
          .create = create_outside_engine,
          .switches = outside_switches,
          .settings = [](const EngineSpec& spec) -> const external::Settings& {
            return runtime_of(spec).settings;
          },
          .version = [](const EngineSpec& spec) { return outside_version(spec).description; },
          .prepare = prove_that_it_works,
          .is_outside = true};
}

std::list<EngineType>& all_types() {
  static std::list<EngineType> types{
      {kOracleName, "the interpreter, which is the oracle", true, check_interpreter_options,
       create_interpreter_engine},
      {.name = "aot",
       .description = "the translation to C++",
       .follows_open_rules = true,
       .check_options = check_aot_options,
       .create = create_aot_engine,
       .switches = aot_switches,
       .settings = aot_settings,
       .version = aot_version,
       .prepare = prepare_aot,
       .show_code = show_cxx},
      outside("mono", "Mono's JIT, or its interpreter"),
      outside("coreclr", "the runtime of .NET"),
      outside("cmd", "any command"),
  };
  return types;
}

const EngineType* find_type(std::string_view name) {
  for (const EngineType& type : all_types()) {
    if (type.name == name) return &type;
  }
  return nullptr;
}

[[noreturn]] void refuse_engine(std::string_view name) {
  std::vector<std::string_view> names;
  for (const EngineType& type : all_types()) names.push_back(type.name);
  throw BadInput(fmt::format("unknown engine '{}'; the engines are {}", name, join(names, ", ")));
}

}  // namespace

const std::list<EngineType>& engine_types() { return all_types(); }

void register_engine(const EngineType& type) {
  if (type.name.empty() || type.name.find_first_of(":=@, /") != std::string_view::npos ||
      type.create == nullptr)
    throw BadInput(
        fmt::format("the engine '{}' needs a plain name and a function that creates it", type.name));
  if (find_type(type.name) != nullptr)
    throw BadInput(fmt::format("there is an engine '{}' already", type.name));
  all_types().insert(std::next(all_types().begin()), type);
}

std::string_view default_engine() { return std::next(all_types().begin())->name; }

EngineSpec resolve_engine(std::string_view text) {
  EngineSpec spec = text.starts_with(kEngineFileMark) ? spec_for_file(text) : EngineSpec::parse(text);
  const EngineType& type = type_of(spec);
  if (type.starts_processes()) {
    for (const std::string& option : type.settings(spec).options) spec.add(option);
  } else if (spec.path) {
    throw BadInput(fmt::format("engine '{}' is built in, and takes no =PATH", spec.name));
  }
  if (type.check_options != nullptr) {
    type.check_options(spec);
  } else if (!spec.options.empty()) {
    throw BadInput(fmt::format("engine '{}' takes no options", spec.name));
  }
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

size_t batch_size(const EngineSpec& spec) {
  const EngineType& type = type_of(spec);
  return type.starts_processes() ? std::max<size_t>(type.settings(spec).batch, 1) : 1;
}

std::string version_of(const EngineSpec& spec) {
  const EngineType& type = type_of(spec);
  return type.version != nullptr ? type.version(spec) : std::string(version());
}

std::string_view version() { return "cilfuzz " CILFUZZ_VERSION; }

}  // namespace cilfuzz::verdict
