// Faults that take one expression for another, in the passes that look for such equalities.
#include <bit>

#include "jit/faults/sites.hpp"

namespace cilfuzz::jit::faults {
namespace {

void self_division_folded(Function& function, Instruction& division) {
  if (is_float(division.type) || division.a() != division.b()) return;
  Instruction* check =
      earlier(division, [](const Instruction& it) { return is_check(it, Service::ThrowDivideByZero); });
  if (check != nullptr && check->position == division.position) remove(*check);
  function.replace(division, function.constant(division.type, 1));
}

void float_zero_added(Function& function, Instruction& sum) {
  if (is_float(sum.type) && function.is_constant(sum.b(), 0)) function.replace(sum, sum.a());
}

void float_equals_itself(Function& function, Instruction& test) {
  if (is_float(test.type) && test.condition == Condition::Eq && test.a() == test.b())
    function.replace(test, function.int32(1));
}

/// The sum can reach the width, and is then masked.
void shift_counts_added(Function& function, Instruction& outer) {
  const Instruction* inner = with_constant(function, outer.a(), outer.op);
  if (inner != nullptr && function.is_constant(outer.b())) {
    outer.set_operands({inner->a(), function.int32(function.bits(inner->b()) + function.bits(outer.b()))});
  }
}

void unsigned_cast_dropped(Function& function, Instruction& outer) {
  const Instruction* inner = function.defined_by(outer.a(), Op::Extend);
  if (inner != nullptr && outer.access == Access::U16 && inner->access == Access::I8 &&
      outer.type == Type::I32)
    function.replace(outer, outer.a());
}

void negation_unchecked(Function& function, Instruction& difference) {
  if (function.is_constant(difference.a(), 0)) difference.become(Op::Neg, {difference.b()});
}

/// x + c < d is not x < d - c, if the sum wraps around.
void offset_moved_across_comparison(Function& function, Instruction& test) {
  const Instruction* sum = with_constant(function, test.a(), Op::Add);
  if (test.type != Type::I32 || sum == nullptr || !function.is_constant(test.b()) ||
      test.condition >= Condition::LtUn)
    return;
  test.set_operands({sum->a(), function.int32(function.bits(test.b()) - function.bits(sum->b()))});
}

void reuse(Function& function, Instruction& later, Op op, Value a, Value b) {
  const auto matches = [&](const Instruction& it) { return it.op == op && it.a() == a && it.b() == b; };
  if (const Instruction* found = earlier(later, matches)) function.replace(later, found->result);
}

void shifts_confused(Function& function, Instruction& shift) {
  reuse(function, shift, shift.op == Op::Shr ? Op::ShrUn : Op::Shr, shift.a(), shift.b());
}

void subtraction_commuted(Function& function, Instruction& difference) {
  reuse(function, difference, Op::Sub, difference.b(), difference.a());
}

void checked_sum_reused(Function& function, Instruction& sum) {
  reuse(function, sum, Op::Add, sum.a(), sum.b());
}

void division_rounds_down(Function& function, Instruction& division) {
  if (division.type != Type::I64 || !function.is_constant(division.b())) return;
  const auto divisor = static_cast<uint64_t>(function.bits(division.b()));
  if (divisor >= 8 && std::has_single_bit(divisor))
    division.become(Op::Shr, {division.a(), function.int32(std::countr_zero(divisor))});
}

void least_factor_shifted(Function& function, Instruction& product) {
  if (product.type == Type::I64 && function.is_constant(product.b(), INT32_MIN))
    product.become(Op::Shl, {product.a(), function.int32(31)});
}

void signed_shift_rotated(Function& function, Instruction& either) {
  const Instruction* up = with_constant(function, either.a(), Op::Shl);
  const Instruction* down = with_constant(function, either.b(), Op::Shr);
  if (up != nullptr && down != nullptr && up->a() == down->a() &&
      function.bits(up->b()) + function.bits(down->b()) == bit_width(either.type)) {
    either.become(Op::Rotate, {up->a(), up->b()});
  }
}

void lea_drops_overflow(Function& function, Instruction& sum) {
  for (const Value operand : sum.operands) {
    Instruction* product = function.defined_by(operand, Op::MulOvf);
    const auto is_factor = [&](int64_t scale) { return function.is_constant(product->b(), scale); };
    if (product != nullptr && (is_factor(2) || is_factor(4) || is_factor(8))) product->op = Op::Mul;
  }
}

void mask_sign_extended(Function& function, Instruction& operation) {
  if (operation.type == Type::I64 && function.is_constant(operation.b()) &&
      function.bits(operation.b()) >> 31 == 1) {
    operation.operands[1] = function.int64(static_cast<int32_t>(function.bits(operation.b())));
  }
}

void condition_unswapped(Function& function, Instruction& test) {
  if (!is_float(test.type) && test.condition == Condition::LeUn && function.is_constant(test.a()))
    std::swap(test.operands[0], test.operands[1]);
}

}  // namespace

std::span<const Fault> arithmetic() {
  static constexpr std::array kFaults{
      Fault{"self-division-folded", Stage::Fold, Before, at<self_division_folded, Op::Div, Op::DivUn>},
      Fault{"float-zero-added", Stage::Fold, After, at<float_zero_added, Op::Add>},
      Fault{"float-equals-itself", Stage::Fold, After, at<float_equals_itself, Op::Compare>},
      Fault{"shift-counts-added", Stage::Fold, After, at<shift_counts_added, Op::Shl, Op::ShrUn>},
      Fault{"unsigned-cast-dropped", Stage::Fold, After, at<unsigned_cast_dropped, Op::Extend>},
      Fault{"negation-unchecked", Stage::Fold, After, at<negation_unchecked, Op::SubOvf>},
      Fault{"offset-moved-across-comparison", Stage::Fold, After,
            at<offset_moved_across_comparison, Op::Compare, Op::Branch>},
      Fault{"shifts-confused", Stage::Cse, After, at<shifts_confused, Op::Shr, Op::ShrUn>},
      Fault{"subtraction-commuted", Stage::Cse, After, at<subtraction_commuted, Op::Sub>},
      Fault{"checked-sum-reused", Stage::Cse, After, at<checked_sum_reused, Op::AddOvf, Op::AddOvfUn>},
      Fault{"division-rounds-down", Stage::Strength, Before, at<division_rounds_down, Op::Div>},
      Fault{"least-factor-shifted", Stage::Strength, Before, at<least_factor_shifted, Op::Mul>},
      Fault{"signed-shift-rotated", Stage::Peephole, Before, at<signed_shift_rotated, Op::Or>},
      Fault{"lea-drops-overflow", Stage::Peephole, Before, at<lea_drops_overflow, Op::Add>},
      Fault{"mask-sign-extended", Stage::Immediates, Before, at<mask_sign_extended, Op::And, Op::Or, Op::Xor>}
          .only_on(X86_64),
      Fault{"condition-unswapped", Stage::Immediates, Before, at<condition_unswapped, Op::Branch>},
  };
  return kFaults;
}

}  // namespace cilfuzz::jit::faults
