// The IR verifier, on IR that is damaged just after one pass.
#include "jit/compilation.hpp"
#include "jit/faults/faults.hpp"
#include "jit/tests/rig.hpp"

namespace cilfuzz::jit {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::StartsWith;

class IrVerifier : public Rig {
 protected:
  /// The method is `a == 0 ? 0 : (a - b) * b`, and `damage` is given the subtraction.
  template <void (*damage)(Function&, Instruction&)>
  std::string complaint() {
    const Fault fault{"damage", Stage::Cse, Fault::When::After, [](Compilation& compilation) {
                        compilation.function.rewrite([&](Instruction& it) {
                          if (it.op == Op::Sub) damage(compilation.function, it);
                        });
                      }};
    return assertion_in(R"(.method static int32 Test(int32 a, int32 b) {
      ldarg a  brtrue compute  ldc.i4.0  ret
      compute: ldarg a  ldarg b  sub  ldarg b  mul  ret
    })",
                        {.faults = {&fault}, .verifies_ir = true});
  }
};

void nothing(Function&, Instruction&) {}
void drop_definition(Function&, Instruction& it) { remove(it); }
void widen_operand(Function& function, Instruction& it) { it.operands[1] = function.int64(1); }
void use_variable(Function& function, Instruction& it) { it.operands[1] = function.variable(Type::I32); }
void claim_immediate(Function&, Instruction& it) { it.form = Form::Immediate; }
void drop_terminator(Function&, Instruction& it) { remove(it.block->terminator()); }
void forget_edge(Function&, Instruction& it) { it.block->predecessors.clear(); }

TEST_F(IrVerifier, AcceptsWhatThePassesMake) { EXPECT_EQ(complaint<nothing>(), ""); }

TEST_F(IrVerifier, NamesThePassTheMethodAndTheInstruction) {
  EXPECT_THAT(complaint<drop_definition>(),
              AllOf(StartsWith("after cse, "), HasSubstr("Test"),
                    HasSubstr("a definition dominates its uses"), HasSubstr("mul")));
}

TEST_F(IrVerifier, ChecksOperands) {
  EXPECT_THAT(complaint<widen_operand>(), HasSubstr("operands have the types that the operation takes"));
  EXPECT_THAT(complaint<use_variable>(), HasSubstr("SSA form has no variables"));
  EXPECT_THAT(complaint<claim_immediate>(), HasSubstr("an immediate fits in 32 bits"));
}

TEST_F(IrVerifier, ChecksTheGraph) {
  EXPECT_THAT(complaint<drop_terminator>(), HasSubstr("a block ends in its only terminator"));
  EXPECT_THAT(complaint<forget_edge>(), HasSubstr("an edge is listed at both ends"));
}

}  // namespace
}  // namespace cilfuzz::jit
