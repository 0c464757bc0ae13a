// How a loop counts, and what it then does. Nothing is proved of a loop: it is run here for each start and
// bound that it can have, so its parts can be chosen freely.
#pragma once

#include <optional>
#include <vector>

#include "fuzzers/generator/numbers.hpp"

namespace cilfuzz::generator {

struct Counting {
  enum class Order : uint8_t {
    TestBodyStep,  ///< for (; i < n; ++i) body
    BodyStepTest,  ///< do body while (++i < n)
    TestStepBody,  ///< while (i++ < n) body
    BodyTestStep,  ///< do body while (i++ < n)
  };

  TypeKind type = TypeKind::I4;  ///< Of the counter.
  Widths widths;
  Order order = Order::TestBodyStep;
  Opcode step = Opcode::Add;  ///< A sum, a difference, a product or a shift.
  int64_t stride = 1;
  /// The loop goes on if this branch would be taken on the counter and the bound.
  Opcode test = Opcode::Blt;
  int64_t offset = 0;              ///< Added to the counter for the test.
  std::optional<Opcode> widening;  ///< Of that, to int64.

  Kind kind() const { return kind_of(type); }
  Kind kind_of_bound() const { return widening ? Kind::Int64 : kind(); }
  bool is_checked() const;
  bool tests_first() const { return order == Order::TestBodyStep || order == Order::TestStepBody; }

  /// Numbers are sign-extended from the width of their kind. None if the step throws.
  std::optional<int64_t> next(int64_t counter) const;
  int64_t tested(int64_t counter) const;
  bool goes_on(int64_t counter, int64_t bound) const;
  /// What a number becomes when it is stored in the counter.
  int64_t stored(int64_t number) const;

  struct Course {
    enum class End : uint8_t { Test, Overflow, OutOfRange, Never };

    End end = End::Never;
    std::vector<int64_t> counters;  ///< As each trip's body saw it.
  };

  /// The indices at which the counter may be at the start of a body. Any other throws.
  struct Window {
    int64_t least = INT64_MIN;
    int64_t greatest = INT64_MAX;
  };

  Course run(int64_t start, int64_t bound, size_t most_trips, Window window) const;
};

/// The branch that is taken when this one, on integers, is not.
Opcode opposite_of(Opcode branch);
/// The same test, for operands in the other order.
Opcode mirror_of(Opcode branch);

/// Wrapping round at the width of the kind, which is fixed.
int64_t wrapping_sum(Kind kind, int64_t first, int64_t second);

}  // namespace cilfuzz::generator
