// What every machine must do.
#include <bit>
#include <cmath>

#include <fcntl.h>
#include <fmt/core.h>
#include <gmock/gmock.h>
#include <sys/syscall.h>
#include <unistd.h>

#include "oracles/machines/native.hpp"
#include "oracles/machines/tests/rig.hpp"
#include "oracles/machines/unicorn.hpp"

namespace cilfuzz::machines::testing {
namespace {

using namespace std::chrono_literals;
using Reason = jit::Stop::Reason;
namespace regions = vm::regions;

constexpr uint64_t kCarryFlag = 1;
constexpr uint64_t kZeroFlag = 0x40;

struct Unicorn {
  static auto make() { return make_unicorn(); }
};

struct Native {
  static auto make() { return make_native(); }
};

template <class Kind>
class MachineTest : public ::testing::Test {
 protected:
  static uint64_t pattern(size_t index, uint64_t salt) { return (index + salt) * 0x0123456789abcdef; }

  void fill_registers(uint64_t salt) {
    for (size_t i = 0; i < jit::x86::kRegisterCount; ++i) {
      if (Register(i) != x86::Rsp) machine.write(Register(i), pattern(i, salt));
    }
  }

  void expect_registers(uint64_t salt) {
    for (size_t i = 0; i < jit::x86::kRegisterCount; ++i) {
      EXPECT_EQ(machine.read(Register(i)), Register(i) == x86::Rsp ? raw(kStackTop) : pattern(i, salt)) << i;
    }
  }

  /// Runs `instruction` three times, in the middle of a block that is reached by a jump, with `rbx` in RBX.
  void expect_fault(std::initializer_list<uint8_t> instruction, uint64_t rbx,
                    const std::string& description) {
    SCOPED_TRACE(description);
    machine.reset();
    Code code = rig.at();
    code.jump(kMethods + 5).mov_eax(7).bytes({0x50, 0x5a});  // push rax; pop rdx
    code.bytes({0x83, 0xf8, 0x08});                          // cmp eax, 8
    const GuestAddress place = code.here();
    rig.add(code.bytes(instruction).mov_eax(9).gate(kExit));
    for (int round = 0; round < 3; ++round) {
      machine.write(x86::Rbx, rbx);
      machine.write(x86::Xmm9, 99);
      const jit::Stop stop = rig.run();
      EXPECT_EQ(stop.reason, Reason::CpuFault);
      EXPECT_EQ(stop.description, description);
      EXPECT_EQ(raw(machine.program_counter()), raw(place));
      EXPECT_EQ(machine.read(x86::Rax), 7U);
      EXPECT_EQ(machine.read(x86::Rdx), 7U);
      EXPECT_EQ(machine.read(x86::Rsp), raw(kStackTop));
      EXPECT_EQ(machine.read(x86::Xmm9), 99U);
      EXPECT_EQ(machine.flags() & (kCarryFlag | kZeroFlag), kCarryFlag);
    }
  }

  Rig rig{Kind::make()};
  jit::Machine& machine = *rig.machine;
};

using Kinds = ::testing::Types<Unicorn, Native>;
TYPED_TEST_SUITE(MachineTest, Kinds, );

constexpr std::initializer_list<uint8_t> kLoad{0x48, 0x8b, 0x03};   // mov rax, [rbx]
constexpr std::initializer_list<uint8_t> kStore{0x48, 0x89, 0x03};  // mov [rbx], rax

TYPED_TEST(MachineTest, EveryServiceArrivesWithTheProgramCounterPastItsInstruction) {
  Code code = this->rig.at();
  std::vector<std::pair<uint8_t, GuestAddress>> expected;
  std::vector<std::pair<uint8_t, GuestAddress>> seen;
  for (uint8_t service = 1; service < jit::Gate::kServiceCount; ++service) {
    expected.emplace_back(service, code.gate(service).here());
  }
  this->rig.add(code.gate(kExit));
  this->rig.serve = [&](uint8_t service) {
    seen.emplace_back(service, this->machine.program_counter());
    return true;
  };
  EXPECT_EQ(this->rig.run().reason, Reason::Requested);
  EXPECT_EQ(seen, expected);
  EXPECT_EQ(this->machine.program_counter(), code.here());
}

TYPED_TEST(MachineTest, TheGateSeesPreservesAndChangesEveryRegister) {
  this->rig.add(this->rig.at().gate(1).gate(1).gate(2).gate(kExit));
  this->rig.serve = [&](uint8_t service) {
    this->expect_registers(1);
    if (service == 2) this->fill_registers(100);
    return true;
  };
  this->fill_registers(1);
  EXPECT_EQ(this->rig.run().reason, Reason::Requested);
  this->expect_registers(100);
}

TYPED_TEST(MachineTest, RegistersAreTheOnesThatInstructionsName) {
  Code code = this->rig.at();
  for (uint8_t i = 0; i < 16; ++i) {  // movq xmmI, rI
    code.bytes({0x66, uint8_t(i < 8 ? 0x48 : 0x4d), 0x0f, 0x6e, uint8_t(0xc0 + i % 8 * 9)});
  }
  for (uint8_t i = 0; i < 16; ++i)
    code.bytes({uint8_t(0x48 + i / 8), 0x83, uint8_t(0xc0 + i % 8), i});  // add rI, I
  this->rig.add(code.gate(kExit));
  this->fill_registers(1);
  this->rig.run();
  for (size_t i = 0; i < 16; ++i) {
    const uint64_t before = Register(i) == x86::Rsp ? raw(kStackTop) : this->pattern(i, 1);
    EXPECT_EQ(this->machine.read(Register(i)), before + i);
    EXPECT_EQ(this->machine.read(Register(16 + i)), before);
  }
}

TYPED_TEST(MachineTest, TheGateMovesTheStackAndTheProgramCounter) {
  this->rig.add(this->rig.at().gate(1).bytes({0x0f, 0x0b}));
  this->rig.add(this->rig.at(kTrampolines).bytes({0x58}).gate(kExit));  // pop rax
  const GuestAddress slot = kStackTop - 0x1000;
  for (const bool go_on : {true, false}) {
    this->rig.memory.write(slot, uint64_t{42});
    this->machine.write(x86::Rax, 0);
    this->rig.serve = [&](uint8_t) {
      this->machine.write(x86::Rsp, raw(slot));
      this->machine.set_program_counter(kTrampolines);
      return go_on;
    };
    EXPECT_EQ(this->rig.run().reason, Reason::Requested);
    if (!go_on) {
      EXPECT_EQ(this->machine.program_counter(), kTrampolines);
      EXPECT_EQ(this->machine.read(x86::Rax), 0U);
      EXPECT_EQ(this->rig.resume().reason, Reason::Requested);
    }
    EXPECT_EQ(this->machine.read(x86::Rax), 42U);
    EXPECT_EQ(this->machine.read(x86::Rsp), raw(slot + 8));
  }
}

TYPED_TEST(MachineTest, TheGateCompilesAMethodAndPatchesTheCallThatIsRunning) {
  const GuestAddress callee = kMethods + 64;
  this->rig.add(this->rig.at(kTrampolines).gate(1));
  this->rig.add(this->rig.at().call(kTrampolines).loop(kMethods).gate(kExit));
  int compilations = 0;
  this->rig.serve = [&](uint8_t) {
    ++compilations;
    this->rig.add(this->rig.at(callee).add_eax(3).ret());
    this->rig.patch(this->rig.at().call(callee));
    this->machine.set_program_counter(callee);
    return true;
  };
  this->machine.write(x86::Rcx, 10);
  EXPECT_EQ(this->rig.run().reason, Reason::Requested);
  EXPECT_EQ(compilations, 1);
  EXPECT_EQ(this->machine.read(x86::Rax), 30U);
}

TYPED_TEST(MachineTest, TheGatePatchesTheNextInstruction) {
  Code code = this->rig.at();
  const GuestAddress next = code.gate(1).here();
  this->rig.add(code.add_eax(0).loop(kMethods).gate(kExit));
  uint32_t round = 0;
  this->rig.serve = [&](uint8_t) {
    this->rig.patch(this->rig.at(next).add_eax(++round));
    return true;
  };
  this->machine.write(x86::Rcx, 100);
  this->rig.run();
  EXPECT_EQ(this->machine.read(x86::Rax), 5050U);
}

TYPED_TEST(MachineTest, GuestAndHostShareMemory) {
  this->rig.add(this->rig.at().bytes(kLoad).bytes({0x48, 0x89, 0x01}).gate(kExit));  // mov [rcx], rax
  uint64_t value = 0;
  for (const GuestAddress from : {regions::kRecords.begin, regions::kRecords.end() - 8, kMethods + 64}) {
    for (const vm::Extent region : {regions::kStatics, regions::kStack, regions::kHeap}) {
      for (const GuestAddress to : {region.begin, region.begin + 4093, region.end() - 8}) {
        this->rig.memory.write_privileged(from, value += 0x0101010101010101);
        this->machine.write(x86::Rbx, raw(from));
        this->machine.write(x86::Rcx, raw(to));
        EXPECT_EQ(this->rig.run().reason, Reason::Requested);
        EXPECT_EQ(this->rig.memory.template read<uint64_t>(to), value);
      }
    }
  }
}

TYPED_TEST(MachineTest, FloatingPointRoundsToNearestAndDoesNotTrap) {
  this->rig.add(this->rig.at().bytes({0xf2, 0x0f, 0x5e, 0xc1}).gate(kExit));  // divsd xmm0, xmm1
  for (const auto& [divisor, quotient] : {std::pair{10.0, 0.1}, {0.0, HUGE_VAL}, {0x1p1023, 0x1p-1023}}) {
    this->machine.write(x86::Xmm0, std::bit_cast<uint64_t>(1.0));
    this->machine.write(x86::Xmm1, std::bit_cast<uint64_t>(divisor));
    EXPECT_EQ(this->rig.run().reason, Reason::Requested);
    EXPECT_EQ(std::bit_cast<double>(this->machine.read(x86::Xmm0)), quotient);
  }
}

TYPED_TEST(MachineTest, UnmappedMemoryFaults) {
  for (const GuestAddress address :
       {vm::kNull, GuestAddress{0x18}, regions::kCode.end(), regions::kRecords.end(),
        regions::kStack.begin - 8, regions::kStack.end(), regions::kHeap.end(),
        GuestAddress{0xfffffffffffffff0}}) {
    const std::string description = fmt::format("access to unmapped memory at {:#x}", raw(address));
    this->expect_fault(kLoad, raw(address), description);
    this->expect_fault(kStore, raw(address), description);
  }
  this->expect_fault(kStore, raw(regions::kStack.end() - 3), "access to unmapped memory at 0x2ff00000");
  this->expect_fault(kLoad, 0x1234567812345678, "general protection fault");
}

TYPED_TEST(MachineTest, CodeAndRecordsAreReadOnly) {
  this->expect_fault(kStore, raw(regions::kRecords.begin), "write to read-only memory at 0x14000000");
  this->expect_fault(kStore, raw(kMethods), "write to read-only memory at 0x10400000");
  // add [rbx], rax
  this->expect_fault({0x48, 0x01, 0x03}, raw(regions::kRecords.begin),
                     "write to read-only memory at 0x14000000");
  EXPECT_EQ(this->rig.memory.template read<uint64_t>(regions::kRecords.begin), 0U);
}

TYPED_TEST(MachineTest, BadInstructionsFault) {
  this->expect_fault({0x48, 0xf7, 0xf3}, 0, "divide error");  // div rbx
  this->expect_fault({0xf7, 0xfb}, 1, "divide error");        // idiv ebx, whose quotient is too big
  this->expect_fault({0x0f, 0x0b}, 0, "invalid instruction");
  this->expect_fault({0xcc}, 0, "breakpoint");
  this->expect_fault({0xf4}, 0, "general protection fault");        // hlt
  this->expect_fault({0xcd, 0x21}, 0, "general protection fault");  // int 0x21
}

TYPED_TEST(MachineTest, OnlyCodeExecutes) {
  this->rig.add(this->rig.at().bytes({0xff, 0xe3}));  // jmp rbx
  for (const auto& [target, description] :
       {std::pair{vm::kNull, "execution of unmapped memory at 0x0"},
        {regions::kCode.end(), "execution of unmapped memory at 0x13f00000"},
        {regions::kRecords.begin, "execution of data at 0x14000000"},
        {regions::kHeap.begin, "execution of data at 0x30000000"}}) {
    for (int round = 0; round < 3; ++round) {
      this->machine.write(x86::Rbx, raw(target));
      const jit::Stop stop = this->rig.run();
      EXPECT_EQ(stop.reason, Reason::CpuFault);
      EXPECT_EQ(stop.description, description);
      EXPECT_EQ(this->machine.program_counter(), target);
    }
  }
}

TYPED_TEST(MachineTest, EndlessRecursionRunsOffTheStack) {
  this->rig.add(this->rig.at().call(kMethods));
  this->machine.write(x86::Rsp, raw(regions::kStack.begin + 64));
  this->machine.set_program_counter(kMethods);
  EXPECT_EQ(this->rig.resume().description, "access to unmapped memory at 0x1ffffff8");
  EXPECT_EQ(this->machine.read(x86::Rsp), raw(regions::kStack.begin));
}

TYPED_TEST(MachineTest, TheWatchdogStopsALoopWithOrWithoutTheGate) {
  this->rig.add(this->rig.at().jump(kMethods));
  this->rig.add(this->rig.at(kTrampolines).gate(1));
  this->rig.add(this->rig.at(kTrampolines + 64).gate(kExit));
  this->rig.serve = [&](uint8_t) {
    this->machine.set_program_counter(kTrampolines);
    return true;
  };
  for (const GuestAddress start : {kMethods, kMethods, kTrampolines, kTrampolines}) {
    this->fill_registers(1);
    EXPECT_EQ(this->rig.run(start, 5ms).reason, Reason::Watchdog);
    EXPECT_EQ(this->machine.program_counter(), start);
    this->expect_registers(1);
    EXPECT_EQ(this->rig.run(kTrampolines + 64, 1h).reason, Reason::Requested);
  }
}

TYPED_TEST(MachineTest, ASystemCallFaultsAndDoesNothing) {
  std::array<int, 2> ends{};
  ASSERT_EQ(pipe2(ends.data(), O_NONBLOCK), 0);
  this->rig.add(this->rig.at().mov_eax(SYS_write).bytes({0x0f, 0x05}).gate(kExit));
  for (int round = 0; round < 2; ++round) {
    this->machine.write(x86::Rdi, ends[1]);
    this->machine.write(x86::Rsi, raw(regions::kHeap.begin));
    this->machine.write(x86::Rdx, 1);
    EXPECT_EQ(this->rig.run().description, "system call");
    EXPECT_EQ(this->machine.program_counter(), kMethods + 5);
    EXPECT_EQ(this->machine.read(x86::Rax), uint64_t{SYS_write});
  }
  char byte = 0;
  EXPECT_EQ(read(ends[0], &byte, 1), -1);
  for (const int end : ends) close(end);
}

TYPED_TEST(MachineTest, ItWorksInAConfinedWorker) {
  const auto worker = [] {
    confine_worker();
    Rig own(TypeParam::make());
    own.memory.clear_writable();
    own.add(own.at().jump(kMethods).bytes({0x0f, 0x05}));
    _exit(own.run(kMethods, 1ms).reason == Reason::Watchdog &&
                  own.run(kMethods + 5).description == "system call"
              ? 0
              : 1);
  };
  EXPECT_EXIT(worker(), ::testing::ExitedWithCode(0), "");
}

TYPED_TEST(MachineTest, TheGuestSeesItsMemoryCleared) {
  this->rig.add(this->rig.at().bytes({0x48, 0x87, 0x03}).gate(kExit));  // xchg [rbx], rax
  for (const vm::Extent region : {regions::kStatics, regions::kStack, regions::kHeap}) {
    for (const GuestAddress address : {region.begin, region.begin + region.size / 2, region.end() - 8}) {
      for (int round = 0; round < 2; ++round) {
        this->rig.memory.clear_writable();
        this->machine.write(x86::Rax, 1);
        this->machine.write(x86::Rbx, raw(address));
        this->rig.run();
        EXPECT_EQ(this->machine.read(x86::Rax), 0U);
      }
    }
  }
}

// Enough for Unicorn's engine to be replaced, both during a run and at a reset.
TYPED_TEST(MachineTest, StateSurvivesEndlessTranslation) {
  for (const uint64_t rounds : {1600, 500, 1}) {
    this->machine.reset();
    Code code = this->rig.at();
    for (int i = 0; i < 400; ++i) code.bytes({0x90});
    this->rig.add(code.add_eax(1).gate(1).loop(kMethods).bytes({0x0f, 0x0b}));
    this->rig.serve = [&](uint8_t) {
      this->rig.patch(code);
      return true;
    };
    this->machine.write(x86::Rcx, rounds);
    this->machine.write(x86::Xmm15, 15);
    EXPECT_EQ(this->rig.run().description, "invalid instruction");
    EXPECT_EQ(this->machine.read(x86::Rax), rounds);
    EXPECT_EQ(this->machine.read(x86::Xmm15), 15U);
  }
}

TYPED_TEST(MachineTest, ResetForgetsRegistersAndCode) {
  for (uint32_t program = 0; program < 50; ++program) {
    this->rig.add(this->rig.at(kTrampolines).add_eax(program).ret());
    this->rig.add(this->rig.at().add_eax(program * 100).call(kTrampolines).gate(kExit));
    this->rig.run();
    ASSERT_EQ(this->machine.read(x86::Rax), program * 101);
    this->fill_registers(1);
    this->machine.reset();
    for (size_t i = 0; i < jit::x86::kRegisterCount; ++i) ASSERT_EQ(this->machine.read(Register(i)), 0U);
  }
  // Zeros are `add [rax], al`.
  EXPECT_EQ(this->rig.run().description, "access to unmapped memory at 0x0");
}

}  // namespace
}  // namespace cilfuzz::machines::testing
