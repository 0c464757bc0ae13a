// The worker's half of a campaign: one seed becomes a program, and the program a comparison.
#pragma once

#include <bitset>
#include <span>
#include <string>
#include <vector>

#include "fuzzers/campaign/findings/known_bugs.hpp"
#include "fuzzers/generator/generator.hpp"
#include "fuzzers/triage/shape.hpp"
#include "oracles/verdict/judge.hpp"

namespace cilfuzz::campaign {

/// What a failure is blamed on when no engine was running.
inline constexpr std::string_view kHarnessName = "cilfuzz";

/// Of the code under test only, without the driver and the observation code.
struct Coverage {
  uint64_t generated = 0;
  uint64_t executed = 0;  ///< The instructions that ran at least once.
  std::bitset<cil::kOpcodeCount> opcodes;

  Coverage& operator+=(const Coverage& other);
  /// Their mnemonics.
  std::vector<std::string_view> opcodes_not_executed() const;
};

Coverage measure_coverage(const generator::Program& program,
                          std::span<const interpreter::MethodCoverage> executed);

enum class Purpose : uint8_t {
  Judge,
  Screen,  ///< The program has failed before, so it is well defined, and only the failures are wanted.
  Print,   ///< The program is not run.
};

struct TrialRequest {
  generator::Options program;
  std::vector<verdict::EngineSpec> engines;
  std::vector<verdict::Death> deaths;  ///< Of the workers that have had this request before.
  Purpose purpose = Purpose::Judge;
  std::vector<uint64_t>
      upcoming;  ///< The seeds that this worker gets next, for an engine that wants batches.

  static auto fields(auto& self) {
    return std::tie(self.program, self.engines, self.deaths, self.purpose, self.upcoming);
  }
};

/// How a seed becomes a request.
struct TrialPlan {
  std::vector<verdict::EngineSpec> engines;
  generator::Options program;  ///< Its seed is the first.
  bool vary = true;            ///< Each seed also picks options for the engines.
  std::string reference{verdict::kOracleName};
  std::vector<KnownBug> known_bugs;  ///< Those that the program's features steer clear of.

  TrialRequest request_for(uint64_t seed) const;
  /// The engines, and then the reference.
  std::vector<verdict::EngineSpec> all_engines() const;
  bool has_outside_engine() const;
  bool starts_processes() const;
  /// How many seeds a worker should be told of at once.
  size_t batch_size() const;
};

struct Trial {
  Coverage coverage;
  bool touched_open_behaviour = false;
  std::string doubt;  ///< Why it is inconclusive, if it is.

  // Only for a program that failed.
  std::vector<verdict::Verdict> failures;
  verdict::Reference reference;
  std::string il;
  triage::Shape shape;

  static auto fields(auto& self) {
    return std::tie(self.coverage, self.touched_open_behaviour, self.doubt, self.failures, self.reference,
                    self.il, self.shape);
  }
};

/// Answers an encoded TrialRequest with an encoded Trial.
verdict::Worker::Handler trial_handler(const TrialPlan& plan, verdict::Limits limits);

/// A trial in which the generator or the harness failed, and not an engine.
Trial harness_failure(verdict::Observation what_happened);

}  // namespace cilfuzz::campaign
