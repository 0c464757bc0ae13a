#include <algorithm>

#include <fmt/core.h>

#include "fuzzers/probe/probe.hpp"
#include "reference-runtime/support/lists.hpp"
#include "reference-runtime/support/text.hpp"

namespace cilfuzz::probe {

std::string_view name_of(Subject subject) {
  constexpr std::array kNames{"opcode", "member", "feature"};
  return kNames.at(cil::index_of(subject));
}

std::string_view name_of(Status status) {
  constexpr std::array kNames{"works", "not implemented", "wrong", "untried"};
  return kNames.at(cil::index_of(status));
}

std::vector<std::string> Conformance::with(Status status) const {
  std::vector<std::string> names;
  for (const Row& row : rows) {
    if (row.status == status) add_once(names, row.name);
  }
  return names;
}

std::vector<std::string> Conformance::disruptive() const {
  std::vector<std::string> names;
  for (const Row& row : rows) {
    if (row.is_disruptive) add_once(names, row.name);
  }
  return names;
}

size_t Conformance::count(Subject subject, Status status) const {
  return static_cast<size_t>(std::count_if(rows.begin(), rows.end(), [&](const Row& row) {
    return row.subject == subject && row.status == status;
  }));
}

std::string Conformance::tally(Subject subject) const {
  size_t all = count(subject, Status::Works);
  std::string others;
  for (const Status status : {Status::Missing, Status::Wrong, Status::Untried}) {
    all += count(subject, status);
    if (count(subject, status) > 0) others += fmt::format(", {} {}", count(subject, status), name_of(status));
  }
  return fmt::format("{} of {} working{}", count(subject, Status::Works), counted(all, name_of(subject)),
                     others);
}

std::vector<const Row*> Conformance::distinct_failures() const {
  std::vector<const Row*> failures;
  std::vector<cil::Operation> operations;
  std::vector<std::pair<cil::Family, std::string>> symptoms;
  for (const Row& row : rows) {
    if (!row.repro) continue;
    if (row.subject == Subject::Opcode) {
      const cil::Operation operation = info(*cil::opcode_named(row.name)).operation;
      if (!add_once(operations, operation) ||
          !add_once(symptoms, std::pair(family_of(operation), row.detail)))
        continue;
    }
    failures.push_back(&row);
  }
  return failures;
}

verdict::Runtime Conformance::applied_to(verdict::Runtime runtime) const {
  runtime.lacks = join(with(Status::Missing), ",");
  runtime.rare = join(disruptive(), ",");
  runtime.batch = pace.batch;
  return runtime;
}

}  // namespace cilfuzz::probe
