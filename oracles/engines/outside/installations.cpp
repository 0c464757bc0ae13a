#include "oracles/engines/outside/installations.hpp"

#include <fmt/core.h>

#include "reference-runtime/cil/errors.hpp"

namespace cilfuzz::engines {

const Settings& EngineFiles::read(const std::string& marked_path) {
  if (marked_path.size() == 1) throw BadInput("an engine file needs a name: @FILE");
  if (!files_.contains(marked_path)) files_.emplace(marked_path, read_engine_file(marked_path.substr(1)));
  return files_.at(marked_path);
}

Settings EngineFiles::settings_of(const verdict::EngineSpec& spec) {
  const std::string path = spec.path.value_or("");
  if (!path.starts_with(kEngineFileMark)) return {.kind = spec.name, .host = path};
  const Settings& settings = read(path);
  if (settings.kind != spec.name)
    throw BadInput(fmt::format("{}: the kind is '{}', and not {}", settings.file, settings.kind, spec.name));
  return settings;
}

}  // namespace cilfuzz::engines
