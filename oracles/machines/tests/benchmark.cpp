// What a campaign pays for on each machine. docs/machines.md has the figures.
#include <benchmark/benchmark.h>

#include "oracles/machines/native.hpp"
#include "oracles/machines/tests/rig.hpp"
#include "oracles/machines/unicorn.hpp"

namespace cilfuzz::machines::testing {
namespace {

using namespace std::chrono_literals;
using Make = std::unique_ptr<jit::Machine> (*)();

void run_to_exit(benchmark::State& state, Rig& rig, std::chrono::milliseconds watchdog = {}) {
  if (rig.run(kMethods, watchdog).reason != jit::Stop::Reason::Requested)
    state.SkipWithError("the guest did not finish");
}

/// Times one round of a hot loop around `body`.
void time_loop(benchmark::State& state, Rig& rig, Code body) {
  constexpr int kRounds = 10'000;
  rig.add(body.loop(kMethods).gate(kExit));
  while (state.KeepRunningBatch(kRounds)) {
    rig.machine->write(x86::Rcx, kRounds);
    run_to_exit(state, rig);
  }
}

void gate(benchmark::State& state, Make make) {
  Rig rig(make());
  rig.serve = [&machine = *rig.machine](uint8_t) {
    machine.write(x86::Rax, machine.read(x86::Rdi) + machine.read(x86::Rsi));
    return true;
  };
  time_loop(state, rig, rig.at().gate(1));
}

void gate_that_jumps(benchmark::State& state, Make make) {
  Rig rig(make());
  const Code body = rig.at().gate(1).bytes({0x0f, 0x0b});
  rig.serve = [&](uint8_t) {
    rig.machine->set_program_counter(body.here());
    return true;
  };
  time_loop(state, rig, body);
}

void store(benchmark::State& state, Make make) {
  Rig rig(make());
  time_loop(state, rig, rig.at().bytes({0x48, 0x89, 0x04, 0x24}));  // mov [rsp], rax
}

void call_and_return(benchmark::State& state, Make make) {
  Rig rig(make());
  rig.add(rig.at(kTrampolines).ret());
  time_loop(state, rig, rig.at().call(kTrampolines));
}

void run_with_watchdog(benchmark::State& state, Make make) {
  Rig rig(make());
  rig.add(rig.at().gate(kExit));
  while (state.KeepRunning()) run_to_exit(state, rig, 10s);
}

/// Blocks of ten instructions: two loads, a store, six on registers, and a branch that is not taken.
Code blocks(const Rig& rig, int64_t count) {
  Code code = rig.at();
  for (int64_t i = 0; i < count; ++i) {
    code.bytes({0x48, 0x8b, 0x44, 0x24, 0x08});  // mov rax, [rsp + 8]
    code.add_eax(static_cast<uint32_t>(i));
    code.bytes({0x48, 0x89, 0xc2});                // mov rdx, rax
    code.bytes({0x48, 0x31, 0xd3});                // xor rbx, rdx
    code.bytes({0x48, 0x03, 0x74, 0x24, 0x10});    // add rsi, [rsp + 16]
    code.bytes({0x48, 0x8d, 0x3c, 0x33});          // lea rdi, [rbx + rsi]
    code.bytes({0x48, 0x89, 0x7c, 0x24, 0x08});    // mov [rsp + 8], rdi
    code.bytes({0xc1, 0xe3, 0x03});                // shl ebx, 3
    code.bytes({0x48, 0x85, 0xe4});                // test rsp, rsp
    code.bytes({0x0f, 0x84}).rel32(kTrampolines);  // jz
  }
  return code.gate(kExit);
}

/// All that a machine and its memory do for a program whose code runs once.
void run_program(benchmark::State& state, Rig& rig, const Code& code) {
  rig.memory.clear_writable();
  rig.machine->reset();
  rig.add(code);
  run_to_exit(state, rig);
}

void program(benchmark::State& state, Make make) {
  Rig rig(make());
  const Code code = blocks(rig, state.range() / 10);
  while (state.KeepRunning()) run_program(state, rig, code);
}

void program_on_two_machines_in_turn(benchmark::State& state, Make make) {
  std::array rigs{Rig(make()), Rig(make())};
  const Code code = blocks(rigs[0], state.range() / 10);
  for (size_t turn = 0; state.KeepRunning(); ++turn) run_program(state, rigs[turn % 2], code);
}

std::unique_ptr<jit::Machine> make_emulator() { return make_unicorn(); }

#define ON_EACH_MACHINE(function, ...)                             \
  BENCHMARK_CAPTURE(function, unicorn, make_emulator) __VA_ARGS__; \
  BENCHMARK_CAPTURE(function, native, make_native) __VA_ARGS__

ON_EACH_MACHINE(gate, );
ON_EACH_MACHINE(gate_that_jumps, );
ON_EACH_MACHINE(store, );
ON_EACH_MACHINE(call_and_return, );
ON_EACH_MACHINE(run_with_watchdog, );
ON_EACH_MACHINE(program, ->Arg(0)->Arg(600)->Arg(6000));
ON_EACH_MACHINE(program_on_two_machines_in_turn, ->Arg(600));

}  // namespace
}  // namespace cilfuzz::machines::testing

BENCHMARK_MAIN();
