#include "fuzzers/generator/pattern_table.hpp"

#include <algorithm>
#include <charconv>

#include "reference-runtime/cil/errors.hpp"

namespace cilfuzz::generator {
namespace {

constexpr std::pair<std::string_view, Word> kVocabulary[] = {
    {"x", {Role::Operand, 0}},  {"y", {Role::Operand, 1}},     {"z", {Role::Operand, 2}},
    {"c", {Role::Constant, 0}}, {"d", {Role::Constant, 1}},    {"q", {Role::Divisor}},
    {"k", {Role::Count}},       {"w-k", {Role::CountLeft}},    {"w-1", {Role::TopBit}},
    {"n", {Role::Variable}},    {"w-n", {Role::VariableLeft}}, {"2^k", {Role::Power}},
    {"2^k-1", {Role::Mask}},    {"min", {Role::Least}},        {"max", {Role::Greatest}},
    {"widen", {Role::Widen}},   {"s", {Role::Scale}},
};

Word read_word(std::string_view text) {
  for (const auto& [spelling, word] : kVocabulary) {
    if (spelling == text) return word;
  }
  if (const std::optional<Opcode> opcode = cil::opcode_named(text)) return {.opcode = *opcode};
  Word word{Role::Number};
  const char* end = std::from_chars(text.data(), text.data() + text.size(), word.number).ptr;
  ensure(end == text.data() + text.size(), "each word of a pattern is known");
  return word;
}

Feature feature_for(Opcode opcode, Kinds kinds) {
  const cil::OpcodeInfo& row = cil::info(opcode);
  if (cil::is_shift(row.operation)) return Feature::Shifts;
  if (is_comparison(opcode)) return Feature::Comparisons;
  if (row.operation >= Operation::Div && row.operation <= Operation::RemUn && kinds != Kinds::Floats)
    return Feature::Division;
  if (row.operation != Operation::Conv || Widths().range_of(row.type).bits == 32) return Feature::Always;
  return Widths().range_of(row.type).bits < 32 ? Feature::SmallTypes : Feature::Int64;
}

Pattern read_pattern(Kinds kinds, std::string_view text) {
  Pattern pattern{kinds};
  while (!text.empty()) {
    const size_t end = std::min(text.find(' '), text.size());
    pattern.needs.add(feature_for(pattern.words.emplace_back(read_word(text.substr(0, end))).opcode, kinds));
    text.remove_prefix(std::min(end + 1, text.size()));
  }
  return pattern;
}

}  // namespace

const std::vector<Pattern>& all_patterns() {
  static const std::vector<Pattern> patterns{
#define PATTERN(kinds, text) read_pattern(Kinds::kinds, text),
#include "fuzzers/generator/idioms/patterns.def"
#undef PATTERN
  };
  return patterns;
}

bool is_comparison(Opcode opcode) {
  const Operation operation = cil::info(opcode).operation;
  return operation >= Operation::Ceq && operation <= Operation::CltUn;
}

}  // namespace cilfuzz::generator
