// The machine-code oracle, on methods whose code is swapped for bytes that each break one rule.
#include <sstream>

#include "jit/compilation.hpp"
#include "jit/faults/faults.hpp"
#include "jit/tests/rig.hpp"
#include "jit/x86/registers.hpp"

namespace cilfuzz::jit::x86 {
namespace {

using testing::EndsWith;

// Each frame has 16 bytes, of which the first word is for rbx.
constexpr Frame kFrame{.size = 16, .saved = bit(Rbx)};
constexpr Frame kLeaf{.is_omitted = true};
const std::string kPrologue =
    "55  48 89 e5  53  48 83 ec 08  ";                  // push rbp; mov rbp, rsp; push rbx; sub rsp, 8
const std::string kEpilogue = "  48 8b 5d f8  c9  c3";  // mov rbx, [rbp-8]; leave; ret

class CodeChecker : public Rig {
 protected:
  std::string violation(const std::string& hex, Frame frame, std::vector<Patch> patches = {}) {
    static Code substitute;
    substitute = {.frame = frame, .patches = std::move(patches), .spans = {{}}};
    std::istringstream bytes(hex);
    for (unsigned byte = 0; bytes >> std::hex >> byte;)
      substitute.bytes.push_back(static_cast<uint8_t>(byte));
    substitute.instructions_size = static_cast<uint32_t>(substitute.bytes.size());
    const Fault swap{"swap", Stage::Emit, Fault::When::After, [](Compilation& it) { it.code = substitute; }};
    return assertion_in(".method static void Test() { ret }", {.faults = {&swap}});
  }

  std::string in_leaf(const std::string& hex) { return violation(hex, kLeaf); }
  std::string in_frame(const std::string& hex) { return violation(kPrologue + hex + kEpilogue, kFrame); }
};

TEST_F(CodeChecker, AcceptsCodeThatKeepsTheRules) {
  EXPECT_EQ(in_leaf("74 02  31 c0  c3"), "");  // je over; xor eax, eax; over: ret
  EXPECT_EQ(in_frame("31 db  ff d0"), "");     // xor ebx, ebx; call rax
}

TEST_F(CodeChecker, WantsEveryByteToDecode) {
  EXPECT_THAT(in_leaf("06  c3"), EndsWith("every instruction decodes"));
  EXPECT_THAT(in_leaf("c3  b8 00"), EndsWith("every instruction decodes"));
}

TEST_F(CodeChecker, KeepsToBaselineInstructions) {
  // syscall; popcnt eax, eax; vaddsd xmm0, xmm0, xmm0; fprem; hlt
  for (const char* instruction : {"0f 05", "f3 0f b8 c0", "c5 fb 58 c0", "d9 f8", "f4"})
    EXPECT_THAT(in_frame(instruction), EndsWith("every instruction is in the allowed set")) << instruction;
}

TEST_F(CodeChecker, FollowsEveryBranch) {
  EXPECT_THAT(in_leaf("74 01  31 c0  c3"), EndsWith("a branch goes to the start of an instruction"));
  EXPECT_THAT(in_leaf("74 01  c3"), EndsWith("control stays within the method"));
  EXPECT_THAT(in_leaf("31 c0"), EndsWith("control stays within the method"));
  EXPECT_THAT(in_leaf("74 01  50  58  c3"), EndsWith("the stack is the same on every way to an instruction"));
}

TEST_F(CodeChecker, WantsCallsToReachAMethod) {
  EXPECT_THAT(in_frame("e8 00 00 00 00"), EndsWith("a call goes to a method or a trampoline"));
  EXPECT_THAT(in_leaf("ff d0  c3"), EndsWith("a method that calls has a frame"));
}

TEST_F(CodeChecker, WantsAConstantToLieInTheData) {
  const Patch at_the_code{.kind = Patch::Kind::Constant, .offset = 5, .target = 0};
  EXPECT_THAT(violation("f2 0f 10 04 25 00 00 00 00  c3", kLeaf, {at_the_code}),  // movsd xmm0, [address]
              EndsWith("constants and tables lie in the method's data"));
}

TEST_F(CodeChecker, TracksTheStack) {
  EXPECT_THAT(in_frame("50  ff d0"), EndsWith("the stack is aligned at a call"));
  EXPECT_THAT(in_leaf("50  c3"), EndsWith("a method leaves the stack as it found it"));
  EXPECT_THAT(in_leaf("c2 08 00"), EndsWith("a method leaves the stack as it found it"));
  EXPECT_THAT(in_frame("48 89 c4"), EndsWith("rsp and rbp only build and leave frames"));  // mov rsp, rax
}

TEST_F(CodeChecker, GuardsCalleeSavedRegisters) {
  EXPECT_THAT(in_frame("45 31 e4"), EndsWith("a callee-saved register is saved before it changes"));  // r12
  EXPECT_THAT(in_leaf("45 0f 57 c0  c3"),
              EndsWith("a callee-saved register is saved before it changes"));  // xmm8
  EXPECT_THAT(violation(kPrologue + "31 db  c9  c3", kFrame),
              EndsWith("callee-saved registers are restored"));
  EXPECT_THAT(in_leaf("49 ff c7  c3"), EndsWith("the fuel only counts down"));  // inc r15
}

}  // namespace
}  // namespace cilfuzz::jit::x86
