// Asks the interpreter what values a program computes, by running a copy of it that prints them.
#pragma once

#include "fuzzers/reducer/session.hpp"

namespace cilfuzz::reducer {

struct Probe {
  MethodIndex method;
  uint32_t gap = 0;
  Instruction push = Opcode::Dup;  ///< Pushes what is to be seen.
  StackKind kind = StackKind::Int32;
  /// If that is no number: makes the code that takes one from it.
  std::function<Code(Module&, MethodBody&)> to_number;
};

/// For each probe, the values that it met, in order and as constant() takes them.
std::vector<std::vector<int64_t>> values_at(Session& session, std::span<const Probe> probes);

}  // namespace cilfuzz::reducer
