// Changes a constant: a little, or to a boundary, or to another that the method has.
#include "fuzzers/mutator/mutations.hpp"

namespace cilfuzz::mutator {
namespace {

uint64_t changed_bits(const Site& site, const Instruction& constant, int width) {
  Random& random = site.random;
  const uint64_t bits = constant.bits();
  switch (random.below(4)) {
    case 0: return bits ^ (uint64_t{1} << random.below(static_cast<uint64_t>(width)));
    case 1: return 0 - bits;
    default: return bits + static_cast<uint64_t>(random.pick({-2, -1, 1, 2}));
  }
}

Code changed(const Site& site, const Instruction& constant) {
  const TypeKind type = constant.info().type;
  const Kind kind = generator::kind_of(type);
  if (site.random.percent(15)) {
    const auto is_alike = [&](uint32_t at) {
      return site.body().code[at].operation() == Operation::Ldc && site.body().code[at].info().type == type;
    };
    return {site.body().code[*site.find_instruction(is_alike)]};
  }
  if (is_float(kind) || site.random.coin()) return site.constant(kind);
  const uint64_t bits = changed_bits(site, constant, generator::fixed_width_of(kind));
  if (kind == Kind::Int64) return {{Opcode::LdcI8, static_cast<int64_t>(bits)}};
  return {Instruction::shortest(Opcode::LdcI4, static_cast<int32_t>(bits))};
}

}  // namespace

bool change_constant(Subject& subject) {
  const Site site(subject);
  const auto at =
      site.find_instruction([&](uint32_t i) { return site.body().code[i].operation() == Operation::Ldc; });
  if (at) editing::replace(site.body(), {*at, *at + 1}, changed(site, site.body().code[*at]));
  return at.has_value();
}

}  // namespace cilfuzz::mutator
