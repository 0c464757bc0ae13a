// cilfuzz diff
#include <algorithm>
#include <fstream>
#include <map>

#include <fmt/core.h>
#include <strings.h>

#include "fuzzers/cli/console.hpp"
#include "fuzzers/cli/json.hpp"
#include "fuzzers/cli/results.hpp"
#include "fuzzers/cli/shared_flags.hpp"
#include "oracles/compare/compare.hpp"
#include "reference-runtime/cil/errors.hpp"
#include "reference-runtime/support/folders.hpp"
#include "reference-runtime/support/text.hpp"

namespace cilfuzz::cli {
namespace {

using compare::FileResult;
using compare::FileStatus;

struct Input {
  std::string path;
  bool is_from_folder = false;
};

bool looks_like_program(const std::string& path) {
  const std::string extension = path.substr(std::min(path.rfind('.'), path.size()));
  const auto is = [&](const char* wanted) { return strcasecmp(extension.c_str(), wanted) == 0; };
  if (is(".il") || is(".exe") || is(".dll")) return true;
  // libFuzzer and AFL++ give their files no extension.
  constexpr std::string_view kOpening = ".assembly";
  std::string opening(kOpening.size(), ' ');
  return path.find('.', path.rfind('/') + 1) == std::string::npos &&
         std::ifstream(path).read(opening.data(), kOpening.size()) && opening == kOpening;
}

std::vector<Input> inputs_named(const std::vector<std::string>& paths) {
  std::vector<Input> inputs;
  for (const std::string& path : paths) {
    if (!is_folder(path)) {
      inputs.push_back({path, false});
      continue;
    }
    const size_t before = inputs.size();
    for (const std::string& file : files_below(path)) {
      if (looks_like_program(file)) inputs.push_back({file, true});
    }
    if (inputs.size() == before) throw BadInput(path + ": the folder holds no .il, .exe or .dll file");
  }
  return inputs;
}

std::string totals(const std::map<FileStatus, size_t>& counts, size_t files) {
  std::vector<std::string> parts;
  for (const auto& [status, count] : counts) parts.push_back(fmt::format("{} {}", name_of(status), count));
  return fmt::format("{}: {}\n", counted(files, "file"), join(parts, ", "));
}

/// Another runtime would be free to differ there.
void doubt_open_behaviour(FileResult& result) {
  if (result.status != FileStatus::Agrees || result.comparison->reference.open_behaviour.empty()) return;
  result.status = FileStatus::Inconclusive;
  result.reason = "open behaviour: " + result.comparison->reference.open_behaviour.front().text;
}

int diff(const Arguments& arguments) {
  const compare::Lineup lineup = read_lineup(arguments);
  // One that cannot run anything would excuse everything.
  if (lineup.baseline) prepare({.baseline = lineup.baseline});
  compare::FileJudge judge(
      {.lineup = lineup, .limits = read_limits(arguments, {}), .always_check = true, .tries_modes = true});
  const std::vector<Input> inputs = inputs_named(arguments.all("FILE"));
  const bool as_json = arguments.has("--json");

  std::vector<FileResult> results;
  std::map<FileStatus, size_t> counts;
  for (const Input& input : inputs) {
    FileResult result = compare_file(judge, input.path, lineup.specs(), input.is_from_folder);
    doubt_open_behaviour(result);
    ++counts[result.status];
    if (result.status == FileStatus::BadInput) {
      print_error(result.reason);
    } else if (!as_json) {
      print_result(describe(result));
    }
    if (as_json) results.push_back(std::move(result));
  }
  if (as_json) print_result(to_json(results));
  if (!as_json && inputs.size() > 1) print_result(totals(counts, inputs.size()));
  return exit_code_for(counts.rbegin()->first);
}

}  // namespace

Command diff_command(const engines::Registry& engines) {
  return {
      .name = "diff",
      .summary = "Compare engines with the interpreter, and show where they part.",
      .usage = "FILE|DIR... [OPTION...]",
      .parameters = joined({{{"FILE", "", "A program, or a folder to search for .il, .exe and .dll files.",
                              Occurs::AtLeastOnce}},
                            comparison_flags(engines),
                            limit_flags({}),
                            {json_flag()}}),
      .notes = R"(Output, the exit code and the class of an unhandled exception are compared. The
interpreter first checks that the program has one right result. Unless an
option chooses a mode, coreclr is also run with tiers, and the mode in which it
fails is named.

Examples:
  cilfuzz diff test.il
  cilfuzz diff tests/ --engine jit --engine jit:gc-stress
  cilfuzz diff cilfuzz-out/findings --json

Exit code: 1 if anything differs; else 2 if any input is bad; else 3 if anything
is inconclusive (open or undefined behaviour, a limit, or something
unsupported); else 0.
)",
      .run = diff};
}

}  // namespace cilfuzz::cli
