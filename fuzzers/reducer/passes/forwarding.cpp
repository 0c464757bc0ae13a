// Puts the value of a variable or a static field where it is used, and makes a static field a local where one
// will do.
#include <algorithm>
#include <map>

#include "fuzzers/editing/cutting.hpp"
#include "fuzzers/reducer/code.hpp"
#include "fuzzers/reducer/passes.hpp"
#include "fuzzers/reducer/signatures.hpp"

namespace cilfuzz::reducer {
namespace {

/// Each load gets a copy of the expression, and the store goes. `loads` are in the order of find_uses().
void forward(Module& program, Use store, Span value, const std::vector<Use>& loads) {
  const editing::Cutting cutting(*method_at(program, store.method).body, value);
  const uint32_t room = method_at(program, store.method).body->max_stack;
  Span statement{value.begin, store.at + 1};
  for (const Use load : loads) {
    MethodBody& body = *method_at(program, load.method).body;
    const Code code = editing::Cutting(cutting).plant(body);
    const bool is_in_store_method = load.method == store.method;
    if (is_in_store_method && statement.contains(load.at)) return;
    editing::replace(body, {load.at, load.at + 1}, code);
    make_room(body, room);
    const auto growth =
        static_cast<uint32_t>(is_in_store_method && load.at < statement.begin ? code.size() - 1 : 0);
    statement = {statement.begin + growth, statement.end + growth};
  }
  editing::replace(*method_at(program, store.method).body, statement, {});
}

void propose_forwarding(const Module& program, const std::vector<Use>& uses, std::vector<Edit>& edits) {
  std::vector<Use> loads;
  std::vector<Use> stores;
  for (const Use use : uses) {
    const Instruction& instruction = instruction_at(program, use);
    if (editing::is_address(instruction) || instruction.opcode() == Opcode::Ldsflda) return;
    (editing::is_store(instruction) || instruction.opcode() == Opcode::Stsfld ? stores : loads)
        .push_back(use);
  }
  for (const Use store : stores) {
    const std::optional<Fragment> value = expression_before(CodeMap(program, store.method), store.at);
    if (!value || value->is_anchored) continue;
    const bool stays_in_method =
        std::all_of(loads.begin(), loads.end(), [&](Use load) { return load.method == store.method; });
    if (!stays_in_method && !is_closed(*method_at(program, store.method).body, *value)) continue;
    const auto propose = [&](const std::vector<Use>& some) {
      edits.emplace_back([=](Module& copy) { forward(copy, store, *value, some); });
    };
    propose(loads);
    // With several stores, this one may feed just the next load.
    const auto next = std::find_if(loads.rbegin(), loads.rend(), [&](Use load) {
      return load.method == store.method && load.at > store.at;
    });
    if (stores.size() > 1 && next != loads.rend()) propose({*next});
  }
}

void make_local(Module& program, const std::vector<Use>& uses) {
  const cil::TypeId type = program[instruction_at(program, uses.front()).field()].type;
  const Variable local = editing::add_local(*method_at(program, uses.front().method).body, type);
  for (const Use use : uses) {
    Instruction& instruction = instruction_at(program, use);
    instruction = instruction.opcode() == Opcode::Ldsfld
                      ? local.load()
                      : (instruction.opcode() == Opcode::Stsfld ? local.store() : local.address());
  }
  remove_unreferenced(program);
}

void propose_for_statics(const Module& program, std::vector<Edit>& edits) {
  for (const TypeDef& type : program.types) {
    for (const cil::FieldDef& field : type.fields) {
      if (!field.is_static()) continue;
      const std::vector<Use> uses = find_uses(program, [&](const Instruction& instruction) {
        return instruction.holds() == Instruction::Holds::Field &&
               resolve(program, instruction.field()) == &field;
      });
      propose_forwarding(program, uses, edits);
      if (!uses.empty() && uses.front().method == uses.back().method)
        edits.emplace_back([uses](Module& copy) { make_local(copy, uses); });
    }
  }
}

void propose_for_variables(MethodEdits& site) {
  std::map<Variable, std::vector<Use>> uses;
  for (uint32_t at = site.map.size(); at-- > 0;) {
    if (const std::optional<Variable> variable = Variable::used_by(site.body.code[at]))
      uses[*variable].push_back({site.index, at});
  }
  for (const auto& entry : uses) propose_forwarding(site.program, entry.second, site.edits);

  // One variable may do for two.
  for (const auto& [old, its_uses] : uses) {
    for (const auto& other : uses) {
      const Variable heir = other.first;
      if (old.is_argument || heir == old || (!heir.is_argument && heir.number > old.number) ||
          type_of(site.program, site.method, heir) != type_of(site.program, site.method, old))
        continue;
      const auto is_copy = [&](Use use) {
        return use.at > 0 && editing::is_store(site.body.code[use.at]) &&
               site.body.code[use.at - 1] == heir.load();
      };
      const auto copy = std::find_if(its_uses.begin(), its_uses.end(), is_copy);
      if (copy == its_uses.end()) continue;
      site.change([heir, all = its_uses, at = copy->at](Module& program, MethodBody& body) {
        for (const Use use : all) instruction_at(program, use) = heir.like(instruction_at(program, use));
        editing::replace(body, {at - 1, at + 1}, {});
      });
    }
  }
}

}  // namespace

void forward_variables(Session& session) {
  session.exhaust([&] {
    std::vector<Edit> edits;
    propose_for_statics(session.best(), edits);
    return edits;
  });
  session.exhaust_each_method(propose_for_variables);
}

}  // namespace cilfuzz::reducer
