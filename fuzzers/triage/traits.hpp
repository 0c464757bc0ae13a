// What tells apart two repros with the same operations, where no switch and no rewrite does: how their
// classes are related, which of the runtime's own methods they call, and which way an exception goes wrong.
#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "oracles/compare/compare.hpp"

namespace cilfuzz::triage {

enum class Trait : uint8_t {
  ExplicitOverride,
  Reimplementation,  ///< A class lists an interface that one of its bases lists.
  Delegate,
  MultidimensionalArray,
  LostException,
  NeedlessException,
  MisplacedException,  ///< The right one ends the program, but earlier or later than it should.
};

/// "explicit-override"
std::string_view name_of(Trait trait);

/// Sorted.
using Traits = std::vector<Trait>;

/// `failure` is that of the repro, on one engine.
Traits traits_of(const cil::Module& repro, const compare::Comparison& failure);

/// A wrong value may or may not lead to an exception, so those traits disagree only if each side has one.
bool disagree(const Traits& first, const Traits& second);

}  // namespace cilfuzz::triage
