#include "jit/runtime/services.hpp"

#include <cmath>

#include <fmt/core.h>

#include "reference-runtime/vm/casts.hpp"
#include "reference-runtime/vm/dispatch.hpp"
#include "reference-runtime/vm/internal_call.hpp"
#include "reference-runtime/vm/objects.hpp"

namespace cilfuzz::jit {
namespace {

using vm::ExceptionKind;
using vm::GuestAddress;
using x64::Register;

uint64_t pair_of(uint32_t first, uint32_t second) { return uint64_t{first} << 32 | second; }

template <class Float, class Bits>
uint64_t remainder(uint64_t dividend, uint64_t divisor) {
  const auto as_float = [](uint64_t bits) { return std::bit_cast<Float>(static_cast<Bits>(bits)); };
  return std::bit_cast<Bits>(std::fmod(as_float(dividend), as_float(divisor)));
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

Services::Services(vm::Vm& vm, const CodeHeap& heap, Literals& literals)
    : vm_(vm), machine_(heap.machine()), walker_(vm.memory(), heap), literals_(literals) {}

void Services::reset() {
  instances_.clear();
  implementations_.clear();
}

vm::Class& Services::class_record(size_t operand) const { return vm_.records().class_at(address(operand)); }
vm::Method& Services::method_record(size_t operand) const {
  return vm_.records().method_at(address(operand));
}

uint64_t Services::perform(Service service) {
  switch (service) {
    case Service::NewObject: return raw(vm::new_object(vm_, class_record(0)));
    case Service::NewVector: return raw(vm::new_vector(vm_, class_record(0), static_cast<int64_t>(word(1))));
    case Service::Intern: return raw(intern(word(0)));
    case Service::BoxNullable: return raw(vm::box(vm_, class_record(0), address(1)));
    case Service::UnboxNullable: unbox_nullable(class_record(0), address(1), address(2)); return 0;
    case Service::IsInstance: return word(0) != 0 && is_instance(address(0), class_record(1)) ? word(0) : 0;
    case Service::CheckElement: check_element(address(0), address(1)); return 0;
    case Service::FindMethod: return raw(find_method(address(0), method_record(1)));
    case Service::FillContext:
      return raw(vm_.records().fill_generic_context(method_record(0), static_cast<uint32_t>(word(1))));
    case Service::InternalCall: return call_internal(method_record(0), address(1));
    case Service::CopyBlock: vm_.memory().copy(address(0), address(1), word(2)); return 0;
    case Service::FillBlock: vm_.memory().fill(address(0), static_cast<uint8_t>(word(1)), word(2)); return 0;
    case Service::AllocateStack: return raw(allocate_stack(word(0)));
    case Service::Remainder32: return remainder<float, uint32_t>(word(0), word(1));
    case Service::Remainder64: return remainder<double, uint64_t>(word(0), word(1));
    case Service::Fail: numbered(literals_.failures, word(0)).raise();
    default: throw vm::GuestFault(fmt::format("there is no service {}", static_cast<int>(service)));
  }
}

bool Services::is_instance(GuestAddress object, vm::Class& type) {
  vm::Class& actual = vm_.heap().class_of(object);
  if (&actual == &type) return true;
  const uint64_t key = pair_of(actual.id, type.id);
  const auto known = instances_.find(key);
  if (known != instances_.end()) return known->second;
  return instances_.emplace(key, vm::is_assignable(vm_.metadata(), actual, type)).first->second;
}

GuestAddress Services::find_method(GuestAddress object, vm::Method& declared) {
  vm::Class& receiver = vm_.heap().class_of(object);
  GuestAddress& record = implementations_[pair_of(receiver.id, declared.id)];
  if (record == vm::kNull) {
    vm::MetadataCache& metadata = vm_.metadata();
    record =
        vm_.records().of(metadata.callable_on_object(vm::find_implementation(metadata, receiver, declared)));
  }
  return record;
}

GuestAddress Services::intern(uint64_t number) {
  Literals::String& literal = numbered(literals_.strings, number);
  if (literal.object == vm::kNull) literal.object = vm_.intern(*literal.text);
  return literal.object;
}

/// Arrays are covariant, so the array's own element type decides what it may hold (I.8.7.1).
void Services::check_element(GuestAddress array, GuestAddress object) {
  if (object == vm::kNull) return;
  const vm::Class& type = vm_.heap().class_of(array);
  if (!type.is_array())
    throw vm::GuestFault(fmt::format("an instance of {} was used as an array", describe(type)));
  if (!is_instance(object, *type.element)) throw vm::ManagedError(ExceptionKind::ArrayTypeMismatch);
}

void Services::unbox_nullable(vm::Class& nullable, GuestAddress object, GuestAddress result) {
  const vm::Class* wanted = vm_.metadata().nullable_value(nullable);
  if (wanted == nullptr) throw vm::GuestFault(fmt::format("{} was used as a Nullable", describe(nullable)));
  if (object != vm::kNull && &vm_.heap().class_of(object) != wanted)
    throw vm::ManagedError(ExceptionKind::InvalidCast);
  vm::unbox_nullable(vm_, nullable, object, result);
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
  const GuestAddress stack{machine_.read(Register::Rsp)};
  if (!frame || !vm::regions::kStack.contains(stack))
    throw vm::GuestFault("the stack pointer is outside the stack");
  const uint64_t room = stack - vm::regions::kStack.begin;
  if (size > room || room - size < x64::abi::kStackReserve) overflow_stack();
  const GuestAddress block = stack - vm::align_up(size, x64::abi::kStackAlignment);
  vm_.memory().fill(block, 0, stack - block);
  vm_.memory().write(frame->base + frame->compiled->code.frame.saved_stack_pointer, block);
  machine_.write(Register::Rsp, raw(block));
  return block;
}

}  // namespace cilfuzz::jit
