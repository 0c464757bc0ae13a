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

  bool is_live_in(const Block& block, Value value) const {
    const uint32_t bit = bits_[index_of(value)];
    return bit != kLocal && (set(live_in_, block)[bit / 64] >> bit % 64 & 1) != 0;
  }
  template <class Visit>
  void for_each_live_in(const Block& block, const Visit& visit) const {
    for_each(set(live_in_, block), visit);
  }
  template <class Visit>
  void for_each_live_out(const Block& block, const Visit& visit) const {
    for_each(set(live_out_, block), visit);
  }

 private:
  static constexpr uint32_t kLocal = UINT32_MAX;

  std::span<uint64_t> set(std::span<uint64_t> sets, const Block& block) const {
    return sets.subspan(block.order * words_, words_);
  }
  template <class Visit>
  void for_each(std::span<const uint64_t> words, const Visit& visit) const {
    for (size_t word = 0; word < words.size(); ++word) {
      for (uint64_t left = words[word]; left != 0; left &= left - 1) {
        visit(globals_[word * 64 + static_cast<size_t>(std::countr_zero(left))]);
      }
    }
  }
  void solve(Function& function, std::span<uint64_t> killed);

  // Only a register that some block reads before writing gets a bit, and most do not.
  std::span<uint32_t> bits_;
  Vector<Value> globals_;
  size_t words_ = 0;
  std::span<uint64_t> live_in_;
  std::span<uint64_t> live_out_;
};

}  // namespace cilfuzz::jit
