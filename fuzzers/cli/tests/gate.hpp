// A folder with a link to the checkout, and a stand-in runtime that misbehaves as a test says.
#pragma once

#include <filesystem>

#include "fuzzers/cli/tests/session.hpp"

namespace cilfuzz::cli {

inline constexpr const char* kStandIn = " --engine 'cmd=sh runtime.sh {}'";

class Gate : public Session {
 protected:
  void SetUp() override {
    ASSERT_EQ(shell("ln -s '" + std::filesystem::current_path().string() + "' checkout").exit_code, 0);
  }

  /// The stand-in runs the trivial program of the first check rightly, and does as `script` says with a
  /// larger one.
  void write_runtime(const std::string& script) const {
    write("runtime.sh",
          "run() { cilfuzz run --engine interp \"$1\"; }\n[ $(wc -c <\"$1\") -gt 2560 ] || { run \"$1\"; "
          "exit; }\n" +
              script + "\n");
  }

  Transcript fuzz(const std::string& options) const {
    return shell("cilfuzz fuzz --no-probe --seed 1 --size 200 " + options);
  }

  Transcript per_change(const std::string& options) const {
    return shell(
        "checkout/ci/per-change --cilfuzz \"$(command -v cilfuzz)\" --seed 1 --runs 1 --features shifts " +
        options);
  }

  void make_finding(const std::string& fault, const std::string& out) const {
    ASSERT_EQ(shell("cilfuzz triage checkout/corpus/faults/" + fault + ".il --engine jit:fault/" + fault +
                    " --out " + out)
                  .exit_code,
              1);
  }
};

}  // namespace cilfuzz::cli
