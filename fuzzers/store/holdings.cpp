#include "fuzzers/store/holdings.hpp"

#include <algorithm>

#include "reference-runtime/support/folders.hpp"
#include "reference-runtime/support/lists.hpp"

namespace cilfuzz::store {
namespace {

namespace fs = std::filesystem;

void add_counts(Summary& total, const Summary& part) {
  for (const auto count :
       {&Summary::programs, &Summary::failing, &Summary::inconclusive, &Summary::open_behaviour,
        &Summary::old_failures, &Summary::fixed, &Summary::untested, &Summary::unattributed,
        &Summary::triaged, &Summary::discarded, &Summary::exercises})
    total.*count += part.*count;
  total.ended_by_time |= part.ended_by_time;
  for (const auto time : {&Summary::triage_time, &Summary::elapsed, &Summary::cpu_time})
    total.*time += part.*time;
  total.coverage += part.coverage;
  for (const auto& [source, programs] : part.sources) total.sources[source] += programs;
  for (const BinaryCoverage& binary : part.binaries) {
    if (std::none_of(total.binaries.begin(), total.binaries.end(),
                     [&](BinaryCoverage& it) { return it.absorb(binary); }))
      total.binaries.push_back(binary);
  }
  for (const auto& [key, doubt] : part.doubts) {
    const auto [entry, is_new] = total.doubts.emplace(key, doubt);
    if (!is_new) entry->second.programs += doubt.programs;
  }
}

void add_names(Summary& total, const Summary& part) {
  for (const std::string& bug : part.known_bugs) add_once(total.known_bugs, bug);
  if (total.baseline.empty()) total.baseline = part.baseline;
  std::vector<std::string> seen;
  for (size_t i = 0; i < total.engines.size(); ++i) seen.push_back(total.engines[i] + total.versions[i]);
  for (size_t i = 0; i < std::min(part.engines.size(), part.versions.size()); ++i) {
    if (!add_once(seen, part.engines[i] + part.versions[i])) continue;
    total.engines.push_back(part.engines[i]);
    total.versions.push_back(part.versions[i]);
  }
}

/// By whether each is known, and then by its id or its folder.
using Buckets = std::map<std::pair<bool, std::string>, Bucket>;

void add_buckets(Buckets& buckets, const StoredCampaign& campaign) {
  for (const Bucket& bucket : campaign.summary.buckets) {
    const Buckets::key_type key{bucket.is_known,
                                bucket.is_known ? bucket.id : campaign.folder_of(bucket).string()};
    const auto same = buckets.find(key);
    if (same == buckets.end()) {
      if (bucket.is_known) buckets.emplace(key, bucket);
      continue;
    }
    if (bucket.is_known) same->second.programs += bucket.programs;
    if (!same->second.seed || bucket.seed < same->second.seed) same->second.seed = bucket.seed;
  }
}

void note_missing_findings(Survey& findings, const std::vector<StoredCampaign>& campaigns) {
  std::set<std::string> folders;
  for (const Record& record : findings.records) folders.insert(record.folder);
  for (const Survey::Damage& damage : findings.damaged) folders.insert(damage.folder);
  for (const StoredCampaign& campaign : campaigns) {
    for (const Bucket& bucket : campaign.summary.buckets) {
      const std::string folder = campaign.folder_of(bucket);
      if (!bucket.is_known && folders.insert(folder).second)
        findings.damaged.push_back({folder, folder + ": a campaign saved this finding, and it is gone"});
    }
  }
}

}  // namespace

Holdings::Holdings(const std::string& folder) {
  const std::vector<std::string> files = files_below(folder);
  for (const fs::path file : files) {
    const fs::path parent = file.parent_path();
    if (parent.filename() == kCampaignsFolder && file.extension() == ".json") {
      campaigns.push_back({read_checkpoint(file), parent.parent_path()});
    } else if (parent.filename() == kPendingFolder) {
      pending.push_back(file);
    } else if ((parent.filename() == kKnownFolder || parent.filename() == kRewrittenFolder) &&
               file.extension() == ".il") {
      programs.push_back(file);
    } else if (parent.parent_path().filename() == kCorpusFolder &&
               is_folder(parent.parent_path().parent_path() / kCampaignsFolder)) {
      corpora.insert(parent);
    } else if (file.filename() == kFailuresLog) {
      logs.push_back(file);
    }
  }
  findings = survey(files);
  note_missing_findings(findings, campaigns);
  // `triage` leaves nothing else, if no file fails.
  if (campaigns.empty() && findings.records.empty() && findings.damaged.empty() &&
      !is_folder(fs::path(folder) / kFindingsFolder))
    throw BadInput(folder + ": there is no campaign or finding in this folder");
}

Summary Holdings::total() const {
  Summary total{.first_seed = campaigns.empty() ? 0 : UINT64_MAX, .pending = pending};
  for (const Survey::Damage& damage : findings.damaged) total.unreadable.push_back(damage.message);
  Buckets buckets;
  for (const Record& finding : findings.records)
    buckets[{false, finding.folder}] = {finding, false, finding.count};
  for (const StoredCampaign& campaign : campaigns) {
    add_counts(total, campaign.summary);
    add_names(total, campaign.summary);
    add_buckets(buckets, campaign);
    total.first_seed = std::min(total.first_seed, campaign.summary.first_seed);
    total.interrupted |= !campaign.is_finished;
    if (&campaign == campaigns.data()) total.unused_patterns = campaign.summary.unused_patterns;
    std::erase_if(total.unused_patterns, [&](const std::string& pattern) {
      return !contains(campaign.summary.unused_patterns, pattern);
    });
  }
  for (auto& entry : buckets) total.buckets.push_back(std::move(entry.second));
  std::stable_sort(total.buckets.begin(), total.buckets.end(), [](const Bucket& a, const Bucket& b) {
    return std::tuple(a.is_known, b.programs) < std::tuple(b.is_known, a.programs);
  });
  return total;
}

}  // namespace cilfuzz::store
