#include "fuzzers/campaign/file_triage.hpp"

#include <algorithm>

#include "fuzzers/triage/triager.hpp"
#include "reference-runtime/formats/files.hpp"
#include "reference-runtime/formats/ilasm/ilasm.hpp"

namespace cilfuzz::campaign {
namespace {

struct Stopped : std::exception {};

class FileTriage {
 public:
  explicit FileTriage(const TriageOptions& options)
      : options_(options),
        known_(options.known),
        out_(options.out),
        ledger_(out_, known_, options.cilfuzz, summary_.groups) {}

  TriageSummary run() && {
    try {
      for (const std::string& path : options_.files) examine(path);
    } catch (const Stopped&) {
      summary_.interrupted = true;
    }
    return std::move(summary_);
  }

 private:
  void stop_if_asked() const {
    if (options_.wants_to_stop()) throw Stopped();
  }

  void examine(const std::string& path) {
    stop_if_asked();
    TriagedFile file{compare_file(judge_, path, options_.engines, false)};
    std::vector<size_t> indices;
    if (file.result.status == FileStatus::Differs) {
      const std::string text = formats::print_ilasm(formats::load_module(path));
      for (triage::Failure& failure :
           triage::failures_in(*file.result.comparison, options_.engines, options_.engines)) {
        failure.path = path;
        failure.text = text;
        const size_t index =
            ledger_.enter({std::nullopt, failure, report_on(failure)}, "file-" + stable_hash(text));
        if (std::find(indices.begin(), indices.end(), index) == indices.end()) indices.push_back(index);
      }
    }
    std::vector<const FindingGroup*> groups;
    for (const size_t index : indices) {
      ++summary_.groups[index].programs;
      groups.push_back(&summary_.groups[index]);
      file.ids.push_back(groups.back()->id);
    }
    options_.done(file.result, groups);
    file.result.comparison.reset();
    summary_.files.push_back(std::move(file));
  }

  triage::Report report_on(const triage::Failure& failure) {
    triager_.start(failure);
    for (verdict::Worker* const worker = &triager_.worker();;) {
      verdict::Worker::wait_for_any({&worker, 1});
      if (std::optional<triage::Report> report = triager_.collect()) return std::move(*report);
      stop_if_asked();
    }
  }

  const TriageOptions& options_;
  TriageSummary summary_;
  KnownFindings known_;
  OutFolder out_;
  Ledger ledger_;
  verdict::FileJudge judge_{{.reference = options_.reference}};
  triage::Triager triager_;
};

}  // namespace

TriageSummary triage_files(const TriageOptions& options) { return FileTriage(options).run(); }

}  // namespace cilfuzz::campaign
