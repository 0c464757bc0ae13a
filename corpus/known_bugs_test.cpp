// The programs in findings/ and known-bugs/, on the outside runtimes that are installed.
#include "fuzzers/buckets/known_bugs.hpp"

#include <filesystem>
#include <fstream>
#include <iterator>
#include <set>

#include <fmt/core.h>
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "fuzzers/generator/features.hpp"
#include "oracles/compare/tests/runtimes.hpp"
#include "oracles/external/roslyn.hpp"
#include "reference-runtime/cil/errors.hpp"
#include "reference-runtime/formats/files.hpp"
#include "reference-runtime/support/folders.hpp"
#include "reference-runtime/support/text.hpp"

namespace cilfuzz::buckets {
namespace {

constexpr std::string_view kSources = CORPUS_SOURCES;

std::string path_of(const KnownBug& bug) {
  const std::string path = fmt::format("{}findings/{}.il", kSources, bug.id);
  return std::filesystem::exists(path) ? path : fmt::format("{}findings/library/{}.il", kSources, bug.id);
}

bool can_show_here(const KnownBug& bug) {
  constexpr std::string_view kMarker = "// needs: ";
  const size_t marker = bug.repro.find(kMarker);
  if (marker == std::string_view::npos) return true;
  std::ifstream processor("/proc/cpuinfo");
  const std::set<std::string> flags{std::istream_iterator<std::string>(processor), {}};
  const std::vector<std::string_view> needed =
      split(split(bug.repro.substr(marker + kMarker.size()), '\n').front(), ' ');
  return std::all_of(needed.begin(), needed.end(),
                     [&](std::string_view flag) { return flags.contains(std::string(flag)); });
}

TEST(KnownBugs, AreWholeAndEachHasItsRowInTheTable) {
  const std::string table = formats::read_file(fmt::format("{}findings/README.md", kSources));
  ASSERT_GE(known_bugs().size(), 15);
  for (const KnownBug& bug : known_bugs()) {
    SCOPED_TRACE(bug.id);
    EXPECT_EQ(formats::read_file(path_of(bug)), bug.repro);
    EXPECT_FALSE(bug.wrong_on.empty() || bug.symptom.empty() || bug.section.empty());
    EXPECT_NO_THROW(generator::parse_features(bug.features));
    EXPECT_THAT(table,
                testing::HasSubstr(fmt::format("{}.il) | {} | {} |", bug.id, bug.symptom, bug.section)));
  }
}

class Measured : public testing::TestWithParam<const char*> {
 protected:
  void SetUp() override {
    try {
      engine_ = compare::runtime_named(GetParam());
    } catch (const BadInput& missing) {
      GTEST_SKIP() << missing.what();
    }
    version_ = engine_.version.number;
    judge_.emplace(compare::JudgeOptions{.lineup = {{engine_}}, .always_check = true, .tries_modes = true});
  }

  compare::FileStatus status_of(const std::string& path, const verdict::EngineSpec& engine) {
    return compare_file(*judge_, path, {engine}).status;
  }

  verdict::Runtime engine_;
  std::string version_;
  std::optional<compare::FileJudge> judge_;
};

TEST_P(Measured, GetsWrongTheFindingsThatNameItAndNoOthers) {
  const auto names_it = [&](const KnownBug& bug) {
    return std::any_of(bug.wrong_on.begin(), bug.wrong_on.end(), [&](const KnownBug::Sighting& sighting) {
      return sighting.engine == engine_.family && sighting.version == version_;
    });
  };
  const std::vector<KnownBug> bugs = known_bugs();
  if (std::none_of(bugs.begin(), bugs.end(), names_it))
    GTEST_SKIP() << "version " << version_ << " is not measured";
  for (const KnownBug& bug : bugs) {
    if (!can_show_here(bug)) continue;
    const verdict::Runtime engine = bug.mode_of(engine_).value_or(engine_);
    const verdict::EngineSpec only =
        engine.chosen_mode() != nullptr ? engine.spec : engine.spec.with(engine.modes.front().option);
    EXPECT_EQ(status_of(path_of(bug), only) == compare::FileStatus::Differs,
              names_it(bug) && bug.suits(engine_.target))
        << bug.id;
  }
}

TEST(KnownBugs, OfTheLibraryShowInTheirCSharpToo) {
  if (!external::Roslyn::find()) GTEST_SKIP() << "there is no .NET SDK on PATH or in DOTNET_ROOT";
  const verdict::Runtime engine = compare::runtime_named("coreclr");
  if (engine.version.number != "10.0.12") GTEST_SKIP() << "they are measured on .NET 10.0.12";
  compare::FileJudge judge({.lineup = {{engine}}});
  for (const KnownBug& bug : known_bugs()) {
    const std::string path = fmt::format("{}findings/library/{}.cs", kSources, bug.id);
    if (!std::filesystem::exists(path) || !can_show_here(bug)) continue;
    EXPECT_EQ(name_of(compare_file(judge, path, {bug.mode_of(engine).value().spec}).status), "differs")
        << bug.id;
  }
}

TEST_P(Measured, GetsWrongTheProgramsThatTheIndexSaysAndNoOthers) {
  const std::string column = engine_.spec.name == "coreclr"
                                 ? "net-" + version_
                                 : fmt::format("mono-{}{}", version_.substr(0, version_.find('.', 2)),
                                               engine_.spec.options.empty() ? "" : "-interp");
  const std::string index = formats::read_file(fmt::format("{}known-bugs/INDEX.tsv", kSources));
  const std::vector<std::string_view> rows = split(index, '\n');
  const std::vector<std::string_view> heading = split(rows.front(), '\t');
  const auto position =
      static_cast<size_t>(std::find(heading.begin(), heading.end(), column) - heading.begin());
  if (position == heading.size()) GTEST_SKIP() << column << " is not in the index";
  for (const std::string_view row : std::span(rows).subspan(1, rows.size() - 2)) {
    const std::vector<std::string_view> cells = split(row, '\t');
    const std::string_view name = cells.front();
    const bool needs_roslyn = cells.at(1) == "library" || cells.at(1) == "roslyn";
    if (cells.at(position) == "-" ||
        (needs_roslyn && (engine_.spec.name != "coreclr" || !external::Roslyn::find())))
      continue;
    const std::string path =
        name.ends_with(".il") || needs_roslyn
            ? fmt::format("{}known-bugs/{}", kSources, name)
            : fmt::format("{}known-bugs/{}.exe", CORPUS_BUILT, name.substr(0, name.size() - 3));
    EXPECT_EQ(name_of(status_of(path, engine_.spec)), cells.at(position) == "WRONG" ? "differs" : "agrees")
        << name;
  }
}

INSTANTIATE_TEST_SUITE_P(, Measured, testing::Values("mono", "mono:interp", "coreclr"));

}  // namespace
}  // namespace cilfuzz::buckets
