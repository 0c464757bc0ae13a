#include "fuzzers/generator/counting.hpp"

#include <algorithm>

#include "fuzzers/generator/evaluation.hpp"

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

}  // namespace

Opcode opposite_of(Opcode branch) { return row_of(branch).opposite; }

Opcode mirror_of(Opcode branch) { return row_of(branch).mirror; }

int64_t wrapping_sum(Kind kind, int64_t first, int64_t second) { return *evaluate(Add, kind, first, second); }

bool Counting::is_checked() const {
  return step == AddOvf || step == AddOvfUn || step == SubOvf || step == SubOvfUn;
}

int64_t Counting::stored(int64_t number) const { return stored_as(widths.fixed(type), number); }

std::optional<int64_t> Counting::next(int64_t counter) const {
  const std::optional<int64_t> result = evaluate(step, widths.fixed(kind()), counter, stride);
  return result ? std::optional(stored(*result)) : std::nullopt;
}

int64_t Counting::tested(int64_t counter) const {
  const int64_t sum = wrapping_sum(widths.fixed(kind()), counter, offset);
  return widening == ConvU8 ? static_cast<int64_t>(as_unsigned(kind(), sum)) : sum;
}

bool Counting::goes_on(int64_t counter, int64_t bound) const {
  return is_taken(test, tested(counter), bound);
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
