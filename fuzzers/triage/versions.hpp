// Which other runtimes get a repro right.
#pragma once

#include "fuzzers/triage/triage.hpp"

namespace cilfuzz::triage {

/// Fills in the agreement, and the versions of the signature. `modes` are those that the failure needs.
/// Another release of the same runtime is asked in them, or not at all if it lacks one.
void ask_other_runtimes(Finding& finding, const cil::Module& repro, std::span<const verdict::Mode> modes,
                        const compare::Lineup& lineup);

}  // namespace cilfuzz::triage
