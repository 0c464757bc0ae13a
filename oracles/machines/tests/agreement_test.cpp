// The real processor is the oracle for Unicorn, over the kinds of instruction that a JIT emits.
#include <random>

#include <dlfcn.h>
#include <gmock/gmock.h>

#include "oracles/machines/native.hpp"
#include "oracles/machines/tests/rig.hpp"
#include "oracles/machines/unicorn.hpp"
#include "oracles/machines/unicorn/shortcuts.hpp"

namespace cilfuzz::machines::testing {
namespace {

constexpr uint64_t kScratchSize = 64;

/// Writes code that depends on no flag which the architecture leaves undefined, and never meets two NaNs.
class RandomCode {
 public:
  RandomCode(Code code, uint64_t seed) : code_(std::move(code)), random_(seed) {}

  uint64_t value() {
    const uint64_t bits = pick(2) == 0 ? uint64_t{1} << pick(64) : random_() >> pick(64);
    return pick(2) == 0 ? bits - pick(2) : 0 - bits;
  }

  Code write(int steps) {
    for (int i = 0; i < steps; ++i) step();
    return code_.gate(kExit);
  }

 private:
  static constexpr uint8_t kRsp = 4;

  uint8_t pick(unsigned count) { return random_() % count; }
  uint8_t one_of(std::initializer_list<uint8_t> choices) { return choices.begin()[pick(choices.size())]; }
  /// Never RSP.
  uint8_t reg() { return one_of({0, 1, 2, 3, 5, 6, 7}); }

  /// Any width, and a register or a place on the stack for the second operand.
  Code& instruction(std::initializer_list<uint8_t> opcode, uint8_t first) {
    // Unicorn refuses a REX.R that means nothing on C7, which a real processor ignores.
    const uint8_t rex = one_of({0x40, 0x48}) | (*opcode.begin() == 0xc7 ? 0 : one_of({0, 4}));
    if (pick(3) == 0) {
      return code_.bytes({rex}).bytes(opcode).bytes(
          {uint8_t(0x40 | first << 3 | kRsp), 0x24, pick(kScratchSize - 8)});
    }
    return code_.bytes({uint8_t(rex | pick(2))}).bytes(opcode).bytes({uint8_t(0xc0 | first << 3 | reg())});
  }

  void step() {
    switch (pick(10)) {
      case 0: instruction({one_of({0x01, 0x03, 0x09, 0x23, 0x29, 0x2b, 0x31, 0x33})}, reg()); break;
      case 1: instruction({0x81}, one_of({0, 1, 4, 5, 6})).imm32(value()); break;  // With an immediate.
      case 2: instruction({one_of({0x88, 0x89, 0x8b, 0x63})}, reg()); break;       // Moves.
      case 3: instruction({0x0f, one_of({0xaf, 0xb6, 0xb7, 0xbe, 0xbf})}, reg()); break;  // imul, extensions.
      case 4: instruction({0xc1}, one_of({0, 1, 4, 5, 7})).bytes({uint8_t(1 + pick(31))}); break;  // Shifts.
      case 5: instruction({0xd3}, one_of({4, 5, 7})); break;
      case 6: instruction({0xf7}, one_of({2, 3, 4, 5})); break;  // not, neg, mul, imul.
      case 7: instruction({0xc7}, 0).imm32(value()); break;
      case 8:
        instruction({one_of({0x01, 0x29, 0x39, 0x3b, 0x85})}, reg());
        use_flags();
        break;
      default: floating_point();
    }
  }

  void use_flags() {
    const uint8_t condition = pick(16);
    if (pick(2) == 0) code_.bytes({uint8_t(0x70 + condition), 5}).mov_eax(value());  // Jump over it.
    instruction({0x0f, uint8_t(one_of({0x40, 0x90}) + pick(16))}, 0);                // cmov, set.
  }

  void floating_point() {
    const uint8_t width = one_of({0xf2, 0xf3});
    code_.bytes({width, 0x48, 0x0f, 0x2a, uint8_t(0xc0 | reg())});             // Convert to xmm0,
    code_.bytes({width, 0x0f, 0x2a, uint8_t(0xc8 | reg())});                   // and to xmm1.
    code_.bytes({width, 0x0f, one_of({0x51, 0x58, 0x59, 0x5c, 0x5e}), 0xc1});  // sqrt, add, mul, sub, div.
    code_.bytes({width, one_of({0x40, 0x48}), 0x0f, 0x2c, uint8_t(0xc0 | reg() << 3)});  // Truncate.
    if (width == 0xf2) code_.bytes({0x66});
    code_.bytes({0x0f, 0x2e, 0xc1});  // Compare.
    use_flags();
  }

  Code code_;
  std::mt19937_64 random_;
};

/// The registers, then the scratch memory.
std::vector<uint64_t> outcome(Rig& rig, uint64_t seed) {
  rig.machine->reset();
  RandomCode random(rig.at(), seed);
  for (size_t i = 0; i < jit::x86::kRegisterCount; ++i) rig.machine->write(Register(i), random.value());
  for (uint64_t at = 0; at < kScratchSize; at += 8) rig.memory.write(kStackTop + at, random.value());
  rig.add(random.write(30));
  EXPECT_EQ(rig.run().description, "");
  std::vector<uint64_t> words;
  for (size_t i = 0; i < jit::x86::kRegisterCount; ++i) words.push_back(rig.machine->read(Register(i)));
  for (uint64_t at = 0; at < kScratchSize; at += 8)
    words.push_back(rig.memory.read<uint64_t>(kStackTop + at));
  return words;
}

TEST(Machines, AgreeOnRandomCode) {
  Rig unicorn(make_unicorn());
  Rig native(make_native());
  for (uint64_t seed = 0; seed < 1000; ++seed) {
    ASSERT_EQ(outcome(unicorn, seed), outcome(native, seed)) << "seed " << seed;
  }
}

TEST(Machines, TheLinkerLetsTheShortcutsStandInForUnicornsFunctions) {
  if (!unicorn_takes_shortcuts()) GTEST_SKIP() << "the shortcuts are off";
  for (const char* name :
       {"tlb_set_page_with_attrs_x86_64", "check_exit_request_x86_64", "tcg_optimize_x86_64"}) {
    EXPECT_NE(dlsym(RTLD_DEFAULT, name), dlsym(RTLD_NEXT, name)) << name;
  }
}

}  // namespace
}  // namespace cilfuzz::machines::testing
