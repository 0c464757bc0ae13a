#include "oracles/engines/engines.hpp"

#include <fmt/format.h>

#include "oracles/engines/aot/engine.hpp"
#include "oracles/engines/interpreter/engine.hpp"
#include "oracles/engines/outside/command.hpp"
#include "oracles/engines/outside/coreclr/coreclr.hpp"
#include "oracles/engines/outside/mono/mono.hpp"
#include "oracles/engines/outside/own_conventions.hpp"
#include "reference-runtime/cil/errors.hpp"
#include "reference-runtime/support/lists.hpp"
#include "reference-runtime/support/text.hpp"

namespace cilfuzz::engines {

using verdict::EngineSpec;
using verdict::EngineType;

Registry::Registry(std::vector<EngineType> more) : files_(std::make_shared<EngineFiles>()) {
  for (const EngineType& type :
       {interpreter_engine_type(), aot_engine_type(files_), mono::engine_type(files_),
        coreclr::engine_type(files_),
        command_engine_type(files_, {own_conventions(), coreclr::conventions(), mono::conventions()})})
    types_.push_back(std::make_shared<EngineType>(type));

  for (EngineType& type : more) {
    if (type.name.empty() || type.name.find_first_of(":=@, /") != std::string_view::npos || !type.create)
      throw BadInput(
          fmt::format("the engine '{}' needs a plain name and a function that creates it", type.name));
    if (contains(names(), type.name))
      throw BadInput(fmt::format("there is an engine '{}' already", type.name));
    types_.insert(types_.begin() + 1, std::make_shared<EngineType>(std::move(type)));
  }
}

verdict::Runtime Registry::resolve(std::string_view text) const {
  EngineSpec spec =
      text.starts_with(kEngineFileMark) ? spec_for_file(std::string(text)) : EngineSpec::parse(text);
  const auto* type = find_first(types_, [&](const auto& it) { return it->name == spec.name; });
  if (type == nullptr)
    throw BadInput(fmt::format("unknown engine '{}'; the engines are {}", spec.name, join(names(), ", ")));
  return verdict::Runtime::describe(*type, std::move(spec));
}

EngineSpec Registry::spec_for_file(const std::string& marked_path) const {
  const Settings& settings = files_->read(marked_path);
  std::vector<std::string_view> kinds;
  for (const auto& type : types_) {
    if (type->takes_path) kinds.push_back(type->name);
  }
  if (!contains(kinds, settings.kind))
    throw BadInput(fmt::format("{}: the key 'kind' must be one of {}", settings.file, join(kinds, ", ")));
  return {settings.kind, {}, marked_path};
}

std::vector<std::string_view> Registry::names() const {
  std::vector<std::string_view> names;
  for (const auto& type : types_) names.push_back(type->name);
  return names;
}

}  // namespace cilfuzz::engines
