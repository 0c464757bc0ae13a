// The frame: its layout, the prologue that builds it and the epilogue that takes it down.
//
//   rbp + 2 words   stack arguments
//   rbp + 1 word    return address
//   rbp             the caller's rbp
//                   callee-saved registers, then slots
//   rsp             `localloc` blocks and outgoing arguments go below
#include "jit/x86/emitter.hpp"
#include "reference-runtime/cil/errors.hpp"
#include "reference-runtime/vm/target.hpp"

namespace cilfuzz::jit::x86 {
namespace {

/// A leaf with a larger frame checks the stack like any other method.
constexpr uint32_t kLargestUncheckedFrame = kStackReserve / 2;
constexpr uint32_t kSlotAlignment = 8;

}  // namespace

int32_t within_stack(int64_t bytes) {
  constexpr auto kLimit = static_cast<int64_t>(vm::regions::kStack.size);
  if (bytes > kLimit || bytes < -kLimit) throw LimitExceeded("a method's frame is larger than the stack");
  return static_cast<int32_t>(bytes);
}

/// Only a slot that is still mentioned gets any room.
void Emitter::lay_out_frame() {
  Frame& frame = code_.frame;
  slot_offsets_ = function_.arena.array<int32_t>(function_.slots.size());
  ArgumentPlacer placer(convention_);
  for (const Parameter& parameter : function_.parameters) {
    const auto offset =
        static_cast<int64_t>(placer.next(type_of(parameter.value), parameter.struct_size).offset);
    if (parameter.struct_size != 0)
      slot_offsets_[function_[parameter.value].slot] = within_stack(convention_.stack_arguments + offset);
  }
  frame.argument_size = static_cast<uint32_t>(within_stack(static_cast<int64_t>(placer.stack_size())));

  frame.word_size = abi_.word_size;
  frame.saved = allocation_.used & convention_.callee_saved;
  int32_t size = std::popcount(frame.saved) * abi_.word_size;
  const auto offset_of = [&](uint32_t slot) {
    if (slot_offsets_[slot] == 0) {
      size = within_stack(vm::align_up(size + int64_t{function_.slots[slot].size}, kSlotAlignment));
      slot_offsets_[slot] = -size;
    }
    return slot_offsets_[slot];
  };
  for (const Location& location : allocation_.locations) {
    if (location.kind == Location::Kind::Slot) offset_of(location.slot);
  }
  if (function_.saved_method_record != Value::None)
    frame.saved_method_record = offset_of(function_[function_.saved_method_record].slot);
  if (function_.saved_stack_pointer != Value::None)
    frame.saved_stack_pointer = offset_of(function_[function_.saved_stack_pointer].slot);

  bool enters_gate = false;
  for (const Block& block : function_.blocks()) {
    for (Instruction& instruction : block) {
      instruction.for_each_operand([&](Value operand) {
        if (function_.is_slot_address(operand)) offset_of(function_[operand].slot);
      });
      enters_gate |= instruction.has(traits::kThrows | traits::kKept) || instruction.op == Op::Service;
      makes_calls_ |= instruction.has(traits::kCalls) || instruction.op == Op::TailCall;
      if (instruction.is_call()) largest_call_ = std::max(largest_call_, stack_size_of(instruction));
    }
  }
  frame.is_omitted = size == 0 && frame.argument_size == 0 && !enters_gate && !makes_calls_;
  // The stack was aligned where the arguments begin.
  const int32_t above = convention_.stack_arguments;
  if (!frame.is_omitted)
    frame.size = static_cast<uint32_t>(vm::align_up(above + size, kStackAlignment) - above);
}

void Emitter::emit_prologue() {
  const Frame& frame = code_.frame;
  if (frame.is_omitted) return receive_parameters();
  as_.push(Rbp);
  as_.move(word_, Rbp, Rsp);
  auto unpushed = static_cast<int32_t>(frame.size);
  frame.for_each_saved([&](Register reg, int32_t /*offset*/) {
    if (is_xmm(reg)) return;
    as_.push(reg);
    unpushed -= abi_.word_size;
  });
  if (unpushed != 0) as_.arithmetic(Arithmetic::Sub, word_, Rsp, unpushed);

  if (makes_calls_ || frame.size > kLargestUncheckedFrame) {
    // One branch serves for both: rax goes negative if the stack is too low, and the fuel when it runs out.
    const uint64_t limit = raw(vm::regions::kStack.begin) + kStackReserve + largest_call_;
    as_.lea(word_, Rax, Operand(Rsp, -static_cast<int32_t>(limit)));
    as_.arithmetic(Arithmetic::Or, word_, Rax, burn_fuel());
    enter_gate_if(Flags::Sign, Service::OutOfFuelOrStack, *function_.entry().first);
  }
  frame.for_each_saved([&](Register reg, int32_t offset) {
    if (is_xmm(reg)) as_.store(Access::F64, Operand(Rbp, offset), reg);
  });
  if (frame.saved_stack_pointer != 0) as_.store(word_access_, Operand(Rbp, frame.saved_stack_pointer), Rsp);
  receive_parameters();
}

/// Those in registers move first, before any register is loaded with one from the stack.
void Emitter::receive_parameters() {
  const auto for_each_used = [&](const auto& visit) {
    ArgumentPlacer placer(convention_);
    for (const Parameter& parameter : function_.parameters) {
      const ArgumentPlacer::Place place = placer.next(type_of(parameter.value), parameter.struct_size);
      if (allocation_[parameter.value].kind != Location::Kind::Nowhere) visit(parameter.value, place);
    }
    if (allocation_[function_.method_record].kind != Location::Kind::Nowhere) {
      visit(function_.method_record, ArgumentPlacer::Place{kMethodRecord});
    }
  };
  for_each_used([&](Value value, ArgumentPlacer::Place place) {
    if (!place.reg) return;
    if (!allocation_[value].is_register()) return set_result(value, *place.reg);
    moves_.push_back({allocation_[value].reg, *place.reg});
  });
  move_in_parallel();
  for_each_used([&](Value value, ArgumentPlacer::Place place) {
    if (place.reg) return;
    as_.move(type_of(value), target(value),
             Operand(Rbp, convention_.stack_arguments + static_cast<int32_t>(place.offset)));
    set_result(value, target(value));
  });
}

void Emitter::restore_saved_registers() {
  code_.frame.for_each_saved([&](Register reg, int32_t offset) {
    as_.move(is_xmm(reg) ? Type::F64 : word_, reg, Operand(Rbp, offset));
  });
}

void Emitter::emit_return(const Instruction& exit) {
  const Frame& frame = code_.frame;
  if (!exit.operands.empty()) load(result_register(exit.type), exit.a());
  if (exit.operands.size() > 1) load(convention_.high_word.value(), exit.b());
  restore_saved_registers();
  if (!frame.is_omitted) as_.leave();
  if (frame.argument_size <= UINT16_MAX) return as_.ret(static_cast<uint16_t>(frame.argument_size));
  as_.pop(Rcx);
  as_.arithmetic(Arithmetic::Add, word_, Rsp, static_cast<int32_t>(frame.argument_size));
  as_.jump(Operand(Rcx));
}

}  // namespace cilfuzz::jit::x86
