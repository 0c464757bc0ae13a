// The modes of the outside runtimes, on generated programs.
#include <map>
#include <set>

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "fuzzers/campaign/plan.hpp"
#include "oracles/compare/tests/runtimes.hpp"
#include "oracles/engines/outside/launch.hpp"
#include "oracles/external/programs.hpp"
#include "oracles/library/catalog.hpp"
#include "reference-runtime/formats/files.hpp"
#include "reference-runtime/formats/ilasm/ilasm.hpp"
#include "reference-runtime/formats/tests/scratch.hpp"
#include "reference-runtime/support/text.hpp"

namespace cilfuzz::campaign {
namespace {

using testing::AllOf;
using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;
using verdict::Runtime;

std::set<std::string> modes_picked_for(const Runtime& engine) {
  std::set<std::string> names;
  for (uint64_t seed = 0; seed < 500; ++seed) names.insert(engine.mode_name(engine.varied(seed).spec));
  return names;
}

/// It has a warm-up that is long enough for any tier, and a long loop.
cil::Module hot_program(size_t skipped = 0) {
  for (uint64_t seed = 0;; ++seed) {
    cil::Module program =
        generator::generate({seed, 800, generator::select_features("warm-ups,long-loops,calls,labels", "")})
            .module;
    const std::string text = formats::print_ilasm(program);
    const size_t main = text.find(".entrypoint");
    if (text.find("RunOnce") != std::string::npos &&
        text.substr(main, 150).find(" 64\n") != std::string::npos && skipped-- == 0)
      return program;
  }
}

class CoreClrModes : public testing::Test {
 protected:
  void SetUp() override {
    try {
      engine_ = compare::runtime_named("coreclr");
    } catch (const BadInput& missing) {
      GTEST_SKIP() << missing.what();
    }
    if (engine_.version.is_before("8")) GTEST_SKIP() << "these tests need .NET 8";
  }

  /// The runtime's own list of what it compiled, in order: "2: JIT compiled Program:M3(int) [Tier0, IL
  /// size=4]".
  std::string compiled_in(const std::string& mode) {
    const std::string file = folder_ / "engine.json";
    const std::string list = folder_ / "list";
    formats::write_file_atomically(list, "");
    formats::write_file_atomically(file,
                                   R"({"kind": "coreclr", "environment": {"DOTNET_JitDisasmSummary": 1, )"
                                   R"("DOTNET_JitStdOutFile": ")" +
                                       list + R"("}})");
    const verdict::Observation run =
        compare::run_isolated(compare::runtime_named("coreclr:" + mode + "=@" + file), program_, {}, {});
    EXPECT_EQ(run.ending(), "exit code 0") << mode;
    return formats::read_file(list);
  }

  /// Those of the generated methods. It takes several programs, since .NET drops a profile whose counts do
  /// not add up.
  std::set<std::string> tiers_in(const std::string& mode) {
    std::string list;
    for (size_t skipped = 0; skipped < 3; ++skipped) {
      program_ = hot_program(skipped);
      list += compiled_in(mode);
    }
    std::set<std::string> tiers;
    for (const std::string_view line : split(list, '\n')) {
      if (line.find("compiled Program:") == std::string_view::npos) continue;
      const std::string_view tier = line.substr(line.rfind(" [") + 2);
      std::string name(tier.substr(0, tier.find_first_of(", ", tier.starts_with("Instrumented ") ? 13 : 0)));
      if (name == "Tier1" && tier.find("Dynamic PGO") != std::string_view::npos) name += " with a profile";
      tiers.insert(name);
    }
    return tiers;
  }

  Runtime engine_;
  cil::Module program_ = hot_program();
  formats::ScratchFolder folder_;
};

TEST_F(CoreClrModes, CompileGeneratedMethodsInTheTiersThatTheyClaim) {
  EXPECT_THAT(tiers_in("fullopts"), ElementsAre("FullOpts"));
  EXPECT_THAT(tiers_in("minopts"), ElementsAre("MinOpts"));
  EXPECT_THAT(tiers_in("tier0"),
              testing::AllOf(Contains("Tier0"), testing::Each(testing::EndsWith("Tier0"))));
  EXPECT_THAT(tiers_in("osr"), ElementsAre("Instrumented Tier0", "Tier1-OSR"));
  EXPECT_THAT(tiers_in("tier1"), ElementsAre("Tier0", "Tier1", "Tier1-OSR"));
  EXPECT_THAT(tiers_in("pgo"), testing::IsSupersetOf({"Instrumented Tier0", "Tier1 with a profile"}));
  EXPECT_THAT(tiers_in("tiered"),
              testing::IsSupersetOf({"Tier0", "Instrumented Tier0", "Tier1-OSR", "Tier1 with a profile"}));
  EXPECT_THAT(tiers_in("defaults"), testing::IsSupersetOf({"Tier0", "Tier1-OSR"}));
  for (const char* mode : {"const-cse", "inline-all", "-avx2", "pgo,fullopts"})
    EXPECT_THAT(tiers_in(mode), ElementsAre("FullOpts")) << mode;
  if (engine_.version.is_before("10")) return;
  for (const char* mode : {"greedy-cse", "opt-repeat"})
    EXPECT_THAT(tiers_in(mode), ElementsAre("FullOpts")) << mode;
}

TEST_F(CoreClrModes, ChangeTheCodeUnderStress) {
  if (engine_.version.is_before("10")) GTEST_SKIP() << "this test needs .NET 10";
  std::set<std::string> unseen{"const-cse", "greedy-cse", "opt-repeat", "inline-all"};
  for (uint64_t seed = 0; seed < 10 && !unseen.empty(); ++seed) {
    program_ = generator::generate({seed, 2000, generator::select_features("portable", "")}).module;
    const std::string plain = compiled_in("fullopts");
    ASSERT_EQ(compiled_in("fullopts"), plain);
    std::erase_if(unseen, [&](const std::string& mode) { return compiled_in(mode) != plain; });
  }
  EXPECT_THAT(unseen, ElementsAre());
}

TEST_F(CoreClrModes, AreRefusedIfTwoWouldSetTheTiers) {
  EXPECT_THROW(compare::runtime_named("coreclr:pgo,osr"), BadInput);
  EXPECT_NO_THROW(compare::runtime_named("coreclr:pgo,const-cse"));
}

TEST_F(CoreClrModes, TakeThePlaceOfTheTiersThatAnEngineFileNames) {
  const formats::ScratchFolder folder;
  const std::string file = folder / "engine.json";
  formats::write_file_atomically(file, R"({"kind": "coreclr", "options": ["pgo", "-inlining"]})");
  EXPECT_THAT(compare::runtime_named("coreclr=@" + file).spec.options, ElementsAre("pgo", "-inlining"));
  EXPECT_THAT(compare::runtime_named("coreclr:osr=@" + file).spec.options, ElementsAre("osr", "-inlining"));
}

TEST_F(CoreClrModes, CompileTheSameMethodsInTheSameOrderEveryTime) {
  // A program that raced with the compiler would have its first tier among the methods of the last.
  const auto own_methods = [&](const std::string& mode) {
    const std::string list = compiled_in(mode);
    std::string lines;
    for (const std::string_view line : split(list, '\n')) {
      if (line.find("compiled Program:") != std::string_view::npos) lines.append(line).append("\n");
    }
    return lines;
  };
  for (const char* mode : {"pgo", "tiered"}) {
    const std::string first = own_methods(mode);
    EXPECT_THAT(first, testing::ContainsRegex("\\[Tier1[ ,]"));
    for (int run = 0; run < 2; ++run) EXPECT_EQ(own_methods(mode), first) << mode;
  }
}

TEST_F(CoreClrModes, WaitForTheCompilerInAStaticConstructorToo) {
  // The runtime holds a lock while that runs.
  program_ = formats::read_ilasm(R"(
    .assembly extern mscorlib {}
    .assembly a {}
    .class Program extends [mscorlib]System.Object {
      .method static void Hot() noinlining { ret }
      .method static void Later() noinlining { ret }
      .method static specialname rtspecialname void .cctor() {
        call void Program::Hot()  call void Program::Hot()  call void Program::Hot()  call void Program::Hot()
        call void Program::Later()
        ret
      }
      .method static void Main() { .entrypoint ret }
    })",
                                 "a.il");
  EXPECT_THAT(compiled_in("tier1"), testing::ContainsRegex("Hot\\(\\) \\[Tier1.*Later\\(\\) \\[Tier0"));
}

TEST_F(CoreClrModes, HaveAScriptThatWaitsForTheCompilerToo) {
  formats::write_file_atomically(folder_ / "a.exe", engines::runnable_assembly(program_));
  formats::write_file_atomically(folder_ / "script", engine_.type->script(engine_.with("pgo").spec, "a"));
  folder_.run("PATH=$DOTNET_ROOT:$PATH DOTNET_JitDisasmSummary=1 DOTNET_JitStdOutFile=out sh script");
  const auto count = [](const std::string& list) {
    return std::ranges::count_if(split(list, '\n'), [](std::string_view line) {
      return line.find("compiled Program:") != std::string_view::npos;
    });
  };
  EXPECT_EQ(count(formats::read_file(folder_ / "out")), count(compiled_in("pgo")));
}

TEST_F(CoreClrModes, ArePickedBySeedUnlessOneIsNamed) {
  const std::set<std::string> picked = modes_picked_for(engine_);
  EXPECT_THAT(picked,
              testing::IsSupersetOf({"fullopts", "minopts", "tier0", "osr", "tier1", "pgo", "tiered"}));
  EXPECT_THAT(picked, Not(Contains("defaults")));
  EXPECT_THAT(modes_picked_for(engine_.with("fullopts")), ElementsAre("fullopts"));
  EXPECT_THAT(modes_picked_for(engine_.with("osr")), ElementsAre("osr"));
}

TEST_F(CoreClrModes, LeaveTiersToAnEngineFileThatSetsThem) {
  const std::string file = folder_ / "engine.json";
  formats::write_file_atomically(file,
                                 R"({"kind": "coreclr", "environment": {"DOTNET_TieredCompilation": 1}})");
  EXPECT_THAT(modes_picked_for(compare::runtime_named("@" + file)),
              AllOf(Contains("engine-file"), Not(Contains(testing::AnyOf("osr", "pgo", "tiered")))));
  for (const std::string& name : {"@" + file, std::string("coreclr:defaults")}) {
    Plan plan{.lineup = {{compare::runtime_named(name)}}};
    plan.choose_features({.heeds_known_bugs = false});
    EXPECT_TRUE(plan.program_for(1).features.has(generator::Feature::WarmUps)) << name;
  }
}

TEST_F(CoreClrModes, GoToABaselineUnlessItHasItsOwn) {
  compare::Lineup lineup{.engines = {engine_}, .baseline = engine_};
  EXPECT_EQ(lineup.baseline_for(engine_.with("osr")).to_string(), "coreclr:osr");
  lineup.baseline = engine_.with("minopts");
  EXPECT_EQ(lineup.baseline_for(engine_.with("osr")).to_string(), "coreclr:minopts");
}

TEST_F(CoreClrModes, GetProgramsThatSuitThem) {
  Plan plan{.lineup = {{engine_}}};
  plan.choose_features({.heeds_known_bugs = false});
  std::map<std::string, std::vector<uint64_t>> seeds;
  for (uint64_t seed = 0; seed < 300; ++seed)
    seeds[engine_.mode_name(plan.engines_for(seed).front().spec)].push_back(seed);
  EXPECT_TRUE(plan.program_for(seeds.at("pgo").front()).features.has(generator::Feature::WarmUps));
  EXPECT_FALSE(plan.program_for(seeds.at("fullopts").front()).features.has(generator::Feature::WarmUps));
  if (!seeds.contains("no-avx2")) return;

  // `gen --for coreclr:-avx2` reads the catalog afresh.
  const auto afresh = library::Catalog::common_to(std::array{engine_.with("-avx2")});
  for (const uint64_t seed : seeds.at("no-avx2")) {
    generator::Options options = plan.program_for(seed);
    EXPECT_THAT(options.catalog->classes(), Not(Contains(testing::EndsWith(".Avx2"))));
    const std::string text = formats::print_ilasm(generator::generate(options).module);
    options.catalog = afresh.get();
    EXPECT_TRUE(formats::print_ilasm(generator::generate(options).module) == text) << seed;
  }
}

TEST(MonoModes, AreSetsOfOptions) {
  const Runtime jit = compare::runtime_named("mono");
  EXPECT_THAT(modes_picked_for(jit), testing::IsSupersetOf({"default", "unoptimised", "all", "no-inline"}));
  EXPECT_THAT(jit.type->script(jit.with("all").spec, "a"), HasSubstr("ssa,abcrem"));
  EXPECT_THAT(modes_picked_for(jit.with("default")), ElementsAre("default"));
  EXPECT_THAT(modes_picked_for(jit.with("interp")), testing::IsSupersetOf({"default", "no-cprop"}));
}

}  // namespace
}  // namespace cilfuzz::campaign
