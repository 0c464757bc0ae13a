// The engines `mono`, `coreclr` and `cmd`, which run programs in other processes.
#pragma once

#include <memory>

#include "oracles/verdict/engine.hpp"

namespace cilfuzz::verdict {

std::unique_ptr<Engine> create_outside_engine(Breadcrumb& breadcrumb);

/// Runs a trivial program in each way that a campaign would. Throws BadInput unless that gives the right
/// result.
void prove_that_it_works(const EngineSpec& spec);

}  // namespace cilfuzz::verdict
