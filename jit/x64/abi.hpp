// The calling convention of compiled code. It is our own: no C function is ever called.
//
// - Integer and float arguments go in the registers below, and the rest on the stack. A struct always goes
//   on the stack, by value. The callee pops, which is what lets a tail call pass more than it was given.
// - A struct result is written through an extra last argument. Any other is in rax or xmm0.
// - rdx holds the callee's method record, whenever that callee might need it.
// - rsp is a multiple of 16 at each call. rbp links the frames, and callee-saved registers lie just below it.
// - rax, rcx, rdx, xmm14 and xmm15 are never allocated. They serve for spilled operands, for the fixed
//   operands of divisions and shifts, and for services.
#pragma once

#include <array>
#include <cstdint>
#include <optional>

#include "jit/ir/types.hpp"
#include "jit/x64/registers.hpp"

namespace cilfuzz::jit::x64 {

/// One bit for each Register.
using RegisterSet = uint32_t;

constexpr RegisterSet bit(Register reg) { return RegisterSet{1} << static_cast<uint32_t>(reg); }

namespace abi {
using enum Register;

inline constexpr uint32_t kWordSize = 8;
inline constexpr uint32_t kStackAlignment = 16;
/// From rbp: the caller's rbp, the return address, and then the stack arguments.
inline constexpr int32_t kReturnAddress = 8;
inline constexpr int32_t kStackArguments = 16;
/// Kept free below the stack limit, for leaf methods, which do not check it.
inline constexpr uint32_t kStackReserve = 64 << 10;

inline constexpr Register kMethodRecord = Rdx;
/// Counts down at each loop header, and on entry to each method that makes a call.
inline constexpr Register kFuel = R15;
inline constexpr std::array kServiceOperands{Rax, Rcx, Rdx};
/// At a landing: the exception, and where it is going.
inline constexpr std::array kCaught{Rax, Rdx};

inline constexpr std::array kIntegerArguments{Rdi, Rsi, R8, R9, R10};
inline constexpr std::array kFloatArguments{Xmm0, Xmm1, Xmm2, Xmm3, Xmm4, Xmm5, Xmm6, Xmm7};
inline constexpr RegisterSet kCalleeSaved = bit(Rbx) | bit(R11) | bit(R12) | bit(R13) | bit(R14) | bit(Xmm8) |
                                            bit(Xmm9) | bit(Xmm10) | bit(Xmm11) | bit(Xmm12) | bit(Xmm13);

/// What the allocator may use. Any first few of each are a mix of caller-saved and callee-saved.
inline constexpr std::array kIntegerRegisters{Rdi, Rbx, Rsi, R12, R8, R13, R9, R14, R10, R11};
inline constexpr std::array kFloatRegisters{Xmm0,  Xmm8, Xmm1,  Xmm9, Xmm2,  Xmm10, Xmm3,
                                            Xmm11, Xmm4, Xmm12, Xmm5, Xmm13, Xmm6,  Xmm7};

constexpr Register result_register(Type type) { return is_float(type) ? Xmm0 : Rax; }
}  // namespace abi

/// Gives each argument of a call its place, in order.
class ArgumentPlacer {
 public:
  struct Place {
    std::optional<Register> reg;
    uint64_t offset = 0;  ///< From the first stack argument, if it is in no register.
  };

  /// `struct_size` is 0 for anything but a struct.
  Place next(Type type, uint32_t struct_size) {
    if (struct_size == 0 && is_float(type) && floats_ < abi::kFloatArguments.size()) {
      return {abi::kFloatArguments[floats_++]};
    }
    if (struct_size == 0 && !is_float(type) && integers_ < abi::kIntegerArguments.size()) {
      return {abi::kIntegerArguments[integers_++]};
    }
    const Place place{std::nullopt, stack_};
    stack_ += struct_size == 0 ? abi::kWordSize : round_up(struct_size, abi::kWordSize);
    return place;
  }

  uint64_t stack_size() const { return round_up(stack_, abi::kStackAlignment); }

 private:
  static uint64_t round_up(uint64_t size, uint64_t unit) { return (size + unit - 1) / unit * unit; }

  size_t integers_ = 0;
  size_t floats_ = 0;
  uint64_t stack_ = 0;
};

}  // namespace cilfuzz::jit::x64
