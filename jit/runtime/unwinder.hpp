// Two-pass exception handling (ECMA-335 I.12.4.2.5), driven by the host between stretches of guest code. Each
// function here ends by pointing the machine at a landing, or by recording that nothing catches the
// exception.
//
// The first pass looks for a catcher. A filter runs on top of the stack, with the frame pointer of the frame
// that it belongs to. The second pass pops frames as far as the next finally block or the catcher. It needs
// no state of its own: a finally block is told where the exception is going, and hands that back when it
// ends.
#pragma once

#include <array>
#include <vector>

#include "jit/runtime/stack_walker.hpp"

namespace cilfuzz::jit {

class Unwinder {
 public:
  Unwinder(vm::Vm& vm, const CodeHeap& heap);

  void reset();

  void start(vm::GuestAddress exception);
  void end_filter(bool accepts);
  /// At the end of a finally or fault block.
  void resume(vm::GuestAddress exception, uint64_t destination);

  /// If it is not null, the machine has to stop, and is as it was at the throw.
  vm::GuestAddress unhandled() const { return unhandled_; }
  void scan_roots(const vm::RootScanner& scan) const;

 private:
  /// A clause of a frame. With kNoRegion, it is the edge of the filter that is running in that frame.
  struct Destination {
    vm::GuestAddress frame{};
    RegionId region = kNoRegion;

    /// As an I64, which is greater than any selector of a `leave`.
    uint64_t packed() const { return raw(frame) << 32 | region; }
  };

  struct RunningFilter {
    StackFrame frame;
    RegionId region = kNoRegion;
    vm::GuestAddress exception{};
    vm::GuestAddress stack{};  ///< Its own stack pointer.
    // Of the code that threw.
    vm::GuestAddress program_counter{};
    std::array<uint64_t, kRegisterLimit> registers{};
  };

  void search(vm::GuestAddress exception, std::optional<StackFrame> frame, RegionId first);
  bool catches(const StackFrame& frame, RegionId region, vm::GuestAddress exception) const;
  void start_filter(const StackFrame& frame, RegionId region, vm::GuestAddress exception);
  bool is_running_filter(const StackFrame& frame) const;
  void unwind(vm::GuestAddress exception, Destination destination);
  void land(const StackFrame& frame, uint32_t landing, vm::GuestAddress exception);

  vm::Vm& vm_;
  Machine& machine_;
  const Convention& convention_;
  StackWalker walker_;
  std::vector<RunningFilter> filters_;
  vm::GuestAddress unhandled_{};
};

}  // namespace cilfuzz::jit
