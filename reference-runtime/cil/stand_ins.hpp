// A runtime rejects an invalid method only when it is called, so a program may hold one and still have a
// meaning. Such a body is replaced, when the program is loaded, by a valid one that throws what .NET would.
// Every engine and every tool that edits programs then sees valid CIL alone.
#pragma once

#include <optional>
#include <string>

#include "reference-runtime/cil/verifier.hpp"

namespace cilfuzz::cil {

/// Where a run begins.
enum class Start : uint8_t { EntryPoint, AnyMethod };

/// Gives each invalid method a stand-in for its body. If the program cannot run even so, because a
/// declaration or the method that starts it is invalid, this changes nothing and returns the first such
/// fault.
std::optional<Diagnostic> replace_invalid_bodies(Module& module, Libraries libraries, Start start);

/// If `body` is a stand-in: what was wrong with the body that it replaced.
std::optional<std::string> fault_behind(const Module& module, const MethodBody& body);

}  // namespace cilfuzz::cil
