// Under the option `tiered`, a method is compiled twice: quickly at its first call, and well once it is hot.
#pragma once

#include <cstdint>
#include <string_view>

namespace cilfuzz::jit {

enum class Tier : uint8_t {
  None,  ///< The method is compiled once.
  Zero,  ///< No pass runs but `profile`, and every call goes through the trampoline, which counts it.
  One,   ///< Every other pass runs, and knows what the program has done so far.
};

/// The first call that runs tier 1. A generated program calls each method five times, so both tiers meet
/// several inputs.
inline constexpr uint32_t kHotCall = 3;

constexpr std::string_view name_of(Tier tier) {
  return tier == Tier::None ? "not tiered" : tier == Tier::Zero ? "tier 0" : "tier 1";
}

}  // namespace cilfuzz::jit
