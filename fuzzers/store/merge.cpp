#include "fuzzers/store/merge.hpp"

#include "fuzzers/store/finding_files.hpp"
#include "fuzzers/store/findings.hpp"
#include "fuzzers/store/holdings.hpp"
#include "reference-runtime/formats/files.hpp"
#include "reference-runtime/support/folders.hpp"
#include "reference-runtime/support/text.hpp"

namespace cilfuzz::store {
namespace {

namespace fs = std::filesystem;

class Merger {
 public:
  Merger(const std::string& out, const std::string& cilfuzz) : out_(out), findings_(out_, cilfuzz) {
    if (fs::exists(out_ / kFailuresLog)) new_lines_in(out_ / kFailuresLog);
  }

  void add(const Holdings& holdings) {
    for (const Record& finding : holdings.findings.records) add(finding);
    for (const Survey::Damage& damage : holdings.findings.damaged) {
      if (is_folder(damage.folder) && !is_in_place(damage.folder, kFindingsFolder))
        findings_.shelter(damage.folder);
    }
    for (const StoredCampaign& campaign : holdings.campaigns) add(campaign);
    for (const std::string& log : holdings.logs) {
      if (const std::string lines = new_lines_in(log); !lines.empty()) out_.append_line(kFailuresLog, lines);
    }
    add_programs(holdings.pending);
    add_programs(holdings.programs);
    for (const fs::path& corpus : holdings.corpora) {
      if (!is_in_place(corpus, kCorpusFolder)) copy_files(corpus, out_ / kCorpusFolder / corpus.filename());
    }
  }

 private:
  bool is_in_place(const fs::path& path, std::string_view folder) const {
    return is_same_file(path.parent_path(), out_ / folder);
  }

  void add(const Record& finding) {
    if (is_in_place(finding.folder, kFindingsFolder)) return;
    // What stood side by side was told apart, and stays so though a third finding may be like both.
    std::set<std::string>& neighbours = ids_from_[fs::path(finding.folder).parent_path()];
    const Record& adopted = adopted_[finding.folder] = findings_.adopt(finding, neighbours);
    neighbours.insert(adopted.id);
  }

  /// Two of one name ran the same seeds, so the one that got further has it all.
  void add(StoredCampaign campaign) {
    const std::string path = out_ / kCampaignsFolder / (campaign.name() + ".json");
    if (fs::exists(path)) {
      const Checkpoint there = read_checkpoint(path);
      if (std::pair(there.summary.programs, there.is_finished) >=
          std::pair(campaign.summary.programs, campaign.is_finished))
        return;
    }
    for (Bucket& bucket : campaign.summary.buckets) {
      const auto moved = adopted_.find(campaign.folder_of(bucket));
      if (!bucket.is_known && moved != adopted_.end()) static_cast<Record&>(bucket) = moved->second;
    }
    campaign.save(out_);
  }

  std::string new_lines_in(const std::string& log) {
    const std::string text = formats::read_file(log);
    std::vector<std::string_view> lines = split(text, '\n');
    std::erase_if(lines,
                  [&](std::string_view line) { return line.empty() || !logged_.emplace(line).second; });
    return join(lines, "\n");
  }

  void add_programs(const std::vector<std::string>& files) const {
    std::set<fs::path> sources;
    for (const fs::path file : files) {
      if (!is_in_place(file, file.parent_path().filename().string())) sources.insert(file.parent_path());
    }
    for (const fs::path& source : sources) copy_files(source, out_ / source.filename());
  }

  OutFolder out_;
  Findings findings_;
  std::map<fs::path, Record> adopted_;                  ///< By the folder that each came from.
  std::map<fs::path, std::set<std::string>> ids_from_;  ///< By the folder above that.
  std::set<std::string> logged_;
};

}  // namespace

void merge(std::span<const std::string> folders, const std::string& out, const std::string& cilfuzz) {
  const std::vector<Holdings> all(folders.begin(), folders.end());
  Merger merger(out, cilfuzz);
  for (const Holdings& holdings : all) merger.add(holdings);
}

}  // namespace cilfuzz::store
