// Chooses a loop that ends: its type, step, test, start and bound are drawn at random, and then tried out.
#pragma once

#include "fuzzers/generator/counting.hpp"
#include "fuzzers/generator/method.hpp"

namespace cilfuzz::generator {

/// A start or a bound: a constant, plus some number that is known only when the loop runs.
struct Endpoint {
  enum class Plus : uint8_t {
    Nothing,
    Choice,   ///< From 0 to 2^bits - 1, times `unit`.
    Length,   ///< Of the loop's array.
    Counter,  ///< Of a loop outside it.
  };

  int64_t constant = 0;
  Plus plus = Plus::Nothing;
  int bits = 0;
  int64_t unit = 1;
  LoopCounter counter;
};

struct LoopPlan {
  Counting counting;
  Endpoint start;
  Endpoint bound;
  /// Of a loop over an array: each trip begins with the element at the counter plus this.
  std::optional<int64_t> index_offset;

  // Over every start and bound.
  uint32_t trips = 0;             ///< At most.
  std::vector<int64_t> counters;  ///< Sorted.
  Exceptions throws = 0;
  bool may_skip_first_test = true;  ///< It still ends in time, and throws no more.
};

/// `allowed` is what it may throw, and what it then has to throw for some start and bound. None if no attempt
/// gave one.
std::optional<LoopPlan> plan_loop(Method& m, uint32_t most_trips, Exceptions allowed);
std::optional<LoopPlan> plan_array_loop(Method& m, Exceptions allowed);

/// Such a loop has no more trips.
inline constexpr uint32_t kMostArrayTrips = kMaxLength + 2;

}  // namespace cilfuzz::generator
