// One engine's failure on one generated program. docs/findings.md describes the files.
#pragma once

#include <string>
#include <string_view>

#include "fuzzers/generator/generator.hpp"
#include "oracles/verdict/verdict.hpp"

namespace cilfuzz::campaign {

inline constexpr int kFindingFormatVersion = 1;
inline constexpr std::string_view kFindingFileName = "finding.json";

struct Finding {
  generator::Options origin;
  std::string il;
  verdict::Reference reference;
  verdict::Verdict verdict;  ///< Has a difference.

  /// "wrong-output-1a2b3c4d": a function of the signature, and the name of the folder.
  std::string id() const;

  // `cilfuzz` is the name by which the binary was started, so that these work where that did.
  std::string generate_command(std::string_view cilfuzz) const;
  /// From the seed, with no file.
  std::string replay_command(std::string_view cilfuzz) const;
  std::string replay_command(std::string_view cilfuzz, const std::string& program_path) const;
};

}  // namespace cilfuzz::campaign
