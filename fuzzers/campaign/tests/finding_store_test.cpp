// Findings on disk.
#include <csignal>

#include <gmock/gmock.h>
#include <sys/resource.h>

#include "fuzzers/campaign/findings/store.hpp"
#include "fuzzers/campaign/folders.hpp"
#include "oracles/verdict/worker.hpp"
#include "reference-runtime/formats/files.hpp"
#include "reference-runtime/formats/tests/scratch.hpp"

namespace cilfuzz::campaign {
namespace {

using formats::error_of;
using formats::read_file;
using testing::ElementsAre;
using testing::EndsWith;
using testing::HasSubstr;

constexpr std::string_view kSignature = "jit wrong-output: another number";

Finding wrong_number(uint64_t seed, std::string il) {
  const verdict::Reference reference{{.output = "1\n"}};
  return {{.seed = seed}, std::move(il), reference, weigh(reference, "jit:O0", true, {.output = "2\n"})};
}

class Store : public testing::Test {
 protected:
  std::string listing() const { return folder_.run("cd out && find . -type f | LC_ALL=C sort").output; }
  std::set<std::string> signatures() const { return signatures_below(std::vector{folder_ / "out"}); }

  formats::ScratchFolder folder_;
  FindingStore store_{folder_ / "out", "bin/cilfuzz"};
  std::string id_ = wrong_number(0, "").id();
};

// A change here would make every finding that users have saved look new.
TEST_F(Store, NamesAFindingByItsSignatureAlone) {
  EXPECT_EQ(id_, "wrong-output-a839daa7");
  Finding other = wrong_number(8, "another program");
  other.verdict.engine = "jit:native";
  EXPECT_EQ(other.id(), id_);
}

TEST_F(Store, WritesAFolderThatItCanReadBack) {
  const FindingStore::Saved saved = store_.save(wrong_number(7, "program"));
  EXPECT_EQ(saved.folder, folder_ / ("out/findings/" + id_));
  EXPECT_EQ(saved.replay, "bin/cilfuzz diff " + saved.folder + "/repro.il --engine jit:O0");
  EXPECT_EQ(read_file(saved.folder + "/original.il"), "program");
  EXPECT_EQ(read_file(saved.folder + "/repro.il"), "program");
  EXPECT_THAT(read_file(saved.folder + "/finding.json"), HasSubstr(saved.replay));
  EXPECT_THAT(signatures(), ElementsAre(kSignature));
  EXPECT_EQ(folder_.run("ls -A out").output, "failures.log\nfindings\n");
}

TEST_F(Store, NeverChangesWhatIsThere) {
  const std::string first = store_.save(wrong_number(7, "first")).folder;
  store_.save(wrong_number(7, "first"));
  EXPECT_FALSE(is_folder(folder_ / "out/more"));

  EXPECT_THAT(store_.save(wrong_number(8, "second")).replay, HasSubstr("/more/" + id_ + "/8.il "));
  EXPECT_THAT(store_.save(wrong_number(8, "third")).replay, HasSubstr("/8-2.il "));
  EXPECT_THAT(store_.save(wrong_number(8, "second")).replay, HasSubstr("/8.il "));
  EXPECT_EQ(read_file(first + "/repro.il"), "first");
  EXPECT_EQ(folder_.run("cat out/more/*/8.il out/more/*/8-2.il").output, "secondthird");
}

TEST_F(Store, LogsACommandForAProgramThatItDoesNotKeep) {
  store_.note(wrong_number(9, "program"));
  EXPECT_EQ(listing(), "./failures.log\n");
  EXPECT_EQ(read_file(folder_ / "out/failures.log"),
            "bin/cilfuzz gen --seed 9 --size 2000 --features portable | "
            "bin/cilfuzz diff /dev/stdin --engine jit:O0  # seed 9, " +
                id_ + "\n");
}

TEST_F(Store, KeepsOutputThatIsNotUtf8) {
  Finding finding = wrong_number(7, "program");
  finding.verdict.actual.output = "\xff\xfe";
  store_.save(finding);
  EXPECT_THAT(signatures(), ElementsAre(kSignature));
}

TEST_F(Store, LeavesNothingHalfWrittenOnAFullDisk) {
  store_.note(wrong_number(1, ""));
  const std::string log = read_file(folder_ / "out/failures.log");
  verdict::Worker cramped([&](std::string_view request, verdict::Breadcrumb& /*breadcrumb*/) {
    const rlimit limit{log.size() + 10, log.size() + 10};
    std::signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &limit);
    if (request == "note") store_.note(wrong_number(2, ""));
    return store_.save(wrong_number(2, "program")).folder;
  });
  EXPECT_THAT(error_of([&] { cramped.ask("save"); }), HasSubstr("finding.json: cannot write"));
  EXPECT_THAT(error_of([&] { cramped.ask("note"); }), HasSubstr("failures.log: cannot write"));
  EXPECT_EQ(listing(), "./failures.log\n");
  EXPECT_EQ(read_file(folder_ / "out/failures.log"), log);
}

TEST_F(Store, NamesAKnownFindingThatItCannotRead) {
  const auto error_with = [&](std::string_view json) {
    formats::write_file_atomically(folder_ / "out/finding.json", json);
    return error_of([&] { signatures(); });
  };
  EXPECT_THAT(error_with("{"), EndsWith("out/finding.json: the file is not a JSON object"));
  EXPECT_THAT(error_with(R"({"format_version": 2, "signature": "s"})"), HasSubstr("format_version is not 1"));
  EXPECT_THAT(error_with(R"({"format_version": 1, "signature": 5})"), HasSubstr("has no signature"));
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
