// Shell commands that make a program again, or show its failure. In each, `cilfuzz` is the name by which the
// binary was started, so that they work where that did.
#pragma once

#include <string>
#include <string_view>

#include "fuzzers/generator/generator.hpp"
#include "oracles/compare/compare.hpp"

namespace cilfuzz::store {

/// What an engine was compared with.
struct Yardsticks {
  std::string reference{verdict::kOracleName};
  std::string baseline;  ///< Or nothing.

  static Yardsticks of(const compare::Comparison& failure);
  /// " --reference mono", or nothing.
  std::string flags() const;
};

/// "--size 2000 --features all"
std::string generator_flags(const generator::Options& program);
std::string generate_command(std::string_view cilfuzz, const generator::Options& program);

std::string diff_command(std::string_view cilfuzz, const std::string& path, std::string_view engine,
                         const Yardsticks& yardsticks = {});
/// `generate` is a generate_command().
std::string piped_diff_command(std::string_view cilfuzz, std::string_view generate, std::string_view engine,
                               const Yardsticks& yardsticks = {});

}  // namespace cilfuzz::store
