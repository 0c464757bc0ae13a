// A C++ compiler that takes GCC's flags, for the engine `aot`.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "oracles/engines/outside/settings.hpp"
#include "oracles/external/process.hpp"

namespace cilfuzz::engines {

class CxxCompiler {
 public:
  /// Flags may follow the host, as they may in CXX. Throws BadInput if there is no such compiler.
  explicit CxxCompiler(Settings given);

  /// The first line of what it says about itself.
  const std::string& version() const { return version_; }
  /// Changes with the compiler's binaries, its settings, and the variables that it reads.
  uint64_t fingerprint() const;

  /// All but the files. The user's flags come after `flags`, and so win.
  std::vector<std::string> command(std::span<const std::string> flags) const;
  /// Makes a shared object, which a process with no sanitizer of its own can load.
  external::Completion compile(const std::string& source, const std::string& output,
                               std::span<const std::string> flags, Seconds time_limit) const;

  const Settings& settings() const { return settings_; }

 private:
  std::string ask(std::string question) const;

  Settings settings_;
  std::vector<std::string> environment_;
  std::string version_;
  std::vector<std::string> float_flags_{"-ffp-contract=off"};
  std::vector<std::string> sanitizer_flags_;
};

/// The compiler's first error, or else how it ended.
std::string first_error(const external::Completion& compilation);
/// Whether it failed for want of time or memory, or was killed from outside.
bool met_a_limit(const external::Completion& compilation);

}  // namespace cilfuzz::engines
