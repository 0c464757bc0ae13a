// Whether users would meet a bug: what its repro does on the runtime with none of cilfuzz's settings.
#pragma once

#include "fuzzers/triage/triage.hpp"

namespace cilfuzz::triage {

/// Fills in Dossier::as_shipped, and Dossier::hot if the repro has to warm itself up.
void try_as_shipped(Dossier& dossier, const Finding& finding, const verdict::Runtime& engine,
                    const cil::Module& repro, compare::FileJudge& judge);

}  // namespace cilfuzz::triage
