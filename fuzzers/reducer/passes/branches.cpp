// Makes a branch always go one way, and drops the code that is then dead. A loop whose last branch falls
// through runs once.
#include "fuzzers/editing/labels.hpp"
#include "fuzzers/reducer/code.hpp"
#include "fuzzers/reducer/passes.hpp"

namespace cilfuzz::reducer {
namespace {

/// Replaces a branch and its operands; or where they cannot be told, pops them.
void propose_transfer(MethodEdits& site, uint32_t at, const Code& transfer) {
  Span replaced{at, at + 1};
  Code code(site.map.pops(at), Opcode::Pop);
  for (; !code.empty(); code.pop_back()) {
    const std::optional<Fragment> operand = expression_before(site.map, replaced.begin);
    if (!operand) break;
    replaced.begin = operand->begin;
  }
  append(code, transfer);
  site.change([replaced, code](Module&, MethodBody& body) {
    editing::replace(body, replaced, code);
    remove_dead_code(body);
  });
}

void propose(MethodEdits& site) {
  const bool returns_nothing = site.program[site.method.signature].result == cil::builtin(TypeKind::Void);
  for (uint32_t at = 0; at < site.map.size(); ++at) {
    const Instruction& instruction = site.body.code[at];
    if (instruction.is_label() || !site.map.is_reachable(at)) continue;
    const cil::Flow flow = instruction.info().flow;
    if (flow == cil::Flow::Jump || flow == cil::Flow::Throw || flow == cil::Flow::Branch)
      propose_transfer(site, at, {});
    if (flow == cil::Flow::Jump && returns_nothing) propose_transfer(site, at, {Opcode::Ret});
    if (flow != cil::Flow::Branch) continue;
    editing::for_each_target(site.body, instruction, [&](Label target) {
      propose_transfer(site, at, {{Opcode::BrS, target}});
    });
    if (const std::optional<Fragment> second =
            site.map.pops(at) == 2 ? expression_before(site.map, at) : std::nullopt) {
      for (const Opcode test : {Opcode::BrtrueS, Opcode::BrfalseS})
        site.replace({second->begin, at + 1}, {{test, instruction.label()}});
    }
    if (instruction.opcode() != Opcode::Switch) continue;
    const std::span<const Label> targets = site.body.targets(instruction.switch_table());
    if (targets.size() == 1) site.replace({at, at + 1}, {{Opcode::BrfalseS, targets.front()}});
    if (!targets.empty())
      site.change([table = instruction.switch_table()](Module&, MethodBody& body) {
        body.switch_tables[cil::index_of(table)].pop_back();
        remove_dead_code(body);
      });
  }
}

}  // namespace

void straighten_branches(Session& session) { session.exhaust_each_method(propose); }

}  // namespace cilfuzz::reducer
