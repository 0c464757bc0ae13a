#include "fuzzers/campaign/holdings.hpp"

#include <algorithm>

#include "fuzzers/campaign/folders.hpp"
#include "fuzzers/campaign/json/checkpoint.hpp"
#include "reference-runtime/cil/errors.hpp"
#include "reference-runtime/formats/files.hpp"

namespace cilfuzz::campaign {
namespace {

namespace fs = std::filesystem;

bool add_once(std::vector<std::string>& to, const std::string& item) {
  if (std::find(to.begin(), to.end(), item) != to.end()) return false;
  to.push_back(item);
  return true;
}

void add_counts(Summary& total, const Summary& part) {
  total.programs += part.programs;
  total.failing += part.failing;
  total.inconclusive += part.inconclusive;
  total.open_behaviour += part.open_behaviour;
  total.coverage += part.coverage;
  total.unattributed += part.unattributed;
  total.triaged += part.triaged;
  total.triage_time += part.triage_time;
  total.elapsed += part.elapsed;
  total.cpu_time += part.cpu_time;
  for (const auto& [key, doubt] : part.doubts) {
    const auto [entry, is_new] = total.doubts.emplace(key, doubt);
    if (!is_new) entry->second.programs += doubt.programs;
  }
}

void add_names(Summary& total, const Summary& part) {
  for (const std::string& bug : part.known_bugs) add_once(total.known_bugs, bug);
  std::vector<std::string> seen;
  for (size_t i = 0; i < total.engines.size(); ++i) seen.push_back(total.engines[i] + total.versions[i]);
  for (size_t i = 0; i < std::min(part.engines.size(), part.versions.size()); ++i) {
    if (!add_once(seen, part.engines[i] + part.versions[i])) continue;
    total.engines.push_back(part.engines[i]);
    total.versions.push_back(part.versions[i]);
  }
}

void add_groups(Summary& total, const StoredCampaign& campaign) {
  for (const FindingGroup& group : campaign.summary.groups) {
    const auto same = std::find_if(total.groups.begin(), total.groups.end(), [&](const FindingGroup& other) {
      return other.is_known == group.is_known &&
             (group.is_known ? other.id == group.id : other.folder == campaign.out / "findings" / group.id);
    });
    if (same == total.groups.end()) {
      if (group.is_known) total.groups.push_back(group);
      continue;
    }
    if (group.is_known) same->programs += group.programs;
    if (!same->seed || group.seed < same->seed) same->seed = group.seed;
  }
}

}  // namespace

Holdings::Holdings(const std::string& folder) {
  for (const std::string& path : files_below(folder)) {
    const fs::path file(path);
    const fs::path parent = file.parent_path();
    if (file.filename() == kFindingFileName) {
      findings.push_back(read_record(path));
    } else if (parent.filename() == kCampaignsFolder && file.extension() == ".json") {
      campaigns.push_back({checkpoint_in(formats::read_file(path), path), parent.parent_path()});
    } else if (parent.filename() == "pending" && file.extension() == ".il") {
      pending.push_back(path);
    } else if (file.filename() == "failures.log") {
      logs.push_back(path);
    }
  }
  // `triage` leaves nothing else, if no file fails.
  if (campaigns.empty() && findings.empty() && !is_folder(fs::path(folder) / "findings"))
    throw BadInput(folder + ": there is no campaign or finding in this folder");
}

Summary Holdings::total() const {
  Summary total{.first_seed = campaigns.empty() ? 0 : UINT64_MAX, .pending = pending};
  for (const Record& finding : findings) total.groups.push_back({finding, false, finding.count});
  for (const StoredCampaign& campaign : campaigns) {
    add_counts(total, campaign.summary);
    add_names(total, campaign.summary);
    add_groups(total, campaign);
    total.first_seed = std::min(total.first_seed, campaign.summary.first_seed);
    total.interrupted |= !campaign.is_finished;
  }
  std::stable_sort(total.groups.begin(), total.groups.end(),
                   [](const FindingGroup& a, const FindingGroup& b) {
                     return std::tuple(a.is_known, b.programs) < std::tuple(b.is_known, a.programs);
                   });
  return total;
}

}  // namespace cilfuzz::campaign
