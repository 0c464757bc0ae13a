// Accounts for everything that one engine gets wrong in one program.
//
//   peel ──► explain ──► screen and study known repros ──► complete and save, if it is new
//    ▲                                                               │
//    └──────────────────── with that bug cured ◄─────────────────────┘
//
// It ends when peeling leaves nothing. Each step runs in the triager's worker, so none blocks the caller.
#pragma once

#include <optional>
#include <set>
#include <string>

#include "fuzzers/buckets/ledger.hpp"

namespace cilfuzz::buckets {

struct Attribution {
  std::set<size_t> buckets;
  /// If not, the program has a failure that is in none of them. With neither, the baseline has it too.
  bool is_complete = true;
  bool has_presumption = false;  ///< See triage::Suspect.
  uint64_t reductions = 0;
};

class Inquiry {
 public:
  Inquiry(Ledger& ledger, const compare::Lineup& lineup)
      : ledger_(ledger), lineup_(lineup), triager_(lineup) {}

  /// The last must have been collected. `source` names the campaign or the file. Without a budget,
  /// the program is reduced even if peeling could account for it.
  void start(triage::Failure failure, std::string source, std::optional<Budget> budget);
  /// The result if it is there, without waiting. Throws BadInput if something cannot be saved.
  std::optional<Attribution> collect();
  /// Saves what it has found so far. It is of no further use.
  Attribution abandon();

  workers::Worker& worker() { return triager_.worker(); }
  Seconds cpu_time() const { return triager_.cpu_time(); }

 private:
  enum class Step : uint8_t { Peel, Explain, Screen, Study, Complete, Done };

  void advance();
  void recover_from(const InternalError& error);

  void peel(const std::optional<triage::Suspect>& reduced_to);
  void take_peeling(triage::Peeling peeling);
  void explain();
  void take_finding(triage::Finding finding);
  void identify();
  void take_screening(bool is_worth_study);
  void study();
  void take_study(const std::optional<triage::Finding>& studied);
  void save();
  void go_on_after(size_t bucket);
  void give_up();

  Ledger& ledger_;
  const compare::Lineup& lineup_;
  triage::Triager triager_;
  Step step_ = Step::Done;
  std::string source_;
  Budget budget_;
  Attribution result_;

  triage::Failure failure_;  ///< What is still to be accounted for.
  std::set<size_t> reduced_to_;
  bool is_auditing_ = false;  ///< Then peeling has accounted for it all.
  triage::Finding finding_;   ///< Of that failure.
  Seconds cost_{};            ///< Of its reduction.
  KnownFindings::Exhibit* exhibit_ = nullptr;
  std::set<const KnownFindings::Exhibit*> passed_over_;  ///< They cannot be of that finding's bug.
};

}  // namespace cilfuzz::buckets
