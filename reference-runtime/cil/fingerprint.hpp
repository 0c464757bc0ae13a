// A hash that is the same on every machine and in every release, for names and checksums that are stored.
#pragma once

#include <cstdint>
#include <string_view>

namespace cilfuzz {

/// FNV-1a. It stops accidents, and no adversary.
constexpr uint64_t fingerprint(std::string_view bytes) {
  uint64_t hash = 0xCBF29CE484222325;
  for (const char byte : bytes) hash = (hash ^ static_cast<uint8_t>(byte)) * 0x100000001B3;
  return hash;
}

}  // namespace cilfuzz
