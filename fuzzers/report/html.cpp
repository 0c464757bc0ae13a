// The page has no script, and its policy forbids any, or any other file.
#include "fuzzers/report/html.hpp"

#include <array>

#include <fmt/core.h>

#include "fuzzers/report/evidence.hpp"
#include "fuzzers/report/plot.hpp"
#include "fuzzers/report/report.hpp"
#include "fuzzers/report/xml.hpp"
#include "oracles/verdict/registry.hpp"
#include "reference-runtime/support/text.hpp"

namespace cilfuzz::report {
namespace {

using store::Sample;

constexpr std::string_view kPage = R"(<!DOCTYPE html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>cilfuzz: {headline}</title>
<style>
{style}</style>
</head>
<body>
{body}<footer>Written by {version}.</footer>
</body>
</html>
)";

constexpr std::string_view kFinding = R"(<details class="finding"{open}>
<summary><span class="title">{title}</span><span class="size">{programs}, {instructions}</span></summary>
<dl>
{facts}</dl>
<div class="pair">{expected}{actual}</div>
<div class="pair">{repros}</div>
{commands}{code}</details>
)";

/// With more, the list is an overview, and each opens on a click.
constexpr size_t kMostFindingsOpen = 2;

std::string verdict_of(const Results& results) {
  constexpr std::array kClasses{"clean", "unproven", "failing"};
  std::string text = fmt::format("<header class=\"{}\">\n<h1>{}</h1>\n",
                                 kClasses.at(cil::index_of(results.result())), results.headline());
  for (size_t i = 0; i < results.total.engines.size(); ++i)
    text += fmt::format("<p><code>{}</code> {}</p>\n", escaped(results.total.engines[i]),
                        escaped(results.total.versions[i]));
  for (const std::string& caveat : results.caveats()) text += fmt::format("<p>{}</p>\n", caveat);
  text += "</header>\n<dl class=\"figures\">";
  for (const auto& [name, value] : results.figures())
    text += fmt::format("<div><dt>{}</dt><dd>{}</dd></div>", name, value);
  return text + "</dl>\n";
}

std::string pane(std::string_view title, const std::string& text, std::string_view attributes = "") {
  return text.empty() ? ""
                      : fmt::format("<div><h3>{}</h3><pre{}>{}</pre></div>", escaped(title), attributes,
                                    escaped(text));
}

std::string facts_about(const Entry& it) {
  const triage::Finding& finding = it.finding;
  std::string text;
  const auto add = [&](std::string_view label, const std::string& value, std::string_view tag = "span") {
    if (!value.empty())
      text += fmt::format("<dt>{0}</dt><dd><{2}>{1}</{2}></dd>\n", label, escaped(value), tag);
  };
  add("Signature", finding.signature.to_string());
  add("Blame", blame_of(finding));
  if (finding.culprit && finding.culprit->section.empty()) {
    add("Library method", finding.culprit->mnemonic);
  } else if (finding.culprit) {
    add("Instruction", fmt::format("{} (ECMA-335 {})", finding.culprit->mnemonic, finding.culprit->section));
  }
  for (const Fact& fact : facts_of(finding)) add(fact.label, join(fact.items, "; "));
  add("Expected result", join(authority_of(finding), " "));
  add("No C#, because", finding.dossier.why_no_csharp);
  add("Resembles", join(it.bucket.resembles, ", "));
  add("Resembles the known", finding.resembles_known);
  add("Engine", it.bucket.repros.front().engine, "code");
  add("Folder", it.bucket.folder, "code");
  add("Replay", it.bucket.replay, "code");
  return text;
}

std::string repros_of(const triage::Finding& finding) {
  std::string text = pane("Repro in C#", shortened(finding.dossier.csharp));
  for (const std::string& program : finding.repro.earlier)
    text += pane("Runs before the repro", shortened(program));
  return text + pane("Repro", shortened(finding.repro.text));
}

std::string pair(const std::string& panes) {
  return panes.empty() ? "" : "<div class=\"pair\">" + panes + "</div>\n";
}

std::string commands_of(const triage::Dossier& dossier) {
  const auto build = [&](const std::string& csharp) {
    return csharp.empty() ? "ilasm repro.il\n" : dossier.csharp_build;
  };
  if (dossier.failing.script.empty()) return {};
  std::string text =
      pair(pane("Commands that show it", build(dossier.csharp) + dossier.failing.script) +
           pane("Commands that give the expected result", dossier.passing ? dossier.passing->script : ""));
  if (const auto& hot = dossier.hot) {
    text += pair(pane("Repro with a warm-up", shortened(hot->csharp.empty() ? hot->text : hot->csharp)) +
                 pane("Commands that show it with the default settings", build(hot->csharp) + hot->script));
  }
  return text;
}

std::string machine_code_of(const triage::Finding& finding) {
  const triage::Dossier& dossier = finding.dossier;
  if (dossier.failing.code.empty()) return {};
  return pair(pane("Machine code that fails", guilty_code_first(finding, dossier.failing.code)) +
              pane("Machine code that passes",
                   dossier.passing ? guilty_code_first(finding, dossier.passing->code) : ""));
}

std::string findings_of(const Results& results) {
  std::string text;
  for (const std::string& message : results.total.unreadable) text += "<p>" + escaped(message) + "</p>\n";
  for (const Entry& it : results.findings) {
    text += fmt::format(
        kFinding, fmt::arg("open", results.findings.size() <= kMostFindingsOpen ? " open" : ""),
        fmt::arg("title", escaped(it.bucket.title)),
        fmt::arg("programs", counted(it.bucket.programs, "program")),
        fmt::arg("instructions", counted(it.bucket.instructions, "instruction")),
        fmt::arg("facts", facts_about(it)), fmt::arg("expected", pane("Expected", expected_of(it.finding))),
        fmt::arg("actual", pane("Actual", actual_of(it.finding), R"( class="actual")")),
        fmt::arg("repros", repros_of(it.finding)), fmt::arg("commands", commands_of(it.finding.dossier)),
        fmt::arg("code", machine_code_of(it.finding)));
  }
  return text;
}

std::string known_findings_of(const Results& results) {
  std::string rows;
  for (const store::Bucket& bucket : results.total.buckets) {
    if (!bucket.is_known) continue;
    rows += fmt::format("<tr><td>{}</td><td>{}</td><td>{}</td></tr>\n", escaped(bucket.id),
                        escaped(bucket.signatures.front().to_string()), with_commas(bucket.programs));
  }
  for (const std::string& pattern : results.total.unused_patterns)
    rows += fmt::format("<tr><td>{}</td><td>The pattern matched nothing.</td><td>0</td></tr>\n",
                        escaped(pattern));
  return table({"Known as", "Signature", "Programs"}, rows);
}

std::string doubts_of(const Results& results) {
  std::string rows;
  for (const store::Doubt& doubt : results.total.doubts_by_frequency())
    rows += fmt::format("<tr><td>{}</td><td>{}</td><td>{}</td></tr>\n", escaped(doubt.reason), doubt.seed,
                        with_commas(doubt.programs));
  return table({"Reason", "First seed", "Programs"}, rows);
}

/// The timeline, and the totals at its end.
std::vector<Sample> samples_of(const store::Checkpoint& campaign) {
  std::vector<Sample> samples = campaign.timeline;
  samples.push_back(Sample::of(campaign.summary));
  return samples;
}

/// Samples are joined until they span enough time to mean something.
Line throughput_of(const store::Checkpoint& campaign) {
  const double least_span = std::max(campaign.summary.elapsed.count() / 30, 0.001);
  Line line{campaign.name()};
  Sample last;
  for (const Sample& sample : samples_of(campaign)) {
    const double span = (sample.elapsed - last.elapsed).count();
    if (span < least_span || sample.il_generated < last.il_generated) continue;
    line.points.push_back(
        {sample.elapsed.count(), static_cast<double>(sample.il_generated - last.il_generated) / span});
    last = sample;
  }
  return line;
}

Line coverage_of(const store::Checkpoint& campaign, size_t Sample::*count) {
  Line line{campaign.name()};
  for (const Sample& sample : samples_of(campaign))
    line.points.push_back({sample.elapsed.count(), static_cast<double>(sample.*count)});
  return line;
}

std::string campaigns_of(const Results& results) {
  if (results.campaigns.empty()) return {};
  std::vector<Line> throughput;
  std::vector<Line> coverage;
  std::vector<Line> blocks;
  std::string rows;
  for (const store::Checkpoint& it : results.campaigns) {
    rows += fmt::format(
        "<tr><td><span class=\"key {}\"></span><code>--seed {} {}</code></td><td>{}{}</td><td>{}</td></tr>\n",
        colour_of(coverage.size()), it.summary.first_seed, escaped(it.plan),
        duration(it.summary.elapsed.count()), it.is_finished ? "" : ", unfinished",
        with_commas(it.summary.programs));
    throughput.push_back(throughput_of(it));
    coverage.push_back(coverage_of(it, &Sample::opcodes));
    blocks.push_back(coverage_of(it, &Sample::blocks));
  }
  return "<div class=\"pair\">" +
         plot("IL instructions generated per second", throughput, TimeScale::Linear) +
         plot("Distinct opcodes executed (logarithmic time)", coverage, TimeScale::Logarithmic) +
         (results.total.blocks_reached() > 0
              ? plot("Blocks of the runtime reached (logarithmic time)", blocks, TimeScale::Logarithmic)
              : "") +
         "</div>\n" + table({"Campaign", "Time", "Programs"}, rows);
}

std::string binaries_of(const Results& results) {
  std::string rows;
  std::string lists;
  for (const store::BinaryCoverage& binary : results.total.binaries) {
    rows += fmt::format("<tr><td><code>{}</code></td><td>{}</td><td>{}</td></tr>\n", escaped(binary.name()),
                        with_commas(binary.reached.size()), with_commas(binary.blocks_reached));
    if (binary.never_entered.empty()) continue;
    lists += fmt::format(
        "<details><summary>{} of the {} of {} were never entered. The largest come "
        "first.</summary><pre>{}</pre></details>\n",
        with_commas(binary.never_entered.size()), counted(binary.functions, "function"),
        escaped(binary.name()), escaped(join(binary.never_entered, "\n")));
  }
  return table({"Binary", "Blocks", "Reached"}, rows) + lists;
}

std::string opcode_map_of(const Results& results) {
  constexpr std::array kFamilies{
      "Stack and variables", "Arithmetic", "Branches", "Calls", "Memory", "Fields", "Arrays", "Objects",
      "Exceptions",          "Prefixes"};
  if (results.campaigns.empty()) return {};
  std::array<std::string, kFamilies.size()> cells;
  for (size_t opcode = 0; opcode < cil::kOpcodeCount; ++opcode) {
    const cil::OpcodeInfo& row = cil::kOpcodeTable[opcode];
    cells.at(cil::index_of(cil::family_of(row.operation))) +=
        fmt::format("<{0}>{1}</{0}> ", results.total.coverage.opcodes[opcode] ? "span" : "del", row.mnemonic);
  }
  std::string text = "<p>Those that no program executed are struck out.</p>\n<dl class=\"opcodes\">\n";
  for (size_t family = 0; family < cells.size(); ++family)
    text += fmt::format("<dt>{}</dt><dd>{}</dd>\n", kFamilies.at(family), cells.at(family));
  return text + "</dl>\n";
}

}  // namespace

std::string page(std::string_view headline, const std::string& body) {
  return fmt::format(kPage, fmt::arg("headline", headline), fmt::arg("style", style_sheet()),
                     fmt::arg("body", body), fmt::arg("version", verdict::version()));
}

std::string section(std::string_view title, const std::string& content) {
  return content.empty() ? "" : fmt::format("<section>\n<h2>{}</h2>\n{}</section>\n", title, content);
}

std::string table(std::initializer_list<std::string_view> headings, const std::string& rows) {
  if (rows.empty()) return {};
  return fmt::format("<div class=\"wide\"><table>\n<tr><th>{}</th></tr>\n{}</table></div>\n",
                     join(headings, "</th><th>"), rows);
}

std::string html(const Results& results) {
  const std::string body =
      verdict_of(results) + section("New findings", findings_of(results)) +
      section("Known findings", known_findings_of(results)) + section("Over time", campaigns_of(results)) +
      section("Coverage of the runtime", binaries_of(results)) + section("Opcodes", opcode_map_of(results)) +
      section("Inconclusive programs", doubts_of(results));
  return page(results.headline(), body);
}

}  // namespace cilfuzz::report
