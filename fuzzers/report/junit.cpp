// A new finding is a test that fails, a known one is skipped, and a campaign that proves nothing is an error.
#include <fmt/core.h>

#include "fuzzers/report/evidence.hpp"
#include "fuzzers/report/report.hpp"
#include "fuzzers/report/xml.hpp"
#include "reference-runtime/support/text.hpp"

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

  void error(std::string_view kind, std::string_view name, std::string_view message) {
    ++errors_;
    add(kind, name, 0, fmt::format(R"(<error message="{}"/>)", escaped(message)));
  }

  void skip(std::string_view kind, std::string_view name, std::string_view message) {
    ++skipped_;
    add(kind, name, 0, fmt::format(R"(<skipped message="{}"/>)", escaped(message)));
  }

  std::string document() const {
    return fmt::format(R"(<?xml version="1.0" encoding="UTF-8"?>
<testsuites>
  <testsuite name="cilfuzz" tests="{}" failures="{}" errors="{}" skipped="{}" time="{:.3f}">
{}  </testsuite>
</testsuites>
)",
                       tests_, failures_, errors_, skipped_, seconds_, cases_);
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
  size_t errors_ = 0;
  size_t skipped_ = 0;
  double seconds_ = 0;
};

}  // namespace

std::string junit(const Results& results) {
  Suite suite;
  for (const Entry& it : results.findings) {
    suite.fail("findings", it.bucket.id, it.bucket.title,
               fmt::format("Blame: {}\nReplay: {}\n\nExpected:\n{}\nActual:\n{}\n{}", blame_of(it.finding),
                           it.bucket.replay, expected_of(it.finding), actual_of(it.finding),
                           shortened(it.finding.repro.text)));
  }
  for (const store::Bucket& bucket : results.total.buckets) {
    if (bucket.is_known) suite.skip("known", bucket.id, "met in " + counted(bucket.programs, "program"));
  }
  for (const std::string& path : results.total.pending)
    suite.error("pending", path, "it was neither passed nor put down to a bug");
  for (const std::string& message : results.total.unreadable)
    suite.fail("findings", message, "it cannot be read", "");
  for (const store::Checkpoint& it : results.campaigns) {
    if (const std::vector<std::string> sentences = it.summary.shortcomings(); !sentences.empty()) {
      suite.error("campaigns", it.name(), join(sentences, " "));
    } else {
      suite.pass("campaigns", it.name(), it.summary.elapsed.count());
    }
  }
  return suite.document();
}

}  // namespace cilfuzz::report
