// Comparisons and branches.
#include <algorithm>
#include <cmath>
#include <functional>

#include "oracles/interpreter/instructions/operand_pair.hpp"

namespace cilfuzz::interpreter {
namespace {

/// The `.un` form of a relation: integers are unsigned, and floats that are unordered satisfy it (III.3.23).
template <class Relation>
struct Un {
  template <class T>
  bool operator()(T left, T right) const {
    if constexpr (std::is_floating_point_v<T>) {
      return std::isunordered(left, right) || Relation{}(left, right);
    } else {
      using Unsigned = std::make_unsigned_t<T>;
      return Relation{}(static_cast<Unsigned>(left), static_cast<Unsigned>(right));
    }
  }
};

Step* branch(Step& step, bool is_taken) { return is_taken ? step.target : step.next(); }

/// III.3.21 to III.3.26: `ceq`, `cgt`, `clt` and their `.un` forms.
template <class T, class Relation>
Step* compare(Machine& machine, Step& step) {
  return machine.yield<int32_t>(step, Relation{}(machine.get<T>(step.a), machine.get<T>(step.b)) ? 1 : 0);
}

/// III.3.5 to III.3.14: `beq` to `bne.un`.
template <class T, class Relation>
Step* branch_if(Machine& machine, Step& step) {
  return branch(step, Relation{}(machine.get<T>(step.a), machine.get<T>(step.b)));
}

/// III.3.17 `brfalse` and III.3.18 `brtrue`.
template <class T, bool kWhen>
Step* branch_on_value(Machine& machine, Step& step) {
  return branch(step, (machine.get<T>(step.a) != 0) == kWhen);
}

/// III.3.66. One jump for each target follows the step.
Step* select_jump(Machine& machine, Step& step) {
  return step.next() + std::min(machine.get<uint32_t>(step.a), step.size);
}

// Decoding.

template <class Choose>
Handler for_comparable(StackKind kind, Choose choose) {
  return is_float(kind) ? for_float(kind, choose) : for_signed(kind, choose);
}

template <class Relation>
OperandPair pop_compared(Decoder& decoder) {
  const OperandPair pair = pop_pair(decoder);
  if (pair.is_mixed) {
    decoder.emit(note_if_extension_matters<int64_t, Relation>, pair.left, pair.right, pair.extended);
  }
  return pair;
}

template <class Relation>
void decode_compare(Decoder& decoder) {
  const OperandPair pair = pop_compared<Relation>(decoder);
  const Handler handler =
      for_comparable(pair.kind, []<class T>(T) -> Handler { return compare<T, Relation>; });
  decoder.produce(StackKind::Int32, handler, pair.left, pair.right);
}

template <class Relation>
void decode_branch_if(Decoder& decoder) {
  const OperandPair pair = pop_compared<Relation>(decoder);
  const Handler handler =
      for_comparable(pair.kind, []<class T>(T) -> Handler { return branch_if<T, Relation>; });
  decoder.move_stack_home();
  decoder.emit_branch(decoder.instruction().label(), handler, pair.left, pair.right);
}

template <bool kWhen>
void decode_branch_on_value(Decoder& decoder) {
  const Value value = decoder.pop();
  const Handler handler = for_unsigned(decoder.sized(value.kind),
                                       []<class T>(T) -> Handler { return branch_on_value<T, kWhen>; });
  decoder.move_stack_home();
  decoder.emit_branch(decoder.instruction().label(), handler, value.slot);
}

/// III.3.15
void decode_br(Decoder& decoder) {
  decoder.move_stack_home();
  decoder.emit_jump(decoder.instruction().label());
}

void decode_switch(Decoder& decoder) {
  const std::span<const cil::Label> targets =
      decoder.code().body->il->targets(decoder.instruction().switch_table());
  const Slot index = pop_index(decoder);
  decoder.move_stack_home();
  decoder.emit(select_jump, index).size = static_cast<uint32_t>(targets.size());
  for (const cil::Label target : targets) decoder.emit_jump(target);
}

}  // namespace

void decode_comparison_or_branch(Decoder& decoder) {
  switch (decoder.operation()) {
    case Operation::Ceq: return decode_compare<std::equal_to<>>(decoder);
    case Operation::Cgt: return decode_compare<std::greater<>>(decoder);
    case Operation::Clt: return decode_compare<std::less<>>(decoder);
    case Operation::CgtUn: return decode_compare<Un<std::greater<>>>(decoder);
    case Operation::CltUn: return decode_compare<Un<std::less<>>>(decoder);
    case Operation::Beq: return decode_branch_if<std::equal_to<>>(decoder);
    case Operation::Bge: return decode_branch_if<std::greater_equal<>>(decoder);
    case Operation::Bgt: return decode_branch_if<std::greater<>>(decoder);
    case Operation::Ble: return decode_branch_if<std::less_equal<>>(decoder);
    case Operation::Blt: return decode_branch_if<std::less<>>(decoder);
    case Operation::BneUn: return decode_branch_if<Un<std::not_equal_to<>>>(decoder);
    case Operation::BgeUn: return decode_branch_if<Un<std::greater_equal<>>>(decoder);
    case Operation::BgtUn: return decode_branch_if<Un<std::greater<>>>(decoder);
    case Operation::BleUn: return decode_branch_if<Un<std::less_equal<>>>(decoder);
    case Operation::BltUn: return decode_branch_if<Un<std::less<>>>(decoder);
    case Operation::Brfalse: return decode_branch_on_value<false>(decoder);
    case Operation::Brtrue: return decode_branch_on_value<true>(decoder);
    case Operation::Switch: return decode_switch(decoder);
    default: return decode_br(decoder);
  }
}

}  // namespace cilfuzz::interpreter
