// Replaces an expression by the value that the interpreter saw it have, and any fragment by one of its own
// parts.
#include <algorithm>

#include "fuzzers/reducer/code.hpp"
#include "fuzzers/reducer/library_values.hpp"
#include "fuzzers/reducer/passes.hpp"
#include "fuzzers/reducer/probes.hpp"

namespace cilfuzz::reducer {
namespace {

bool is_constant(const MethodBody& body, const Fragment& expression) {
  return expression.size() == 1 && (body.code[expression.begin].operation() == Operation::Ldc ||
                                    body.code[expression.begin].opcode() == Opcode::Ldnull);
}

/// A bug in finding common subexpressions goes when one copy changes. So in a small method, the first copy
/// also stands for all of them at once.
void propose(MethodEdits& site, Span span, const Code& replacement) {
  constexpr size_t kLargestMethod = 60;
  site.replace(span, replacement);
  const Code& code = site.body.code;
  if (span.size() < 2 || code.size() > kLargestMethod) return;
  std::vector<Span> copies;
  for (uint32_t at = 0; at + span.size() <= code.size(); ++at) {
    const bool is_free = copies.empty() || copies.back().end <= at;
    if (is_free && std::equal(code.begin() + span.begin, code.begin() + span.end, code.begin() + at))
      copies.push_back({at, at + span.size()});
  }
  if (copies.size() < 2 || copies.front() != span) return;
  site.change([=](Module& /*program*/, MethodBody& body) {
    for (auto copy = copies.rbegin(); copy != copies.rend(); ++copy)
      editing::replace(body, *copy, replacement);
  });
}

void propose_values(Session& session, MethodEdits& site) {
  std::vector<Fragment> expressions = all_expressions(site.map);
  std::erase_if(expressions, [&](const Fragment& found) { return is_constant(site.body, found); });
  std::vector<Probe> probes;
  for (const Fragment& expression : expressions) {
    const StackKind kind = site.map.peek(expression.end).kind;
    if (editing::is_number(kind)) probes.push_back({site.index, expression.end, Opcode::Dup, kind});
  }

  const std::vector<std::vector<int64_t>> values = values_at(session, probes);
  auto seen = values.begin();
  for (const Fragment& expression : expressions) {
    const StackKind kind = site.map.peek(expression.end).kind;
    if (kind == StackKind::Object) propose(site, expression, {Opcode::Ldnull});
    if (!editing::is_number(kind)) continue;
    // Code that never ran has no value, and neither has any in a program that the interpreter cannot run.
    const std::vector<int64_t>& met = *seen++;
    propose(site, expression, constant(kind, met.empty() ? 0 : met.back()));
    if (!met.empty() && met.front() != met.back()) propose(site, expression, constant(kind, met.front()));
  }
}

void propose_library_values(Session& session, MethodEdits& site) {
  for (const LibraryValue& value : library_values_in(session, site)) {
    site.change([value](Module& program, MethodBody& body) {
      editing::replace(body, value.expression, value.as_constant(program));
      make_room(body, static_cast<uint32_t>(value.lanes.size()));
    });
  }
}

/// Drops the code of `whole` that lies around `part`.
void propose_part(MethodEdits& site, Span whole, Span part, const Code& after) {
  if (part.begin < whole.begin || part.end > whole.end || part == whole) return;
  Code code = code_in(site.body, part);
  append(code, after);
  propose(site, whole, code);
}

void propose_parts(MethodEdits& site) {
  // Few parts of a large fragment are tried. Replacing its operands first gets to the rest.
  constexpr size_t kMostParts = 10;
  const std::vector<Fragment> expressions = all_expressions(site.map);
  const auto propose_each = [&](Span whole, const auto& suffix_for) {
    const size_t before = site.edits.size();
    for (const Fragment& part : expressions) {
      if (site.edits.size() >= before + kMostParts) return;
      if (part.is_anchored || is_constant(site.body, part)) continue;
      if (const std::optional<Code> suffix = suffix_for(site.map.peek(part.end)))
        propose_part(site, whole, part, *suffix);
    }
  };

  const std::vector<Fragment> statements = all_statements(site.map);
  for (const Fragment& whole : statements) {
    // An arm, a loop's body, a try block, or what runs while an unused value waits on the stack.
    for (uint32_t gap = whole.begin + 1; gap < whole.end; ++gap) {
      if (gap != whole.begin + 1 && !site.body.code[gap - 1].is_label() &&
          site.body.code[gap - 1].info().flow != cil::Flow::Branch)
        continue;
      const std::vector<Fragment> runs = site.map.statements_at(gap, whole.end - gap);
      const auto run =
          std::find_if(runs.rbegin(), runs.rend(), [](const Fragment& found) { return !found.is_anchored; });
      if (run != runs.rend()) propose_part(site, whole, *run, {});
    }
    propose_each(whole, [](cil::StackValue) { return std::optional(Code{Opcode::Pop}); });
  }
  for (const Fragment& whole : expressions) {
    const cil::StackValue wanted = site.map.peek(whole.end);
    propose_each(whole, [&](cil::StackValue value) -> std::optional<Code> {
      if (editing::is_number(value.kind) && editing::is_number(wanted.kind))
        return editing::conversion(value.kind, wanted.kind);
      return value == wanted ? std::optional(Code{}) : std::nullopt;
    });
  }
}

}  // namespace

void replace_by_values(Session& session) {
  session.exhaust_each_method([&](MethodEdits& site) {
    propose_library_values(session, site);
    propose_values(session, site);
  });
}

void replace_by_parts(Session& session) { session.exhaust_each_method(propose_parts); }

}  // namespace cilfuzz::reducer
