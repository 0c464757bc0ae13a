#include "fuzzers/cli/progress.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "fuzzers/cli/console.hpp"
#include "fuzzers/cli/help.hpp"
#include "fuzzers/cli/results.hpp"
#include "oracles/verdict/registry.hpp"
#include "reference-runtime/support/text.hpp"

namespace cilfuzz::cli {
namespace {

using store::Summary;

std::string clock_text(Seconds time) {
  const auto seconds = static_cast<uint64_t>(std::min(time.count(), 1e15));
  if (seconds < 3600) return fmt::format("{}:{:02}", seconds / 60, seconds % 60);
  return fmt::format("{}:{:02}:{:02}", seconds / 3600, seconds / 60 % 60, seconds % 60);
}

std::string per_second(uint64_t count, Seconds time) {
  return with_commas(time.count() > 0 ? static_cast<uint64_t>(static_cast<double>(count) / time.count()) : 0);
}

double percent(uint64_t part, uint64_t whole) {
  return whole == 0 ? 0 : 100.0 * static_cast<double>(part) / static_cast<double>(whole);
}

std::string opening_line(const campaign::Options& options, const Summary& summary) {
  std::string line =
      fmt::format("fuzzing {} from seed {}", join(summary.engines, " and "), summary.first_seed);
  if (!summary.baseline.empty()) line += " against the baseline " + summary.baseline;
  if (options.shard.count > 1) line += fmt::format(", shard {}/{}", options.shard.index, options.shard.count);
  if (options.runs) line += ", " + counted(*options.runs, "seed");
  if (options.time)
    line += fmt::format(", for {}{:g}s", options.runs ? "at most " : "", options.time->count());
  line += ", " + counted(options.jobs, "job");
  if (summary.was_restarted) line += "; started again, since an engine or what is known may have changed";
  if (summary.was_resumed && !summary.was_restarted)
    line += fmt::format("; resumed at {}, after {}", clock_text(summary.elapsed),
                        counted(summary.programs, "program"));
  for (size_t i = 0; i < summary.engines.size(); ++i) {
    if (summary.versions[i] != verdict::version() && summary.versions[i] != "unknown")
      line += fmt::format("\n{} is {}", one_line(summary.engines[i]), one_line(summary.versions[i]));
  }
  if (!summary.known_bugs.empty())
    line += fmt::format("\nit has {}, whose features are made rare",
                        counted(summary.known_bugs.size(), "known bug"));
  return line + "\n";
}

std::string status_line(const campaign::Options& options, const Summary& summary) {
  const size_t blocks = summary.blocks_reached();
  return fmt::format("[{}{}] {} ({}/s), {}{}, {} inconclusive", clock_text(summary.elapsed),
                     options.time ? "/" + clock_text(*options.time) : "",
                     counted(summary.programs, "program"), per_second(summary.programs, summary.elapsed),
                     blocks > 0 ? counted(blocks, "block") + ", " : "",
                     counted(summary.new_findings(), "finding"), with_commas(summary.inconclusive));
}

std::string doubts_text(const Summary& summary) {
  constexpr size_t kShown = 5;
  const std::vector<store::Doubt> doubts = summary.doubts_by_frequency();
  std::string text;
  for (size_t i = 0; i < std::min(doubts.size(), kShown); ++i) {
    text += fmt::format("    {} like seed {}: {}\n", with_commas(doubts[i].programs), doubts[i].seed,
                        one_line(doubts[i].reason));
  }
  if (doubts.size() > kShown)
    text += fmt::format("    and {}\n", counted(doubts.size() - kShown, "other reason"));
  return text;
}

/// A short campaign misses most, so only the first few are named. --json lists all.
std::string missing_text(std::string_view heading, const auto& missing, size_t shown = 40) {
  if (missing.empty()) return {};
  std::string names = join(std::span(missing).first(std::min(missing.size(), shown)), " ");
  if (missing.size() > shown) names += fmt::format(" and {} more", missing.size() - shown);
  return std::string(heading) + wrapped(names, heading.size());
}

std::string library_text(const store::LibraryCoverage& library) {
  if (library.classes.empty()) return {};
  std::vector<std::string> missing = library.classes_not_reached();
  for (std::string& name : missing) name.erase(0, name.rfind('.') + 1);
  return fmt::format("  library       {} executed, in {} of {} classes\n",
                     counted(library.methods.size(), "method"), library.classes_reached.size(),
                     library.classes.size()) +
         missing_text("  not reached   ", missing);
}

/// The greatest first.
std::string counts_text(std::string_view heading, const std::map<std::string, uint64_t>& counts) {
  if (counts.empty()) return {};
  std::vector<std::pair<std::string, uint64_t>> sorted(counts.begin(), counts.end());
  std::stable_sort(sorted.begin(), sorted.end(),
                   [](const auto& a, const auto& b) { return a.second > b.second; });
  std::vector<std::string> parts;
  for (const auto& [name, programs] : sorted)
    parts.push_back(fmt::format("{} {}", name, with_commas(programs)));
  return std::string(heading) + wrapped(join(parts, ", "), heading.size());
}

std::string binary_text(const store::BinaryCoverage& binary) {
  const std::string name = one_line(binary.name());
  if (binary.blocks_reached == 0)
    return fmt::format("  blocks        none in {}, which was not loaded or could not be traced\n", name);
  const std::string text = fmt::format("  blocks        {} of {} in {} ({:.0f}%)\n",
                                       with_commas(binary.blocks_reached), with_commas(binary.reached.size()),
                                       name, percent(binary.blocks_reached, binary.reached.size()));
  std::vector<std::string> functions;
  for (const std::string& function : binary.never_entered)
    functions.push_back(one_line(function.substr(0, function.find('('))));
  return text + missing_text("  never entered ", functions, 8);
}

std::string guidance_text(const Summary& summary) {
  std::string text;
  for (const store::BinaryCoverage& binary : summary.binaries) text += binary_text(binary);
  if (summary.aimed_blocks > 0)
    text += fmt::format("  aimed at      {}, and reached {}\n", counted(summary.aimed_blocks, "block"),
                        with_commas(summary.aimed_blocks_reached));
  if (summary.sources.size() > summary.sources.count(std::string(name_of(guide::Source::Fresh))))
    text += counts_text("  sources       ", summary.sources);
  if (summary.discarded > 0)
    text += fmt::format("  discarded     {} that the interpreter could not vouch for\n",
                        counted(summary.discarded, "program"));
  if (summary.corpus_programs > 0)
    text += fmt::format("  corpus        {} in {}\n", counted(summary.corpus_programs, "program"),
                        one_line(summary.corpus));
  return text;
}

std::string failures_text(const Summary& summary) {
  std::string text;
  if (summary.failing > 0) {
    text += fmt::format("  failing       {}; {} reduced, in {:.1f} CPU-seconds",
                        counted(summary.failing, "program"), with_commas(summary.triaged),
                        summary.triage_time.count());
    text += summary.unattributed > 0 ? fmt::format("; {} unattributed\n", with_commas(summary.unattributed))
                                     : "\n";
  }
  for (const std::string& path : summary.pending) text += fmt::format("  pending       {}\n", one_line(path));
  if (summary.exercises > 0)
    text += fmt::format("  exercises     {} passed, before those programs\n",
                        counted(summary.exercises, "small program"));
  if (!summary.baseline.empty()) {
    text += fmt::format("  old failures  {} that the baseline gets wrong too\n",
                        counted(summary.old_failures, "program"));
    text += fmt::format("  fixed         {} with a result that only the baseline gets wrong\n",
                        counted(summary.fixed, "program"));
  }
  return text;
}

}  // namespace

void Progress::progress(const Summary& summary) {
  if (summary.elapsed < next_report_) return;
  if (!has_begun_) print_diagnostic(opening_line(options_, summary));
  if (line_.is_on_terminal()) {
    line_.show(status_line(options_, summary));
  } else if (has_begun_) {
    print_diagnostic(status_line(options_, summary) + "\n");
  }
  has_begun_ = true;
  // The lines of a log thin out, so that a night's campaign stays readable.
  next_report_ =
      summary.elapsed +
      (line_.is_on_terminal() ? StatusLine::kPeriod : std::clamp(summary.elapsed, Seconds(2), Seconds(60)));
}

void Progress::found(const store::Bucket& bucket) {
  line_.erase();
  print_diagnostic(fmt::format("seed {}: {}, saved in {}\n", bucket.seed.value(),
                               one_line(bucket.signatures.front().to_string()), one_line(bucket.folder)));
}

std::string summary_text(const Summary& summary) {
  const store::Coverage& coverage = summary.coverage;
  std::string text = fmt::format("{}\n{}{} in {}.\n{}", describe(summary.buckets),
                                 summary.interrupted ? "Interrupted. " : "",
                                 count_findings(summary.buckets, summary.unreadable.size()),
                                 counted(summary.programs, "program"), failures_text(summary));
  text += fmt::format("  IL generated  {} instructions, {} per CPU-second\n", with_commas(coverage.generated),
                      per_second(coverage.generated, summary.cpu_time));
  text += fmt::format("  IL executed   {} ({:.0f}%), with {} of {} opcodes\n", with_commas(coverage.executed),
                      percent(coverage.executed, coverage.generated), coverage.opcodes.count(),
                      cil::kOpcodeCount);
  text += missing_text("  never ran     ", coverage.opcodes_not_executed());
  text += library_text(coverage.library) + counts_text("  modes         ", summary.modes) +
          guidance_text(summary);
  text += fmt::format("  time          {:.1f} s, {:.1f} CPU-seconds\n", summary.elapsed.count(),
                      summary.cpu_time.count());
  text += fmt::format("  inconclusive  {} ({:.2f}%)\n", with_commas(summary.inconclusive),
                      percent(summary.inconclusive, summary.programs));
  text += doubts_text(summary) + describe_unused(summary.unused_patterns);
  if (summary.result() == store::Result::Unproven)
    text += "Inconclusive. " + join(summary.shortcomings(), " ") + "\n";
  return text;
}

}  // namespace cilfuzz::cli
