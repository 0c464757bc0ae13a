// What every generated program promises, whatever its seed.
#include <map>

#include <gtest/gtest.h>

#include "fuzzers/generator/emitter.hpp"
#include "fuzzers/generator/tests/samples.hpp"
#include "oracles/interpreter/interpreter.hpp"
#include "oracles/library/catalog.hpp"
#include "reference-runtime/formats/assembly/assembly.hpp"
#include "reference-runtime/formats/ilasm/ilasm.hpp"
#include "reference-runtime/formats/tests/scratch.hpp"

namespace cilfuzz::generator {
namespace {

using interpreter::Interpreter;

/// Far above what any program of the default size takes, and far below what an endless one would.
constexpr uint64_t kStepLimit = 2'000'000;

uint64_t digest_of_code(const cil::Module& module) {
  uint64_t digest = 0;
  for (const cil::TypeDef& type : module.types) {
    for (const cil::MethodDef& method : type.methods) {
      if (!method.body) continue;
      for (const cil::Instruction& instruction : method.body->code)
        digest = (digest * 31 + cil::index_of(instruction.opcode())) * 1'000'000'007 + instruction.bits();
    }
  }
  return digest;
}

TEST(Programs, AreValid) {
  for (uint64_t seed = 0; seed < 300; ++seed) {
    const FeatureSet features = seed % 2 == 0 ? FeatureSet::all() : FeatureSet::portable();
    ASSERT_EQ(why_invalid(generate({.seed = seed, .features = features})), "") << "seed " << seed;
  }
}

TEST(Programs, DependOnTheSeedAlone) {
  const std::string first = formats::write_assembly(generate({.seed = 7}).module);
  EXPECT_TRUE(first != formats::write_assembly(generate({.seed = 8}).module));
  EXPECT_TRUE(first == formats::write_assembly(generate({.seed = 7}).module));
}

TEST(Emitter, KeepsCountOfTheStackPastALabelThatNothingReaches) {
  Emitter code;
  const Label reached = code.new_label();
  code.emit(Opcode::Ldnull);
  code.jump(Opcode::Br, reached);
  code.place(reached);
  code.place(code.new_label());
  for (int count = 0; count < 9; ++count) code.emit(Opcode::Ldnull);
  for (int count = 0; count < 9; ++count) code.emit(Opcode::Pop);
  code.emit(Opcode::Throw);
  EXPECT_EQ(code.finish().body.max_stack, 10);
}

// g++ and clang evaluate a call's arguments in opposite orders, so two draws in one call fail this test under
// one of them. Any change to what is generated changes the number: take the new one from the failure.
TEST(Programs, AreTheSameUnderEveryCompiler) {
  uint64_t digest = 0;
  for (uint64_t seed = 0; seed < 300; ++seed)
    digest = digest * 31 + digest_of_code(generate({.seed = seed, .features = FeatureSet::all()}).module);
  EXPECT_EQ(digest, 3190757905730697090U);
}

// These features meet each other too seldom in a full mix.
TEST(Programs, LeaveNoPointerDanglingAndNoMemoryUnset) {
  interpreter::Interpreter oracle({.step_limit = 20'000'000});
  const char* const mixes[] = {
      "pointer-results,side-effects,forwarders,instance-recursion,interfaces,structs,generics,arrays,"
      "tail-calls,jmp,delegates,early-exits",
      "unzeroed-locals,young-collections,aliasing,repeats,enumerators,spans,memory-calls,statics,structs,"
      "boxing,generics,interfaces,calls,early-exits,finally,filters,null-faults,pointer-results"};
  for (uint64_t seed = 0; seed < 100; ++seed) {
    SCOPED_TRACE(seed);
    const Program program = generate({.seed = seed,
                                      .size = 1000,
                                      .features = select_features(mixes[seed % 2], ""),
                                      .catalog = &library::Catalog::of_core_library()});
    ASSERT_EQ(why_invalid(program), "");
    const interpreter::Judgement judgement = oracle.check(program.module, {.check_heap = true});
    if (judgement.violation) ADD_FAILURE() << describe(*judgement.violation);
    EXPECT_EQ(judgement.result.ending, vm::Ending::Exited) << judgement.result.reason;
  }
}

TEST(Programs, HaveAboutTheSizeAskedFor) {
  for (const uint32_t size : {1U, 100U, 500U, kDefaultSize, 30'000U}) {
    int oversized = 0;
    for (uint64_t seed = 0; seed < 20; ++seed) {
      SCOPED_TRACE("size " + std::to_string(size) + ", seed " + std::to_string(seed));
      const Program program = generate({.seed = seed, .size = size, .features = FeatureSet::all()});
      size_t counted = 0;
      visit_subject(program, [&](const cil::MethodDef&, uint32_t) { ++counted; });
      EXPECT_EQ(counted, program.subject_instructions);
      EXPECT_GE(counted + 20, size);
      EXPECT_LE(counted, size + size / 10 + 800);
      oversized += counted > size + size / 10 + 400 ? 1 : 0;
      EXPECT_EQ(why_invalid(program), "");
    }
    // The last method may be virtual, and then each of its overrides needs a body too.
    EXPECT_LE(oversized, 1) << "size " << size;
  }
}

TEST(Programs, RefuseASizeOutOfRange) {
  for (const uint32_t size : {0U, kMaxSize + 1}) {
    EXPECT_EQ(formats::error_of([&] { generate({.size = size}); }),
              "the size must be from 1 to 1000000 instructions, not " + std::to_string(size));
  }
}

TEST(Programs, EndNormallyAndTouchNothingOpenByDefault) {
  Interpreter oracle({.step_limit = kStepLimit});
  for (uint64_t seed = 0; seed < 300; ++seed) {
    SCOPED_TRACE("seed " + std::to_string(seed));
    const Program program = generate({.seed = seed});
    const vm::RunResult result = vm::run_program(oracle.vm(), program.module);
    ASSERT_EQ(result.ending, vm::Ending::Exited) << result.exception << result.reason;
    EXPECT_EQ(result.exit_code, 0);
    EXPECT_NE(result.output, "");
    EXPECT_EQ(result.output.find("unexpected"), std::string::npos);
    for (const interpreter::Mark& mark : oracle.open_behaviour()) ADD_FAILURE() << describe(mark);
  }
}

TEST(Programs, HaveOneRightResultOnEachTarget) {
  for (const vm::Target& target : {vm::kX86, vm::kArm64}) {
    Interpreter oracle({.step_limit = kStepLimit}, target);
    size_t rounded_twice = 0;
    for (uint64_t seed = 0; seed < 60; ++seed) {
      SCOPED_TRACE("seed " + std::to_string(seed) + " for " + std::string(name_of(target.architecture)));
      const Program program = generate({.seed = seed, .target = target});
      ASSERT_EQ(why_invalid(program), "");
      size_t counted = 0;
      visit_subject(program, [&](const cil::MethodDef&, uint32_t) { ++counted; });
      EXPECT_EQ(counted, program.subject_instructions);
      const vm::RunResult result = vm::run_program(oracle.vm(), program.module);
      EXPECT_EQ(result.ending, vm::Ending::Exited) << result.exception << result.reason;
      for (const interpreter::Mark& mark : oracle.open_behaviour()) {
        EXPECT_TRUE(target.may_extend_floats() && mark.rule == interpreter::Rule::ExtraPrecision)
            << describe(mark);
        ++rounded_twice;
      }
    }
    EXPECT_LE(rounded_twice, 6U);
  }
}

TEST(Programs, AreBoundedWhereATryBlockHasNothingThatCanThrow) {
  constexpr uint32_t kSize = 600;
  const FeatureSet features = select_features("identities,exceptions,shifts,int64", "");
  for (uint64_t seed = 0; seed < 200; ++seed)
    EXPECT_LT(generate({seed, kSize, features}).subject_instructions, 10 * kSize) << seed;
}

TEST(Programs, AreNeverUndefinedOrIndeterminate) {
  // A warm-up makes over ten times as many calls.
  Interpreter oracle({.step_limit = 10 * kStepLimit});
  for (uint64_t seed = 0; seed < 60; ++seed) {
    const Program program = generate({.seed = seed, .features = FeatureSet::all()});
    const interpreter::Judgement judgement = oracle.check(program.module, {.check_heap = true});
    if (judgement.violation) ADD_FAILURE() << "seed " << seed << ": " << describe(*judgement.violation);
    EXPECT_EQ(judgement.result.ending, vm::Ending::Exited)
        << "seed " << seed << ": " << judgement.result.reason;
  }
}

TEST(Programs, ExecuteMostOfTheirCodeAndEveryOpcode) {
  Interpreter oracle({.step_limit = kStepLimit, .coverage = true});
  size_t generated = 0;
  size_t executed = 0;
  Opcodes opcodes;
  for (uint64_t seed = 0; seed < 300; ++seed) {
    const Program program = generate({.seed = seed, .features = FeatureSet::all()});
    vm::run_program(oracle.vm(), program.module);
    std::map<const cil::MethodDef*, std::vector<bool>> flags;
    for (interpreter::MethodCoverage& entered : oracle.coverage())
      flags[entered.method] = std::move(entered.executed);
    generated += program.subject_instructions;
    visit_subject(program, [&](const cil::MethodDef& method, uint32_t at) {
      const std::vector<bool>& ran = flags[&method];
      if (ran.empty() || !ran[at]) return;
      ++executed;
      opcodes.set(cil::index_of(method.body->code[at].opcode()));
    });
  }
  EXPECT_GE(executed * 100 / generated, 70U);
  for (size_t i = 0; i < cil::kOpcodeCount; ++i) EXPECT_TRUE(opcodes[i]) << cil::kOpcodeTable[i].mnemonic;
}

TEST(Programs, PrintTheSameAfterATripThroughEitherFormat) {
  Interpreter oracle({.step_limit = kStepLimit});
  for (uint64_t seed = 0; seed < 25; ++seed) {
    SCOPED_TRACE("seed " + std::to_string(seed));
    const cil::Module module = generate({.seed = seed, .features = FeatureSet::all()}).module;
    const std::string text = formats::print_ilasm(module);
    const std::string assembly = formats::write_assembly(module);
    const cil::Module from_text = formats::read_ilasm(text, "generated.il");
    const cil::Module from_assembly = formats::read_assembly(assembly, "generated.exe");
    EXPECT_TRUE(formats::print_ilasm(from_text) == text);
    EXPECT_TRUE(formats::write_assembly(from_assembly) == assembly);

    const std::string expected = vm::run_program(oracle.vm(), module).output;
    EXPECT_EQ(vm::run_program(oracle.vm(), from_text).output, expected);
    EXPECT_EQ(vm::run_program(oracle.vm(), from_assembly).output, expected);
  }
}

}  // namespace
}  // namespace cilfuzz::generator
