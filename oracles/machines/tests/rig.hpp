// A machine with its memory, and just enough of an assembler to drive it.
#pragma once

#include <algorithm>
#include <functional>
#include <memory>
#include <vector>

#include "jit/machine.hpp"
#include "jit/x86/registers.hpp"

namespace cilfuzz::machines::testing {

namespace x86 = jit::x86;
using jit::Register;
using vm::GuestAddress;

inline constexpr GuestAddress kTrampolines = vm::regions::kCode.begin;
inline constexpr GuestAddress kMethods = kTrampolines + 4 * vm::regions::kMegabyte;
inline constexpr GuestAddress kStackTop = vm::regions::kStack.end() - 64;
/// The service at which a Rig stops.
inline constexpr uint8_t kExit = 0;

class Code {
 public:
  explicit Code(const jit::Machine& machine, GuestAddress origin) : machine_(machine), origin_(origin) {}

  Code& bytes(std::initializer_list<uint8_t> values) {
    for (const uint8_t value : values) bytes_.push_back(std::byte{value});
    return *this;
  }
  Code& imm32(uint64_t value) {
    for (int shift = 0; shift < 32; shift += 8) bytes({static_cast<uint8_t>(value >> shift)});
    return *this;
  }
  Code& rel32(GuestAddress target) { return imm32(target - (here() + 4)); }
  Code& mov_eax(uint32_t value) { return bytes({0xb8}).imm32(value); }
  Code& add_eax(uint32_t value) { return bytes({0x05}).imm32(value); }
  Code& call(GuestAddress target) { return bytes({0xe8}).rel32(target); }
  Code& jump(GuestAddress target) { return bytes({0xe9}).rel32(target); }
  Code& ret() { return bytes({0xc3}); }
  /// dec ecx; jnz target
  Code& loop(GuestAddress target) { return bytes({0xff, 0xc9, 0x0f, 0x85}).rel32(target); }
  Code& gate(uint8_t service) {
    const jit::GateInstruction instruction = machine_.gate_instruction(service);
    for (size_t i = 0; i < instruction.size; ++i) bytes({instruction.bytes.at(i)});
    return *this;
  }

  GuestAddress here() const { return extent().end(); }
  vm::Extent extent() const { return {origin_, bytes_.size()}; }
  const std::vector<std::byte>& content() const { return bytes_; }

 private:
  const jit::Machine& machine_;
  GuestAddress origin_;
  std::vector<std::byte> bytes_;
};

class Rig final : jit::Gate {
 public:
  explicit Rig(std::unique_ptr<jit::Machine> made) : machine(std::move(made)) {
    machine->attach(memory);
    machine->reset();
  }

  Code at(GuestAddress origin = kMethods) const { return Code(*machine, origin); }

  void add(const Code& code) {
    store(code);
    machine->code_added(code.extent());
  }
  void patch(const Code& code) {
    store(code);
    machine->code_changed(code.extent());
  }

  jit::Stop resume(std::chrono::milliseconds watchdog = {}) { return machine->run(*this, watchdog); }
  jit::Stop run(GuestAddress start = kMethods, std::chrono::milliseconds watchdog = {}) {
    machine->write(x86::Rsp, raw(kStackTop));
    machine->set_program_counter(start);
    return resume(watchdog);
  }

  vm::GuestMemory memory;
  std::unique_ptr<jit::Machine> machine;
  /// Every service but kExit.
  std::function<bool(uint8_t)> serve;

 private:
  bool enter(uint8_t service) noexcept override { return service != kExit && serve(service); }
  void store(const Code& code) {
    std::ranges::copy(code.content(), memory.privileged(code.extent().begin, code.extent().size).begin());
  }
};

}  // namespace cilfuzz::machines::testing
