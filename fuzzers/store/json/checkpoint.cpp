#include "fuzzers/store/json/checkpoint.hpp"

#include <algorithm>

#include "fuzzers/store/json/parts.hpp"
#include "reference-runtime/support/text.hpp"

namespace cilfuzz::store::json {
namespace {

using Strings = std::vector<std::string>;

Bucket bucket_in(const Json& json) {
  Bucket bucket;
  get_record(json, bucket);
  bucket.folder = json.value("folder", "");
  bucket.is_known = json.at("known");
  bucket.programs = json.at("programs");
  if (!json.at("seed").is_null()) bucket.seed = json.at("seed").get<uint64_t>();
  return bucket;
}

Coverage coverage_in(const Json& json) {
  Coverage coverage{json.at("il_generated"), json.at("il_executed")};
  const std::vector<std::string> missing = json.at("opcodes_not_executed");
  for (size_t opcode = 0; opcode < cil::kOpcodeCount; ++opcode)
    coverage.opcodes[opcode] =
        std::find(missing.begin(), missing.end(), cil::kOpcodeTable[opcode].mnemonic) == missing.end();
  return coverage;
}

BinaryCoverage binary_in(const Json& json, const std::string& digits) {
  BinaryCoverage binary{.path = json.at("path"),
                        .fingerprint = json.at("fingerprint"),
                        .functions = json.at("functions"),
                        .never_entered = json.at("functions_never_entered")};
  binary.read_digits(digits, json.at("blocks"));
  return binary;
}

Summary summary_in(const Json& json) {
  Summary summary{
      .engines = json.at("engines"),
      .versions = json.at("engine_versions"),
      .baseline = json.value("baseline", Json()).is_null() ? "" : json.at("baseline").get<std::string>(),
      .known_bugs = json.at("known_bugs"),
      .first_seed = json.at("seed"),
      .programs = json.at("programs"),
      .failing = json.at("failing_programs"),
      .inconclusive = json.at("inconclusive"),
      .open_behaviour = json.at("open_behaviour"),
      .old_failures = json.value("old_failures", uint64_t{0}),
      .fixed = json.value("fixed_programs", uint64_t{0}),
      .untested = json.value("untested_programs", uint64_t{0}),
      .exercises = json.value("exercises_passed", uint64_t{0}),
      .coverage = coverage_in(json),
      .modes = json.value("programs_by_mode", std::map<std::string, uint64_t>()),
      .aimed_blocks = json.value("aimed_blocks", uint64_t{0}),
      .aimed_blocks_reached = json.value("aimed_blocks_reached", uint64_t{0}),
      .sources = json.value("programs_by_source", std::map<std::string, uint64_t>()),
      .discarded = json.value("discarded_programs", uint64_t{0}),
      .corpus_programs = json.value("corpus_programs", uint64_t{0}),
      .unattributed = json.at("unattributed_failures"),
      .triaged = json.at("triaged"),
      .triage_time = Seconds(json.at("triage_cpu_seconds").get<double>()),
      .pending = json.value("pending", Strings()),
      .unused_patterns = json.value("unused_patterns", Strings()),
      .elapsed = Seconds(json.at("wall_seconds").get<double>()),
      .cpu_time = Seconds(json.at("cpu_seconds").get<double>()),
      .ended_by_time = json.value("ended_by_time", false)};
  for (const Json& bucket : json.at("finding_groups")) summary.buckets.push_back(bucket_in(bucket));
  for (const Json& doubt : json.at("inconclusive_reasons")) {
    const std::string reason = doubt.at("reason");
    summary.doubts[without_numbers(reason)] = {doubt.at("programs"), reason, doubt.at("seed")};
  }
  return summary;
}

}  // namespace

std::string print(const Checkpoint& checkpoint) {
  Json json = new_document();
  json["plan"] = checkpoint.plan;
  json["fingerprint"] = checkpoint.fingerprint;
  json["finished"] = checkpoint.is_finished;
  json["next_seed"] = checkpoint.next_seed ? Json(*checkpoint.next_seed) : Json();
  json["unfinished_seeds"] = checkpoint.unfinished_seeds;
  json["summary"] = json_of(checkpoint.summary);
  const LibraryCoverage& library = checkpoint.summary.coverage.library;
  json["library"] = {{"classes", library.classes},
                     {"classes_reached", library.classes_reached},
                     {"methods", library.methods}};
  json["reached"] = Json::array();
  for (const BinaryCoverage& binary : checkpoint.summary.binaries) json["reached"].push_back(binary.digits());
  json["timeline"] = Json::array();
  for (const Sample& at : checkpoint.timeline)
    json["timeline"].push_back({{"wall_seconds", rounded(at.elapsed)},
                                {"programs", at.programs},
                                {"il_generated", at.il_generated},
                                {"opcodes_executed", at.opcodes},
                                {"blocks_reached", at.blocks}});
  return print(json);
}

Checkpoint checkpoint_in(std::string_view content, std::string_view file_name) {
  Checkpoint checkpoint;
  read_document(content, file_name, [&](const Json& json) {
    checkpoint = {.plan = json.at("plan"),
                  .fingerprint = json.value("fingerprint", ""),
                  .is_finished = json.at("finished"),
                  .unfinished_seeds = json.at("unfinished_seeds"),
                  .summary = summary_in(json.at("summary"))};
    if (!json.at("next_seed").is_null()) checkpoint.next_seed = json.at("next_seed").get<uint64_t>();
    if (const Json library = json.value("library", Json()); !library.is_null())
      checkpoint.summary.coverage.library = {library.at("classes"), library.at("classes_reached"),
                                             library.at("methods")};
    std::vector<BinaryCoverage>& binaries = checkpoint.summary.binaries;
    for (const Json& binary : json.at("summary").value("traced_binaries", Json::array()))
      binaries.push_back(binary_in(binary, json.at("reached").at(binaries.size())));
    checkpoint.summary.interrupted = !checkpoint.is_finished;
    for (const Json& at : json.value("timeline", Json::array()))
      checkpoint.timeline.push_back({Seconds(at.at("wall_seconds").get<double>()), at.at("programs"),
                                     at.at("il_generated"), at.at("opcodes_executed"),
                                     at.value("blocks_reached", size_t{0})});
  });
  return checkpoint;
}

}  // namespace cilfuzz::store::json
