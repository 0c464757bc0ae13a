#include "fuzzers/editing/code_map.hpp"

#include <algorithm>

#include "fuzzers/editing/labels.hpp"
#include "reference-runtime/cil/checks/method_typing.hpp"
#include "reference-runtime/cil/errors.hpp"
#include "reference-runtime/corlib/corlib.hpp"

namespace cilfuzz::editing {
namespace {

using cil::Instruction;
using cil::Label;
using cil::Operation;

constexpr Span kEverything{0, UINT32_MAX};

void extend(Span& span, Span other) {
  span = {std::min(span.begin, other.begin), std::max(span.end, other.end)};
}

Span just(uint32_t at) { return {at, at + 1}; }

cil::StackTypes stacks_of(const cil::Module& module, MethodIndex index) {
  const std::array libraries{&corlib::core_library()};
  cil::TypeSystem types(module, libraries);
  cil::Members members(types);
  cil::StackTypes stacks =
      cil::MethodTyping(types, members).type(module.types[index.type], method_at(module, index));
  if (stacks.error()) throw InternalError("a method to be edited is invalid: " + stacks.error()->message);
  return stacks;
}

uint32_t pops_of_call(const cil::Module& module, const Instruction& call) {
  const bool is_indirect = call.operation() == Operation::Calli;
  const cil::Signature& signature = module[is_indirect ? call.signature() : module[call.method()].signature];
  const bool pops_this =
      signature.has_this && !signature.explicit_this && call.operation() != Operation::Newobj;
  return static_cast<uint32_t>(signature.parameters.size()) + (pops_this ? 1 : 0) + (is_indirect ? 1 : 0);
}

bool belongs_to_handler(Operation operation) {
  return operation == Operation::Rethrow || operation == Operation::Endfinally ||
         operation == Operation::Endfilter;
}

}  // namespace

std::vector<MethodIndex> methods_with_code(const cil::Module& module) {
  std::vector<MethodIndex> found;
  for (uint32_t type = 0; type < module.types.size(); ++type) {
    for (uint32_t method = 0; method < module.types[type].methods.size(); ++method) {
      if (module.types[type].methods[method].body) found.push_back({type, method});
    }
  }
  return found;
}

CodeMap::CodeMap(const cil::Module& module, MethodIndex method) : stacks_(stacks_of(module, method)) {
  const cil::MethodBody& body = *method_at(module, method).body;
  const cil::LabelPositions labels(body);
  for (uint32_t at = 0; at < body.code.size(); ++at) elements_.push_back({just(at), just(at)});
  describe_instructions(module, body, labels);
  describe_clauses(body, labels);
  find_open_gaps(body, labels);
}

void CodeMap::describe_instructions(const cil::Module& module, const cil::MethodBody& body,
                                    const cil::LabelPositions& labels) {
  for (uint32_t at = 0; at < size(); ++at) {
    const Instruction& instruction = body.code[at];
    if (instruction.is_label()) continue;
    Element& element = elements_[at];
    const Operation operation = instruction.operation();
    element.is_instruction = true;
    element.is_localloc = operation == Operation::Localloc;
    if (operation == Operation::Ret) {
      element.pops = is_reachable(at) ? depth(at) : 0;
    } else {
      const int8_t pops = instruction.info().pops;
      element.pops = pops == cil::kVaries ? pops_of_call(module, instruction) : static_cast<uint32_t>(pops);
    }
    if (operation == Operation::Ret || operation == Operation::Jmp || operation == Operation::Arglist ||
        belongs_to_handler(operation)) {
      element.reaches = kEverything;
    }
    for_each_target(body, instruction, [&](Label target) {
      Element& mark = elements_[labels[target]];
      extend(element.reaches, just(labels[target]));
      extend(mark.tied, just(at));
      mark.begins_loop = labels[target] < at || operation == Operation::Leave;
    });
  }
}

void CodeMap::describe_clauses(const cil::MethodBody& body, const cil::LabelPositions& labels) {
  for (const cil::ExceptionClause& clause : body.clauses) {
    Span whole = just(labels[clause.try_begin]);
    for_each_label(clause, [&](Label label) { extend(whole, just(labels[label])); });
    for_each_label(clause, [&](Label label) { extend(elements_[labels[label]].tied, whole); });
    elements_[labels[clause.try_begin]].begins_try = true;

    const uint32_t handler = labels[clause.handler_begin];
    const uint32_t first = clause.kind == cil::ClauseKind::Filter ? labels[clause.filter_begin] : handler;
    for (uint32_t at = first + 1; at < labels[clause.handler_end]; ++at) {
      Element& element = elements_[at];
      // Inner clauses come first, so the first to claim an instruction is its own.
      if (!element.is_in_handler && belongs_to_handler(body.code[at].operation())) element.reaches = whole;
      element.is_in_handler = true;
      element.is_in_filter = element.is_in_filter || at <= handler;
    }
  }
}

void CodeMap::find_open_gaps(const cil::MethodBody& body, const cil::LabelPositions& labels) {
  std::vector<bool> is_entered(size());
  for (uint32_t at = 0; at < size(); ++at) {
    if (is_reachable(at))
      for_each_target(body, body.code[at], [&](Label target) { is_entered[labels[target]] = true; });
  }
  for (const cil::ExceptionClause& clause : body.clauses) {
    is_entered[labels[clause.handler_begin]] = true;
    if (clause.kind == cil::ClauseKind::Filter) is_entered[labels[clause.filter_begin]] = true;
  }

  bool arrives = true;
  bool is_sealed = false;  // After a prefix, and from `tail.` to its `ret`.
  bool is_tail_call = false;
  for (uint32_t at = 0; at < size(); ++at) {
    const Instruction& element = body.code[at];
    elements_[at].is_open = arrives && is_reachable(at) && !is_sealed;
    if (element.is_label()) {
      arrives = arrives || is_entered[at];
      continue;
    }
    arrives = is_reachable(at) && cil::falls_through(element.info().flow);
    is_tail_call =
        element.operation() == Operation::Tail || (is_tail_call && element.operation() != Operation::Ret);
    is_sealed = is_tail_call || element.info().flow == cil::Flow::Prefix;
  }
}

std::optional<Fragment> CodeMap::first_statement_at(uint32_t gap) const {
  const std::vector<Fragment> found = fragments_at(gap, {}, size(), 1);
  return found.empty() ? std::nullopt : std::optional(found.front());
}

std::vector<Fragment> CodeMap::removable_at(uint32_t gap, uint32_t longest) const {
  if (!is_open(gap) || depth(gap) == 0) return statements_at(gap, longest);
  std::vector<Fragment> found = fragments_at(gap, {.touched = 1}, longest);
  std::erase_if(found, [&](const Fragment& it) { return peek(it.end) != peek(gap); });
  return found;
}

std::vector<Fragment> CodeMap::fragments_at(uint32_t gap, Effect effect, uint32_t longest,
                                            size_t most) const {
  std::vector<Fragment> found;
  if (!is_open(gap)) return found;
  const uint32_t floor = depth(gap) - effect.touched;
  Fragment fragment{{gap, gap}};
  Span tied = fragment;
  Span reaches = fragment;
  bool has_instruction = false;
  while (fragment.end < size() && fragment.size() < longest && found.size() < most) {
    const uint32_t at = fragment.end++;
    const Element& element = elements_[at];
    extend(tied, element.tied);
    extend(reaches, element.reaches);
    if (tied.begin < gap || (element.is_instruction && is_reachable(at) && depth(at) < floor + element.pops))
      break;
    has_instruction = has_instruction || element.is_instruction;
    fragment.has_try = fragment.has_try || element.begins_try;
    fragment.has_localloc = fragment.has_localloc || element.is_localloc;
    fragment.needs_empty_stack =
        fragment.needs_empty_stack || element.begins_try || element.begins_loop || element.is_localloc;
    fragment.is_anchored = reaches != fragment;
    if (has_instruction && tied == fragment && is_open(fragment.end) &&
        depth(fragment.end) == depth(gap) + effect.added)
      found.push_back(fragment);
  }
  return found;
}

}  // namespace cilfuzz::editing
