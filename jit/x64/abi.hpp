// The calling convention on x86-64. rax, rcx, rdx, xmm14 and xmm15 are never allocated. They serve for
// spilled operands, for the fixed operands of divisions and shifts, and for services.
#pragma once

#include "jit/backend/convention.hpp"
#include "jit/x64/registers.hpp"
#include "reference-runtime/vm/memory/layout.hpp"

namespace cilfuzz::jit::x64::abi {

inline constexpr std::array kIntegerArguments{Rdi, Rsi, R8, R9, R10};
inline constexpr std::array kFloatArguments{Xmm0, Xmm1, Xmm2, Xmm3, Xmm4, Xmm5, Xmm6, Xmm7};
inline constexpr std::array kIntegerRegisters{Rdi, Rbx, Rsi, R12, R8, R13, R9, R14, R10, R11};
inline constexpr std::array kFloatRegisters{Xmm0,  Xmm8, Xmm1,  Xmm9, Xmm2,  Xmm10, Xmm3,
                                            Xmm11, Xmm4, Xmm12, Xmm5, Xmm13, Xmm6,  Xmm7};

inline constexpr Convention kConvention{
    .target = vm::kX86_64,
    .register_names = kRegisterNames,
    .program_counter_name = "rip",
    .stack_pointer = Rsp,
    .frame_pointer = Rbp,
    .method_record = Rdx,
    .fuel = R15,
    .integer_result = Rax,
    .float_result = Xmm0,
    .service_operands = {Rax, Rcx, Rdx},
    .caught = {Rax, Rdx},
    .integer_arguments = kIntegerArguments,
    .float_arguments = kFloatArguments,
    .callee_saved = bit(Rbx) | bit(R11) | bit(R12) | bit(R13) | bit(R14) | bit(Xmm8) | bit(Xmm9) |
                    bit(Xmm10) | bit(Xmm11) | bit(Xmm12) | bit(Xmm13),
    .integer_registers = kIntegerRegisters,
    .float_registers = kFloatRegisters,
    .return_address = 8,
    .stack_arguments = 16,
};

// Short names for what the emitter and the checker use most.
inline constexpr uint32_t kWordSize = kConvention.target.pointer_size;
inline constexpr uint32_t kStackAlignment = kConvention.target.stack_alignment;
inline constexpr vm::Layout kLayout{kWordSize};
inline constexpr Register kMethodRecord = kConvention.method_record;
inline constexpr Register kFuel = kConvention.fuel;

constexpr Register result_register(Type type) {
  return is_float(type) ? kConvention.float_result : kConvention.integer_result;
}

}  // namespace cilfuzz::jit::x64::abi
