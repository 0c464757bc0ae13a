// A new finding is a test that fails, a known one is skipped, and a campaign is one that passes if it proved
// anything.
#include <fmt/core.h>

#include "fuzzers/report/report.hpp"
#include "fuzzers/report/xml.hpp"
#include "oracles/verdict/text.hpp"

namespace cilfuzz::report {
namespace {

class Suite {
 public:
  void pass(std::string_view kind, std::string_view name, double seconds) { add(kind, name, seconds, ""); }

  void fail(std::string_view kind, std::string_view name, std::string_view message,
            std::string_view details) {
    ++failures_;
    add(kind, name, 0,
        fmt::format(R"(<failure message="{}">{}</failure>)", escaped(message), escaped(details)));
  }

  void skip(std::string_view kind, std::string_view name, std::string_view message) {
    ++skipped_;
    add(kind, name, 0, fmt::format(R"(<skipped message="{}"/>)", escaped(message)));
  }

  std::string document() const {
    return fmt::format(R"(<?xml version="1.0" encoding="UTF-8"?>
<testsuites>
  <testsuite name="cilfuzz" tests="{}" failures="{}" errors="0" skipped="{}" time="{:.3f}">
{}  </testsuite>
</testsuites>
)",
                       tests_, failures_, skipped_, seconds_, cases_);
  }

 private:
  void add(std::string_view kind, std::string_view name, double seconds, std::string_view result) {
    ++tests_;
    seconds_ += seconds;
    cases_ +=
        fmt::format("    <testcase classname=\"cilfuzz.{}\" name=\"{}\" time=\"{:.3f}\">{}</testcase>\n",
                    kind, escaped(name), seconds, result);
  }

  std::string cases_;
  size_t tests_ = 0;
  size_t failures_ = 0;
  size_t skipped_ = 0;
  double seconds_ = 0;
};

}  // namespace

std::string junit(const Results& results) {
  Suite suite;
  for (const Finding& it : results.findings) {
    suite.fail("findings", it.group.id, it.title(),
               fmt::format("Blame: {}\nReplay: {}\n\nExpected:\n{}\nActual:\n{}\n{}", it.blame(),
                           it.group.replay, it.expected(), it.actual(), it.repro));
  }
  for (const campaign::FindingGroup& group : results.total.groups) {
    if (group.is_known)
      suite.skip("known", group.id, "met in " + verdict::counted(group.programs, "program"));
  }
  for (const std::string& path : results.total.pending)
    suite.skip("pending", path, "it fails, and had no triage");
  for (const campaign::Checkpoint& it : results.campaigns) {
    if (it.summary.inconclusive == it.summary.programs) {
      suite.skip("campaigns", it.name(), "no program was conclusive");
    } else {
      suite.pass("campaigns", it.name(), it.summary.elapsed.count());
    }
  }
  return suite.document();
}

}  // namespace cilfuzz::report
