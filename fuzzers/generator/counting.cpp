#include "fuzzers/generator/counting.hpp"

#include <algorithm>

#include "reference-runtime/cil/errors.hpp"

namespace cilfuzz::generator {
namespace {

using enum Opcode;

struct Branch {
  Opcode opcode;
  Opcode opposite;
  Opcode mirror;
};

constexpr Branch kBranches[] = {{Beq, BneUn, Beq},     {BneUn, Beq, BneUn},   {Blt, Bge, Bgt},
                                {Ble, Bgt, Bge},       {Bgt, Ble, Blt},       {Bge, Blt, Ble},
                                {BltUn, BgeUn, BgtUn}, {BleUn, BgtUn, BgeUn}, {BgtUn, BleUn, BltUn},
                                {BgeUn, BltUn, BleUn}};

const Branch& row_of(Opcode branch) {
  return *std::find_if(std::begin(kBranches), std::end(kBranches),
                       [&](const Branch& row) { return row.opcode == branch; });
}

int64_t truncated(uint64_t bits, Range range) {
  const int spare = 64 - range.bits;
  return range.is_signed ? static_cast<int64_t>(bits << spare) >> spare
                         : static_cast<int64_t>((bits << spare) >> spare);
}

/// In the top bits of 64, a narrower number overflows when it would in its own width.
bool overflows(Opcode step, int width, int64_t counter, int64_t stride) {
  const uint64_t first = static_cast<uint64_t>(counter) << (64 - width);
  const uint64_t second = static_cast<uint64_t>(stride) << (64 - width);
  int64_t result = 0;
  switch (step) {
    case AddOvf:
      return __builtin_add_overflow(static_cast<int64_t>(first), static_cast<int64_t>(second), &result);
    case SubOvf:
      return __builtin_sub_overflow(static_cast<int64_t>(first), static_cast<int64_t>(second), &result);
    case AddOvfUn: return first + second < first;
    case SubOvfUn: return first < second;
    default: return false;
  }
}

uint64_t stepped(Opcode step, int width, int64_t counter, int64_t stride) {
  const auto first = static_cast<uint64_t>(counter);
  const auto second = static_cast<uint64_t>(stride);
  switch (step) {
    case Add:
    case AddOvf:
    case AddOvfUn: return first + second;
    case Sub:
    case SubOvf:
    case SubOvfUn: return first - second;
    case Mul: return first * second;
    case Shl: return first << stride;
    case Shr: return static_cast<uint64_t>(counter >> stride);
    case ShrUn: return static_cast<uint64_t>(truncated(first, unsigned_bits(width))) >> stride;
    default: fail_invariant("a counter steps by one of these");
  }
}

}  // namespace

Opcode opposite_of(Opcode branch) { return row_of(branch).opposite; }

Opcode mirror_of(Opcode branch) { return row_of(branch).mirror; }

int64_t wrapping_sum(Kind kind, int64_t first, int64_t second) {
  return truncated(static_cast<uint64_t>(first) + static_cast<uint64_t>(second), signed_bits(width_of(kind)));
}

bool Counting::is_checked() const {
  return step == AddOvf || step == AddOvfUn || step == SubOvf || step == SubOvfUn;
}

int64_t Counting::stored(int64_t number) const {
  const Range range = range_of(type);
  return truncated(static_cast<uint64_t>(number), range.bits < 32 ? range : signed_bits(range.bits));
}

std::optional<int64_t> Counting::next(int64_t counter) const {
  const int width = width_of(kind());
  if (overflows(step, width, counter, stride)) return std::nullopt;
  return stored(static_cast<int64_t>(stepped(step, width, counter, stride)));
}

int64_t Counting::tested(int64_t counter) const {
  const int64_t sum = wrapping_sum(kind(), counter, offset);
  return widening == ConvU8 ? truncated(static_cast<uint64_t>(sum), unsigned_bits(32)) : sum;
}

bool Counting::goes_on(int64_t counter, int64_t bound) const {
  const int64_t first = tested(counter);
  // Extending the sign keeps the order of unsigned numbers too.
  const std::strong_ordering relation = test == Blt || test == Ble || test == Bgt || test == Bge
                                            ? first <=> bound
                                            : static_cast<uint64_t>(first) <=> static_cast<uint64_t>(bound);
  switch (test) {
    case Beq: return std::is_eq(relation);
    case BneUn: return std::is_neq(relation);
    case Blt:
    case BltUn: return std::is_lt(relation);
    case Ble:
    case BleUn: return std::is_lteq(relation);
    case Bgt:
    case BgtUn: return std::is_gt(relation);
    default: return std::is_gteq(relation);
  }
}

Counting::Course Counting::run(int64_t start, int64_t bound, size_t most_trips, Window window) const {
  using End = Course::End;
  Course course;
  const auto end = [&](End how) {
    course.end = how;
    return std::move(course);
  };
  const bool tests_old_value = order == Order::TestStepBody || order == Order::BodyTestStep;
  std::optional<int64_t> counter = start;
  if (tests_first()) {
    if (tests_old_value && !(counter = next(start))) return end(End::Overflow);
    if (!goes_on(start, bound)) return end(End::Test);
  }
  while (course.counters.size() < most_trips) {
    const int64_t old = course.counters.emplace_back(*counter);
    if (old < window.least || old > window.greatest) return end(End::OutOfRange);
    if (!(counter = next(old))) return end(End::Overflow);
    if (!goes_on(tests_old_value ? old : *counter, bound)) return end(End::Test);
  }
  return course;
}

}  // namespace cilfuzz::generator
