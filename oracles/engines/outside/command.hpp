// The engine `cmd`: any runtime that a command can start. Nothing is assumed of it but that it runs an
// assembly.
#pragma once

#include "oracles/engines/outside/host.hpp"

namespace cilfuzz::engines {

/// `conventions` are those of the runtimes that a command may well start.
verdict::EngineType command_engine_type(std::shared_ptr<EngineFiles> files,
                                        const std::vector<Conventions>& conventions);

}  // namespace cilfuzz::engines
