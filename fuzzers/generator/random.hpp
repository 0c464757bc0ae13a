// The generator's only source of chance. It is SplitMix64 with distributions of our own, since the standard
// library's differ between implementations.
//
// C++ does not fix the order in which a call's arguments or an operator's operands are evaluated, so no such
// list may hold two draws. A braced list is evaluated in order, and so are `&&`, `||` and `?:`.
#pragma once

#include <cstdint>
#include <initializer_list>
#include <iterator>

namespace cilfuzz::generator {

class Random {
 public:
  explicit Random(uint64_t seed) : state_(seed) { state_ = bits(); }

  uint64_t bits() {
    uint64_t z = state_ += 0x9E3779B97F4A7C15U;
    z = (z ^ (z >> 30)) * 0xBF58476D1CE4E5B9U;
    z = (z ^ (z >> 27)) * 0x94D049BB133111EBU;
    return z ^ (z >> 31);
  }

  /// `count` is at most 2^32.
  uint32_t below(uint64_t count) { return static_cast<uint32_t>(((bits() >> 32) * count) >> 32); }
  /// Both ends are included.
  int between(int low, int high) {
    return low + static_cast<int>(below(static_cast<uint32_t>(high - low + 1)));
  }
  bool percent(uint32_t chance) { return below(100) < chance; }
  bool coin() { return (bits() >> 63) != 0; }

  template <class Range>
  const auto& pick(const Range& choices) {
    return choices[below(std::size(choices))];
  }
  template <class Value>
  Value pick(std::initializer_list<Value> choices) {
    return choices.begin()[below(choices.size())];
  }

  /// An element that satisfies `wanted`, searching round from a random one; or null.
  template <class Range, class Predicate>
  const typename Range::value_type* find(const Range& choices, Predicate wanted) {
    const size_t count = choices.size();
    size_t at = below(count);
    for (size_t tried = 0; tried < count; ++tried) {
      if (wanted(choices[at])) return &choices[at];
      if (++at == count) at = 0;
    }
    return nullptr;
  }

 private:
  uint64_t state_;
};

}  // namespace cilfuzz::generator
