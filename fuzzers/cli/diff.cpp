// cilfuzz diff
#include <algorithm>
#include <fstream>
#include <map>

#include <fmt/core.h>
#include <strings.h>

#include "fuzzers/campaign/file_result.hpp"
#include "fuzzers/campaign/folders.hpp"
#include "fuzzers/campaign/json/results.hpp"
#include "fuzzers/cli/console.hpp"
#include "fuzzers/cli/results.hpp"
#include "fuzzers/cli/shared_flags.hpp"
#include "oracles/verdict/text.hpp"
#include "reference-runtime/cil/errors.hpp"

namespace cilfuzz::cli {
namespace {

using campaign::FileResult;
using campaign::FileStatus;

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
    if (!campaign::is_folder(path)) {
      inputs.push_back({path, false});
      continue;
    }
    const size_t before = inputs.size();
    for (const std::string& file : campaign::files_below(path)) {
      if (looks_like_program(file)) inputs.push_back({file, true});
    }
    if (inputs.size() == before) throw BadInput(path + ": the folder holds no .il, .exe or .dll file");
  }
  return inputs;
}

std::string totals(const std::map<FileStatus, size_t>& counts, size_t files) {
  std::vector<std::string> parts;
  for (const auto& [status, count] : counts) parts.push_back(fmt::format("{} {}", name_of(status), count));
  return fmt::format("{}: {}\n", verdict::counted(files, "file"), verdict::join(parts, ", "));
}

int diff(const Arguments& arguments) {
  const std::vector<verdict::EngineSpec> engines = read_engines(arguments);
  verdict::FileJudge judge(
      {.limits = read_limits(arguments, {}), .always_check = true, .reference = read_reference(arguments)});
  const std::vector<Input> inputs = inputs_named(arguments.all("FILE"));
  const bool as_json = arguments.has("--json");

  std::vector<FileResult> results;
  std::map<FileStatus, size_t> counts;
  for (const Input& input : inputs) {
    FileResult result = campaign::compare_file(judge, input.path, engines, input.is_from_folder);
    ++counts[result.status];
    if (result.status == FileStatus::BadInput) {
      print_error(result.reason);
    } else if (!as_json) {
      print_result(describe(result));
    }
    if (as_json) results.push_back(std::move(result));
  }
  if (as_json) print_result(campaign::to_json(results));
  if (!as_json && inputs.size() > 1) print_result(totals(counts, inputs.size()));
  return exit_code_for(counts.rbegin()->first);
}

}  // namespace

Command diff_command() {
  return {
      .name = "diff",
      .summary = "Compare engines with the interpreter, and show where they part.",
      .usage = "FILE|DIR... [OPTION...]",
      .parameters = joined({{{"FILE", "", "A program, or a folder to search for .il, .exe and .dll files.",
                              Occurs::AtLeastOnce}},
                            comparison_flags(),
                            limit_flags({}),
                            {json_flag()}}),
      .notes = R"(Output, the exit code and the class of an unhandled exception are compared. The
interpreter first checks that the program has one right result.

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
