// Faults of the stages before SSA form: import, devirtualisation, inlining, promotion and decomposition.
#include "jit/faults/sites.hpp"
#include "reference-runtime/vm/metadata/class.hpp"

namespace cilfuzz::jit::faults {
namespace {

void return_untruncated(Function& function, Instruction& exit) {
  const Instruction* narrowing = exit.operands.empty() ? nullptr : function.defined_by(exit.a(), Op::Extend);
  if (narrowing != nullptr && narrowing->position == exit.position && size_of(narrowing->access) < 4)
    exit.operands[0] = narrowing->a();
}

void complement_sign_extended(Function& function, Instruction& widening) {
  if (widening.access == Access::U32 && function.defined_by(widening.a(), Op::Not) != nullptr)
    widening.access = Access::I32;
}

void wide_index_truncated(Function& function, Instruction& check) {
  if (check.service != Service::ThrowIndexOutOfRange || check.type != Type::I64) return;
  for (Value& operand : check.operands)
    operand = Builder(function, check).extend(Type::I32, Access::I32, operand);
  check.type = Type::I32;
}

void unordered_constant(Function& function, Instruction& branch) {
  if (is_float(branch.type) && function.is_constant(branch.b()))
    branch.condition = without_un(branch.condition);
}

/// The importer copies a variable that is on the stack before it stores to it.
void stack_value_overwritten(Function& function, Instruction& copy) {
  if (function[copy.result].kind == ValueKind::Temporary && is_in_try(copy)) function.replace(copy, copy.a());
}

void float32_bound_inclusive(Function& function, Instruction& check) {
  if (check.type == Type::F32 && check.condition == Condition::Ge &&
      real_of(Type::F32, function.bits(check.b())) <= 65536) {
    check.condition = Condition::Gt;
  }
}

void unsigned_overflow_signed(Function& function, Instruction& difference) {
  if (difference.type == Type::I64 && function.is_constant(difference.a())) difference.op = Op::SubOvf;
}

void devirtualized_in_try(Function& /*function*/, Instruction& call) {
  if (call.linkage != Linkage::Virtual || !is_in_try(call)) return;
  const vm::Method& declared = *call.method;
  if (!declared.is_abstract() && !declared.is_canonical && !declared.owner->is_interface())
    call.linkage = Linkage::Direct;
}

/// What sets up the arguments and locals of an inlined body has the position of its first instruction.
bool begins_inlined_body(const Instruction& instruction) {
  return instruction.position.body != 0 && instruction.position.at == 0;
}

void inlined_argument_untruncated(Function& /*function*/, Instruction& narrowing) {
  if (begins_inlined_body(narrowing) && size_of(narrowing.access) < 4)
    narrowing.become(Op::Move, {narrowing.a()});
}

void inlined_class_uninitialized(Function& /*function*/, Instruction& initialize) {
  if (begins_inlined_body(initialize)) remove(initialize);
}

void inlined_local_unzeroed(Function& function, Instruction& move) {
  if (begins_inlined_body(move) && is_in_loop(move) && function.is_constant(move.a(), 0) &&
      function[move.result].kind == ValueKind::Variable) {
    remove(move);
  }
}

void promoted_field_unsigned(Function& function, Instruction& load) {
  if (!function.is_slot_address(load.a()) || load.offset == 0) return;
  if (load.access == Access::I8) load.access = Access::U8;
  if (load.access == Access::I16) load.access = Access::U16;
}

void promoted_struct_unzeroed(Function& function, Instruction& zero) {
  if (function.is_slot_address(zero.a()) && is_in_loop(zero) && zero.size <= 16) remove(zero);
}

void copy_drops_tail(Function& /*function*/, Instruction& copy) {
  if (copy.size > 8) copy.size -= copy.size % 8;
}

void conversion_drops_sticky_bit(Function& function, Instruction& halved) {
  const bool is_decomposed = halved.next->op == Op::Select && halved.next->position == halved.position;
  if (is_decomposed && function.defined_by(halved.b(), Op::And) != nullptr)
    function.replace(halved, halved.a());
}

void constant_quotient_unchecked(Function& function, Instruction& check) {
  if (check.type == Type::I64 && function.is_constant(check.a())) remove(check);
}

void cast_at_wrong_depth(Function& /*function*/, Instruction& test) {
  const vm::Class& type = *test.known_class;
  if (!type.is_sealed() && !type.is_interface() && type.depth() >= 2) test.known_class = type.parent;
}

void context_entry_in_try(Function& /*function*/, Instruction& entry) {
  if (entry.offset >= 1 && is_in_try(entry)) --entry.offset;
}

}  // namespace

std::span<const Fault> front_end() {
  static constexpr std::array kFaults{
      Fault{"return-untruncated", Stage::Import, After, at<return_untruncated, Op::Return>},
      Fault{"complement-sign-extended", Stage::Import, After, at<complement_sign_extended, Op::Extend>},
      Fault{"wide-index-truncated", Stage::Import, After, at<wide_index_truncated, Op::Check>}.only_on(
          X86_64),
      Fault{"unordered-constant", Stage::Import, After, at<unordered_constant, Op::Branch>},
      Fault{"stack-value-overwritten", Stage::Import, After, at<stack_value_overwritten, Op::Move>},
      Fault{"float32-bound-inclusive", Stage::Import, After, at<float32_bound_inclusive, Op::Check>},
      Fault{"unsigned-overflow-signed", Stage::Import, After, at<unsigned_overflow_signed, Op::SubOvfUn>},
      Fault{"devirtualized-in-try", Stage::Devirtualize, After, at<devirtualized_in_try, Op::Call>},
      Fault{"inlined-argument-untruncated", Stage::Inline, After,
            at<inlined_argument_untruncated, Op::Extend>},
      Fault{"inlined-class-uninitialized", Stage::Inline, After,
            at<inlined_class_uninitialized, Op::InitializeClass>},
      Fault{"inlined-local-unzeroed", Stage::Inline, After, at<inlined_local_unzeroed, Op::Move>},
      Fault{"promoted-field-unsigned", Stage::Promote, Before, at<promoted_field_unsigned, Op::Load>},
      Fault{"promoted-struct-unzeroed", Stage::Promote, Before, at<promoted_struct_unzeroed, Op::Zero>},
      Fault{"copy-drops-tail", Stage::Decompose, Before, at<copy_drops_tail, Op::Copy>},
      Fault{"conversion-drops-sticky-bit", Stage::Decompose, After, at<conversion_drops_sticky_bit, Op::Or>},
      Fault{"constant-quotient-unchecked", Stage::Decompose, Before,
            at<constant_quotient_unchecked, Op::CheckQuotient>},
      Fault{"cast-at-wrong-depth", Stage::Decompose, Before, at<cast_at_wrong_depth, Op::IsInstance>},
      Fault{"context-entry-in-try", Stage::Decompose, Before, at<context_entry_in_try, Op::ContextEntry>},
  };
  return kFaults;
}

}  // namespace cilfuzz::jit::faults
