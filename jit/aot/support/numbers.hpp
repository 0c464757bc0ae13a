// CIL's arithmetic, wherever the C++ operator would be undefined or would mean something else.
#pragma once

#include "jit/aot/support/interface.hpp"

namespace cilfuzz::aot::support {

[[noreturn]] inline void raise_overflow() { raise_new("System.OverflowException"); }

inline uint32_t as_unsigned(int32_t value) { return static_cast<uint32_t>(value); }
inline uint64_t as_unsigned(int64_t value) { return static_cast<uint64_t>(value); }

template <class T>
inline constexpr int kBits = 8 * sizeof(T);
template <class T>
inline constexpr bool kIsSigned = T(-1) < T(0);
template <class T>
inline constexpr T kGreatest = static_cast<T>(UINT64_MAX >> (64 - kBits<T> + kIsSigned<T>));
template <class T>
inline constexpr T kLeast = static_cast<T>(~kGreatest<T>);
/// The greatest plus one, which as a double is exact.
template <class T>
inline constexpr double kBeyond = 2.0 * static_cast<double>((kGreatest<T> >> 1) + 1);

// These wrap around.

template <class T>
T add(T a, T b) {
  return static_cast<T>(as_unsigned(a) + as_unsigned(b));
}
template <class T>
T sub(T a, T b) {
  return static_cast<T>(as_unsigned(a) - as_unsigned(b));
}
template <class T>
T mul(T a, T b) {
  return static_cast<T>(as_unsigned(a) * as_unsigned(b));
}
template <class T>
T neg(T a) {
  return sub<T>(0, a);
}

// A count is masked.

template <class T>
T shl(T value, int32_t count) {
  return static_cast<T>(as_unsigned(value) << (count & (kBits<T> - 1)));
}
template <class T>
T shr(T value, int32_t count) {
  return value >> (count & (kBits<T> - 1));
}

// These take a signed or an unsigned type.

template <class T>
void check_division(T dividend, T divisor) {
  if (divisor == 0) raise_new("System.DivideByZeroException");
  if (kIsSigned<T> && divisor == T(-1) && dividend == kLeast<T>) raise_overflow();
}
template <class T>
T divide(T a, T b) {
  check_division(a, b);
  return a / b;
}
template <class T>
T modulo(T a, T b) {
  check_division(a, b);
  return a % b;
}
template <class T>
T checked_add(T a, T b) {
  T sum;
  if (__builtin_add_overflow(a, b, &sum)) raise_overflow();
  return sum;
}
template <class T>
T checked_sub(T a, T b) {
  T difference;
  if (__builtin_sub_overflow(a, b, &difference)) raise_overflow();
  return difference;
}
template <class T>
T checked_mul(T a, T b) {
  T product;
  if (__builtin_mul_overflow(a, b, &product)) raise_overflow();
  return product;
}
template <class To, class From>
To checked_cast(From value) {
  To result;
  if (__builtin_add_overflow(value, 0, &result)) raise_overflow();
  return result;
}

// Floats.

inline float modulo(float a, float b) { return __builtin_fmodf(a, b); }
inline double modulo(double a, double b) { return __builtin_fmod(a, b); }
inline float float_from_bits(uint32_t bits) { return __builtin_bit_cast(float, bits); }
inline double double_from_bits(uint64_t bits) { return __builtin_bit_cast(double, bits); }

template <class T>
T check_finite(T value) {
  if (!__builtin_isfinite(value)) raise_overflow();
  return value;
}

/// Whether the value, without its fraction, is one of the type's.
template <class T>
bool fits(double value) {
  const auto least = static_cast<double>(kLeast<T>);
  return value < kBeyond<T> && (value >= least || value > least - 1);
}
template <class T>
T checked_truncate(double value) {
  if (!fits<T>(value)) raise_overflow();
  return static_cast<T>(value);
}
template <class T>
T saturate(double value) {
  if (fits<T>(value)) return static_cast<T>(value);
  return value > 0 ? kGreatest<T> : value < 0 ? kLeast<T> : 0;
}

}  // namespace cilfuzz::aot::support
