// How one kind of runtime takes its settings and words its failures. A command may start any runtime, so it
// is held to the conventions of them all.
#pragma once

#include <span>
#include <string_view>

#include "oracles/verdict/observation.hpp"

namespace cilfuzz::engines {

struct Conventions {
  /// Variables that begin so change what it does, and so none is inherited.
  std::span<const std::string_view> setting_prefixes;
  /// Except these, which merely say where it is.
  std::span<const std::string_view> locators;
  /// Whether it reads the digits in a variable as hexadecimal.
  bool (*is_hexadecimal)(std::string_view variable) = [](std::string_view) { return false; };
  /// Each may begin its report of a crash on standard output.
  std::span<const std::string_view> last_words;
  /// Once it has printed this, it has nothing more to say, and may take long to die.
  std::string_view end_of_report;
  /// Fills in how a run failed, from its error output. Returns false if that does not say.
  bool (*read_failure)(verdict::Observation& run, std::string_view messages) = nullptr;
};

}  // namespace cilfuzz::engines
