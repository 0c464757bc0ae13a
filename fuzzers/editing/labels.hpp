// Puts a method's labels in the form that editing needs.
#pragma once

#include "reference-runtime/cil/method_body.hpp"

namespace cilfuzz::editing {

/// Gives each branch, and each end of each region, a label of its own, and drops those that nothing uses.
/// Clauses that protect the same code share their try block's labels.
///
/// Where several labels mark one instruction, they are ordered like brackets. So there is a gap between the
/// end of one statement and the start of the next, even where the first branches to its own end and the
/// second is a loop.
void separate_labels(cil::MethodBody& body);

/// Calls `visit(Label&)` for each label that a clause uses.
template <class Clause, class Visit>
void for_each_label(Clause& clause, const Visit& visit) {
  for (auto* label : {&clause.try_begin, &clause.try_end, &clause.handler_begin, &clause.handler_end})
    visit(*label);
  if (clause.kind == cil::ClauseKind::Filter) visit(clause.filter_begin);
}

/// Calls `visit(Label)` for each target of an instruction, which need not be a branch.
template <class Visit>
void for_each_target(const cil::MethodBody& body, const cil::Instruction& instruction, const Visit& visit) {
  if (instruction.holds() == cil::Instruction::Holds::Switch) {
    for (const cil::Label target : body.targets(instruction.switch_table())) visit(target);
  } else if (instruction.holds() == cil::Instruction::Holds::Label && !instruction.is_label()) {
    visit(instruction.label());
  }
}

}  // namespace cilfuzz::editing
