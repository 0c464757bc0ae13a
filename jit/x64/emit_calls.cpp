// Calls, tail calls and services. abi.hpp has the convention.
#include <algorithm>

#include "jit/x64/emitter.hpp"
#include "reference-runtime/cil/errors.hpp"

namespace cilfuzz::jit::x64 {
namespace {

constexpr int32_t kWord = abi::kWordSize;
/// A larger struct is copied by the host.
constexpr uint32_t kLargestUnrolledStruct = 64;

/// Calls `visit(value, struct size, place)`.
template <class Visit>
ArgumentPlacer for_each_argument(const Function& function, const Instruction& call, const Visit& visit) {
  ArgumentPlacer placer(abi::kConvention);
  for (size_t at = 1; at < call.operands.size(); ++at) {
    const Value value = call.operands[at];
    visit(value, call.struct_sizes[at], placer.next(function.type_of(value), call.struct_sizes[at]));
  }
  return placer;
}

}  // namespace

uint32_t Emitter::stack_size_of(const Instruction& call) const {
  const uint64_t size = for_each_argument(function_, call, [](auto...) {}).stack_size();
  return static_cast<uint32_t>(within_stack(static_cast<int64_t>(size)));
}

void Emitter::pass_stack_arguments(const Instruction& call, uint32_t size) {
  if (size == 0) return;
  as_.arithmetic(Arithmetic::Sub, Type::I64, Rsp, static_cast<int32_t>(size));
  for_each_argument(function_, call, [&](Value value, uint32_t struct_size, ArgumentPlacer::Place place) {
    const auto offset = static_cast<int32_t>(place.offset);
    if (struct_size != 0) return pass_struct(offset, value, struct_size);
    if (!place.reg) store(access_of(type_of(value)), Operand(Rsp, offset), value, Rax);
  });
}

/// It comes from a slot, and both that and the argument are whole words long.
void Emitter::pass_struct(int32_t offset, Value from, uint32_t size) {
  if (size > kLargestUnrolledStruct) {
    as_.lea(Type::I64, Rax, Operand(Rsp, offset));
    load(Rcx, from);
    as_.move(Rdx, size);
    return enter_gate(Service::CopyBlock);
  }
  for (int32_t done = 0; done < static_cast<int32_t>(size); done += kWord) {
    as_.move(Type::I64, Rdx, address(from, Value::None, 1, done));
    as_.store(Access::I64, Operand(Rsp, offset + done), Rdx);
  }
}

/// Registers move first, since loading the others overwrites registers but reads none.
void Emitter::pass_register_arguments(const Instruction& call) {
  const auto is_in_a_register = [&](Value value) {
    return function_.is_register(value) && allocation_[value].is_register();
  };
  for_each_argument(function_, call, [&](Value value, uint32_t, ArgumentPlacer::Place place) {
    if (place.reg && is_in_a_register(value)) moves_.push_back({*place.reg, allocation_[value].reg});
  });
  move_in_parallel();
  for_each_argument(function_, call, [&](Value value, uint32_t, ArgumentPlacer::Place place) {
    if (place.reg && !is_in_a_register(value)) load(*place.reg, value);
  });
}

void Emitter::move_in_parallel() {
  const auto copy = [&](Register to, Register from) {
    as_.move(is_xmm(to) ? Type::F64 : Type::I64, to, from);
  };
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
    const Register spare = is_xmm(opened.from) ? Xmm15 : Rcx;
    copy(spare, std::exchange(opened.from, spare));
  }
}

void Emitter::emit_call(const Instruction& call) {
  pass_stack_arguments(call, stack_size_of(call));
  if (call.linkage == Linkage::Slot) {
    load(Rax, call.a());
    as_.move(Type::I64, abi::kMethodRecord,
             Operand(Rax, call.offset + static_cast<int32_t>(abi::kLayout.vtable_slot.method)));
  } else if (call.linkage == Linkage::Record || !function_.is_constant(call.a(), 0)) {
    load(abi::kMethodRecord, call.a());
  }
  pass_register_arguments(call);
  switch (call.linkage) {
    case Linkage::Direct: as_.call(*call.method); break;
    case Linkage::Record: as_.call(Operand(abi::kMethodRecord, abi::kLayout.method_record.code)); break;
    case Linkage::Slot:
      as_.call(Operand(Rax, call.offset + static_cast<int32_t>(abi::kLayout.vtable_slot.code)));
      break;
    case Linkage::Virtual: fail_invariant("a virtual call has been decomposed");
  }
  if (call.result != Value::None) set_result(call.result, abi::result_register(type_of(call.result)));
}

/// The new stack arguments are built below the frame, and then slide up to end where the old ones ended.
void Emitter::emit_tail_call(const Instruction& call) {
  const auto size = static_cast<int32_t>(stack_size_of(call));
  pass_stack_arguments(call, static_cast<uint32_t>(size));
  load(abi::kMethodRecord, call.a());
  pass_register_arguments(call);
  restore_saved_registers();

  const int32_t destination =
      abi::kConvention.stack_arguments + static_cast<int32_t>(code_.frame.argument_size) - size;
  if (size == 0 && code_.frame.argument_size == 0) {
    as_.leave();
  } else {
    as_.move(Type::F64, Xmm14, Operand(Rbp, 0));
    as_.move(Type::F64, Xmm15, Operand(Rbp, abi::kConvention.return_address));
    if (size != 0) {
      const Label next = as_.new_label();
      as_.move(Rcx, size);
      as_.bind(next);
      as_.move(Type::I64, Rax, Operand(Rsp, -kWord).indexed(Rcx, 1));
      as_.store(Access::I64, Operand(Rbp, destination - kWord).indexed(Rcx, 1), Rax);
      as_.arithmetic(Arithmetic::Sub, Type::I32, Rcx, kWord);
      as_.jump_if(Flags::NotEqual, next);
    }
    as_.lea(Type::I64, Rsp, Operand(Rbp, destination - kWord));
    as_.store(Access::F64, Operand(Rsp, 0), Xmm15);
    as_.move_bits(Type::I64, Rbp, Xmm14);
  }
  as_.jump(Operand(abi::kMethodRecord, abi::kLayout.method_record.code));
}

void Emitter::emit_service(const Instruction& service) {
  for (size_t at = 0; at < service.operands.size(); ++at) {
    const Value operand = service.operands[at];
    if (is_float(type_of(operand))) {
      as_.move_bits(type_of(operand), abi::kConvention.service_operands.at(at), in_register(operand, Xmm15));
    } else {
      load(abi::kConvention.service_operands.at(at), operand);
    }
  }
  service.form == Form::Buffered ? emit_allocation() : enter_gate(service.service);
  if (service.result == Value::None) return;
  const Type type = type_of(service.result);
  if (is_float(type)) as_.move_bits(type, target(service.result), Rax);
  set_result(service.result, is_float(type) ? target(service.result) : Rax);
}

/// As for the service, rax holds the class record and then the object.
void Emitter::emit_allocation() {
  constexpr vm::AllocationBufferLayout kBuffer = abi::kLayout.allocation_buffer;
  const Label empty = as_.new_label();
  const Label done = as_.new_label();
  as_.move(Type::I64, Rcx, Operand(Rax, abi::kLayout.class_record.allocation_buffer));
  as_.move(Type::I64, Rdx, Operand(Rcx, kBuffer.next));
  as_.arithmetic(Arithmetic::Cmp, Type::I64, Rdx, Operand(Rcx, kBuffer.end));
  as_.jump_if(Flags::AboveOrEqual, empty);
  as_.move(Type::I64, Rax, Rdx);
  as_.arithmetic(Arithmetic::Add, Type::I64, Rdx, Operand(Rcx, kBuffer.stride));
  as_.store(Access::I64, Operand(Rcx, kBuffer.next), Rdx);
  as_.jump(done);
  as_.bind(empty);
  enter_gate(Service::Refill);
  as_.bind(done);
}

void Emitter::emit_class_initialization(const Instruction& initialize) {
  const Label done = as_.new_label();
  as_.compare_byte(address(initialize.a(), Value::None, 1, abi::kLayout.class_record.needs_initialization),
                   0);
  as_.jump_if(Flags::Equal, done);
  load(abi::kIntegerArguments[0], initialize.a());
  as_.call(*initialize.method);
  as_.bind(done);
}

}  // namespace cilfuzz::jit::x64
