// cilfuzz reduce, with an engine and with a user's own test.
#include <csignal>

#include "fuzzers/cli/tests/session.hpp"
#include "oracles/compare/tests/programs.hpp"

namespace cilfuzz::cli {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

class ReduceCommand : public Session {
 protected:
  void generate(const std::string& name) const {
    ASSERT_EQ(shell("cilfuzz gen --seed 3 --size 300 -o " + name).exit_code, 0);
  }
};

TEST_F(ReduceCommand, ShrinksAnAssemblyToTextThatStandsAlone) {
  generate("big.exe");
  const std::string before = read("big.exe");
  const Transcript reduce =
      shell("cilfuzz reduce big.exe --engine jit:fault/wrong-instruction -o small.il --json");
  ASSERT_EQ(reduce.exit_code, 0) << reduce.errors;
  EXPECT_GT(std::stoi(json_at(reduce.output, "/instructions_before")), 300);
  EXPECT_LE(std::stoi(json_at(reduce.output, "/instructions_after")), 10);
  EXPECT_EQ(read("big.exe"), before);
  EXPECT_EQ(shell("cilfuzz diff small.il --engine jit:fault/wrong-instruction").exit_code, 1);
  EXPECT_EQ(shell("ilasm /quiet small.il >/dev/null && mono small.exe").output,
            shell("cilfuzz run small.il").output);
}

TEST_F(ReduceCommand, GivesFileNamesToTheTestAsData) {
  const std::string name = "it's $(touch hacked) a\nfile.il";
  write(name,
        compare::programs::with_main(compare::programs::kPrint42, ".method static void Unused() { ret }"));
  for (const std::string placeholder : {"{il}", "\\\"{il}\\\"", "'{il}'"}) {
    EXPECT_EQ(
        shell("mkdir -p 'te mp' && TMPDIR=\"$PWD/te mp\" cilfuzz reduce it* -o small --test \"grep -q 42 " +
              placeholder + "\"")
            .exit_code,
        0)
        << placeholder;
    EXPECT_THAT(read("small"), AllOf(HasSubstr("42"), Not(HasSubstr("Unused"))));
  }
  EXPECT_EQ(shell("ls -A . 'te mp'").output, ".:\n.output\n" + name + "\nsmall\nte mp\n\nte mp:\n");
}

TEST_F(ReduceCommand, TakesACandidateThatRunsTooLongForOneThatPasses) {
  write("p.il", compare::programs::with_main(compare::programs::kPrint42));
  EXPECT_EQ(shell("cilfuzz reduce p.il -o small.il --timeout 300ms --jobs 2 --test 'grep -q Program {il} || "
                  "sleep 1000'")
                .exit_code,
            0);
  EXPECT_THAT(read("small.il"), HasSubstr("Program"));
}

TEST_F(ReduceCommand, KeepsItsBestResultAtCtrlC) {
  generate("big.il");
  // Once the test has accepted two candidates it says so, and never ends.
  Running reduce(folder_, R"(exec cilfuzz reduce big.il -o small.il --json --timeout 1h --test \
      "echo >>'$PWD/runs'; [ \$(wc -l <'$PWD/runs') -lt 5 ] || { touch '$PWD/stuck'; sleep 1000; } # {}")");
  ASSERT_EQ(shell("until [ -e stuck ]; do sleep 0.05; done").exit_code, 0);
  reduce.signal_group(SIGINT);
  const Transcript stopped = reduce.finish();
  EXPECT_EQ(json_at(stopped.output, "/interrupted"), "true");
  EXPECT_LT(read("small.il").size(), read("big.il").size());
  EXPECT_EQ(shell("cilfuzz verify small.il").exit_code, 0);
}

TEST_F(ReduceCommand, ReducesByStructureWhatTheInterpreterCannotRun) {
  write("p.cs", R"(using System; using System.Linq;
      [Obsolete("kept")] static class P {
        static int Unrelated(int n) { return n < 2 ? n : Unrelated(n - 1) + Unrelated(n - 2); }
        static void Main() {
          Console.WriteLine(Unrelated(9));
          Console.WriteLine(typeof(P).GetCustomAttributes(false).OfType<ObsoleteAttribute>().First().Message);
        }
      })");
  const Transcript reduce =
      shell("mcs p.cs && cilfuzz reduce p.exe -o small.il --jobs 2 --test 'mono {} | grep -qx kept'");
  EXPECT_EQ(reduce.exit_code, 0);
  EXPECT_THAT(reduce.errors, HasSubstr("warning: p.exe is reduced by its structure alone"));
  EXPECT_THAT(read("small.il"),
              AllOf(HasSubstr("[System.Core]System.Linq.Enumerable"), Not(HasSubstr("Unrelated"))));
  EXPECT_EQ(shell("ilasm /quiet small.il >/dev/null && mono small.exe").output, "kept\n");
}

}  // namespace
}  // namespace cilfuzz::cli
