// The expressions of idioms/patterns.def, as lists of words.
#pragma once

#include <vector>

#include "fuzzers/generator/method.hpp"

namespace cilfuzz::generator {

enum class Kinds : uint8_t { Numbers, Integers, Int32, Floats };

enum class Role : uint8_t {
  // clang-format off
  Operand, Constant, Divisor, Count, CountLeft, TopBit, Variable, VariableLeft, Power, Mask, Least, Greatest,
  Scale, Widen, Number, Instruction,
  // clang-format on
};

struct Word {
  Role role = Role::Instruction;
  int number = 0;  ///< Which Operand or Constant, or the Number.
  Opcode opcode = Opcode::Nop;
};

struct Pattern {
  Kinds kinds;
  std::vector<Word> words;
  FeatureSet needs;
};

constexpr int kOperandCount = 3;

const std::vector<Pattern>& all_patterns();
bool is_comparison(Opcode opcode);

}  // namespace cilfuzz::generator
