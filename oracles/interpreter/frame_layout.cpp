#include "oracles/interpreter/frame_layout.hpp"

#include <algorithm>

#include "reference-runtime/vm/target.hpp"

namespace cilfuzz::interpreter {
namespace {

using cil::Operation;

/// Every call copies the constants into its frame, so only the first few are kept there.
constexpr uint32_t kMaxConstants = 32;

template <class Layout>
auto& variable_in(Layout& layout, const cil::Instruction& instruction) {
  const Operation operation = instruction.operation();
  const bool is_argument =
      operation == Operation::Ldarg || operation == Operation::Ldarga || operation == Operation::Starg;
  return (is_argument ? layout.arguments : layout.locals)[instruction.variable()];
}

void expose_addressed(FrameLayout& layout, const vm::ResolvedBody& body, bool checking) {
  for (uint32_t at = 0; at < body.il->code.size(); ++at) {
    const cil::Instruction& instruction = body.il->code[at];
    if (instruction.operation() != Operation::Ldarga && instruction.operation() != Operation::Ldloca)
      continue;
    Variable& variable = variable_in(layout, instruction);
    variable.is_exposed |= checking || !only_reads_field(body, at, variable);
  }
}

/// A filter runs while its method is in the middle of a call, which can still return if a `finally` block
/// replaces the exception with one that the callee catches.
void expose_stored_in_filters(FrameLayout& layout, const cil::MethodBody& il) {
  const auto is_filter = [](const auto& clause) { return clause.kind == cil::ClauseKind::Filter; };
  if (std::none_of(il.clauses.begin(), il.clauses.end(), is_filter)) return;
  const cil::LabelPositions positions(il);
  for (const cil::ExceptionClause& clause : il.clauses) {
    if (!is_filter(clause)) continue;
    for (uint32_t at = positions[clause.filter_begin]; at < positions[clause.handler_begin]; ++at) {
      const Operation operation = il.code[at].operation();
      if (operation == Operation::Starg || operation == Operation::Stloc) {
        variable_in(layout, il.code[at]).is_exposed = true;
      }
    }
  }
}

Slot place(Variable& variable, Slot at) {
  variable.slot = at;
  return within_stack_limit(uint64_t{at} + slot_size(*variable.type));
}

/// The width of the gaps and the order vary, so that a pointer which jumps from one variable into another on
/// one run misses it on the next.
Slot place_apart(FrameLayout& layout, Slot end, uint32_t variation) {
  std::vector<Variable*> exposed;
  for (std::vector<Variable>* variables : {&layout.arguments, &layout.locals}) {
    for (Variable& variable : *variables) {
      if (variable.is_exposed) exposed.push_back(&variable);
    }
  }
  if (variation % 2 != 0) std::reverse(exposed.begin(), exposed.end());
  const uint32_t gap = kWord * (4 + variation % 8);
  for (Variable* variable : exposed) end = place(*variable, end + gap);
  layout.gaps = gap * static_cast<uint32_t>(exposed.size() + 1);
  return end + gap;
}

uint32_t count_constants(const cil::MethodBody& il) {
  uint32_t count = 0;
  for (const cil::Instruction& instruction : il.code) {
    const Operation operation = instruction.operation();
    if ((operation == Operation::Ldc || operation == Operation::Ldnull) && ++count == kMaxConstants) break;
  }
  return count;
}

}  // namespace

uint32_t within_stack_limit(uint64_t bytes) {
  if (bytes > kStackLimit) throw LimitExceeded("the interpreter's stack limit of 32 MB was exceeded");
  return static_cast<uint32_t>(bytes);
}

uint32_t slot_size(const vm::Class& type) {
  return within_stack_limit(vm::align_up(uint64_t{std::max(type.size, 1U)}, kWord));
}

const Variable& FrameLayout::variable(const cil::Instruction& instruction) const {
  return variable_in(*this, instruction);
}

bool only_reads_field(const vm::ResolvedBody& body, uint32_t at, const Variable& variable) {
  if (variable.type->storage != vm::Storage::Struct || at + 1 >= body.il->code.size()) return false;
  if (body.il->code[at + 1].operation() != Operation::Ldfld) return false;
  const auto* field = std::get_if<vm::Field*>(&body.operands[at + 1].value);
  return field != nullptr && (*field)->owner == variable.type && !(*field)->is_static();
}

FrameLayout lay_out_arguments(const vm::Signature& signature) {
  FrameLayout layout;
  layout.arguments.reserve(signature.parameters.size());
  for (vm::Class* type : signature.parameters) {
    layout.arguments.push_back({type});
    layout.arguments_end = place(layout.arguments.back(), layout.arguments_end);
  }
  layout.caught_exceptions = layout.constants = layout.stack = layout.arguments_end;
  return layout;
}

FrameLayout lay_out_frame(const vm::Signature& signature, const vm::ResolvedBody& body,
                          const Options& options) {
  FrameLayout layout = lay_out_arguments(signature);
  layout.locals.reserve(body.locals.size());
  for (vm::Class* type : body.locals) layout.locals.push_back({type});
  expose_addressed(layout, body, options.checking);
  expose_stored_in_filters(layout, *body.il);

  Slot end = layout.arguments_end;
  for (Variable& local : layout.locals) {
    if (!options.checking || !local.is_exposed) end = place(local, end);
  }
  if (options.checking) end = place_apart(layout, end, options.variation.stack_layout);
  layout.caught_exceptions = end;
  layout.constants = within_stack_limit(end + kWord * body.il->clauses.size());
  layout.stack = layout.constants + kWord * count_constants(*body.il);
  return layout;
}

}  // namespace cilfuzz::interpreter
