// The engine jit:x86, from the command line.
#include "fuzzers/cli/tests/session.hpp"

namespace cilfuzz::cli {
namespace {

using testing::AllOf;
using testing::HasSubstr;

class JitX86 : public Session {};

TEST_F(JitX86, AgreesWithTheOracleInACampaign) {
  EXPECT_THAT(
      shell("cilfuzz fuzz --engine jit:x86,verify --seed 1 --runs 60"),
      ends_with_code(0, AllOf(HasSubstr("No findings in 60 programs."), HasSubstr("inconclusive  0 "))));
}

TEST_F(JitX86, HasFindingsThatNameItsArchitectureAndReplay) {
  ASSERT_EQ(shell("cilfuzz fuzz --engine jit:x86,fault/negation-never-borrows --seed 1 --runs 20").exit_code,
            1);
  EXPECT_THAT(shell("cat cilfuzz-out/findings/*/report.md").output,
              AllOf(testing::Not(HasSubstr("x86-64")), HasSubstr("ebp")));
  EXPECT_EQ(shell("cilfuzz replay cilfuzz-out").exit_code, 1);
  EXPECT_THAT(shell("cilfuzz replay cilfuzz-out --engine jit:x86"),
              ends_with_code(0, HasSubstr("fixed on jit:x86")));
}

TEST_F(JitX86, TakesOnlyTheFaultsThatItCanHave) {
  EXPECT_THAT(shell("cilfuzz selftest far-shift-masked"),
              is_refused(2, "one of the x86 back end; add the option x86"));
  EXPECT_THAT(shell("cilfuzz fuzz --engine jit:x86,fault/wide-count-masked"),
              is_refused(2, "leave out the option x86"));
  EXPECT_THAT(shell("cilfuzz selftest negation-never-borrows --engine jit:x86"),
              ends_with_code(0, HasSubstr("negation-never-borrows")));
}

TEST_F(JitX86, CannotBeNative) {
  EXPECT_THAT(shell("cilfuzz fuzz --engine jit:x86,native"), is_refused(2, "runs only under Unicorn"));
}

}  // namespace
}  // namespace cilfuzz::cli
