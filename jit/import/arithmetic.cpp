// Arithmetic, comparisons and branches.
#include "jit/import/importer.hpp"
#include "reference-runtime/cil/operand_types.hpp"

namespace cilfuzz::jit {
namespace {

Op op_of(Operation operation) {
  switch (operation) {
    case Operation::Add: return Op::Add;
    case Operation::Sub: return Op::Sub;
    case Operation::Mul: return Op::Mul;
    case Operation::Div: return Op::Div;
    case Operation::DivUn: return Op::DivUn;
    case Operation::Rem: return Op::Rem;
    case Operation::RemUn: return Op::RemUn;
    case Operation::And: return Op::And;
    case Operation::Or: return Op::Or;
    case Operation::Xor: return Op::Xor;
    case Operation::Shl: return Op::Shl;
    case Operation::Shr: return Op::Shr;
    case Operation::ShrUn: return Op::ShrUn;
    case Operation::Neg: return Op::Neg;
    case Operation::Not: return Op::Not;
    case Operation::AddOvf: return Op::AddOvf;
    case Operation::AddOvfUn: return Op::AddOvfUn;
    case Operation::SubOvf: return Op::SubOvf;
    case Operation::SubOvfUn: return Op::SubOvfUn;
    case Operation::MulOvf: return Op::MulOvf;
    case Operation::MulOvfUn: return Op::MulOvfUn;
    default: fail_invariant("every arithmetic operation has an op");
  }
}

Condition condition_of(Operation operation) {
  switch (operation) {
    case Operation::Ceq:
    case Operation::Beq: return Condition::Eq;
    case Operation::BneUn: return Condition::Ne;
    case Operation::Clt:
    case Operation::Blt: return Condition::Lt;
    case Operation::Ble: return Condition::Le;
    case Operation::Cgt:
    case Operation::Bgt: return Condition::Gt;
    case Operation::Bge: return Condition::Ge;
    case Operation::CltUn:
    case Operation::BltUn: return Condition::LtUn;
    case Operation::BleUn: return Condition::LeUn;
    case Operation::CgtUn:
    case Operation::BgtUn: return Condition::GtUn;
    case Operation::BgeUn: return Condition::GeUn;
    default: fail_invariant("every comparison has a condition");
  }
}

/// III.3.31, III.3.55
void check_division(Importer& importer, Op op, Value dividend, Value divisor) {
  importer.check(Condition::Eq, divisor, importer.constant_like(divisor, 0), Service::ThrowDivideByZero);
  if (op == Op::Div || op == Op::Rem) {
    importer.add(Op::CheckQuotient, importer.function.type_of(divisor), Type::Void, {dividend, divisor});
  }
}

void import_binary(Importer& importer) {
  const Op op = op_of(importer.operation());
  const size_t depth = importer.stack.size();
  const auto result = cil::binary_result(importer.operation(), importer.stack[depth - 2].kind,
                                         importer.stack[depth - 1].kind);
  const OperandPair pair = pop_pair(importer, op == Op::AddOvfUn || op == Op::SubOvfUn || op == Op::MulOvfUn);
  if (op >= Op::Div && op <= Op::RemUn && !is_float(importer.type_of(pair.kind))) {
    check_division(importer, op, pair.left, pair.right);
  }
  const StackKind kind = result.value_or(pair.kind);
  importer.push(importer.as({importer.binary(op, pair.left, pair.right), pair.kind}, kind), kind);
}

void import_shift(Importer& importer) {
  const Value count = importer.pop_as(StackKind::Int32);
  const Item shifted = importer.pop();
  importer.push(importer.binary(op_of(importer.operation()), shifted.value, count), shifted.kind);
}

/// III.3.24. Only a finite number minus itself is zero.
void import_ckfinite(Importer& importer) {
  const Value value = importer.stack.back().value;
  importer.check(Condition::Ne, importer.binary(Op::Sub, value, value), importer.constant_like(value, 0),
                 Service::ThrowOverflow);
}

void import_comparison(Importer& importer) {
  const OperandPair pair = pop_pair(importer);
  const Value truth = importer.compare(condition_of(importer.operation()), pair.left, pair.right);
  importer.function[truth].definition->is_on_reference = pair.kind == StackKind::Object;
  importer.push(truth, StackKind::Int32);
}

void branch_if(Importer& importer, Condition condition, const OperandPair& pair) {
  Block& target = importer.flow_to(importer.place_of(importer.instruction().label()));
  importer.branch_away(condition, pair.left, pair.right, target).is_on_reference =
      pair.kind == StackKind::Object;
}

/// III.3.66
void import_switch(Importer& importer) {
  const Value index = importer.pop().value;
  const auto labels = importer.il.targets(importer.instruction().switch_table());
  const std::span<Block*> successors = importer.function.arena.array<Block*>(labels.size() + 1);
  for (size_t i = 0; i < labels.size(); ++i) successors[i] = &importer.flow_to(importer.place_of(labels[i]));
  successors.back() = &importer.new_block();
  importer.terminate(Op::Switch, {index}, successors);
  importer.start(*successors.back());
}

}  // namespace

/// III.1.5 does not say how an int32 is extended to meet a native int. docs/semantics.md has the rule.
OperandPair pop_pair(Importer& importer, bool zero_extends) {
  const Item right = importer.pop();
  const Item left = importer.pop();
  if (left.kind == right.kind) return {left.value, right.value, left.kind};
  const bool has_long = left.kind == StackKind::Int64 || right.kind == StackKind::Int64;
  const StackKind kind = is_float(importer.type_of(left.kind)) ? StackKind::Float64
                         : has_long                            ? StackKind::Int64
                                                               : StackKind::NativeInt;
  const auto widen = [&](const Item& item) {
    const bool grows = importer.type_of(item.kind) == Type::I32 && importer.type_of(kind) == Type::I64;
    return zero_extends && grows ? importer.extend(Type::I64, Access::U32, item.value)
                                 : importer.as(item, kind);
  };
  const Value wide_left = widen(left);
  return {wide_left, widen(right), kind};
}

void import_arithmetic(Importer& importer) {
  const Operation operation = importer.operation();
  if (operation >= Operation::Ceq) return import_comparison(importer);
  if (operation >= Operation::Conv) return import_conversion(importer);
  if (operation == Operation::Ckfinite) return import_ckfinite(importer);
  if (cil::is_shift(operation)) return import_shift(importer);
  if (operation != Operation::Neg && operation != Operation::Not) return import_binary(importer);
  Item& top = importer.stack.back();
  top.value = importer.unary(op_of(operation), top.value);
}

void import_branch(Importer& importer) {
  switch (importer.operation()) {
    case Operation::Br:
      return importer.jump(importer.flow_to(importer.place_of(importer.instruction().label())));
    case Operation::Switch: return import_switch(importer);
    case Operation::Brfalse:
    case Operation::Brtrue: {
      const Item tested = importer.pop();
      return branch_if(importer, importer.operation() == Operation::Brtrue ? Condition::Ne : Condition::Eq,
                       {tested.value, importer.constant_like(tested.value, 0), tested.kind});
    }
    default: return branch_if(importer, condition_of(importer.operation()), pop_pair(importer));
  }
}

}  // namespace cilfuzz::jit
