// The encoder, read back by Zydis. The registers and addresses that need special encodings are all covered.
#include "jit/x86/assembler.hpp"

#include <fmt/core.h>
#include <gmock/gmock.h>

#include "jit/x86/zydis.hpp"
#include "reference-runtime/cil/errors.hpp"

namespace cilfuzz::jit::x86 {
namespace {

using testing::ElementsAre;

class Encoding : public testing::Test {
 protected:
  explicit Encoding(const Abi& abi = kAbi64) : abi_(abi) {}

  /// What has been assembled, one line for each instruction.
  std::vector<std::string> lines(bool short_branches = true) {
    assembler_.finish(code_, short_branches);
    std::vector<std::string> all;
    ZydisDisassembledInstruction read;
    for (size_t at = 0; at < code_.instructions_size; at += read.info.length) {
      if (!ZYAN_SUCCESS(ZydisDisassembleIntel(zydis_for(abi_).machine_mode, at, &code_.bytes[at],
                                              code_.instructions_size - at, &read))) {
        all.emplace_back("(bad)");
        break;
      }
      all.emplace_back(read.text);
    }
    return all;
  }

  void pad(int bytes) {
    for (int i = 0; i < bytes; ++i) assembler_.leave();
  }

  const Abi& abi_;
  std::vector<std::byte> memory_ = std::vector<std::byte>(1 << 16);
  Arena arena_{memory_};
  Assembler assembler_{arena_, abi_};
  Code code_;
};

std::vector<Register> general_registers() {
  std::vector<Register> all;
  for (uint8_t number = 0; number < 16; ++number) all.push_back(Register{number});
  return all;
}

TEST_F(Encoding, ReachesEveryBaseIndexScaleAndDisplacement) {
  const std::array<std::pair<int32_t, const char*>, 5> displacements{
      {{0, ""}, {127, "+0x7F"}, {128, "+0x80"}, {-128, "-0x80"}, {-129, "-0x81"}}};
  std::vector<std::string> expected;
  for (const Register base : general_registers()) {
    for (const auto& [displacement, text] : displacements) {
      for (const Register index : general_registers()) {
        const auto scale = static_cast<uint8_t>(2 << expected.size() % 3);
        const Operand plain(base, displacement);
        assembler_.lea(Type::I64, R9, index == Rsp ? plain : plain.indexed(index, scale));
        expected.push_back(fmt::format(
            "lea r9, [{}{}{}]", abi_.convention.name_of(base),
            index == Rsp ? "" : fmt::format("+{}*{}", abi_.convention.name_of(index), scale), text));
      }
    }
  }
  EXPECT_EQ(lines(), expected);
}

TEST_F(Encoding, NamesLowBytesAndNeverHighOnes) {
  assembler_.store(Access::I8, Operand(Rax, 0), Rsi);
  assembler_.load(Type::I32, Access::U8, Rax, Rdi);
  assembler_.set_if(Flags::Less, Rsi);
  assembler_.set_if(Flags::Below, R12);
  EXPECT_THAT(lines(), ElementsAre("mov [rax], sil", "movzx eax, dil", "setl sil", "setb r12b"));
}

TEST_F(Encoding, KeepsAnImmediateAtTheEdgeOfItsForm) {
  for (const int32_t value : {127, 128, -128, -129})
    assembler_.arithmetic(Arithmetic::Add, Type::I32, Rbx, value);
  for (const int64_t bits :
       {int64_t{UINT32_MAX}, int64_t{1} << 32, int64_t{INT32_MIN}, int64_t{INT32_MIN} - 1})
    assembler_.move(R8, bits);
  EXPECT_THAT(lines(), ElementsAre("add ebx, 0x7F", "add ebx, 0x80", "add ebx, 0xFFFFFF80",
                                   "add ebx, 0xFFFFFF7F", "mov r8d, 0xFFFFFFFF", "mov r8, 0x100000000",
                                   "mov r8, 0xFFFFFFFF80000000", "mov r8, 0xFFFFFFFF7FFFFFFF"));
}

TEST_F(Encoding, PutsAnSsePrefixBeforeRex) {
  assembler_.scalar(Scalar::Add, Type::F64, Xmm9, Xmm1);
  assembler_.convert_to_float(Type::F32, Xmm0, Type::I64, R10);
  assembler_.move_bits(Type::I64, Rax, Xmm15);
  EXPECT_THAT(lines(), ElementsAre("addsd xmm9, xmm1", "cvtsi2ss xmm0, r10", "movq rax, xmm15"));
}

TEST_F(Encoding, GrowsABranchThatAnotherPushesOutOfReach) {
  const Label near = assembler_.new_label();
  const Label far = assembler_.new_label();
  assembler_.jump(near);  // It would reach, if the next were short.
  assembler_.jump_if(Flags::Equal, far);
  pad(125);
  assembler_.bind(near);
  pad(3);
  assembler_.bind(far);
  assembler_.jump(near);
  const std::vector<std::string> all = lines();
  EXPECT_EQ(assembler_.offset_of(near), 5 + 6 + 125);
  EXPECT_EQ(all[0], "jmp 0x0000000000000088");
  EXPECT_EQ(all[1], "jz 0x000000000000008B");
  EXPECT_EQ(all.back(), all[0]);
  EXPECT_EQ(code_.instructions_size, assembler_.offset_of(far) + 2);
}

class Encoding32 : public Encoding {
 protected:
  Encoding32() : Encoding(kAbi32) {}
};

TEST_F(Encoding32, HasTheFormsThatPairsNeed) {
  assembler_.arithmetic(Arithmetic::Adc, Type::I32, Rax, Rsi);
  assembler_.arithmetic(Arithmetic::Sbb, Type::I32, Operand(Operand::Kind::Absolute, 0x2000), 0);
  assembler_.shift_double(DoubleShift::Left, Rax, Rdi, 5);
  assembler_.shift_double(DoubleShift::Right, Rax, Rbx, std::nullopt);
  assembler_.interleave(Xmm7, Xmm6);
  EXPECT_THAT(lines(), ElementsAre("adc eax, esi", "sbb dword ptr [0x00002000], 0x00", "shld eax, edi, 0x05",
                                   "shrd eax, ebx, cl", "punpckldq xmm7, xmm6"));
}

TEST_F(Encoding32, IncrementsInOneByte) {
  assembler_.increment(Type::I32, Rsi);
  assembler_.decrement(Type::I32, Rbx);
  EXPECT_THAT(lines(), ElementsAre("inc esi", "dec ebx"));
  EXPECT_EQ(code_.instructions_size, 2);
}

TEST_F(Encoding32, RefusesWhatNeedsARexPrefix) {
  assembler_.store(Access::I8, Operand(Rsi, 0), Rbx);
  assembler_.load(Type::I32, Access::I8, Rdi, Rdx);
  EXPECT_THROW(assembler_.store(Access::I8, Operand(Rax, 0), Rsi), InternalError);
  EXPECT_THROW(assembler_.load(Type::I32, Access::U8, Rax, Rdi), InternalError);
  EXPECT_THROW(assembler_.move(Type::I64, Rax, Rbx), InternalError);
  EXPECT_THAT(lines(), ElementsAre("mov [esi], bl", "movsx edi, dl"));
}

}  // namespace
}  // namespace cilfuzz::jit::x86
