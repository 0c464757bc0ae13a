// The modes of CoreCLR, and the settings that make each.
#pragma once

#include <string_view>
#include <vector>

#include "oracles/verdict/runtime.hpp"

namespace cilfuzz::engines::coreclr {

inline constexpr std::string_view kFullOpts = "fullopts";
inline constexpr std::string_view kMinOpts = "minopts";
inline constexpr std::string_view kTiering = "TieredCompilation";
/// When one of the checks that a release build keeps fails, the JIT silently compiles the method again
/// without optimising it. With this knob it aborts, though just as silently.
inline constexpr std::string_view kStopAtFailedCheck = "JitEnableNoWayAssert";

struct Knob {
  std::string_view name;
  std::string_view value;  ///< Numbers are hexadecimal. Empty for the runtime's own default.
};

struct ModeSettings {
  verdict::Mode mode;
  std::vector<Knob> knobs;
  bool is_in_lockstep = false;  ///< See lockstep.cpp.
};

/// Those that a runtime of this version has, with this binary of its JIT. That is empty if it is unknown.
std::vector<ModeSettings> modes_of(const verdict::Version& version, std::string_view jit);

// lockstep.cpp, as it is written and as a shared library.
std::string_view lockstep_source();
std::string_view lockstep_library();

}  // namespace cilfuzz::engines::coreclr
