// System.Math and System.MathF. Like .NET's, they rest on the C library.
#include <cmath>
#include <limits>

#include "reference-runtime/vm/icalls/table.hpp"

namespace cilfuzz::vm::icalls {
namespace {

// A function of the standard library has no address that may be taken, so each gets a name here.
template <class T>
struct Functions {
  static constexpr T kInfinity = std::numeric_limits<T>::infinity();

  static T abs(T x) { return std::fabs(x); }
  static T acos(T x) { return std::acos(x); }
  static T acosh(T x) { return std::acosh(x); }
  static T asin(T x) { return std::asin(x); }
  static T asinh(T x) { return std::asinh(x); }
  static T atan(T x) { return std::atan(x); }
  static T atan2(T y, T x) { return std::atan2(y, x); }
  static T atanh(T x) { return std::atanh(x); }
  static T cbrt(T x) { return std::cbrt(x); }
  static T ceiling(T x) { return std::ceil(x); }
  static T copy_sign(T x, T sign) { return std::copysign(x, sign); }
  static T cos(T x) { return std::cos(x); }
  static T cosh(T x) { return std::cosh(x); }
  static T exp(T x) { return std::exp(x); }
  static T floor(T x) { return std::floor(x); }
  static T fma(T x, T y, T z) { return std::fma(x, y, z); }
  static T log(T x) { return std::log(x); }
  static T log10(T x) { return std::log10(x); }
  static T log2(T x) { return std::log2(x); }
  static T next_down(T x) { return std::nextafter(x, -kInfinity); }
  static T next_up(T x) { return std::nextafter(x, kInfinity); }
  static T pow(T x, T y) { return std::pow(x, y); }
  static T remainder(T x, T y) { return std::remainder(x, y); }
  static T round_away(T x) { return std::round(x); }
  static T round_to_even(T x) { return std::nearbyint(x); }
  static T scale(T x, int32_t exponent) { return std::scalbn(x, exponent); }
  static T sin(T x) { return std::sin(x); }
  static T sinh(T x) { return std::sinh(x); }
  static T sqrt(T x) { return std::sqrt(x); }
  static T tan(T x) { return std::tan(x); }
  static T tanh(T x) { return std::tanh(x); }
  static T truncate(T x) { return std::trunc(x); }
  static int32_t ilogb(T x) { return x == 0 ? INT32_MIN : std::isfinite(x) ? std::ilogb(x) : INT32_MAX; }
};

template <class F>
void add_functions(Table& table, std::string_view class_name) {
  table.begin_class(class_name);
  table.add<F::abs>("Abs");
  table.add<F::acos>("Acos");
  table.add<F::acosh>("Acosh");
  table.add<F::asin>("Asin");
  table.add<F::asinh>("Asinh");
  table.add<F::atan>("Atan");
  table.add<F::atan2>("Atan2");
  table.add<F::atanh>("Atanh");
  table.add<F::next_down>("BitDecrement");
  table.add<F::next_up>("BitIncrement");
  table.add<F::cbrt>("Cbrt");
  table.add<F::ceiling>("Ceiling");
  table.add<F::copy_sign>("CopySign");
  table.add<F::cos>("Cos");
  table.add<F::cosh>("Cosh");
  table.add<F::exp>("Exp");
  table.add<F::floor>("Floor");
  table.add<F::fma>("FusedMultiplyAdd");
  table.add<F::remainder>("IEEERemainder");
  table.add<F::ilogb>("ILogB");
  table.add<F::log>("Log");
  table.add<F::log10>("Log10");
  table.add<F::log2>("Log2");
  table.add<F::pow>("Pow");
  table.add<F::round_to_even>("Round");
  table.add<F::round_away>("RoundAway");
  table.add<F::scale>("ScaleB");
  table.add<F::sin>("Sin");
  table.add<F::sinh>("Sinh");
  table.add<F::sqrt>("Sqrt");
  table.add<F::tan>("Tan");
  table.add<F::tanh>("Tanh");
  table.add<F::truncate>("Truncate");
}

}  // namespace

void add_math(Table& table) {
  add_functions<Functions<double>>(table, "System.Math");
  add_functions<Functions<float>>(table, "System.MathF");
}

}  // namespace cilfuzz::vm::icalls
