// Findings and summaries on disk.
#include <csignal>

#include <gmock/gmock.h>
#include <sys/resource.h>

#include "fuzzers/store/tests/findings.hpp"
#include "oracles/workers/worker.hpp"
#include "reference-runtime/formats/files.hpp"
#include "reference-runtime/formats/tests/scratch.hpp"
#include "reference-runtime/support/folders.hpp"

namespace cilfuzz::store {
namespace {

using formats::error_of;
using formats::read_file;
using formats::write_file_atomically;
using testing::AllOf;
using testing::ElementsAre;
using testing::EndsWith;
using testing::HasSubstr;
using testing::Not;

class Store : public testing::Test {
 protected:
  std::string listing() const { return folder_.run("cd out && find . -type f | LC_ALL=C sort").output; }
  std::string file(const std::string& name) const { return read_file(first_ + "/" + name); }

  formats::ScratchFolder folder_;
  OutFolder out_{folder_ / "out"};
  Findings store_{out_, "bin/cilfuzz"};
  std::string first_ = folder_ / "out/findings/jit-wrong-code-cse";
};

TEST_F(Store, WritesAFolderThatItCanReadBack) {
  const triage::Finding finding = bug_in_cse({"shift"}, 12);
  const Record record = store_.add(finding, "", "a");
  EXPECT_EQ(record.folder, first_);
  EXPECT_EQ(record.replay, "bin/cilfuzz diff " + first_ + "/repro.il --engine jit:fault/x,registers/2");
  EXPECT_THAT(record.signatures, ElementsAre(finding.signature));
  EXPECT_EQ(file("original.il"), "original 7");
  EXPECT_EQ(file("repro.expected"), "1\n");
  EXPECT_THAT(file("repro.il"), EndsWith("// corpus: exit 3\n// corpus: engine jit:registers/2\nrepro 12"));
  EXPECT_EQ(folder_.run("ls -A out").output, ".lock\nfindings\n");
}

TEST_F(Store, LeadsWithTheSmallestReproOfABugAndKeepsTheOthers) {
  store_.add(bug_in_cse({"add", "shift"}, 20, 1), "", "a");
  store_.add(bug_in_cse({"shift"}, 12, 2), "", "a");
  const Record record = store_.add(bug_in_cse({"if", "shift"}, 15, 3), "", "a");
  EXPECT_EQ(record.instructions, 12);
  EXPECT_EQ(record.signatures.size(), 3);
  EXPECT_THAT(record.signatures.front().operations, ElementsAre("shift"));
  EXPECT_THAT(file("repro.il"), EndsWith("repro 12"));
  EXPECT_EQ(file("original.il"), "original 2");
  ASSERT_EQ(record.repros.size(), 3);
  EXPECT_THAT(record.read(record.repros[1]).text, EndsWith("repro 20"));
  EXPECT_THAT(record.read(record.repros[2]).text, EndsWith("repro 15"));
}

TEST_F(Store, GivesAnotherBugOfThePassAnotherFolder) {
  store_.add(bug_in_cse({"shift"}, 12), "", "a");
  EXPECT_EQ(store_.add(bug_in_cse({"mul.ovf"}, 9), "", "a").id, "jit-wrong-code-cse-2");
  EXPECT_THAT(file("repro.il"), EndsWith("repro 12"));
}

TEST_F(Store, SaysOfEachFindingWhichOtherItResembles) {
  store_.add(bug_in_cse({"add", "shift"}, 12), "", "a");
  EXPECT_THAT(store_.add(bug_in_cse({"add", "div"}, 9), "", "a").resembles,
              ElementsAre("jit-wrong-code-cse"));
  EXPECT_THAT(read_record(first_ + "/finding.json").resembles, ElementsAre("jit-wrong-code-cse-2"));
}

TEST_F(Store, CountsEachSourceOnce) {
  store_.add(bug_in_cse({"shift"}, 12), "", "a");
  store_.set_count("jit-wrong-code-cse", "a", 40);
  store_.set_count("jit-wrong-code-cse", "a", 50);
  store_.set_count("removed-by-the-user", "a", 1);
  store_.add(bug_in_cse({"shift"}, 12), "", "a");
  EXPECT_EQ(store_.add(bug_in_cse({"shift"}, 5), "", "b").count, 51);
}

TEST_F(Store, KeepsWhatAUserAddedWhenTheReproIsReplaced) {
  store_.add(bug_in_cse({"shift"}, 12), "", "a");
  write_file_atomically(first_ + "/notes.md", "reported");
  write_file_atomically(first_ + "/finding.json", "{\"ticket\": 42," + file("finding.json").substr(1));
  store_.add(bug_in_cse({"shift"}, 5), "", "a");
  EXPECT_EQ(file("notes.md"), "reported");
  EXPECT_THAT(file("finding.json"), AllOf(HasSubstr("\"ticket\": 42"), HasSubstr("\"instructions\": 5")));
}

TEST_F(Store, KeepsOutputThatIsNotUtf8) {
  triage::Finding finding = bug_in_cse({"shift"}, 12);
  finding.comparison.reference.expected.output = "\xff\xfe";
  store_.add(finding, "", "a");
  EXPECT_EQ(file("repro.expected"), "\xff\xfe");
}

TEST_F(Store, LeavesNothingHalfWrittenOnAFullDisk) {
  store_.add(bug_in_cse({"shift"}, 12), "", "a");
  out_.append_line("failures.log", std::string(500, 'x'));
  const std::string before =
      listing() + file("finding.json") + file("repro.il") + read_file(out_ / "failures.log");
  workers::Worker cramped([&](std::string_view request, verdict::Breadcrumb& /*breadcrumb*/) {
    const rlimit limit{510, 510};
    std::signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &limit);
    if (request == "log") out_.append_line("failures.log", "a line that does not fit");
    return store_.add(bug_in_cse({std::string(request)}, 5), "", "a").folder;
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
    return error_of([&] { read_record(folder_ / "out/finding.json"); });
  };
  EXPECT_THAT(error_with("{"), EndsWith("out/finding.json: the file is not a JSON object"));
  EXPECT_THAT(error_with(R"({"format_version": 2})"), HasSubstr("format_version is not 1"));
  EXPECT_THAT(error_with(R"({"format_version": 1})"), EndsWith("out/finding.json: key 'id' not found"));
}

TEST_F(Store, MergeKeepsBothOfTwoThingsThatUsersAddedUnderOneName) {
  for (const std::string shard : {"s1", "s2"}) {
    const OutFolder out(folder_ / shard);
    const std::string folder = Findings(out, "cilfuzz").add(bug_in_cse({"shift"}, 12), "", shard).folder;
    write_file_atomically(folder + "/notes.md", shard + "\n");
    write_file_atomically(folder + "/finding.json", "{\"ticket\": \"of " + shard + "\"," +
                                                        read_file(folder + "/finding.json").substr(1));
  }
  for (int round = 0; round < 2; ++round) {
    merge(std::vector{folder_ / "s1", folder_ / "s2"}, folder_ / "s1", "cilfuzz");
    EXPECT_EQ(folder_.run("cd s1/findings/*; cat notes* | sort; grep -c ticket finding.json").output,
              "s1\ns2\n2\n");
    EXPECT_EQ(Holdings(folder_ / "s1").total().buckets.at(0).programs, 2);
  }
}

/// Of this process so far.
uint64_t bytes_read() {
  return std::stoull(read_file("/proc/self/io").substr(std::string_view("rchar: ").size()));
}

TEST_F(Store, MergeReadsInProportionToItsFindings) {
  store_.add(bug_in_cse({"shift"}, 12), "", "a");
  const auto cost_of = [&](int count) {
    const std::string name = "many" + std::to_string(count);
    folder_.run("mkdir -p " + name + "/findings; for i in $(seq " + std::to_string(count) +
                "); do cp -r out/findings/* " + name + "/findings/bug-$i; done");
    const uint64_t before = bytes_read();
    merge(std::vector{folder_ / name}, folder_ / (name + "-merged"), "cilfuzz");
    return bytes_read() - before;
  };
  EXPECT_LT(cost_of(100), 20 * cost_of(10));
}

TEST(Summary, GroupsDoubtsThatDifferOnlyInNumbers) {
  Summary summary;
  summary.add_doubt("a rare reason", 1);
  summary.add_doubt("limit in M7", 2);
  summary.add_doubt("limit in M12", 3);
  EXPECT_EQ(summary.inconclusive, 3);
  const Doubt commonest = summary.doubts_by_frequency().at(0);
  EXPECT_EQ(std::tie(commonest.programs, commonest.reason, commonest.seed), std::tuple(2, "limit in M7", 2));
}

TEST(Summary, DoesNotGrowWithTheNumberOfReasons) {
  Summary summary;
  for (size_t length = 1; length <= 500; ++length) summary.add_doubt(std::string(length, 'x'), length);
  EXPECT_EQ(summary.doubts.size(), 101);
  EXPECT_EQ(summary.doubts_by_frequency().at(0).programs, 400);
}

TEST(Summary, PassesOnlyIfNineProgramsInTenGotAVerdict) {
  EXPECT_EQ((Summary{.programs = 200, .inconclusive = 20}).result(), Result::Passed);
  EXPECT_EQ((Summary{.programs = 200, .inconclusive = 21}).result(), Result::Unproven);
  EXPECT_EQ((Summary{.programs = 200, .unattributed = 1}).result(), Result::Unproven);
  EXPECT_EQ((Summary{.programs = 200, .interrupted = true}).result(), Result::Unproven);
}

TEST(Folders, ListsVisibleFilesInOrderWithoutFollowingALoop) {
  const formats::ScratchFolder folder;
  ASSERT_EQ(
      folder.run("mkdir -p d/b d/.git && touch d/c d/b/a d/.hidden d/.git/x && ln -s .. d/b/up").exit_code,
      0);
  EXPECT_THAT(files_below(folder / "d"), ElementsAre(folder / "d/b/a", folder / "d/c"));
}

}  // namespace
}  // namespace cilfuzz::store
