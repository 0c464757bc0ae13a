#include "fuzzers/buckets/replay.hpp"

#include <filesystem>

#include "reference-runtime/formats/files.hpp"
#include "reference-runtime/support/folders.hpp"
#include "reference-runtime/support/lists.hpp"

namespace cilfuzz::buckets {
namespace {

namespace fs = std::filesystem;
using compare::FileStatus;
using verdict::EngineSpec;
using verdict::Runtime;

const verdict::Mode* mode_chosen_by(const std::string& option, const Runtime& engine) {
  return find_first(engine.modes, [&](const verdict::Mode& mode) { return mode.option == option; });
}

class Replay {
 public:
  Replay(const store::Record& finding, const std::optional<Runtime>& engine,
         const engines::Registry& registry, const compare::Limits& limits)
      : finding_(finding), engine_(engine), registry_(registry), limits_(limits) {}

  ReplayResult run(bool runs_original) const {
    if (const std::optional<std::string> lack = what_the_engine_lacks(runs_original))
      return {finding_,
              engine_->to_string(),
              {path_of(finding_.repros.front().file), FileStatus::Inconclusive, *lack}};
    ReplayResult first = until_it_fails(finding_.repros.front());
    if (first.run.status != FileStatus::Agrees) return first;
    // A patch can cure one small case and miss the cause. A user may have dropped any of these files.
    for (const store::ReproFiles& repro : std::span(finding_.repros).subspan(1)) {
      if (!fs::exists(path_of(repro.file))) continue;
      if (ReplayResult other = once(repro, options_for(repro)); other.run.status != FileStatus::Agrees)
        return other;
    }
    const store::ReproFiles original{.file = std::string(store::kOriginalFile),
                                     .engine = finding_.original_engine};
    if (!runs_original || !fs::exists(path_of(original.file))) return first;
    ReplayResult last = once(original, with_baseline(options_for(original)));
    last.is_of_original = true;
    return last.run.status == FileStatus::Agrees ? first : last;
  }

 private:
  std::string path_of(const std::string& file) const { return fs::path(finding_.folder) / file; }

  /// Another release may not have the mode that shows the bug.
  std::optional<std::string> what_the_engine_lacks(bool runs_original) const try {
    if (!engine_) return std::nullopt;
    for (const store::ReproFiles& repro : finding_.repros)
      engine_->as(as_recorded(*engine_, repro.engine, finding_));
    if (runs_original) engine_->as(as_recorded(*engine_, finding_.original_engine, finding_));
    return std::nullopt;
  } catch (const BadInput& refusal) {
    return refusal.what();
  }

  compare::JudgeOptions options_for(const store::ReproFiles& repro) const {
    // Release 0.1.0 recorded a failure of the harness under the harness's own name.
    const std::string& recorded = repro.engine == triage::kHarnessName ? finding_.named_engine : repro.engine;
    const Runtime engine =
        engine_ ? engine_->as(as_recorded(*engine_, recorded, finding_)) : registry_.resolve(recorded);
    compare::JudgeOptions options{.lineup = {{engine}}, .limits = limits_};
    if (finding_.yardsticks.reference != verdict::kOracleName)
      options.lineup.reference = registry_.resolve(finding_.yardsticks.reference);
    return options;
  }

  /// An original may also have the bugs that its baseline had.
  compare::JudgeOptions with_baseline(compare::JudgeOptions options) const {
    try {
      if (!finding_.yardsticks.baseline.empty())
        options.lineup.baseline = registry_.resolve(finding_.yardsticks.baseline);
      return options;
    } catch (const BadInput&) {
      return options;  // It is gone, and so excuses nothing.
    }
  }

  ReplayResult once(const store::ReproFiles& repro, compare::JudgeOptions options) const {
    const EngineSpec engine = options.lineup.engines.front().spec;
    if (repro.earlier.empty()) {
      compare::FileJudge judge(std::move(options));
      return {finding_, engine.to_string(), compare_file(judge, path_of(repro.file), {engine})};
    }
    std::vector<cil::Module> programs;
    for (const std::string& file : repro.earlier) programs.push_back(formats::load_module(path_of(file)));
    programs.push_back(formats::load_module(path_of(repro.file)));
    return {finding_, engine.to_string(),
            result_of(path_of(repro.file),
                      compare_in_turn(std::move(options), path_of(repro.file), programs, engine))};
  }

  ReplayResult until_it_fails(const store::ReproFiles& repro) const {
    compare::JudgeOptions options = options_for(repro);
    const Runtime engine = options.lineup.engines.front();
    const bool is_flaky = finding_.signatures.front().stability == triage::Stability::Flaky;
    ReplayResult result = once(repro, options);
    if (engine.library == verdict::Library::Reference && !is_flaky) return result;

    // What made it fail only now and then may be settled when a process starts.
    options.sharing = is_flaky ? compare::Sharing::Never : compare::Sharing::Trusted;
    compare::FileJudge judge(std::move(options));
    for (int run = 1; run < compare::kRunsToRuleOutFlakiness && result.run.status == FileStatus::Agrees;
         ++run)
      result.run = compare_file(judge, path_of(repro.file), {engine.spec});
    return result;
  }

  const store::Record& finding_;
  const std::optional<Runtime>& engine_;
  const engines::Registry& registry_;
  const compare::Limits& limits_;
};

}  // namespace

std::string_view ReplayResult::status() const {
  if (run.status == FileStatus::Differs) return is_of_original ? "original-fails" : "fails";
  return run.status == FileStatus::Agrees ? "fixed" : name_of(run.status);
}

store::Survey findings_at(const std::string& path) {
  if (!is_folder(path)) {
    const std::string name = fs::path(path).filename();
    const bool is_program = name == store::kReproFile || name == store::kOriginalFile;
    if (!is_program && !name.ends_with(".json"))
      throw BadInput(path + ": not a finding, nor a folder of them; 'cilfuzz diff' takes any program");
    return {{store::read_record(is_program ? fs::path(path).replace_filename(store::kFindingFile).string()
                                           : path)}};
  }
  store::Survey found = store::survey(files_below(path));
  if (found.records.empty() && found.damaged.empty() && !is_folder(fs::path(path) / store::kFindingsFolder))
    throw BadInput(path + ": the folder holds no finding.json");
  return found;
}

ReplayResult replay(const store::Record& finding, const std::optional<Runtime>& engine,
                    const engines::Registry& registry, const compare::Limits& limits, bool runs_original) {
  return Replay(finding, engine, registry, limits).run(runs_original);
}

EngineSpec with_options(const Runtime& engine, std::span<const std::string> options) {
  const verdict::Mode* own = engine.chosen_mode();
  const bool takes_modes = own == nullptr || contains(options, own->option);
  EngineSpec spec = engine.spec;
  for (const std::string& option : options) {
    const verdict::Mode* mode = mode_chosen_by(option, engine);
    if (mode == nullptr || mode->changes_library || takes_modes) spec.add(option);
  }
  return spec;
}

EngineSpec as_recorded(const Runtime& engine, const std::string& recorded, const store::Record& finding) {
  EngineSpec was = EngineSpec::parse(recorded);
  if (was.name != engine.spec.name) return engine.spec;
  const EngineSpec named = EngineSpec::parse(finding.named_engine);
  const std::string& needed = finding.signatures.front().mode;
  std::erase_if(was.options, [&](const std::string& option) {
    const verdict::Mode* mode = mode_chosen_by(option, engine);
    return named.has(option) && !engine.spec.has(option) && (mode != nullptr ? mode->name : option) != needed;
  });
  return with_options(engine, was.options);
}

}  // namespace cilfuzz::buckets
