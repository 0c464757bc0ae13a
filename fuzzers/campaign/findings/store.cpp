#include "fuzzers/campaign/findings/store.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "fuzzers/campaign/findings/bug_report.hpp"
#include "fuzzers/campaign/folders.hpp"
#include "fuzzers/campaign/json/finding.hpp"
#include "fuzzers/campaign/trial.hpp"
#include "reference-runtime/cil/errors.hpp"
#include "reference-runtime/formats/files.hpp"

namespace cilfuzz::campaign {
namespace {

namespace fs = std::filesystem;

bool is_there(const fs::path& path) {
  std::error_code error;
  return fs::exists(path, error);
}

/// A size of nothing stands for a program that was never looked at.
bool is_smaller(size_t instructions, size_t than) {
  return instructions != 0 && (than == 0 || instructions < than);
}

void copy_users_files(const fs::path& from, const fs::path& to) {
  std::error_code error;
  fs::copy(from, to,
           fs::copy_options::recursive | fs::copy_options::copy_symlinks | fs::copy_options::skip_existing,
           error);
  if (error) throw BadInput(fmt::format("{}: cannot copy the folder: {}", from.string(), error.message()));
}

}  // namespace

FindingStore::FindingStore(const OutFolder& out, std::string cilfuzz)
    : out_(out), cilfuzz_(std::move(cilfuzz)) {
  records();  // One that cannot be read is reported now, and not when there is a finding to lose.
}

Record FindingStore::add(const Finding& finding, const std::string& source) const {
  const OutFolder::Draft draft(out_);
  const std::vector<Record> others = records();
  const Record* same = triage::find_same_bug(finding.report.signature, others);
  const std::string folder = same != nullptr ? same->folder : free_folder(finding);
  const std::string path = fs::path(folder) / kFindingFileName;
  const std::optional<std::string> earlier =
      same != nullptr ? std::optional(formats::read_file(path)) : std::nullopt;

  if (!earlier || is_smaller(finding.report.instructions, same->instructions)) {
    const std::string json = fill(draft, finding, folder);
    formats::write_file_atomically(
        draft.path() / kFindingFileName,
        with_sighting(earlier ? with_history_of(json, *earlier) : json, finding.report.signature, source));
    if (earlier) copy_users_files(folder, draft.path());
    if (draft.become(folder)) return read_record(path);
  }
  draft.write(path, with_sighting(earlier.value(), finding.report.signature, source));
  return read_record(path);
}

void FindingStore::set_count(const std::string& id, const std::string& source, uint64_t programs) const {
  const OutFolder::Draft draft(out_);
  const std::string path = out_ / "findings" / id / kFindingFileName;
  if (!is_there(path)) return;
  const std::string json = formats::read_file(path);
  record_in(json, path);
  if (const std::string counted = with_count(json, source, programs); counted != json)
    draft.write(path, counted);
}

std::vector<Record> FindingStore::records() const {
  return is_there(out_ / "findings") ? records_below(out_ / "findings") : std::vector<Record>();
}

std::string FindingStore::free_folder(const Finding& finding) const {
  const std::string first = out_ / "findings" / finding.name();
  std::string folder = first;
  for (int number = 2; is_there(folder); ++number) folder = fmt::format("{}-{}", first, number);
  return folder;
}

std::string FindingStore::fill(const OutFolder::Draft& draft, const Finding& finding,
                               const std::string& folder) const {
  const triage::Report& report = finding.report;
  formats::write_file_atomically(draft.path() / kOriginalFileName, finding.failure.text);
  formats::write_file_atomically(draft.path() / kReproFileName, finding.repro_file());
  if (const verdict::Observation& expected = report.comparison.reference.expected; expected.finished())
    formats::write_file_atomically(draft.path() / kExpectedFileName, expected.output);
  const bool needs_generator = finding.generated && report.engine == kHarnessName;
  const std::string replay = needs_generator
                                 ? replay_command(cilfuzz_, *finding.generated, report.engine)
                                 : replay_command(cilfuzz_, fs::path(folder) / kReproFileName, report.engine,
                                                  report.comparison.reference.engine);
  formats::write_file_atomically(draft.path() / kBugReportFileName, bug_report(finding, replay));
  return to_json(finding, fs::path(folder).filename(), replay,
                 finding.generated ? generate_command(cilfuzz_, *finding.generated) : "");
}

Record read_record(const std::string& path) {
  Record record = record_in(formats::read_file(path), path);
  const fs::path folder = fs::path(path).parent_path();
  record.folder = folder.empty() ? "." : folder;
  return record;
}

std::vector<Record> records_below(const std::string& folder) {
  std::vector<Record> records;
  for (const std::string& path : files_below(folder)) {
    if (fs::path(path).filename() == kFindingFileName) records.push_back(read_record(path));
  }
  return records;
}

}  // namespace cilfuzz::campaign
