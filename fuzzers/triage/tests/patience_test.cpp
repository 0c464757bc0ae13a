#include "fuzzers/triage/patience.hpp"

#include <gtest/gtest.h>

namespace cilfuzz::triage {
namespace {

TEST(Patience, LastsWhileTheProgramHalves) {
  Patience patience;
  Seconds now{};
  for (size_t instructions = 4096; instructions > 0; instructions /= 2, now += Patience::kLimit) {
    EXPECT_FALSE(patience.has_run_out(instructions, now));
    EXPECT_FALSE(patience.has_run_out(instructions, now + Patience::kLimit));
  }
}

TEST(Patience, RunsOutIfItShrinksByLess) {
  for (const auto& [first, later] : {std::pair<size_t, size_t>(100, 51), {1, 1}, {0, 0}}) {
    Patience patience;
    EXPECT_FALSE(patience.has_run_out(first, Seconds(0)));
    EXPECT_TRUE(patience.has_run_out(later, Patience::kLimit + Seconds(1))) << first;
  }
}

}  // namespace
}  // namespace cilfuzz::triage
