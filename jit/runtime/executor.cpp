#include "jit/runtime/executor.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "jit/listing.hpp"
#include "reference-runtime/cil/names.hpp"
#include "reference-runtime/vm/objects/objects.hpp"

namespace cilfuzz::jit {
namespace {

using vm::ExceptionKind;
using vm::GuestAddress;

static_assert(kServiceCount <= Gate::kServiceCount);

/// Thrown inside the gate, and reported once the machine has stopped.
struct OutOfFuel : std::exception {};

std::optional<ExceptionKind> thrown_by(Service service) {
  switch (service) {
    case Service::ThrowNullReference: return ExceptionKind::NullReference;
    case Service::ThrowIndexOutOfRange: return ExceptionKind::IndexOutOfRange;
    case Service::ThrowOverflow: return ExceptionKind::Overflow;
    case Service::ThrowDivideByZero: return ExceptionKind::DivideByZero;
    case Service::ThrowInvalidCast: return ExceptionKind::InvalidCast;
    case Service::ThrowArrayTypeMismatch: return ExceptionKind::ArrayTypeMismatch;
    default: return std::nullopt;
  }
}

std::string register_table(Machine& machine, const Convention& convention) {
  constexpr size_t kColumns = 4;
  std::string table;
  size_t count = 0;
  convention.for_each_register([&](Register reg) {
    table += fmt::format("{:>7} {:016x}{}", convention.name_of(reg), machine.read(reg),
                         ++count % kColumns == 0 ? "\n" : "");
  });
  return table + fmt::format("{:>7} {:016x}{:>7} {:016x}\n", convention.program_counter_name,
                             raw(machine.program_counter()), "flags", machine.flags());
}

}  // namespace

Executor::Executor(vm::Vm& vm, CodeHeap& heap, Compiler& compiler, Literals& literals)
    : vm_(vm),
      heap_(heap),
      machine_(heap.machine()),
      convention_(heap.backend().convention),
      magic_trampoline_(vm, heap, compiler),
      unwinder_(vm, heap),
      services_(vm, heap, literals, compiler.profile) {}

void Executor::reset() {
  magic_trampoline_.reset();
  services_.reset();
  unwinder_.reset();
  stopped_at_.reset();
  fault_kind_.reset();
  fuel_used_ = 0;
}

void Executor::begin_call(vm::Method& method, std::span<const uint64_t> arguments) {
  const vm::Target& target = convention_.target;
  const GuestAddress stack = vm::regions::kStack.end() -
                             vm::align_up(arguments.size() * target.pointer_size, target.stack_alignment) -
                             target.stack_alignment;
  ArgumentPlacer placer(convention_);
  for (const uint64_t argument : arguments) {
    const ArgumentPlacer::Place place = placer.next(convention_.word(), 0);
    place.reg ? machine_.write(*place.reg, argument)
              : vm_.memory().write_word(stack + place.offset, argument);
  }
  machine_.write(convention_.stack_pointer, raw(stack));
  machine_.write(convention_.frame_pointer, 0);
  machine_.write(convention_.method_record, raw(vm_.records().of(method)));
  heap_.backend().begin_call(machine_, vm_.memory(), CodeHeap::kReturnToHost);
  machine_.set_program_counter(vm_.records().code(method));
}

GuestAddress Executor::invoke(vm::Method& method, std::span<const uint64_t> arguments) {
  const uint64_t fuel_left = limits.fuel - std::min(fuel_used_, limits.fuel);
  set_fuel(fuel_left);
  begin_call(method, arguments);
  unwinder_.reset();

  is_running_ = true;
  const Stop stop = machine_.run(*this, limits.watchdog);
  is_running_ = false;
  fuel_used_ += fuel_left - fuel();
  stopped_at_ = machine_.program_counter() - (stop.reason == Stop::Reason::Requested ? 1 : 0);
  try {
    if (pending_) std::rethrow_exception(std::exchange(pending_, nullptr));
  } catch (const OutOfFuel&) {
    fault(MachineFault::Kind::OutOfFuel, "the fuel ran out");
  } catch (const vm::GuestFault& misuse) {
    fault(MachineFault::Kind::Runtime, misuse.what());
  }
  if (stop.reason == Stop::Reason::CpuFault) fault(MachineFault::Kind::Cpu, stop.description);
  if (stop.reason == Stop::Reason::Watchdog)
    fault(MachineFault::Kind::Watchdog, "the watchdog stopped an endless loop");
  if (unwinder_.unhandled() == vm::kNull) stopped_at_.reset();
  return unwinder_.unhandled();
}

bool Executor::enter(uint8_t service) noexcept {
  try {
    try {
      if (!serve(static_cast<Service>(service))) return false;
    } catch (const vm::ManagedError& error) {
      raise(vm::new_exception(vm_, error));
    }
    return unwinder_.unhandled() == vm::kNull;
  } catch (...) {
    pending_ = std::current_exception();
    return false;
  }
}

bool Executor::serve(Service service) {
  const auto operand = [&](size_t number) { return machine_.read(convention_.service_operands.at(number)); };
  switch (service) {
    case Service::ReturnToHost: return false;
    case Service::Compile: magic_trampoline_.enter(); break;
    case Service::OutOfFuelOrStack: check_fuel(); overflow_stack();
    case Service::Throw:
      raise(operand(0) != 0 ? GuestAddress{operand(0)}
                            : vm::new_exception(vm_, ExceptionKind::NullReference));
      break;
    case Service::Resume:
      unwinder_.resume(GuestAddress{operand(0)}, machine_.read(convention_.wide_service_operands[1]));
      break;
    case Service::EndFilter: unwinder_.end_filter(operand(0) == 1); break;
    default:
      if (const std::optional<ExceptionKind> kind = thrown_by(service)) {
        raise(vm::new_exception(vm_, *kind));
      } else {
        write_wide(machine_, convention_, convention_.integer_result, services_.perform(service));
      }
  }
  return true;
}

/// A throw costs fuel, because a handler that lies before its try block makes a loop with no backward branch.
void Executor::raise(GuestAddress exception) {
  set_fuel(fuel() - 1);
  check_fuel();
  unwinder_.start(exception);
}

uint64_t Executor::fuel() const {
  return convention_.fuel ? machine_.read(*convention_.fuel) : vm_.memory().read<uint64_t>(kFuelCell);
}

void Executor::set_fuel(uint64_t fuel) {
  convention_.fuel ? machine_.write(*convention_.fuel, fuel) : vm_.memory().write(kFuelCell, fuel);
}

void Executor::check_fuel() const {
  if (static_cast<int64_t>(fuel()) < 0) throw OutOfFuel();
}

void Executor::scan_roots(const vm::RootScanner& scan) const {
  if (!is_running_) return;
  std::array<uint64_t, kRegisterLimit> registers{};
  size_t count = 0;
  convention_.for_each_register([&](Register reg) { registers[count++] = machine_.read(reg); });
  scan(std::as_bytes(std::span(registers).first(count)));
  const GuestAddress stack{machine_.read(convention_.stack_pointer)};
  if (!vm::regions::kStack.contains(stack, sizeof(uint64_t)) ||
      raw(stack) % convention_.target.pointer_size != 0) {
    throw vm::GuestFault("the stack pointer is outside the stack");
  }
  scan(vm_.memory().readable(stack, kFuelCell - stack));
  unwinder_.scan_roots(scan);
}

std::vector<vm::FrameInfo> Executor::frames() const {
  if (!is_running_ && !stopped_at_) return {};
  return StackWalker(vm_.memory(), heap_)
      .trace(vm_.metadata(), is_running_ ? machine_.program_counter() - 1 : *stopped_at_);
}

void Executor::fault(MachineFault::Kind kind, std::string_view cause) {
  fault_kind_ = kind;
  std::string message(cause);
  if (const std::vector<vm::FrameInfo> stack = frames(); !stack.empty()) {
    message += " in " + describe(*stack[0].method);
    if (stack[0].il_offset) message += " at " + cil::offset_name(*stack[0].il_offset);
  }
  throw MachineFault(
      kind, message,
      register_table(machine_, convention_) + "\n" + disassemble_around(vm_, heap_, *stopped_at_));
}

}  // namespace cilfuzz::jit
