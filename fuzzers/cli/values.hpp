// The values that flags take. Each parser throws BadInput that names the flag and shows what it accepts.
#pragma once

#include <cstdint>
#include <string_view>

#include "fuzzers/campaign/campaign.hpp"
#include "oracles/workers/breadcrumb.hpp"

namespace cilfuzz::cli {

/// Decimal, or hexadecimal after 0x.
uint64_t parse_number(std::string_view flag, std::string_view text, uint64_t least = 0,
                      uint64_t most = UINT64_MAX);
/// "90", "90s", "1.5m", "1h30m", "250ms" or "2d": more than zero.
Seconds parse_duration(std::string_view flag, std::string_view text);
/// "2/4"
campaign::Shard parse_shard(std::string_view flag, std::string_view text);

}  // namespace cilfuzz::cli
