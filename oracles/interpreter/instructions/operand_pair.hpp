// The two operands of arithmetic or of a comparison, brought to one type (III.1.5).
//
// The standard lets an int32 meet a native int but does not say how it is extended. Here it is sign-extended,
// except that an `.ovf.un` operation zero-extends it.
#pragma once

#include "oracles/interpreter/instructions/families.hpp"

namespace cilfuzz::interpreter {

struct OperandPair {
  Slot left = 0;
  Slot right = 0;
  StackKind kind = StackKind::Int32;  ///< Sized.
  bool is_mixed = false;              ///< One was an int32 and the other was wider.
  Slot extended = 0;                  ///< That one, if so.
};

enum class Extension : uint8_t { Sign, Zero };

OperandPair pop_pair(Decoder& decoder, Extension extension = Extension::Sign);

/// Marks the run if `Operation` has another outcome when the operand in `c` is extended the other way.
template <class T, class Operation>
Step* note_if_extension_matters(Machine& machine, Step& step) {
  const auto other_way = [&](Slot slot) {
    const auto value = machine.get<uint64_t>(slot);
    const bool differs = slot == step.c && static_cast<int32_t>(value) < 0;
    return static_cast<T>(differs ? value ^ 0xFFFFFFFF00000000 : value);
  };
  if (Operation{}(machine.get<T>(step.a), machine.get<T>(step.b)) !=
      Operation{}(other_way(step.a), other_way(step.b))) {
    machine.note(Rule::MixedComparison, step);
  }
  return step.next();
}

}  // namespace cilfuzz::interpreter
