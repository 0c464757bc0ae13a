// A seed decides its program, its options, its machine code and its result, whatever ran before.
#include <set>

#include <gtest/gtest.h>

#include "fuzzers/generator/generator.hpp"
#include "jit/engine.hpp"
#include "oracles/compare/tests/runtimes.hpp"
#include "oracles/machines/unicorn.hpp"
#include "reference-runtime/vm/run.hpp"

namespace cilfuzz::campaign {
namespace {

verdict::EngineSpec varied(std::string_view engine, uint64_t seed) {
  return compare::runtime_named(engine).varied(seed).spec;
}

struct Trace {
  std::string output;
  std::vector<std::byte> machine_code;
  uint64_t fuel = 0;
};

Trace trace_of(jit::Engine& engine, uint64_t seed, uint32_t size) {
  const generator::Program program = generator::generate({seed, size, generator::FeatureSet::all()});
  engine.set_options(jit::parse_options(varied("jit", seed).options));
  const vm::RunResult result = vm::run_program(engine.vm(), program.module);
  EXPECT_EQ(result.ending, vm::Ending::Exited) << "seed " << seed << ": " << result.reason;
  const std::span<const std::byte> code = engine.machine_code();
  return {result.output, {code.begin(), code.end()}, engine.fuel_used()};
}

TEST(Purity, ASeedAloneIsTheSameAsAfterAThousandOthers) {
  jit::Engine worn(machines::make_unicorn());
  for (uint64_t seed = 100; seed < 1100; ++seed) trace_of(worn, seed, 100);
  for (uint64_t seed = 1; seed <= 5; ++seed) {
    jit::Engine fresh(machines::make_unicorn());
    const Trace alone = trace_of(fresh, seed, generator::kDefaultSize);
    const Trace late = trace_of(worn, seed, generator::kDefaultSize);
    EXPECT_FALSE(alone.machine_code.empty());
    EXPECT_TRUE(alone.machine_code == late.machine_code) << "seed " << seed;
    EXPECT_EQ(alone.output, late.output);
    EXPECT_EQ(alone.fuel, late.fuel);
  }
}

TEST(Variation, TriesEveryPassAndRegisterCount) {
  std::set<std::string> tried;
  for (uint64_t seed = 0; seed < 1000; ++seed) {
    const verdict::EngineSpec spec = varied("jit", seed);
    EXPECT_EQ(spec, varied("jit", seed));
    tried.insert(spec.options.begin(), spec.options.end());
  }
  EXPECT_EQ(tried.erase("tiered"), 1);
  EXPECT_EQ(tried.size(), jit::pass_names().size() + jit::kMaxRegisters - jit::kMinRegisters);
}

TEST(Variation, LeavesWhatTheUserChose) {
  for (uint64_t seed = 0; seed < 100; ++seed) {
    EXPECT_EQ(varied("jit:O0", seed).to_string(), "jit:O0");
    EXPECT_EQ(jit::parse_options(varied("jit:registers/5", seed).options).registers, 5);
  }
}

}  // namespace
}  // namespace cilfuzz::campaign
