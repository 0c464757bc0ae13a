// The peephole pass before register allocation: idioms for which x86 has one instruction.
#include "jit/opt/passes.hpp"

namespace cilfuzz::jit {
namespace {

/// The count of a shift by a constant, or -1.
int64_t constant_count(const Function& function, const Instruction* shift) {
  if (shift == nullptr || !function.is_constant(shift->b())) return -1;
  return function.bits(shift->b()) & (bit_width(shift->type) - 1);
}

/// (x << n) | (x >>> (width - n))
bool match_rotate(Function& function, Instruction& either, Value left, Value right) {
  const Instruction* up = function.defined_by(left, Op::Shl);
  const Instruction* down = function.defined_by(right, Op::ShrUn);
  const int64_t count = constant_count(function, up);
  if (count <= 0 || count + constant_count(function, down) != bit_width(either.type) || up->a() != down->a())
    return false;
  either.become(Op::Rotate, {up->a(), function.int32(count)});
  return true;
}

/// x + (y << n)
bool match_scaled_sum(const Function& function, Instruction& sum, Value base, Value scaled) {
  const Instruction* shift = function.defined_by(scaled, Op::Shl);
  const int64_t count = constant_count(function, shift);
  if (count < 1 || count > 3) return false;
  sum.become(Op::Lea, {base, shift->a()});
  sum.scale = static_cast<uint8_t>(1 << count);
  return true;
}

/// Unlike `add`, `lea` leaves its operand as it is, which saves a move.
void improve_sum(const Function& function, Instruction& sum) {
  if (function.is_constant(sum.b()) && fits_int32(function.bits(sum.b()))) {
    sum.offset = static_cast<int32_t>(function.bits(sum.b()));
    sum.become(Op::Lea, {sum.a()});
  } else if (!match_scaled_sum(function, sum, sum.a(), sum.b())) {
    match_scaled_sum(function, sum, sum.b(), sum.a());
  }
}

void improve_product(const Function& function, Instruction& product) {
  for (const uint8_t scale : {2, 4, 8}) {
    if (!function.is_constant(product.b(), scale + 1)) continue;
    product.become(Op::Lea, {product.a(), product.a()});
    product.scale = scale;
    return;
  }
}

void improve_test(const Function& function, Instruction& test) {
  if (test.condition > Condition::Ne || !function.is_constant(test.b(), 0)) return;
  const Instruction* masked = function.defined_by(test.a(), Op::And);
  test.form = Form::Test;
  test.operands[1] = masked != nullptr ? masked->b() : test.a();
  if (masked != nullptr) test.operands[0] = masked->a();
}

}  // namespace

void peephole(Function& function) {
  function.rewrite([&](Instruction& instruction) {
    if (is_float(instruction.type)) return;
    if (instruction.has_condition()) return improve_test(function, instruction);
    if (instruction.op == Op::Add) return improve_sum(function, instruction);
    if (instruction.op == Op::Mul) return improve_product(function, instruction);
    if (instruction.op == Op::Or && !match_rotate(function, instruction, instruction.a(), instruction.b())) {
      match_rotate(function, instruction, instruction.b(), instruction.a());
    }
  });
}

}  // namespace cilfuzz::jit
