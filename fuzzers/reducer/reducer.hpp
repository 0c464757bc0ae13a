// Reduce. A failing program and a Tester go in, and a small program that still fails comes out.
// docs/reduction.md describes the passes.
//
// A pass proposes edits. An edit is kept if the program is then valid, costs less, and still fails. Since the
// cost always falls, the passes can be repeated until none has an effect. The first edit in order that works
// is the one kept, however many are tested at once, so the result is the same every time.
#pragma once

#include "fuzzers/reducer/code.hpp"
#include "fuzzers/reducer/command_tester.hpp"
#include "fuzzers/reducer/engine_tester.hpp"
#include "fuzzers/reducer/reduction.hpp"
#include "fuzzers/reducer/signatures.hpp"

namespace cilfuzz::reducer {

/// `program` is valid, and fails.
Reduction reduce(const cil::Module& program, Tester& tester, const Options& options);

}  // namespace cilfuzz::reducer
