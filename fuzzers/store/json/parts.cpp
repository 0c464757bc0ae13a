#include "fuzzers/store/json/parts.hpp"

#include <cmath>

#include <fmt/format.h>

namespace cilfuzz::store::json {
namespace {

using Strings = std::vector<std::string>;

constexpr int kFormatVersion = 1;
constexpr size_t kTextKept = size_t{1} << 20;

void put_text(Json& json, const std::string& key, const std::string& text) {
  json[key] = text.substr(0, kTextKept);
  if (text.size() > kTextKept) json[key + "_truncated"] = true;
}

Json parting_json(const compare::Parting& parting) {
  Json json;
  json["stream"] = parting.on_error_output ? "error_output" : "output";
  json["line"] = parting.line;
  json["column"] = parting.column;
  put_text(json, "expected", parting.expected);
  put_text(json, "actual", parting.actual);
  return json;
}

void put_breakage(Json& json, const verdict::Breakage& breakage) {
  if (breakage.cause != verdict::Breakage::Cause::None) json["cause"] = name_of(breakage.cause);
  if (breakage.signal != 0) json["signal"] = breakage.signal;
  if (!breakage.stage.empty()) json["stage"] = breakage.stage;
  if (!breakage.assertion.empty()) json["assertion"] = breakage.assertion;
}

verdict::Breakage breakage_in(const Json& json) {
  return {named(json.value("cause", "none"), verdict::Breakage::Cause::StackOverflow),
          json.value("signal", 0), json.value("stage", ""), json.value("assertion", "")};
}

triage::Signature signature_in(const Json& json) {
  using triage::Stability;
  triage::Signature signature{
      .symptom = {json.at("engine"), named(json.at("kind"), triage::Symptom::Kind::Machine),
                  breakage_in(json)},
      .message = json.at("symptom"),
      .stability =
          named(json.value("stability", json.at("flaky") ? "flaky" : "deterministic"), Stability::Flaky),
      .passes = json.at("passes"),
      .has_broad_switch = json.value("broad_switch", false),
      .operations = json.at("shape"),
      .right_on = json.value("right_on", Strings()),
      .wrong_on = json.value("wrong_on", Strings()),
      .mode = json.value("mode", "")};
  signature.is_reduced = json.value("reduced", signature.stability != Stability::Flaky);
  for (const Json& cure : json.value("cures", Json::array()))
    signature.cures.push_back({named(cure.at("change"), triage::Rewrite::Kind::NoHandlers), cure.at("of")});
  signature.skeleton = json.value("skeleton", triage::Operations());
  if (json.contains("traits")) {
    triage::Traits& traits = signature.traits.emplace();
    for (const Json& trait : json.at("traits"))
      traits.push_back(named(trait, triage::Trait::MisplacedException));
  }
  // Release 0.1.0 stored the message alone, so that is all that tells its crashes apart.
  if (!json.contains("cures")) signature.symptom.breakage.assertion = signature.message;
  return signature;
}

}  // namespace

/// A program may print bytes that are not UTF-8.
std::string print(const Json& json) {
  return json.dump(2, ' ', false, Json::error_handler_t::replace) + "\n";
}

double rounded(Seconds time) { return std::round(time.count() * 1000) / 1000; }

void read_document(std::string_view content, std::string_view file_name,
                   const std::function<void(const Json&)>& read) {
  Json json = Json::parse(content.begin(), content.end(), nullptr, false);
  if (!json.is_object()) throw BadInput(fmt::format("{}: the file is not a JSON object", file_name));
  if (json["format_version"] != kFormatVersion) {
    throw BadInput(fmt::format("{}: format_version is not {}, the only one that {} reads", file_name,
                               kFormatVersion, verdict::version()));
  }
  try {
    read(json);
  } catch (const Json::exception& error) {
    const std::string_view message = error.what();  // "[json.exception.out_of_range.403] key 'id' not found"
    throw BadInput(fmt::format("{}: {}", file_name, message.substr(message.find(' ') + 1)));
  } catch (const BadInput& error) {
    throw BadInput(fmt::format("{}: {}", file_name, error.what()));
  }
}

Json new_document() { return {{"format_version", kFormatVersion}}; }

Json json_of(const verdict::Observation& run) {
  Json json;
  json["outcome"] = name_of(run.outcome);
  if (run.outcome == verdict::Outcome::Exited) json["exit_code"] = run.exit_code;
  if (!run.exception.empty()) json["exception"] = run.exception;
  if (!run.reason.empty()) json["reason"] = run.reason;
  put_breakage(json, run.breakage);
  if (!run.method.empty()) json["method"] = run.method;
  if (!run.stack.empty()) json["stack"] = run.stack;
  if (!run.report.empty()) json["report"] = run.report;
  put_text(json, "output", run.output);
  if (!run.error_output.empty()) put_text(json, "error_output", run.error_output);
  return json;
}

Json json_of(const triage::Signature& signature) {
  Json json;
  json["engine"] = signature.symptom.engine;
  json["kind"] = name_of(signature.symptom.kind);
  json["symptom"] = signature.message;
  put_breakage(json, signature.symptom.breakage);
  json["flaky"] = signature.stability == triage::Stability::Flaky;
  json["stability"] = name_of(signature.stability);
  json["reduced"] = signature.is_reduced;
  json["passes"] = signature.passes;
  if (signature.has_broad_switch) json["broad_switch"] = true;
  if (!signature.mode.empty()) json["mode"] = signature.mode;
  json["shape"] = signature.operations;
  json["cures"] = Json::array();
  for (const triage::Rewrite& cure : signature.cures)
    json["cures"].push_back({{"change", name_of(cure.kind)}, {"of", cure.subject}});
  if (!signature.skeleton.empty()) json["skeleton"] = signature.skeleton;
  if (signature.traits) {
    json["traits"] = Json::array();
    for (const triage::Trait trait : *signature.traits) json["traits"].push_back(name_of(trait));
  }
  json["right_on"] = signature.right_on;
  json["wrong_on"] = signature.wrong_on;
  return json;
}

Json json_of(const Bucket& bucket) {
  Json json;
  json["id"] = bucket.id;
  json["title"] = bucket.title;
  json["kind"] = bucket.kind;
  json["signature"] = bucket.signatures.front().to_string();
  json["engine"] = bucket.repros.front().engine;
  json["seed"] = bucket.seed ? Json(*bucket.seed) : Json();
  json["programs"] = bucket.programs;
  json["known"] = bucket.is_known;
  json["signatures"] = array_of(bucket.signatures);
  if (bucket.is_known) return json;
  json["method"] = bucket.method;
  json["instructions"] = bucket.instructions;
  json["explanation"] = bucket.explanation;
  json["folder"] = bucket.folder;
  json["replay"] = bucket.replay;
  json["resembles"] = bucket.resembles;
  return json;
}

Json json_of(const Doubt& doubt) {
  return {{"reason", doubt.reason}, {"programs", doubt.programs}, {"seed", doubt.seed}};
}

Json json_of(const BinaryCoverage& binary) {
  Json json;
  json["path"] = binary.path;
  json["fingerprint"] = binary.fingerprint;
  json["blocks"] = binary.reached.size();
  json["blocks_reached"] = binary.blocks_reached;
  json["functions"] = binary.functions;
  json["functions_never_entered"] = binary.never_entered;
  return json;
}

Json json_of(const Summary& summary) {
  Json json;
  json["programs"] = summary.programs;
  json["il_generated"] = summary.coverage.generated;
  json["il_executed"] = summary.coverage.executed;
  json["opcodes_executed"] = summary.coverage.opcodes.count();
  json["inconclusive"] = summary.inconclusive;
  json["findings"] = summary.new_findings() + summary.unreadable.size();
  json["cpu_seconds"] = rounded(summary.cpu_time);
  json["wall_seconds"] = rounded(summary.elapsed);
  json["known_findings"] = summary.buckets.size() - summary.new_findings();
  json["unreadable_findings"] = summary.unreadable;
  json["failing_programs"] = summary.failing;
  json["unattributed_failures"] = summary.unattributed;
  json["pending"] = summary.pending;
  json["shortcomings"] = summary.shortcomings();
  json["triaged"] = summary.triaged;
  json["triage_cpu_seconds"] = rounded(summary.triage_time);
  json["resumed"] = summary.was_resumed;
  json["restarted"] = summary.was_restarted;
  json["open_behaviour"] = summary.open_behaviour;
  json["interrupted"] = summary.interrupted;
  json["engines"] = summary.engines;
  json["engine_versions"] = summary.versions;
  json["baseline"] = summary.baseline.empty() ? Json() : Json(summary.baseline);
  json["old_failures"] = summary.old_failures;
  json["fixed_programs"] = summary.fixed;
  json["untested_programs"] = summary.untested;
  json["known_bugs"] = summary.known_bugs;
  json["unused_patterns"] = summary.unused_patterns;
  json["seed"] = summary.first_seed;
  json["finding_groups"] = array_of(summary.buckets);
  json["inconclusive_reasons"] = array_of(summary.doubts_by_frequency());
  json["opcodes_not_executed"] = summary.coverage.opcodes_not_executed();
  json["programs_by_mode"] = summary.modes;
  json["library_methods_executed"] = summary.coverage.library.methods.size();
  json["library_classes_not_reached"] = summary.coverage.library.classes_not_reached();
  json["blocks_reached"] = summary.blocks_reached();
  json["traced_binaries"] = array_of(summary.binaries);
  json["aimed_blocks"] = summary.aimed_blocks;
  json["aimed_blocks_reached"] = summary.aimed_blocks_reached;
  json["programs_by_source"] = summary.sources;
  json["discarded_programs"] = summary.discarded;
  json["exercises_passed"] = summary.exercises;
  json["ended_by_time"] = summary.ended_by_time;
  json["corpus_programs"] = summary.corpus_programs;
  return json;
}

void put_difference(Json& json, const compare::Verdict& verdict) {
  json["kind"] = name_of(verdict.difference->kind);
  if (const auto& parting = verdict.difference->parting) json["first_difference"] = parting_json(*parting);
  if (!verdict.emulated) return;
  json["under_unicorn"]["engine"] = verdict.emulated->engine.to_string();
  json["under_unicorn"]["actual"] = json_of(verdict.emulated->actual);
}

void put_reference(Json& json, const compare::Reference& reference) {
  const auto texts_of = [](const std::vector<compare::Mark>& marks) {
    Strings texts;
    for (const compare::Mark& mark : marks) texts.push_back(mark.text);
    return texts;
  };
  if (reference.lender) json["lender"] = reference.lender->to_string();
  json["open_behaviour"] = texts_of(reference.open_behaviour);
  json["de_facto_behaviour"] = texts_of(reference.de_facto_behaviour);
  json["expected"] = json_of(reference.expected);
}

void put_agreement(Json& json, const compare::Agreement& agreement) {
  json["agreement"] = agreement.camps;
  json["oracle_is_suspect"] = agreement.oracle_is_suspect;
}

verdict::Observation observation_in(const Json& json) {
  return {.outcome = named(json.at("outcome"), verdict::Outcome::Hang),
          .exit_code = json.value("exit_code", 0),
          .output = json.value("output", ""),
          .error_output = json.value("error_output", ""),
          .exception = json.value("exception", ""),
          .breakage = breakage_in(json),
          .method = json.value("method", ""),
          .reason = json.value("reason", ""),
          .report = json.value("report", ""),
          .stack = json.value("stack", Strings())};
}

void get_record(const Json& json, Record& record) {
  record.id = json.at("id");
  record.kind = json.at("kind");
  record.repros = {{.file = std::string(kReproFile), .engine = json.at("engine")}};
  record.method = json.value("method", "");
  record.instructions = json.value("instructions", size_t{0});
  record.explanation = json.value("explanation", "");
  record.replay = json.value("replay", "");
  record.resembles = json.value("resembles", Strings());
  const Json& signatures = json.at("signatures");
  record.signatures = {signature_in(signatures.at(0))};
  for (size_t i = 1; i < signatures.size(); ++i) record.signatures.push_back(signature_in(signatures[i]));
  record.title = json.value("title", record.signatures.front().to_string());
}

}  // namespace cilfuzz::store::json
