// Steering the generator by the names of features.
#include <set>

#include <gmock/gmock.h>

#include "fuzzers/generator/tests/samples.hpp"
#include "oracles/interpreter/interpreter.hpp"
#include "reference-runtime/formats/ilasm/ilasm.hpp"
#include "reference-runtime/formats/tests/scratch.hpp"

namespace cilfuzz::generator {
namespace {

using cil::Opcode;

Opcodes subject_opcodes(const FeatureSet& features, uint64_t seeds) {
  Opcodes opcodes;
  for (uint64_t seed = 0; seed < seeds; ++seed) {
    visit_subject(generate({.seed = seed, .features = features}),
                  [&](const cil::MethodDef& method, uint32_t at) {
                    opcodes.set(cil::index_of(cil::long_form(method.body->code[at].opcode())));
                  });
  }
  return opcodes;
}

TEST(Features, AreReadAsTheyArePrinted) {
  EXPECT_EQ(parse_features(" loops, arrays"), FeatureSet({Feature::Loops, Feature::Arrays}));
  for (const FeatureSet& set : {FeatureSet(), FeatureSet::portable(), FeatureSet::all()})
    EXPECT_EQ(parse_features(set.to_string()), set);
  EXPECT_THAT(formats::error_of([] { parse_features("loops,lops"); }),
              testing::StartsWith("unknown feature 'lops'"));
}

TEST(Features, BringInWhatTheyNeedAndRuleOutWhatNeedsThem) {
  EXPECT_EQ(select_features("interfaces", "").to_string(), "objects,virtual-calls,interfaces");
  EXPECT_EQ(select_features("interfaces,loops", "objects").to_string(), "loops");
}

TEST(Features, DifferFromSeedToSeed) {
  std::set<std::string> mixes;
  for (uint64_t seed = 0; seed < 20; ++seed) {
    const FeatureSet mix = generate({.seed = seed, .size = 1}).features;
    EXPECT_EQ(mix - FeatureSet::portable(), FeatureSet());
    mixes.insert(mix.to_string());
  }
  EXPECT_EQ(mixes.size(), 20U);
}

struct Sign {
  const char* feature;
  std::vector<Opcode> opcodes;  ///< Long forms that only this feature brings.
};

TEST(Features, ShowWhenWantedAndNeverWhenAvoided) {
  const Sign signs[] = {
      {"shifts", {Opcode::Shl, Opcode::Shr, Opcode::ShrUn}},
      {"division", {Opcode::DivUn, Opcode::RemUn}},
      {"checked", {Opcode::AddOvf, Opcode::SubOvfUn, Opcode::MulOvf}},
      {"checked-conversions", {Opcode::ConvOvfI4, Opcode::ConvOvfU4Un}},
      {"float32", {Opcode::LdcR4, Opcode::ConvR4}},
      {"switch", {Opcode::Switch}},
      {"volatile", {Opcode::Volatile}},
      {"boxing", {Opcode::Box, Opcode::Unbox, Opcode::UnboxAny}},
      {"calli", {Opcode::Calli}},
      {"tail-calls", {Opcode::Tail}},
      {"jmp", {Opcode::Jmp}},
      {"localloc", {Opcode::Localloc}},
      {"block-operations", {Opcode::Cpblk, Opcode::Initblk, Opcode::Sizeof}},
      {"typed-references", {Opcode::Mkrefany}},
      {"optional", {Opcode::Arglist, Opcode::No}},
      {"throw", {Opcode::Throw, Opcode::Rethrow}},
      {"filters", {Opcode::Endfilter}},
      {"exceptions", {Opcode::Leave, Opcode::Endfinally}},
  };
  const Opcodes everything = subject_opcodes(FeatureSet::all(), 60);
  for (const Sign& sign : signs) {
    const Opcodes without = subject_opcodes(select_features("all", sign.feature), 60);
    for (const Opcode opcode : sign.opcodes) {
      EXPECT_TRUE(everything[cil::index_of(opcode)]) << cil::info(opcode).mnemonic;
      EXPECT_FALSE(without[cil::index_of(opcode)])
          << cil::info(opcode).mnemonic << " without " << sign.feature;
    }
  }
}

TEST(Features, WithNoOpcodeOfTheirOwnShowInTheText) {
  const auto text_of = [](const FeatureSet& features) {
    std::string text;
    for (uint64_t seed = 0; seed < 60; ++seed)
      text += formats::print_ilasm(generate({.seed = seed, .size = 200, .features = features}).module);
    return text;
  };
  const std::string names = "synchronized,thread-statics,pinned-locals,constructor-calls";
  const std::string everything = text_of(select_features(names + ",failing-constructors", ""));
  const std::string without = text_of(select_features("portable", names));
  for (const std::string sign : {" synchronized", "ThreadStaticAttribute", " pinned", "Doomed::Enter"}) {
    EXPECT_NE(everything.find(sign), std::string::npos) << sign;
    EXPECT_EQ(without.find(sign), std::string::npos) << sign;
  }
}

TEST(Features, NoneLeavesStraightLineArithmetic) {
  const Opcodes opcodes = subject_opcodes({}, 20);
  EXPECT_TRUE(opcodes[cil::index_of(Opcode::Mul)]);
  for (size_t i = 0; i < cil::kOpcodeCount; ++i) {
    const cil::OpcodeInfo& row = cil::kOpcodeTable[i];
    const bool is_plain = cil::family_of(row.operation) <= cil::Family::Arithmetic;
    EXPECT_TRUE(!opcodes[i] || is_plain || row.operation == cil::Operation::Ret) << row.mnemonic;
  }
}

TEST(Features, EachWorksAloneAndEachCanBeLeftOut) {
  interpreter::Interpreter oracle({.step_limit = 20'000'000});
  uint64_t seed = 0;
  for (const FeatureInfo& row : feature_table()) {
    for (const FeatureSet& features : {select_features(row.name, ""), select_features("all", row.name)}) {
      const Program program = generate({.seed = ++seed, .features = features});
      SCOPED_TRACE("seed " + std::to_string(seed) + " with " + features.to_string());
      ASSERT_EQ(why_invalid(program), "");
      const vm::RunResult result = vm::run_program(oracle.vm(), program.module);
      EXPECT_EQ(result.ending, vm::Ending::Exited) << result.exception << result.reason;
    }
  }
}

}  // namespace
}  // namespace cilfuzz::generator
