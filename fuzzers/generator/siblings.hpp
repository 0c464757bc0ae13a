// Pairs of instructions that take the same operands and look alike to a compiler, but do different things.
#pragma once

#include <functional>
#include <optional>

#include "fuzzers/generator/method.hpp"

namespace cilfuzz::generator {

struct Siblings {
  std::function<void()> push_operands;  ///< They suit both.
  Instruction first;
  Instruction second;
  const Type* result = nullptr;  ///< Of both. A reference may be null.
};

/// Emits nothing, but counts what either instruction may do as done. So they must be used.
std::optional<Siblings> choose_siblings(Method& m);

}  // namespace cilfuzz::generator
