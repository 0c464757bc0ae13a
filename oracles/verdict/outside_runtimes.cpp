#include "oracles/verdict/outside_runtimes.hpp"

#include <map>

#include <fmt/core.h>

#include "reference-runtime/cil/errors.hpp"

namespace cilfuzz::verdict {
namespace {

struct Found {
  std::unique_ptr<external::Runtime> runtime;
  std::optional<external::Version> version;
};

/// The file may be a pipe, which can be read only once.
const external::Settings& settings_in(const std::string& marked_path) {
  static std::map<std::string, external::Settings> files;
  if (marked_path.size() == 1) throw BadInput("an engine file needs a name: @FILE");
  if (!files.contains(marked_path))
    files.emplace(marked_path, external::read_engine_file(marked_path.substr(1)));
  return files.at(marked_path);
}

Found& find(const EngineSpec& spec) {
  static std::map<std::pair<std::string, std::optional<std::string>>, Found> runtimes;
  Found& found = runtimes[{spec.name, spec.path}];
  if (!found.runtime) found.runtime = external::find_runtime(settings_of(spec));
  return found;
}

}  // namespace

external::Settings settings_of(const EngineSpec& spec) {
  const std::string path = spec.path.value_or("");
  if (!path.starts_with(kEngineFileMark))
    return spec.name == "cmd" ? external::Settings{.kind = spec.name, .command = path}
                              : external::Settings{spec.name, path};
  const external::Settings& settings = settings_in(path);
  if (settings.kind != spec.name)
    throw BadInput(fmt::format("{}: the kind is {}, and not {}", path.substr(1), settings.kind, spec.name));
  return settings;
}

EngineSpec spec_for_file(std::string_view marked_path) {
  const std::string path(marked_path);
  return {settings_in(path).kind, {}, path};
}

const external::Runtime& runtime_of(const EngineSpec& spec) { return *find(spec).runtime; }

const external::Version& outside_version(const EngineSpec& spec) {
  Found& found = find(spec);
  if (!found.version) found.version = found.runtime->version();
  return *found.version;
}

void check_outside_options(const EngineSpec& spec) {
  runtime_of(spec).launch(spec.options);
  outside_version(spec);
}

std::vector<external::Switch> outside_switches(const EngineSpec& spec) {
  return runtime_of(spec).switches(spec.options);
}

}  // namespace cilfuzz::verdict
