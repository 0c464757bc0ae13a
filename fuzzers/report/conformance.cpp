// The table of what a runtime can do.
#include <fmt/core.h>

#include "fuzzers/report/html.hpp"
#include "fuzzers/report/markdown.hpp"
#include "fuzzers/report/report.hpp"
#include "fuzzers/report/xml.hpp"
#include "reference-runtime/support/lists.hpp"
#include "reference-runtime/support/text.hpp"

namespace cilfuzz::report {
namespace {

using probe::Conformance;
using probe::Row;
using probe::Status;
using probe::Subject;

constexpr std::array<std::pair<Subject, std::string_view>, 3> kTitles{
    {{Subject::Opcode, "Opcodes"}, {Subject::Member, "Library members"}, {Subject::Feature, "Features"}}};

/// Rows that differ only in their name.
struct Group {
  const Row* first = nullptr;
  std::vector<std::string> names;
};

/// Of those about which there is something to say, the wrong ones first.
std::vector<Group> groups_of(const Conformance& conformance) {
  std::vector<Group> groups;
  for (const Status status : {Status::Wrong, Status::Missing, Status::Untried, Status::Works}) {
    for (const Row& row : conformance.rows) {
      if (row.status != status || (status == Status::Works && row.detail.empty())) continue;
      Group* group = find_first(groups, [&](const Group& it) {
        return it.first->subject == row.subject && it.first->status == status &&
               it.first->detail == row.detail;
      });
      (group != nullptr ? *group : groups.emplace_back(Group{&row})).names.push_back(row.name);
    }
  }
  return groups;
}

}  // namespace

std::string conformance_text(const Conformance& conformance) {
  std::string text = "| | Work | Not implemented | Wrong | Untried |\n|---|---|---|---|---|\n";
  for (const auto& [subject, title] : kTitles) {
    text += fmt::format("| {} |", title);
    for (const Status status : {Status::Works, Status::Missing, Status::Wrong, Status::Untried})
      text += fmt::format(" {} |", conformance.count(subject, status));
    text += "\n";
  }
  const std::vector<Group> groups = groups_of(conformance);
  if (!groups.empty()) text += "\n| Status | Kind | Names | Detail |\n|---|---|---|---|\n";
  for (const Group& group : groups) {
    std::vector<std::string> names;
    for (const std::string& name : group.names) names.push_back(markdown::code(name));
    text +=
        fmt::format("| {} | {} | {} | {} |\n", name_of(group.first->status), name_of(group.first->subject),
                    join(names, ", "), join(split(markdown::text(group.first->detail), '|'), "\\|"));
  }
  return text;
}

std::string conformance_html(const Conformance& conformance, std::string_view runtime) {
  const std::string headline = "What " + escaped(runtime) + " can do";
  const std::vector<Group> groups = groups_of(conformance);
  std::string body = fmt::format("<h1>{}</h1>\n", headline);
  for (const auto& [subject, title] : kTitles) {
    std::string content =
        fmt::format("<p>{}.</p>\n<dl class=\"opcodes\"><dt>Working</dt><dd>", conformance.tally(subject));
    for (const Row& row : conformance.rows) {
      if (row.subject == subject && row.status == Status::Works)
        content += "<span>" + escaped(row.name) + "</span> ";
    }
    std::string rows;
    for (const Group& group : groups) {
      if (group.first->subject != subject) continue;
      rows += fmt::format("<tr><td>{}</td><td><code>{}</code></td><td>{}</td></tr>\n",
                          name_of(group.first->status), escaped(join(group.names, ", ")),
                          escaped(group.first->detail));
    }
    body += section(title, content + "</dd></dl>\n" + table({"Status", "Names", "Detail"}, rows));
  }
  return page(headline, body);
}

}  // namespace cilfuzz::report
