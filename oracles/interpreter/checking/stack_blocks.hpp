// The stack in the checking mode. Each frame and each `localloc` block gets addresses that have not been used
// for as long as possible, so a pointer into a dead frame still points at nothing after later calls.
#pragma once

#include <cstdint>
#include <map>
#include <vector>

#include "oracles/interpreter/code.hpp"
#include "oracles/interpreter/options.hpp"

namespace cilfuzz::interpreter {

struct StackBlock {
  vm::Extent extent;
  size_t frame = 0;            ///< The index of the frame that it goes with.
  const Code* code = nullptr;  ///< Null for a `localloc` block.
  /// For each byte, whether it has been written. Empty if the block started out initialised.
  std::vector<bool> written;
};

class StackBlocks {
 public:
  /// No block starts this soon after another.
  static constexpr uint32_t kGap = 64;

  void reset(const Variation& variation);
  /// The reference lasts until the next call. Throws LimitExceeded.
  StackBlock& add(size_t frame, uint32_t size);
  /// Removes the blocks of this frame and of all above it.
  void release_from(size_t frame);

  /// The block that holds an address, or in whose gap it lies.
  StackBlock* find(vm::GuestAddress address);
  const std::vector<StackBlock>& live() const { return live_; }

 private:
  vm::GuestAddress find_room(uint64_t size);

  std::vector<StackBlock> live_;  // Oldest first.
  std::map<vm::GuestAddress, size_t> by_address_;
  vm::GuestAddress first_{};
  vm::GuestAddress next_{};
  uint64_t quarantine_ = 0;
  uint64_t live_bytes_ = 0;
};

}  // namespace cilfuzz::interpreter
