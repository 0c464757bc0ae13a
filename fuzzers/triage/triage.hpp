// Turns one failing program into a report: replayed, reduced and blamed.
#pragma once

#include <string>

#include "fuzzers/triage/signature.hpp"
#include "oracles/verdict/agreement.hpp"
#include "oracles/verdict/engine_spec.hpp"
#include "oracles/verdict/limits.hpp"

namespace cilfuzz::triage {

struct Failure {
  std::string path;  ///< For messages, and for finding the assemblies that it refers to.
  std::string text;  ///< A valid program.
  verdict::EngineSpec engine;
  /// As the user named it. Options beyond these were a campaign's choice, and are dropped if the failure
  /// stays.
  verdict::EngineSpec named_engine;
  verdict::Comparison comparison;  ///< With one verdict, which has a difference.
  /// After this long, the reduction ends with the best so far.
  verdict::Seconds time_limit{60};
  /// All the engines that the user named, if there are several. The repro is run on each.
  std::vector<verdict::EngineSpec> panel;

  static auto fields(auto& self) {
    return std::tie(self.path, self.text, self.engine, self.named_engine, self.comparison, self.time_limit,
                    self.panel);
  }
};

struct Report {
  Signature signature;
  /// As the original names it; or nothing, if it could not be told.
  std::string method;
  std::string repro;
  verdict::Comparison comparison;  ///< Of the repro.
  std::string engine;              ///< On which the repro fails.
  std::string innocent_engine;  ///< Of an outside runtime: the same with less optimisation, if that passes.
  size_t instructions = 0;
  size_t original_instructions = 0;
  /// Why the repro is not as small as the reducer can make it, if it is not.
  std::string shortfall;
  verdict::Seconds cpu_time{};
  verdict::Agreement agreement;  ///< On the repro.

  static auto fields(auto& self) {
    return std::tie(self.signature, self.method, self.repro, self.comparison, self.engine,
                    self.innocent_engine, self.instructions, self.original_instructions, self.shortfall,
                    self.cpu_time, self.agreement);
  }
};

/// One for each engine that failed in its own way, without the program. `named` are the same engines as the
/// user named them.
std::vector<Failure> failures_in(const verdict::Comparison& comparison,
                                 std::span<const verdict::EngineSpec> engines,
                                 std::span<const verdict::EngineSpec> named);

/// Programs run in worker processes.
Report triage(const Failure& failure);

/// For a failure that cannot be reduced.
Report unreduced(const Failure& failure, std::string reason);

}  // namespace cilfuzz::triage
