#include "fuzzers/store/findings.hpp"

#include <fmt/format.h>

#include "fuzzers/store/finding_files.hpp"
#include "fuzzers/store/json/finding.hpp"
#include "oracles/external/command.hpp"
#include "reference-runtime/formats/files.hpp"
#include "reference-runtime/support/folders.hpp"
#include "reference-runtime/support/lists.hpp"
#include "reference-runtime/support/text.hpp"

namespace cilfuzz::store {
namespace {

namespace fs = std::filesystem;
using formats::read_file;

fs::path document_in(const fs::path& folder) { return folder / kFindingFile; }

/// A size of nothing stands for a program that was never looked at.
bool is_smaller(size_t instructions, size_t than) {
  return instructions != 0 && (than == 0 || instructions < than);
}

/// "jit-wrong-code-cse"
std::string name_of(const triage::Signature& signature) {
  std::vector<std::string_view> words = split(signature.symptom.engine, ':');
  if (signature.stability != triage::Stability::Deterministic) words.push_back(name_of(signature.stability));
  words.push_back(name_of(signature.symptom.kind));
  if (!signature.passes.empty()) words.emplace_back(signature.passes.back());
  std::string name = join(words, "-");
  std::replace(name.begin(), name.end(), '/', '-');
  return name;
}

/// Without the number that tells apart bugs of one name.
std::string name_of(const fs::path& folder) {
  const std::string name = fs::weakly_canonical(folder).filename();
  const size_t last = name.find_last_not_of("0123456789");
  return last != std::string::npos && last > 0 && last + 1 < name.size() && name[last] == '-'
             ? name.substr(0, last)
             : name;
}

std::string replay_command(const std::string& cilfuzz, const Record& finding, const fs::path& folder) {
  const ReproFiles& repro = finding.repros.front();
  if (!repro.earlier.empty())
    return fmt::format("{} replay {}", external::shell_quoted(cilfuzz),
                       external::shell_quoted(folder.string()));
  if (finding.signatures.front().symptom.engine == triage::kHarnessName && !finding.generate.empty())
    return piped_diff_command(cilfuzz, finding.generate, finding.named_engine);
  return diff_command(cilfuzz, folder / repro.file, repro.engine, finding.yardsticks);
}

}  // namespace

Findings::Findings(const OutFolder& out, std::string cilfuzz) : out_(out), cilfuzz_(std::move(cilfuzz)) {
  read_index();
}

Record Findings::add(const triage::Finding& finding, std::string_view bug_report, const std::string& source,
                     const std::string& same_as) {
  const OutFolder::Draft draft(out_);
  read_index();  // Another process may share the folder.
  const ReproFiles repro = write_programs(draft.scratch(), finding, bug_report);
  const std::string generate =
      finding.origin.generated ? generate_command(cilfuzz_, *finding.origin.generated) : "";
  formats::write_file_atomically(document_in(draft.scratch()), json::print(finding, repro, generate, source));

  const Record arriving = read_record(document_in(draft.scratch()));
  const auto named = index_.find(out_ / kFindingsFolder / same_as);
  const Record* same = named != index_.end() ? &named->second : find_same(arriving, {});
  return same != nullptr ? join(draft, arriving, same->folder)
                         : create(draft, arriving, name_of(finding.signature));
}

Record Findings::adopt(const Record& other, const std::set<std::string>& apart) {
  const OutFolder::Draft draft(out_);
  const Record* same = find_same(other, apart);
  return same != nullptr ? join(draft, other, same->folder)
                         : create(draft, other, name_of(fs::path(other.folder)));
}

void Findings::shelter(const std::string& folder) {
  std::string content;
  for (const std::string& file : files_below(folder)) content += read_file(file);
  const OutFolder::Draft draft(out_);
  copy_files(folder, draft.path());
  draft.become(out_ / kFindingsFolder /
               fmt::format("{}-damaged-{}", name_of(fs::path(folder)), stable_hash(content)));
}

void Findings::set_count(const std::string& id, const std::string& source, uint64_t programs) const {
  const OutFolder::Draft draft(out_);
  const fs::path path = document_in(out_ / kFindingsFolder / id);
  if (!fs::exists(path)) return;
  const std::string document = read_file(path);
  json::record_in(document, path.string());
  if (const std::string counted = json::with_count(document, source, programs); counted != document)
    draft.write(path, counted);
}

void Findings::read_index() {
  index_.clear();
  if (!is_folder(out_ / kFindingsFolder)) return;
  for (Record& record : survey(files_below(out_ / kFindingsFolder)).records)
    index_.emplace(record.folder, std::move(record));
}

const Record* Findings::find_same(const Record& finding, const std::set<std::string>& apart) const {
  const Record* same = nullptr;
  for (const auto& [folder, other] : index_) {
    if (!triage::is_same_bug(finding.signatures, other.signatures) || apart.contains(other.id)) continue;
    // A copy that was merged before is nearer than any other.
    if (contains(other.signatures, finding.signatures.front())) return &other;
    if (same == nullptr) same = &other;
  }
  return same;
}

std::string Findings::free_folder(const std::string& name) {
  for (int& number = last_numbers_[name];;) {
    std::string folder = out_ / kFindingsFolder / (++number == 1 ? name : fmt::format("{}-{}", name, number));
    if (!fs::exists(folder)) return folder;
  }
}

void Findings::draft_copy(const OutFolder::Draft& draft, const Record& finding,
                          const std::string& folder) const {
  copy_files(finding.folder, draft.path());
  const fs::path path = document_in(draft.path());
  formats::write_file_atomically(path, json::moved_to(read_file(path), fs::path(folder).filename(),
                                                      replay_command(cilfuzz_, finding, folder)));
}

Record Findings::create(const OutFolder::Draft& draft, const Record& finding, const std::string& name) {
  const std::string folder = free_folder(name);
  draft_copy(draft, finding, folder);

  std::pair<size_t, const Record*> nearest;
  for (const auto& [other_folder, other] : index_) {
    const size_t shared = resemblance(finding.signatures.front(), other.signatures.front());
    if (shared > nearest.first) nearest = {shared, &other};
  }
  const auto note_resemblance = [&](const fs::path& in, const std::string& id) {
    draft.write(document_in(in), json::with_resemblance(read_file(document_in(in)), id));
  };
  if (nearest.second != nullptr) note_resemblance(draft.path(), nearest.second->id);
  draft.become(folder);
  if (nearest.second != nullptr) note_resemblance(nearest.second->folder, fs::path(folder).filename());
  return reread(folder);
}

Record Findings::join(const OutFolder::Draft& draft, const Record& finding, const std::string& folder) {
  const Record there = read_record(document_in(folder));
  const std::string earlier = read_file(document_in(folder));
  if (is_smaller(finding.instructions, there.instructions)) {
    draft_copy(draft, finding, folder);
    const fs::path path = document_in(draft.path());
    draft.write(path, json::joined(read_file(path), earlier, absorb_files(draft.path(), finding, there),
                                   there.resembles));
    if (draft.become(folder)) return reread(folder);
  }
  draft.write(document_in(folder), json::joined(earlier, read_file(document_in(finding.folder)),
                                                absorb_files(folder, there, finding), there.resembles));
  return reread(folder);
}

Record Findings::reread(const std::string& folder) {
  const std::string path = document_in(folder);
  return index_[folder] = read_record(path);
}

}  // namespace cilfuzz::store
