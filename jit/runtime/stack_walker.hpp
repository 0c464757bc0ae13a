// Follows the chain of frames in a machine's stack, trusting none of it.
#pragma once

#include <optional>
#include <vector>

#include "jit/trampolines/code_heap.hpp"
#include "reference-runtime/vm/engine.hpp"
#include "reference-runtime/vm/metadata/metadata_cache.hpp"

namespace cilfuzz::jit {

struct StackFrame {
  const CompiledMethod* compiled = nullptr;
  vm::GuestAddress instruction{};  ///< Any address in the instruction that the frame is at.
  vm::GuestAddress base{};         ///< Its frame pointer.

  RegionId region() const { return compiled->span_at(instruction).region; }
};

class StackWalker {
 public:
  StackWalker(const vm::GuestMemory& memory, const CodeHeap& heap)
      : memory_(memory), heap_(heap), convention_(heap.backend().convention) {}

  // These give nothing where the host was the caller, and throw GuestFault if the chain is broken.
  /// The frame that has just entered the gate.
  std::optional<StackFrame> top() const;
  std::optional<StackFrame> caller_of(const StackFrame& frame) const;

  /// As much of the stack as can be read, with a frame for each inlined body. `instruction` is where the
  /// machine stopped.
  std::vector<vm::FrameInfo> trace(vm::MetadataCache& metadata, vm::GuestAddress instruction) const;

 private:
  std::optional<StackFrame> returning_to(vm::GuestAddress return_address, vm::GuestAddress base) const;

  const vm::GuestMemory& memory_;
  const CodeHeap& heap_;
  const Convention& convention_;
};

}  // namespace cilfuzz::jit
