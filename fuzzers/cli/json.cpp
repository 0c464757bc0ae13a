#include "fuzzers/cli/json.hpp"

#include <algorithm>

#include "fuzzers/store/json/parts.hpp"
#include "oracles/verdict/registry.hpp"

namespace cilfuzz::cli {
namespace {

namespace json = store::json;
using buckets::ReplayResult;
using campaign::FaultResult;
using compare::FileResult;
using compare::FileStatus;
using json::Json;
using json::print;
using json::rounded;

Json verdict_json(const compare::Verdict& verdict, const compare::Reference& reference) {
  Json json;
  json["engine"] = verdict.engine.to_string();
  json["engine_version"] = verdict.version;
  json["verdict"] = name_of(verdict.conclusion());
  if (!verdict.doubt.empty()) json["reason"] = verdict.doubt;
  if (verdict.baseline) {
    json["old_failure"] = verdict.has_old_failure;
    json["fixed"] = verdict.has_fix;
  }
  if (verdict.difference) {
    json["signature"] = summarize(verdict, reference);
    json::put_difference(json, verdict);
  }
  if (verdict.conclusion() != compare::Conclusion::Agrees) json["actual"] = json::json_of(verdict.actual);
  return json;
}

Json sighting_json(const campaign::Sighting& sighting) {
  Json json;
  json["seed"] = sighting.seed;
  json["engine"] = sighting.engine;
  json["kind"] = name_of(sighting.kind);
  json["replay"] = sighting.replay;
  return json;
}

Json fault_json(const FaultResult& fault) {
  Json json;
  json["name"] = fault.name;
  json["found"] = fault.detection.has_value();
  json["programs"] = fault.programs;
  json["cpu_seconds"] = rounded(fault.cpu_time);
  json["reduced_instructions"] = fault.finding ? Json(fault.finding->instructions) : Json();
  if (fault.finding) {
    json["original_instructions"] = fault.finding->origin.instructions;
    json["reduction_cpu_seconds"] = rounded(fault.triage_time);
    json["signature"] = fault.finding->signature.to_string();
  }
  json["inconclusive"] = fault.inconclusive;
  if (fault.detection) json["detection"] = sighting_json(*fault.detection);
  if (fault.unrelated) json["unrelated_failure"] = sighting_json(*fault.unrelated);
  return json;
}

template <class Range, class Convert>
Json array_by(Convert convert, const Range& values) {
  Json json = Json::array();
  for (const auto& value : values) json.push_back(convert(value));
  return json;
}

Json file_json(const FileResult& result) {
  Json json;
  json["file"] = result.path;
  json["verdict"] = name_of(result.status);
  if (!result.reason.empty()) json["reason"] = result.reason;
  if (!result.comparison) return json;
  json["steps"] = result.comparison->reference.steps;
  json::put_reference(json, result.comparison->reference);
  json["engines"] = Json::array();
  for (const compare::Verdict& verdict : result.comparison->verdicts)
    json["engines"].push_back(verdict_json(verdict, result.comparison->reference));
  json::put_agreement(json, agreement_in(*result.comparison));
  return json;
}

Json replay_json(const ReplayResult& result) {
  Json json;
  json["id"] = result.finding.id;
  json["folder"] = result.finding.folder;
  json["status"] = result.status();
  json["engine"] = result.engine;
  json["run"] = file_json(result.run);
  return json;
}

Json triaged_json(const buckets::TriagedFile& file) {
  Json json;
  json["file"] = file.result.path;
  json["verdict"] = name_of(file.result.status);
  if (!file.result.reason.empty()) json["reason"] = file.result.reason;
  json["findings"] = file.ids;
  return json;
}

}  // namespace

std::string to_json(const store::Summary& summary) { return print(json::json_of(summary)); }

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
  json["files"] = array_by(file_json, results);
  return print(json);
}

std::string to_json(const campaign::SelftestReport& report) {
  const std::optional<Seconds> median = report.median_cpu_time();
  Json json;
  json["found"] = report.found();
  json["not_found"] = report.faults.size() - report.found();
  json["median_cpu_seconds"] = median ? Json(rounded(*median)) : Json();
  if (const std::optional<campaign::ReductionFigures> figures = report.reductions()) {
    json["median_reduced_instructions"] = figures->median_instructions;
    json["largest_reduced_instructions"] = figures->most_instructions;
    json["median_reduction_cpu_seconds"] = rounded(figures->median_cpu_time);
  }
  json["interrupted"] = report.interrupted;
  json["engine"] = report.engine;
  json["seed"] = report.first_seed;
  json["faults"] = array_by(fault_json, report.faults);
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

std::string to_json(std::span<const ReplayResult> results) {
  const auto count = [results](FileStatus status) {
    return std::count_if(results.begin(), results.end(),
                         [status](const ReplayResult& result) { return result.run.status == status; });
  };
  Json json;
  json["failing"] = count(FileStatus::Differs);
  json["fixed"] = count(FileStatus::Agrees);
  json["inconclusive"] = count(FileStatus::Inconclusive);
  json["bad_input"] = count(FileStatus::BadInput);
  json["findings"] = array_by(replay_json, results);
  return print(json);
}

std::string to_json(const ProbeReport& report) {
  const probe::Pace& pace = report.conformance.pace;
  Json json;
  json["engine"] = report.engine;
  for (const probe::Row& row : report.conformance.rows) {
    json[std::string(name_of(row.subject)) + "s"].push_back(
        {{"name", row.name}, {"status", name_of(row.status)}, {"detail", row.detail}});
  }
  json["start_up_seconds"] = rounded(pace.start_up);
  json["program_seconds"] = rounded(pace.program);
  json["batch"] = pace.batch;
  json["time_limit"] = pace.time_limit ? Json(pace.time_limit->count()) : Json();
  json["changes"] = report.changes ? Json::array() : Json();
  for (const Change& change : report.changes.value_or(std::vector<Change>()))
    json["changes"].push_back(
        {{"name", change.name}, {"was", name_of(change.before)}, {"is", name_of(change.now)}});
  json["findings"] = count_new(report.findings);
  json["finding_groups"] = json::array_of(report.findings);
  json["pending"] = report.pending;
  return print(json);
}

std::string to_json(const buckets::TriageSummary& summary) {
  Json json;
  json["findings"] = count_new(summary.buckets);
  json["known_findings"] = summary.buckets.size() - count_new(summary.buckets);
  json["interrupted"] = summary.interrupted;
  json["unused_patterns"] = summary.unused_patterns;
  json["finding_groups"] = json::array_of(summary.buckets);
  json["files"] = array_by(triaged_json, summary.files);
  return print(json);
}

}  // namespace cilfuzz::cli
