// Exception handling in two passes (I.12.4.2.5). The first searches the frames for a handler, running filters
// on top of the stack as it stands. The second pops frames, running `finally` and `fault` blocks on the way.
// Both stop whenever managed code must run, and `endfilter` and `endfinally` resume them.
#pragma once

#include <cstdint>
#include <vector>

#include "oracles/interpreter/call_stack.hpp"
#include "reference-runtime/vm/engine.hpp"

namespace cilfuzz::interpreter {

/// Each function that returns a step returns the one to run next, or null if nothing catches the exception.
class Unwinder {
 public:
  explicit Unwinder(Machine& machine) : machine_(machine) {}

  void reset();
  Step* start(Step& thrower, vm::GuestAddress exception);
  /// For `leave`: runs one `finally` block of the top frame, and then `resume`.
  Step* call_finally(const Clause& clause, Step* resume);
  Step* end_finally();
  Step* end_filter(bool accepts);

  vm::GuestAddress unhandled() const { return unhandled_; }
  void scan_roots(const vm::RootScanner& scan) const;

 private:
  /// One clause of one frame. A clause one past the last stands for the edge of a filter's frame.
  struct Position {
    size_t frame = 0;
    size_t clause = 0;
  };

  /// An exception in the second pass.
  struct Flight {
    vm::GuestAddress exception{};
    Position catcher;
    uint32_t at = 0;         ///< Where it is in the top frame.
    size_t next_clause = 0;  ///< Of the top frame.
  };

  struct RunningFinally {
    size_t frame = 0;
    const Clause* clause = nullptr;
    Step* resume = nullptr;  ///< Null if `flight` goes on instead.
    Flight flight;
  };

  struct RunningFilter {
    vm::GuestAddress exception{};
    Position position;
    /// The filter uses its method's evaluation stack, whose values are needed if the exception is dropped.
    std::vector<uint64_t> saved_stack;
  };

  Step* search(vm::GuestAddress exception, Position from);
  bool catches(const Frame& frame, const Clause& clause, vm::GuestAddress exception);
  Step* start_filter(vm::GuestAddress exception, Position position);
  RunningFilter close_filter();
  Step* unwind_to(Position catcher, vm::GuestAddress exception);
  Step* unwind(Flight flight);
  Step* enter_catch(const Clause& clause, vm::GuestAddress exception);
  void abandon_finally_blocks(const Range& left);
  void note_skipped_cleanup();
  void note_if_ckfinite(const Frame& frame, uint32_t at, vm::GuestAddress exception);

  Machine& machine_;
  std::vector<RunningFinally> finally_blocks_;
  std::vector<RunningFilter> filters_;
  vm::GuestAddress unhandled_{};
};

}  // namespace cilfuzz::interpreter
