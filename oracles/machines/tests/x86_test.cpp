// Unicorn in its 32-bit mode.
#include <gmock/gmock.h>

#include "jit/x86/abi.hpp"
#include "oracles/machines/tests/rig.hpp"
#include "oracles/machines/unicorn.hpp"

namespace cilfuzz::machines::testing {
namespace {

using Reason = jit::Stop::Reason;

class Unicorn32 : public ::testing::Test {
 protected:
  /// Of an instruction that uses ebx.
  std::string fault_of(std::initializer_list<uint8_t> instruction, GuestAddress ebx) {
    rig.machine->reset();
    rig.add(rig.at().mov_eax(7).bytes(instruction).gate(kExit));
    rig.machine->write(x86::Rbx, raw(ebx));
    const jit::Stop stop = rig.run();
    if (stop.reason == Reason::CpuFault) {
      EXPECT_EQ(rig.machine->program_counter(), kMethods + 5);
      EXPECT_EQ(rig.machine->read(x86::Rax), 7U);
    }
    return stop.description;
  }

  Rig rig{make_unicorn(vm::kX86)};
};

TEST_F(Unicorn32, RunsCodeThatMeansSomethingElseIn64BitMode) {
  rig.add(rig.at().mov_eax(0xffffffff).bytes({0x40, 0x50}).gate(kExit));  // inc eax; push eax
  EXPECT_EQ(rig.run().reason, Reason::Requested);
  EXPECT_EQ(rig.machine->read(x86::Rax), 0U);
  EXPECT_EQ(rig.machine->read(x86::Rsp), raw(kStackTop - 4));
}

TEST_F(Unicorn32, HasEightRegistersOfEachKind) {
  constexpr uint64_t kPattern = 0x0123456789abcdef;
  size_t count = 0;
  x86::kAbi32.convention.for_each_register(
      [&](Register reg) { rig.machine->write(reg, ++count * kPattern); });
  EXPECT_EQ(std::exchange(count, 0), 16U);
  x86::kAbi32.convention.for_each_register([&](Register reg) {
    const uint64_t written = ++count * kPattern;
    EXPECT_EQ(rig.machine->read(reg), x86::is_xmm(reg) ? written : static_cast<uint32_t>(written));
  });
}

TEST_F(Unicorn32, HoldsTheGuestToItsRights) {
  const std::initializer_list<uint8_t> load{0x8b, 0x0b};   // mov ecx, [ebx]
  const std::initializer_list<uint8_t> store{0x89, 0x03};  // mov [ebx], eax
  EXPECT_EQ(fault_of(store, vm::regions::kHeap.begin), "");
  EXPECT_EQ(fault_of(load, vm::regions::kRecords.begin), "");
  EXPECT_EQ(fault_of(store, vm::regions::kRecords.begin), "write to read-only memory at 0x14000000");
  EXPECT_EQ(fault_of(load, vm::kNull), "access to unmapped memory at 0x0");
  EXPECT_EQ(fault_of(load, GuestAddress{0xfffffff0}), "access to unmapped memory at 0xfffffff0");
  EXPECT_EQ(fault_of({0xf4}, vm::kNull), "general protection fault");  // hlt
  EXPECT_EQ(fault_of({0xf7, 0xf3}, vm::kNull), "divide error");        // div ebx
}

}  // namespace
}  // namespace cilfuzz::machines::testing
