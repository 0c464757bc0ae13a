// The names of the pipeline's stages.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>

#include "jit/tiers/tier.hpp"

namespace cilfuzz::jit {

enum class Stage : uint8_t {
#define STAGE(name, text) name,
#define PASS STAGE
#define TIER_PASS(name, text, tier) name,
#include "jit/stages.def"
#undef TIER_PASS
#undef PASS
#undef STAGE
};

struct StageInfo {
  Stage stage;
  std::string_view name;
  bool is_optional;
  std::optional<Tier> tier{};  ///< The only one in which it runs.
};

inline constexpr std::array kStages{
#define STAGE(name, text) StageInfo{Stage::name, text, false},
#define PASS(name, text) StageInfo{Stage::name, text, true},
#define TIER_PASS(name, text, tier) StageInfo{Stage::name, text, true, Tier::tier},
#include "jit/stages.def"
#undef TIER_PASS
#undef PASS
#undef STAGE
};

constexpr const StageInfo& info(Stage stage) { return kStages[static_cast<size_t>(stage)]; }

constexpr std::optional<Stage> stage_named(std::string_view name) {
  for (const StageInfo& row : kStages) {
    if (row.name == name) return row.stage;
  }
  return std::nullopt;
}

}  // namespace cilfuzz::jit
