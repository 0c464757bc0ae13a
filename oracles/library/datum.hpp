// The types that pure library methods compute with. Any bytes make a value of one, so a value can be handed
// to another process, and made up by the generator.
#pragma once

#include <compare>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "reference-runtime/cil/module.hpp"

namespace cilfuzz::library {

using cil::TypeKind;

/// The parts of the library. Each is a feature of the generator.
enum class Area : uint8_t { Maths, WideNumbers, Vectors, Numerics, Hardware };

enum class Form : uint8_t {
  // clang-format off
  Number,
  Vector64, Vector128, Vector256, Vector512, VectorT, Vector2, Vector3, Vector4,
  Half, Int128, UInt128,
  Pointer,  ///< To lanes. Its value is a few of them: see Prototype::window().
  MidpointRounding, FloatComparisonMode, FloatRoundingMode,
  // clang-format on
};

struct FormInfo {
  std::string_view name;
  Area area;
  uint32_t size;  ///< In bytes. That of Vector<T> is the runtime's choice.
  TypeKind lane;  ///< Void if a type argument says. Of an enum, the underlying type.
  // The values of an enum.
  uint8_t least = 0;
  uint8_t greatest = 0;
};

const FormInfo& info(Form form);

struct Datum {
  Form form = Form::Number;
  TypeKind lane = TypeKind::I4;  ///< What it is an array of. A Half is one uint16, and an Int128 two uint64.
  bool is_pair = false;          ///< A ValueTuple of two such.

  bool is_enum() const { return form >= Form::MidpointRounding; }
  bool is_vector() const { return form >= Form::Vector64 && form <= Form::Vector4; }
  bool has_floats() const { return lane == TypeKind::R4 || lane == TypeKind::R8 || form == Form::Half; }
  /// Of one of a pair.
  uint32_t lanes(uint32_t vector_size) const;

  auto operator<=>(const Datum&) const = default;
};

/// Of a number, on a 64-bit target.
uint32_t size_of(TypeKind number);

/// What `!n` and `!!n` stand for.
struct TypeArguments {
  std::span<const cil::TypeId> of_class;
  std::span<const cil::TypeId> of_method;
};

std::optional<Datum> datum_of(const cil::Module& module, cil::TypeId type,
                              const TypeArguments& arguments = {});

/// As System.Type prints it: "System.Runtime.Intrinsics.Vector128`1[System.Int32]".
std::string reflection_name(const Datum& datum);

}  // namespace cilfuzz::library
