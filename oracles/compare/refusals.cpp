#include "oracles/compare/refusals.hpp"

#include <algorithm>
#include <array>
#include <functional>

#include "oracles/verdict/method_entry.hpp"
#include "reference-runtime/support/text.hpp"

namespace cilfuzz::compare {
namespace {

using cil::ClauseKind;
using verdict::Observation;

struct Refusal {
  std::string_view name;  ///< In the namespace System. PlatformNotSupportedException ends in one too.
  int64_t announcement;
};

constexpr std::array kRefusals{Refusal{"NotImplementedException", 125'125'125'125'125'001},
                               Refusal{"NotSupportedException", 125'125'125'125'125'002}};

/// At the start of a handler or a filter, where the exception is all that the stack holds.
void announce_at(cil::Module& program, cil::MethodBody& body, cil::Label start, const Refusal& refusal) {
  const cil::Label done = body.new_label();
  // The labels that are there may end other blocks.
  const auto place =
      std::find_if_not(std::find(body.code.begin(), body.code.end(), cil::Instruction::mark(start)),
                       body.code.end(), std::mem_fn(&cil::Instruction::is_label));
  body.code.insert(
      place, {cil::Opcode::Dup,
              {cil::Opcode::Isinst, verdict::mscorlib_class(program, "System." + std::string(refusal.name))},
              {cil::Opcode::Brfalse, done},
              {cil::Opcode::LdcI8, refusal.announcement},
              {cil::Opcode::Call, verdict::write_line(program, cil::TypeKind::I8)},
              cil::Instruction::mark(done)});
  body.max_stack = std::max<uint16_t>(body.max_stack, 2);
}

size_t announcements(const Observation& run, const Refusal& refusal) {
  const std::string number = std::to_string(refusal.announcement);
  const std::vector<std::string_view> lines = split(run.output, '\n');
  return static_cast<size_t>(std::count_if(lines.begin(), lines.end(),
                                           [&](std::string_view line) { return line.ends_with(number); }));
}

}  // namespace

std::optional<std::string_view> uncaught_refusal(const Observation& expected, const Observation& actual) {
  if (actual.outcome == verdict::Outcome::Exited && actual.exit_code == 0) return std::nullopt;
  for (const Refusal& refusal : kRefusals) {
    if (actual.report.find(refusal.name) != std::string::npos && !expected.exception.ends_with(refusal.name))
      return refusal.name;
  }
  return std::nullopt;
}

std::optional<cil::Module> announcing_refusals(cil::Module program) {
  bool has_handler = false;
  for (cil::TypeDef& type : program.types) {
    for (cil::MethodDef& method : type.methods) {
      if (!method.body) continue;
      for (const cil::ExceptionClause& clause : method.body->clauses) {
        if (clause.kind != ClauseKind::Catch && clause.kind != ClauseKind::Filter) continue;
        const cil::Label start =
            clause.kind == ClauseKind::Filter ? clause.filter_begin : clause.handler_begin;
        for (const Refusal& refusal : kRefusals) announce_at(program, *method.body, start, refusal);
        has_handler = true;
      }
    }
  }
  return has_handler ? std::optional(std::move(program)) : std::nullopt;
}

std::optional<std::string_view> announced_refusal(const Observation& expected, const Observation& actual) {
  for (const Refusal& refusal : kRefusals) {
    if (announcements(actual, refusal) > announcements(expected, refusal)) return refusal.name;
  }
  return std::nullopt;
}

}  // namespace cilfuzz::compare
