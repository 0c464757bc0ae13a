#include "jit/ir/types.hpp"

#include <array>

namespace cilfuzz::jit {

Condition negate(Condition condition, Type type) {
  using enum Condition;
  static constexpr std::array kOfIntegers{Ne, Eq, Ge, Gt, Le, Lt, GeUn, GtUn, LeUn, LtUn};
  static constexpr std::array kOfFloats{Ne, Eq, GeUn, GtUn, LeUn, LtUn, Ge, Gt, Le, Lt};
  return (is_float(type) ? kOfFloats : kOfIntegers)[static_cast<size_t>(condition)];
}

Condition swap(Condition condition) {
  using enum Condition;
  static constexpr std::array kSwapped{Eq, Ne, Gt, Ge, Lt, Le, GtUn, GeUn, LtUn, LeUn};
  return kSwapped[static_cast<size_t>(condition)];
}

std::string_view name_of(Type type) {
  static constexpr std::array kNames{"void", "i32", "i64", "f32", "f64"};
  return kNames[static_cast<size_t>(type)];
}

std::string_view name_of(Access access) {
  static constexpr std::array kNames{"i8", "u8", "i16", "u16", "i32", "u32", "i64", "f32", "f64"};
  return kNames[static_cast<size_t>(access)];
}

std::string_view name_of(Condition condition) {
  static constexpr std::array kNames{"eq", "ne", "lt", "le", "gt", "ge", "lt.un", "le.un", "gt.un", "ge.un"};
  return kNames[static_cast<size_t>(condition)];
}

}  // namespace cilfuzz::jit
