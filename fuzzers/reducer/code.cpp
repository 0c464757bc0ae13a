#include "fuzzers/reducer/code.hpp"

#include <algorithm>
#include <bit>

#include "fuzzers/editing/labels.hpp"
#include "reference-runtime/cil/code_shape.hpp"

namespace cilfuzz::reducer {
namespace {

Instruction static_call(Module& program, std::string_view owner, const char* name, TypeKind result,
                        TypeKind parameter) {
  const cil::SignatureId signature =
      program.intern(cil::Signature{cil::builtin(result), {cil::builtin(parameter)}});
  return {Opcode::Call, program.intern(cil::MethodRef{editing::core_class(program, owner), name, signature})};
}

std::vector<bool> reachable_elements(const MethodBody& body) {
  const cil::LabelPositions labels(body);
  std::vector<bool> reached(body.code.size());
  std::vector<uint32_t> pending{0};
  const auto enter = [&](Label label) { pending.push_back(labels[label]); };
  while (!pending.empty()) {
    uint32_t at = pending.back();
    pending.pop_back();
    for (; at < reached.size() && !reached[at]; ++at) {
      reached[at] = true;
      editing::for_each_target(body, body.code[at], enter);
      for (const cil::ExceptionClause& clause : body.clauses) {
        if (cil::skip_marks(body, labels[clause.try_begin]) != at) continue;
        enter(clause.handler_begin);
        if (clause.kind == cil::ClauseKind::Filter) enter(clause.filter_begin);
      }
      if (!cil::falls_through(body.code[at].info().flow)) break;
    }
  }
  return reached;
}

}  // namespace

Code constant(StackKind kind, int64_t bits) {
  const auto real = std::bit_cast<double>(bits);
  const Instruction low = Instruction::shortest(Opcode::LdcI4, static_cast<int32_t>(bits));
  switch (kind) {
    case StackKind::Int32: return {low};
    case StackKind::Int64: return {{Opcode::LdcI8, bits}};
    case StackKind::Float32: return {Instruction::load_float32(static_cast<float>(real))};
    case StackKind::Float64: return {Instruction::load_float64(real)};
    default: return {low.integer() == bits ? low : Instruction(Opcode::LdcI8, bits), Opcode::ConvI};
  }
}

Code to_bits(Module& program, StackKind kind) {
  if (kind <= StackKind::NativeInt) return editing::conversion(kind, StackKind::Int64);
  Code code = editing::conversion(kind, StackKind::Float64);
  code.push_back(
      static_call(program, "System.BitConverter", "DoubleToInt64Bits", TypeKind::I8, TypeKind::R8));
  return code;
}

Code print(Module& program, StackKind kind) {
  if (kind == StackKind::Int32) return {console_call(program, "WriteLine", TypeKind::I4)};
  Code code = to_bits(program, kind);
  code.push_back(console_call(program, "WriteLine", TypeKind::I8));
  return code;
}

Instruction console_call(Module& program, const char* name, TypeKind parameter) {
  return static_call(program, "System.Console", name, TypeKind::Void, parameter);
}

Code default_value(const Module& program, MethodBody& body, cil::TypeId type) {
  if (const std::optional<StackKind> kind = editing::numeric_kind(type)) return constant(*kind, 0);
  const cil::Type& form =
      program[program[type].kind == TypeKind::GenericInstance ? program[type].element : type];
  switch (form.kind) {
    case TypeKind::Void: return {};
    case TypeKind::String:
    case TypeKind::Object:
    case TypeKind::Class:
    case TypeKind::Vector:
    case TypeKind::Array: return {Opcode::Ldnull};
    case TypeKind::ByRef: return {editing::add_local(body, form.element).address()};
    default: return {editing::add_local(body, type).load()};
  }
}

void make_stub(Module& program, MethodIndex method) {
  MethodBody body;
  body.code = default_value(program, body, program[method_at(program, method).signature].result);
  body.code.emplace_back(Opcode::Ret);
  method_at(program, method).body = std::move(body);
}

Code code_in(const MethodBody& body, Span span) {
  return {body.code.begin() + span.begin, body.code.begin() + span.end};
}

bool is_closed(const MethodBody& body, const Fragment& fragment) {
  const Code code = code_in(body, fragment);
  return !fragment.is_anchored && !fragment.needs_empty_stack &&
         std::none_of(code.begin(), code.end(), [](const Instruction& instruction) {
           return Variable::used_by(instruction).has_value();
         });
}

std::optional<Fragment> expression_before(const CodeMap& map, uint32_t gap) {
  if (!map.is_open(gap) || map.depth(gap) == 0) return std::nullopt;
  // The first few starts may lie in the arms of a conditional expression.
  constexpr int kMostStarts = 12;
  int starts = 0;
  for (uint32_t begin = gap; begin-- > 0 && starts < kMostStarts;) {
    if (!map.is_open(begin) || map.depth(begin) + 1 != map.depth(gap)) continue;
    const std::vector<Fragment> found = map.expressions_at(begin, gap - begin);
    if (!found.empty() && found.back().end == gap) return found.back();
    ++starts;
  }
  return std::nullopt;
}

std::vector<Fragment> all_expressions(const CodeMap& map) {
  std::vector<Fragment> found;
  for (uint32_t gap = map.size(); gap-- > 0;) {
    if (const std::optional<Fragment> expression = expression_before(map, gap)) found.push_back(*expression);
  }
  return found;
}

std::vector<Fragment> all_statements(const CodeMap& map) {
  std::vector<Fragment> found;
  for (uint32_t gap = 0; gap < map.size(); ++gap) {
    if (const std::optional<Fragment> statement = map.first_statement_at(gap)) found.push_back(*statement);
  }
  return found;
}

void make_room(MethodBody& body, uint32_t more) {
  body.max_stack = static_cast<uint16_t>(std::min<uint32_t>(body.max_stack + more, UINT16_MAX));
}

void remove_dead_code(MethodBody& body) {
  const std::vector<bool> reached = reachable_elements(body);
  const cil::LabelPositions labels(body);
  std::erase_if(body.clauses,
                [&](const cil::ExceptionClause& clause) { return !reached[labels[clause.handler_begin]]; });
  Code kept;
  for (uint32_t at = 0; at < body.code.size(); ++at) {
    const Instruction& element = body.code[at];
    uint32_t next = at + 1;
    while (next < reached.size() && (!reached[next] || body.code[next].is_label())) ++next;
    const bool goes_nowhere =
        element.operation() == Operation::Br && cil::skip_marks(body, labels[element.label()]) == next;
    if (element.is_label() || (reached[at] && !goes_nowhere)) kept.push_back(element);
  }
  body.code = std::move(kept);
}

}  // namespace cilfuzz::reducer
