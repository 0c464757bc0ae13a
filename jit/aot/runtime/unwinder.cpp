#include "jit/aot/runtime/unwinder.hpp"

namespace cilfuzz::aot {
namespace {

using support::Handlers;
using support::Unwinding;

/// III.3.34: an exception that leaves a filter is dropped, and the filter counts as false.
bool takes(const Handlers& frame, int clause, support::Object exception) {
  const Handlers barrier(nullptr);
  try {
    return frame.catches(clause, exception);
  } catch (const Unwinding&) {
    return false;
  }
}

}  // namespace

void dispatch(support::Object exception) {
  for (const Handlers* frame = support::runtime->handlers; frame != nullptr; frame = frame->caller) {
    if (frame->clauses == nullptr) throw Unwinding{exception, frame};
    for (int clause = frame->region; clause != support::kNoClause; clause = frame->clauses[clause].outer) {
      if (frame->clauses[clause].kind == support::Clause::Catch && takes(*frame, clause, exception))
        throw Unwinding{exception, frame, clause};
    }
  }
  throw Unhandled{exception};
}

}  // namespace cilfuzz::aot
