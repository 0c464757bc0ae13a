// Emits the expressions of patterns.def, with arbitrary operands and as near misses.
#include <algorithm>
#include <array>

#include "fuzzers/generator/idioms/shared.hpp"
#include "fuzzers/generator/operands.hpp"
#include "fuzzers/generator/pattern_table.hpp"

namespace cilfuzz::generator {
namespace {

/// One that is as safe on the same operands, and that a careless rewrite might take for it.
Opcode neighbour_of(Random& random, Opcode opcode, Kind kind) {
  switch (opcode) {
    case Opcode::Add:
      return is_integer(kind) ? random.pick({Opcode::Sub, Opcode::Or, Opcode::Xor}) : Opcode::Sub;
    case Opcode::Sub: return Opcode::Add;
    case Opcode::And: return Opcode::Or;
    case Opcode::Or: return random.pick({Opcode::Xor, Opcode::Add, Opcode::And});
    case Opcode::Xor: return Opcode::Or;
    case Opcode::Shr: return Opcode::ShrUn;
    case Opcode::ShrUn: return Opcode::Shr;
    case Opcode::Div: return is_integer(kind) ? Opcode::DivUn : opcode;
    case Opcode::DivUn: return Opcode::Div;
    case Opcode::Rem: return Opcode::RemUn;
    case Opcode::RemUn: return Opcode::Rem;
    case Opcode::Not: return Opcode::Neg;
    case Opcode::Clt: return Opcode::CltUn;
    case Opcode::CltUn: return Opcode::Clt;
    case Opcode::Cgt: return Opcode::CgtUn;
    case Opcode::CgtUn: return Opcode::Cgt;
    case Opcode::ConvI1: return Opcode::ConvU1;
    case Opcode::ConvU1: return Opcode::ConvI1;
    case Opcode::ConvI2: return Opcode::ConvU2;
    case Opcode::ConvU2: return Opcode::ConvI2;
    case Opcode::ConvI8: return Opcode::ConvU8;
    case Opcode::ConvU8: return Opcode::ConvI8;
    default: return opcode;
  }
}

/// The same operation with a check for overflow, if there is one that the program may use.
std::optional<Opcode> checked_form(Method& m, Opcode opcode) {
  const cil::OpcodeInfo& row = cil::info(opcode);
  if (row.operation == Operation::Conv &&
      m.has(opcode == Opcode::ConvU8 ? Feature::CheckedWidening : Feature::CheckedConversions))
    return typed_opcode(Operation::ConvOvf, row.type);
  if (!m.has(Feature::Checked)) return std::nullopt;
  switch (opcode) {
    case Opcode::Add: return m.random.pick({Opcode::AddOvf, Opcode::AddOvf, Opcode::AddOvfUn});
    case Opcode::Sub: return m.random.pick({Opcode::SubOvf, Opcode::SubOvf, Opcode::SubOvfUn});
    case Opcode::Mul:
      if (!m.has(Feature::CheckedScaling)) return std::nullopt;
      return m.random.pick({Opcode::MulOvf, Opcode::MulOvf, Opcode::MulOvfUn});
    default: return std::nullopt;
  }
}

/// As a hazard, one of a pattern's own operations is checked, or all that can be.
std::vector<Word> perhaps_checked(Method& m, std::vector<Word> words, Kind kind) {
  if (m.hazards == 0 || !is_integer(kind) || m.random.coin()) return words;
  std::optional<Opcode> checked;
  const Word* word = m.random.find(words, [&](const Word& candidate) {
    return (checked = checked_form(m, candidate.opcode)).has_value();
  });
  if (word == nullptr || !m.risk(kOverflow)) return words;
  const Opcode chosen = std::exchange(words[static_cast<size_t>(word - words.data())].opcode, *checked);
  if (m.random.percent(60)) return words;
  for (Word& other : words)
    other.opcode = other.opcode == chosen ? *checked : checked_form(m, other.opcode).value_or(other.opcode);
  return words;
}

/// One use of a pattern.
class Expansion {
 public:
  Expansion(Method& m, const Pattern& pattern, Kind kind, bool is_compared = false)
      : m_(m),
        words_(perhaps_checked(m, pattern.words, kind)),
        kind_(kind),
        missed_(m.random.percent(35) ? m.random.below(words_.size()) : words_.size()),
        hazardous_(m.random.between(0, 1)),
        count_(m.random.coin() ? m.random.between(1, 5)
                               : m.random.pick({7, 8, 15, 16, 30, 31, m.width_of(kind) - 1})),
        keeps_close_((is_compared || is_comparison(words_.back().opcode)) && is_integer(kind) &&
                     m.random.coin()) {}

  /// Emits the words before `end`, and returns the kind that is then on top.
  Kind emit(size_t end) {
    const Part early = m_.sometimes(Feature::Branches, 25) ? emit_a_part_early(end) : Part();
    for (size_t at = 0; at < end; ++at) {
      if (at != early.first) {
        emit_word(at);
        continue;
      }
      m_.load(early.variable);
      push(m_[early.variable].type->kind);
      at = early.last;
    }
    return stack_[depth_ - 1];
  }

 private:
  /// The words of a subexpression, and where its value is kept.
  struct Part {
    size_t first = SIZE_MAX;  ///< If there is none.
    size_t last = 0;
    VariableId variable{};
  };

  /// With a branch after it, only a pass that follows values from block to block can still see the pattern.
  Part emit_a_part_early(size_t end) {
    const Word* chosen = m_.random.find(std::span(words_).first(end - 1),
                                        [](const Word& word) { return word.role == Role::Instruction; });
    if (chosen == nullptr || m_.constants_only) return {};
    Part part{.last = static_cast<size_t>(chosen - words_.data())};
    part.first = part.last + 1;
    for (int missing = 1; missing > 0;) {
      const Word& word = words_[--part.first];
      missing += word.role == Role::Instruction ? cil::info(word.opcode).pops - 1
                 : word.role == Role::Widen     ? 0
                                                : -1;
    }
    for (size_t at = part.first; at <= part.last; ++at) emit_word(at);
    part.variable = m_.keep(stack_[--depth_]);
    const Scoped simple(m_.depth, 0);
    one_time_in(m_, 2, [&] { observe(m_, {&part.variable, 1}); });
    return part;
  }

  void emit_word(size_t at) {
    const Word& word = words_[at];
    const bool misses = at == missed_;
    switch (word.role) {
      case Role::Instruction:
        return instruction(misses ? neighbour_of(m_.random, word.opcode, stack_[depth_ - 1]) : word.opcode);
      case Role::Widen: return convert(m_, std::exchange(stack_[depth_ - 1], kind_), kind_);
      case Role::Operand: misses ? any_operand() : operand(word.number); return push(kind_);
      case Role::Variable:
      case Role::VariableLeft: variable_count(word.role == Role::VariableLeft); return push(Kind::Int32);
      default: return constant_word(word, words_[at + 1].opcode, misses);
    }
  }

  void push(Kind kind) { stack_.at(depth_++) = kind; }

  void instruction(Opcode opcode) {
    const cil::OpcodeInfo& row = cil::info(opcode);
    m_.code.emit(opcode);
    depth_ -= static_cast<size_t>(row.pops - 1);
    if (is_comparison(opcode)) stack_[depth_ - 1] = Kind::Int32;
    if (row.operation == Operation::Conv || row.operation == Operation::ConvOvf)
      stack_[depth_ - 1] = kind_of(row.type);
  }

  void any_operand() { keeps_close_ ? value_within(m_, kind_, signed_bits(3)) : value(m_, kind_); }

  /// An optimiser knows more of an array's length than of other numbers, and most if it saw the array made.
  bool length_as_operand(std::optional<Shared>& operand) {
    if (!is_integer(kind_) || m_.constants_only || m_.eager || m_.scope.arrays.empty() ||
        !m_.random.percent(keeps_close_ ? 35 : 8))
      return false;
    const VariableId array = array_to_measure(m_);
    operand.emplace(m_, kind_, [&] {
      m_.load(array);
      length_of_array(m_, kind_);
    });
    return true;
  }

  /// Where an exception is wanted, each operand in its turn gets to be the one that throws.
  void operand(int number) {
    std::optional<Shared>& known = operands_.at(static_cast<size_t>(number));
    if (known) return known->push();
    if (length_as_operand(known)) return;
    const bool waits = m_.eager && number < hazardous_ && mentions_operand(hazardous_);
    const Scoped room_for_hazard(m_.depth, m_.eager && !waits ? 1 : std::min(m_.depth, 1));
    if (waits) m_.eager = false;
    known.emplace(m_, kind_, [&] { any_operand(); });
    if (waits) m_.eager = m_.hazards > 0;
  }

  bool mentions_operand(int number) const {
    return std::any_of(words_.begin(), words_.end(),
                       [&](const Word& word) { return word.role == Role::Operand && word.number == number; });
  }

  void variable_count(bool negated) {
    const Scoped shallow(m_.depth, m_.eager ? 1 : 0);
    variable_ ? variable_->push() : static_cast<void>(variable_.emplace(m_, Kind::Int32));
    if (negated) m_.code.emit(Opcode::Neg);
    m_.code.int32(m_.width_of(kind_) - 1);
    m_.code.emit(Opcode::And);
  }

  void constant_word(const Word& word, Opcode consumer, bool misses) {
    const bool is_count = cil::is_shift(cil::info(consumer).operation);
    const bool is_second = cil::info(consumer).pops == 2;
    const Kind kind = is_count ? Kind::Int32 : (is_second ? stack_[depth_ - 1] : kind_);
    int64_t number = number_for(word, kind);
    // A count stays below the width, and a divisor stays clear of 0 and -1.
    if (misses) number ^= 1;
    is_float(kind) ? m_.code.real(kind, static_cast<double>(number)) : m_.code.integer(kind, number);
    push(kind);
  }

  int64_t number_for(const Word& word, Kind kind) {
    switch (word.role) {
      case Role::Constant: return remembered(constants_.at(static_cast<size_t>(word.number)), kind, false);
      case Role::Divisor: return remembered(divisor_, kind, true);
      case Role::Count: return count_;
      case Role::CountLeft: return m_.width_of(kind_) - count_;
      case Role::TopBit: return m_.width_of(kind_) - 1;
      case Role::Power: return static_cast<int64_t>(uint64_t{1} << count_);
      case Role::Mask: return unsigned_bits(count_).greatest();
      case Role::Scale: return m_.random.pick({2, 2, 4, 8});
      case Role::Least: return signed_bits(m_.width_of(kind)).least();
      case Role::Greatest: return signed_bits(m_.width_of(kind)).greatest();
      default: return word.number;
    }
  }

  int64_t remembered(std::optional<int64_t>& slot, Kind kind, bool is_divisor) {
    if (slot) return *slot;
    const bool is_small = keeps_close_ || is_float(kind) || (is_divisor && m_.random.coin());
    const int64_t number =
        is_small ? m_.random.between(-4, 10) : interesting_integer(m_.random, m_.width_of(kind));
    return slot.emplace(is_divisor && number >= -2 && number <= 1 ? 7 : number);
  }

  Method& m_;
  std::vector<Word> words_;
  Kind kind_;
  size_t missed_;     ///< The word that is changed, if any.
  int hazardous_;     ///< The operand that is offered the hazard first.
  int count_;         ///< k
  bool keeps_close_;  ///< Operands and constants are small, so that a comparison goes both ways.
  std::array<std::optional<Shared>, kOperandCount> operands_;
  std::optional<Shared> variable_;
  std::array<std::optional<int64_t>, 2> constants_;
  std::optional<int64_t> divisor_;
  std::array<Kind, 6> stack_{};
  size_t depth_ = 0;
};

bool applies(const Pattern& pattern, const Method& m, Kind kind) {
  if (pattern.needs - m.features != FeatureSet()) return false;
  switch (pattern.kinds) {
    case Kinds::Numbers: return true;
    case Kinds::Integers: return is_integer(kind);
    case Kinds::Int32: return kind == Kind::Int32;
    case Kinds::Floats: return is_float(kind);
  }
  return false;
}

/// Draws afresh each time, since a search would favour whatever follows the patterns that do not apply.
const Pattern* draw(Method& m, Kind kind, bool must_compare) {
  for (int attempt = 0; attempt < 12; ++attempt) {
    const Pattern& pattern = m.random.pick(all_patterns());
    if (applies(pattern, m, kind) && (!must_compare || is_comparison(pattern.words.back().opcode)))
      return &pattern;
  }
  return nullptr;
}

bool pattern_value(Method& m, Kind kind) {
  const Pattern* pattern = draw(m, kind, false);
  if (pattern == nullptr) return false;
  convert(m, Expansion(m, *pattern, kind).emit(pattern->words.size()), kind);
  return true;
}

Opcode branch_for(Random& random, Opcode comparison) {
  switch (comparison) {
    case Opcode::Clt: return random.pick({Opcode::Blt, Opcode::Bge, Opcode::Ble});
    case Opcode::Cgt: return random.pick({Opcode::Bgt, Opcode::Ble, Opcode::Bge});
    case Opcode::CltUn: return random.pick({Opcode::BltUn, Opcode::BgeUn, Opcode::BleUn});
    case Opcode::CgtUn: return random.pick({Opcode::BgtUn, Opcode::BleUn, Opcode::BgeUn});
    default: return random.pick({Opcode::Beq, Opcode::BneUn});
  }
}

bool pattern_branch(Method& m, Label target) {
  const Kind kind = any_number_kind(m);
  const Pattern* pattern = draw(m, kind, m.random.percent(65));
  if (pattern == nullptr) return false;
  if (!is_comparison(pattern->words.back().opcode)) {
    // A comparison with zero has rewrites of its own, which look into the expression.
    const Kind result = Expansion(m, *pattern, kind, true).emit(pattern->words.size());
    is_float(result) ? m.code.real(result, 0) : m.code.integer(result, 0);
    m.code.jump(branch_for(m.random, m.random.pick({Opcode::Clt, Opcode::Cgt, Opcode::Ceq})), target);
    return true;
  }
  Expansion(m, *pattern, kind).emit(pattern->words.size() - 1);
  m.code.jump(branch_for(m.random, pattern->words.back().opcode), target);
  return true;
}

constexpr Idiom kIdioms[] = {
    {pattern_value, Feature::Identities, 16, kIntegers | kFaults},
    {pattern_value, Feature::Identities, 6, kFloats},
    {pattern_branch, Feature::Identities, 5},
};

}  // namespace

IdiomTable pattern_idioms() { return kIdioms; }

}  // namespace cilfuzz::generator
