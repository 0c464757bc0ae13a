// The registers that compiled code uses. In 32-bit mode, each of the first eight stands for its lower half.
#pragma once

#include <array>
#include <string_view>

#include "jit/backend/registers.hpp"

namespace cilfuzz::jit::x86 {

// The low four bits are the number that an instruction encodes.
inline constexpr Register Rax{0}, Rcx{1}, Rdx{2}, Rbx{3}, Rsp{4}, Rbp{5}, Rsi{6}, Rdi{7};
inline constexpr Register R8{8}, R9{9}, R10{10}, R11{11}, R12{12}, R13{13}, R14{14}, R15{15};
inline constexpr Register Xmm0{16}, Xmm1{17}, Xmm2{18}, Xmm3{19}, Xmm4{20}, Xmm5{21}, Xmm6{22}, Xmm7{23};
inline constexpr Register Xmm8{24}, Xmm9{25}, Xmm10{26}, Xmm11{27}, Xmm12{28}, Xmm13{29}, Xmm14{30},
    Xmm15{31};

inline constexpr size_t kGeneralRegisterCount = 16;
inline constexpr size_t kRegisterCount = 32;

inline constexpr std::array<std::string_view, kRegisterCount> kNames64{
    "rax",  "rcx",  "rdx",  "rbx",  "rsp",   "rbp",   "rsi",   "rdi",   "r8",    "r9",   "r10",
    "r11",  "r12",  "r13",  "r14",  "r15",   "xmm0",  "xmm1",  "xmm2",  "xmm3",  "xmm4", "xmm5",
    "xmm6", "xmm7", "xmm8", "xmm9", "xmm10", "xmm11", "xmm12", "xmm13", "xmm14", "xmm15"};

inline constexpr std::array<std::string_view, kRegisterCount> kNames32{
    // clang-format off
    "eax",  "ecx",  "edx",  "ebx",  "esp",  "ebp",  "esi",  "edi",  {}, {}, {}, {}, {}, {}, {}, {},
    "xmm0", "xmm1", "xmm2", "xmm3", "xmm4", "xmm5", "xmm6", "xmm7",
    // clang-format on
};

constexpr bool is_xmm(Register reg) { return reg >= Xmm0; }
/// Without a REX prefix, which 32-bit mode lacks, the bytes numbered 4 to 7 are ah to bh.
constexpr bool has_plain_low_byte(Register reg) { return reg <= Rbx; }

}  // namespace cilfuzz::jit::x86
