#include "fuzzers/campaign/merge.hpp"

#include <algorithm>
#include <map>
#include <set>

#include "fuzzers/campaign/folders.hpp"
#include "fuzzers/campaign/json/checkpoint.hpp"
#include "oracles/verdict/text.hpp"
#include "reference-runtime/formats/files.hpp"

namespace cilfuzz::campaign {
namespace {

namespace fs = std::filesystem;

class Merger {
 public:
  Merger(const std::string& out, const std::string& cilfuzz) : out_(out), store_(out_, cilfuzz) {}

  void add(const Holdings& holdings) {
    for (const Record& finding : holdings.findings) {
      if (!is_in_place(fs::path(finding.folder).parent_path(), "findings"))
        adopted_[finding.folder] = store_.adopt(finding, told_apart_from(finding, holdings));
    }
    for (const StoredCampaign& campaign : holdings.campaigns) add(campaign);
    for (const std::string& log : holdings.logs) add_lines(log);
    for (const std::string& program : holdings.pending)
      out_.write("pending" / fs::path(program).filename(), formats::read_file(program));
  }

 private:
  bool is_in_place(const fs::path& path, std::string_view name) const {
    return is_same_file(path, out_ / name);
  }

  /// What one campaign took for two bugs stays so, though a third finding may resemble both.
  std::vector<std::string> told_apart_from(const Record& finding, const Holdings& holdings) const {
    std::vector<std::string> ids;
    for (const StoredCampaign& campaign : holdings.campaigns) {
      const auto folder_of = [&](const FindingGroup& group) { return campaign.out / "findings" / group.id; };
      const std::vector<FindingGroup>& groups = campaign.summary.groups;
      const auto is_it = [&](const FindingGroup& group) { return folder_of(group) == finding.folder; };
      if (std::none_of(groups.begin(), groups.end(), is_it)) continue;
      for (const FindingGroup& group : groups) {
        const auto moved = adopted_.find(folder_of(group));
        if (!is_it(group) && moved != adopted_.end()) ids.push_back(moved->second.id);
      }
    }
    return ids;
  }

  /// Two of one name ran the same seeds, so the one that got further has it all.
  void add(StoredCampaign campaign) {
    const std::string path = out_ / kCampaignsFolder / (campaign.name() + ".json");
    if (fs::exists(path)) {
      const Checkpoint there = checkpoint_in(formats::read_file(path), path);
      if (std::pair(there.summary.programs, there.is_finished) >=
          std::pair(campaign.summary.programs, campaign.is_finished))
        return;
    }
    for (FindingGroup& group : campaign.summary.groups) {
      const auto moved = adopted_.find(campaign.out / "findings" / group.id);
      if (!group.is_known && moved != adopted_.end()) static_cast<Record&>(group) = moved->second;
    }
    campaign.save(out_);
  }

  void add_lines(const std::string& log) {
    const std::string name = fs::path(log).filename();
    const std::string before = fs::exists(out_ / name) ? formats::read_file(out_ / name) : "";
    const std::vector<std::string_view> lines = verdict::split(before, '\n');
    std::set<std::string_view> seen(lines.begin(), lines.end());
    const std::string more = formats::read_file(log);
    for (const std::string_view line : verdict::split(more, '\n')) {
      if (!line.empty() && seen.insert(line).second) out_.append_line(name, line);
    }
  }

  OutFolder out_;
  FindingStore store_;
  std::map<fs::path, Record> adopted_;  // By the folder that each came from.
};

}  // namespace

void merge(std::span<const std::string> folders, const std::string& out, const std::string& cilfuzz) {
  const std::vector<Holdings> all(folders.begin(), folders.end());
  Merger merger(out, cilfuzz);
  for (const Holdings& holdings : all) merger.add(holdings);
}

}  // namespace cilfuzz::campaign
