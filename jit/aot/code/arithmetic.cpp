// Arithmetic and comparisons.
#include <fmt/core.h>

#include "jit/aot/code/writer.hpp"
#include "reference-runtime/cil/operand_types.hpp"

namespace cilfuzz::aot {
namespace {

using Form = Value::Form;

struct Spelling {
  Operation operation;
  std::string_view function;  ///< For integers, if the operator will not do.
  std::string_view symbol;
  bool is_unsigned = false;
  bool may_throw = false;
};

constexpr Spelling kOperations[] = {
    {Operation::Add, "add", "+"},
    {Operation::Sub, "sub", "-"},
    {Operation::Mul, "mul", "*"},
    {Operation::Div, "divide", "/", false, true},
    {Operation::DivUn, "divide", "", true, true},
    {Operation::Rem, "modulo", "", false, true},
    {Operation::RemUn, "modulo", "", true, true},
    {Operation::And, "", "&"},
    {Operation::Or, "", "|"},
    {Operation::Xor, "", "^"},
    {Operation::AddOvf, "checked_add", "", false, true},
    {Operation::AddOvfUn, "checked_add", "", true, true},
    {Operation::SubOvf, "checked_sub", "", false, true},
    {Operation::SubOvfUn, "checked_sub", "", true, true},
    {Operation::MulOvf, "checked_mul", "", false, true},
    {Operation::MulOvfUn, "checked_mul", "", true, true},
};

struct Relation {
  Operation operation;
  std::string_view symbol;
  /// For a `.un` form: of floats it also holds if they are unordered, and so whenever this one does not.
  std::string_view opposite = {};
};

constexpr Relation kRelations[] = {
    {Operation::Ceq, "=="},        {Operation::Beq, "=="},        {Operation::BneUn, "!="},
    {Operation::Clt, "<"},         {Operation::Blt, "<"},         {Operation::Ble, "<="},
    {Operation::Cgt, ">"},         {Operation::Bgt, ">"},         {Operation::Bge, ">="},
    {Operation::CltUn, "<", ">="}, {Operation::BltUn, "<", ">="}, {Operation::BleUn, "<=", ">"},
    {Operation::CgtUn, ">", "<="}, {Operation::BgtUn, ">", "<="}, {Operation::BgeUn, ">=", "<"},
};

template <class Row, size_t kCount>
const Row& row_for(const Row (&rows)[kCount], Operation operation) {
  for (const Row& row : rows) {
    if (row.operation == operation) return row;
  }
  fail_invariant("every operation has its spelling in C++");
}

bool is_float(const Value& value) { return cil::kFloats.contains(value.kind()); }

Value as_unsigned(const Value& value) { return applied(value, "as_unsigned", value.type); }

struct Pair {
  Value left;
  Value right;
};

/// Gives both operands one C++ type. docs/semantics.md says how an int32 meets a native int.
Pair pop_pair(Stack& stack, bool zero_extends = false) {
  Pair pair{.right = stack.pop()};
  pair.left = stack.pop();
  if (pair.left.kind() == pair.right.kind()) return pair;
  for (Value* value : {&pair.left, &pair.right}) {
    if (value->kind() == StackKind::Float32) *value = cast(*value, "double", {StackKind::Float64});
    if (value->kind() == StackKind::Int32)
      *value = cast(zero_extends ? as_unsigned(*value) : *value, "NativeInt", {StackKind::NativeInt});
  }
  return pair;
}

Value infix(const Value& left, std::string_view symbol, const Value& right, cil::StackValue type) {
  return derived(fmt::format("{} {} {}", left.operand(), symbol, right.operand()), type, {left, right},
                 Form::Operator);
}

Value call(std::string_view function, const Value& left, const Value& right, cil::StackValue type) {
  return derived(fmt::format("{}({}, {})", function, left.text, right.text), type, {left, right});
}

void write_binary(Writer& writer) {
  Stack& stack = writer.stack;
  const Spelling& row = row_for(kOperations, writer.operation());
  const cil::StackValue type{
      cil::binary_result(row.operation, stack.peek(1).kind(), stack.peek().kind()).value()};
  const auto [left, right] = pop_pair(stack, row.is_unsigned && row.operation >= Operation::AddOvf);
  if (is_float(left) ? !row.symbol.empty() : row.function.empty())
    return stack.push(infix(left, row.symbol, right, type));

  Value result = row.is_unsigned ? cast(call(row.function, as_unsigned(left), as_unsigned(right), type),
                                        writer.names.stack_type(type), type)
                                 : call(row.function, left, right, type);
  if (row.may_throw && !is_float(left)) result.grade = Value::Grade::Effect;
  stack.push(std::move(result));
}

void write_shift(Writer& writer) {
  const Value count = writer.stack.pop();
  const Value value = writer.stack.pop();
  if (writer.operation() != Operation::ShrUn)
    return writer.stack.push(
        call(writer.operation() == Operation::Shl ? "shl" : "shr", value, count, value.type));
  writer.stack.push(cast(call("shr", as_unsigned(value), count, value.type),
                         writer.names.stack_type(value.type), value.type));
}

void write_unary(Writer& writer) {
  const Value value = writer.stack.pop();
  if (writer.operation() == Operation::Ckfinite)
    return writer.stack.push(with_effect(fmt::format("check_finite({})", value.text), value.type));
  if (writer.operation() == Operation::Neg && !is_float(value))
    return writer.stack.push(applied(value, "neg", value.type));
  // With the brackets, a negative constant cannot make `--`.
  writer.stack.push(applied(value, writer.operation() == Operation::Neg ? "-" : "~", value.type));
}

}  // namespace

Value pop_condition(Writer& writer) {
  constexpr cil::StackValue kTruth{StackKind::Int32};
  const Relation& row = row_for(kRelations, writer.operation());
  const auto [left, right] = pop_pair(writer.stack);
  if (row.opposite.empty()) return infix(left, row.symbol, right, kTruth);
  if (is_float(left)) return applied(infix(left, row.opposite, right, kTruth), "!", kTruth);
  return infix(as_unsigned(left), row.symbol, as_unsigned(right), kTruth);
}

void write_arithmetic(Writer& writer) {
  const Operation operation = writer.operation();
  if (operation >= Operation::Ceq)
    return writer.stack.push(cast(pop_condition(writer), "int32_t", {StackKind::Int32}));
  if (operation >= Operation::Conv) return write_conversion(writer);
  if (cil::is_shift(operation)) return write_shift(writer);
  writer.instruction().info().pops == 1 ? write_unary(writer) : write_binary(writer);
}

}  // namespace cilfuzz::aot
