// Arithmetic, conversions and comparisons. IL puts signedness and checking in the instruction, and C# in the
// types of the operands and the context around them.
#include <fmt/core.h>

#include "fuzzers/csharp/code/body.hpp"
#include "reference-runtime/cil/errors.hpp"
#include "reference-runtime/cil/operand_types.hpp"

namespace cilfuzz::csharp {
namespace {

using cil::Operation;
using cil::StackKind;

struct Operator {
  std::string_view sign;
  Precedence precedence;
  Overflow overflow;
  std::optional<bool> is_unsigned;  ///< Unless it makes no difference.
};

Operator operator_for(Operation operation) {
  using enum Precedence;
  using enum Overflow;
  switch (operation) {
    case Operation::Add: return {"+", Additive, Wraps};
    case Operation::Sub: return {"-", Additive, Wraps};
    case Operation::Mul: return {"*", Multiplicative, Wraps};
    case Operation::Div: return {"/", Multiplicative, Either, false};
    case Operation::DivUn: return {"/", Multiplicative, Either, true};
    case Operation::Rem: return {"%", Multiplicative, Either, false};
    case Operation::RemUn: return {"%", Multiplicative, Either, true};
    case Operation::And: return {"&", Bitwise, Either};
    case Operation::Or: return {"|", Bitwise, Either};
    case Operation::Xor: return {"^", Bitwise, Either};
    case Operation::AddOvf: return {"+", Additive, Throws, false};
    case Operation::AddOvfUn: return {"+", Additive, Throws, true};
    case Operation::SubOvf: return {"-", Additive, Throws, false};
    case Operation::SubOvfUn: return {"-", Additive, Throws, true};
    case Operation::MulOvf: return {"*", Multiplicative, Throws, false};
    case Operation::MulOvfUn: return {"*", Multiplicative, Throws, true};
    default: fail_invariant("every binary operation has an operator");
  }
}

struct Relation {
  std::string_view sign;
  std::string_view opposite;
  std::optional<bool> is_unsigned;  ///< For floats: it holds if they are unordered.
};

Relation relation_for(Operation operation) {
  switch (operation) {
    case Operation::Ceq:
    case Operation::Beq: return {"==", "!="};
    case Operation::BneUn: return {"!=", "=="};
    case Operation::Cgt:
    case Operation::Bgt: return {">", "<=", false};
    case Operation::CgtUn:
    case Operation::BgtUn: return {">", "<=", true};
    case Operation::Clt:
    case Operation::Blt: return {"<", ">=", false};
    case Operation::CltUn:
    case Operation::BltUn: return {"<", ">=", true};
    case Operation::Bge: return {">=", "<", false};
    case Operation::BgeUn: return {">=", "<", true};
    case Operation::Ble: return {"<=", ">", false};
    case Operation::BleUn: return {"<=", ">", true};
    default: fail_invariant("every comparison has an operator");
  }
}

bool is_float(TypePtr type) { return type->kind == TypeKind::R4 || type->kind == TypeKind::R8; }

bool is_wide_unsigned(TypePtr type) {
  return type->kind == TypeKind::U4 || type->kind == TypeKind::U8 || type->kind == TypeKind::U;
}

}  // namespace

void Body::translate_arithmetic(const Instruction& instruction) {
  const Operation operation = instruction.operation();
  if (operation == Operation::Ckfinite) refuse("C# has no `ckfinite`");
  if (operation >= Operation::Ceq) return push(compare(operation));
  if (operation >= Operation::Conv) return convert(instruction);
  if (operation == Operation::Neg || operation == Operation::Not) return unary(operation);
  return cil::is_shift(operation) ? shift(operation) : binary(operation);
}

/// Where signedness makes no difference, it is the one that needs fewer casts.
TypePtr Body::operand_type(const Expression& left, const Expression& right, std::optional<bool> is_unsigned) {
  const StackKind left_kind = conversions_.kind_of(left);
  const StackKind right_kind = conversions_.kind_of(right);
  const bool has_float = is_float(left.type);
  if (left_kind != right_kind && !left.is_place() && !right.is_place()) {
    context_.depart(has_float ? "C# cannot combine a float32 with a float64 without converting it"
                              : "C# cannot combine a native int with another integer without converting it");
  }
  const StackKind kind = left_kind == right_kind ? left_kind
                         : has_float             ? StackKind::Float64
                                                 : StackKind::NativeInt;
  const bool are_unsigned =
      (is_wide_unsigned(left.type) && (right.integer || is_wide_unsigned(right.type))) ||
      (is_wide_unsigned(right.type) && left.integer);
  return conversions_.number_type(kind, is_unsigned.value_or(are_unsigned));
}

void Body::binary(Operation operation) {
  prevent_folding(2);
  const Operator form = operator_for(operation);
  if (form.sign == "+" && stack_.back().is_place()) {
    spill_effects(stack_.size());
    std::swap(stack_.back(), stack_[stack_.size() - 2]);
  }
  Expression right = pop();
  Expression left = pop();
  if (left.is_place() && !right.is_place() && form.precedence == Precedence::Additive) {
    return push(compose({left.type, fmt::format("{}.{}ByteOffset(ref $, $)", context_.unsafe_class(),
                                                form.sign == "+" ? "Add" : "Subtract")},
                        {{left}, {conversions_.exactly(right, TypeKind::I)}}));
  }

  const bool are_bools =
      left.type->kind == TypeKind::Bool && right.type == left.type && form.precedence == Precedence::Bitwise;
  const TypePtr type = are_bools ? left.type : operand_type(left, right, form.is_unsigned);
  if (form.overflow == Overflow::Throws && form.is_unsigned == true && type->kind == TypeKind::U) {
    for (Expression* operand : {&left, &right}) {
      if (conversions_.kind_of(*operand) == StackKind::Int32)
        *operand = conversions_.cast(conversions_.exactly(*operand, TypeKind::U4), type);
    }
  }
  const bool is_bitwise = form.precedence == Precedence::Bitwise;
  const auto tighter = static_cast<Precedence>(cil::index_of(form.precedence) + 1);
  Expression result =
      compose({type, fmt::format("$ {} $", form.sign), form.precedence,
               is_float(type) ? Overflow::Either : form.overflow},
              {{conversions_.fitted(left, type), is_bitwise ? Precedence::Sign : form.precedence},
               {conversions_.fitted(right, type), is_bitwise ? Precedence::Sign : tighter}});
  if (left.type == type && form.overflow != Overflow::Throws) {
    result.update = {left.text, text_of(compose({.text = fmt::format("$ {}= $", form.sign)},
                                                {{left}, {conversions_.assigned(right, type)}}))};
  }
  // The operations for which signedness matters are those that can throw.
  push(form.is_unsigned && !is_float(type) ? impure(std::move(result)) : std::move(result));
}

void Body::shift(Operation operation) {
  prevent_folding(2);
  const Expression count = pop();
  const Expression value = pop();
  if (conversions_.kind_of(count) != StackKind::Int32) context_.depart("C# cannot shift by a native int");
  const bool is_unsigned =
      operation == Operation::Shl ? is_wide_unsigned(value.type) : operation == Operation::ShrUn;
  const TypePtr type = conversions_.number_type(conversions_.kind_of(value), is_unsigned);
  push(compose({type, operation == Operation::Shl ? "$ << $" : "$ >> $", Precedence::Bitwise},
               {{conversions_.fitted(value, type), Precedence::Sign},
                {conversions_.fitted(count, builtin(TypeKind::I4)), Precedence::Sign}}));
}

void Body::unary(Operation operation) {
  prevent_folding(1);
  const Expression value = pop();
  const bool is_not = operation == Operation::Not;
  const TypePtr type =
      conversions_.number_type(conversions_.kind_of(value), is_not && is_wide_unsigned(value.type));
  push(compose(is_not ? Expression{type, "~$", Precedence::Cast}
                      : Expression{type, "-$", Precedence::Sign, Overflow::Wraps},
               {{conversions_.fitted(value, type), Precedence::Cast}}));
}

void Body::convert(const Instruction& instruction) {
  const Operation operation = instruction.operation();
  TypePtr target = operation == Operation::ConvRUn ? builtin(TypeKind::R8) : type_of(instruction);
  if (const Instruction* next = followed_by(Operation::Conv);
      operation == Operation::ConvRUn && next != nullptr && is_float(type_of(*next))) {
    target = type_of(*next);
    ++at_;
  }
  const bool is_checked = operation == Operation::ConvOvf || operation == Operation::ConvOvfUn;
  const bool keeps_bits = !is_checked && !is_float(target) && !is_float(stack_.back().type);
  if (!keeps_bits || !stack_.back().integer) prevent_folding(1);

  const Expression value = pop();
  const StackKind kind = conversions_.kind_of(value);
  if (keeps_bits) {
    const bool extends_zero =
        kind == StackKind::Int32 && (target->kind == TypeKind::U8 || target->kind == TypeKind::U);
    if (!extends_zero) return push(conversions_.exactly(value, target));
    if (value.integer) return push(integer_literal(context_, target, static_cast<uint32_t>(*value.integer)));
    return push(conversions_.cast(conversions_.exactly(value, TypeKind::U4), target));
  }
  const bool is_unsigned = operation == Operation::ConvOvfUn || operation == Operation::ConvRUn;
  if (is_unsigned && is_float(value.type)) context_.depart("C# has no unsigned conversion of a float");
  const Expression source = conversions_.fitted(value, conversions_.number_type(kind, is_unsigned));
  push(is_checked ? impure(conversions_.cast(source, target, Overflow::Throws))
                  : conversions_.cast(source, target, is_float(target) ? Overflow::Either : Overflow::Wraps));
}

Expression Body::compare(Operation operation) {
  prevent_folding(2);
  Expression right = pop();
  Expression left = pop();
  Relation relation = relation_for(operation);
  const bool are_references = !cil::kAddresses.contains(conversions_.kind_of(left)) && !is_float(left.type);
  if (are_references && operation == Operation::CgtUn && right.is_null())
    relation = relation_for(Operation::BneUn);
  if (!relation.is_unsigned && (right.is_null() || right.integer == 0)) {
    const Expression test = conversions_.truth(left);
    return relation.sign == "==" ? negation(test) : test;
  }
  if (are_references && relation.is_unsigned) refuse("C# cannot order two references");

  const TypePtr type =
      are_references ? builtin(TypeKind::Object) : operand_type(left, right, relation.is_unsigned);
  left = are_references ? conversions_.exactly(left, type) : conversions_.fitted(left, type);
  right = are_references ? conversions_.exactly(right, type) : conversions_.fitted(right, type);
  const auto with = [&](std::string_view sign) {
    return compose({builtin(TypeKind::Bool), fmt::format("$ {} $", sign), Precedence::Relational},
                   {{left, Precedence::Additive}, {right, Precedence::Additive}});
  };
  Expression result = with(relation.sign);
  Expression opposite = with(relation.opposite);
  // With a NaN, `a < b` and `a >= b` are both false.
  if (is_float(type) && relation.is_unsigned == true) result = negation(opposite);
  if (is_float(type) && relation.is_unsigned == false) opposite = negation(result);
  result.opposite = std::make_shared<Expression>(std::move(opposite));
  return result;
}

}  // namespace cilfuzz::csharp
