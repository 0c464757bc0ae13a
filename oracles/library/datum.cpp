#include "oracles/library/datum.hpp"

#include <fmt/core.h>

#include "reference-runtime/cil/names.hpp"

namespace cilfuzz::library {
namespace {

constexpr std::string_view kPair = "System.ValueTuple`2";

/// In the order of Form.
constexpr FormInfo kForms[] = {
    {"", Area::Maths, 0, TypeKind::Void},
    {"System.Runtime.Intrinsics.Vector64`1", Area::Vectors, 8, TypeKind::Void},
    {"System.Runtime.Intrinsics.Vector128`1", Area::Vectors, 16, TypeKind::Void},
    {"System.Runtime.Intrinsics.Vector256`1", Area::Vectors, 32, TypeKind::Void},
    {"System.Runtime.Intrinsics.Vector512`1", Area::Vectors, 64, TypeKind::Void},
    {"System.Numerics.Vector`1", Area::Numerics, 0, TypeKind::Void},
    {"System.Numerics.Vector2", Area::Numerics, 8, TypeKind::R4},
    {"System.Numerics.Vector3", Area::Numerics, 12, TypeKind::R4},
    {"System.Numerics.Vector4", Area::Numerics, 16, TypeKind::R4},
    {"System.Half", Area::WideNumbers, 2, TypeKind::U2},
    {"System.Int128", Area::WideNumbers, 16, TypeKind::U8},
    {"System.UInt128", Area::WideNumbers, 16, TypeKind::U8},
    {"", Area::Hardware, 0, TypeKind::Void},
    {"System.MidpointRounding", Area::Maths, 4, TypeKind::I4, 0, 4},
    {"System.Runtime.Intrinsics.X86.FloatComparisonMode", Area::Hardware, 1, TypeKind::U1, 0, 31},
    {"System.Runtime.Intrinsics.X86.FloatRoundingMode", Area::Hardware, 1, TypeKind::U1, 8, 11},
};

bool is_number(TypeKind kind) { return kind >= TypeKind::Bool && kind <= TypeKind::U; }

std::optional<Datum> named(std::string_view name, TypeKind argument) {
  if (const std::optional<TypeKind> number = cil::builtin_with_class_name(name))
    return is_number(*number) ? std::optional(Datum{.lane = *number}) : std::nullopt;
  for (size_t form = 1; form < std::size(kForms); ++form) {
    const FormInfo& row = kForms[form];
    if (row.name == name && (row.lane == TypeKind::Void) != (argument == TypeKind::Void))
      return Datum{static_cast<Form>(form), row.lane == TypeKind::Void ? argument : row.lane};
  }
  return std::nullopt;
}

std::optional<Datum> instance(const cil::Module& module, const cil::Type& type,
                              const TypeArguments& arguments) {
  const std::string& name = module[module[type.element].name].name;
  std::optional<Datum> first = datum_of(module, type.arguments.front(), arguments);
  if (!first || first->is_pair) return std::nullopt;
  if (name != kPair) return first->form == Form::Number ? named(name, first->lane) : std::nullopt;
  // Only with two of a kind is the layout of a tuple the same everywhere.
  if (type.arguments.size() != 2 || datum_of(module, type.arguments.back(), arguments) != first)
    return std::nullopt;
  first->is_pair = true;
  return first;
}

}  // namespace

const FormInfo& info(Form form) { return kForms[cil::index_of(form)]; }

uint32_t size_of(TypeKind number) {
  switch (number) {
    case TypeKind::Bool:
    case TypeKind::I1:
    case TypeKind::U1: return 1;
    case TypeKind::Char:
    case TypeKind::I2:
    case TypeKind::U2: return 2;
    case TypeKind::I4:
    case TypeKind::U4:
    case TypeKind::R4: return 4;
    default: return 8;
  }
}

uint32_t Datum::lanes(uint32_t vector_size) const {
  if (form == Form::Number) return 1;
  return (form == Form::VectorT ? vector_size : info(form).size) / size_of(lane);
}

std::optional<Datum> datum_of(const cil::Module& module, cil::TypeId type, const TypeArguments& arguments) {
  const cil::Type& parts = module[type];
  const auto argument = [&](std::span<const cil::TypeId> list) {
    return parts.number < list.size() ? datum_of(module, list[parts.number]) : std::nullopt;
  };
  switch (parts.kind) {
    case TypeKind::Class:
    case TypeKind::ValueType: return named(module[parts.name].name, TypeKind::Void);
    case TypeKind::GenericInstance: return instance(module, parts, arguments);
    case TypeKind::Pointer: {
      const TypeKind lane = module[parts.element].kind;
      return is_number(lane) ? std::optional(Datum{Form::Pointer, lane}) : std::nullopt;
    }
    case TypeKind::TypeParameter: return argument(arguments.of_class);
    case TypeKind::MethodParameter: return argument(arguments.of_method);
    default: return is_number(parts.kind) ? std::optional(Datum{.lane = parts.kind}) : std::nullopt;
  }
}

std::string reflection_name(const Datum& datum) {
  if (datum.is_pair) return fmt::format("{0}[{1},{1}]", kPair, reflection_name({datum.form, datum.lane}));
  const std::string_view lane = cil::builtin_class_name(datum.lane);
  if (datum.form == Form::Number) return std::string(lane);
  if (datum.form == Form::Pointer) return fmt::format("{}*", lane);
  const FormInfo& row = info(datum.form);
  return row.lane == TypeKind::Void ? fmt::format("{}[{}]", row.name, lane) : std::string(row.name);
}

}  // namespace cilfuzz::library
