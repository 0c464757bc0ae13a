#include "oracles/interpreter/journal.hpp"

#include <fmt/core.h>

namespace cilfuzz::interpreter {

std::string describe(const Mark& mark) {
  const RuleInfo& rule = info(mark.rule);
  const std::string place =
      mark.method.empty() ? "" : fmt::format(" at {} IL_{:04x}", mark.method, mark.il_offset);
  const std::string detail = mark.detail.empty() ? "" : ": " + mark.detail;
  return fmt::format("{}{}: {}{} (ECMA-335 {})", rule.name, place, rule.explanation, detail, rule.section);
}

Mark mark_at(Rule rule, Place place, std::string detail) {
  if (place.code == nullptr) return {.rule = rule, .detail = std::move(detail)};
  return {rule, vm::describe(*place.code->method), place.code->il_offset(place.at), std::move(detail)};
}

void Journal::add(Rule rule, Place place, std::string detail) {
  if (!has(rule)) add(mark_at(rule, place, std::move(detail)));
}

void Journal::add(Mark mark) {
  if (has(mark.rule)) return;
  seen_.set(static_cast<size_t>(mark.rule));
  switch (info(mark.rule).standing) {
    case Standing::DeFacto: return de_facto_.push_back(std::move(mark));
    case Standing::Open: return open_.push_back(std::move(mark));
    case Standing::Undefined:
    case Standing::Indeterminate:
      if (!violation_) violation_ = std::move(mark);
  }
}

bool tells_ckfinite_exceptions_apart(const vm::Class& type) {
  const std::string name = vm::describe(type);
  return name == "System.OverflowException" || name == "System.NotFiniteNumberException";
}

}  // namespace cilfuzz::interpreter
