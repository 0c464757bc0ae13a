// The types of IR values, of memory accesses and of comparisons.
#pragma once

#include <cstdint>
#include <string_view>

namespace cilfuzz::jit {

/// References and pointers are integers of the target's width, which is called a word: the collector is
/// conservative about registers and stacks. In a 64-bit register, an I32 always has its upper half clear.
enum class Type : uint8_t { Void, I32, I64, F32, F64 };

constexpr bool is_float(Type type) { return type >= Type::F32; }
constexpr uint32_t bit_width(Type type) { return type == Type::I32 || type == Type::F32 ? 32 : 64; }

/// How many bytes a load, a store or an extension looks at, and how it fills the rest.
enum class Access : uint8_t { I8, U8, I16, U16, I32, U32, I64, F32, F64 };

constexpr uint32_t size_of(Access access) {
  if (access <= Access::U8) return 1;
  if (access <= Access::U16) return 2;
  return access == Access::I64 || access == Access::F64 ? 8 : 4;
}

constexpr bool is_signed(Access access) {
  return access == Access::I8 || access == Access::I16 || access == Access::I32 || access == Access::I64;
}

constexpr Type type_of(Access access) {
  if (access <= Access::U32) return Type::I32;
  if (access == Access::I64) return Type::I64;
  return access == Access::F32 ? Type::F32 : Type::F64;
}

constexpr Access access_of(Type type) {
  if (is_float(type)) return type == Type::F32 ? Access::F32 : Access::F64;
  return type == Type::I32 ? Access::I32 : Access::I64;
}

/// As in CIL, `Un` means unsigned for integers and "or unordered" for floats. So does Ne.
enum class Condition : uint8_t { Eq, Ne, Lt, Le, Gt, Ge, LtUn, LeUn, GtUn, GeUn };

/// Holds exactly when `condition` does not.
Condition negate(Condition condition, Type type);
/// The same test, for the operands in the other order.
Condition swap(Condition condition);

std::string_view name_of(Type type);
std::string_view name_of(Access access);
std::string_view name_of(Condition condition);

}  // namespace cilfuzz::jit
