// What a bug report needs of a repro, beyond what tells its bug from others.
#pragma once

#include <string>
#include <vector>

#include "oracles/compare/compare.hpp"

namespace cilfuzz::triage {

struct Finding;

/// One way to run the repro.
struct Setup {
  verdict::EngineSpec engine;
  std::string script;  ///< Shell commands that need no cilfuzz. Empty for an engine that has none.
  std::string code;    ///< What the engine compiles the repro into. Empty if it cannot say.

  static auto fields(auto& self) { return std::tie(self.engine, self.script, self.code); }
};

/// What the repro does on the runtime with none of cilfuzz's settings.
enum class AsShipped : uint8_t { Fails, FailsOnceHot, Passes };

/// Of the entry point. Enough for the last tier of .NET.
inline constexpr int kCallsToGetHot = 100;

struct Dossier {
  Setup failing;
  /// The nearest that gives the right result: with one switch off, or else without optimisation.
  std::optional<Setup> passing;
  std::vector<std::string> cured_by;  ///< The switches that each make it pass.
  /// The repro as C#, which has been compiled and seen to fail; or else why there is none. Both are empty for
  /// an engine that no user of C# runs.
  std::string csharp;
  std::string why_no_csharp;
  /// What a file test of the repro should also run on. Empty if the usual engines will do.
  std::string test_engine;
  std::optional<AsShipped> as_shipped;  ///< None if cilfuzz runs the engine as users do anyway.

  static auto fields(auto& self) {
    return std::tie(self.failing, self.passing, self.cured_by, self.csharp, self.why_no_csharp,
                    self.test_engine, self.as_shipped);
  }
};

/// It runs programs, in workers.
Dossier compile_dossier(const Finding& finding, const compare::Lineup& lineup);

}  // namespace cilfuzz::triage
