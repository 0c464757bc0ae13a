// The quick proof that a failure is of a bug that was met before.
//
// The first wrong line of a program is put down to a bug only if everything that cures that bug cures the
// line too, each by itself. One of the cures then stays applied, and the program's next wrong line is looked
// at. So a frequent bug hides no rare one in the same program, and costs a few runs where a reduction takes
// hundreds.
#pragma once

#include "fuzzers/triage/experiments.hpp"

namespace cilfuzz::triage {

/// See Triager.
Peeling peel(const Failure& failure, std::span<const Suspect> suspects,
             const std::optional<Suspect>& reduced_to, Bench& bench);

}  // namespace cilfuzz::triage
