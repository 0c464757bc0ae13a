// Usage: compile_benchmark [--unchecked] ASSEMBLY...
// Compiles every method that is not generic, and prints how many there were and the CPU seconds that it took.
// CompileBenchmark.cs does the same on Mono, and ci/bench-compile runs the two.
#include <ctime>
#include <span>

#include <fmt/core.h>

#include "jit/engine.hpp"
#include "oracles/machines/native.hpp"
#include "reference-runtime/formats/files.hpp"

namespace cilfuzz::jit {
namespace {

std::vector<vm::Method*> methods_to_compile(vm::MetadataCache& metadata, vm::Image& image) {
  std::vector<vm::Method*> methods;
  for (size_t index = 0; index < image.module.types.size(); ++index) {
    vm::Class& type = metadata.defined_class(image, index);
    if (type.is_open) continue;
    for (vm::Method& method : metadata.initialize(type, vm::Stage::Members).methods) {
      if (method.definition->body && method.generic_arity() == 0) methods.push_back(&method);
    }
  }
  return methods;
}

void measure(const Options& options, std::span<char*> paths) {
  Engine engine(machines::make_native(), options);
  size_t count = 0;
  std::clock_t spent = 0;
  for (const char* path : paths) {
    const cil::Module program = formats::load_module(path);
    const std::vector<vm::Method*> methods =
        methods_to_compile(engine.vm().metadata(), engine.vm().load(program));
    const std::clock_t start = std::clock();
    for (vm::Method* method : methods) engine.compile(*method);
    spent += std::clock() - start;
    count += methods.size();
  }
  fmt::print("{} {:.3f}\n", count, static_cast<double>(spent) / CLOCKS_PER_SEC);
}

}  // namespace
}  // namespace cilfuzz::jit

int main(int count, char** arguments) {
  try {
    const bool is_unchecked = count > 1 && std::string_view(arguments[1]) == "--unchecked";
    cilfuzz::jit::measure({.checks_code = !is_unchecked},
                          std::span(arguments, count).subspan(is_unchecked ? 2 : 1));
  } catch (const std::exception& error) {
    std::fprintf(stderr, "compile_benchmark: %s\n", error.what());
    return 2;
  }
}
