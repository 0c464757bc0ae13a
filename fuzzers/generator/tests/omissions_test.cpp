// Programs that do without some opcodes and library members.
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "fuzzers/generator/tests/samples.hpp"
#include "oracles/interpreter/interpreter.hpp"
#include "reference-runtime/support/text.hpp"

namespace cilfuzz::generator {
namespace {

using testing::ElementsAre;
using verdict::Omissions;

void expect_sound(const Options& options, interpreter::Interpreter& oracle) {
  const Program program = generate(options);
  EXPECT_THAT(options.omitted.found_in(program.module), ElementsAre());
  ASSERT_EQ(why_invalid(program), "");
  EXPECT_EQ(vm::run_program(oracle.vm(), program.module, {}).ending, vm::Ending::Exited);
  EXPECT_TRUE(oracle.open_behaviour().empty());
}

TEST(Omissions, AreNamedExactlyOrByPattern) {
  EXPECT_THAT(Omissions("br, loops, conv.ovf.i1*,GC::Collect").names(),
              ElementsAre("br", "conv.ovf.i1.un", "conv.ovf.i1", "GC::Collect"));
  EXPECT_TRUE(verdict::fits_member("Math::*", "System.Math::Min"));
  EXPECT_FALSE(verdict::fits_member("ath::Min", "System.Math::Min"));
  const std::vector<std::string> names = Omissions("non-csharp,neg").names();
  EXPECT_EQ(Omissions(join(names, ",")).names(), names);
}

TEST(Omissions, OfAnyOneOpcodeLeaveSoundPrograms) {
  interpreter::Interpreter oracle({.step_limit = 2'000'000});
  std::vector<std::string_view> needed;
  for (uint64_t opcode = 0; opcode < cil::kOpcodeCount; ++opcode) {
    const std::string_view name = cil::kOpcodeTable[opcode].mnemonic;
    SCOPED_TRACE(name);
    const Omissions omitted(name);
    needed_among(omitted).empty() ? expect_sound({.seed = opcode, .size = 500, .omitted = omitted}, oracle)
                                  : needed.push_back(name);
  }
  // The results are hashed and printed with these.
  EXPECT_THAT(needed, ElementsAre("ldc.i4", "ldc.i8", "dup", "call", "ret", "add", "mul", "xor", "shr.un",
                                  "conv.i4", "conv.i8", "ldsfld", "stsfld"));
}

TEST(Omissions, OfManyCostOnlyTheFeaturesThatNeedThem) {
  Options options{.omitted =
                      Omissions("*.ovf*,cpobj,ldobj,br.s,ldarg.1,ldind.i4,sizeof,endfilter,Console::Write")};
  options.features = possible_features(options);
  EXPECT_EQ((FeatureSet::portable() - options.features).to_string(), "labels");
  interpreter::Interpreter oracle({.step_limit = 2'000'000});
  size_t kept = 0;
  size_t usual = 0;
  for (; options.seed < 30; ++options.seed) {
    SCOPED_TRACE(options.seed);
    expect_sound(options, oracle);
    kept += generate(options).features.size();
    usual += generate({.seed = options.seed}).features.size();
  }
  EXPECT_GT(kept, usual * 3 / 4);
}

TEST(Omissions, OfWhatEveryProgramNeedsAreRefused) {
  EXPECT_THROW(generate({.size = 10, .omitted = Omissions("ret")}), BadInput);
}

}  // namespace
}  // namespace cilfuzz::generator
