// Programs to print.
#pragma once

#include <filesystem>
#include <set>
#include <string>
#include <vector>

#include <fmt/core.h>

#include "fuzzers/generator/generator.hpp"
#include "reference-runtime/formats/files.hpp"

namespace cilfuzz::csharp {

struct Sample {
  std::string name;
  cil::Module program;
};

/// A class with these members, and a Main with this code.
inline cil::Module program_with(std::string_view members, std::string_view main = "") {
  return formats::read_module(fmt::format(R"(.assembly extern mscorlib {{}} .assembly sample {{}}
      .class Program extends [mscorlib]System.Object {{ .method static void Main() {{ .entrypoint {} ret }} {} }})",
                                          main, members),
                              "sample.il");
}

/// In order, at any depth.
inline std::set<std::filesystem::path> paths_in(const std::string& folder, std::string_view extension) {
  std::set<std::filesystem::path> paths;
  for (const auto& entry : std::filesystem::recursive_directory_iterator(folder)) {
    if (entry.path().extension() == extension) paths.insert(entry.path());
  }
  return paths;
}

inline std::vector<Sample> files_in(const std::string& folder) {
  std::vector<Sample> samples;
  for (const std::filesystem::path& path : paths_in(folder, ".il"))
    samples.push_back({path, formats::load_module(path)});
  return samples;
}

inline Sample generated(uint64_t seed, uint32_t size, std::string_view avoided) {
  return {fmt::format("seed {}", seed),
          generator::generate({seed, size, generator::select_features("all", avoided)}).module};
}

}  // namespace cilfuzz::csharp
