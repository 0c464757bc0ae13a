// Reads how a run went from what the process of an outside runtime left behind.
#pragma once

#include <optional>

#include "oracles/engines/outside/conventions.hpp"
#include "oracles/external/process.hpp"

namespace cilfuzz::engines {

/// A shell whose command was killed exits with this plus the signal.
inline constexpr int kShellSignalBase = 128;

verdict::Observation observation_of(external::Completion completion, verdict::View view,
                                    std::span<const Conventions> conventions);

/// Of a step of a build that did not succeed. Each step has its own crashes and hangs.
verdict::Observation observation_of_step(const std::string& name, external::Completion completion,
                                         std::span<const Conventions> conventions);

/// Whether it has crashed, and has said all that it will.
bool is_dying(const external::Completion& completion, std::span<const Conventions> conventions);

// For each kind's reader.

/// The first line that is not blank, after the marker.
std::optional<std::string_view> line_after(std::string_view text, std::string_view marker);
/// `line` is "System.OverflowException: Arithmetic operation resulted in an overflow.", and is among
/// `messages`.
void read_exception(verdict::Observation& run, std::string_view line, std::string_view messages);
void set_crash(verdict::Observation& run, verdict::Breakage::Cause cause, int signal = 0);

}  // namespace cilfuzz::engines
