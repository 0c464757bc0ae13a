// The bugs of released runtimes that cilfuzz knows of. Each is a program in corpus/findings, under comments
// that describe it, and they are all built into the binary.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "fuzzers/triage/triage.hpp"

namespace cilfuzz::buckets {

struct KnownBug {
  struct Sighting {
    std::string engine;  ///< As Runtime::family.
    std::string version;
  };

  std::string id;
  std::string symptom;
  std::string section;  ///< Of ECMA-335.
  std::vector<Sighting> wrong_on;
  std::string fixed_in;      ///< From this version on, it would be news again. Empty if there is none.
  std::string features;      ///< Of the generator, which lead to it, as --avoid takes them.
  std::string mode;          ///< The name of the one that it needs, if the default does not show it.
  std::string architecture;  ///< The name of the only one that has it, or nothing.
  std::string_view repro;
  /// Other programs that show it, and that need other operations or end in another way.
  std::vector<std::string_view> variants;
  // Only known_bugs_in() sets these: how the repro failed, and with which options.
  std::optional<triage::Symptom> shown;
  std::optional<verdict::EngineSpec> shown_on;

  bool suits(const vm::Target& target) const {
    return architecture.empty() || architecture == name_of(target.architecture);
  }
  /// The engine in the mode that the bug needs; or none, if it has no such mode.
  std::optional<verdict::Runtime> mode_of(const verdict::Runtime& engine) const;
};

std::string_view known_bugs_text();
std::vector<KnownBug> known_bugs();

/// Those of its family whose repros it gets wrong. They are run, so this holds for any version and any patch.
std::vector<KnownBug> known_bugs_in(const verdict::Runtime& engine);

}  // namespace cilfuzz::buckets
