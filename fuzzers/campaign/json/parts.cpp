#include "fuzzers/campaign/json/parts.hpp"

#include <cmath>

#include <fmt/core.h>

#include "oracles/verdict/registry.hpp"
#include "reference-runtime/cil/errors.hpp"

namespace cilfuzz::campaign::json {
namespace {

constexpr size_t kTextKept = size_t{1} << 20;

void put_text(Json& json, const std::string& key, const std::string& text) {
  json[key] = text.substr(0, kTextKept);
  if (text.size() > kTextKept) json[key + "_truncated"] = true;
}

Json parting_json(const verdict::Parting& parting) {
  Json json;
  json["stream"] = parting.on_error_output ? "error_output" : "output";
  json["line"] = parting.line;
  json["column"] = parting.column;
  put_text(json, "expected", parting.expected);
  put_text(json, "actual", parting.actual);
  return json;
}

triage::Signature signature_in(const Json& json) {
  return {json.at("engine"), json.at("kind"),   json.at("symptom"),
          json.at("flaky"),  json.at("passes"), json.at("shape")};
}

}  // namespace

/// A program may print bytes that are not UTF-8.
std::string print(const Json& json) {
  return json.dump(2, ' ', false, Json::error_handler_t::replace) + "\n";
}

double rounded(verdict::Seconds time) { return std::round(time.count() * 1000) / 1000; }

void read_document(std::string_view content, std::string_view file_name, int version,
                   const std::function<void(const Json&)>& read) {
  Json json = Json::parse(content.begin(), content.end(), nullptr, false);
  if (!json.is_object()) throw BadInput(fmt::format("{}: the file is not a JSON object", file_name));
  if (json["format_version"] != version) {
    throw BadInput(fmt::format("{}: format_version is not {}, the only one that {} reads", file_name, version,
                               verdict::version()));
  }
  try {
    read(json);
  } catch (const Json::exception& error) {
    const std::string_view message = error.what();  // "[json.exception.out_of_range.403] key 'id' not found"
    throw BadInput(fmt::format("{}: {}", file_name, message.substr(message.find(' ') + 1)));
  }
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

Json json_of(const triage::Signature& signature) {
  Json json;
  json["engine"] = signature.engine;
  json["kind"] = signature.kind;
  json["symptom"] = signature.symptom;
  json["flaky"] = signature.is_flaky;
  json["passes"] = signature.passes;
  json["shape"] = signature.shape;
  return json;
}

Json json_of(const FindingGroup& group) {
  Json json;
  json["id"] = group.id;
  json["kind"] = group.kind;
  json["signature"] = group.signatures.front().to_string();
  json["engine"] = group.engine;
  json["seed"] = group.seed ? Json(*group.seed) : Json();
  json["programs"] = group.programs;
  json["known"] = group.is_known;
  json["signatures"] = array_of(group.signatures);
  if (group.is_known) return json;
  json["method"] = group.method;
  json["instructions"] = group.instructions;
  json["explanation"] = group.explanation;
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

Json json_of(const Summary& summary) {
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
  json["unattributed_failures"] = summary.unattributed;
  json["pending"] = summary.pending;
  json["triaged"] = summary.triaged;
  json["triage_cpu_seconds"] = rounded(summary.triage_time);
  json["resumed"] = summary.was_resumed;
  json["open_behaviour"] = summary.open_behaviour;
  json["interrupted"] = summary.interrupted;
  json["engines"] = summary.engines;
  json["engine_versions"] = summary.versions;
  json["known_bugs"] = summary.known_bugs;
  json["seed"] = summary.first_seed;
  json["finding_groups"] = array_of(summary.groups);
  json["inconclusive_reasons"] = array_of(summary.doubts_by_frequency());
  json["opcodes_not_executed"] = summary.coverage.opcodes_not_executed();
  return json;
}

void put_difference(Json& json, const verdict::Verdict& verdict) {
  json["kind"] = name_of(verdict.difference->kind);
  if (const auto& parting = verdict.difference->parting) json["first_difference"] = parting_json(*parting);
  if (!verdict.replay) return;
  json["under_unicorn"]["engine"] = verdict.replay->engine;
  json["under_unicorn"]["actual"] = json_of(verdict.replay->actual);
}

void put_reference(Json& json, const verdict::Reference& reference) {
  json["open_behaviour"] = reference.open_behaviour;
  json["de_facto_behaviour"] = reference.de_facto_behaviour;
  json["expected"] = json_of(reference.expected);
}

void put_agreement(Json& json, const verdict::Agreement& agreement) {
  json["agreement"] = agreement.camps;
  json["oracle_is_suspect"] = agreement.oracle_is_suspect;
}

verdict::Observation observation_in(const Json& json) {
  verdict::Observation run{.exit_code = json.value("exit_code", 0),
                           .output = json.value("output", ""),
                           .error_output = json.value("error_output", ""),
                           .exception = json.value("exception", ""),
                           .reason = json.value("reason", ""),
                           .report = json.value("report", ""),
                           .stack = json.value("stack", std::vector<std::string>())};
  const std::string outcome = json.at("outcome");
  while (name_of(run.outcome) != outcome && run.outcome != verdict::Outcome::Hang)
    run.outcome = static_cast<verdict::Outcome>(cil::index_of(run.outcome) + 1);
  return run;
}

void get_record(const Json& json, Record& record) {
  record.id = json.at("id");
  record.kind = json.at("kind");
  record.engine = json.at("engine");
  record.method = json.value("method", "");
  record.instructions = json.value("instructions", size_t{0});
  record.explanation = json.value("explanation", "");
  record.replay = json.value("replay", "");
  const Json& signatures = json.at("signatures");
  record.signatures = {signature_in(signatures.at(0))};
  for (size_t i = 1; i < signatures.size(); ++i) record.signatures.push_back(signature_in(signatures[i]));
}

}  // namespace cilfuzz::campaign::json
