// How long the generator takes for each subject instruction, freeing the program included.
#include <benchmark/benchmark.h>

#include "fuzzers/generator/generator.hpp"

namespace cilfuzz::generator {
namespace {

void generate_programs(benchmark::State& state) {
  Options options{.size = static_cast<uint32_t>(state.range(0)), .features = FeatureSet::all()};
  size_t subject = 0;
  size_t everything = 0;
  for ([[maybe_unused]] auto iteration : state) {
    ++options.seed;
    const Program program = generate(options);
    subject += program.subject_instructions;
    for (const cil::TypeDef& type : program.module.types) {
      for (const cil::MethodDef& method : type.methods)
        everything += method.body ? method.body->instruction_count() : 0;
    }
  }
  using benchmark::Counter;
  state.counters["per_instruction"] =
      Counter(static_cast<double>(subject), Counter::kIsRate | Counter::kInvert);
  state.counters["subject_share"] = static_cast<double>(subject) / static_cast<double>(everything);
}

BENCHMARK(generate_programs)->Arg(kDefaultSize)->Arg(10 * kDefaultSize);

}  // namespace
}  // namespace cilfuzz::generator

BENCHMARK_MAIN();
