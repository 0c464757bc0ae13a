#include "fuzzers/store/json/finding.hpp"

#include <array>

#include "fuzzers/store/json/parts.hpp"
#include "reference-runtime/support/lists.hpp"
#include "reference-runtime/support/text.hpp"

namespace cilfuzz::store::json {
namespace {

using Strings = std::vector<std::string>;

/// Any other is a user's.
constexpr std::string_view kOwnKeys =
    "format_version id title signature count stability engine engine_version architecture reference "
    "reference_version baseline pass cured_by with_defaults hot_repro callees method repro_method "
    "instruction section "
    "instructions shortfall "
    "replay "
    "kind first_difference under_unicorn explanation agreement oracle_is_suspect open_behaviour "
    "de_facto_behaviour lender "
    "expected actual failing passing csharp_build why_no_csharp seed generate file original_instructions "
    "original_engine "
    "named_engine resembles resembles_known counts repros signatures";

constexpr std::string_view kAsShipped[] = {"fails", "fails-once-hot", "passes"};

void put_unless_empty(Json& json, const char* key, const std::string& text) {
  if (!text.empty()) json[key] = text;
}

Json setup_json(const triage::Setup& setup) {
  return {{"engine", setup.engine.to_string()}, {"script", setup.script}, {"code", setup.code}};
}

triage::Setup setup_in(const Json& json) {
  return {verdict::EngineSpec::parse(json.at("engine").get<std::string>()), json.value("script", ""),
          json.value("code", "")};
}

Json repros_json(std::span<const ReproFiles> repros) {
  Json json = Json::array();
  for (const ReproFiles& repro : repros)
    json.push_back({{"file", repro.file}, {"earlier", repro.earlier}, {"engine", repro.engine}});
  return json;
}

std::string file_name_in(const Json& json) {
  std::string name = json;
  if (name.find('/') != std::string::npos) throw BadInput("a repro must lie in its finding's folder");
  return name;
}

ReproFiles repro_in(const Json& json) {
  ReproFiles repro{.file = file_name_in(json.at("file")), .engine = json.at("engine")};
  for (const Json& name : json.at("earlier")) repro.earlier.push_back(file_name_in(name));
  return repro;
}

void set_count(Json& document, const std::string& source, uint64_t programs) {
  document["counts"][source] = programs;
  uint64_t total = 0;
  for (const Json& count : document["counts"]) total += count.get<uint64_t>();
  document["count"] = total;
}

void put_cause(Json& json, const triage::Finding& finding) {
  json["pass"] = finding.signature.passes.empty() ? Json() : Json(finding.signature.guilty_pass());
  json["cured_by"] = finding.dossier.cured_by;
  json["method"] = finding.method;
  json["repro_method"] = finding.repro_method;
  if (!finding.culprit) return;
  json["instruction"] = finding.culprit->mnemonic;
  json["section"] = finding.culprit->section;
}

void put_origin(Json& json, const triage::Origin& origin, std::string_view generate) {
  json["seed"] = origin.generated ? Json(origin.generated->seed) : Json();
  json[origin.generated ? "generate" : "file"] = origin.generated ? generate : origin.path;
  json["original_instructions"] = origin.instructions;
  json["original_engine"] = origin.engine.to_string();
  json["named_engine"] = origin.named_engine.to_string();
}

compare::Comparison comparison_in(const Json& json, const Record& record) {
  compare::Comparison comparison{
      .reference = {.expected = observation_in(json.at("expected")), .engine = record.yardsticks.reference}};
  if (json.contains("lender"))
    comparison.reference.lender = verdict::EngineSpec::parse(json.at("lender").get<std::string>());
  for (const std::string& text : json.value("de_facto_behaviour", Strings()))
    comparison.reference.de_facto_behaviour.push_back({.text = text});
  compare::Difference difference{named(json.at("kind"), compare::DifferenceKind::Machine)};
  if (json.contains("first_difference"))
    difference.parting = {.line = json.at("first_difference").at("line")};
  comparison.verdicts = {{.engine = verdict::EngineSpec::parse(record.repros.front().engine),
                          .family = record.signatures.front().symptom.engine,
                          .actual = observation_in(json.at("actual")),
                          .difference = difference}};
  return comparison;
}

}  // namespace

std::string print(const triage::Finding& finding, const ReproFiles& repro, std::string_view generate,
                  const std::string& source) {
  const compare::Verdict& verdict = finding.comparison.verdicts.front();
  const Yardsticks yardsticks = Yardsticks::of(finding.comparison);
  Json json = new_document();
  json["id"] = "";
  json["title"] = finding.title();
  json["signature"] = finding.signature.to_string();
  json["count"] = 1;
  json["stability"] = name_of(finding.signature.stability);
  json["engine"] = repro.engine;
  json["engine_version"] = finding.engine_version;
  json["architecture"] = finding.architecture;
  json["reference"] = yardsticks.reference;
  json["reference_version"] = finding.reference_version;
  put_unless_empty(json, "baseline", yardsticks.baseline);
  put_cause(json, finding);
  json["instructions"] = finding.instructions;
  put_unless_empty(json, "shortfall", finding.shortfall);
  json["replay"] = "";
  put_difference(json, verdict);
  json["explanation"] = explain(verdict, finding.comparison.reference) + finding.agreement.describe("  ");
  put_agreement(json, finding.agreement);
  put_reference(json, finding.comparison.reference);
  json["actual"] = json_of(verdict.actual);
  json["failing"] = setup_json(finding.dossier.failing);
  if (finding.dossier.passing) json["passing"] = setup_json(*finding.dossier.passing);
  if (const auto& result = finding.dossier.as_shipped)
    json["with_defaults"] = kAsShipped[static_cast<size_t>(*result)];
  if (const auto& hot = finding.dossier.hot)
    json["hot_repro"] = {{"il", hot->text}, {"csharp", hot->csharp}, {"script", hot->script}};
  for (const triage::Callees& callees : finding.dossier.callees)
    json["callees"][callees.word] = callees.methods;
  put_unless_empty(json, "csharp_build", finding.dossier.csharp_build);
  put_unless_empty(json, "why_no_csharp", finding.dossier.why_no_csharp);
  put_origin(json, finding.origin, generate);
  json["resembles"] = Json::array();
  put_unless_empty(json, "resembles_known", finding.resembles_known);
  json["counts"][source] = 1;
  json["repros"] = repros_json({&repro, 1});
  json["signatures"] = Json::array({json_of(finding.signature)});
  return print(json);
}

Record record_in(std::string_view content, std::string_view file_name) {
  Record record;
  read_document(content, file_name, [&](const Json& json) {
    get_record(json, record);
    record.original_engine = json.at("original_engine");
    record.named_engine = json.at("named_engine");
    record.yardsticks = {json.value("reference", record.yardsticks.reference), json.value("baseline", "")};
    record.generate = json.value("generate", "");
    for (const auto& entry : json.at("counts").get<std::map<std::string, uint64_t>>())
      record.count += entry.second;
    // The first is told by the keys above, which a user may have edited.
    const Json repros = json.value("repros", Json::array());
    if (!repros.empty()) record.repros.front().earlier = repro_in(repros.at(0)).earlier;
    for (size_t i = 1; i < repros.size(); ++i) record.repros.push_back(repro_in(repros.at(i)));
  });
  return record;
}

triage::Finding finding_in(std::string_view content, std::string_view file_name) {
  const Record record = record_in(content, file_name);
  triage::Finding finding;
  read_document(content, file_name, [&](const Json& json) {
    finding = {.signature = record.signatures.front(),
               .comparison = comparison_in(json, record),
               .agreement = {json.value("agreement", std::vector<Strings>()),
                             json.value("oracle_is_suspect", false)},
               .engine_version = json.value("engine_version", ""),
               .architecture = json.value("architecture", ""),
               .reference_version = json.value("reference_version", ""),
               .method = record.method,
               .repro_method = json.value("repro_method", ""),
               .instructions = record.instructions,
               .shortfall = json.value("shortfall", ""),
               .resembles_known = json.value("resembles_known", ""),
               .dossier = {.failing = setup_in(json.value("failing", json)),
                           .cured_by = json.value("cured_by", Strings()),
                           .why_no_csharp = json.value("why_no_csharp", ""),
                           .csharp_build = json.value("csharp_build", "")}};
    if (const auto hot = json.find("hot_repro"); hot != json.end())
      finding.dossier.hot = {hot->at("il"), hot->at("csharp"), hot->at("script")};
    for (auto& [word, methods] : json.value("callees", std::map<std::string, Strings>()))
      finding.dossier.callees.push_back({word, std::move(methods)});
    if (json.contains("instruction")) finding.culprit = {json.at("instruction"), json.at("section")};
    for (size_t i = 0; i < std::size(kAsShipped); ++i) {
      if (json.value("with_defaults", "") == kAsShipped[i])
        finding.dossier.as_shipped = static_cast<triage::AsShipped>(i);
    }
    if (json.contains("passing")) finding.dossier.passing = setup_in(json.at("passing"));
  });
  return finding;
}

std::string moved_to(std::string_view content, const std::string& id, std::string_view replay) {
  Json json = Json::parse(content);
  json["id"] = id;
  json["replay"] = replay;
  if (json.contains("resembles")) json["resembles"] = Json::array();
  return print(json);
}

std::string joined(std::string_view content, std::string_view other, std::span<const ReproFiles> repros,
                   const Strings& resembles) {
  Json json = Json::parse(content);
  const Json more = Json::parse(other);
  json["repros"] = repros_json(repros);
  json["resembles"] = resembles;
  std::vector<triage::Signature> signatures = record_in(content, {}).signatures;
  for (const triage::Signature& signature : record_in(other, {}).signatures) add_once(signatures, signature);
  json["signatures"] = array_of(signatures);
  for (const auto& count : more.at("counts").items())
    set_count(json, count.key(),
              std::max(count.value().get<uint64_t>(), json["counts"].value(count.key(), uint64_t{0})));

  const std::vector<std::string_view> own_keys = split(kOwnKeys, ' ');
  for (const auto& item : more.items()) {
    if (contains(own_keys, item.key())) continue;
    const bool clashes = json.value(item.key(), item.value()) != item.value();
    json[clashes ? item.key() + "." + stable_hash(item.value().dump()) : item.key()] = item.value();
  }
  return print(json);
}

std::string with_count(std::string_view content, const std::string& source, uint64_t programs) {
  Json json = Json::parse(content);
  set_count(json, source, programs);
  return print(json);
}

std::string with_resemblance(std::string_view content, const std::string& id) {
  Json json = Json::parse(content);
  Strings ids = json.value("resembles", Strings());
  add_once(ids, id);
  json["resembles"] = ids;
  return print(json);
}

}  // namespace cilfuzz::store::json
