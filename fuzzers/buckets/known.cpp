#include "fuzzers/buckets/known.hpp"

#include <filesystem>

#include "fuzzers/buckets/patterns.hpp"
#include "fuzzers/buckets/replay.hpp"
#include "reference-runtime/formats/files.hpp"
#include "reference-runtime/support/folders.hpp"
#include "reference-runtime/support/lists.hpp"
#include "reference-runtime/support/text.hpp"

namespace cilfuzz::buckets {

using triage::Signature;

namespace {

/// Wrong code may crash in one run and not in the next, but an assertion is the same in all, and so is a
/// hang.
bool may_end_as(const KnownFindings::Exhibit& exhibit, const triage::Symptom& symptom) {
  const auto may_vary = [](const triage::Symptom& it) {
    return it.kind != triage::Symptom::Kind::Assertion && it.kind != triage::Symptom::Kind::Hang;
  };
  return !exhibit.symptom || exhibit.symptom == symptom || (may_vary(*exhibit.symptom) && may_vary(symptom));
}

}  // namespace

KnownFindings::KnownFindings(std::span<const std::string> paths, const compare::Lineup& lineup) {
  for (const std::string& path : paths) {
    const bool is_named = !is_folder(path);
    for (const std::string& file : is_named ? std::vector{path} : files_below(path)) {
      if (std::filesystem::path(file).filename() == store::kFindingFile ||
          (is_named && file.ends_with(".json"))) {
        const store::Record finding = store::read_record(file);
        for (const verdict::Runtime& engine : lineup.engines) add(finding, engine);
      } else if (is_named || file.ends_with(kSuppressionsExtension)) {
        for (std::string& pattern : patterns_in(formats::read_file(file), file))
          add_once(patterns_, std::move(pattern));
      }
    }
  }
}

void KnownFindings::add(const store::Record& finding, const verdict::Runtime& engine) {
  const Signature& first = finding.signatures.front();
  if (!first.is_reduced && first.is_evidence()) {
    // It may not fail on demand, but the assertion says which bug it is.
    exhibits_.push_back({.id = finding.id, .is_studied = true, .signature = first});
  }
  const bool is_of_an_engine =
      first.symptom.engine != verdict::kOracleName && first.symptom.engine != triage::kHarnessName;
  if (is_of_an_engine && first.symptom.engine != engine.family) return;

  triage::Operations operations;
  for (const Signature& signature : finding.signatures) {
    for (const std::string& word : signature.operations) add_once(operations, word);
  }
  for (const store::ReproFiles& files : finding.repros) {
    triage::Repro repro = finding.read(files);
    repro.engine = as_recorded(engine, files.engine, finding);
    exhibits_.push_back({finding.id, std::move(repro), engine.spec, operations});
    exhibits_.back().stored = finding.signatures;
  }
}

void KnownFindings::add(const KnownBug& bug, const verdict::Runtime& engine) {
  const auto exhibit = [&](std::string_view repro, const std::optional<triage::Symptom>& symptom) {
    exhibits_.push_back({bug.id,
                         {.text = std::string(repro), .engine = bug.shown_on.value_or(engine.spec)},
                         engine.spec,
                         triage::operations_with_unusual_il(formats::read_module(repro, bug.id)),
                         symptom});
  };
  exhibit(bug.repro, bug.shown);
  for (const std::string_view variant : bug.variants) exhibit(variant, std::nullopt);
}

void KnownFindings::Exhibit::take_study(const std::optional<triage::Finding>& studied) {
  is_studied = true;
  const auto agrees = [&](const Signature& old) { return !contradicts(old, studied->signature); };
  if (studied && (stored.empty() || find_first(stored, agrees) != nullptr)) signature = studied->signature;
}

KnownFindings::Exhibit* KnownFindings::next_to_study(const triage::Finding& finding,
                                                     const std::set<const Exhibit*>& passed_over) {
  Exhibit* likeliest = nullptr;
  std::tuple<size_t, size_t, ptrdiff_t> best;
  triage::Operations telling = finding.signature.operations;
  std::erase_if(telling, triage::may_be_brought_in);
  for (Exhibit& exhibit : exhibits_) {
    if (exhibit.is_studied || passed_over.contains(&exhibit) ||
        exhibit.named_engine != finding.origin.named_engine ||
        !may_end_as(exhibit, finding.signature.symptom) ||
        !triage::may_be_same_bug(finding.signature, exhibit.operations))
      continue;
    const std::tuple likeness{count_shared(telling, exhibit.operations),
                              count_shared(finding.signature.operations, exhibit.operations),
                              -std::ssize(exhibit.operations)};
    if (likeliest == nullptr || likeness > best) std::tie(likeliest, best) = std::pair(&exhibit, likeness);
  }
  return likeliest;
}

bool KnownFindings::has_exhibits_for(const verdict::EngineSpec& named_engine) const {
  return find_first(exhibits_, [&](const Exhibit& it) { return it.named_engine == named_engine; }) != nullptr;
}

std::optional<std::string> KnownFindings::covering(const Signature& signature) const {
  const auto is_same = [&](const Exhibit& it) { return it.signature && excuses(*it.signature, signature); };
  if (const Exhibit* exhibit = find_first(exhibits_, is_same)) return exhibit->id;
  const std::string* pattern =
      find_first(patterns_, [&](const std::string& it) { return matches(it, signature); });
  return pattern != nullptr ? std::optional(*pattern) : std::nullopt;
}

std::string KnownFindings::nearest(const triage::Finding& finding) const {
  const Signature& signature = finding.signature;
  std::pair<size_t, std::string> best;
  for (const Exhibit& exhibit : exhibits_) {
    if (exhibit.named_engine != finding.origin.named_engine || (exhibit.is_studied && !exhibit.signature))
      continue;
    const Signature at_a_glance{.symptom = exhibit.symptom.value_or(signature.symptom),
                                .operations = exhibit.operations};
    const size_t shared = resemblance(exhibit.signature.value_or(at_a_glance), signature);
    if (shared > best.first) best = {shared, exhibit.id};
  }
  return best.second;
}

std::vector<std::string> KnownFindings::patterns_unused_by(const std::vector<store::Bucket>& buckets) const {
  std::vector<std::string> unused = patterns_;
  for (const store::Bucket& bucket : buckets) {
    for (const Signature& signature : bucket.signatures)
      std::erase_if(unused, [&](const std::string& pattern) { return matches(pattern, signature); });
  }
  return unused;
}

std::string KnownFindings::fingerprint() const {
  std::string all = join(patterns_, "\n");
  for (const Exhibit& exhibit : exhibits_) all += exhibit.id + exhibit.repro.text;
  return stable_hash(all);
}

}  // namespace cilfuzz::buckets
