// Little-endian and compressed integers (ECMA-335 II.23.2), read with bounds checks and appended.
#pragma once

#include <bit>
#include <cstdint>
#include <cstring>
#include <string>
#include <string_view>
#include <vector>

namespace cilfuzz::formats {

static_assert(std::endian::native == std::endian::little,
              "integers are copied to and from files as they are");

constexpr size_t align_up(size_t size, size_t alignment) { return (size + alignment - 1) & ~(alignment - 1); }

inline std::vector<uint8_t> to_bytes(std::string_view bytes) { return {bytes.begin(), bytes.end()}; }
inline std::string_view to_view(const std::vector<uint8_t>& bytes) {
  return {reinterpret_cast<const char*>(bytes.data()), bytes.size()};
}

/// A cursor over bytes that are not trusted. Going past the end throws BadInput as "WHAT is truncated".
class ByteReader {
 public:
  ByteReader(std::string_view bytes, const char* what) : bytes_(bytes), what_(what) {}

  size_t position() const { return position_; }
  size_t remaining() const { return bytes_.size() - position_; }
  void require(size_t size) const {
    if (size > remaining()) fail_truncated();
  }

  std::string_view take(size_t size) {
    require(size);
    position_ += size;
    return {bytes_.data() + position_ - size, size};
  }
  void skip(size_t size) { take(size); }
  /// Skips `byte` if it comes next.
  bool accept(uint8_t byte) {
    const bool found = remaining() > 0 && static_cast<uint8_t>(bytes_[position_]) == byte;
    if (found) ++position_;
    return found;
  }

  template <class Integer>
  Integer read() {
    Integer value;
    std::memcpy(&value, take(sizeof value).data(), sizeof value);
    return value;
  }
  uint8_t u8() { return read<uint8_t>(); }
  uint16_t u16() { return read<uint16_t>(); }
  uint32_t u32() { return read<uint32_t>(); }
  uint64_t u64() { return read<uint64_t>(); }

  uint32_t compressed();
  int32_t compressed_signed();
  /// A compressed count of things that follow, each of at least one byte, so that it is safe to allocate for.
  uint32_t count();
  /// Skips the terminator too.
  std::string_view zero_terminated();

 private:
  [[noreturn]] void fail_truncated() const;

  std::string_view bytes_;
  const char* what_;
  size_t position_ = 0;
};

class ByteWriter {
 public:
  uint32_t size() const { return static_cast<uint32_t>(bytes_.size()); }
  std::string_view view() const { return bytes_; }
  std::string release() { return std::move(bytes_); }
  void reserve(size_t size) { bytes_.reserve(size); }
  /// Cuts, or pads with zeros.
  void resize(size_t size) { bytes_.resize(size); }
  void align(size_t alignment) { resize(align_up(bytes_.size(), alignment)); }

  void append(std::string_view bytes) { bytes_.append(bytes); }
  void overwrite(size_t offset, std::string_view bytes) { bytes_.replace(offset, bytes.size(), bytes); }
  void zeros(size_t count) { bytes_.append(count, '\0'); }
  /// The low `size` bytes of `value`.
  void integer(uint64_t value, size_t size) {
    for (size_t i = 0; i < size; ++i, value >>= 8) bytes_.push_back(static_cast<char>(value));
  }
  void u8(uint32_t value) { integer(value, 1); }
  void u16(uint32_t value) { integer(value, 2); }
  void u32(uint32_t value) { integer(value, 4); }
  void u64(uint64_t value) { integer(value, 8); }

  /// These throw LimitExceeded for a value that needs more than 29 bits.
  void compressed(size_t value);
  void compressed_signed(int32_t value);

 private:
  void compressed_in(size_t value, int bits);

  std::string bytes_;
};

}  // namespace cilfuzz::formats
