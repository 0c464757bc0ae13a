#include "fuzzers/campaign/json.hpp"

#include <algorithm>
#include <cmath>

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "oracles/verdict/registry.hpp"
#include "reference-runtime/cil/errors.hpp"

namespace cilfuzz::campaign {
namespace {

using Json = nlohmann::ordered_json;

constexpr size_t kTextKept = size_t{1} << 20;

/// A program may print bytes that are not UTF-8.
std::string print(const Json& json) {
  return json.dump(2, ' ', false, Json::error_handler_t::replace) + "\n";
}

double rounded(verdict::Seconds time) { return std::round(time.count() * 1000) / 1000; }

void put_text(Json& json, const std::string& key, const std::string& text) {
  json[key] = text.substr(0, kTextKept);
  if (text.size() > kTextKept) json[key + "_truncated"] = true;
}

Json json_of(const verdict::Observation& run) {
  Json json;
  json["outcome"] = name_of(run.outcome);
  if (run.outcome == verdict::Outcome::Exited) json["exit_code"] = run.exit_code;
  if (!run.exception.empty()) json["exception"] = run.exception;
  if (!run.reason.empty()) json["reason"] = run.reason;
  if (!run.stack.empty()) json["stack"] = run.stack;
  if (!run.report.empty()) json["report"] = run.report;
  put_text(json, "output", run.output);
  if (!run.error_output.empty()) put_text(json, "error_output", run.error_output);
  return json;
}

Json json_of(const verdict::Parting& parting) {
  Json json;
  json["stream"] = parting.on_error_output ? "error_output" : "output";
  json["line"] = parting.line;
  json["column"] = parting.column;
  put_text(json, "expected", parting.expected);
  put_text(json, "actual", parting.actual);
  return json;
}

void put_difference(Json& json, const verdict::Verdict& verdict) {
  json["kind"] = name_of(verdict.difference->kind);
  json["signature"] = verdict.signature();
  if (const auto& parting = verdict.difference->parting) json["first_difference"] = json_of(*parting);
  if (!verdict.replay) return;
  json["under_unicorn"]["engine"] = verdict.replay->engine;
  json["under_unicorn"]["actual"] = json_of(verdict.replay->actual);
}

void put_reference(Json& json, const verdict::Reference& reference) {
  json["open_behaviour"] = reference.open_behaviour;
  json["de_facto_behaviour"] = reference.de_facto_behaviour;
  json["expected"] = json_of(reference.expected);
}

Json json_of(const verdict::Verdict& verdict) {
  Json json;
  json["engine"] = verdict.engine;
  json["verdict"] = name_of(verdict.conclusion());
  if (!verdict.doubt.empty()) json["reason"] = verdict.doubt;
  if (verdict.difference) put_difference(json, verdict);
  if (verdict.conclusion() != verdict::Conclusion::Agrees) json["actual"] = json_of(verdict.actual);
  return json;
}

Json json_of(const FindingGroup& group) {
  Json json;
  json["id"] = group.id;
  json["kind"] = name_of(group.kind);
  json["signature"] = group.signature;
  json["engine"] = group.engine;
  json["seed"] = group.seed;
  json["programs"] = group.programs;
  json["known"] = group.is_known;
  if (group.is_known) return json;
  json["folder"] = group.folder;
  json["replay"] = group.replay;
  return json;
}

Json json_of(const DoubtGroup& group) {
  Json json;
  json["reason"] = group.reason;
  json["programs"] = group.programs;
  json["seed"] = group.seed;
  return json;
}

Json json_of(const Sighting& sighting) {
  Json json;
  json["seed"] = sighting.seed;
  json["engine"] = sighting.engine;
  json["kind"] = name_of(sighting.kind);
  json["replay"] = sighting.replay;
  return json;
}

Json json_of(const FaultResult& fault) {
  Json json;
  json["name"] = fault.name;
  json["found"] = fault.detection.has_value();
  json["programs"] = fault.programs;
  json["cpu_seconds"] = rounded(fault.cpu_time);
  json["reduced_instructions"] = nullptr;
  json["inconclusive"] = fault.inconclusive;
  if (fault.detection) json["detection"] = json_of(*fault.detection);
  if (fault.unrelated) json["unrelated_failure"] = json_of(*fault.unrelated);
  return json;
}

Json json_of(const FileResult& result);

template <class Range>
Json array_of(const Range& values) {
  Json json = Json::array();
  for (const auto& value : values) json.push_back(json_of(value));
  return json;
}

Json json_of(const FileResult& result) {
  Json json;
  json["file"] = result.path;
  json["verdict"] = name_of(result.status);
  if (!result.reason.empty()) json["reason"] = result.reason;
  if (!result.comparison) return json;
  json["steps"] = result.comparison->reference.steps;
  put_reference(json, result.comparison->reference);
  json["engines"] = array_of(result.comparison->verdicts);
  return json;
}

}  // namespace

std::string to_json(const Finding& finding, std::string_view replay_command,
                    std::string_view generate_command) {
  Json json;
  json["format_version"] = kFindingFormatVersion;
  json["id"] = finding.id();
  json["engine"] = finding.verdict.engine;
  json["engine_version"] = verdict::version();
  json["seed"] = finding.origin.seed;
  put_difference(json, finding.verdict);
  json["replay"] = replay_command;
  json["generate"] = generate_command;
  put_reference(json, finding.reference);
  json["actual"] = json_of(finding.verdict.actual);
  return print(json);
}

std::string to_json(const Summary& summary) {
  Json json;
  json["programs"] = summary.programs;
  json["il_generated"] = summary.coverage.generated;
  json["il_executed"] = summary.coverage.executed;
  json["opcodes_executed"] = summary.coverage.opcodes.count();
  json["inconclusive"] = summary.inconclusive;
  json["findings"] = summary.new_findings();
  json["cpu_seconds"] = rounded(summary.cpu_time);
  json["wall_seconds"] = rounded(summary.elapsed);
  json["known_findings"] = summary.groups.size() - summary.new_findings();
  json["failing_programs"] = summary.failing;
  json["open_behaviour"] = summary.open_behaviour;
  json["interrupted"] = summary.interrupted;
  json["engines"] = summary.engines;
  json["seed"] = summary.first_seed;
  json["finding_groups"] = array_of(summary.groups);
  json["inconclusive_reasons"] = array_of(summary.doubts_by_frequency());
  json["opcodes_not_executed"] = summary.coverage.opcodes_not_executed();
  return print(json);
}

std::string to_json(std::span<const FileResult> results) {
  const auto count = [results](FileStatus status) {
    return std::count_if(results.begin(), results.end(),
                         [status](const FileResult& result) { return result.status == status; });
  };
  Json json;
  json["agree"] = count(FileStatus::Agrees);
  json["differ"] = count(FileStatus::Differs);
  json["inconclusive"] = count(FileStatus::Inconclusive);
  json["bad_input"] = count(FileStatus::BadInput);
  json["skipped"] = count(FileStatus::Skipped);
  json["files"] = array_of(results);
  return print(json);
}

std::string to_json(const SelftestReport& report) {
  const std::optional<verdict::Seconds> median = report.median_cpu_time();
  Json json;
  json["found"] = report.found();
  json["not_found"] = report.faults.size() - report.found();
  json["median_cpu_seconds"] = median ? Json(rounded(*median)) : Json();
  json["interrupted"] = report.interrupted;
  json["engine"] = report.engine;
  json["seed"] = report.first_seed;
  json["faults"] = array_of(report.faults);
  return print(json);
}

std::string to_json(const ReductionReport& report) {
  Json json;
  json["instructions_before"] = report.instructions_before;
  json["instructions_after"] = report.instructions_after;
  json["candidates"] = report.candidates;
  json["cpu_seconds"] = rounded(report.cpu_time);
  json["interrupted"] = report.interrupted;
  json["structural"] = report.is_structural;
  json["output"] = report.output;
  return print(json);
}

std::string signature_in_json(std::string_view content, std::string_view file_name) {
  Json json = Json::parse(content.begin(), content.end(), nullptr, false);
  if (!json.is_object()) throw BadInput(fmt::format("{}: the file is not a JSON object", file_name));
  if (json["format_version"] != kFindingFormatVersion) {
    throw BadInput(fmt::format("{}: format_version is not {}, the only one that {} reads", file_name,
                               kFindingFormatVersion, verdict::version()));
  }
  if (!json["signature"].is_string())
    throw BadInput(fmt::format("{}: the finding has no signature", file_name));
  return json["signature"];
}

}  // namespace cilfuzz::campaign
