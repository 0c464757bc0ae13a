// The parts of the code region that one program has used.
#pragma once

#include <vector>

#include "reference-runtime/vm/memory/guest_memory.hpp"

namespace cilfuzz::machines {

/// Code grows from a few starting points, so a few extents cover it. They may take in small gaps.
class CodeFootprint {
 public:
  void add(vm::Extent code);
  /// Zeroes the code and forgets it, so that a wild jump never meets an earlier program.
  void erase(vm::GuestMemory& memory);
  const std::vector<vm::Extent>& extents() const { return extents_; }

 private:
  std::vector<vm::Extent> extents_;
};

}  // namespace cilfuzz::machines
