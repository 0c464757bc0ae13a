#include "fuzzers/generator/unzeroed.hpp"

#include <algorithm>
#include <bitset>

namespace cilfuzz::generator {
namespace {

constexpr size_t kMostLocals = 256;
using Locals = std::bitset<kMostLocals>;

/// Finds the locals that are assigned on every path to each label, by narrowing from all of them.
class Assignments {
 public:
  explicit Assignments(const cil::MethodBody& body) : body_(body), at_label_(body.label_count, ~Locals()) {}

  bool precede_every_use() {
    do {
      has_narrowed_ = false;
      if (!sweep()) return false;
    } while (has_narrowed_);
    return true;
  }

 private:
  bool sweep() {
    Locals assigned;
    for (size_t at = 0; at < body_.code.size(); ++at) {
      const Instruction& instruction = body_.code[at];
      if (!step(at, assigned)) return false;
      if (instruction.holds() == Instruction::Holds::Label) reach(instruction.label(), assigned);
      if (instruction.is_label()) assigned = at_label_[cil::index_of(instruction.label())];
      if (instruction.opcode() == Opcode::Switch) {
        for (const Label target : body_.targets(instruction.switch_table())) reach(target, assigned);
      }
      if (!cil::falls_through(instruction.info().flow)) assigned.set();
    }
    // A handler may run before its try block has done anything.
    for (const cil::ExceptionClause& clause : body_.clauses) {
      const Locals on_entry = at_label_[cil::index_of(clause.try_begin)];
      reach(clause.handler_begin, on_entry);
      if (clause.kind == cil::ClauseKind::Filter) reach(clause.filter_begin, on_entry);
    }
    return true;
  }

  /// False if the instruction may see what was in the frame before.
  bool step(size_t at, Locals& assigned) const {
    const Instruction& instruction = body_.code[at];
    const Operation operation = instruction.operation();
    if (operation == Operation::Stloc ||
        (operation == Operation::Ldloca && clears(body_.code[at + 1], instruction.variable())))
      assigned.set(instruction.variable());
    if (operation == Operation::Ldloc || operation == Operation::Ldloca)
      return assigned[instruction.variable()];
    return operation != Operation::Localloc;
  }

  bool clears(const Instruction& instruction, uint32_t local) const {
    return instruction.opcode() == Opcode::Initobj && instruction.type() == body_.locals[local].type;
  }

  void reach(Label label, const Locals& assigned) {
    Locals& known = at_label_[cil::index_of(label)];
    has_narrowed_ = has_narrowed_ || (known & assigned) != known;
    known &= assigned;
  }

  const cil::MethodBody& body_;
  std::vector<Locals> at_label_;
  bool has_narrowed_ = false;
};

}  // namespace

bool assigns_before_use(const cil::MethodBody& body) {
  return body.locals.size() <= kMostLocals && Assignments(body).precede_every_use();
}

void leave_locals_unzeroed(Context& context) {
  for (cil::TypeDef& type : context.module.types) {
    if (context.module[type.name].name == kObserverClass) continue;
    for (cil::MethodDef& method : type.methods) {
      // The rest are still zeroed, so that each kind is inlined into the other.
      if (method.body && context.random.percent(75) && assigns_before_use(*method.body))
        method.body->init_locals = false;
    }
  }
}

bool has_unzeroed_locals(Context& context, const Callable& callable) {
  if (!context.has(Feature::UnzeroedLocals) || callable.owner == nullptr) return false;
  const std::vector<cil::MethodDef>& methods = context.builder.definition_of(*callable.owner).methods;
  const std::string& name = context.module[callable.id].name;
  return std::any_of(methods.begin(), methods.end(), [&](const cil::MethodDef& method) {
    return method.body && !method.body->init_locals && !method.body->locals.empty() && method.name == name;
  });
}

}  // namespace cilfuzz::generator
