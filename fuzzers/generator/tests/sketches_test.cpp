// The shapes that sketches, guards and switches are meant to take, and the spelling of branches.
#include <set>

#include <gtest/gtest.h>

#include "fuzzers/generator/inversion.hpp"
#include "fuzzers/generator/sketch/sketch.hpp"
#include "fuzzers/generator/tests/samples.hpp"
#include "oracles/interpreter/interpreter.hpp"
#include "reference-runtime/formats/ilasm/ilasm.hpp"

namespace cilfuzz::generator {
namespace {

using enum Opcode;
using Steps = std::span<const sketch::Step>;

/// How often, in a thousand sketches, these opcodes come in a row and satisfy `fits`. Nop stands for any.
template <class Fits>
int count_in_sketches(const std::vector<Opcode>& opcodes, Fits fits) {
  Random random(1);
  Program program{.features = select_features("sketches,loops,switch", "")};
  const Options options;
  Context context(random, program, options);
  const auto matches = [](const sketch::Step& step, Opcode it) { return it == Nop || step.opcode == it; };
  int count = 0;
  for (int drawn = 0; drawn < 1000; ++drawn) {
    const sketch::Code code = sketch::draw(context, 60).code;
    for (size_t at = 0; at + opcodes.size() <= code.size(); ++at) {
      const Steps steps = Steps(code).subspan(at, opcodes.size());
      if (std::equal(steps.begin(), steps.end(), opcodes.begin(), matches) && fits(steps)) ++count;
    }
  }
  return count;
}

/// The same for the subject code of programs, by the long forms. `fits` receives the method too.
template <class Fits>
int count_in_programs(const std::string& features, const std::vector<Opcode>& opcodes, Fits fits) {
  const auto matches = [](Opcode it, const Instruction& instruction) {
    return it == Nop || (!instruction.is_label() && cil::long_form(instruction.opcode()) == it);
  };
  int count = 0;
  for (uint64_t seed = 0; seed < 40; ++seed) {
    visit_subject(generate({.seed = seed, .features = select_features(features, "")}),
                  [&](const cil::MethodDef& method, uint32_t at) {
                    const auto rest = std::span(method.body->code).subspan(at);
                    if (rest.size() >= opcodes.size() &&
                        std::equal(opcodes.begin(), opcodes.end(), rest.begin(), matches) &&
                        fits(method, rest))
                      ++count;
                  });
  }
  return count;
}

bool is_in_sketch(const cil::MethodDef& method, std::span<const Instruction>) {
  return method.name.starts_with('Q');
}

TEST(Sketches, GuardAValueFromAboveFirst) {
  EXPECT_GT(count_in_sketches(
                {Ldloc, Ldloc, Ldlen, Bge, Ldloc, LdcI4, Blt},
                [](Steps it) { return it[0].operand == it[4].operand && it[3].operand == it[6].operand; }),
            10);
}

TEST(Sketches, HaveFollowersThatRotate) {
  EXPECT_GT(count_in_sketches(
                {Ldloc, Ldloc, Add, Ldloc, Stloc, Stloc},
                [](Steps it) { return it[0].operand == it[4].operand && it[1].operand == it[5].operand; }),
            10);
}

TEST(Sketches, UseADerivedLocalTwice) {
  EXPECT_GT(count_in_sketches(
                {Stloc, Ldloc, LdcI4, Mul, Call, Ldloc, LdcI4, Mul, Call},
                [](Steps it) { return it[0].operand == it[1].operand && it[1].operand == it[5].operand; }),
            10);
}

TEST(Sketches, CountTowardsTheEndOfAType) {
  EXPECT_GT(count_in_sketches({LdcI4, Stloc, Nop, Ldloc, LdcI4},
                              [](Steps it) {
                                return it[1].operand == it[3].operand && it[0].operand > INT32_MAX - 4 &&
                                       it[4].operand > INT32_MAX - 8;
                              }),
            5);
}

TEST(Sketches, ChainTestsOfNeighbouringConstants) {
  EXPECT_GT(count_in_sketches({Ldloc, LdcI4, Beq, LabelMark, Ldloc, LdcI4, Beq},
                              [](Steps it) {
                                return it[0].operand == it[4].operand && it[1].operand + 1 == it[5].operand;
                              }),
            30);
}

TEST(Sketches, TestAFlagThatBothArmsHaveSet) {
  EXPECT_GT(count_in_sketches({LabelMark, LdcI4, Stloc, Nop, Stloc, LabelMark, Ldloc, LdcI4},
                              [](Steps it) { return it[2].operand == it[6].operand; }),
            10);
}

TEST(Sketches, TestASelectorAgainInTheDefault) {
  EXPECT_GT(count_in_sketches({Ldloc, LdcI4, Sub, Switch, LabelMark, Ldloc, LdcI4},
                              [](Steps it) { return it[0].operand == it[5].operand; }),
            15);
}

TEST(Sketches, LoadStoredArraysAtEachUse) {
  for (const Opcode load : {Ldsfld, LdelemRef}) {
    EXPECT_GT(count_in_programs("stored-arrays", {load, Ldlen}, is_in_sketch), 0);
    EXPECT_EQ(count_in_programs("sketches,statics", {load, Ldlen}, is_in_sketch), 0);
  }
}

TEST(Sketches, AreCalledInALoopOnlyWithWarmUps) {
  const auto has_loop = [](const char* features) {
    const Program program = generate({.seed = 1, .size = 5000, .features = select_features(features, "")});
    for (const cil::TypeDef& type : program.module.types) {
      for (const cil::MethodDef& method : type.methods) {
        if (method.name.starts_with("InputsOf") && method.body->label_count != 0) return true;
      }
    }
    return false;
  };
  EXPECT_TRUE(has_loop("sketches,warm-ups"));
  EXPECT_FALSE(has_loop("sketches"));
}

TEST(Guards, MayBeOfAVariableThatWraps) {
  EXPECT_GT(
      count_in_programs("arrays,branches", {LdcI4, Mul, Add, Stloc},
                        [](const cil::MethodDef&, auto code) { return code[0].integer() == INT32_MIN; }),
      15);
}

TEST(Switches, HaveTablesAboutAsLongAsAWord) {
  std::set<size_t> sizes;
  count_in_programs("switch", {Switch}, [&](const cil::MethodDef& method, std::span<const Instruction> code) {
    return sizes.insert(method.body->targets(code[0].switch_table()).size()).second;
  });
  for (const size_t size : {31U, 32U, 33U, 63U, 64U, 65U}) EXPECT_TRUE(sizes.contains(size)) << size;
}

TEST(Switches, MaySelectByABareCounter) {
  EXPECT_GT(count_in_programs("switch,loops", {Ldloc, Switch}, [](const auto&, const auto&) { return true; }),
            0);
}

TEST(Inversion, ComesOnlyWithItsFeature) {
  const auto count = [](const char* features) {
    return count_in_programs(features, {Beq, Br, Nop}, [](const cil::MethodDef&, auto code) {
      return code[2].is_label() && code[0].label() == code[2].label();
    });
  };
  EXPECT_GT(count("inverted-branches,comparisons"), 2 * count("branches,comparisons") + 5);
}

TEST(Inversion, KeepsWhatEachBranchDoesWithIntegersAndNaNs) {
  std::string text =
      ".assembly extern mscorlib {} .assembly t {} .class P extends [mscorlib]System.Object {"
      ".method static void Main() { .entrypoint\n";
  size_t branches = 0;
  for (const char* branch :
       {"beq", "bne.un", "blt", "ble", "bgt", "bge", "blt.un", "ble.un", "bgt.un", "bge.un"}) {
    for (const char* operands : {"ldc.i4.m1 ldc.i4.1", "ldc.i4.1 ldc.i4.1", "ldc.r8 1.0 ldc.r8 2.0",
                                 "ldc.r8 0.0 ldc.r8 0.0 div ldc.r8 1.0 neg"}) {
      const std::string number = std::to_string(++branches);
      for (const std::string& part :
           {std::string(operands), std::string(branch), "L" + number, "ldc.i4 " + number,
            "call void [mscorlib]System.Console::WriteLine(int32) L" + number + ":"})
        text += part + " ";
    }
  }
  Program program{.module = formats::read_ilasm(text + "ret } }", "branches.il")};
  interpreter::Interpreter oracle({.step_limit = 10'000});
  const std::string expected = vm::run_program(oracle.vm(), program.module).output;
  const auto type = static_cast<uint32_t>(program.module.types.size() - 1);
  program.subject = {
      {type, 0, 0, static_cast<uint32_t>(program.module.types[type].methods[0].body->code.size())}};
  Random random(1);
  const Options options;
  Context context(random, program, options);
  for (int round = 0; round < 30; ++round) {
    invert_branches(context);
    ASSERT_EQ(vm::run_program(oracle.vm(), program.module).output, expected);
  }
  EXPECT_GT(program.subject_instructions, 2 * branches);
}

}  // namespace
}  // namespace cilfuzz::generator
