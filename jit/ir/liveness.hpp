// Which virtual registers are live at the edges of each block, in a function without phis.
#pragma once

#include <bit>
#include <cstdint>
#include <span>

#include "jit/ir/function.hpp"

namespace cilfuzz::jit {

class Liveness {
 public:
  enum class Of : uint8_t { Variables, AllRegisters };

  Liveness(Function& function, Of tracked);

  bool is_live_in(const Block& block, Value value) const;
  template <class Visit>
  void for_each_live_in(const Block& block, const Visit& visit) const {
    for_each(live_in_[block.order], visit);
  }
  template <class Visit>
  void for_each_live_out(const Block& block, const Visit& visit) const {
    for_each(live_out_[block.order], visit);
  }

 private:
  static constexpr uint32_t kLocal = UINT32_MAX;

  /// A sparse bit set is a list of its words that are not zero, lowest first. So the sets of a long method
  /// take room for what is live, and not for every register in every block.
  struct Word {
    uint32_t index;
    uint64_t bits;
    Word* next;
  };

  /// `bit` is no higher than any in the set. Returns whether it is new.
  static bool add(Arena& arena, Word*& set, uint32_t bit);

  template <class Visit>
  void for_each(const Word* set, const Visit& visit) const {
    for (const Word* word = set; word != nullptr; word = word->next) {
      for (uint64_t left = word->bits; left != 0; left &= left - 1) {
        visit(globals_[size_t{word->index} * 64 + static_cast<size_t>(std::countr_zero(left))]);
      }
    }
  }

  // Only a register that some block reads before writing gets a bit, and most do not.
  std::span<uint32_t> bits_;
  Vector<Value> globals_;
  // By Block::order.
  std::span<Word*> live_in_;
  std::span<Word*> live_out_;
};

}  // namespace cilfuzz::jit
