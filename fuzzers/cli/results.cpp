#include "fuzzers/cli/results.hpp"

#include <fmt/core.h>

#include "fuzzers/cli/command.hpp"
#include "oracles/verdict/text.hpp"
#include "reference-runtime/cil/errors.hpp"

namespace cilfuzz::cli {
namespace {

using campaign::FileResult;
using campaign::FileStatus;
using verdict::counted;
using verdict::one_line;

std::string verdict_text(const verdict::Verdict& verdict, const verdict::Reference& reference,
                         const std::string& file) {
  if (!verdict.doubt.empty()) {
    return fmt::format("{}: {} is inconclusive: {}\n", file, verdict.engine, one_line(verdict.doubt));
  }
  if (!verdict.difference)
    return fmt::format("{}: {} agrees with {}\n", file, verdict.engine, reference.engine);
  const std::string what =
      reference.expected.finished() ? fmt::format("DIFFERS from {}", reference.engine) : "FAILED";
  return fmt::format("{}: {} {}: {}\n{}", file, verdict.engine, what, name_of(verdict.difference->kind),
                     explain(verdict, reference));
}

std::string group_text(const campaign::FindingGroup& group) {
  const std::string heading = fmt::format("{} ({}{})", one_line(group.signatures.front().to_string()),
                                          counted(group.programs, "program"),
                                          group.seed ? fmt::format(", first at seed {}", *group.seed) : "");
  if (group.is_known) return fmt::format("Known: {}\n  as:       {}\n", heading, one_line(group.id));
  std::string text = fmt::format("Finding: {}\n{}", heading, group.explanation);
  if (!group.method.empty())
    text += fmt::format("  repro:    {}, from {}\n", counted(group.instructions, "instruction"),
                        one_line(group.method));
  return text + fmt::format("  saved in: {}\n  replay:   {}\n", one_line(group.folder), group.replay);
}

}  // namespace

std::string describe(const FileResult& result) {
  const std::string file = one_line(result.path);
  if (!result.comparison || !result.comparison->doubt.empty()) {
    return fmt::format("{}: {}: {}\n", file, name_of(result.status), one_line(result.reason));
  }
  const verdict::Reference& reference = result.comparison->reference;
  const bool differs = result.status == FileStatus::Differs;
  std::string text;
  for (const verdict::Verdict& verdict : result.comparison->verdicts)
    text += verdict_text(verdict, reference, file);
  text += agreement_in(*result.comparison).describe("  ");
  if (!reference.is_understood && differs)
    text += "  the interpreter cannot run the program, so nothing says that it has one right result\n";
  for (const std::string& mark : reference.open_behaviour) {
    text += fmt::format("{}open behaviour: {}\n",
                        differs ? "  the run touches " : file + ": inconclusive: ", one_line(mark));
  }
  for (const std::string& mark : reference.de_facto_behaviour) {
    if (differs) text += fmt::format("  the run touches de facto behaviour: {}\n", one_line(mark));
  }
  return text;
}

std::string describe(const std::vector<campaign::FindingGroup>& groups) {
  std::string text;
  for (const campaign::FindingGroup& group : groups) text += "\n" + group_text(group);
  return text;
}

std::string count_findings(const std::vector<campaign::FindingGroup>& groups) {
  const size_t fresh = count_new(groups);
  const size_t known = groups.size() - fresh;
  const std::string_view noun = known > 0 ? "new finding" : "finding";
  return (fresh == 0 ? fmt::format("No {}s", noun) : counted(fresh, noun)) +
         (known > 0 ? fmt::format(" ({} known)", known) : "");
}

int exit_code_for(FileStatus weightiest) {
  switch (weightiest) {
    case FileStatus::Agrees: return exit_code::kSuccess;
    case FileStatus::Inconclusive: return exit_code::kInconclusive;
    case FileStatus::Differs: return exit_code::kDifference;
    case FileStatus::BadInput: return exit_code::kBadInput;
    case FileStatus::Skipped: break;
  }
  throw BadInput("no file has an entry point, so nothing was compared");
}

}  // namespace cilfuzz::cli
