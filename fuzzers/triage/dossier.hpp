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

/// The repro with a warm-up, which has been seen to fail there.
struct HotRepro {
  std::string text;
  std::string csharp;  ///< It may be empty.
  std::string script;

  static auto fields(auto& self) { return std::tie(self.text, self.csharp, self.script); }
};

/// The library methods of a repro for which a word of its signature stands.
struct Callees {
  std::string word;
  std::vector<std::string> methods;

  static auto fields(auto& self) { return std::tie(self.word, self.methods); }
};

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
  std::optional<HotRepro> hot;
  std::string csharp_build;  ///< Shell commands that turn repro.cs into repro.exe.
  std::vector<Callees> callees;

  static auto fields(auto& self) {
    return std::tie(self.failing, self.passing, self.cured_by, self.csharp, self.why_no_csharp,
                    self.test_engine, self.as_shipped, self.hot, self.csharp_build, self.callees);
  }
};

/// Without the code.
Setup setup_of(const verdict::Runtime& engine);

/// It runs programs, in workers.
Dossier compile_dossier(const Finding& finding, const compare::Lineup& lineup);

}  // namespace cilfuzz::triage
