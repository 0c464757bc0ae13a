#include "fuzzers/buckets/inquiry.hpp"

namespace cilfuzz::buckets {

using triage::Stability;

void Inquiry::start(triage::Failure failure, std::string source, std::optional<Budget> budget) {
  failure_ = std::move(failure);
  source_ = std::move(source);
  budget_ = budget.value_or(Budget());
  result_ = {};
  reduced_to_.clear();
  is_auditing_ = false;
  cost_ = -cpu_time();
  if (failure_.comparison.verdicts.front().family == triage::kHarnessName) {
    take_finding(unreduced(failure_, lineup_, "cilfuzz itself failed, and no engine"));
  } else if (!budget || ledger_.suspects(budget_).empty()) {
    explain();
  } else {
    peel(std::nullopt);
  }
}

std::optional<Attribution> Inquiry::collect() {
  try {
    advance();
  } catch (const InternalError& error) {
    recover_from(error);
  }
  return step_ == Step::Done ? std::optional(result_) : std::nullopt;
}

Attribution Inquiry::abandon() {
  if (step_ == Step::Complete)
    result_.buckets.insert(ledger_.enter(finding_, ledger_.find(finding_.signature), source_));
  if (step_ != Step::Done) give_up();
  return result_;
}

void Inquiry::advance() {
  if (step_ == Step::Done) return;
  if (step_ == Step::Peel) {
    if (std::optional<triage::Peeling> peeling = triager_.collect_peeling())
      take_peeling(std::move(*peeling));
    return;
  }
  if (step_ == Step::Screen) {
    if (const std::optional<bool> is_worth_study = triager_.collect_screening())
      take_screening(*is_worth_study);
    return;
  }
  std::optional<std::optional<triage::Finding>> answer = triager_.collect_finding();
  if (!answer) return;
  if (step_ == Step::Study) return take_study(*answer);
  if (!*answer) {
    step_ = Step::Done;
  } else if (step_ == Step::Explain) {
    take_finding(std::move(**answer));
  } else {
    finding_ = std::move(**answer);
    save();
  }
}

void Inquiry::recover_from(const InternalError& error) {
  switch (step_) {
    case Step::Peel: return reduced_to_.empty() ? explain() : give_up();
    case Step::Explain: return take_finding(unreduced(failure_, lineup_, error.what()));
    case Step::Screen: return study();
    case Step::Study: return take_study(std::nullopt);
    case Step::Complete: return save();
    case Step::Done: break;
  }
}

void Inquiry::peel(const std::optional<triage::Suspect>& reduced_to) {
  triager_.start_peeling(failure_, ledger_.suspects(budget_), reduced_to);
  step_ = Step::Peel;
}

void Inquiry::take_peeling(triage::Peeling peeling) {
  result_.buckets.insert(peeling.bugs.begin(), peeling.bugs.end());
  result_.has_presumption |= peeling.has_presumption;
  result_.is_complete &= !peeling.leaves_doubt;
  if (peeling.rest) {
    failure_ = std::move(*peeling.rest);
    return explain();
  }
  is_auditing_ =
      result_.is_complete && reduced_to_.empty() && ledger_.is_audit_due(peeling.bugs.front(), budget_);
  if (is_auditing_) return explain();
  step_ = Step::Done;
}

void Inquiry::explain() {
  ++result_.reductions;
  cost_ = -cpu_time();
  triager_.start_explaining(failure_);
  step_ = Step::Explain;
}

void Inquiry::take_finding(triage::Finding finding) {
  cost_ += cpu_time();
  finding_ = std::move(finding);
  passed_over_.clear();
  identify();
}

void Inquiry::identify() {
  const triage::Signature& signature = finding_.signature;
  KnownFindings& known = ledger_.known();
  if (const std::optional<std::string> id = known.covering(signature))
    return go_on_after(ledger_.enter_known(finding_, *id));

  // Half a reduction cannot show that a failure is of some bug, nor that it is not.
  const bool is_cut_short = !signature.is_reduced && signature.stability != Stability::Flaky &&
                            signature.symptom.engine != triage::kHarnessName;
  if (is_cut_short && (is_auditing_ || known.has_exhibits_for(failure_.named_engine))) return give_up();

  const std::optional<size_t> bucket = ledger_.find(signature);
  exhibit_ = bucket || !signature.is_reduced ? nullptr : known.next_to_study(finding_, passed_over_);
  if (exhibit_ != nullptr) {
    if (triage::has_all_that_is_needed(signature, exhibit_->operations)) return study();
    triager_.start_screening(exhibit_->repro, signature);
    step_ = Step::Screen;
  } else if (ledger_.would_lead(finding_, bucket)) {
    finding_.resembles_known = known.nearest(finding_);
    triager_.start_completing(finding_);
    step_ = Step::Complete;
  } else {
    save();
  }
}

void Inquiry::take_screening(bool is_worth_study) {
  if (is_worth_study) return study();
  passed_over_.insert(exhibit_);
  identify();
}

void Inquiry::study() {
  triager_.start_studying(exhibit_->repro, exhibit_->named_engine);
  step_ = Step::Study;
}

void Inquiry::take_study(const std::optional<triage::Finding>& studied) {
  exhibit_->take_study(studied);
  identify();
}

void Inquiry::save() { go_on_after(ledger_.enter(finding_, ledger_.find(finding_.signature), source_)); }

void Inquiry::go_on_after(size_t bucket) {
  result_.buckets.insert(bucket);
  ledger_.charge(bucket, failure_, cost_);
  const triage::Signature& signature = finding_.signature;
  // A new bug that turns up again, though it was cured, is one that no cure keeps out of this program. A
  // known one is followed to the end, since what it hides could be all that fails the run.
  const bool is_known = ledger_.is_known(bucket);
  const bool goes_on = reduced_to_.insert(bucket).second || is_known;
  if (goes_on && !is_auditing_ && signature.is_reduced && signature.stability == Stability::Deterministic)
    return peel(triage::Suspect{.bug = bucket,
                                .signature = signature,
                                .is_known = is_known,
                                .methods = finding_.origin.guilty_methods});
  step_ = Step::Done;
}

void Inquiry::give_up() {
  result_.is_complete = is_auditing_;
  step_ = Step::Done;
}

}  // namespace cilfuzz::buckets
