#include "fuzzers/cli/results.hpp"

#include <fmt/core.h>

#include "fuzzers/cli/command.hpp"
#include "reference-runtime/cil/errors.hpp"
#include "reference-runtime/support/text.hpp"

namespace cilfuzz::cli {
namespace {

using compare::FileResult;
using compare::FileStatus;

std::string verdict_text(const compare::Verdict& verdict, const compare::Reference& reference,
                         const std::string& file) {
  const std::string engine = one_line(verdict.engine.to_string());
  if (!verdict.doubt.empty()) {
    return fmt::format("{}: {} is inconclusive: {}\n", file, engine, one_line(verdict.doubt));
  }
  if (verdict.has_old_failure)
    return fmt::format("{}: {} is wrong only where the baseline is\n", file, engine);
  if (!verdict.difference && verdict.has_fix)
    return fmt::format("{}: {} agrees with {}, and the baseline does not\n", file, engine, reference.engine);
  if (!verdict.difference) return fmt::format("{}: {} agrees with {}\n", file, engine, reference.engine);
  const std::string what =
      reference.expected.finished() ? fmt::format("DIFFERS from {}", reference.engine) : "FAILED";
  return fmt::format("{}: {} {}: {}\n{}", file, engine, what, name_of(verdict.difference->kind),
                     explain(verdict, reference));
}

std::string bucket_text(const store::Bucket& bucket) {
  const std::string heading = fmt::format("{} ({}{})", one_line(bucket.signatures.front().to_string()),
                                          counted(bucket.programs, "program"),
                                          bucket.seed ? fmt::format(", first at seed {}", *bucket.seed) : "");
  if (bucket.is_known) return fmt::format("Known: {}\n  as:       {}\n", heading, one_line(bucket.id));
  std::string text =
      fmt::format("Finding: {}\n  {}\n{}", heading, one_line(bucket.title), bucket.explanation);
  if (!bucket.resembles.empty())
    text += fmt::format("  resembles {}\n", one_line(join(bucket.resembles, ", ")));
  if (!bucket.method.empty())
    text += fmt::format("  repro:    {}, from {}\n", counted(bucket.instructions, "instruction"),
                        one_line(bucket.method));
  return text + fmt::format("  saved in: {}\n  replay:   {}\n", one_line(bucket.folder), bucket.replay);
}

}  // namespace

std::string describe(const FileResult& result) {
  const std::string file = one_line(result.path);
  if (!result.comparison || !result.comparison->doubt.empty()) {
    return fmt::format("{}: {}: {}\n", file, name_of(result.status), one_line(result.reason));
  }
  const compare::Reference& reference = result.comparison->reference;
  const bool differs = result.status == FileStatus::Differs;
  std::string text;
  for (const compare::Verdict& verdict : result.comparison->verdicts)
    text += verdict_text(verdict, reference, file);
  text += agreement_in(*result.comparison).describe("  ");
  if (!reference.is_understood) {
    text += fmt::format("  the interpreter cannot run the program, so {} is the reference{}\n",
                        one_line(reference.engine),
                        differs ? ", and nothing says that it has one right result" : "");
  }
  if (reference.lender && differs)
    text += fmt::format("  the interpreter had {} make some library calls\n",
                        one_line(reference.lender->to_string()));
  for (const compare::Mark& mark : reference.open_behaviour) {
    text += fmt::format("{}open behaviour: {}\n",
                        differs ? "  the run touches " : file + ": inconclusive: ", one_line(mark.text));
  }
  for (const compare::Mark& mark : reference.de_facto_behaviour) {
    if (differs) text += fmt::format("  the run touches de facto behaviour: {}\n", one_line(mark.text));
  }
  return text;
}

std::string describe(const std::vector<store::Bucket>& buckets) {
  std::string text;
  for (const store::Bucket& bucket : buckets) text += "\n" + bucket_text(bucket);
  return text;
}

std::string count_findings(const std::vector<store::Bucket>& buckets, size_t unreadable) {
  const size_t fresh = count_new(buckets) + unreadable;
  const size_t known = buckets.size() - count_new(buckets);
  const std::string_view noun = known > 0 ? "new finding" : "finding";
  return (fresh == 0 ? fmt::format("No {}s", noun) : counted(fresh, noun)) +
         (known > 0 ? fmt::format(" ({} known)", known) : "");
}

std::string describe_unused(const std::vector<std::string>& patterns) {
  std::string text;
  for (const std::string& pattern : patterns)
    text += fmt::format("The pattern '{}' matched nothing.\n", one_line(pattern));
  return text;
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
