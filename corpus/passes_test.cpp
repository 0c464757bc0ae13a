// What each stage of the JIT does to the method `Test` of passes/NAME.il is pinned in passes/NAME.txt.
// With CILFUZZ_UPDATE=1 in the environment, these tests write those files.
#include <cstdlib>
#include <regex>

#include <gtest/gtest.h>

#include "corpus/test_names.hpp"
#include "jit/engine.hpp"
#include "oracles/compare/tests/runtimes.hpp"
#include "oracles/machines/unicorn.hpp"
#include "reference-runtime/formats/files.hpp"
#include "reference-runtime/vm/inspection/lookup.hpp"

namespace cilfuzz::jit {

void PrintTo(const StageInfo& stage, std::ostream* out) { *out << stage.name; }

namespace {

std::string path_of(std::string_view name, std::string_view extension) {
  return std::string(CORPUS_SOURCES "passes/").append(name).append(extension);
}

std::string dump(std::string_view name, std::string_view stage, const std::vector<std::string>& options = {},
                 const vm::Target& target = vm::kX86_64) {
  const cil::Module program = formats::load_module(path_of(name, ".il"));
  Engine engine(machines::make_unicorn(target), parse_options(options));
  vm::Image& image = engine.vm().load(program);
  return engine.dump(*vm::methods_named(engine.vm().metadata(), image, "Test").front(), stage);
}

/// In the tier that the pass belongs to. Addresses are hidden, since they depend on all that ran before.
std::string dump_in_tier(const StageInfo& pass, std::vector<std::string> options) {
  const cil::Module program = formats::load_module(path_of(pass.name, ".il"));
  options.emplace_back(kTieredOption);
  Engine engine(machines::make_unicorn(), parse_options(options));
  const auto is_test = [](const vm::Method& method) { return method.name == "Test"; };
  for (const Dump& found : engine.dump_run(program, {}, pass.name, is_test)) {
    if (found.tier == pass.tier)
      return std::regex_replace(found.text, std::regex("0x[0-9a-f]{8}"), "ADDRESS");
  }
  return {};
}

void expect_pinned(std::string_view name, const std::string& text) {
  if (std::getenv("CILFUZZ_UPDATE") != nullptr) formats::write_file_atomically(path_of(name, ".txt"), text);
  EXPECT_EQ(text, formats::read_file(path_of(name, ".txt")));
}

std::vector<StageInfo> optional_stages() {
  std::vector<StageInfo> passes(kStages.begin(), kStages.end());
  std::erase_if(passes, [](const StageInfo& row) { return !row.is_optional; });
  return passes;
}

class Pass : public testing::TestWithParam<StageInfo> {};

TEST_P(Pass, ChangesItsExampleAsPinned) {
  const std::string name(GetParam().name);
  const std::string stage = GetParam().stage == Stage::ShortBranches ? "asm" : name;
  const auto dump_with = [&](const std::vector<std::string>& options) {
    return GetParam().tier ? dump_in_tier(GetParam(), options) : dump(name, stage, options);
  };
  const std::string without = dump_with({"-" + name});
  const std::string with = dump_with({});
  EXPECT_NE(with, without);
  expect_pinned(name, "// Without the pass\n" + without + "\n// With it\n" + with);
}

TEST_P(Pass, KeepsItsExampleRight) {
  const std::string engine = GetParam().tier ? "jit:verify,tiered" : "jit:verify";
  const compare::Comparison comparison =
      compare::compare_text(formats::read_file(path_of(GetParam().name, ".il")),
                            compare::lineup_of({engine, engine + ",-" + std::string(GetParam().name)}));
  EXPECT_NE(comparison.reference.expected.output, "");
  EXPECT_EQ(comparison.conclusion(), compare::Conclusion::Agrees) << comparison.first_doubt();
}

INSTANTIATE_TEST_SUITE_P(, Pass, testing::ValuesIn(optional_stages()), corpus::ByName());

TEST(Stages, ThatAlwaysRunAreAsPinned) {
  std::string text;
  for (const std::string stage : {"import", "decompose", "ssa", "leave-ssa", "graph", "asm"})
    text += "// " + stage + "\n" + dump("stages", stage) + "\n";
  expect_pinned("stages", text);
}

TEST(Stages, SplitALongOnX86AsPinned) {
  std::string text;
  for (const std::string stage : {"strength", "pairs", "asm"})
    text += "// " + stage + "\n" + dump("pairs", stage, {}, vm::kX86) + "\n";
  expect_pinned("pairs", text);
}

}  // namespace
}  // namespace cilfuzz::jit
