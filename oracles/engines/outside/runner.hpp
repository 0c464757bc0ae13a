// Runs programs on a host: each in a process of its own, in a resident one, or merged into batches.
#pragma once

#include "oracles/engines/outside/host.hpp"

namespace cilfuzz::engines {

std::unique_ptr<verdict::Engine> create_hosted_engine(verdict::Breadcrumb& breadcrumb,
                                                      std::shared_ptr<Installations<Host>> hosts);

/// Runs a trivial program in each way that a campaign would. Throws BadInput unless that gives the right
/// result.
void prove_that_it_works(const verdict::EngineSpec& spec, const Host& host);

}  // namespace cilfuzz::engines
