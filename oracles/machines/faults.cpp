#include "oracles/machines/faults.hpp"

#include <fmt/core.h>

#include "oracles/machines/rights.hpp"

namespace cilfuzz::machines {
namespace {

/// Unicorn does not show a page fault's error code, so the kind of access is deduced from the addresses.
std::string describe_page_fault(vm::GuestAddress program_counter, vm::GuestAddress address) {
  const bool fetching = !vm::regions::kCode.contains(program_counter);
  const bool mapped = rights_at(fetching ? program_counter : address) != Rights::None;
  if (fetching) {
    return fmt::format("execution of {} at {:#x}", mapped ? "data" : "unmapped memory", raw(program_counter));
  }
  return fmt::format("{} memory at {:#x}", mapped ? "write to read-only" : "access to unmapped",
                     raw(address));
}

std::string describe(Vector vector, vm::GuestAddress program_counter, vm::GuestAddress address) {
  switch (vector) {
    case Vector::DivideError: return "divide error";
    case Vector::Breakpoint: return "breakpoint";
    case Vector::InvalidOpcode: return "invalid instruction";
    case Vector::StackFault:
    case Vector::GeneralProtection: return "general protection fault";
    case Vector::PageFault: return describe_page_fault(program_counter, address);
  }
  return fmt::format("processor exception {}", static_cast<int>(vector));
}

}  // namespace

jit::Stop cpu_fault(Vector vector, vm::GuestAddress program_counter, vm::GuestAddress address) {
  return {jit::Stop::Reason::CpuFault, describe(vector, program_counter, address)};
}

jit::Stop system_call_fault() { return {jit::Stop::Reason::CpuFault, "system call"}; }

}  // namespace cilfuzz::machines
