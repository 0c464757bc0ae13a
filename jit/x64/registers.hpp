// The x86-64 registers that compiled code uses.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string_view>

namespace cilfuzz::jit::x64 {

/// The low four bits are the number that an instruction encodes.
enum class Register : uint8_t {
  // clang-format off
  Rax, Rcx, Rdx, Rbx, Rsp, Rbp, Rsi, Rdi, R8, R9, R10, R11, R12, R13, R14, R15,
  Xmm0, Xmm1, Xmm2, Xmm3, Xmm4, Xmm5, Xmm6, Xmm7, Xmm8, Xmm9, Xmm10, Xmm11, Xmm12, Xmm13, Xmm14, Xmm15,
  // clang-format on
};

inline constexpr size_t kGeneralRegisterCount = 16;
inline constexpr size_t kRegisterCount = 32;

constexpr bool is_xmm(Register reg) { return reg >= Register::Xmm0; }

/// "rax", "xmm3"
std::string_view name_of(Register reg);

}  // namespace cilfuzz::jit::x64
