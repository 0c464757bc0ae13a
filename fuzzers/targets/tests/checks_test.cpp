// The checks behind the fuzz targets, without a fuzzer.
#include <filesystem>
#include <set>

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "fuzzers/targets/checks/differential.hpp"
#include "fuzzers/targets/checks/loader.hpp"
#include "fuzzers/targets/checks/readers.hpp"
#include "jit/feedback.hpp"
#include "oracles/compare/compare.hpp"
#include "reference-runtime/cil/errors.hpp"
#include "reference-runtime/formats/assembly/assembly.hpp"
#include "reference-runtime/formats/files.hpp"
#include "reference-runtime/formats/tests/scratch.hpp"

namespace cilfuzz::targets {
namespace {

using cil::Opcode;
using cil::StackKind;
using testing::Contains;
using testing::HasSubstr;
using testing::Not;

std::string program(const std::string& code) {
  return ".assembly a {} .method static int32 Main() { .entrypoint " + code + " ret }";
}

TEST(Differential, SortsProgramsByWhatCameOfThem) {
  DifferentialCheck check("", {});
  EXPECT_EQ(check(program("ldc.i4.1")), Fate::Agrees);
  EXPECT_EQ(check(program("again: br again")), Fate::Inconclusive);
  EXPECT_EQ(check(program("ldc.i4 10000000 newarr int8 ldlen conv.i4")), Fate::Inconclusive);
  EXPECT_EQ(check(program("add")), Fate::Invalid);
  EXPECT_EQ(check(".assembly library {}"), Fate::Invalid);
  EXPECT_EQ(check("\xff"), Fate::Invalid);
}

TEST(Differential, ThrowsAtADifferenceAndSaysHowToReplayIt) {
  DifferentialCheck check("jit:O0 jit:fault/wrong-instruction", {});
  EXPECT_THAT([&] { check(program("ldc.i4.3 ldc.i4.1 sub")); },
              testing::ThrowsMessage<InternalError>(
                  HasSubstr("cilfuzz diff FILE --engine jit:fault/wrong-instruction")));
}

TEST(Differential, RefusesToRunNativeCodeInTheFuzzer) {
  EXPECT_THROW(DifferentialCheck("jit:native", {}), BadInput);
}

TEST(Differential, CountsOperandTypesAndWhatEachPassRewrote) {
  std::set<size_t> counters;
  const auto count = [&](size_t counter) { counters.insert(counter); };
  const std::string sum = program("ldc.i8 3 ldc.i4.1 shl conv.i4");
  const size_t folded = jit::counters::of_rewrite(jit::Stage::Fold, jit::Op::Shl);

  DifferentialCheck("jit", count)(sum);
  EXPECT_THAT(counters, Contains(jit::counters::of_opcode(Opcode::Shl, StackKind::Int64, StackKind::Int32)));
  EXPECT_THAT(counters,
              Not(Contains(jit::counters::of_opcode(Opcode::Shl, StackKind::Int32, StackKind::Int32))));
  EXPECT_THAT(counters, Contains(folded));
  EXPECT_THAT(counters, Not(Contains(jit::counters::of_rewrite(jit::Stage::Cse, jit::Op::Shl))));
  EXPECT_LT(*counters.rbegin(), jit::kFeedbackCounters);

  counters.clear();
  DifferentialCheck("jit:-fold", count)(sum);
  EXPECT_THAT(counters, Not(Contains(folded)));
}

TEST(Differential, CountsTheBlocksOfAnOutsideRuntimeUntilTheyAreCommon) {
  std::set<size_t> counters;
  DifferentialCheck check("mono", [&](size_t counter) { counters.insert(counter); });
  const auto blocks_of = [&](const std::string& code) {
    counters.clear();
    EXPECT_EQ(check(program(code)), Fate::Agrees);
    return counters.size();
  };
  EXPECT_GT(blocks_of("ldc.i4.0"), 1000);
  EXPECT_GE(*counters.begin(), jit::kFeedbackCounters);
  for (int run = 0; run < 20; ++run) blocks_of("ldc.i4.0");
  const size_t again = blocks_of("ldc.i4.0");
  EXPECT_LT(again, 1000);
  EXPECT_GT(blocks_of("ldc.i4.3 newarr int8 ldlen conv.r8 ldc.r8 2.5 rem conv.ovf.i1"), again + 100);
}

TEST(Seeds, AgreeAndPassEveryByteLevelCheck) {
  DifferentialCheck differential("", {});
  LoaderCheck loader;
  int seeds = 0;
  for (const auto& entry : std::filesystem::directory_iterator("corpus/seeds")) {
    SCOPED_TRACE(entry.path());
    const std::string text = formats::read_file(entry.path());
    EXPECT_EQ(differential(text), Fate::Agrees);
    EXPECT_TRUE(check_ilasm_reader(text));
    EXPECT_TRUE(check_assembly_reader(formats::write_assembly(formats::read_module(text, "seed"))));
    EXPECT_TRUE(loader(text));
    ++seeds;
  }
  EXPECT_GT(seeds, 0);
}

TEST(ByteLevelChecks, LetTheProductRefuseBadInput) {
  EXPECT_FALSE(check_ilasm_reader(".class {"));
  EXPECT_FALSE(check_assembly_reader("MZ"));
  EXPECT_FALSE(LoaderCheck()(program("add")));
}

TEST(ByteLevelChecks, GetPastTheChecksumOfMetadata) {
  const std::string file = formats::read_file("reference-runtime/formats/metadata/tests/version-1.dat");
  int accepted = 0;
  for (size_t at = 0; at < file.size(); ++at) {
    std::string changed = file;
    ++changed[at];
    accepted += check_metadata_reader(changed) ? 1 : 0;
  }
  EXPECT_GT(accepted, 100);
  EXPECT_LT(accepted, file.size() - 100);
}

TEST(Limits, RefuseADeepStackAcrossManyBranches) {
  std::string pushes = ".maxstack 2000";
  std::string pops;
  for (int i = 0; i < 2000; ++i) {
    pushes += " ldc.i4.0";
    pops += " br L" + std::to_string(i) + " L" + std::to_string(i) + ": pop";
  }
  EXPECT_THAT([&] { compare::ProgramFile("deep.il", program(pushes + pops + " ldc.i4.0")).verify(); },
              testing::ThrowsMessage<LimitExceeded>(HasSubstr("stack values across its branches")));
}

TEST(Dictionary, HasEveryInstruction) {
  const std::string dictionary = formats::read_file("corpus/ilasm.dict");
  for (size_t opcode = 0; opcode < cil::kOpcodeCount; ++opcode) {
    EXPECT_THAT(dictionary, HasSubstr('"' + std::string(cil::kOpcodeTable[opcode].mnemonic) + "\"\n"));
  }
}

TEST(Tallies, AddUpInTheirFile) {
  const formats::ScratchFolder scratch;
  const std::string path = scratch / "tally";
  Tally(path.c_str()).add(Fate::Agrees);
  Tally(path.c_str()).add(Fate::Agrees);
  Tally(path.c_str()).add(Fate::Invalid);
  const std::array<uint64_t, 3> expected{1, 0, 2};
  EXPECT_EQ(formats::read_file(path),
            std::string(reinterpret_cast<const char*>(expected.data()), sizeof expected));
  EXPECT_THROW(Tally((scratch / "no/folder").c_str()), BadInput);
}

}  // namespace
}  // namespace cilfuzz::targets
