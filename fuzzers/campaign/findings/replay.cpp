#include "fuzzers/campaign/findings/replay.hpp"

#include <filesystem>

#include "fuzzers/campaign/findings/store.hpp"
#include "fuzzers/campaign/folders.hpp"
#include "fuzzers/campaign/trial.hpp"
#include "oracles/verdict/registry.hpp"
#include "reference-runtime/cil/errors.hpp"

namespace cilfuzz::campaign {
namespace {

namespace fs = std::filesystem;
using verdict::EngineSpec;

constexpr int kTriesIfFlaky = 10;

EngineSpec engine_for(const Record& finding, const std::string& recorded,
                      const std::optional<EngineSpec>& wanted) {
  if (!wanted) return verdict::resolve_engine(recorded == kHarnessName ? finding.named_engine : recorded);
  EngineSpec engine = *wanted;
  const EngineSpec was = EngineSpec::parse(recorded);
  const EngineSpec named = EngineSpec::parse(finding.named_engine);
  for (const std::string& option : was.options) {
    if (was.name == engine.name && !named.has(option)) engine.add(option);
  }
  return engine;
}

ReplayResult replay_file(const Record& finding, std::string_view name, const EngineSpec& engine,
                         const verdict::Limits& limits) {
  ReplayResult result{finding, engine.to_string()};
  result.is_of_original = name == kOriginalFileName;
  for (int tries = finding.signatures.front().is_flaky ? kTriesIfFlaky : 1; tries > 0; --tries) {
    verdict::FileJudge fresh(
        {.limits = limits, .reference = verdict::resolve_engine(finding.reference).to_string()});
    result.run = compare_file(fresh, fs::path(finding.folder) / name, {engine}, false);
    // The finding itself may touch open behaviour, on which cilfuzz's engines have to agree.
    if (result.run.comparison && result.run.comparison->conclusion() == verdict::Conclusion::Agrees) {
      result.run.status = FileStatus::Agrees;
      result.run.reason.clear();
    }
    if (result.run.status != FileStatus::Agrees) break;
  }
  return result;
}

}  // namespace

std::string_view ReplayResult::status() const {
  if (run.status == FileStatus::Differs) return is_of_original ? "original-fails" : "fails";
  return run.status == FileStatus::Agrees ? "fixed" : name_of(run.status);
}

std::vector<Record> findings_at(const std::string& path) {
  if (!is_folder(path)) {
    const std::string name = fs::path(path).filename();
    const bool is_program = name == kReproFileName || name == kOriginalFileName;
    if (!is_program && !name.ends_with(".json"))
      throw BadInput(path + ": not a finding, nor a folder of them; 'cilfuzz diff' takes any program");
    return {read_record(is_program ? fs::path(path).replace_filename(kFindingFileName).string() : path)};
  }
  std::vector<Record> records = records_below(path);
  if (records.empty() && !is_folder(fs::path(path) / "findings"))
    throw BadInput(path + ": the folder holds no finding.json");
  return records;
}

ReplayResult replay(const Record& finding, const std::optional<EngineSpec>& engine,
                    const verdict::Limits& limits) {
  ReplayResult repro =
      replay_file(finding, kReproFileName, engine_for(finding, finding.engine, engine), limits);
  if (repro.run.status != FileStatus::Agrees) return repro;
  // A patch can cure one small case and miss the cause. A user may also have dropped the large file.
  ReplayResult original =
      replay_file(finding, kOriginalFileName, engine_for(finding, finding.original_engine, engine), limits);
  return original.run.status == FileStatus::Differs ? original : repro;
}

}  // namespace cilfuzz::campaign
