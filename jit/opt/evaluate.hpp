// What operations give for constant operands. Numbers are held as ValueInfo::bits.
#pragma once

#include <cstdint>
#include <optional>

#include "jit/ir/instruction.hpp"

namespace cilfuzz::jit {

bool holds(Condition condition, Type type, int64_t a, int64_t b);

int64_t extended(Access access, int64_t bits);

/// Nothing if the instruction would throw, or is not arithmetic. A unary one ignores `b`.
std::optional<int64_t> evaluate(const Instruction& instruction, Type result, int64_t a, int64_t b);

}  // namespace cilfuzz::jit
