// Planted faults: miscompilations that are switched on by name, to measure how well the harness finds bugs.
// Each is a rewrite that runs with one real stage, and only when that stage does. The compiler proper knows
// nothing of them.
#pragma once

#include <cstdint>
#include <span>
#include <string_view>

#include "jit/stages.hpp"
#include "reference-runtime/vm/target.hpp"

namespace cilfuzz::jit {

struct Compilation;

struct Fault {
  enum class When : uint8_t { Before, After };

  std::string_view name;
  Stage stage;
  When when;
  void (*plant)(Compilation& compilation);
  std::optional<Tier> tier{};                      ///< The only one in which it strikes.
  std::optional<vm::Architecture> architecture{};  ///< The only one whose back end can have it.

  constexpr Fault only_on(vm::Architecture only) const {
    Fault copy = *this;
    copy.architecture = only;
    return copy;
  }
};

std::span<const Fault> all_faults();

}  // namespace cilfuzz::jit
