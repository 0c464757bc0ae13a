#include "fuzzers/generator/lane_patterns.hpp"

#include <algorithm>
#include <array>

#include "fuzzers/generator/intrinsic_calls.hpp"
#include "fuzzers/generator/operands.hpp"
#include "fuzzers/generator/pattern_table.hpp"

namespace cilfuzz::generator {
namespace {

using library::Entry;

std::string_view operator_name(Opcode opcode) {
  switch (opcode) {
    case Opcode::Add: return "op_Addition";
    case Opcode::Sub: return "op_Subtraction";
    case Opcode::Mul: return "op_Multiply";
    case Opcode::Div: return "op_Division";
    case Opcode::Neg: return "op_UnaryNegation";
    case Opcode::Not: return "op_OnesComplement";
    case Opcode::And: return "op_BitwiseAnd";
    case Opcode::Or: return "op_BitwiseOr";
    case Opcode::Xor: return "op_ExclusiveOr";
    case Opcode::Shl: return "op_LeftShift";
    case Opcode::Shr: return "op_RightShift";
    case Opcode::ShrUn: return "op_UnsignedRightShift";
    default: return {};
  }
}

bool is_shift(Opcode opcode) { return cil::is_shift(cil::info(opcode).operation); }

/// Null if the type has none, or if it may throw.
const Entry* operator_for(const Method& m, const Datum& type, Opcode opcode) {
  for (const library::Catalog::Family& family : m.intrinsics.catalog().giving(type)) {
    if (m.intrinsics.name_of(*family.front()) != operator_name(opcode)) continue;
    for (const Entry* entry : family) {
      const library::Operand& last = entry->operands.back();
      if (entry->operands.front().type == type && (is_shift(opcode) || last.type == type) &&
          (type.has_floats() || last.role != library::Role::Divisor) && !entry->facts.may_throw &&
          m.intrinsics.allows(*entry))
        return entry;
    }
  }
  return nullptr;
}

bool applies(const Method& m, const Datum& type, const Word& word) {
  switch (word.role) {
    case Role::Instruction: return operator_for(m, type, word.opcode) != nullptr;
    case Role::Variable:
    case Role::VariableLeft:
    case Role::Widen: return false;
    default: return true;
  }
}

/// One use of a pattern.
class Expansion {
 public:
  Expansion(Method& m, const Datum& type, const Entry& broadcast, std::span<const Word> words)
      : m_(m),
        type_(type),
        broadcast_(broadcast),
        words_(words),
        width_(8 * static_cast<int>(library::size_of(type.lane))),
        count_(m.random.between(1, width_ - 1)),
        constants_{m.random.between(-4, 10), m.random.between(-4, 10)} {}

  void emit() {
    for (size_t at = 0; at < words_.size(); ++at) {
      const Word& word = words_[at];
      if (word.role == Role::Operand) {
        operand(word.number);
      } else if (word.role == Role::Instruction) {
        instruction(at);
      } else if (is_shift(words_[at + 1].opcode)) {
        m_.code.int32(static_cast<int32_t>(number_for(word)));
      } else {
        lane(number_for(word));
        finish_call(m_, broadcast_);
      }
    }
  }

 private:
  bool looks_at_bits(const Word& word) const {
    return type_.has_floats() && word.role == Role::Instruction &&
           operator_for(m_, type_, word.opcode)->facts.nans != library::Nans::Arithmetic;
  }
  bool looks_at_bits_after(size_t at) const {
    return std::any_of(words_.begin() + static_cast<ptrdiff_t>(at) + 1, words_.end(),
                       [&](const Word& word) { return looks_at_bits(word); });
  }

  void operand(int number) {
    std::optional<VariableId>& known = operands_.at(static_cast<size_t>(number));
    if (known) return m_.load(*known);
    const Scoped shallow(m_.depth, std::min(m_.depth - 1, 1));
    datum(m_, type_, looks_at_bits_after(0) ? Need::Exact : Need::Nothing);
    const auto is_it = [&](const Word& word) { return word.role == Role::Operand && word.number == number; };
    if (std::count_if(words_.begin(), words_.end(), is_it) == 1) return;
    known = m_.keep(m_.intrinsics.type_of(type_));
    m_.load(*known);
  }

  void instruction(size_t at) {
    const Entry& entry = *operator_for(m_, type_, words_[at].opcode);
    finish_call(m_, entry);
    if (entry.facts.nans != library::Nans::Bitwise && looks_at_bits_after(at))
      m_.observer.replace_nans(m_.code, m_.intrinsics.type_of(type_));
  }

  void lane(int64_t number) {
    const Kind kind = kind_of(type_.lane);
    if (is_float(kind)) return m_.code.real(kind, static_cast<double>(number));
    m_.code.integer(kind, number);
    if (width_ < 32) m_.code.emit(typed_opcode(Operation::Conv, type_.lane));
  }

  int64_t number_for(const Word& word) const {
    switch (word.role) {
      case Role::Constant: return constants_.at(static_cast<size_t>(word.number));
      case Role::Divisor:
      case Role::Scale:
      case Role::Power: return static_cast<int64_t>(uint64_t{1} << count_);
      case Role::Count: return count_;
      case Role::CountLeft: return width_ - count_;
      case Role::TopBit: return width_ - 1;
      case Role::Mask: return unsigned_bits(count_).greatest();
      case Role::Least: return signed_bits(width_).least();
      case Role::Greatest: return signed_bits(width_).greatest();
      default: return word.number;
    }
  }

  Method& m_;
  Datum type_;
  const Entry& broadcast_;
  std::span<const Word> words_;
  int width_;  ///< Of a lane.
  int count_;  ///< k
  std::array<int, 2> constants_;
  std::array<std::optional<VariableId>, kOperandCount> operands_;
};

}  // namespace

bool lane_pattern(Method& m, const Datum& type) {
  constexpr int kDraws = 6;
  const Entry* broadcast = maker_of(m, type, 1);
  if (broadcast == nullptr) return false;
  for (int draw = 0; draw < kDraws; ++draw) {
    const std::vector<Word>& words = m.random.pick(all_patterns()).words;
    if (!std::all_of(words.begin(), words.end(), [&](const Word& word) { return applies(m, type, word); }))
      continue;
    Expansion(m, type, *broadcast, words).emit();
    return true;
  }
  return false;
}

}  // namespace cilfuzz::generator
