// Copy propagation: the users of a move, or of a phi with only one input, take that input instead.
#include "jit/opt/passes.hpp"

namespace cilfuzz::jit {
namespace {

/// None if there are several. A phi that feeds itself does not count.
Value only_input(const Function& function, const Instruction& phi) {
  Value only = Value::None;
  for (const Value operand : phi.operands) {
    const Value input = function.resolve(operand);
    if (input == phi.result || input == only) continue;
    if (only != Value::None) return Value::None;
    only = input;
  }
  return only;
}

void propagate(Function& function) {
  function.rewrite([&](Instruction& instruction) {
    if (instruction.op != Op::Move && instruction.op != Op::Phi) return;
    if (const Value input = only_input(function, instruction); input != Value::None) {
      function.replace(instruction, input);
    }
  });
}

}  // namespace

void propagate_copies(Function& function) {
  propagate(function);
  // A loop's phis come before the copies that feed them, so they are only now seen as they are.
  if (!function.loops().empty()) propagate(function);
}

}  // namespace cilfuzz::jit
