#include "oracles/engines/outside/settings.hpp"

#include <algorithm>
#include <cstdlib>
#include <filesystem>

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "oracles/external/programs.hpp"
#include "reference-runtime/cil/errors.hpp"
#include "reference-runtime/cil/fingerprint.hpp"
#include "reference-runtime/formats/files.hpp"
#include "reference-runtime/support/lists.hpp"

namespace cilfuzz::engines {
namespace {

using Json = nlohmann::ordered_json;

std::string text_in(const Json& value) {
  if (!value.is_string()) throw BadInput("must be a string");
  return value;
}

std::vector<std::string> texts_in(const Json& value) {
  if (!value.is_array() ||
      !std::all_of(value.begin(), value.end(), [](const Json& item) { return item.is_string(); }))
    throw BadInput("must be a list of strings");
  return value;
}

std::string names_in(const Json& value) {
  if (value.is_string()) return value;
  std::string list;
  for (const std::string& name : texts_in(value)) list += (list.empty() ? "" : ",") + name;
  return list.empty() ? "none" : list;
}

double number_in(const Json& value, double least, double most, std::string_view unit) {
  if (!value.is_number() || value < least || value > most)
    throw BadInput(fmt::format("must be a number of {}, from {} to {}", unit, least, most));
  return value;
}

std::vector<Variable> variables_in(const Json& value) {
  if (!value.is_object()) throw BadInput(R"(must be an object, such as {"NAME": "value"})");
  std::vector<Variable> variables;
  for (const auto& item : value.items()) {
    if (item.key().empty() || item.key().find('=') != std::string::npos)
      throw BadInput(fmt::format("has '{}', which cannot name a variable", item.key()));
    if (!item.value().is_string() && !item.value().is_number())
      throw BadInput(fmt::format("must give {} a string or a number", item.key()));
    variables.push_back({item.key(), item.value().is_string() ? text_in(item.value()) : item.value().dump()});
    if (item.value().is_number_integer()) variables.back().integer = item.value().get<int64_t>();
  }
  return variables;
}

std::vector<BuildStep> steps_in(const Json& value) {
  if (!value.is_object()) throw BadInput(R"(must be an object, such as {"translate": "il2c {} -o {}.c"})");
  std::vector<BuildStep> steps;
  for (const auto& item : value.items()) {
    if (item.key().empty()) throw BadInput("must give each step a name");
    if (!item.value().is_string()) throw BadInput(fmt::format("must give {} a shell command", item.key()));
    steps.push_back({item.key(), item.value()});
  }
  return steps;
}

struct Key {
  std::string_view name;
  void (*read)(Settings& settings, const Json& value);
};

constexpr Key kKeys[] = {
    {"kind", [](Settings& to, const Json& value) { to.kind = text_in(value); }},
    {"host", [](Settings& to, const Json& value) { to.host = text_in(value); }},
    {"command", [](Settings& to, const Json& value) { to.command = text_in(value); }},
    {"build", [](Settings& to, const Json& value) { to.build = steps_in(value); }},
    {"resident", [](Settings& to, const Json& value) { to.resident = text_in(value); }},
    {"launcher",
     [](Settings& to, const Json& value) {
       to.launcher = value.is_string() ? std::vector{text_in(value)} : texts_in(value);
     }},
    {"options", [](Settings& to, const Json& value) { to.options = texts_in(value); }},
    {"arguments", [](Settings& to, const Json& value) { to.arguments = texts_in(value); }},
    {"environment", [](Settings& to, const Json& value) { to.environment = variables_in(value); }},
    {"framework", [](Settings& to, const Json& value) { to.framework = text_in(value); }},
    {"version", [](Settings& to, const Json& value) { to.version = text_in(value); }},
    {"time_limit",
     [](Settings& to, const Json& value) { to.time_limit = Seconds(number_in(value, 0.1, 1e5, "seconds")); }},
    {"memory_limit",
     [](Settings& to, const Json& value) {
       to.memory_limit = static_cast<uint64_t>(number_in(value, 1, 1e7, "MiB")) << 20;
     }},
    {"features", [](Settings& to, const Json& value) { to.features = names_in(value); }},
    {"avoid", [](Settings& to, const Json& value) { to.avoid = names_in(value); }},
    {"lacks", [](Settings& to, const Json& value) { to.lacks = names_in(value); }},
    {"rare", [](Settings& to, const Json& value) { to.rare = names_in(value); }},
    // Only the next probe reads this.
    {"wrong", [](Settings&, const Json& value) { names_in(value); }},
    {"trace",
     [](Settings& to, const Json& value) {
       to.trace = value.is_string() ? std::vector{text_in(value)} : texts_in(value);
     }},
    {"batch",
     [](Settings& to, const Json& value) {
       to.batch = static_cast<size_t>(number_in(value, 1, 1000, "programs"));
     }},
};

void read_key(Settings& settings, const std::string& name, const Json& value) {
  std::string names;
  for (const Key& key : kKeys) {
    if (key.name == name) return key.read(settings, value);
    names.append(names.empty() ? "" : ", ").append(key.name);
  }
  throw BadInput("is unknown; the keys are " + names);
}

Json parse(const std::string& path, const std::string& text) {
  try {
    return Json::parse(text, nullptr, true, /*ignore_comments=*/true);
  } catch (const Json::exception& error) {
    const std::string_view message =
        error.what();  // "[json.exception.parse_error.101] parse error at line 1"
    throw BadInput(fmt::format("{}: {}", path, message.substr(message.find(' ') + 1)));
  }
}

}  // namespace

void Settings::refuse(std::initializer_list<std::string_view> unwanted) const {
  for (const std::string_view key : unwanted) {
    if (contains(keys, key)) throw BadInput(fmt::format("{}: the kind {} takes no '{}'", file, kind, key));
  }
}

uint64_t Settings::fingerprint(std::vector<std::string> words,
                               std::vector<std::string_view> inherited) const {
  words.insert(words.end(), launcher.begin(), launcher.end());
  words.insert(words.end(), arguments.begin(), arguments.end());
  for (const Variable& variable : environment) words.push_back(variable.value);
  inherited.insert(inherited.end(), {"LD_LIBRARY_PATH", "LD_PRELOAD"});
  std::string recipe = text;
  for (const std::string_view name : inherited) {
    const char* value = std::getenv(std::string(name).c_str());
    if (value == nullptr) continue;
    recipe += fmt::format("\n{}={}", name, value);
    words.emplace_back(value);
  }
  return cilfuzz::fingerprint(recipe) + external::fingerprint_of_files(external::files_named_by(words));
}

Settings read_engine_file(const std::string& path) {
  Settings settings{.file = path, .text = formats::read_file(path)};
  const Json json = parse(path, settings.text);
  if (!json.is_object()) throw BadInput(path + ": an engine file must hold a JSON object");
  for (const auto& item : json.items()) {
    if (item.value() != "") settings.keys.push_back(item.key());
    try {
      read_key(settings, item.key(), item.value());
    } catch (const BadInput& error) {
      throw BadInput(fmt::format("{}: the key '{}' {}", path, item.key(), error.what()));
    }
  }
  constexpr size_t kBatchOfBuilds = 32;
  if (!settings.build.empty() && settings.batch == 0) settings.batch = kBatchOfBuilds;
  // So that a file which is kept beside a runtime works from any folder.
  if (settings.host.find('/') != std::string::npos)
    settings.host = std::filesystem::path(path).parent_path() / settings.host;
  if (!settings.launcher.empty()) {
    std::string& program = settings.launcher.front();
    if (program.find('/') != std::string::npos) program = std::filesystem::path(path).parent_path() / program;
    if (external::find_program(program, {}).empty())
      throw BadInput(
          fmt::format("{}: the key 'launcher' names {}, and there is no such program", path, program));
  }
  for (size_t i = 0; settings.trace && i < settings.trace->size(); ++i) {
    std::string& binary = (*settings.trace)[i];
    binary = std::filesystem::path(path).parent_path() / binary;
    if (!std::filesystem::is_regular_file(binary))
      throw BadInput(fmt::format("{}: the key 'trace' names {}, and there is no such file", path, binary));
  }
  return settings;
}

}  // namespace cilfuzz::engines
