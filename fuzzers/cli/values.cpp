#include "fuzzers/cli/values.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <optional>

#include <fmt/core.h>

#include "reference-runtime/cil/errors.hpp"
#include "reference-runtime/support/text.hpp"

namespace cilfuzz::cli {
namespace {

template <class Number, class Format>
std::optional<Number> whole_text_as(std::string_view text, Format format) {
  Number value{};
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value, format);
  return error == std::errc() && end == text.data() + text.size() ? std::optional(value) : std::nullopt;
}

std::optional<double> seconds_in(std::string_view unit) {
  constexpr std::array<std::pair<std::string_view, double>, 5> kUnits{
      {{"ms", 0.001}, {"s", 1}, {"m", 60}, {"h", 3600}, {"d", 86400}}};
  for (const auto& [name, seconds] : kUnits) {
    if (name == unit) return seconds;
  }
  return std::nullopt;
}

std::string_view take_prefix(std::string_view& text, size_t length) {
  const std::string_view prefix = text.substr(0, length);
  text.remove_prefix(prefix.size());
  return prefix;
}

std::optional<double> total_seconds(std::string_view text) {
  constexpr std::string_view kDigits = "0123456789.";
  if (text.find_first_not_of(kDigits) == std::string_view::npos) {
    return whole_text_as<double>(text, std::chars_format::fixed);
  }
  double total = 0;
  while (!text.empty()) {
    const auto amount =
        whole_text_as<double>(take_prefix(text, text.find_first_not_of(kDigits)), std::chars_format::fixed);
    const auto unit = seconds_in(take_prefix(text, text.find_first_of(kDigits)));
    if (!amount || !unit) return std::nullopt;
    total += *amount * *unit;
  }
  return total;
}

}  // namespace

uint64_t parse_number(std::string_view flag, std::string_view text, uint64_t least, uint64_t most) {
  const auto value = text.starts_with("0x") ? whole_text_as<uint64_t>(text.substr(2), 16)
                                            : whole_text_as<uint64_t>(text, 10);
  if (value && *value >= least && *value <= most) return *value;
  throw BadInput(fmt::format("{}: '{}' is not a whole number from {} to {}", flag, text, least,
                             most == UINT64_MAX ? "2^64-1" : std::to_string(most)));
}

Seconds parse_duration(std::string_view flag, std::string_view text) {
  const std::optional<double> seconds = total_seconds(text);
  if (seconds && *seconds > 0) return Seconds(*seconds);
  throw BadInput(fmt::format("{}: '{}' is not a duration above zero, such as 30s, 10m or 1h30m", flag, text));
}

campaign::Shard parse_shard(std::string_view flag, std::string_view text) {
  const std::vector<std::string_view> parts = split(text, '/');
  const auto index = whole_text_as<uint64_t>(parts.front(), 10);
  const auto count = whole_text_as<uint64_t>(parts.back(), 10);
  if (parts.size() == 2 && index && count && *index >= 1 && *index <= *count) return {*index, *count};
  throw BadInput(fmt::format("{}: '{}' is not I/N with I from 1 to N, such as 1/4", flag, text));
}

}  // namespace cilfuzz::cli
