// The frames of the running program. Their variables are in guest memory, so that `ldloca` gives a real
// address. Everything that steers control is on the host, where no wild store can reach it.
#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "oracles/interpreter/code.hpp"
#include "reference-runtime/vm/memory/guest_memory.hpp"

namespace cilfuzz::interpreter {

struct Frame {
  Code* code = nullptr;
  Step* step = nullptr;  ///< The call or the throw at which it waits. Stale while it runs.
  std::byte* slots = nullptr;
  std::byte* end = nullptr;  ///< Past its `localloc` blocks too.
  /// A filter has a frame of its own on top of the stack, but shares the slots of its method's frame.
  const Clause* filter = nullptr;
  uint32_t depth = 0;   ///< The stack cost of this frame and all below it.
  uint32_t elided = 0;  ///< The stack cost of the frames that tail calls have replaced with this one.
};

/// It grows upwards. Frame 0 stands for the host, and has no method.
class CallStack {
 public:
  explicit CallStack(vm::GuestMemory& memory)
      : base_(memory.writable(vm::regions::kStack.begin, vm::regions::kStack.size).data()) {}

  void start(Code& host) {
    frames_.clear();
    push({.code = &host, .step = host.steps.data(), .slots = base_, .end = base_ + host.frame_size});
  }
  void push(const Frame& frame) {
    frames_.push_back(frame);
    slots_ = frame.slots;
  }
  void pop() {
    frames_.pop_back();
    slots_ = top().slots;
  }

  size_t size() const { return frames_.size(); }
  Frame& top() { return frames_.back(); }
  Frame& operator[](size_t index) { return frames_[index]; }
  /// Of the top frame.
  std::byte* slots() const { return slots_; }

  vm::GuestAddress address_of(const std::byte* byte) const {
    return vm::regions::kStack.begin + static_cast<uint64_t>(byte - base_);
  }
  std::byte* byte_at(vm::GuestAddress address) const { return base_ + (address - vm::regions::kStack.begin); }

 private:
  std::byte* slots_ = nullptr;
  std::byte* base_;
  std::vector<Frame> frames_;
};

}  // namespace cilfuzz::interpreter
