#pragma once

#include <optional>

#include "fuzzers/generator/grammar.hpp"

namespace cilfuzz::generator {

/// An operand that an idiom uses more than once: the same instructions again where it can, else a temporary.
/// Instructions with a side effect may give another value each time, so an idiom's safety never rests on one.
class Shared {
 public:
  /// Pushes it for the first time, by calling `push_first`.
  template <class Push>
  Shared(Method& m, Kind kind, Push push_first) : m_(m), expression_(m.code.begin_expression()) {
    push_first();
    m.code.end_expression(expression_);
    if (m.code.can_repeat(expression_) && m.random.percent(75)) return;
    temporary_ = m.keep(kind);
    m.load(*temporary_);
  }
  Shared(Method& m, Kind kind) : Shared(m, kind, [&] { value(m, kind); }) {}

  void push() const { temporary_ ? m_.load(*temporary_) : m_.code.repeat(expression_); }

 private:
  Method& m_;
  Emitter::Expression expression_;
  std::optional<VariableId> temporary_;
};

}  // namespace cilfuzz::generator
