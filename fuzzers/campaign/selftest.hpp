// Measures the fuzzer: an ordinary campaign against each planted fault, up to its first detection, which is
// then reduced. The generator is not told which fault it faces, and every fault gets the same seeds.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "fuzzers/campaign/plan.hpp"
#include "fuzzers/triage/triage.hpp"

namespace cilfuzz::campaign {

struct SelftestOptions {
  Plan plan;  ///< With one engine, to which each fault is added in turn.
  std::vector<verdict::Switch> faults;
  // For each fault.
  std::optional<uint64_t> runs;
  Seconds cpu_time = kNoTimeLimit;

  size_t jobs = 1;
  std::string cilfuzz;  ///< How replay commands name the binary.
};

/// One failing program.
struct Sighting {
  uint64_t seed = 0;
  std::string engine;
  compare::DifferenceKind kind{};
  std::string replay;
};

struct FaultResult {
  std::string name;
  std::string option;  ///< Plants it.
  /// A program that fails with the fault, and not without it.
  std::optional<Sighting> detection;
  /// The first that fails without the fault too. That is a real bug, and no detection.
  std::optional<Sighting> unrelated;
  // Up to the detection, or for as long as the search went on.
  uint64_t programs = 0;
  uint64_t inconclusive = 0;
  Seconds cpu_time{};                      ///< Of its worker, start-up included.
  std::optional<triage::Finding> finding;  ///< Of the detection.
  Seconds triage_time{};
};

/// Over the faults that were found.
struct ReductionFigures {
  double median_instructions = 0;
  size_t most_instructions = 0;
  Seconds median_cpu_time{};  ///< Replay and blame included.
};

struct SelftestReport {
  std::string engine;
  uint64_t first_seed = 0;
  std::vector<FaultResult> faults;  ///< In the order of the options, tried or not.
  bool interrupted = false;

  size_t found() const;
  /// Over all the faults, with one that was not found slower than any that was. So there is none unless more
  /// than half were found.
  std::optional<Seconds> median_cpu_time() const;
  std::optional<ReductionFigures> reductions() const;
};

class SelftestObserver {
 public:
  virtual ~SelftestObserver() = default;

  /// Called many times a second, with the search that has gone on longest.
  virtual void progress(const FaultResult& fault) = 0;
  virtual void finished(const FaultResult& fault) = 0;
  virtual bool wants_to_stop() const = 0;
};

SelftestReport run_selftest(const SelftestOptions& options, SelftestObserver& observer);

}  // namespace cilfuzz::campaign
