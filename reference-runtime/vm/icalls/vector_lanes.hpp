// An operand or the result of a vector operation: a row of lanes of one number type.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>

#include "reference-runtime/vm/metadata/metadata_cache.hpp"

namespace cilfuzz::vm::icalls {

/// Whether a vector can have lanes of this type.
bool is_lane_type(const Class& type);

/// A scalar has one lane, which is found at every index. So it stands for a vector that is filled with it.
class Lanes {
 public:
  static constexpr uint32_t kMaxSize = 64;

  /// All zero. NotSupportedException unless the type is a number or a vector of numbers.
  Lanes(MetadataCache& metadata, const Class& type);

  uint32_t count() const { return count_; }
  uint32_t width() const { return 8 * lane_size_; }
  bool is_float() const { return kind_ == Kind::Float; }
  bool is_signed() const { return kind_ == Kind::Signed; }
  uint64_t all_bits() const { return UINT64_MAX >> (64 - width()); }
  uint64_t sign_bit() const { return uint64_t{1} << (width() - 1); }

  std::span<std::byte> bytes() { return std::span(bytes_).first(size_t{count_} * lane_size_); }
  std::span<const std::byte> bytes() const { return std::span(bytes_).first(size_t{count_} * lane_size_); }

  uint64_t bits(uint32_t index) const;
  /// The same, with copies of the top bit above them.
  int64_t signed_bits(uint32_t index) const;
  /// Of a float lane, exactly. Of an integer lane, the nearest.
  double real(uint32_t index) const;
  /// To the precision of a float lane. For +, -, *, / and square roots, rounding twice does no harm.
  double rounded(double value) const {
    return lane_size_ == sizeof(float) ? static_cast<float>(value) : value;
  }

  /// Keeps as many as fit.
  void set_bits(uint32_t index, uint64_t bits);
  /// For a float lane.
  void set_real(uint32_t index, double value);

 private:
  enum class Kind : uint8_t { Signed, Unsigned, Float };

  Kind kind_ = Kind::Float;
  uint32_t lane_size_ = sizeof(float);
  uint32_t count_ = 1;
  std::array<std::byte, kMaxSize> bytes_{};
};

}  // namespace cilfuzz::vm::icalls
