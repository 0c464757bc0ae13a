#include "fuzzers/report/report.hpp"

#include <gmock/gmock.h>
#include <unistd.h>

#include "fuzzers/report/evidence.hpp"
#include "fuzzers/report/plot.hpp"
#include "fuzzers/report/xml.hpp"
#include "oracles/external/programs.hpp"
#include "reference-runtime/formats/files.hpp"
#include "reference-runtime/formats/tests/scratch.hpp"

namespace cilfuzz::report {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

constexpr const char* kMarkup =
    "</pre>\"><script>x()</script><img src=a> ]]> ``` &amp; \x01\xFF\n```\n# heading";

size_t count(std::string_view text, std::string_view part) {
  size_t found = 0;
  for (size_t at = text.find(part); at != std::string_view::npos; at = text.find(part, at + 1)) ++found;
  return found;
}

Results clean_results() {
  Results results{{.engines = {"jit"},
                   .versions = {"1.0"},
                   .programs = 1500,
                   .coverage = {3000, 2700},
                   .elapsed = Seconds(30)}};
  results.total.coverage.opcodes.set(cil::index_of(cil::Opcode::Add));
  results.campaigns.push_back(
      {{.is_finished = true, .summary = results.total, .timeline = {{Seconds(10), 500, 1000, 1}}}});
  return results;
}

/// With markup in every text that a program, a runtime or a user supplies.
Entry marked_up() {
  const triage::Signature signature{
      {kMarkup, triage::Symptom::Kind::Crash}, kMarkup, {}, true, {kMarkup}, false, {}, {}, {}, {kMarkup}};
  const verdict::Observation run{
      .outcome = verdict::Outcome::Crash, .output = kMarkup, .reason = kMarkup, .report = kMarkup};
  const triage::Setup setup{{kMarkup}, kMarkup, kMarkup};
  return {{{.id = kMarkup,
            .folder = kMarkup,
            .title = kMarkup,
            .signatures = {signature},
            .repros = {{.engine = kMarkup}},
            .replay = kMarkup,
            .resembles = {kMarkup}}},
          {.signature = signature,
           .repro = {kMarkup},
           .comparison = {{run}, "", {compare::failure_of(kMarkup, run)}},
           .engine_version = kMarkup,
           .repro_method = kMarkup,
           .dossier = {.failing = setup,
                       .passing = setup,
                       .cured_by = {kMarkup},
                       .csharp = kMarkup,
                       .hot = {{kMarkup, "", kMarkup}}}}};
}

Results results_with(size_t findings) {
  Results results = clean_results();
  results.total.engines = results.total.versions = results.total.pending = {kMarkup};
  results.total.doubts[""] = {1, kMarkup};
  results.campaigns[0].plan = kMarkup;
  results.total.unused_patterns = {kMarkup};
  results.total.buckets.push_back({marked_up().bucket, true, 3});
  results.findings.assign(findings, marked_up());
  return results;
}

TEST(Verdict, IsCleanOnlyIfSomethingWasProved) {
  Results results = clean_results();
  EXPECT_EQ(results.headline(), "No new findings in 1,500 programs");
  results.campaigns[0].summary.inconclusive = results.total.programs;
  EXPECT_EQ(results.result(), store::Result::Unproven);
  EXPECT_EQ(results_with(0).result(), store::Result::Unproven);
  EXPECT_EQ(results_with(2).headline(), "2 new findings in 1,500 programs");
}

TEST(Text, BecomesValidXml) {
  EXPECT_EQ(escaped("<a b=\"c\">&\n"), "&lt;a b=&quot;c&quot;&gt;&amp;\n");
  EXPECT_EQ(escaped("\xFF\xEF\xBF\xBF\xC3\xA9"), "\xEF\xBF\xBD\xEF\xBF\xBD\xC3\xA9");
  EXPECT_THAT(escaped(std::string("a\0\x1B", 3)), testing::MatchesRegex("[ -~]+"));
}

TEST(JUnit, CountsItsCasesAndHoldsNoMarkupButItsOwn) {
  const std::string xml = junit(results_with(2));
  EXPECT_THAT(xml, AllOf(HasSubstr(R"(tests="5" failures="2" errors="1" skipped="1")"),
                         Not(HasSubstr("<script")), Not(HasSubstr("]]>"))));
  EXPECT_EQ(count(xml, "<"), 1 + 2 * 2 + 5 * 2 + 2 * 2 + 2);
  EXPECT_THAT(junit(clean_results()), HasSubstr(R"(tests="1" failures="0")"));
}

void expect_text_inside_fences(const std::string& text) {
  bool is_in_block = false;
  for (size_t at = 0; at < text.size(); at = text.find('\n', at) + 1) {
    const std::string line = text.substr(at, text.find('\n', at) - at);
    if (line.starts_with("````")) is_in_block = !is_in_block;
    if (is_in_block) continue;
    EXPECT_NE(line, "# heading");
    EXPECT_LE(line.find("```` "), line.find("<script>")) << line;
  }
  EXPECT_FALSE(is_in_block);
  EXPECT_THAT(text, AllOf(HasSubstr("\n# heading\n"), Not(HasSubstr("\xFF"))));
}

TEST(Markdown, KeepsTextValidAndInsideFencesThatItCannotClose) {
  expect_text_inside_fences(job_summary(results_with(1)));
  expect_text_inside_fences(bug_report(marked_up().finding));
}

TEST(Markdown, SaysInPlainWordsWhyAReproIsInIl) {
  triage::Finding finding = marked_up().finding;
  finding.dossier.csharp.clear();
  finding.dossier.why_no_csharp = "C# has no `jmp`";
  EXPECT_THAT(bug_report(finding), HasSubstr("because C# has no `jmp`."));
  finding.dossier.why_no_csharp = "C#1 has no <jmp>";
  EXPECT_THAT(bug_report(finding), HasSubstr("because `C#1 has no <jmp>`."));
}

TEST(BugReport, SuitsAReaderOnAnotherMachine) {
  triage::Finding finding = marked_up().finding;
  finding.signature.cures = {{triage::Rewrite::Kind::Outline, "Vector.Test"}};
  finding.dossier.callees = {{"Vector.Test", {"Vector3.op_Equality"}}};
  finding.dossier.failing.code = "dd\t1\n";
  finding.comparison.reference.engine = "coreclr=/home/me/dotnet";
  finding.reference_version = ".NET 8.0.0";
  finding.repro.text = std::string(100'000, '\n');
  const std::string report = bug_report(finding);
  EXPECT_THAT(report,
              AllOf(HasSubstr("- Cured by: putting Vector3.op_Equality behind"), HasSubstr("dd 1"),
                    HasSubstr(".NET 8.0.0 gives, as coreclr."), HasSubstr("the attached `repro.il`")));
  EXPECT_LT(report.size(), 10'000);
}

TEST(MachineCode, OfTheGuiltyMethodComesFirst) {
  const triage::Finding finding{.repro_method = "Program::M1"};
  const std::string listing =
      "; Program::Main\n  call\n; Program::M10\n  nop\n; Program::M1\n  ; IL_0000 call A::B\n  ret\n";
  EXPECT_THAT(guilty_code_first(finding, listing),
              testing::StartsWith("; Program::M1\n  ; IL_0000 call A::B\n  ret\n"));
  EXPECT_THAT(guilty_code(finding, listing), Not(HasSubstr("nop")));
}

TEST(Plot, PutsEachPointWhereItsAxesSay) {
  const std::vector<Line> lines{{"a", {{0, 0}, {30, 200'000}, {60, 400'000}}}};
  EXPECT_THAT(plot("t", lines, TimeScale::Linear),
              AllOf(HasSubstr(R"(points="48.0,194.0 252.0,103.0 456.0,12.0 ")"),
                    HasSubstr(R"(y="12.0">400k<)"), HasSubstr(R"(x="252.0" y="212">30 s<)")));
  EXPECT_THAT(plot("t", std::vector<Line>{{"none"}}, TimeScale::Logarithmic), Not(HasSubstr("nan")));
}

class Browser : public testing::Test {
 protected:
  void SetUp() override {
    if (chromium_.empty()) GTEST_SKIP() << "there is no chromium on PATH";
  }

  /// The document as Chromium has parsed it.
  std::string open(const Results& results) const {
    formats::write_file_atomically(folder_ / "report.html", html(results));
    external::Invocation browser{{chromium_, "--headless", "--disable-gpu", "--disable-quic",
                                  "--no-first-run", "--disable-sync", "--disable-background-networking",
                                  "--disable-component-update", "--user-data-dir=" + folder_ / "profile",
                                  "--dump-dom", "file://" + folder_ / "report.html"}};
    if (geteuid() == 0) browser.arguments.emplace_back("--no-sandbox");
    return external::output_of(browser);
  }

  std::string chromium_ =
      external::find_program("", std::array<std::string_view, 2>{"chromium", "chromium-browser"});
  formats::ScratchFolder folder_;
};

TEST_F(Browser, ShowsACleanCampaignWithItsVerdictFirst) {
  const std::string page = open(clean_results());
  EXPECT_THAT(page,
              HasSubstr("<body>\n<header class=\"clean\">\n<h1>No new findings in 1,500 programs</h1>"));
  EXPECT_EQ(count(page, "<polyline"), 2);
  EXPECT_EQ(count(page, "<del>"), cil::kOpcodeCount - 1);
  EXPECT_THAT(page, AllOf(HasSubstr("<span>add</span>"), Not(HasSubstr("<details"))));
}

TEST_F(Browser, ShowsManyFindingsAndTakesNoTextForMarkup) {
  const std::string page = open(results_with(40));
  EXPECT_EQ(count(page, "<details class=\"finding\">"), 40);
  EXPECT_EQ(count(page, "<pre"), 10 * 40);
  EXPECT_THAT(page, AllOf(HasSubstr("&lt;script&gt;x()"), Not(HasSubstr("<script")), Not(HasSubstr("<img"))));
}

}  // namespace
}  // namespace cilfuzz::report
