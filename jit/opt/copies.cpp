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

}  // namespace

void propagate_copies(Function& function) {
  function.rewrite([&](Instruction& instruction) {
    if (instruction.op != Op::Move && instruction.op != Op::Phi) return;
    if (const Value input = only_input(function, instruction); input != Value::None) {
      function.replace(instruction, input);
    }
  });
}

}  // namespace cilfuzz::jit
