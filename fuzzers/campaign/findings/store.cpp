#include "fuzzers/campaign/findings/store.hpp"

#include <algorithm>
#include <array>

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

/// All but those that `to` has already.
void copy_files(const fs::path& from, const fs::path& to, std::span<const std::string_view> except = {}) {
  constexpr auto kOptions =
      fs::copy_options::recursive | fs::copy_options::copy_symlinks | fs::copy_options::skip_existing;
  std::error_code error;
  for (const fs::directory_entry& entry : fs::directory_iterator(from, error)) {
    const std::string name = entry.path().filename();
    if (std::find(except.begin(), except.end(), name) == except.end())
      fs::copy(entry, to / name, kOptions, error);
    if (error) break;
  }
  if (error) throw BadInput(fmt::format("{}: cannot copy the folder: {}", from.string(), error.message()));
}

void copy_users_files(const fs::path& from, const fs::path& to) {
  copy_files(
      from, to,
      std::array{kFindingFileName, kOriginalFileName, kReproFileName, kExpectedFileName, kBugReportFileName});
}

/// Without the number that tells apart bugs of one name.
std::string name_of(const Record& finding) {
  const std::string name = fs::weakly_canonical(finding.folder).filename();
  const size_t last = name.find_last_not_of("0123456789");
  return last != std::string::npos && last > 0 && last + 1 < name.size() && name[last] == '-'
             ? name.substr(0, last)
             : name;
}

void replace_in_file(const fs::path& path, const std::string& old_text, const std::string& new_text) {
  if (old_text.empty() || !is_there(path)) return;
  std::string text = formats::read_file(path);
  if (const size_t at = text.find(old_text); at != std::string::npos)
    formats::write_file_atomically(path, text.replace(at, old_text.size(), new_text));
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
  const std::string folder = same != nullptr ? same->folder : free_folder(finding.name());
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

Record FindingStore::adopt(const Record& other, std::span<const std::string> apart) const {
  const OutFolder::Draft draft(out_);
  std::vector<Record> others = records();
  std::erase_if(
      others, [&](const Record& it) { return std::find(apart.begin(), apart.end(), it.id) != apart.end(); });
  const Record* same = nullptr;
  for (const triage::Signature& signature : other.signatures) {
    if (same == nullptr) same = triage::find_same_bug(signature, others);
  }
  const fs::path folder = same != nullptr ? same->folder : free_folder(name_of(other));
  const std::string path = folder / kFindingFileName;
  const std::string arriving = formats::read_file(fs::path(other.folder) / kFindingFileName);

  if (same == nullptr || is_smaller(other.instructions, same->instructions)) {
    const bool needs_generator = other.replay.find(kReproFileName) == std::string::npos;
    const std::string replay =
        needs_generator ? other.replay
                        : replay_command(cilfuzz_, folder / kReproFileName, other.engine, other.reference);
    const std::string json = moved_to(arriving, folder.filename(), replay);
    copy_files(other.folder, draft.path());
    replace_in_file(draft.path() / kBugReportFileName, other.replay, replay);
    formats::write_file_atomically(draft.path() / kFindingFileName,
                                   same != nullptr ? with_history_of(json, formats::read_file(path)) : json);
    if (same != nullptr) copy_users_files(folder, draft.path());
    if (draft.become(folder)) return read_record(path);
  }
  copy_users_files(other.folder, folder);
  draft.write(path, with_history_of(formats::read_file(path), arriving));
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

std::string FindingStore::free_folder(const std::string& name) const {
  const std::string first = out_ / "findings" / name;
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
