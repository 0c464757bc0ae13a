#include <map>
#include <set>

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "fuzzers/generator/generator.hpp"
#include "oracles/compare/tests/programs.hpp"
#include "oracles/compare/tests/runtimes.hpp"
#include "oracles/library/catalog.hpp"
#include "reference-runtime/cil/errors.hpp"
#include "reference-runtime/formats/ilasm/ilasm.hpp"

namespace cilfuzz::library {
namespace {

using compare::Conclusion;
using compare::runtime_named;
using testing::Contains;
using testing::IsEmpty;
using testing::IsSupersetOf;
using testing::Not;

constexpr Datum kInt{.lane = TypeKind::I4};
constexpr Datum kFloat{.lane = TypeKind::R4};
constexpr Datum kInts{Form::Vector128, TypeKind::I4};
constexpr Datum kFloats{Form::Vector128, TypeKind::R4};
constexpr const char* kVector128 = "System.Runtime.Intrinsics.Vector128";

Prototype binary(std::string owner, std::string name, Datum type) {
  return {.owner = std::move(owner), .name = std::move(name), .operands = {type, type}, .result = type};
}

std::vector<const Entry*> entries_named(const Catalog& catalog, std::string_view owner,
                                        std::string_view name) {
  std::vector<const Entry*> found;
  for (const Entry& entry : catalog.entries()) {
    const Declaration& declaration = catalog.declarations()[entry.declaration];
    if (declaration.owner == owner && declaration.name == name) found.push_back(&entry);
  }
  return found;
}

TEST(Facts, AreCautiousAboutAMethodOfALaterRelease) {
  const Facts facts = facts_of(binary(kVector128, "Invented", kFloats), 11);
  EXPECT_EQ(facts.nans, Nans::Unknown);
  EXPECT_FALSE(facts.is_open);
  EXPECT_TRUE(facts_of(binary(kVector128, "InventedEstimate", kFloats), 11).is_open);
}

TEST(Facts, DependOnTheReleaseAndOnTheLanes) {
  EXPECT_TRUE(facts_of(binary(kVector128, "Min", kFloats), 8).is_open);
  EXPECT_FALSE(facts_of(binary(kVector128, "Min", kFloats), 9).is_open);
  EXPECT_FALSE(facts_of(binary(kVector128, "Min", kInts), 8).is_open);
  EXPECT_TRUE(has_changed_since(binary("System.Single", "Clamp", kFloat), 8));
  EXPECT_FALSE(has_changed_since(binary("System.Math", "Clamp", kFloat), 8));
  EXPECT_TRUE(facts_of(binary("System.MathF", "Pow", kFloat), 10).is_open);
  EXPECT_EQ(facts_of(binary("System.Numerics.Vector`1", "op_Explicit", kFloats), 10).nans, Nans::Bitwise);
  EXPECT_EQ(facts_of(binary("System.Numerics.Vector", "AsVectorByte", kFloats), 10).nans, Nans::Bitwise);
  EXPECT_EQ(role_of(binary(kVector128, "Divide", kInts), 1, "right"), Role::Divisor);
  EXPECT_EQ(role_of(binary(kVector128, "Divide", kFloats), 1, "right"), Role::Any);
}

TEST(Catalog, HasEachInstantiationAndNothingThatIsOpen) {
  const Catalog& catalog = Catalog::of_core_library();
  std::set<TypeKind> lanes;
  for (const Entry* entry : entries_named(catalog, kVector128, "Add")) lanes.insert(entry->result.lane);
  EXPECT_EQ(lanes.size(), 12);
  EXPECT_THAT(entries_named(catalog, "System.Math", "Sin"), IsEmpty());
  EXPECT_THAT(entries_named(catalog, "System.Int32", "GetHashCode"), IsEmpty());
  ASSERT_THAT(catalog.giving(kInt), Not(IsEmpty()));
  for (const Catalog::Family& family : catalog.giving(kInt)) EXPECT_EQ(family.front()->result, kInt);
}

TEST(Catalog, HasOnlyWhatEveryRuntimeHas) {
  const auto mono = Catalog::common_to(std::array{runtime_named("jit"), runtime_named("mono")});
  EXPECT_THAT(mono->classes(), testing::AllOf(Contains("System.Math"), Not(Contains(kVector128))));
  EXPECT_THAT(entries_named(*mono, "System.Int32", "RotateLeft"), IsEmpty());
  EXPECT_THAT(Catalog::common_to(std::array{runtime_named("cmd=true {}")})->entries(), IsEmpty());
}

TEST(Programs, AreWellDefinedAndRunAlikeOnTheJit) {
  const compare::Lineup lineup = compare::lineup_of({"jit:native"});
  compare::FileJudge judge({.lineup = lineup, .always_check = true});
  size_t calls = 0;
  int determinate = 0;
  for (uint64_t seed = 0; seed < 12; ++seed) {
    const generator::Program program = generator::generate(
        {seed, 600, generator::select_features("portable,library", ""), &Catalog::of_core_library()});
    calls += program.library_methods.size();
    const compare::Comparison comparison =
        judge
            .compare(
                {.path = "a.il", .content = formats::print_ilasm(program.module), .engines = lineup.specs()})
            .value();
    EXPECT_EQ(comparison.conclusion(), Conclusion::Agrees) << seed << ": " << comparison.first_doubt();
    // Whether a call has such a result depends on the values that reach it.
    for (const compare::Mark& mark : comparison.reference.open_behaviour)
      EXPECT_EQ(mark.rule, interpreter::Rule::PlatformResult) << seed << ": " << mark.text;
    determinate += comparison.reference.open_behaviour.empty() ? 1 : 0;
  }
  EXPECT_GE(determinate, 11);
  EXPECT_GT(calls, 100);
}

class OnDotnet : public testing::Test {
 protected:
  void SetUp() override {
    try {
      engine_ = runtime_named("coreclr");
    } catch (const BadInput& missing) {
      GTEST_SKIP() << missing.what();
    }
    if (engine_.version.is_before("8")) GTEST_SKIP() << "these tests need .NET 8";
  }

  /// The program prints the int32 that `code` leaves.
  static compare::Comparison print(const std::string& code, const std::string& engine) {
    return compare::compare_text(
        ".assembly extern System.Private.CoreLib {}\n" +
            compare::programs::with_main(
                code + " call void [mscorlib]System.Console::WriteLine(int32) ldc.i4.0 ret"),
        compare::lineup_of({engine}));
  }

  verdict::Runtime engine_;
};

constexpr const char* kChecksum =
    "ldc.i4.0 ldc.i4.1 "
    "call uint32 [System.Private.CoreLib]System.Runtime.Intrinsics.X86.Sse42::Crc32(uint32, uint8)";

TEST_F(OnDotnet, TheCatalogHasTheClassesThatAreSupported) {
  const auto catalog = Catalog::common_to(std::array{engine_});
  EXPECT_THAT(catalog->classes(), IsSupersetOf({kVector128, "System.Runtime.Intrinsics.X86.Sse2/X64"}));
  EXPECT_THAT(catalog->classes(), Not(Contains(testing::HasSubstr(".Arm."))));
  const std::vector<const Entry*> shuffles =
      entries_named(*catalog, "System.Runtime.Intrinsics.X86.Sse", "Shuffle");
  ASSERT_EQ(shuffles.size(), 1);
  EXPECT_TRUE(shuffles.front()->operands.back().is_immediate);
  EXPECT_THAT(Catalog::common_to(std::array{engine_.with("-hardware-intrinsics")})->classes(),
              Not(Contains(testing::HasSubstr(".X86."))));
}

TEST_F(OnDotnet, TheOracleBorrowsWhatItDoesNotModelAndSaysSo) {
  const compare::Comparison borrowed = print(kChecksum, "coreclr");
  EXPECT_EQ(borrowed.conclusion(), Conclusion::Agrees);
  EXPECT_TRUE(borrowed.reference.is_understood);
  EXPECT_EQ(borrowed.reference.expected.output, "-227835133\n");
  EXPECT_EQ(borrowed.reference.lender, verdict::EngineSpec::parse("coreclr:minopts"));
  EXPECT_EQ(print("ldc.i4.m1 call int32 [mscorlib]System.Math::Abs(int32)", "coreclr").reference.lender,
            std::nullopt);
  EXPECT_EQ(print(kChecksum, "jit").conclusion(), Conclusion::Inconclusive);
}

TEST_F(OnDotnet, AValueThatIsNotInItsEnumIsOpen) {
  const auto compare_in_mode = [](const std::string& mode) {
    const std::string space = "[System.Private.CoreLib]System.Runtime.Intrinsics.";
    const std::string vector = "valuetype " + space + "Vector128`1<float32>";
    return print(".locals init (" + vector + " v) ldloc v ldloc v ldc.i4 " + mode + " call " + vector +
                     space + "X86.Avx::Compare(" + vector + "," + vector + ", valuetype " + space +
                     "X86.FloatComparisonMode) pop ldc.i4.0",
                 "coreclr");
  };
  EXPECT_THAT(compare_in_mode("1").reference.open_behaviour, IsEmpty());
  EXPECT_THAT(compare_in_mode("32").reference.open_behaviour, Not(IsEmpty()));
}

TEST_F(OnDotnet, AnAddressThatABorrowedCallTakesForANumberIsOpen) {
  const compare::Comparison comparison = print(
      ".locals init (int8 n) ldloca n conv.u8 call uint64 "
      "[System.Private.CoreLib]System.Runtime.Intrinsics.X86.Lzcnt/X64::LeadingZeroCount(uint64) conv.i4",
      "coreclr");
  EXPECT_EQ(comparison.conclusion(), Conclusion::Inconclusive);
  EXPECT_THAT(comparison.reference.open_behaviour,
              Contains(testing::Field(&compare::Mark::rule, interpreter::Rule::AddressBits)));
}

TEST_F(OnDotnet, ABorrowedCallReadsAndWritesThroughAPointer) {
  const std::string space = "[System.Private.CoreLib]System.Runtime.Intrinsics.";
  const std::string vector = "valuetype " + space + "Vector128`1<int32>";
  const std::string locals = ".locals init (" + vector + " from, " + vector + " to, int32 small) ";
  const std::string load = " conv.u call " + vector + space + "X86.Sse2::LoadVector128(int32*) ";
  const compare::Comparison copied =
      print(locals + "ldloca from ldc.i4.7 stind.i4 ldloca to conv.u ldloca from" + load + "call void " +
                space + "X86.Sse2::Store(int32*, " + vector + ") ldloca to ldind.i4",
            "coreclr");
  EXPECT_EQ(copied.conclusion(), Conclusion::Agrees) << copied.first_doubt();
  EXPECT_EQ(copied.reference.expected.output, "7\n");
  EXPECT_THAT(print(locals + "ldloca small" + load + "pop ldc.i4.0", "coreclr").first_doubt(),
              testing::HasSubstr("out-of-bounds"));
}

TEST_F(OnDotnet, ProgramsCrossToUnmanagedCodeAndPassPointers) {
  const auto catalog = Catalog::common_to(std::array{engine_});
  const std::pair<const char*, const char*> rows[] = {
      {"unmanaged-calls,structs,exceptions", "calli unmanaged"},
      {"swift-calls,structs,float64", "CallConvSwift"},
      {"pointer-intrinsics", "::Store"},
      {"debuggable", "DebuggableAttribute"}};
  for (const auto& [features, sign] : rows) {
    int shown = 0;
    for (uint64_t seed = 0; seed < 400 && shown < 3; ++seed) {
      const std::string text = formats::print_ilasm(
          generator::generate({seed, 300, generator::select_features(features, ""), catalog.get()}).module);
      if (text.find(sign) == std::string::npos) continue;
      ++shown;
      const compare::Comparison comparison =
          compare::compare_text(text, compare::lineup_of({"coreclr:minopts"}));
      EXPECT_EQ(comparison.conclusion(), Conclusion::Agrees)
          << features << " " << seed << ": " << comparison.first_doubt();
    }
    EXPECT_EQ(shown, 3) << features;
  }
}

TEST_F(OnDotnet, ABorrowedCallCanThrow) {
  const compare::Comparison comparison = print(kChecksum, "coreclr:-hardware-intrinsics");
  EXPECT_EQ(comparison.conclusion(), Conclusion::Agrees);
  EXPECT_EQ(comparison.reference.expected.exception, "System.PlatformNotSupportedException");
}

}  // namespace
}  // namespace cilfuzz::library
