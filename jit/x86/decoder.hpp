// What Zydis makes of machine code, boiled down to what the checker asks about.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "jit/x86/abi.hpp"

namespace cilfuzz::jit::x86 {

/// All the instructions that differ only in their displacement and their immediate.
struct Pattern {
  enum class Kind : uint8_t {
    Other,
    Forbidden,  ///< Outside the subset of the baseline and SSE2 that compiled code may use.
    Move,       ///< Of a word, or of a float64.
    Lea,
    Add,
    Subtract,
    Borrow,
    Decrement,
    Shift,
    Push,
    Pop,
    Leave,
    Branch,
    Jump,
    Call,
    Return,
    Interrupt,
  };

  struct Operand {
    enum class Kind : uint8_t { None, Register, Memory, Immediate };
    Kind kind = Kind::None;
    std::optional<Register> reg;  ///< Of memory, the base.
    bool is_indexed = false;

    bool is(Register wanted) const { return kind == Kind::Register && reg == wanted; }
    bool is_based_on(Register wanted) const { return kind == Kind::Memory && reg == wanted && !is_indexed; }
  };

  /// Where a number lies in the instruction. Its size is 0 if there is none.
  struct Field {
    uint8_t offset = 0;
    uint8_t size = 0;
  };

  Kind kind = Kind::Other;
  uint8_t size = 0;
  bool is_wide = false;  ///< Its operands are as wide as a word.
  Field displacement;
  Field immediate;
  std::array<Operand, 2> operands;
  RegisterSet written = 0;  ///< Implicit operands included.
};

/// One instruction, in the code that it was decoded from. It lasts until the next is decoded.
struct Decoded {
  const Pattern& pattern;
  const uint8_t* bytes = nullptr;

  int64_t displacement() const { return read(pattern.displacement); }
  int64_t immediate() const { return read(pattern.immediate); }

 private:
  /// Sign-extended.
  int64_t read(Pattern::Field field) const {
    if (field.size == 0) return 0;
    uint64_t bits = 0;
    for (size_t i = 0; i < field.size; ++i) bits = bits >> 8 | uint64_t{bytes[field.offset + i]} << 56;
    return static_cast<int64_t>(bits) >> (64 - 8 * field.size);
  }
};

/// Zydis takes about as long to decode an instruction as the JIT does to compile one. So it is asked once for
/// each pattern, and the answers are kept in a trie of the bytes before the first number.
class Decoder {
 public:
  explicit Decoder(const Abi& abi) : abi_(abi) {}

  /// Nothing unless the code begins with a whole instruction.
  std::optional<Decoded> decode(std::span<const uint8_t> code) {
    const Pattern* pattern = find(code);
    if (pattern == nullptr) return std::nullopt;
    return Decoded{*pattern, code.data()};
  }

 private:
  /// By byte: 0 if it has not been seen, the index of the next node, or kLeaf and the index of a pattern.
  using Node = std::array<uint32_t, 256>;
  static constexpr uint32_t kLeaf = 1U << 31;

  const Pattern* find(std::span<const uint8_t> code);
  const Pattern* learn(std::span<const uint8_t> code);

  const Abi& abi_;
  std::vector<Node> nodes_{1};
  std::vector<Pattern> patterns_;
  Pattern forbidden_;  // The last that was met.
};

}  // namespace cilfuzz::jit::x86
