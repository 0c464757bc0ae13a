// The page has no script, and its policy forbids any, or any other file.
#include "fuzzers/report/html.hpp"

#include <array>

#include <fmt/core.h>

#include "fuzzers/report/plot.hpp"
#include "fuzzers/report/report.hpp"
#include "fuzzers/report/xml.hpp"
#include "oracles/verdict/registry.hpp"
#include "oracles/verdict/text.hpp"

namespace cilfuzz::report {
namespace {

using campaign::Sample;
using verdict::counted;
using verdict::with_commas;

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
<dt>Blame</dt><dd>{blame}</dd>
<dt>Engine</dt><dd><code>{engine}</code> {version}</dd>
<dt>Folder</dt><dd><code>{folder}</code></dd>
<dt>Replay</dt><dd><code>{replay}</code></dd>
</dl>
<div class="pair"><div><h3>Expected</h3><pre>{expected}</pre></div><div><h3>Actual</h3><pre class="actual">{actual}</pre></div></div>
<div class="pair"><div><h3>Repro</h3><pre>{repro}</pre></div>{code}</div>
</details>
)";

/// With more, the list is an overview, and each opens on a click.
constexpr size_t kMostFindingsOpen = 2;

std::string section(std::string_view title, const std::string& content) {
  return content.empty() ? "" : fmt::format("<section>\n<h2>{}</h2>\n{}</section>\n", title, content);
}

std::string table(std::initializer_list<std::string_view> headings, const std::string& rows) {
  if (rows.empty()) return {};
  return fmt::format("<div class=\"wide\"><table>\n<tr><th>{}</th></tr>\n{}</table></div>\n",
                     verdict::join(headings, "</th><th>"), rows);
}

std::string verdict_of(const Results& results) {
  constexpr std::array kClasses{"clean", "unproven", "failing"};
  std::string text = fmt::format("<header class=\"{}\">\n<h1>{}</h1>\n",
                                 kClasses.at(cil::index_of(results.verdict())), results.headline());
  for (size_t i = 0; i < results.total.engines.size(); ++i)
    text += fmt::format("<p><code>{}</code> {}</p>\n", escaped(results.total.engines[i]),
                        escaped(results.total.versions[i]));
  for (const std::string& caveat : results.caveats()) text += fmt::format("<p>{}</p>\n", caveat);
  text += "</header>\n<dl class=\"figures\">";
  for (const auto& [name, value] : results.figures())
    text += fmt::format("<div><dt>{}</dt><dd>{}</dd></div>", name, value);
  return text + "</dl>\n";
}

std::string findings_of(const Results& results) {
  std::string text;
  for (const Finding& it : results.findings) {
    text += fmt::format(
        kFinding, fmt::arg("open", results.findings.size() <= kMostFindingsOpen ? " open" : ""),
        fmt::arg("title", escaped(it.title())), fmt::arg("programs", counted(it.group.programs, "program")),
        fmt::arg("instructions", counted(it.group.instructions, "instruction")),
        fmt::arg("blame", escaped(it.blame())), fmt::arg("engine", escaped(it.group.engine)),
        fmt::arg("version", escaped(it.evidence.engine_version)),
        fmt::arg("folder", escaped(it.group.folder)), fmt::arg("replay", escaped(it.group.replay)),
        fmt::arg("expected", escaped(it.expected())), fmt::arg("actual", escaped(it.actual())),
        fmt::arg("repro", escaped(it.repro)),
        fmt::arg("code", it.code.empty() ? ""
                                         : "<div><h3>Disassembly, from this build</h3><pre>" +
                                               escaped(it.code) + "</pre></div>"));
  }
  return text;
}

std::string known_findings_of(const Results& results) {
  std::string rows;
  for (const campaign::FindingGroup& group : results.total.groups) {
    if (!group.is_known) continue;
    rows += fmt::format("<tr><td>{}</td><td>{}</td><td>{}</td></tr>\n", escaped(group.id),
                        escaped(group.signatures.front().to_string()), with_commas(group.programs));
  }
  return table({"Known as", "Signature", "Programs"}, rows);
}

std::string doubts_of(const Results& results) {
  std::string rows;
  for (const campaign::DoubtGroup& doubt : results.total.doubts_by_frequency())
    rows += fmt::format("<tr><td>{}</td><td>{}</td><td>{}</td></tr>\n", escaped(doubt.reason), doubt.seed,
                        with_commas(doubt.programs));
  return table({"Reason", "First seed", "Programs"}, rows);
}

/// The timeline, and the totals at its end.
std::vector<Sample> samples_of(const campaign::Checkpoint& campaign) {
  const campaign::Summary& end = campaign.summary;
  std::vector<Sample> samples = campaign.timeline;
  samples.push_back({end.elapsed, end.programs, end.coverage.generated, end.coverage.opcodes.count()});
  return samples;
}

/// Samples are joined until they span enough time to mean something.
Line throughput_of(const campaign::Checkpoint& campaign) {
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

Line coverage_of(const campaign::Checkpoint& campaign) {
  Line line{campaign.name()};
  for (const Sample& sample : samples_of(campaign))
    line.points.push_back({sample.elapsed.count(), static_cast<double>(sample.opcodes)});
  return line;
}

std::string campaigns_of(const Results& results) {
  if (results.campaigns.empty()) return {};
  std::vector<Line> throughput;
  std::vector<Line> coverage;
  std::string rows;
  for (const campaign::Checkpoint& it : results.campaigns) {
    rows += fmt::format(
        "<tr><td><span class=\"key {}\"></span><code>--seed {} {}</code></td><td>{}{}</td><td>{}</td></tr>\n",
        colour_of(coverage.size()), it.summary.first_seed, escaped(it.plan),
        duration(it.summary.elapsed.count()), it.is_finished ? "" : ", unfinished",
        with_commas(it.summary.programs));
    throughput.push_back(throughput_of(it));
    coverage.push_back(coverage_of(it));
  }
  return "<div class=\"pair\">" +
         plot("IL instructions generated per second", throughput, TimeScale::Linear) +
         plot("Distinct opcodes executed (logarithmic time)", coverage, TimeScale::Logarithmic) + "</div>\n" +
         table({"Campaign", "Time", "Programs"}, rows);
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

std::string html(const Results& results) {
  const std::string body =
      verdict_of(results) + section("New findings", findings_of(results)) +
      section("Known findings", known_findings_of(results)) + section("Over time", campaigns_of(results)) +
      section("Opcodes", opcode_map_of(results)) + section("Inconclusive programs", doubts_of(results));
  return fmt::format(kPage, fmt::arg("headline", results.headline()), fmt::arg("style", style_sheet()),
                     fmt::arg("body", body), fmt::arg("version", verdict::version()));
}

}  // namespace cilfuzz::report
