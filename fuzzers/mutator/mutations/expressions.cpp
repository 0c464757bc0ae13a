// Replaces a numeric expression, or builds on one.
#include "fuzzers/mutator/mutations.hpp"
#include "fuzzers/mutator/transplant.hpp"

namespace cilfuzz::mutator {
namespace {

/// A simple operand, or a whole expression.
Code any_expression(const Subject& subject, const Site& site, uint32_t gap, Kind kind) {
  site.reserve_stack(2);
  std::optional<Code> code =
      site.random.percent(65) ? any_code(site, subject.allowed, gap, kind) : std::nullopt;
  return code ? std::move(*code) : site.operand(kind);
}

/// One that can throw is rare, since an exception hides the code after it.
Opcode any_operator(Random& random, Kind kind) {
  if (is_float(kind)) return random.pick({Opcode::Add, Opcode::Sub, Opcode::Mul, Opcode::Div, Opcode::Rem});
  if (random.percent(80))
    return random.pick({Opcode::Add, Opcode::Sub, Opcode::Mul, Opcode::And, Opcode::Or, Opcode::Xor});
  return random.pick({Opcode::Div, Opcode::DivUn, Opcode::Rem, Opcode::RemUn, Opcode::AddOvf,
                      Opcode::AddOvfUn, Opcode::SubOvf, Opcode::SubOvfUn, Opcode::MulOvf, Opcode::MulOvfUn});
}

}  // namespace

bool replace_expression(Subject& subject) {
  const Site site(subject);
  const auto old = site.find_expression([](const Fragment&) { return true; });
  if (old) {
    const Code code = any_expression(subject, site, old->begin, site.kind_before(old->end));
    editing::replace(site.body(), *old, code);
  }
  return old.has_value();
}

/// `x` becomes `x op y`.
bool extend_expression(Subject& subject) {
  const Site site(subject);
  const std::optional<uint32_t> gap = site.find_number();
  if (!gap) return false;
  const Kind kind = site.kind_before(*gap);
  const bool shifts = is_integer(kind) && site.random.percent(15);
  Code code = any_expression(subject, site, *gap, shifts ? Kind::Int32 : kind);
  code.emplace_back(shifts ? site.random.pick({Opcode::Shl, Opcode::Shr, Opcode::ShrUn})
                           : any_operator(site.random, kind));
  editing::insert(site.body(), *gap, code);
  return true;
}

/// `x` becomes `x op x`.
bool repeat_expression(Subject& subject) {
  const Site site(subject);
  const auto x = site.find_expression(
      [](const Fragment& found) { return !found.is_anchored && !found.needs_empty_stack; });
  if (!x) return false;
  const Kind kind = site.kind_before(x->end);
  // The first may have been widened where paths join, which its copy is not.
  Code code = duplicate(site, *x);
  code.emplace_back(generator::typed_opcode(Operation::Conv, generator::type_of(kind)));
  code.emplace_back(any_operator(site.random, kind));
  site.reserve_stack(1);
  editing::insert(site.body(), x->end, code);
  return true;
}

}  // namespace cilfuzz::mutator
