#include "fuzzers/generator/loop_plan.hpp"

#include <algorithm>

#include "fuzzers/generator/operands.hpp"

namespace cilfuzz::generator {
namespace {

using enum Opcode;
using End = Counting::Course::End;
using Order = Counting::Order;
using Plus = Endpoint::Plus;

constexpr int kAttempts = 12;

std::vector<int64_t> values_of(const Endpoint& endpoint, Kind kind, int length) {
  std::vector<int64_t> values{endpoint.plus == Plus::Length ? length : 0};
  if (endpoint.plus == Plus::Counter) values = endpoint.counter.values;
  for (int choice = 1; endpoint.plus == Plus::Choice && choice < 1 << endpoint.bits; ++choice)
    values.push_back(wrapping_sum(kind, values.back(), endpoint.unit));
  for (int64_t& value : values) value = wrapping_sum(kind, value, endpoint.constant);
  return values;
}

/// Returns false if the loop may go on too long.
bool try_out(LoopPlan& plan, int64_t start, int64_t bound, uint32_t most_trips, Counting::Window window) {
  const Counting::Course course = plan.counting.run(start, bound, most_trips, window);
  if (course.end == End::Never) return false;
  plan.trips = std::max(plan.trips, static_cast<uint32_t>(course.counters.size()));
  plan.counters.insert(plan.counters.end(), course.counters.begin(), course.counters.end());
  plan.throws |= course.end == End::Overflow     ? kOverflow
                 : course.end == End::OutOfRange ? kIndexOutOfRange
                                                 : 0;
  // Where the first test passes, to skip it changes nothing, unless a step comes with it.
  if (plan.counting.order == Order::TestStepBody || course.counters.empty()) plan.may_skip_first_test = false;
  return true;
}

bool try_out(LoopPlan& plan, uint32_t most_trips, Exceptions wanted) {
  const Counting& counting = plan.counting;
  for (int length = plan.index_offset ? kMinLength : kMaxLength; length <= kMaxLength; ++length) {
    const Counting::Window window =
        plan.index_offset ? Counting::Window{-*plan.index_offset, length - 1 - *plan.index_offset}
                          : Counting::Window();
    for (const int64_t start : values_of(plan.start, counting.widths.fixed(counting.kind()), length)) {
      for (const int64_t bound :
           values_of(plan.bound, counting.widths.fixed(counting.kind_of_bound()), length)) {
        if (!try_out(plan, counting.stored(start), bound, most_trips, window)) return false;
      }
    }
  }
  std::sort(plan.counters.begin(), plan.counters.end());
  plan.counters.erase(std::unique(plan.counters.begin(), plan.counters.end()), plan.counters.end());
  return plan.trips >= 2 && (plan.throws & ~wanted) == 0 && (plan.throws != 0) == (wanted != 0);
}

/// A step that moves the counter by `distance`.
void choose_sum(Method& m, Counting& counting, int64_t distance, bool is_checked) {
  const bool subtracts = (distance < 0) == m.random.percent(85);
  counting.stride = subtracts ? -distance : distance;
  counting.step = subtracts ? Sub : Add;
  if (!is_checked) return;
  const bool is_signed = m.range_of(counting.type).is_signed == m.random.percent(85);
  counting.step = subtracts ? (is_signed ? SubOvf : SubOvfUn) : (is_signed ? AddOvf : AddOvfUn);
}

/// Mostly the one that a person would write.
Opcode any_test(Method& m, const Counting& counting, bool rises) {
  if (m.random.percent(15)) return BneUn;
  const bool is_signed =
      (m.range_of(counting.type).is_signed || m.range_of(counting.type).bits < 32) == m.random.percent(80);
  const Opcode test = m.random.percent(65) ? (is_signed ? Blt : BltUn) : (is_signed ? Ble : BleUn);
  return rises == m.random.percent(90) ? test : mirror_of(test);
}

void choose_shape(Method& m, Counting& counting) {
  counting.order = m.random.percent(60) ? Order::TestBodyStep
                                        : m.random.pick({Order::BodyStepTest, Order::BodyStepTest,
                                                         Order::TestStepBody, Order::BodyTestStep});
  if (m.random.percent(15)) counting.offset = m.random.pick({1, 1, -1, 2, -2, 3});
  if (counting.kind() == Kind::Int32 && m.sometimes(Feature::Int64, 10))
    counting.widening = m.random.pick({ConvI8, ConvU8});
}

TypeKind any_counter_type(Method& m) {
  const Type& type = **m.random.find(m.scope.numbers, [&](const Type* it) {
    return is_integer(it->kind) && it->number != TypeKind::Bool &&
           (m.range_of(it->number).bits >= 32 || m.has(Feature::WrappingCounters));
  });
  return m.random.percent(30) ? TypeKind::I4 : type.number;
}

/// Where a counter starts that is to travel `distance`: often so as to stop at a limit of its type, or to
/// cross one.
int64_t any_start(Method& m, const Counting& counting, int64_t distance, bool must_cross) {
  const Kind kind = m.fixed(counting.kind());
  const Range range{m.range_of(counting.type).bits, must_cross && counting.is_checked()
                                                        ? counting.step == AddOvf || counting.step == SubOvf
                                                        : m.random.coin()};
  const int64_t limit = distance > 0 ? range.greatest() : range.least();
  const bool may_cross = must_cross || m.has(Feature::WrappingCounters);
  switch (must_cross ? m.random.below(2) : m.random.below(10)) {
    case 0: return wrapping_sum(kind, limit, -distance + (may_cross ? m.random.between(-1, 1) : 0));
    case 1: return wrapping_sum(kind, limit, may_cross ? -distance / 2 : -distance);
    case 2: return wrapping_sum(kind, m.random.pick(m.scope.landmarks), -distance / 2);
    case 3:
      return m.random.pick<int64_t>({0, 128, 256, 65536, range.bits == 64 ? int64_t{1} << 32 : -128}) -
             distance / 2;
    case 4: return m.random.between(-20, 20);
    default: return distance > 0 ? 0 : -distance;
  }
}

/// One that is about `constant`.
Endpoint any_endpoint(Method& m, int64_t constant, Kind kind, int64_t stride, uint32_t varying_percent) {
  constexpr size_t kMostValues = 8;
  const LoopCounter* outer = m.random.find(m.counters, [&](const LoopCounter& it) {
    return m[it.variable].type->kind == kind && it.values.size() <= kMostValues;
  });
  if (outer != nullptr && m.random.percent(35))
    return {.constant = wrapping_sum(m.fixed(kind), constant,
                                     wrapping_sum(m.fixed(kind), ~m.random.pick(outer->values), 1)),
            .plus = Plus::Counter,
            .counter = *outer};
  if (!m.random.percent(varying_percent)) return {constant};
  const int64_t unit = m.random.pick<int64_t>({1, -1, stride, -stride, -3 * stride});
  return {.constant = constant, .plus = Plus::Choice, .bits = m.random.between(1, 2), .unit = unit};
}

LoopPlan draw_loop(Method& m, uint32_t most_trips, bool must_overflow) {
  LoopPlan plan{{any_counter_type(m), m}};
  Counting& counting = plan.counting;
  const int width = m.range_of(counting.type).bits;
  const int trips = m.random.between(2, static_cast<int>(most_trips));
  const bool is_wild = !must_overflow && m.sometimes(Feature::WrappingCounters, 20);
  int64_t stride = is_wild ? interesting_integer(m.random, std::min(width, 32))
                           : m.random.pick({1, 1, 1, 1, 1, -1, -1, -1, 2, 3, -2, -3, 4, 8});
  if (stride == INT32_MIN) ++stride;
  choose_sum(m, counting, stride, must_overflow || m.sometimes(Feature::CheckedSteps, 15));
  int64_t start = counting.stored(any_start(m, counting, stride * trips, must_overflow));
  if (is_wild && m.random.coin()) {
    counting.step = m.has(Feature::Shifts) ? m.random.pick({Mul, Shl, Shr, ShrUn}) : Mul;
    counting.stride = counting.step == Mul ? m.random.pick({2, 3, 10, -2, 31}) : m.random.pick({1, 2, 4, 7});
    start =
        counting.stored(counting.step == Mul || counting.step == Shl ? m.random.between(1, 3)
                                                                     : interesting_integer(m.random, width));
  }
  choose_shape(m, counting);

  int64_t last = start;
  for (int trip = 0; trip < trips; ++trip) last = counting.next(last).value_or(last);
  counting.test = any_test(m, counting, is_wild ? last > start : stride > 0);
  const int64_t bound =
      wrapping_sum(m.fixed(counting.kind_of_bound()), counting.tested(last), m.random.pick({0, 0, 0, 1, -1}));
  plan.start = any_endpoint(m, start, counting.kind(), stride, 25);
  plan.bound = any_endpoint(m, bound, counting.kind_of_bound(), stride, 45);
  return plan;
}

LoopPlan draw_array_loop(Method& m) {
  const bool is_native = m.has(Feature::NativeInt) && m.sometimes(Feature::NativeIndices, 25);
  const bool is_signed = m.random.percent(60);
  LoopPlan plan{
      {is_native ? (is_signed ? TypeKind::I : TypeKind::U) : (is_signed ? TypeKind::I4 : TypeKind::U4), m}};
  Counting& counting = plan.counting;
  const int stride = m.random.pick({1, 1, 1, -1, -1, 2, -2, -2, 3, -3});
  choose_sum(m, counting, stride, m.sometimes(Feature::CheckedSteps, 10));
  if (m.random.coin()) choose_shape(m, counting);
  counting.test = any_test(m, counting, stride > 0);
  plan.index_offset = m.random.pick({0, 0, 0, 0, 0, 0, 1, -1, 2});

  const auto end_at = [&](bool is_top, Kind kind) {
    const int64_t near = m.random.pick({0, 0, 0, 0, 1, -1, -1, 2, -2}) - *plan.index_offset;
    if (is_top && m.random.percent(60)) return Endpoint{near, Plus::Length};
    return any_endpoint(m, is_top ? near + kMinLength : near, kind, stride, 30);
  };
  plan.start = end_at(stride < 0, counting.kind());
  plan.bound = end_at(stride > 0, counting.kind_of_bound());
  if (stride < 0 && m.random.percent(70)) --plan.start.constant;
  return plan;
}

}  // namespace

std::optional<LoopPlan> plan_loop(Method& m, uint32_t most_trips, Exceptions allowed) {
  for (int attempt = 0; attempt < kAttempts; ++attempt) {
    if (LoopPlan plan = draw_loop(m, most_trips, allowed != 0); try_out(plan, most_trips, allowed))
      return plan;
  }
  return std::nullopt;
}

std::optional<LoopPlan> plan_array_loop(Method& m, Exceptions allowed) {
  for (int attempt = 0; attempt < kAttempts; ++attempt) {
    if (LoopPlan plan = draw_array_loop(m); try_out(plan, kMostArrayTrips, allowed)) return plan;
  }
  return std::nullopt;
}

}  // namespace cilfuzz::generator
