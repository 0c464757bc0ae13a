// The engine `coreclr`: the runtime of .NET, under the host `dotnet` or `corerun`.
#pragma once

#include "oracles/engines/outside/host.hpp"

namespace cilfuzz::engines::coreclr {

verdict::EngineType engine_type(std::shared_ptr<EngineFiles> files);
Conventions conventions();

/// "JitStress", from DOTNET_JitStress or COMPlus_JitStress. Empty if the variable is not one of the runtime's
/// knobs. Those in capitals belong to the host and the libraries.
std::string_view knob_in(std::string_view variable);

/// What the JIT makes of the program's methods. It needs .NET 8, or a checked build.
std::string machine_code(Launch launch, const cil::Module& program, bool has_tiers);
/// From the output of a run with JitDisasmSummary: the first method that should have been optimised, and was
/// not. Empty if it does not say.
std::string method_that_fell_back(std::string_view output, const cil::Module& program);

}  // namespace cilfuzz::engines::coreclr
