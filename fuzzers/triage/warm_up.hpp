// Changes to a repro that make its methods hot, so that a runtime with its own thresholds optimises them.
#pragma once

#include "reference-runtime/cil/module.hpp"

namespace cilfuzz::triage {

/// Each loop idles for tens of thousands of turns before its first real one. The program keeps its meaning.
cil::Module with_long_loops(cil::Module program);

/// A new entry point calls the old one hundreds of times, and prints what that returns or throws. With
/// `pauses`, it sleeps now and then, for a compiler that works in the background and after a delay.
cil::Module with_many_calls(cil::Module program, bool pauses);

}  // namespace cilfuzz::triage
