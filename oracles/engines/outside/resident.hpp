// One process of a runtime that runs many programs, each as the assembly that it is.
//
// Starting a runtime takes as long as compiling several programs. Merging programs into one assembly spreads
// that cost too, but each step of a reduction depends on the last, and would still pay it in full.
#pragma once

#include <optional>
#include <string_view>

#include "oracles/engines/outside/conventions.hpp"
#include "oracles/engines/outside/launch.hpp"

namespace cilfuzz::engines {

/// Loader.cs, compiled.
std::string_view loader_assembly();

/// What a running runtime says of itself.
struct SelfPortrait {
  std::string version;             ///< Of its core library: "10.0.0-dev+COMMIT".
  std::vector<std::string> files;  ///< The binaries that it has loaded, whatever script stands before them.
};

/// Throws BadInput if the runtime does not work.
SelfPortrait ask_loader(const Launch& launch);

/// Of Mono or .NET, it is Loader.cs. Of a command, it is the user's own host, which docs/your-runtime.md
/// describes.
class Resident {
 public:
  /// The launch and the folder must last as long.
  Resident(const Launch& launch, const external::TemporaryFolder& folder,
           std::span<const Conventions> conventions);

  /// What a process of its own would have given. None if the process simply exited, since it may then have
  /// lost output. If it ends in any way, the next program gets a new one.
  std::optional<external::Completion> run(const cil::Module& program, external::Limits limits);
  /// Of the process that is alive.
  Seconds cpu_time() const { return process_ ? process_->cpu_time() : Seconds(); }

 private:
  std::optional<external::Completion> ask(std::string request, external::Limits limits);

  const Launch& launch_;
  const external::TemporaryFolder& folder_;
  external::Invocation invocation_;
  std::span<const Conventions> conventions_;
  std::optional<external::Process> process_;
  size_t bytes_loaded_ = 0;
  uint64_t programs_ = 0;
};

}  // namespace cilfuzz::engines
