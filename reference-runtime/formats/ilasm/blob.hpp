// The encodings of numbers and strings in blobs (ECMA-335 II.23.2 and II.23.3).
#pragma once

#include <string_view>

#include "reference-runtime/cil/definitions.hpp"

namespace cilfuzz::formats::ilasm {

inline constexpr uint32_t kMaxCompressed = 0x1FFFFFFF;

/// II.23.3
namespace tag {
constexpr uint8_t kBool = 0x02, kInt32 = 0x08, kString = 0x0E, kVector = 0x1D, kType = 0x50, kBoxed = 0x51,
                  kField = 0x53, kProperty = 0x54, kEnum = 0x55, kNull = 0xFF;
}  // namespace tag

template <class Range>
void append(cil::Bytes& blob, const Range& bytes) {
  blob.insert(blob.end(), bytes.begin(), bytes.end());
}

inline void append_little_endian(cil::Bytes& blob, uint64_t value, size_t size) {
  for (size_t i = 0; i < size; ++i) blob.push_back(static_cast<uint8_t>(value >> (8 * i)));
}

inline void append_compressed(cil::Bytes& blob, size_t value) {
  const size_t size = value < 0x80 ? 1 : value < 0x4000 ? 2 : 4;
  const size_t tagged = value | (size == 1 ? 0 : size == 2 ? 0x8000 : 0xC0000000);
  for (size_t i = size; i-- > 0;) blob.push_back(static_cast<uint8_t>(tagged >> (8 * i)));
}

/// A length, and then the bytes.
template <class Range>
void append_counted(cil::Bytes& blob, const Range& bytes) {
  append_compressed(blob, bytes.size());
  append(blob, bytes);
}

/// UTF-16, with an odd last byte padded.
inline std::u16string to_units(const cil::Bytes& bytes) {
  std::u16string text((bytes.size() + 1) / 2, 0);
  for (size_t i = 0; i < bytes.size(); ++i) text[i / 2] |= static_cast<char16_t>(bytes[i] << (8 * (i % 2)));
  return text;
}

inline cil::Bytes to_bytes(std::u16string_view text) {
  cil::Bytes bytes;
  for (const char16_t unit : text) append_little_endian(bytes, unit, 2);
  return bytes;
}

}  // namespace cilfuzz::formats::ilasm
