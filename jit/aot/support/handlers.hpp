// Exceptions, in the two passes of ECMA-335 I.12.4.2.5.
//
// A C++ exception unwinds as it searches, but a filter must run before any `finally` does. So each function
// with clauses puts itself on a chain. The runtime walks that chain and asks each catch clause, and only once
// it has found one does it throw an Unwinding, which stops at each clause that is due on the way there.
#pragma once

#include "jit/aot/support/memory.hpp"

namespace cilfuzz::aot::support {

inline constexpr int kNoClause = -1;

struct Unwinding {
  Object exception = null;
  const Handlers* frame = nullptr;  ///< Where it is going.
  int clause = kNoClause;
};

struct Clause {
  /// A filter is a Catch. A Cleanup is a `finally` or a `fault`.
  enum Kind : uint8_t { Catch, Cleanup };

  Kind kind;
  int outer;  ///< The next clause that protects its try block.
  Unwinding caught = {};
};

class Handlers {
 public:
  explicit Handlers(Clause* all) : clauses(all) { runtime->handlers = this; }
  /// `catches(clause, exception)` says whether a Catch takes an exception.
  template <class Catches>
  Handlers(Clause* all, const Catches& catches) : Handlers(all) {
    closure_ = &catches;
    ask_ = [](const void* closure, int clause, Object exception) -> bool {
      return (*static_cast<const Catches*>(closure))(clause, exception);
    };
  }
  ~Handlers() { runtime->handlers = caller; }
  Handlers(const Handlers&) = delete;
  Handlers& operator=(const Handlers&) = delete;

  bool catches(int clause, Object exception) const { return ask_(closure_, clause, exception); }

  /// Sets `landing` to the next clause that is due, or else lets the exception go on. Only for a C++ handler.
  [[gnu::noinline]] void land(const Unwinding& unwinding) {
    for (landing = region; landing != kNoClause; landing = clauses[landing].outer) {
      if (clauses[landing].kind == Clause::Cleanup ||
          (unwinding.frame == this && unwinding.clause == landing)) {
        clauses[landing].caught = unwinding;
        return;
      }
    }
    throw;
  }

  /// Ends a Cleanup that an exception started.
  [[noreturn, gnu::noinline]] void resume(int clause) {
    region = clauses[clause].outer;
    throw Unwinding(clauses[clause].caught);
  }

  Clause* const clauses;
  Handlers* const caller = runtime->handlers;
  int region = kNoClause;  ///< The innermost clause that protects the running code.
  int landing = kNoClause;

 private:
  const void* closure_ = nullptr;
  bool (*ask_)(const void* closure, int clause, Object exception) = nullptr;
};

[[noreturn, gnu::noinline]] inline void raise_exception(Object exception) {
  runtime->raise(not_null(exception));
  __builtin_trap();
}

}  // namespace cilfuzz::aot::support
