#include "fuzzers/campaign/json/checkpoint.hpp"

#include <algorithm>

#include "fuzzers/campaign/json/parts.hpp"
#include "oracles/verdict/text.hpp"

namespace cilfuzz::campaign {
namespace {

using json::Json;
using verdict::Seconds;

constexpr int kFormatVersion = 1;

FindingGroup group_in(const Json& json) {
  FindingGroup group;
  json::get_record(json, group);
  group.folder = json.value("folder", "");
  group.is_known = json.at("known");
  group.programs = json.at("programs");
  group.seed = json.at("seed").get<uint64_t>();
  return group;
}

Coverage coverage_in(const Json& json) {
  Coverage coverage{json.at("il_generated"), json.at("il_executed")};
  const std::vector<std::string> missing = json.at("opcodes_not_executed");
  for (size_t opcode = 0; opcode < cil::kOpcodeCount; ++opcode)
    coverage.opcodes[opcode] =
        std::find(missing.begin(), missing.end(), cil::kOpcodeTable[opcode].mnemonic) == missing.end();
  return coverage;
}

Summary summary_in(const Json& json) {
  Summary summary{.engines = json.at("engines"),
                  .versions = json.at("engine_versions"),
                  .known_bugs = json.at("known_bugs"),
                  .first_seed = json.at("seed"),
                  .programs = json.at("programs"),
                  .failing = json.at("failing_programs"),
                  .inconclusive = json.at("inconclusive"),
                  .open_behaviour = json.at("open_behaviour"),
                  .coverage = coverage_in(json),
                  .unattributed = json.at("unattributed_failures"),
                  .triaged = json.at("triaged"),
                  .triage_time = Seconds(json.at("triage_cpu_seconds").get<double>()),
                  .elapsed = Seconds(json.at("wall_seconds").get<double>()),
                  .cpu_time = Seconds(json.at("cpu_seconds").get<double>())};
  for (const Json& group : json.at("finding_groups")) summary.groups.push_back(group_in(group));
  for (const Json& doubt : json.at("inconclusive_reasons")) {
    const std::string reason = doubt.at("reason");
    summary.doubts[verdict::without_numbers(reason)] = {doubt.at("programs"), reason, doubt.at("seed")};
  }
  return summary;
}

}  // namespace

std::string to_json(const Checkpoint& checkpoint) {
  Json json;
  json["format_version"] = kFormatVersion;
  json["plan"] = checkpoint.plan;
  json["finished"] = checkpoint.is_finished;
  json["next_seed"] = checkpoint.next_seed ? Json(*checkpoint.next_seed) : Json();
  json["unfinished_seeds"] = checkpoint.unfinished_seeds;
  json["summary"] = json::json_of(checkpoint.summary);
  json["timeline"] = Json::array();
  for (const Sample& at : checkpoint.timeline)
    json["timeline"].push_back({{"wall_seconds", json::rounded(at.elapsed)},
                                {"programs", at.programs},
                                {"il_generated", at.il_generated},
                                {"opcodes_executed", at.opcodes}});
  return json::print(json);
}

Checkpoint checkpoint_in(std::string_view content, std::string_view file_name) {
  Checkpoint checkpoint;
  json::read_document(content, file_name, kFormatVersion, [&](const Json& json) {
    checkpoint = {.plan = json.at("plan"),
                  .is_finished = json.at("finished"),
                  .unfinished_seeds = json.at("unfinished_seeds"),
                  .summary = summary_in(json.at("summary"))};
    if (!json.at("next_seed").is_null()) checkpoint.next_seed = json.at("next_seed").get<uint64_t>();
    for (const Json& at : json.value("timeline", Json::array()))
      checkpoint.timeline.push_back({Seconds(at.at("wall_seconds").get<double>()), at.at("programs"),
                                     at.at("il_generated"), at.at("opcodes_executed")});
  });
  return checkpoint;
}

}  // namespace cilfuzz::campaign
