// What the differential target needs of AFL++.
#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <span>
#include <vector>

#include "fuzzers/targets/engine.hpp"

// NOLINTBEGIN(bugprone-reserved-identifier,readability-identifier-naming)
extern "C" {
void __sanitizer_cov_trace_pc_guard(uint32_t* guard);
extern uint8_t* __afl_area_ptr;
extern uint32_t __afl_final_loc;
}
// NOLINTEND(bugprone-reserved-identifier,readability-identifier-naming)

namespace cilfuzz::targets {
namespace {

/// AFL++'s runtime numbers every guard in this section, and the compiler puts one there for each edge.
[[gnu::section("__sancov_guards"), gnu::used]] std::array<uint32_t, kCounters> guards;

/// One bit for each range of counts that AFL++ tells apart: 1, 2, 3, 4 to 7, 8 to 15, 16 to 31, 32 to 127,
/// and more.
uint8_t range_of(uint8_t count) {
  if (count <= 3) return count == 3 ? 4 : count;
  if (count >= 32) return count >= 128 ? 128 : 64;
  return static_cast<uint8_t>(2 * std::bit_floor(count));
}

}  // namespace

void count(size_t counter) { __sanitizer_cov_trace_pc_guard(&guards[counter]); }

/// The runtime loads each part of the core library once, for the first program that needs it. AFL++ would
/// take those edges for that program's own, and then distrust them for good when they did not come again. So
/// a run that it would find new is repeated, and it sees only the second.
bool wants_second_run() {
  const std::span counters(__afl_area_ptr + 1, __afl_final_loc);  // The first is the runtime's own.
  static std::vector<uint8_t> seen(counters.size());
  static bool is_second = false;
  bool is_new = false;
  for (size_t i = 0; i < counters.size(); ++i) {
    if (counters[i] == 0) continue;
    is_new = is_new || (range_of(counters[i]) & ~seen[i]) != 0;
    if (is_second) seen[i] |= range_of(counters[i]);
  }
  is_second = is_new && !is_second;
  if (is_second) std::fill(counters.begin(), counters.end(), 0);
  return is_second;
}

}  // namespace cilfuzz::targets
