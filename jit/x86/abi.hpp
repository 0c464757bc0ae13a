// The calling conventions of the two modes. In both, rax, rcx, rdx and the last two SSE registers are never
// allocated. They serve for spilled operands, for the fixed operands of divisions and shifts, and for
// services.
#pragma once

#include "jit/backend/convention.hpp"
#include "jit/x86/registers.hpp"
#include "reference-runtime/vm/memory/layout.hpp"

namespace cilfuzz::jit::x86 {

struct Abi {
  Convention convention;
  Register float_scratch{};
  Register second_float_scratch{};

  Type word = convention.word();
  int32_t word_size = static_cast<int32_t>(convention.target.pointer_size);
  vm::Layout layout{convention.target.pointer_size};

  bool is_32_bit() const { return word == Type::I32; }
};

inline constexpr Register kMethodRecord = Rdx;
inline constexpr int32_t kStackAlignment = 16;

inline constexpr std::array kIntegerArguments64{Rdi, Rsi, R8, R9, R10};
inline constexpr std::array kFloatArguments64{Xmm0, Xmm1, Xmm2, Xmm3, Xmm4, Xmm5, Xmm6, Xmm7};
inline constexpr std::array kIntegerRegisters64{Rdi, Rbx, Rsi, R12, R8, R13, R9, R14, R10, R11};
inline constexpr std::array kFloatRegisters64{Xmm0,  Xmm8, Xmm1,  Xmm9, Xmm2,  Xmm10, Xmm3,
                                              Xmm11, Xmm4, Xmm12, Xmm5, Xmm13, Xmm6,  Xmm7};

inline constexpr Abi kAbi64{
    .convention = {.target = vm::kX86_64,
                   .register_names = kNames64,
                   .program_counter_name = "rip",
                   .stack_pointer = Rsp,
                   .frame_pointer = Rbp,
                   .method_record = kMethodRecord,
                   .fuel = R15,
                   .integer_result = Rax,
                   .float_result = Xmm0,
                   .service_operands = {Rax, Rcx, Rdx},
                   .wide_service_operands = {Rax, Rcx},
                   .caught = {Rax, Rdx},
                   .integer_arguments = kIntegerArguments64,
                   .float_arguments = kFloatArguments64,
                   .callee_saved = bit(Rbx) | bit(R11) | bit(R12) | bit(R13) | bit(R14) | bit(Xmm8) |
                                   bit(Xmm9) | bit(Xmm10) | bit(Xmm11) | bit(Xmm12) | bit(Xmm13),
                   .integer_registers = kIntegerRegisters64,
                   .float_registers = kFloatRegisters64,
                   .return_address = 8,
                   .stack_arguments = 16},
    .float_scratch = Xmm15,
    .second_float_scratch = Xmm14};

inline constexpr std::array kIntegerRegisters32{Rsi, Rbx, Rdi};
inline constexpr std::array kFloatRegisters32{Xmm0, Xmm1, Xmm2, Xmm3, Xmm4, Xmm5};

/// Every argument goes on the stack.
inline constexpr Abi kAbi32{.convention = {.target = vm::kX86,
                                           .register_names = kNames32,
                                           .program_counter_name = "eip",
                                           .stack_pointer = Rsp,
                                           .frame_pointer = Rbp,
                                           .method_record = kMethodRecord,
                                           .integer_result = Rax,
                                           .float_result = Xmm0,
                                           .high_word = Rdx,
                                           .service_operands = {Rax, Rcx, Rdx},
                                           .wide_service_operands = {Xmm6, Xmm7},
                                           .caught = {Rax, Rcx},
                                           .callee_saved = bit(Rbx) | bit(Rsi) | bit(Rdi),
                                           .integer_registers = kIntegerRegisters32,
                                           .float_registers = kFloatRegisters32,
                                           .return_address = 4,
                                           .stack_arguments = 8},
                            .float_scratch = Xmm7,
                            .second_float_scratch = Xmm6};

static_assert(vm::kX86_64.stack_alignment == kStackAlignment && vm::kX86.stack_alignment == kStackAlignment);

}  // namespace cilfuzz::jit::x86
