#include "oracles/engines/aot/builder.hpp"

#include <algorithm>
#include <array>
#include <filesystem>
#include <map>

#include <fmt/format.h>

#include "oracles/external/file_cache.hpp"
#include "oracles/verdict/runtime_engines.hpp"
#include "reference-runtime/cil/fingerprint.hpp"
#include "reference-runtime/formats/files.hpp"

namespace cilfuzz::engines {
namespace {

using namespace verdict;

constexpr std::array<std::string_view, 5> kLevels{kUnoptimizedOption, "O1", "O2", "O3", "Os"};
constexpr std::string_view kUbsanOption = "ubsan";

bool is_level(std::string_view option) {
  return std::find(kLevels.begin(), kLevels.end(), option) != kLevels.end();
}

/// One compilation of it serves every level.
std::vector<std::string> core_flags(EngineSpec spec) {
  std::erase_if(spec.options, is_level);
  return compiler_flags(spec.with("O1"));
}

}  // namespace

std::vector<std::string> compiler_flags(const EngineSpec& spec) {
  std::vector<std::string> flags{"-O2"};
  for (const std::string& option : spec.options) {
    if (is_level(option)) {
      flags.front() = "-" + option;
    } else if (option == kUbsanOption) {
      flags.emplace_back("-fsanitize=undefined,float-cast-overflow");
    } else if (!is_runtime_option(option)) {
      throw BadInput(
          fmt::format("unknown aot option '{}'; the options are {}, {}, {} and {}, and other flags follow "
                      "the compiler, as in "
                      "aot='g++ -march=native'",
                      option, fmt::join(kLevels, ", "), kUbsanOption, kGcStressOption, kCheckHeapOption));
    }
  }
  return flags;
}

std::string AotBuilder::build_core_library(const EngineSpec& spec, const aot::Translation& core) {
  const CxxCompiler& compiler = compilers_.find(spec);
  const std::vector<std::string> flags = core_flags(spec);
  const std::string source = aot::translation_unit(std::array{&core});
  const std::string recipe = fmt::format("{}\n{}\n{}\n", compiler.version(),
                                         fmt::join(compiler.command(flags), "\n"), compiler.settings().text);
  const std::string name = fmt::format("corlib-{:016x}.so", fingerprint(recipe + source));

  const auto compile = [&](const std::string& output) {
    formats::write_file_atomically(path_of("corlib.cpp"), source);
    const external::Completion done =
        compiler.compile(path_of("corlib.cpp"), output, flags, std::chrono::hours(1));
    if (done.succeeded()) return;
    throw BadInput(fmt::format("the engine {} cannot compile the core library: {}", spec.to_string(),
                               first_error(done)));
  };
  if (const std::optional<std::string> cached = external::cached_file("aot", name, compile)) return *cached;
  if (!std::filesystem::exists(path_of(name))) compile(path_of(name));
  return path_of(name);
}

external::Completion AotBuilder::build(const EngineSpec& spec,
                                       std::span<const aot::Translation* const> programs,
                                       const std::string& name, Seconds time_limit) {
  formats::write_file_atomically(path_of("programs.cpp"), aot::translation_unit(programs));
  return compilers_.find(spec).compile(path_of("programs.cpp"), path_of(name), compiler_flags(spec),
                                       time_limit);
}

}  // namespace cilfuzz::engines
