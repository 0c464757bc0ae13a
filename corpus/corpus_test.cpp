// The file tests. Each NAME.expected below this folder, except in bench/, is the standard output of NAME.il
// or NAME.cs. The program runs on each of kEngines, with the heap checker on. If 32-bit pointers
// give another output, that is in NAME.expected32. It must exit with 0, unless a line of its source says
// otherwise:
//
//   // corpus: exit 3
//   // corpus: throws System.OverflowException
//   // corpus: no-gc-stress
//   // corpus: no-32-bit
//   // corpus: engine jit:registers/2
#include <algorithm>
#include <array>
#include <filesystem>
#include <set>

#include <gtest/gtest.h>

#include "corpus/test_names.hpp"
#include "jit/aot/reachability.hpp"
#include "jit/engine.hpp"
#include "oracles/compare/tests/runtimes.hpp"
#include "oracles/machines/native.hpp"
#include "oracles/verdict/runtime_engines.hpp"
#include "reference-runtime/formats/files.hpp"
#include "reference-runtime/formats/metadata/metadata.hpp"
#include "reference-runtime/support/folders.hpp"
#include "reference-runtime/support/text.hpp"

namespace cilfuzz::compare {
namespace {

constexpr std::string_view kSources = CORPUS_SOURCES;
constexpr std::string_view kBuilt = CORPUS_BUILT;
constexpr bool kIsSanitized = CORPUS_SANITIZED;
constexpr std::string_view kExpected = ".expected";

constexpr std::array kEngines{"interp",
                              "interp:gc-stress",
                              "jit:verify",
                              "jit:gc-stress",
                              "jit:O0,verify",
                              "jit:native",
                              "jit:tiered,verify",
                              "jit:tiered,native,gc-stress",
                              "aot:O0",
                              "interp:x86",
                              "interp:x86,gc-stress",
                              "jit:x86,verify",
                              "jit:x86,O0,verify",
                              "jit:x86,tiered,gc-stress"};

/// These take a second or more for each program, so they get only basics/ and runtime/.
constexpr std::array kSlowEngines{"aot:gc-stress", "aot:O1,ubsan", "aot:ubsan=clang++"};

struct Directives {
  std::string ending = Observation().ending();
  bool gc_stress = true;
  bool suits_32_bits = true;
  std::vector<std::string> engines;  ///< Beyond kEngines.
  std::vector<std::string> unknown;
};

Directives directives_in(const std::string& source) {
  constexpr std::string_view kMarker = "// corpus: ";
  Directives directives;
  const std::string text = formats::read_file(source);
  for (std::string_view line : split(text, '\n')) {
    if (!line.starts_with(kMarker)) continue;
    line = line.substr(kMarker.size(), line.find('\r') - kMarker.size());
    const std::string operand(line.substr(line.find(' ') + 1));
    if (line.starts_with("exit ")) {
      directives.ending = Observation{.exit_code = std::stoi(operand)}.ending();
    } else if (line.starts_with("throws ")) {
      directives.ending = Observation{.outcome = Outcome::UnhandledException, .exception = operand}.ending();
    } else if (line.starts_with("engine ")) {
      directives.engines.push_back(operand);
    } else if (line == "no-gc-stress") {
      directives.gc_stress = false;
    } else if (line == "no-32-bit") {
      directives.suits_32_bits = false;
    } else {
      directives.unknown.emplace_back(line);
    }
  }
  return directives;
}

struct Program {
  std::string name;  ///< "basics/arrays.cs"
  std::string path;  ///< What to run.
  std::string expected_path;
  Directives directives;
};

std::vector<Program> find_programs() {
  const std::vector<std::string> files = files_below(std::string(kSources));
  const auto is_there = [&](const std::string& path) {
    return std::binary_search(files.begin(), files.end(), path);
  };
  std::vector<Program> programs;
  for (const std::string& file : files) {
    if (!file.ends_with(kExpected)) continue;
    const std::string stem = file.substr(0, file.size() - kExpected.size());
    const std::string name = stem.substr(kSources.size());
    const std::string built = std::string(kBuilt) + name;
    if (name.starts_with("bench/")) continue;
    if (is_there(stem + ".cs")) {
      const Directives directives = directives_in(stem + ".cs");
      programs.push_back({name + ".cs", built + ".exe", file, directives});
      if (name.starts_with("basics/"))
        programs.push_back({name + ".ikdasm", built + ".ikdasm.il", file, directives});
    }
    // An expectation with no program at all fails, for want of this file.
    if (is_there(stem + ".il") || !is_there(stem + ".cs")) {
      programs.push_back({name + ".il", stem + ".il", file,
                          is_there(stem + ".il") ? directives_in(stem + ".il") : Directives()});
    }
  }
  return programs;
}

/// One program on several engines, since starting a test's process takes longer than most runs do.
struct FileTest {
  std::string name;
  const Program* program;
  std::vector<std::string_view> engines;
  bool checks_heap;
};

void PrintTo(const FileTest& test, std::ostream* out) { *out << test.name; }

std::vector<FileTest> all_tests() {
  static const std::vector<Program> programs = find_programs();
  std::vector<FileTest> tests;
  for (const Program& program : programs) {
    std::vector<std::string_view> engines(kEngines.begin(), kEngines.end());
    if ((program.name.starts_with("basics/") || program.name.starts_with("runtime/")) &&
        !program.name.ends_with("ikdasm"))
      engines.insert(engines.end(), kSlowEngines.begin(), kSlowEngines.end());
    FileTest direct{program.name + "/direct", &program, {}, true};
    FileTest translated{program.name + "/aot", &program, {}, true};
    for (const std::string_view engine : engines) {
      if (program.directives.gc_stress || !engine.ends_with(verdict::kGcStressOption))
        (engine.starts_with("aot") ? translated : direct).engines.push_back(engine);
    }
    tests.insert(tests.end(), {direct, translated});
    for (const std::string& engine : program.directives.engines)
      tests.push_back({program.name + "/on/" + engine, &program, {engine}, false});
  }
  return tests;
}

class File : public testing::TestWithParam<FileTest> {};

TEST_P(File, PrintsWhatIsExpected) {
  const Program& program = *GetParam().program;
  ASSERT_EQ(join(program.directives.unknown, ", "), "") << "unknown directives";
  ProgramFile file(program.path);
  file.require_runnable();
  for (const std::string_view name : GetParam().engines) {
    SCOPED_TRACE(std::string(name));
    Runtime engine = runtime_named(name);
    if (GetParam().checks_heap) engine = engine.with(verdict::kCheckHeapOption);
    if (engine.target.is_32_bit() && !program.directives.suits_32_bits) continue;
    if (kIsSanitized && engine.spec.has("ubsan")) continue;  // A process can have only one sanitizer runtime.
    const Observation run = run_isolated(engine, file.module(), file.run_options(), {});
    EXPECT_EQ(run.ending(), program.directives.ending) << run.reason << "\n" << run.details("  ");
    const std::string narrow = program.expected_path + "32";
    const bool has_own = engine.target.is_32_bit() && std::filesystem::exists(narrow);
    EXPECT_EQ(run.output, formats::read_file(has_own ? narrow : program.expected_path));
  }
}

std::set<std::string> names_of(const auto& methods) {
  std::set<std::string> names;
  for (const vm::Method* method : methods)
    names.insert(describe(*method) + " #" + std::to_string(method->index));
  return names;
}

// The engine `aot` has the whole core library at hand, which would hide a method that a project lacks.
TEST(Reachability, CoversEveryMethodThatAFileTestRuns) {
  jit::Engine jit(machines::make_native(), jit::parse_options(std::vector<std::string>{"O0"}));
  for (const Program& program : find_programs()) {
    ProgramFile file(program.path);
    vm::run_program(jit.vm(), file.module(), file.run_options());
    const std::set<std::string> called = names_of(jit.compiled_methods());
    jit.vm().load(file.module(), file.run_options());
    const std::set<std::string> reachable = names_of(aot::reachable_methods(jit.vm().metadata(), {}));
    std::vector<std::string> missing;
    std::set_difference(called.begin(), called.end(), reachable.begin(), reachable.end(),
                        std::back_inserter(missing));
    EXPECT_EQ(join(missing, "\n"), "") << program.name;
    EXPECT_FALSE(called.empty()) << program.name;
  }
}

TEST(Released, MetadataOpensWhole) {
  const std::string content = formats::read_file(std::string(kSources) + "released/global-metadata.dat");
  const formats::GlobalMetadata metadata = formats::read_metadata(content, "global-metadata.dat");
  EXPECT_FALSE(metadata.methods.empty());
  EXPECT_TRUE(formats::write_metadata(metadata) == content);
}

INSTANTIATE_TEST_SUITE_P(, File, testing::ValuesIn(all_tests()), corpus::ByName());

}  // namespace
}  // namespace cilfuzz::compare
