// The lifetime of each virtual register, over the instructions numbered in the order of the layout.
// Instruction n reads its operands at 2n and writes its result at 2n + 1.
#pragma once

#include <optional>

#include "jit/ir/function.hpp"
#include "jit/regalloc/allocation.hpp"

namespace cilfuzz::jit {

/// From `begin` up to `end`, and then on to later ranges.
struct Range {
  uint32_t begin = 0;
  uint32_t end = 0;
  Range* next = nullptr;
};

inline bool overlap(const Range* left, const Range* right) {
  while (left != nullptr && right != nullptr) {
    if (left->end <= right->begin) {
      left = left->next;
    } else if (right->end <= left->begin) {
      right = right->next;
    } else {
      return true;
    }
  }
  return false;
}

struct Interval {
  Range* ranges = nullptr;  ///< Null once it has been merged into another.
  Interval* merged_into = nullptr;
  /// The operand that its defining instruction would like to overwrite.
  Interval* preferred_neighbor = nullptr;
  std::optional<Register> preferred_register;
  float spill_cost = 0;
  bool is_float = false;
  bool crosses_call = false;
  /// A handler reads it, and the unwinder brings back nothing but the frame.
  bool reaches_handler = false;
  Location location;

  Interval& leader() {
    Interval* found = this;
    while (found->merged_into != nullptr) found = found->merged_into;
    if (merged_into != nullptr) merged_into = found;
    return *found;
  }
};

/// By value: null for one that is never mentioned. The two sides of a move are merged where they do not
/// overlap.
std::span<Interval*> build_intervals(Function& function, const Convention& convention);

}  // namespace cilfuzz::jit
