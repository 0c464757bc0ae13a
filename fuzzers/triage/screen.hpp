// To study a known repro takes hundreds of runs. One or two can tell that it is not worth it.
#pragma once

#include "fuzzers/triage/experiments.hpp"

namespace cilfuzz::triage {

/// See Triager::start_screening().
bool may_share_a_cure(const Repro& repro, const Signature& bug, Bench& bench);

}  // namespace cilfuzz::triage
