#include "fuzzers/csharp/code/expression.hpp"

#include <cmath>

#include <fmt/core.h>

namespace cilfuzz::csharp {
namespace {

std::string text_within(Overflow context, const Operand& operand) {
  const Expression& value = operand.value;
  if (value.overflow == Overflow::Throws && context != Overflow::Throws) return "checked(" + value.text + ")";
  if (value.overflow == Overflow::Wraps && context == Overflow::Throws)
    return "unchecked(" + value.text + ")";
  return value.precedence < operand.least ? "(" + value.text + ")" : value.text;
}

std::string digits_of(TypeKind kind, int64_t value) {
  switch (kind) {
    case TypeKind::Bool: return value != 0 ? "true" : "false";
    case TypeKind::U4: return fmt::format("{}u", static_cast<uint32_t>(value));
    case TypeKind::I8: return value == INT64_MIN ? "long.MinValue" : fmt::format("{}L", value);
    case TypeKind::U8: return fmt::format("{}UL", static_cast<uint64_t>(value));
    default: return value == INT32_MIN ? "int.MinValue" : std::to_string(value);
  }
}

}  // namespace

Expression compose(Expression form, const std::vector<Operand>& operands) {
  size_t at = 0;
  for (const Operand& operand : operands) {
    const std::string text = text_within(form.overflow, operand);
    at = form.text.find('$', at);
    form.text.replace(at, 1, text);
    at += text.size();
    if (form.overflow == Overflow::Either && operand.value.overflow == Overflow::Wraps)
      form.overflow = Overflow::Wraps;
    form.variables.insert(operand.value.variables.begin(), operand.value.variables.end());
    form.is_pure &= operand.value.is_pure;
  }
  return form;
}

std::string placeholders(size_t count) { return join(std::vector<std::string>(count, "$")); }

Expression impure(Expression value) {
  value.is_pure = value.is_stable = false;
  return value;
}

Expression negation(const Expression& condition) {
  Expression result =
      condition.opposite ? *condition.opposite
                         : compose({condition.type, "!$", Precedence::Cast}, {{condition, Precedence::Cast}});
  Expression opposite = condition;
  opposite.opposite = nullptr;
  result.opposite = std::make_shared<Expression>(std::move(opposite));
  return result;
}

std::string text_of(const Expression& value) { return text_within(Overflow::Wraps, {value}); }

Expression constant(TypePtr type, std::string text) {
  const Precedence precedence = text.starts_with('-')   ? Precedence::Sign
                                : text.starts_with('(') ? Precedence::Cast
                                                        : Precedence::Primary;
  return {.type = type,
          .text = std::move(text),
          .precedence = precedence,
          .is_stable = true,
          .is_constant = true};
}

int64_t truncated(TypeKind kind, int64_t value) {
  switch (kind) {
    case TypeKind::I1: return static_cast<int8_t>(value);
    case TypeKind::Bool:
    case TypeKind::U1: return static_cast<uint8_t>(value);
    case TypeKind::I2: return static_cast<int16_t>(value);
    case TypeKind::Char:
    case TypeKind::U2: return static_cast<uint16_t>(value);
    case TypeKind::I4:
    case TypeKind::U4: return static_cast<int32_t>(value);
    default: return value;
  }
}

Expression integer_literal(Context& context, TypePtr type, int64_t value) {
  const TypeKind kind = context.types.underlying(type)->kind;
  value = truncated(kind, value);
  // C# has constants of a native type only where they fit in 32 bits.
  const bool is_wide = (kind == TypeKind::I && value != static_cast<int32_t>(value)) ||
                       (kind == TypeKind::U && (value < 0 || value > INT32_MAX));
  std::string text = digits_of(is_wide ? (kind == TypeKind::I ? TypeKind::I8 : TypeKind::U8) : kind, value);
  const bool has_suffix = kind == TypeKind::Bool || (kind >= TypeKind::I4 && kind <= TypeKind::U8);
  if (!has_suffix || type->kind != kind)
    text = fmt::format("({}){}", context.name_of(type), text.starts_with('-') ? "(" + text + ")" : text);
  Expression literal = constant(type, is_wide ? "unchecked(" + text + ")" : text);
  literal.integer = value;
  return literal;
}

Expression float_literal(TypePtr type, double value) {
  const bool is_single = type->kind == TypeKind::R4;
  if (!std::isfinite(value)) {
    const char* name = std::isnan(value) ? "NaN" : value > 0 ? "PositiveInfinity" : "NegativeInfinity";
    return constant(type, fmt::format("{}.{}", is_single ? "float" : "double", name));
  }
  std::string text = is_single ? fmt::format("{}", static_cast<float>(value)) : fmt::format("{}", value);
  if (text.find_first_of(".e") == std::string::npos) text += ".0";
  return constant(type, is_single ? text + "f" : text);
}

Expression string_literal(TypePtr type, std::u16string_view value) {
  std::string text = "\"";
  for (const char16_t unit : value) {
    if (unit == '"' || unit == '\\') text += '\\';
    text += unit >= ' ' && unit <= '~' ? std::string(1, static_cast<char>(unit))
                                       : fmt::format("\\u{:04X}", static_cast<uint16_t>(unit));
  }
  return constant(type, text + '"');
}

}  // namespace cilfuzz::csharp
