// What follows from sharing a process with the guest. Tests that change the process run in a child.
#include "oracles/machines/native.hpp"

#include <cerrno>
#include <csignal>
#include <thread>

#include <fcntl.h>
#include <gmock/gmock.h>
#include <unistd.h>

#include "oracles/machines/tests/rig.hpp"
#include "reference-runtime/cil/errors.hpp"

namespace cilfuzz::machines::testing {
namespace {

using namespace std::chrono_literals;
using ::testing::ExitedWithCode;
using ::testing::KilledBySignal;
using Reason = jit::Stop::Reason;
namespace regions = vm::regions;

void fault_inside_the_gate() {
  Rig rig(make_native());
  rig.add(rig.at().gate(1).gate(kExit));
  rig.serve = [](uint8_t) -> bool { __builtin_trap(); };
  rig.run();
}

TEST(NativeMachine, SeveralTakeTurns) {
  std::array<Rig, 2> rigs{Rig(make_native()), Rig(make_native())};
  for (uint32_t i = 0; i < rigs.size(); ++i) {
    // push rax
    rigs[i].add(rigs[i].at().add_eax(i + 1).bytes({0x50}).gate(kExit));
  }
  for (uint64_t round = 1; round <= 3; ++round) {
    for (Rig& rig : rigs) rig.run();
    for (uint32_t i = 0; i < rigs.size(); ++i) {
      EXPECT_EQ(rigs[i].machine->read(x86::Rax), round * (i + 1));
      EXPECT_EQ(rigs[i].memory.read<uint64_t>(kStackTop - 8), round * (i + 1));
    }
  }
}

TEST(NativeMachine, TheHostCanUseTheGapsBetweenRegions) {
  Rig rig(make_native());
  rig.add(rig.at().gate(kExit));
  rig.run();
  EXPECT_EQ(rig.memory.read<uint64_t>(regions::kCode.end()), 0U);
  rig.memory.write(regions::kStack.end(), 5);
  EXPECT_EQ(rig.memory.read<int>(regions::kStack.end()), 5);
}

TEST(NativeMachine, AnotherThreadCanTakeOver) {
  Rig rig(make_native());
  rig.add(rig.at().bytes({0x31, 0xe4, 0x50}));  // xor esp, esp; push rax
  jit::Stop stop;
  std::thread([&] { stop = rig.run(); }).join();
  EXPECT_EQ(stop.description, "access to unmapped memory at 0xfffffffffffffff8");
}

TEST(NativeMachineDeathTest, AFaultInHostCodeKeepsItsDefaultAction) {
  EXPECT_EXIT((std::signal(SIGILL, SIG_DFL), fault_inside_the_gate()), KilledBySignal(SIGILL), "");
}

TEST(NativeMachineDeathTest, AFaultInHostCodeReachesTheEarlierHandler) {
  const auto handler = [](int) { _exit(7); };
  EXPECT_EXIT((std::signal(SIGILL, handler), fault_inside_the_gate()), ExitedWithCode(7), "");
}

TEST(NativeMachineDeathTest, AChildProcessNeedsItsOwnMachine) {
  Rig parent(make_native());
  parent.add(parent.at().mov_eax(1).gate(kExit));
  parent.run();
  const auto child = [&] {
    try {
      parent.machine->reset();
    } catch (const InternalError&) {
      Rig own(make_native());
      own.add(own.at().mov_eax(2).bytes({0x0f, 0x0b}));
      _exit(own.run().reason == Reason::CpuFault ? static_cast<int>(own.machine->read(x86::Rax)) : 0);
    }
  };
  EXPECT_EXIT(child(), ExitedWithCode(2), "");
  EXPECT_EQ(parent.run().reason, Reason::Requested);
  EXPECT_EQ(parent.machine->read(x86::Rax), 1U);
}

TEST(NativeMachineDeathTest, AConfinedWorkerCannotOpenAFileButCanAbort) {
  const auto worker = [] {
    confine_worker();
    if (open("CMakeLists.txt", O_RDONLY) < 0 && errno == EPERM) std::abort();
    _exit(0);
  };
  EXPECT_EXIT(worker(), KilledBySignal(SIGABRT), "");
}

}  // namespace
}  // namespace cilfuzz::machines::testing
