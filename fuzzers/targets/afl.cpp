// Gives AFL++ the JIT's counters. Its runtime numbers every guard in this section, and the compiler puts one
// there for each edge.
#include <array>
#include <cstdint>

#include "fuzzers/targets/engine.hpp"
#include "jit/feedback.hpp"

extern "C" void __sanitizer_cov_trace_pc_guard(uint32_t* guard);  // NOLINT(bugprone-reserved-identifier)

namespace {

[[gnu::section("__sancov_guards"), gnu::used]] std::array<uint32_t, cilfuzz::jit::kFeedbackCounters> guards;

}  // namespace

void cilfuzz::targets::count(size_t counter) { __sanitizer_cov_trace_pc_guard(&guards[counter]); }
