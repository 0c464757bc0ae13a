#include "fuzzers/campaign/json/finding.hpp"

#include <array>

#include "fuzzers/campaign/json/parts.hpp"
#include "oracles/verdict/registry.hpp"

namespace cilfuzz::campaign {
namespace {

using json::Json;

/// What to_json() writes for some findings only, and a replacement must not inherit.
constexpr std::array kOptionalKeys{"generate", "file", "shortfall", "first_difference", "under_unicorn"};

void add_signatures(Json& document, const std::vector<triage::Signature>& more) {
  Record record;
  json::get_record(document, record);
  for (const triage::Signature& signature : more) triage::remember(signature, record.signatures);
  document["signatures"] = json::array_of(record.signatures);
}

void set_count(Json& document, const std::string& source, uint64_t programs) {
  document["counts"][source] = programs;
  uint64_t total = 0;
  for (const Json& count : document["counts"]) total += count.get<uint64_t>();
  document["count"] = total;
}

}  // namespace

std::string to_json(const Finding& finding, const std::string& id, std::string_view replay,
                    std::string_view generate) {
  const triage::Report& report = finding.report;
  const verdict::Verdict& verdict = report.comparison.verdicts.front();
  Json json;
  json["format_version"] = kFindingFormatVersion;
  json["id"] = id;
  json["signature"] = report.signature.to_string();
  json["count"] = 0;
  json["stability"] = report.signature.is_flaky ? "flaky" : "deterministic";
  json["engine"] = report.engine;
  json["engine_version"] = version_of(finding.engine());
  json["reference"] = report.comparison.reference.engine;
  json["reference_version"] = version_of(verdict::EngineSpec::parse(report.comparison.reference.engine));
  json["pass"] = report.signature.passes.empty() ? Json() : Json(report.signature.guilty_pass());
  json["method"] = report.method;
  json["instructions"] = report.instructions;
  if (!report.shortfall.empty()) json["shortfall"] = report.shortfall;
  json["replay"] = replay;
  json::put_difference(json, verdict);
  json["explanation"] = explain(verdict, report.comparison.reference) + report.agreement.describe("  ");
  json::put_agreement(json, report.agreement);
  json::put_reference(json, report.comparison.reference);
  json["actual"] = json::json_of(verdict.actual);
  json["seed"] = finding.generated ? Json(finding.generated->seed) : Json();
  json[finding.generated ? "generate" : "file"] = finding.generated ? generate : finding.failure.path;
  json["original_instructions"] = report.original_instructions;
  json["original_engine"] = finding.failure.engine.to_string();
  json["named_engine"] = finding.failure.named_engine.to_string();
  json["counts"] = Json::object();
  json["signatures"] = Json::array({json::json_of(report.signature)});
  return json::print(json);
}

Record record_in(std::string_view content, std::string_view file_name) {
  Record record;
  json::read_document(content, file_name, kFindingFormatVersion, [&](const Json& json) {
    json::get_record(json, record);
    record.original_engine = json.at("original_engine");
    record.named_engine = json.at("named_engine");
    record.reference = json.value("reference", record.reference);
    for (const auto& entry : json.at("counts").get<std::map<std::string, uint64_t>>())
      record.count += entry.second;
  });
  return record;
}

Evidence evidence_in(std::string_view content, std::string_view file_name) {
  Evidence evidence;
  json::read_document(content, file_name, kFindingFormatVersion, [&](const Json& json) {
    evidence = {.engine_version = json.value("engine_version", ""),
                .expected = json::observation_in(json.at("expected")),
                .actual = json::observation_in(json.at("actual"))};
    if (json.contains("first_difference")) evidence.first_line = json.at("first_difference").at("line");
  });
  return evidence;
}

std::string with_history_of(std::string_view content, std::string_view earlier) {
  Json json = Json::parse(content);
  Json old = Json::parse(earlier);
  add_signatures(json, record_in(earlier, {}).signatures);
  for (const auto& count : old["counts"].items())
    set_count(json, count.key(),
              std::max(count.value().get<uint64_t>(), json["counts"].value(count.key(), uint64_t{0})));
  for (const char* key : kOptionalKeys) old.erase(key);
  for (const auto& item : old.items()) {
    if (!json.contains(item.key())) json[item.key()] = item.value();
  }
  return json::print(json);
}

std::string with_sighting(std::string_view content, const triage::Signature& signature,
                          const std::string& source) {
  Json json = Json::parse(content);
  add_signatures(json, {signature});
  if (!json["counts"].contains(source)) set_count(json, source, 1);
  return json::print(json);
}

std::string moved_to(std::string_view content, const std::string& id, std::string_view replay) {
  Json json = Json::parse(content);
  json["id"] = id;
  json["replay"] = replay;
  return json::print(json);
}

std::string with_count(std::string_view content, const std::string& source, uint64_t programs) {
  Json json = Json::parse(content);
  set_count(json, source, programs);
  return json::print(json);
}

}  // namespace cilfuzz::campaign
