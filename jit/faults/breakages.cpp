// One crude fault for each way in which an engine can break. They test the harness, not the generator.
#include <csignal>

#include "jit/faults/sites.hpp"
#include "reference-runtime/vm/memory/guest_memory.hpp"

namespace cilfuzz::jit::faults {
namespace {

/// Calls `plant` for each integer subtraction of the method's own IL, which nearly any program has.
template <class Plant>
void at_subtractions(Compilation& compilation, const Plant& plant) {
  for (const Block& block : compilation.function.blocks()) {
    for (Instruction& instruction : block) {
      if (instruction.op == Op::Sub && !is_float(instruction.type)) plant(instruction);
    }
  }
}

void wrong_instruction(Compilation& compilation) {
  at_subtractions(compilation, [](Instruction& subtraction) { subtraction.op = Op::Add; });
}

void store_at(Compilation& compilation, vm::GuestAddress address) {
  at_subtractions(compilation, [&](Instruction& subtraction) {
    Builder builder(compilation.function, subtraction);
    builder.store(Access::I32, builder.address(address), 0, builder.int32(0));
  });
}

void wild_store(Compilation& compilation) { store_at(compilation, vm::regions::kRecords.begin); }
void cpu_fault(Compilation& compilation) {
  store_at(compilation, vm::regions::kHeap.end() + vm::regions::kMegabyte);
}

void endless_loop(Compilation& compilation) {
  Instruction* first = nullptr;
  at_subtractions(compilation,
                  [&](Instruction& subtraction) { first = first != nullptr ? first : &subtraction; });
  if (first == nullptr) return;
  Builder builder(compilation.function);
  builder.position = first->position;
  Block& rest = compilation.function.split_after(*first);
  builder.append_to(*first->block);
  Block& loop = builder.new_block();
  builder.jump(loop);
  builder.start(loop);
  builder.add(Op::Fuel, Type::Void, Type::Void, {});
  builder.branch(Condition::Eq, builder.int32(0), builder.int32(0), loop, rest);
}

void compiler_crash(Compilation& compilation) {
  at_subtractions(compilation, [](Instruction&) { std::raise(SIGSEGV); });
}

void compiler_hang(Compilation& compilation) {
  at_subtractions(compilation, [](Instruction&) {
    for (volatile bool is_stuck = true; is_stuck;) {
    }
  });
}

void compiler_assertion(Compilation& compilation) {
  at_subtractions(compilation, [](Instruction&) { fail_invariant("a subtraction has a typed opcode"); });
}

}  // namespace

std::span<const Fault> breakages() {
  static constexpr std::array kFaults{
      Fault{"wrong-instruction", Stage::Import, After, wrong_instruction},
      Fault{"wild-store", Stage::Import, After, wild_store},
      Fault{"cpu-fault", Stage::Import, After, cpu_fault},
      Fault{"endless-loop", Stage::Import, After, endless_loop},
      Fault{"compiler-crash", Stage::Import, After, compiler_crash},
      Fault{"compiler-hang", Stage::Import, After, compiler_hang},
      Fault{"compiler-assertion", Stage::Import, After, compiler_assertion},
  };
  return kFaults;
}

}  // namespace cilfuzz::jit::faults
