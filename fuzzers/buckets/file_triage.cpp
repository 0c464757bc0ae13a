#include "fuzzers/buckets/file_triage.hpp"

#include <fmt/format.h>

#include "fuzzers/buckets/inquiry.hpp"
#include "fuzzers/buckets/pending.hpp"
#include "fuzzers/buckets/replay.hpp"
#include "reference-runtime/formats/files.hpp"
#include "reference-runtime/formats/ilasm/ilasm.hpp"
#include "reference-runtime/support/lists.hpp"
#include "reference-runtime/support/text.hpp"

namespace cilfuzz::buckets {
namespace {

using compare::FileStatus;
using verdict::EngineSpec;

std::string pending_name_of(const std::filesystem::path& path) {
  // Of C#, the assembly is kept.
  return fmt::format("{}-{}{}", stable_hash(path.string()), path.filename().string(),
                     compare::is_csharp(path.string()) ? ".exe" : "");
}

class FileTriage {
 public:
  explicit FileTriage(const TriageOptions& options)
      : options_(options),
        known_(options.known, options.lineup),
        out_(options.out),
        ledger_(out_, known_, options.cilfuzz, summary_.buckets) {}

  TriageSummary run() && {
    for (const std::string& path : options_.files) {
      if (!is_stopped()) examine(path);
    }
    summary_.unused_patterns = known_.patterns_unused_by(summary_.buckets);
    return std::move(summary_);
  }

 private:
  bool is_stopped() { return summary_.interrupted = options_.wants_to_stop(); }

  std::vector<EngineSpec> engines_with(std::span<const EngineSpec> added) const {
    std::vector<EngineSpec> engines;
    for (const verdict::Runtime& engine : options_.lineup.engines) {
      const EngineSpec* same =
          find_first(added, [&](const EngineSpec& it) { return it.name == engine.spec.name; });
      engines.push_back(same != nullptr ? with_options(engine, same->options) : engine.spec);
    }
    return engines;
  }

  void examine(const std::string& path) {
    const std::vector<EngineSpec> failed_on = pending_on(path);
    const std::vector<EngineSpec> engines = engines_with(failed_on);
    TriagedFile file{compare_file(judge_, path, engines)};
    if (file.result.status == FileStatus::Agrees && !failed_on.empty()) {
      file.result = {path, FileStatus::Inconclusive,
                     fmt::format("it failed on {} in a campaign, and passes here; give the same --engine",
                                 failed_on.front().name)};
      file.result.content = formats::read_file(path);
    }
    std::vector<const Bucket*> buckets;
    if (file.result.status == FileStatus::Differs) {
      for (const size_t index : account_for(file.result, engines)) {
        ++summary_.buckets[index].programs;
        buckets.push_back(&summary_.buckets[index]);
        file.ids.push_back(buckets.back()->id);
      }
    }
    keep_if_pending(file.result);
    options_.done(file.result, buckets);
    file.result.comparison.reset();
    file.result.content.clear();
    summary_.files.push_back(std::move(file));
  }

  /// So that a report of the folder does not call it clean.
  void keep_if_pending(const compare::FileResult& file) {
    namespace fs = std::filesystem;
    std::error_code absent;
    if (fs::equivalent(fs::absolute(file.path).parent_path(), out_ / store::kPendingFolder, absent)) return;
    const std::string name = fmt::format("{}/{}", store::kPendingFolder, pending_name_of(file.path));
    file.status == FileStatus::Inconclusive ? out_.write(name, file.content) : void(fs::remove(out_ / name));
  }

  std::set<size_t> account_for(compare::FileResult& file, std::span<const EngineSpec> engines) {
    compare::ProgramFile program(file.path, file.content);
    program.require_runnable();
    const std::string text = formats::print_ilasm(program.module());
    const std::string source = "file-" + stable_hash(text);
    std::set<size_t> buckets;
    for (triage::Failure& failure : triage::failures_in(*file.comparison, engines, options_.lineup)) {
      failure.engine = compare::failing_mode(failure.engine, failure.comparison.verdicts.front());
      failure.path = file.path;
      failure.text = text;
      Attribution attribution =
          is_stopped() ? Attribution{.is_complete = false} : inquire(std::move(failure), source);
      buckets.merge(attribution.buckets);
      if (attribution.is_complete) continue;
      file.status = FileStatus::Inconclusive;
      file.reason = "it fails, and that could not be put down to any bug";
    }
    for (const size_t index : buckets) {
      if (!summary_.buckets[index].is_known)
        ledger_.findings().set_count(summary_.buckets[index].id, source, 1);
    }
    return buckets;
  }

  Attribution inquire(triage::Failure failure, const std::string& source) {
    inquiry_.start(std::move(failure), source, std::nullopt);
    for (workers::Worker* const worker = &inquiry_.worker(); !is_stopped();) {
      if (std::optional<Attribution> attribution = inquiry_.collect()) return std::move(*attribution);
      workers::Worker::wait_for_any({&worker, 1});
    }
    return inquiry_.abandon();
  }

  const TriageOptions& options_;
  TriageSummary summary_;
  KnownFindings known_;
  store::OutFolder out_;
  Ledger ledger_;
  compare::FileJudge judge_{{.lineup = options_.lineup, .tries_modes = true}};
  Inquiry inquiry_{ledger_, options_.lineup};
};

}  // namespace

TriageSummary triage_files(const TriageOptions& options) { return FileTriage(options).run(); }

}  // namespace cilfuzz::buckets
