// Usage: assembly_benchmark [BENCHMARK_OPTION...] FILE...
// Times reading and writing each program as an assembly.
#include <cstdio>
#include <stdexcept>

#include <benchmark/benchmark.h>

#include "reference-runtime/formats/assembly/assembly.hpp"
#include "reference-runtime/formats/files.hpp"

namespace cilfuzz::formats {
namespace {

void time_reading(benchmark::State& state, const std::string& file) {
  while (state.KeepRunning()) benchmark::DoNotOptimize(read_assembly(file, "benchmark"));
  state.SetBytesProcessed(state.iterations() * static_cast<int64_t>(file.size()));
}

void time_writing(benchmark::State& state, const cil::Module& module) {
  int64_t bytes = 0;
  while (state.KeepRunning()) bytes += static_cast<int64_t>(write_assembly(module).size());
  state.SetBytesProcessed(bytes);
}

void add_benchmarks(const std::string& path) {
  const cil::Module module = load_module(path);
  const std::string name = path.substr(path.rfind('/') + 1);
  benchmark::RegisterBenchmark(("read/" + name).c_str(), time_reading, write_assembly(module));
  benchmark::RegisterBenchmark(("write/" + name).c_str(), time_writing, module);
}

}  // namespace
}  // namespace cilfuzz::formats

int main(int argc, char** argv) {
  benchmark::Initialize(&argc, argv);
  try {
    for (int i = 1; i < argc; ++i) cilfuzz::formats::add_benchmarks(argv[i]);
  } catch (const std::runtime_error& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 2;
  }
  benchmark::RunSpecifiedBenchmarks();
}
