#include "fuzzers/editing/cutting.hpp"

#include <algorithm>
#include <map>

#include "fuzzers/editing/labels.hpp"

namespace cilfuzz::editing {

using cil::Instruction;
using cil::Label;

Cutting::Cutting(const cil::MethodBody& source, Span span)
    : code(source.code.begin() + span.begin, source.code.begin() + span.end),
      switch_tables(source.switch_tables) {
  const cil::LabelPositions labels(source);
  for (const cil::ExceptionClause& clause : source.clauses) {
    if (span.contains(labels[clause.try_begin])) clauses.push_back(clause);
  }
}

Code Cutting::plant(cil::MethodBody& body) && {
  std::map<Label, Label> labels;
  const auto rename = [&](Label& label) {
    if (!labels.contains(label)) labels[label] = body.new_label();
    label = labels[label];
  };
  for (Instruction& instruction : code) {
    if (instruction.holds() == Instruction::Holds::Label) {
      Label label = instruction.label();
      rename(label);
      instruction = {instruction.opcode(), label};
    } else if (instruction.holds() == Instruction::Holds::Switch) {
      std::vector<Label> targets = switch_tables[index_of(instruction.switch_table())];
      std::for_each(targets.begin(), targets.end(), rename);
      instruction = {instruction.opcode(), body.add_switch_table(std::move(targets))};
    }
  }
  for (cil::ExceptionClause& clause : clauses) for_each_label(clause, rename);
  body.clauses.insert(body.clauses.begin(), clauses.begin(), clauses.end());
  return std::move(code);
}

}  // namespace cilfuzz::editing
