// Findings on disk, and those that are known.
#include <csignal>

#include <gmock/gmock.h>
#include <sys/resource.h>

#include "fuzzers/campaign/findings/ledger.hpp"
#include "fuzzers/campaign/folders.hpp"
#include "oracles/verdict/worker.hpp"
#include "reference-runtime/formats/files.hpp"
#include "reference-runtime/formats/tests/scratch.hpp"

namespace cilfuzz::campaign {
namespace {

using formats::error_of;
using formats::read_file;
using formats::write_file_atomically;
using testing::AllOf;
using testing::ElementsAre;
using testing::EndsWith;
using testing::HasSubstr;
using testing::Not;

Finding bug_in_cse(const triage::Shape& shape, size_t instructions, uint64_t seed = 7) {
  const verdict::Reference reference{{.exit_code = 3, .output = "1\n"}};
  const verdict::EngineSpec engine = verdict::EngineSpec::parse("jit:fault/x,registers/2");
  const verdict::Comparison comparison{
      reference, "", {weigh(reference, engine.to_string(), true, {.output = "2\n"})}};
  return {generator::Options{.seed = seed},
          {.text = "original " + std::to_string(seed), .engine = engine, .named_engine = {"jit"}},
          {.signature = {.engine = "jit", .kind = "wrong-code", .passes = {"cse"}, .shape = shape},
           .repro = "repro " + std::to_string(instructions),
           .comparison = comparison,
           .engine = engine.to_string(),
           .instructions = instructions}};
}

class Store : public testing::Test {
 protected:
  std::string listing() const { return folder_.run("cd out && find . -type f | LC_ALL=C sort").output; }
  std::string file(const std::string& name) const { return read_file(first_ + "/" + name); }

  formats::ScratchFolder folder_;
  OutFolder out_{folder_ / "out"};
  FindingStore store_{out_, "bin/cilfuzz"};
  std::string first_ = folder_ / "out/findings/jit-wrong-code-cse";
};

TEST_F(Store, WritesAFolderThatItCanReadBack) {
  const Finding finding = bug_in_cse({"shift"}, 12);
  const Record record = store_.add(finding, "a");
  EXPECT_EQ(record.folder, first_);
  EXPECT_EQ(record.replay, "bin/cilfuzz diff " + first_ + "/repro.il --engine jit:fault/x,registers/2");
  EXPECT_THAT(record.signatures, ElementsAre(finding.report.signature));
  EXPECT_EQ(file("original.il"), "original 7");
  EXPECT_EQ(file("repro.expected"), "1\n");
  EXPECT_THAT(file("repro.il"), EndsWith("// corpus: exit 3\n// corpus: engine jit:registers/2\nrepro 12"));
  EXPECT_EQ(folder_.run("ls -A out").output, ".lock\nfindings\n");
}

TEST_F(Store, KeepsTheSmallestReproOfABugWithItsOwnOriginal) {
  store_.add(bug_in_cse({"add", "shift"}, 20, 1), "a");
  store_.add(bug_in_cse({"shift"}, 12, 2), "a");
  const Record record = store_.add(bug_in_cse({"if", "shift"}, 15, 3), "a");
  EXPECT_EQ(record.instructions, 12);
  EXPECT_EQ(record.signatures.size(), 3);
  EXPECT_THAT(record.signatures.front().shape, ElementsAre("shift"));
  EXPECT_THAT(file("repro.il"), EndsWith("repro 12"));
  EXPECT_EQ(file("original.il"), "original 2");
}

TEST_F(Store, GivesAnotherBugOfThePassAnotherFolder) {
  store_.add(bug_in_cse({"shift"}, 12), "a");
  EXPECT_EQ(store_.add(bug_in_cse({"mul.ovf"}, 9), "a").id, "jit-wrong-code-cse-2");
  EXPECT_THAT(file("repro.il"), EndsWith("repro 12"));
}

TEST_F(Store, CountsEachSourceOnce) {
  store_.add(bug_in_cse({"shift"}, 12), "a");
  store_.set_count("jit-wrong-code-cse", "a", 40);
  store_.set_count("jit-wrong-code-cse", "a", 50);
  store_.set_count("removed-by-the-user", "a", 1);
  store_.add(bug_in_cse({"shift"}, 12), "a");
  EXPECT_EQ(store_.add(bug_in_cse({"shift"}, 5), "b").count, 51);
}

TEST_F(Store, KeepsWhatAUserAddedWhenTheReproIsReplaced) {
  store_.add(bug_in_cse({"shift"}, 12), "a");
  write_file_atomically(first_ + "/notes.md", "reported");
  write_file_atomically(first_ + "/finding.json", "{\"ticket\": 42," + file("finding.json").substr(1));
  store_.add(bug_in_cse({"shift"}, 5), "a");
  EXPECT_EQ(file("notes.md"), "reported");
  EXPECT_THAT(file("finding.json"), AllOf(HasSubstr("\"ticket\": 42"), HasSubstr("\"instructions\": 5")));
}

TEST_F(Store, KeepsOutputThatIsNotUtf8) {
  Finding finding = bug_in_cse({"shift"}, 12);
  finding.report.comparison.reference.expected.output = "\xff\xfe";
  store_.add(finding, "a");
  EXPECT_EQ(file("repro.expected"), "\xff\xfe");
}

TEST_F(Store, LeavesNothingHalfWrittenOnAFullDisk) {
  store_.add(bug_in_cse({"shift"}, 12), "a");
  out_.append_line("failures.log", std::string(500, 'x'));
  const std::string before =
      listing() + file("finding.json") + file("repro.il") + read_file(out_ / "failures.log");
  verdict::Worker cramped([&](std::string_view request, verdict::Breadcrumb& /*breadcrumb*/) {
    const rlimit limit{510, 510};
    std::signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &limit);
    if (request == "log") out_.append_line("failures.log", "a line that does not fit");
    return store_.add(bug_in_cse({std::string(request)}, 5), "a").folder;
  });
  EXPECT_THAT(error_of([&] { cramped.ask("shift"); }), HasSubstr("finding.json: cannot write"));
  EXPECT_THAT(error_of([&] { cramped.ask("div"); }), HasSubstr("finding.json: cannot write"));
  EXPECT_THAT(error_of([&] { cramped.ask("log"); }), HasSubstr("failures.log: cannot write"));
  EXPECT_EQ(listing() + file("finding.json") + file("repro.il") + read_file(out_ / "failures.log"), before);
}

TEST_F(Store, ClearsAwayTheDraftOfAKilledProcess) {
  ASSERT_EQ(folder_.run("mkdir out/.draft && touch out/.draft/repro.il").exit_code, 0);
  const OutFolder again(folder_ / "out");
  EXPECT_THAT(listing(), Not(HasSubstr("draft")));
}

TEST_F(Store, NamesAFindingThatItCannotRead) {
  const auto error_with = [&](std::string_view json) {
    write_file_atomically(folder_ / "out/finding.json", json);
    return error_of([&] { records_below(folder_ / "out"); });
  };
  EXPECT_THAT(error_with("{"), EndsWith("out/finding.json: the file is not a JSON object"));
  EXPECT_THAT(error_with(R"({"format_version": 2})"), HasSubstr("format_version is not 1"));
  EXPECT_THAT(error_with(R"({"format_version": 1})"), EndsWith("out/finding.json: key 'id' not found"));
}

using Known = Store;

TEST_F(Known, FindingsCoverTheirBugWhateverTheVersion) {
  store_.add(bug_in_cse({"shift"}, 12), "a");
  ASSERT_EQ(
      folder_.run("sed -i 's/cilfuzz [0-9.]*\"/cilfuzz 0.0.1\"/' out/findings/*/finding.json").exit_code, 0);
  const KnownFindings known(std::vector{folder_ / "out"});
  EXPECT_EQ(known.covering(bug_in_cse({"add", "shift"}, 20).report.signature), "jit-wrong-code-cse");
  EXPECT_EQ(known.covering(bug_in_cse({"sub"}, 20).report.signature), std::nullopt);
}

TEST_F(Known, PatternsAreReadAsPeopleSaveThem) {
  write_file_atomically(folder_ / "out/ours.supp", "\xEF\xBB\xBF# Reported.\r\n\r\n  in cse (*shift \r\n");
  write_file_atomically(folder_ / "out/notes.txt", "jit");
  const KnownFindings known(std::vector{folder_ / "out"});
  EXPECT_EQ(known.covering(bug_in_cse({"add", "shift"}, 20).report.signature), "in cse (*shift");
  EXPECT_EQ(known.covering(bug_in_cse({"sub"}, 20).report.signature), std::nullopt);
  EXPECT_EQ(KnownFindings(std::vector{folder_ / "out/notes.txt"})
                .covering(bug_in_cse({"sub"}, 20).report.signature),
            "jit");
}

TEST(Patterns, MatchAnywhereUnlessAnchored) {
  for (const char* pattern : {"b[c]", "^ab", "d$", "^a*d$", "^ab[c]d$", "*", "a*c"})
    EXPECT_TRUE(matches(pattern, "ab[c]d")) << pattern;
  for (const char* pattern : {"bc", "^b", "c$", "^ab$", "d*a", "^ab[c]d*d$"})
    EXPECT_FALSE(matches(pattern, "ab[c]d")) << pattern;
}

TEST_F(Known, BugsAreCountedAndNotSaved) {
  write_file_atomically(folder_ / "ours.supp", "(shift)");
  const KnownFindings known(std::vector{folder_ / "ours.supp"});
  std::vector<FindingGroup> groups;
  Ledger ledger(out_, known, "cilfuzz", groups);
  EXPECT_EQ(ledger.enter(bug_in_cse({"shift"}, 12), "a"), 0);
  EXPECT_EQ(ledger.enter(bug_in_cse({"add", "shift"}, 12), "a"), 0)
      << "the pattern misses it, but it is the same bug";
  EXPECT_EQ(listing(), "./.lock\n");
  EXPECT_EQ(ledger.enter(bug_in_cse({"div"}, 12), "a"), 1);
  EXPECT_EQ(count_new(groups), 1);
}

TEST(Folders, ListsVisibleFilesInOrderWithoutFollowingALoop) {
  const formats::ScratchFolder folder;
  ASSERT_EQ(
      folder.run("mkdir -p d/b d/.git && touch d/c d/b/a d/.hidden d/.git/x && ln -s .. d/b/up").exit_code,
      0);
  EXPECT_THAT(files_below(folder / "d"), ElementsAre(folder / "d/b/a", folder / "d/c"));
}

}  // namespace
}  // namespace cilfuzz::campaign
