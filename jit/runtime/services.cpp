#include "jit/runtime/services.hpp"

#include <cmath>

#include <fmt/core.h>

#include "jit/opt/evaluate.hpp"
#include "reference-runtime/vm/methods/internal_call.hpp"
#include "reference-runtime/vm/objects/objects.hpp"

namespace cilfuzz::jit {
namespace {

using vm::GuestAddress;

template <class Float, class Bits>
uint64_t remainder(uint64_t dividend, uint64_t divisor) {
  const auto as_float = [](uint64_t bits) { return std::bit_cast<Float>(static_cast<Bits>(bits)); };
  return std::bit_cast<Bits>(std::fmod(as_float(dividend), as_float(divisor)));
}

GuestAddress fill_context(vm::Vm& vm, vm::Method& method, uint32_t slot) {
  const vm::ResolvedBody& shared = vm.metadata().body(vm.metadata().canonical(method));
  return vm.records().fill_generic_context(method, shared.generic_context, slot);
}

GuestAddress new_object_and_refill(vm::Vm& vm, vm::Class& type) {
  const GuestAddress object = vm::new_object(vm, type);
  vm.heap().refill_buffer(object);
  return object;
}

template <class Literal>
Literal& numbered(std::vector<Literal>& literals, uint64_t number) {
  if (number >= literals.size()) throw vm::GuestFault(fmt::format("there is no literal {}", number));
  return literals[number];
}

}  // namespace

void overflow_stack() {
  throw LimitExceeded(
      fmt::format("the {} MB stack is full", vm::regions::kStack.size / vm::regions::kMegabyte));
}

Services::Services(vm::Vm& vm, const CodeHeap& heap, Literals& literals, Profile& profile)
    : vm_(vm),
      machine_(heap.machine()),
      convention_(heap.backend().convention),
      walker_(vm.memory(), heap),
      literals_(literals),
      profile_(profile),
      queries_(vm) {}

void Services::reset() { queries_.reset(); }

int64_t Services::signed_word(size_t operand) const {
  return extended(access_of(convention_.word()), static_cast<int64_t>(word(operand)));
}

vm::Class& Services::class_record(size_t operand) const { return vm_.records().class_at(address(operand)); }
vm::Method& Services::method_record(size_t operand) const {
  return vm_.records().method_at(address(operand));
}

uint64_t Services::perform(Service service) {
  switch (service) {
    case Service::NewObject: return raw(vm::new_object(vm_, class_record(0)));
    case Service::Refill: return raw(new_object_and_refill(vm_, class_record(0)));
    case Service::NewVector: return raw(vm::new_vector(vm_, class_record(0), signed_word(1)));
    case Service::Intern: return raw(intern(word(0)));
    case Service::BoxNullable: return raw(vm::box(vm_, class_record(0), address(1)));
    case Service::UnboxNullable: queries_.unbox_nullable(class_record(0), address(1), address(2)); return 0;
    case Service::IsInstance:
      return word(0) != 0 && queries_.is_instance(address(0), class_record(1)) ? word(0) : 0;
    case Service::CheckElement: queries_.check_element(address(0), address(1)); return 0;
    case Service::FindMethod: return raw(queries_.find_method(address(0), method_record(1)));
    case Service::FillContext:
      return raw(fill_context(vm_, method_record(0), static_cast<uint32_t>(word(1))));
    case Service::InternalCall: return call_internal(method_record(0), address(1));
    case Service::CopyBlock: vm_.memory().copy(address(0), address(1), word(2)); return 0;
    case Service::FillBlock: vm_.memory().fill(address(0), static_cast<uint8_t>(word(1)), word(2)); return 0;
    case Service::AllocateStack: return raw(allocate_stack(word(0)));
    case Service::Remainder32: return remainder<float, uint32_t>(word(0), word(1));
    case Service::Remainder64: return remainder<double, uint64_t>(wide(0), wide(1));
    case Service::CountReceiver: profile_.count(word(1), vm_.heap().class_of(address(0))); return 0;
    case Service::Fail: numbered(literals_.failures, word(0)).raise();
    default: break;
  }
  for (const LongHelper& helper : kLongHelpers) {
    if (helper.service == service) return compute(helper);
  }
  throw vm::GuestFault(fmt::format("there is no service {}", static_cast<int>(service)));
}

uint64_t Services::compute(const LongHelper& helper) const {
  Instruction instruction;
  instruction.op = helper.op;
  instruction.type = helper.operands;
  const std::optional<int64_t> result =
      evaluate(instruction, helper.result, static_cast<int64_t>(wide(0)), static_cast<int64_t>(wide(1)));
  if (result) return static_cast<uint64_t>(*result);
  // The checks come before a division.
  if (!instruction.has(traits::kThrows)) throw vm::GuestFault("divide error");
  throw vm::ManagedError(vm::ExceptionKind::Overflow);
}

GuestAddress Services::intern(uint64_t number) {
  Literals::String& literal = numbered(literals_.strings, number);
  if (literal.object == vm::kNull) literal.object = vm_.intern(*literal.text);
  return literal.object;
}

uint64_t Services::call_internal(vm::Method& method, GuestAddress arguments) {
  const vm::InternalCall* call = vm_.metadata().internal_call(method);
  if (call == nullptr || raw(arguments) % sizeof(uint64_t) != 0) {
    throw vm::GuestFault(fmt::format("{} was wrongly used as an internal call", describe(method)));
  }
  const size_t size = vm_.metadata().signature(method).parameters.size() * sizeof(uint64_t);
  return call->function(vm_,
                        reinterpret_cast<const uint64_t*>(vm_.memory().readable(arguments, size).data()));
}

/// III.3.47. As on .NET, an empty block is null.
GuestAddress Services::allocate_stack(uint64_t size) {
  if (size == 0) return vm::kNull;
  const std::optional<StackFrame> frame = walker_.top();
  const GuestAddress stack{machine_.read(convention_.stack_pointer)};
  if (!frame || !vm::regions::kStack.contains(stack))
    throw vm::GuestFault("the stack pointer is outside the stack");
  const uint64_t room = stack - vm::regions::kStack.begin;
  if (size > room || room - size < kStackReserve) overflow_stack();
  const GuestAddress block = stack - vm::align_up(size, convention_.target.stack_alignment);
  vm_.memory().fill(block, 0, stack - block);
  vm_.memory().write(frame->base + frame->compiled->code.frame.saved_stack_pointer, block);
  machine_.write(convention_.stack_pointer, raw(block));
  return block;
}

}  // namespace cilfuzz::jit
