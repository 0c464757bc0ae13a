// Compiles translations into shared objects, as the options of an `aot` engine say.
#pragma once

#include <span>
#include <string>

#include "jit/aot/translation.hpp"
#include "oracles/engines/aot/cxx_compiler.hpp"
#include "oracles/engines/outside/installations.hpp"
#include "oracles/external/temporary_folder.hpp"
#include "oracles/verdict/engine_spec.hpp"
#include "reference-runtime/support/time.hpp"

namespace cilfuzz::engines {

inline constexpr std::string_view kUnoptimizedOption = "O0";

/// Throws BadInput for an unknown option.
std::vector<std::string> compiler_flags(const verdict::EngineSpec& spec);

using Compilers = Installations<CxxCompiler>;

class AotBuilder {
 public:
  explicit AotBuilder(Compilers& compilers) : compilers_(compilers) {}

  /// The path of the core library's shared object. Throws BadInput if it cannot be compiled.
  std::string build_core_library(const verdict::EngineSpec& spec, const aot::Translation& core);
  /// Makes one shared object of them all. `name` is that of a file in the builder's own folder.
  external::Completion build(const verdict::EngineSpec& spec,
                             std::span<const aot::Translation* const> programs, const std::string& name,
                             Seconds time_limit);

  std::string path_of(const std::string& name) const { return folder_ / name; }

 private:
  Compilers& compilers_;
  external::TemporaryFolder folder_;
};

}  // namespace cilfuzz::engines
