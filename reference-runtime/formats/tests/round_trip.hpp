// The RapidCheck driver for the round trips of every format.
#pragma once

#include <algorithm>
#include <sstream>
#include <string>

#include <gtest/gtest.h>
#include <rapidcheck.h>

#include "reference-runtime/formats/ilasm/tests/random_module/random_module.hpp"

namespace cilfuzz::formats {

/// The first line in which two texts differ, as each has it, or nothing if they are equal.
inline std::string first_difference(const std::string& expected, const std::string& actual) {
  if (expected == actual) return "";
  const auto differs = std::mismatch(expected.begin(), expected.end(), actual.begin(), actual.end()).first;
  const size_t start = std::string(expected.begin(), differs).rfind('\n') + 1;
  const auto line = [&](const std::string& text) {
    return text.substr(start, text.find('\n', start) - start);
  };
  return "expected " + line(expected) + "\n but got " + line(actual);
}

/// RapidCheck draws the seed and the size of each module, and shrinks both.
template <class Property>
void check_random_modules(Property property) {
  const auto result = rc::detail::checkTestable(
      [&] {
        const uint64_t seed = *rc::gen::resize(rc::kNominalSize, rc::gen::arbitrary<uint64_t>());
        property(testing::random_module(seed, *rc::gen::inRange(1U, 7U)));
      },
      rc::detail::TestMetadata{}, rc::detail::TestParams{.seed = 1, .maxSuccess = 200});
  std::ostringstream report;
  printResultMessage(result, report);
  EXPECT_TRUE(result.template is<rc::detail::SuccessResult>()) << report.str();
}

}  // namespace cilfuzz::formats
