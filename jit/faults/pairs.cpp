// Faults in splitting a long into two words, which only a 32-bit target does.
#include "jit/faults/sites.hpp"

namespace cilfuzz::jit::faults {
namespace {

constexpr int64_t kWordBits = 32;

Value low_word(Builder& builder, Value value) { return builder.extend(Type::I32, Access::I32, value); }

// Carries.

void carry_dropped_in_loop(Function& function, Instruction& high) {
  if (is_in_loop(high) && function.is_constant(high.c()) && function.is_constant(high.d(), 0))
    function.replace(high, high.b());
}

void negation_never_borrows(Function& function, Instruction& high) {
  if (function.is_constant(high.a(), 0) && function.is_constant(high.b(), 0))
    high.become(Op::Neg, {high.d()});
}

/// The overflow of the high words alone is not that of the whole.
void overflow_ignores_carry(Function& function, Instruction& high) {
  if (!function.is_constant(high.d())) return;
  Builder(function, high).binary(Op::AddOvf, high.b(), high.d());
  high.op = Op::AddHigh;
}

// Comparisons.

void low_words_unordered(Function& function, Instruction& branch) {
  if (branch.form != Form::Pairs || branch.condition < Condition::LtUn || !function.is_constant(branch.c()))
    return;
  branch.form = Form::Plain;
  branch.set_operands({branch.b(), branch.d()});
}

void equality_ignores_high_word(Function& function, Instruction& test) {
  if (test.type != Type::I64 || test.condition > Condition::Ne || !function.is_constant(test.b(), -1)) return;
  Builder builder(function, test);
  test.type = Type::I32;
  test.set_operands({low_word(builder, test.a()), builder.int32(-1)});
}

// Shifts and products.

void far_shift_masked(Function& function, Instruction& shift) {
  if (shift.type == Type::I64 && !function.is_constant(shift.b()))
    shift.operands[1] = Builder(function, shift).binary(Op::And, shift.b(), kWordBits - 1);
}

void shift_by_word_is_near(Function& function, Instruction& shift) {
  if (shift.type == Type::I64 && function.is_constant(shift.b(), kWordBits))
    function.replace(shift, shift.a());
}

void far_shift_fills_with_zeros(Function& function, Instruction& shift) {
  if (shift.type != Type::I64 || !function.is_constant(shift.b()) || function.bits(shift.b()) <= kWordBits)
    return;
  Builder builder(function, shift);
  const Value low = low_word(builder, builder.binary(Op::Shr, shift.a(), shift.b()));
  function.replace(shift, builder.extend(Type::I64, Access::U32, low));
}

void cross_product_dropped(Function& function, Instruction& product) {
  if (product.type != Type::I64 || !function.is_constant(product.b())) return;
  const int64_t factor = function.bits(product.b());
  if (factor < -1 && fits_int32(factor)) product.operands[1] = function.int64(static_cast<uint32_t>(factor));
}

// Helpers.

void remainder_helper_signed(Function& /*function*/, Instruction& helper) {
  if (helper.service == Service::LongRemUn && is_in_try(helper)) helper.service = Service::LongRem;
}

void long_rounded_twice(Function& function, Instruction& conversion) {
  if (conversion.type != Type::I64 || function.type_of(conversion.result) != Type::F32) return;
  conversion.become(Op::FloatToFloat,
                    {Builder(function, conversion).convert(Op::IntToFloat, Type::F64, conversion.a())});
  conversion.type = Type::F64;
}

// Calls and memory.

void words_swapped_after_float(Function& function, Instruction& call) {
  for (size_t at = 2; at < call.operands.size(); ++at) {
    Value& argument = call.operands[at];
    if (function.type_of(argument) != Type::I64 || function.type_of(call.operands[at - 1]) != Type::F32)
      continue;
    Builder builder(function, call);
    const Value raised = builder.binary(Op::Shl, argument, kWordBits);
    argument = builder.binary(Op::Or, raised, builder.binary(Op::ShrUn, argument, kWordBits));
  }
}

void zero_high_word_unreturned(Function& function, Instruction& exit) {
  if (exit.operands.size() == 2 && function.is_constant(exit.b(), 0)) exit.set_operands({exit.a()});
}

void virtual_result_truncated(Function& function, Instruction& high) {
  if (high.previous->op == Op::Call && high.previous->linkage == Linkage::Slot)
    high.become(Op::Shr, {high.a(), function.int32(kWordBits - 1)});
}

void small_constant_half_stored(Function& function, Instruction& store) {
  const bool is_small =
      function.is_constant(store.b()) && function.bits(store.b()) > 0 && fits_int32(function.bits(store.b()));
  if (store.type != Type::I64 || !is_small || !function.is_register(store.a())) return;
  store.type = Type::I32;
  store.access = Access::I32;
  store.operands[1] = function.int32(function.bits(store.b()));
}

constexpr Fault on_x86(std::string_view name, Fault::When when, void (*plant)(Compilation&)) {
  return Fault{name, Stage::Pairs, when, plant}.only_on(X86);
}

}  // namespace

std::span<const Fault> pairs() {
  static constexpr std::array kFaults{
      on_x86("carry-dropped-in-loop", After, at<carry_dropped_in_loop, Op::AddHigh>),
      on_x86("negation-never-borrows", After, at<negation_never_borrows, Op::SubHigh>),
      on_x86("overflow-ignores-carry", After, at<overflow_ignores_carry, Op::AddHighOvf>),
      on_x86("low-words-unordered", After, at<low_words_unordered, Op::Branch>),
      on_x86("equality-ignores-high-word", Before, at<equality_ignores_high_word, Op::Compare, Op::Branch>),
      on_x86("far-shift-masked", Before, at<far_shift_masked, Op::ShrUn>),
      on_x86("shift-by-word-is-near", Before, at<shift_by_word_is_near, Op::Shl>),
      on_x86("far-shift-fills-with-zeros", Before, at<far_shift_fills_with_zeros, Op::Shr>),
      on_x86("cross-product-dropped", Before, at<cross_product_dropped, Op::Mul>),
      on_x86("remainder-helper-signed", After, at<remainder_helper_signed, Op::Service>),
      on_x86("long-rounded-twice", Before, at<long_rounded_twice, Op::IntToFloat>),
      on_x86("words-swapped-after-float", Before, at<words_swapped_after_float, Op::Call>),
      on_x86("zero-high-word-unreturned", After, at<zero_high_word_unreturned, Op::Return>),
      on_x86("virtual-result-truncated", After, at<virtual_result_truncated, Op::HighWord>),
      on_x86("small-constant-half-stored", Before, at<small_constant_half_stored, Op::Store>),
  };
  return kFaults;
}

}  // namespace cilfuzz::jit::faults
