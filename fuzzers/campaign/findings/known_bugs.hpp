// The bugs of released runtimes that cilfuzz knows of. Each is a program in corpus/findings, under comments
// that describe it, and they are all built into the binary.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "oracles/verdict/engine_spec.hpp"

namespace cilfuzz::campaign {

struct KnownBug {
  struct Sighting {
    std::string engine;  ///< As EngineSpec::family() gives it.
    std::string version;
  };

  std::string id;
  std::string symptom;
  std::string section;  ///< Of ECMA-335.
  std::vector<Sighting> wrong_on;
  std::string fixed_in;        ///< From this version on, it would be news again. Empty if there is none.
  std::string avoid;           ///< Features of the generator, as --avoid takes them.
  bool is_only_rarer = false;  ///< Without those features, it can still happen.
  std::vector<std::string> patterns;  ///< For its signatures, as KnownFindings takes them.
  std::string_view repro;
};

std::string_view known_bugs_text();
std::vector<KnownBug> known_bugs();

/// Those of its kind of runtime whose repros fail on an engine. So a version that nobody has measured gets
/// the right ones, and a patch brings back the features that it has mended. Their patterns are for that
/// engine alone.
std::vector<KnownBug> known_bugs_in(const verdict::EngineSpec& engine);

}  // namespace cilfuzz::campaign
