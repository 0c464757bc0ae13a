#include "fuzzers/cli/probed_file.hpp"

#include <filesystem>

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "fuzzers/cli/console.hpp"
#include "reference-runtime/formats/files.hpp"
#include "reference-runtime/support/lists.hpp"
#include "reference-runtime/support/text.hpp"

namespace cilfuzz::cli {
namespace {

namespace fs = std::filesystem;
using Json = nlohmann::ordered_json;
using probe::Status;

/// Empty if it has none.
std::string file_of(const verdict::Runtime& engine) {
  const std::string path = engine.spec.path.value_or("");
  return path.starts_with('@') ? path.substr(1) : "";
}

/// Empty if there is no file there, or an empty one.
Json read(const std::string& path) {
  std::error_code absent;
  if (!fs::is_regular_file(path, absent) || fs::is_empty(path)) return Json::object();
  Json json =
      Json::parse(formats::read_file(path), nullptr, /*allow_exceptions=*/false, /*ignore_comments=*/true);
  if (!json.is_object() || !json.contains("kind"))
    throw BadInput(path + ": it is no engine file, and so is not overwritten");
  return json;
}

/// The paths in an engine file count from its folder.
void move_paths(Json& json, const fs::path& from, const fs::path& to) {
  const auto move = [&](Json& value, bool may_be_name) {
    const std::string path = value;
    if (fs::path(path).is_absolute() || (may_be_name && path.find('/') == std::string::npos)) return;
    value = ("." / fs::proximate(from / path, fs::absolute(to))).string();
  };
  if (fs::weakly_canonical(fs::absolute(from)) == fs::weakly_canonical(fs::absolute(to))) return;
  if (json.contains("host")) move(json["host"], true);
  // To iterate over a string is to visit it once.
  if (json.contains("launcher") && !json["launcher"].empty()) move(*json["launcher"].begin(), true);
  if (!json.contains("trace")) return;
  for (Json& binary : json["trace"]) move(binary, false);
}

fs::path folder_of(const std::string& path) { return fs::absolute(path).parent_path(); }

Json keys_of_user(const std::string& path, const verdict::Runtime& engine) {
  const verdict::EngineSpec& spec = engine.spec;
  if (const std::string own = file_of(engine); !own.empty()) {
    Json json = read(own);
    if (json.empty()) throw BadInput(own + ": to be copied, an engine file must be a regular file");
    move_paths(json, folder_of(own), folder_of(path));
    return json;
  }
  Json json = read(path);
  if (json.value("kind", Json(spec.name)) != spec.name)
    throw BadInput(fmt::format("{}: it is not of the kind {}, and so is not overwritten", path, spec.name));
  json["kind"] = spec.name;
  if (!spec.options.empty()) json["options"] = spec.options;
  if (engine.view == verdict::View::Command) {
    for (const char* key : {"host", "arguments", "launcher"}) json.erase(key);
    json["command"] = spec.path.value_or("");
  } else if (spec.path) {
    Json host{{"host", *spec.path}};
    move_paths(host, fs::current_path(), folder_of(path));
    json.update(host);
  }
  return json;
}

std::vector<std::string> names_in(const Json& json, const char* key) {
  std::vector<std::string> names;
  for (const Json& list : json.value(key, Json::array())) {
    if (!list.is_string()) continue;
    for (const std::string_view name : split(list.get_ref<const std::string&>(), ','))
      names.emplace_back(trimmed(name));
  }
  return names;
}

}  // namespace

std::optional<std::vector<Change>> changes_since(const std::string& path, const verdict::Runtime& engine,
                                                 const probe::Conformance& conformance) {
  Json earlier = read(path);
  if (!earlier.contains("lacks")) earlier = read(file_of(engine));
  if (!earlier.contains("lacks")) return std::nullopt;
  const auto status_by = [](const std::string& name, const auto& missing, const auto& wrong) {
    if (contains(missing, name)) return Status::Missing;
    return contains(wrong, name) ? Status::Wrong : Status::Works;
  };
  const std::vector<std::string> was_missing = names_in(earlier, "lacks");
  const std::vector<std::string> was_wrong = names_in(earlier, "wrong");
  const std::vector<std::string> missing = conformance.with(Status::Missing);
  const std::vector<std::string> wrong = conformance.with(Status::Wrong);
  std::vector<Change> changes;
  std::vector<std::string> seen;  // A feature may have the name of its opcode.
  for (const probe::Row& row : conformance.rows) {
    Change change{row.name, status_by(row.name, was_missing, was_wrong), status_by(row.name, missing, wrong)};
    if (!add_once(seen, row.name) || change.before == change.now) continue;
    if (change.now == Status::Works) change.now = row.status;
    changes.push_back(std::move(change));
  }
  return changes;
}

void require_writable(const std::string& path, const verdict::Runtime& engine) {
  if (!engine.type->takes_path || !engine.starts_processes || engine.library == verdict::Library::Reference)
    throw BadInput(fmt::format("the engine {} takes no engine file from a probe", engine.to_string()));
  if (!fs::is_directory(folder_of(path))) throw BadInput(path + ": cannot write: there is no such folder");
  read(path);
  keys_of_user(path, engine);
}

void write_engine_file(const std::string& path, const verdict::Runtime& engine,
                       const probe::Conformance& conformance) {
  Json json = keys_of_user(path, engine);
  const probe::Pace& pace = conformance.pace;
  if (pace.batch > 1 && !json.contains("batch") && !json.contains("resident")) json["batch"] = pace.batch;
  if (pace.time_limit && json.value("time_limit", Json(0)) < pace.time_limit->count())
    json["time_limit"] = pace.time_limit->count();
  json["lacks"] = join(conformance.with(Status::Missing), ", ");
  json["wrong"] = join(conformance.with(Status::Wrong), ", ");
  json["rare"] = join(conformance.disruptive(), ", ");

  // The new file would have neither the comments of the old one, nor the keys of another engine's.
  const Json old = read(path);
  const auto is_kept = [&](const auto& item) { return json.contains(item.key()); };
  if (!old.empty() && (!Json::accept(formats::read_file(path)) ||
                       !std::all_of(old.items().begin(), old.items().end(), is_kept))) {
    formats::write_file_atomically(path + ".old", formats::read_file(path));
    print_diagnostic(fmt::format("{0} had more than is kept, and is now {0}.old\n", one_line(path)));
  }
  formats::write_file_atomically(path, json.dump(2, ' ', false, Json::error_handler_t::replace) + "\n");
}

}  // namespace cilfuzz::cli
