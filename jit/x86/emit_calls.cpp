// Calls, tail calls and services. abi.hpp has the convention.
#include <algorithm>

#include "jit/x86/emitter.hpp"
#include "reference-runtime/cil/errors.hpp"

namespace cilfuzz::jit::x86 {
namespace {

/// A larger struct is copied by the host.
constexpr uint32_t kLargestUnrolledStruct = 64;

}  // namespace

template <class Visit>
ArgumentPlacer Emitter::for_each_argument(const Instruction& call, const Visit& visit) const {
  ArgumentPlacer placer(convention_);
  for (size_t at = 1; at < call.operands.size(); ++at) {
    const Value value = call.operands[at];
    visit(value, call.struct_sizes[at], placer.next(type_of(value), call.struct_sizes[at]));
  }
  return placer;
}

uint32_t Emitter::stack_size_of(const Instruction& call) const {
  const uint64_t size = for_each_argument(call, [](auto...) {}).stack_size();
  return static_cast<uint32_t>(within_stack(static_cast<int64_t>(size)));
}

void Emitter::pass_stack_arguments(const Instruction& call, uint32_t size) {
  if (size == 0) return;
  as_.arithmetic(Arithmetic::Sub, word_, Rsp, static_cast<int32_t>(size));
  for_each_argument(call, [&](Value value, uint32_t struct_size, ArgumentPlacer::Place place) {
    const auto offset = static_cast<int32_t>(place.offset);
    if (struct_size != 0) return pass_struct(offset, value, struct_size);
    if (!place.reg) store_whole(Operand(Rsp, offset), value);
  });
}

/// It comes from a slot, and both that and the argument are whole words long.
void Emitter::pass_struct(int32_t offset, Value from, uint32_t size) {
  if (size > kLargestUnrolledStruct) {
    as_.lea(word_, Rax, Operand(Rsp, offset));
    load(Rcx, from);
    as_.move(Rdx, size);
    return enter_gate(Service::CopyBlock);
  }
  for (int32_t done = 0; done < static_cast<int32_t>(size); done += abi_.word_size) {
    as_.move(word_, Rdx, address(from, Value::None, 1, done));
    as_.store(word_access_, Operand(Rsp, offset + done), Rdx);
  }
}

/// Registers move first, since loading the others overwrites registers but reads none.
void Emitter::pass_register_arguments(const Instruction& call) {
  const auto is_in_a_register = [&](Value value) {
    return function_.is_register(value) && allocation_[value].is_register();
  };
  for_each_argument(call, [&](Value value, uint32_t, ArgumentPlacer::Place place) {
    if (place.reg && is_in_a_register(value)) moves_.push_back({*place.reg, allocation_[value].reg});
  });
  move_in_parallel();
  for_each_argument(call, [&](Value value, uint32_t, ArgumentPlacer::Place place) {
    if (place.reg && !is_in_a_register(value)) load(*place.reg, value);
  });
}

void Emitter::move_in_parallel() {
  const auto copy = [&](Register to, Register from) { as_.move(is_xmm(to) ? Type::F64 : word_, to, from); };
  std::erase_if(moves_, [](const Move& move) { return move.to == move.from; });
  while (!moves_.empty()) {
    RegisterSet still_read = 0;
    for (const Move& move : moves_) still_read |= bit(move.from);
    const auto ready = std::find_if(moves_.begin(), moves_.end(),
                                    [&](const Move& move) { return (still_read & bit(move.to)) == 0; });
    if (ready != moves_.end()) {
      copy(ready->to, ready->from);
      moves_.erase(ready);
      continue;
    }
    // Only cycles are left. Setting one source aside opens one of them.
    Move& opened = moves_.front();
    const Register spare = is_xmm(opened.from) ? abi_.float_scratch : Rcx;
    copy(spare, std::exchange(opened.from, spare));
  }
}

void Emitter::emit_call(const Instruction& call) {
  pass_stack_arguments(call, stack_size_of(call));
  if (call.linkage == Linkage::Slot) {
    load(Rax, call.a());
    as_.move(word_, kMethodRecord,
             Operand(Rax, call.offset + static_cast<int32_t>(abi_.layout.vtable_slot.method)));
  } else if (call.linkage == Linkage::Record || !function_.is_constant(call.a(), 0)) {
    load(kMethodRecord, call.a());
  }
  pass_register_arguments(call);
  switch (call.linkage) {
    case Linkage::Direct: as_.call(*call.method); break;
    case Linkage::Record: as_.call(field_of(kMethodRecord, abi_.layout.method_record.code)); break;
    case Linkage::Slot:
      as_.call(Operand(Rax, call.offset + static_cast<int32_t>(abi_.layout.vtable_slot.code)));
      break;
    case Linkage::Virtual: fail_invariant("a virtual call has been decomposed");
  }
  if (call.result != Value::None) set_result(call.result, result_register(type_of(call.result)));
}

/// The new stack arguments are built below the frame, and then slide up to end where the old ones ended.
void Emitter::emit_tail_call(const Instruction& call) {
  const auto size = static_cast<int32_t>(stack_size_of(call));
  pass_stack_arguments(call, static_cast<uint32_t>(size));
  load(kMethodRecord, call.a());
  pass_register_arguments(call);
  restore_saved_registers();

  const int32_t destination =
      convention_.stack_arguments + static_cast<int32_t>(code_.frame.argument_size) - size;
  if (size == 0 && code_.frame.argument_size == 0) {
    as_.leave();
  } else {
    const Type carrier = abi_.is_32_bit() ? Type::F32 : Type::F64;
    as_.move(carrier, abi_.second_float_scratch, Operand(Rbp, 0));
    as_.move(carrier, abi_.float_scratch, Operand(Rbp, convention_.return_address));
    if (size != 0) {
      const Label next = as_.new_label();
      as_.move(Rcx, size);
      as_.bind(next);
      as_.move(word_, Rax, Operand(Rsp, -abi_.word_size).indexed(Rcx, 1));
      as_.store(word_access_, Operand(Rbp, destination - abi_.word_size).indexed(Rcx, 1), Rax);
      as_.arithmetic(Arithmetic::Sub, Type::I32, Rcx, abi_.word_size);
      as_.jump_if(Flags::NotEqual, next);
    }
    as_.lea(word_, Rsp, Operand(Rbp, destination - abi_.word_size));
    as_.store(access_of(carrier), Operand(Rsp, 0), abi_.float_scratch);
    as_.move_bits(word_, Rbp, abi_.second_float_scratch);
  }
  as_.jump(field_of(kMethodRecord, abi_.layout.method_record.code));
}

void Emitter::emit_service(const Instruction& service) {
  for (size_t at = 0; at < service.operands.size(); ++at) {
    const Value operand = service.operands[at];
    const Type type = type_of(operand);
    const Register to = bit_width(type) > bit_width(word_) ? convention_.wide_service_operands.at(at)
                                                           : convention_.service_operands.at(at);
    if (is_float(type) && !is_xmm(to)) {
      as_.move_bits(type, to, in_register(operand, abi_.float_scratch));
    } else {
      load(to, operand);
    }
  }
  service.form == Form::Buffered ? emit_allocation() : enter_gate(service.service);
  if (service.result == Value::None) return;
  const Type type = type_of(service.result);
  if (bit_width(type) > bit_width(word_)) return join(service.result, Rax, convention_.high_word.value());
  if (is_float(type)) as_.move_bits(type, target(service.result), Rax);
  set_result(service.result, is_float(type) ? target(service.result) : Rax);
}

/// As for the service, rax holds the class record and then the object.
void Emitter::emit_allocation() {
  const vm::AllocationBufferLayout& buffer = abi_.layout.allocation_buffer;
  const Label empty = as_.new_label();
  const Label done = as_.new_label();
  as_.move(word_, Rcx, field_of(Rax, abi_.layout.class_record.allocation_buffer));
  as_.move(word_, Rdx, field_of(Rcx, buffer.next));
  as_.arithmetic(Arithmetic::Cmp, word_, Rdx, field_of(Rcx, buffer.end));
  as_.jump_if(Flags::AboveOrEqual, empty);
  as_.move(word_, Rax, Rdx);
  as_.arithmetic(Arithmetic::Add, word_, Rdx, field_of(Rcx, buffer.stride));
  as_.store(word_access_, field_of(Rcx, buffer.next), Rdx);
  as_.jump(done);
  as_.bind(empty);
  enter_gate(Service::Refill);
  as_.bind(done);
}

void Emitter::emit_class_initialization(const Instruction& initialize) {
  const Label done = as_.new_label();
  as_.compare_byte(address(initialize.a(), Value::None, 1, abi_.layout.class_record.needs_initialization), 0);
  as_.jump_if(Flags::Equal, done);
  if (convention_.integer_arguments.empty()) {
    as_.arithmetic(Arithmetic::Sub, word_, Rsp, kStackAlignment);
    store_whole(Operand(Rsp, 0), initialize.a());
  } else {
    load(convention_.integer_arguments.front(), initialize.a());
  }
  as_.call(*initialize.method);
  as_.bind(done);
}

}  // namespace cilfuzz::jit::x86
