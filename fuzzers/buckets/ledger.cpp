#include "fuzzers/buckets/ledger.hpp"

#include <bit>

#include <fmt/format.h>

#include "fuzzers/report/report.hpp"
#include "reference-runtime/support/lists.hpp"
#include "reference-runtime/support/text.hpp"

namespace cilfuzz::buckets {

std::vector<triage::Suspect> Ledger::suspects(Budget budget) const {
  std::vector<triage::Suspect> suspects;
  // The signatures in a folder that an earlier command has used may be of a bug that is gone.
  for (const auto& [index, notes] : notes_) {
    const bool is_presumed =
        !buckets_[index].is_known && !is_within(budget.time, index) && is_confirmed(index);
    for (const triage::Signature& signature : buckets_[index].signatures) {
      const bool needs_repro = signature.stability == triage::Stability::AfterOthers;
      suspects.push_back({index, signature, needs_repro ? notes.repro : triage::Repro(),
                          is_presumed ? notes.appearances : std::vector<triage::Appearance>(),
                          buckets_[index].is_known});
    }
  }
  std::stable_sort(suspects.begin(), suspects.end(), [&](const triage::Suspect& a, const triage::Suspect& b) {
    return buckets_[a.bug].programs > buckets_[b.bug].programs;
  });
  return suspects;
}

bool Ledger::is_audit_due(size_t bucket, Budget budget) const {
  if (notes_.at(bucket).latest > budget.time) return false;
  if (buckets_[bucket].is_known) return is_within(budget.is_pressed ? budget.time / 3 : budget.time, bucket);
  // A mistake about a new bug leaves the run failed, so those are checked ever less often.
  return is_within(budget.time, bucket) && !is_confirmed(bucket);
}

bool Ledger::is_confirmed(size_t bucket) const {
  uint64_t reductions = 0;
  uint64_t programs = 0;
  for (const auto& [index, notes] : notes_) {
    if (index != bucket && (buckets_[index].is_known || !look_alike(index, bucket))) continue;
    reductions += notes.reductions;
    programs += buckets_[index].programs;
  }
  return reductions >= static_cast<uint64_t>(std::bit_width(programs));
}

bool Ledger::look_alike(size_t first, size_t second) const {
  const triage::Signature& one = buckets_[first].signatures.front();
  const triage::Signature& other = buckets_[second].signatures.front();
  return !one.has_narrow_cure() && !other.has_narrow_cure() && one.symptom == other.symptom &&
         one.guilty_pass() == other.guilty_pass();
}

void Ledger::charge(size_t bucket, const triage::Failure& failure, Seconds cost) {
  add_once(notes_[bucket].appearances, triage::Appearance::of(failure));
  if (notes_[bucket].reductions++ > 0) notes_[bucket].cost += cost;
  notes_[bucket].latest = cost;
  // It might have been presumed to be any of these.
  for (auto& [index, notes] : notes_) {
    if (index != bucket && look_alike(index, bucket)) notes.cost += cost;
  }
}

bool Ledger::is_within(Seconds budget, size_t bucket) const {
  return notes_.at(bucket).cost < budget / static_cast<double>(notes_.size());
}

std::optional<size_t> Ledger::find(const triage::Signature& signature) const {
  const Bucket* same = find_first(buckets_, [&](const Bucket& bucket) {
    // A chain of likenesses must not lead from a known bug to a new one.
    return bucket.is_known ? excuses(bucket.signatures.front(), signature)
                           : triage::is_same_bug({&signature, 1}, bucket.signatures);
  });
  return same != nullptr ? std::optional(static_cast<size_t>(same - buckets_.data())) : std::nullopt;
}

bool Ledger::would_lead(const triage::Finding& finding, std::optional<size_t> bucket) const {
  return !bucket || (!buckets_[*bucket].is_known && finding.signature.is_reduced &&
                     finding.instructions < buckets_[*bucket].instructions);
}

size_t Ledger::enter_known(const triage::Finding& finding, const std::string& id) {
  const size_t index = index_of(id, true, finding);
  Bucket& bucket = buckets_[index];
  if (bucket.signatures.empty()) {
    bucket.title = finding.title();
    bucket.kind = name_of(finding.comparison.verdicts.front().difference->kind);
    bucket.repros = {{.engine = finding.repro.engine.to_string()}};
  }
  if (add_once(bucket.signatures, finding.signature)) {
    out_.write(fmt::format("{}/{}.il", store::kKnownFolder, stable_hash(finding.repro.text)),
               fmt::format("// known as: {}\n{}", printable(one_line(id)), store::annotated_repro(finding)));
  }
  return index;
}

size_t Ledger::enter(const triage::Finding& finding, std::optional<size_t> bucket,
                     const std::string& source) {
  if (bucket && buckets_[*bucket].is_known) return enter_known(finding, buckets_[*bucket].id);
  // Nothing shows that two failures without evidence are one bug, so their programs are kept side by side.
  constexpr size_t kMostWithoutEvidence = 16;
  if (bucket && !would_lead(finding, bucket) && contains(buckets_[*bucket].signatures, finding.signature) &&
      (finding.signature.is_evidence() || buckets_[*bucket].repros.size() >= kMostWithoutEvidence))
    return index_of(buckets_[*bucket].id, false, finding);

  store::Record record =
      findings_.add(finding, report::bug_report(finding), source, bucket ? buckets_[*bucket].id : "");
  const size_t index = index_of(record.id, false, finding);
  for (Bucket& other : buckets_) {
    if (!other.is_known && contains(record.resembles, other.id)) add_once(other.resembles, record.id);
  }
  static_cast<store::Record&>(buckets_[index]) = std::move(record);
  return index;
}

size_t Ledger::index_of(const std::string& id, bool is_known, const triage::Finding& finding) {
  const Bucket* bucket =
      find_first(buckets_, [&](const Bucket& it) { return it.id == id && it.is_known == is_known; });
  if (bucket == nullptr) {
    const std::optional<generator::Options>& generated = finding.origin.generated;
    bucket = &buckets_.emplace_back(
        Bucket{{.id = id}, is_known, 0, generated ? std::optional(generated->seed) : std::nullopt});
  }
  const auto index = static_cast<size_t>(bucket - buckets_.data());
  notes_[index].repro = finding.repro;
  return index;
}

}  // namespace cilfuzz::buckets
