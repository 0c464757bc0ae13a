// Compiles translations into shared objects, as the options of an `aot` engine say.
#pragma once

#include <span>
#include <string>

#include "jit/aot/translation.hpp"
#include "oracles/external/cxx_compiler.hpp"
#include "oracles/external/temporary_folder.hpp"
#include "oracles/verdict/engine_spec.hpp"

namespace cilfuzz::verdict {

inline constexpr std::string_view kUnoptimizedOption = "O0";

/// Found once, and inherited by each worker. Throws BadInput.
const external::CxxCompiler& compiler_of(const EngineSpec& spec);
/// Throws BadInput for an unknown option.
std::vector<std::string> compiler_flags(const EngineSpec& spec);

class AotBuilder {
 public:
  /// The path of the core library's shared object. Throws BadInput if it cannot be compiled.
  std::string build_core_library(const EngineSpec& spec, const aot::Translation& core);
  /// Makes one shared object of them all. `name` is that of a file in the builder's own folder.
  external::Completion build(const EngineSpec& spec, std::span<const aot::Translation* const> programs,
                             const std::string& name, external::Seconds time_limit);

  std::string path_of(const std::string& name) const { return folder_ / name; }

 private:
  external::TemporaryFolder folder_;
};

}  // namespace cilfuzz::verdict
