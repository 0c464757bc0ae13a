#include "reference-runtime/formats/assembly/bytes.hpp"

#include "reference-runtime/cil/errors.hpp"

namespace cilfuzz::formats {
namespace {

// How many bits of value a compressed integer of one, two and four bytes holds.
constexpr int kOneByte = 7, kTwoBytes = 14, kFourBytes = 29;

[[noreturn]] void fail_too_wide(const std::string& value) {
  throw LimitExceeded("the number " + value + " does not fit in the 29 bits that metadata allows");
}

}  // namespace

void ByteReader::fail_truncated() const { throw BadInput(std::string(what_) + " is truncated"); }

uint32_t ByteReader::compressed() {
  const uint32_t first = u8();
  if (first < 0x80) return first;
  if (first < 0xC0) return (first & 0x3F) << 8 | u8();
  if (first >= 0xE0) throw BadInput(std::string(what_) + " holds a malformed compressed integer");
  uint32_t value = first & 0x1F;
  for (int i = 0; i < 3; ++i) value = value << 8 | u8();
  return value;
}

// The sign is rotated into the lowest bit.
int32_t ByteReader::compressed_signed() {
  const size_t start = position_;
  const uint32_t rotated = compressed();
  const size_t size = position_ - start;
  const int bits = size == 1 ? kOneByte : size == 2 ? kTwoBytes : kFourBytes;
  return static_cast<int32_t>(rotated >> 1) - ((rotated & 1) != 0 ? 1 << (bits - 1) : 0);
}

uint32_t ByteReader::count() {
  const uint32_t value = compressed();
  require(value);
  return value;
}

std::string_view ByteReader::zero_terminated() {
  const std::string_view text = take(bytes_.find('\0', position_) - position_);
  skip(1);
  return text;
}

void ByteWriter::compressed_in(size_t value, int bits) {
  const size_t marked = value | (bits == kOneByte ? 0 : bits == kTwoBytes ? 0x8000 : 0xC0000000);
  for (int shift = bits & ~7; shift >= 0; shift -= 8) u8(static_cast<uint32_t>(marked >> shift));
}

void ByteWriter::compressed(size_t value) {
  for (const int bits : {kOneByte, kTwoBytes, kFourBytes}) {
    if (value >> bits == 0) return compressed_in(value, bits);
  }
  fail_too_wide(std::to_string(value));
}

void ByteWriter::compressed_signed(int32_t value) {
  const uint32_t rotated = std::rotl(static_cast<uint32_t>(value), 1);
  for (const int bits : {kOneByte, kTwoBytes, kFourBytes}) {
    const int32_t limit = 1 << (bits - 1);
    if (value >= -limit && value < limit) return compressed_in(rotated & ((1U << bits) - 1), bits);
  }
  fail_too_wide(std::to_string(value));
}

}  // namespace cilfuzz::formats
