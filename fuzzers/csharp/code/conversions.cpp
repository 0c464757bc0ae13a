#include "fuzzers/csharp/code/conversions.hpp"

#include <fmt/core.h>

#include "reference-runtime/cil/operand_types.hpp"

namespace cilfuzz::csharp {
namespace {

using cil::StackKind;

bool is_pointer(TypePtr type) {
  return type->kind == TypeKind::Pointer || type->kind == TypeKind::FunctionPointer;
}

/// Neither bool, char nor an enum.
bool is_integer(TypePtr type) {
  return (type->kind >= TypeKind::I1 && type->kind <= TypeKind::U8) || type->kind == TypeKind::I ||
         type->kind == TypeKind::U;
}

bool is_number(StackKind kind) { return kind != StackKind::Unknown && cil::kNumbers.contains(kind); }

std::string with_article(TypePtr type) {
  const std::string name = cil::describe(type);
  return (name.starts_with('i') ? "an " : "a ") + name;
}

}  // namespace

TypePtr Conversions::number_type(StackKind kind, bool is_unsigned) {
  switch (kind) {
    case StackKind::Int32: return types_.builtin(is_unsigned ? TypeKind::U4 : TypeKind::I4);
    case StackKind::Int64: return types_.builtin(is_unsigned ? TypeKind::U8 : TypeKind::I8);
    case StackKind::Float32: return types_.builtin(TypeKind::R4);
    case StackKind::Float64: return types_.builtin(TypeKind::R8);
    case StackKind::NativeInt:
    case StackKind::ByRef: return types_.builtin(is_unsigned ? TypeKind::U : TypeKind::I);
    default: refuse("C# cannot use a reference or a generic value as a number");
  }
}

uint32_t Conversions::integer_size(TypePtr type) {
  switch (relations_.verification_type(type)->kind) {
    case TypeKind::I1: return 1;
    case TypeKind::I2: return 2;
    case TypeKind::I4: return 4;
    case TypeKind::I8:
    case TypeKind::I: return 8;
    default: return 0;
  }
}

bool Conversions::is_subtype(TypePtr from, TypePtr to) {
  if (from == to) return true;
  // To the runtime an int[] is a uint[] too, and not to C#.
  if (from->is_array() && to->is_array()) {
    return from->kind == to->kind && from->number == to->number && from->element()->is_reference() &&
           is_subtype(from->element(), to->element());
  }
  return from->is_reference() && relations_.is_subtype(from, to);
}

TypePtr Conversions::common_type(TypePtr left, TypePtr right, StackKind kind) {
  if (left == right) return left;
  if (kind == StackKind::ByRef) return left->kind == TypeKind::ByRef ? left : right;
  if (is_number(kind)) return number_type(kind);
  return relations_.common_supertype(left, right);
}

Expression Conversions::cast(const Expression& value, TypePtr type, Overflow overflow) {
  Expression result =
      compose({type, fmt::format("({})$", context_.name_of(type)), Precedence::Cast, overflow},
              {{value, Precedence::Cast}});
  if (overflow != Overflow::Throws && is_integer(type) && is_integer(value.type)) {
    Expression uncast = value;
    uncast.uncast = nullptr;
    result.uncast = std::make_shared<Expression>(std::move(uncast));
  }
  return result;
}

Expression Conversions::exactly(const Expression& value, TypePtr type) {
  if (value.type == type && !value.is_null()) return value;
  if (type->kind == TypeKind::ByRef) return place_at(value, type->element());
  if (is_number(types_.stack_value(type).kind)) return to_number(value, type);
  // Only an enum of the library takes a number.
  if (type->is_missing() && is_number(kind_of(value))) return cast(value, type, Overflow::Wraps);
  if (value.is_place() || is_number(kind_of(value))) refuse("C# cannot use an address as a reference");
  const bool is_direct = value.is_null() || value.type->kind == TypeKind::Object ||
                         type->kind == TypeKind::Object || is_subtype(value.type, type) ||
                         is_subtype(type, value.type);
  return cast(is_direct ? value : cast(value, types_.builtin(TypeKind::Object)), type);
}

Expression Conversions::fitted(const Expression& value, TypePtr type) {
  const bool is_small = value.type->kind >= TypeKind::Char && value.type->kind <= TypeKind::U2;
  if (is_small && type->kind == TypeKind::I4) return value;
  if (type->is_reference() && (value.is_null() || is_subtype(value.type, type))) return value;
  return exactly(value, type);
}

Expression Conversions::assigned(const Expression& value, TypePtr type) {
  Expression result = fitted(value, type);
  const bool is_signed = type->kind == TypeKind::I1 || type->kind == TypeKind::I2 ||
                         type->kind == TypeKind::I8 || type->kind == TypeKind::I;
  const std::optional<int64_t> number = result.integer;
  if (!is_integer(type) || !number || *number > INT32_MAX || *number < (is_signed ? INT32_MIN : 0))
    return result;
  return integer_literal(context_, types_.builtin(TypeKind::I4), *number);
}

Expression Conversions::holder_of(const Expression& value, TypePtr owner, const std::string& member) {
  const bool is_inherited = context_.is_own(owner) && !owner->is_interface() && !value.is_null() &&
                            is_subtype(value.type, owner) && context_.count_named(member) == 1;
  return is_inherited ? value : exactly(value, owner);
}

Expression Conversions::to_number(const Expression& value, TypePtr type) {
  if (value.is_place()) return exactly(pointer_to(value), type);
  const StackKind kind = kind_of(value);
  const TypePtr signed_type = number_type(kind);
  const TypeKind from = types_.underlying(value.type)->kind;
  const TypeKind to = types_.underlying(type)->kind;
  if (type->kind == TypeKind::Bool) return to_bool(value);
  if (value.integer && integer_size(type) != 0) return integer_literal(context_, type, *value.integer);
  if (from == TypeKind::Bool) return exactly(from_bool(value), type);
  // `(long)(ulong)x` is `(long)x`.
  if (value.uncast && is_integer(type) && integer_size(type) >= 4 && integer_size(value.type) >= 4 &&
      types_.stack_value(type).kind == kind)
    return value.uncast->type == type ? *value.uncast : cast(*value.uncast, type, Overflow::Wraps);

  // IL extends the sign of any int32, and C# converts a pointer only to and from the built-in integers.
  const bool is_widened = from == TypeKind::U4 && types_.stack_value(type).kind != StackKind::Int32;
  const bool needs_step = (is_pointer(type) && (from != value.type->kind || from == TypeKind::Char)) ||
                          (is_pointer(value.type) && (to != type->kind || to == TypeKind::Char));
  return cast(is_widened || needs_step ? exactly(value, signed_type) : value, type, Overflow::Wraps);
}

Expression Conversions::from_bool(const Expression& value) {
  if (!context_.traits.has_odd_bools || value.opposite)
    return compose({types_.builtin(TypeKind::I4), "$ ? 1 : 0", Precedence::Lowest},
                   {{value, Precedence::Bitwise}});
  return compose({types_.builtin(TypeKind::U1), context_.unsafe_class() + ".BitCast<bool, byte>($)"},
                 {{value}});
}

Expression Conversions::to_bool(const Expression& value) {
  const TypePtr type = types_.builtin(TypeKind::Bool);
  if (value.integer && truncated(TypeKind::Bool, *value.integer) <= 1)
    return integer_literal(context_, type, *value.integer);
  context_.traits.has_odd_bools = true;
  return compose({type, context_.unsafe_class() + ".BitCast<byte, bool>($)"},
                 {{exactly(value, TypeKind::U1)}});
}

bool Conversions::always_fits(const Expression& value, TypeKind kind) {
  if (value.integer) return truncated(kind, *value.integer) == *value.integer;
  // These hold the least and the greatest value of every small type, and two that fit in none.
  for (const int64_t sample : {-1, 0x7F, 0x80, 0x7FFF, 0x8000, 0x10000}) {
    const int64_t held = truncated(types_.underlying(value.type)->kind, sample);
    if (truncated(kind, held) != held) return value.opposite != nullptr;
  }
  return true;
}

void Conversions::note_conversion(const Expression& value, TypePtr type, Use use) {
  const StackKind kind = kind_of(value);
  const StackKind wanted = types_.stack_value(type).kind;
  if (!is_number(kind) || !is_number(wanted)) return;
  if (kind == wanted && (kind != StackKind::Int32 || always_fits(value, types_.underlying(type)->kind)))
    return;
  const std::string from = with_article(number_type(kind));
  const std::string to = with_article(types_.underlying(type));
  const std::string deed = use == Use::Pass ? fmt::format("pass {} to {} parameter", from, to)
                                            : fmt::format("{} {} as {}",
                                                          use == Use::Store    ? "store"
                                                          : use == Use::Return ? "return"
                                                                               : "box",
                                                          from, to);
  context_.depart(fmt::format("C# cannot {} without converting it", deed));
}

Expression Conversions::truth(const Expression& value) {
  if (value.type->kind == TypeKind::Bool) return value;
  if (value.test) return *value.test;
  const bool is_reference = !value.is_place() && !is_number(kind_of(value));
  // A class of the library may have an operator of its own.
  const bool is_plain =
      context_.is_own(value.type) || value.type->is_array() || integer_size(value.type) != 0;
  const Expression tested = is_plain       ? value
                            : is_reference ? exactly(value, TypeKind::Object)
                                           : exactly(value, number_type(kind_of(value)));
  const auto compared = [&](std::string_view sign) {
    return compose({types_.builtin(TypeKind::Bool), fmt::format("$ {} {}", sign, is_reference ? "null" : "0"),
                    Precedence::Relational},
                   {{tested, Precedence::Additive}});
  };
  Expression result = compared("!=");
  result.opposite = std::make_shared<Expression>(compared("=="));
  return result;
}

Expression Conversions::place_at(const Expression& address, TypePtr type) {
  if (address.is_place()) {
    const TypePtr held = address.type->element();
    if (held == type) return address;
    context_.traits.has_odd_bools |= held->kind == TypeKind::Bool || type->kind == TypeKind::Bool;
    if (!address.is_fixed) {
      return compose({types_.byref_to(type), fmt::format("{}.As<{}, {}>(ref $)", context_.unsafe_class(),
                                                         context_.name_of(held), context_.name_of(type))},
                     {{address}});
    }
  }
  Expression place =
      compose({types_.byref_to(type), "*$", Precedence::Sign},
              {{exactly(address, types_.compose(TypeKind::Pointer, {type})), Precedence::Cast}});
  place.is_fixed = true;
  return place;
}

Expression Conversions::pointer_to(const Expression& place) {
  const TypePtr held = place.type->element();
  context_.traits.is_unsafe = true;
  context_.traits.has_odd_bools |= held->kind == TypeKind::Bool;
  if (place.is_fixed)
    return compose({types_.compose(TypeKind::Pointer, {held}), "&$", Precedence::Sign},
                   {{place, Precedence::Cast}});
  return compose({types_.compose(TypeKind::Pointer, {types_.builtin(TypeKind::Void)}),
                  context_.unsafe_class() + ".AsPointer(ref $)"},
                 {{place}});
}

}  // namespace cilfuzz::csharp
