// Compare-and-branch fusion: a test of whether a comparison gave zero becomes that comparison.
#include "jit/opt/passes.hpp"

namespace cilfuzz::jit {

void fuse_comparisons(Function& function) {
  function.rewrite([&](Instruction& test) {
    if (!test.has_condition() || !function.is_constant(test.b(), 0)) return;
    const Instruction* comparison = function.defined_by(test.a(), Op::Compare);
    const bool is_kept = test.condition == Condition::Ne || test.condition == Condition::GtUn;
    if (comparison == nullptr || (!is_kept && test.condition != Condition::Eq)) return;
    test.condition = is_kept ? comparison->condition : negate(comparison->condition, comparison->type);
    test.type = comparison->type;
    test.is_on_reference = comparison->is_on_reference;
    test.operands[0] = comparison->a();
    test.operands[1] = comparison->b();
  });
}

}  // namespace cilfuzz::jit
