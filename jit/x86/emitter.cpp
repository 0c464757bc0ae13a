#include "jit/x86/emitter.hpp"

#include "reference-runtime/cil/errors.hpp"

namespace cilfuzz::jit::x86 {

Emitter::Emitter(const Abi& abi, Function& function, const Allocation& allocation, const Machine& machine)
    : abi_(abi),
      function_(function),
      allocation_(allocation),
      machine_(machine),
      as_(function.arena, abi),
      block_labels_(function.arena.array<Label>(function.block_count())),
      stubs_(function.arena.vector<Stub>(16)),
      moves_(function.arena.vector<Move>(kRegisterCount)) {}

Code Emitter::run(bool short_branches) {
  for (const Block& block : function_.blocks()) block_labels_[block.id] = as_.new_label();
  lay_out_frame();
  as_.mark(kNoRegion, {});
  emit_prologue();
  for (const Block& block : function_.blocks()) {
    as_.bind(label(block));
    for (const Instruction& instruction : block) {
      as_.mark(block.region, instruction.position);
      emit(instruction);
    }
  }
  for (const Stub& stub : stubs_) {
    as_.bind(stub.label);
    as_.mark(stub.region, stub.position);
    enter_gate(stub.service);
  }
  as_.finish(code_, short_branches);

  const auto landing = [&](const Block* block) {
    return block != nullptr ? as_.offset_of(label(*block)) : Handler::kNoLanding;
  };
  for (const Region& region : function_.regions) {
    code_.handlers.push_back({region.outer, landing(region.landing), landing(region.filter_landing)});
  }
  code_.bodies.assign(function_.bodies.begin(), function_.bodies.end());
  return std::move(code_);
}

void Emitter::emit(const Instruction& instruction) {
  const Value result = instruction.result;
  switch (instruction.op) {
    case Op::Check: return enter_gate_if(compare(instruction), instruction.service, instruction);
    case Op::CheckNull: return emit_null_check(instruction);
    case Op::Fuel: burn_fuel(); return enter_gate_if(Flags::Sign, Service::OutOfFuelOrStack, instruction);
    case Op::Load:
      as_.load(instruction.type, instruction.access, target(result), address_of(instruction));
      return set_result(result, target(result));
    case Op::Store:
      if (instruction.form == Form::Immediate) {
        return as_.store(instruction.access, address_of(instruction), immediate(instruction.b()));
      }
      return store(instruction.access, address_of(instruction), instruction.b(), Rdx);
    case Op::Call: return emit_call(instruction);
    case Op::TailCall: return emit_tail_call(instruction);
    case Op::Service: return emit_service(instruction);
    case Op::InitializeClass: return emit_class_initialization(instruction);
    case Op::FindInterface: return emit_find_interface(instruction);
    case Op::Caught:
      return set_result(result, convention_.caught.at(static_cast<size_t>(instruction.offset)));
    case Op::Jump:
    case Op::Try: return jump_from(*instruction.block, *instruction.block->successors[0]);
    case Op::Branch: return emit_branch(instruction);
    case Op::Switch: return emit_switch(instruction);
    case Op::Return: return emit_return(instruction);
    case Op::Unreachable: return;
    default: return emit_arithmetic(instruction);
  }
}

// Operands.

Operand Emitter::in_frame(uint32_t slot, int64_t offset) const {
  return {Rbp, within_stack(slot_offsets_[slot] + offset)};
}

Operand Emitter::home(Value value) const {
  const Location& location = allocation_[value];
  return location.is_register() ? location.reg : in_frame(location.slot, 0);
}

void Emitter::load(Register to, Value value) {
  const ValueInfo& info = function_[value];
  if (info.kind == ValueKind::SlotAddress) return as_.lea(word_, to, in_frame(info.slot, info.bits));
  if (info.kind == ValueKind::Constant && !is_xmm(to)) {
    return as_.move(to, info.type == Type::I32 ? static_cast<uint32_t>(info.bits) : info.bits);
  }
  const Operand from = info.kind == ValueKind::Constant ? as_.constant(info.bits) : home(value);
  if (!from.is(to)) as_.move(info.type, to, from);
}

Register Emitter::in_register(Value value, Register scratch) {
  if (function_.is_register(value) && allocation_[value].is_register()) return allocation_[value].reg;
  load(scratch, value);
  return scratch;
}

Operand Emitter::in_register_or_memory(Value value, Register scratch) {
  if (function_.is_register(value)) return home(value);
  return is_float(type_of(value)) ? as_.constant(function_.bits(value)) : in_register(value, scratch);
}

Register Emitter::with_bytes(Access access, Register reg, Register scratch) {
  if (!abi_.is_32_bit() || size_of(access) != 1 || has_plain_low_byte(reg)) return reg;
  as_.move(Type::I32, scratch, reg);
  return scratch;
}

Register Emitter::target(Value result) const {
  return allocation_[result].is_register() ? allocation_[result].reg : scratch_for(type_of(result));
}

void Emitter::set_result(Value result, Register from) {
  const Operand to = home(result);
  if (!to.is_register()) return as_.store(access_of(type_of(result)), to, from);
  if (!to.is(from)) as_.move(type_of(result), to.base, from);
}

void Emitter::store(Access access, Operand to, Value value, Register scratch) {
  const Register from = in_register(value, is_float(type_of(value)) ? abi_.float_scratch : scratch);
  as_.store(access, to, with_bytes(access, from, scratch));
}

void Emitter::store_whole(Operand to, Value value) {
  const Type type = type_of(value);
  if (function_.is_constant(value) && fits_int32(function_.bits(value)) &&
      bit_width(type) <= bit_width(word_))
    return as_.store(access_of(type), to, immediate(value));
  store(access_of(type), to, value, Rax);
}

Operand Emitter::address(Value base, Value index, uint8_t scale, int64_t offset) {
  const ValueInfo& info = function_[base];
  const auto without_index = [&]() -> Operand {
    if (info.kind == ValueKind::Constant && fits_int32(info.bits) && fits_int32(info.bits + offset)) {
      return {Operand::Kind::Absolute, static_cast<int32_t>(info.bits + offset)};
    }
    if (info.kind == ValueKind::SlotAddress && fits_int32(slot_offsets_[info.slot] + info.bits + offset)) {
      return {Rbp, static_cast<int32_t>(slot_offsets_[info.slot] + info.bits + offset)};
    }
    return {in_register(base, Rax), static_cast<int32_t>(offset)};
  };
  const Operand start = without_index();
  return index == Value::None ? start : start.indexed(in_register(index, Rcx), scale);
}

// Control flow.

void Emitter::jump_from(const Block& from, const Block& to) {
  if (from.next != &to) as_.jump(label(to));
}

void Emitter::enter_gate(Service service) {
  const GateInstruction gate = machine_.gate_instruction(static_cast<uint8_t>(service));
  as_.raw(std::span(gate.bytes).first(gate.size));
}

void Emitter::enter_gate_if(Flags flags, Service service, const Instruction& cause) {
  stubs_.push_back({as_.new_label(), service, cause.block->region, cause.position});
  as_.jump_if(flags, stubs_.back().label);
}

Operand Emitter::burn_fuel() {
  if (convention_.fuel) {
    as_.decrement(word_, *convention_.fuel);
    return *convention_.fuel;
  }
  constexpr auto kCell = static_cast<int32_t>(raw(kFuelCell));
  const Operand high(Operand::Kind::Absolute, kCell + abi_.word_size);
  as_.arithmetic(Arithmetic::Sub, word_, Operand(Operand::Kind::Absolute, kCell), 1);
  as_.arithmetic(Arithmetic::Sbb, word_, high, 0);
  return high;
}

void Emitter::emit_branch(const Instruction& branch) {
  const Block& block = *branch.block;
  const Flags taken = compare(branch);
  if (block.next == block.successors[0]) return as_.jump_if(negate(taken), label(*block.successors[1]));
  as_.jump_if(taken, label(*block.successors[0]));
  jump_from(block, *block.successors[1]);
}

void Emitter::emit_switch(const Instruction& selection) {
  const Block& block = *selection.block;
  const std::span<Label> cases = function_.arena.array<Label>(block.successors.size() - 1);
  for (size_t i = 0; i < cases.size(); ++i) cases[i] = label(*block.successors[i]);
  const Register index = in_register(selection.a(), Rax);
  if (selection.form == Form::Table) {
    as_.arithmetic(Arithmetic::Cmp, selection.type, index, static_cast<int32_t>(cases.size()));
    as_.jump_if(Flags::AboveOrEqual, label(*block.successors.back()));
    return as_.jump(as_.jump_table(cases).indexed(index, Assembler::kDataSize));
  }
  for (size_t i = 0; i < cases.size(); ++i) {
    as_.arithmetic(Arithmetic::Cmp, selection.type, index, static_cast<int32_t>(i));
    as_.jump_if(Flags::Equal, cases[i]);
  }
  jump_from(block, *block.successors.back());
}

void Emitter::emit_null_check(const Instruction& check) {
  const Operand pointer = in_register_or_memory(check.a(), Rax);
  if (check.is_on_reference && pointer.is_register()) {
    as_.test(word_, pointer, pointer.base);
    return enter_gate_if(Flags::Equal, Service::ThrowNullReference, check);
  }
  as_.arithmetic(Arithmetic::Cmp, word_, pointer, static_cast<int32_t>(vm::regions::kNullPage.size));
  enter_gate_if(Flags::Below, Service::ThrowNullReference, check);
}

/// The first match counts: type arguments can make a class list an interface that its base class lists too.
/// rax points at the end of the entries, and rdx counts up to zero.
void Emitter::emit_find_interface(const Instruction& search) {
  const vm::InterfaceEntryLayout& entry = abi_.layout.interface_entry;
  const auto size = static_cast<int32_t>(entry.size);
  const auto of_passed_entry = [&](uint32_t field) {
    return field_of(Rax, field - entry.size).indexed(Rdx, 1);
  };
  const Label next = as_.new_label();
  const Label done = as_.new_label();
  const Register wanted = in_register(search.b(), Rcx);
  const Register type = in_register(search.a(), Rax);
  as_.multiply(Type::I32, Rdx, Operand(type, abi_.layout.class_record.interface_count), size);
  as_.move(word_, Rax, field_of(type, abi_.layout.class_record.interfaces));
  as_.arithmetic(Arithmetic::Add, word_, Rax, Rdx);
  as_.unary(Unary::Neg, word_, Rdx);
  as_.bind(next);
  as_.test(word_, Rdx, Rdx);
  as_.jump_if(Flags::Equal, done);
  as_.arithmetic(Arithmetic::Add, word_, Rdx, size);
  as_.arithmetic(Arithmetic::Cmp, word_, wanted, of_passed_entry(entry.interface));
  as_.jump_if(Flags::NotEqual, next);
  as_.move(word_, Rdx, of_passed_entry(entry.first_slot));
  as_.bind(done);
  set_result(search.result, Rdx);
}

}  // namespace cilfuzz::jit::x86
