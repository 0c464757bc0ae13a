// The calling convention of compiled code, as a table that each back end fills in. The register allocator and
// the runtime read it. It is our own, since no C function is ever called, and every back end keeps to this:
//
// - Integer and float arguments go in registers while those last, and the rest on the stack. A struct always
//   goes on the stack, by value. The callee pops, which is what lets a tail call pass more than it was given.
// - A struct result is written through an extra last argument.
// - The frame pointer points at the caller's frame pointer, and callee-saved registers lie just below it.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <string_view>

#include "jit/backend/registers.hpp"
#include "jit/ir/types.hpp"
#include "reference-runtime/vm/memory/guest_memory.hpp"
#include "reference-runtime/vm/target.hpp"

namespace cilfuzz::jit {

/// Kept free below the stack limit, for leaf methods, which do not check it.
inline constexpr uint32_t kStackReserve = 64 << 10;

/// 64 bits at the top of the stack, above the outermost frame.
inline constexpr vm::GuestAddress kFuelCell = vm::regions::kStack.end() - sizeof(uint64_t);

struct Convention {
  vm::Target target;
  /// By number. One that the target lacks has no name.
  std::span<const std::string_view> register_names;
  std::string_view program_counter_name;

  Register stack_pointer{};
  Register frame_pointer{};
  /// Holds the callee's method record, whenever that callee might need it.
  Register method_record{};
  /// Counts down at each loop header, and on entry to each method that makes a call. Where no register can be
  /// spared, it is at kFuelCell.
  std::optional<Register> fuel;
  Register integer_result{};  ///< Also of every service.
  Register float_result{};
  /// On a 32-bit target: the upper half of a 64-bit result, or of where an exception is going.
  std::optional<Register> high_word;
  std::array<Register, 3> service_operands{};
  /// For those that have 64 bits on every target.
  std::array<Register, 2> wide_service_operands{};
  /// At a landing: the exception, and where it is going.
  std::array<Register, 2> caught{};

  std::span<const Register> integer_arguments;
  std::span<const Register> float_arguments;
  RegisterSet callee_saved = 0;
  /// What the allocator may use. Where there are both, any first few mix caller-saved and callee-saved.
  std::span<const Register> integer_registers;
  std::span<const Register> float_registers;

  // From the frame pointer.
  int32_t return_address = 0;
  int32_t stack_arguments = 0;

  constexpr Type word() const { return target.pointer_size == sizeof(uint32_t) ? Type::I32 : Type::I64; }

  template <class Visit>
  void for_each_register(const Visit& visit) const {
    for (size_t number = 0; number < register_names.size(); ++number) {
      if (!register_names[number].empty()) visit(static_cast<Register>(number));
    }
  }
  std::string_view name_of(Register reg) const { return register_names[static_cast<size_t>(reg)]; }
};

/// Gives each argument of a call its place, in order.
class ArgumentPlacer {
 public:
  struct Place {
    std::optional<Register> reg;
    uint64_t offset = 0;  ///< From the first stack argument, if it is in no register.
  };

  explicit ArgumentPlacer(const Convention& convention) : convention_(convention) {}

  /// `struct_size` is 0 for anything but a struct.
  Place next(Type type, uint32_t struct_size) {
    if (struct_size == 0 && is_float(type) && floats_ < convention_.float_arguments.size()) {
      return {convention_.float_arguments[floats_++]};
    }
    if (struct_size == 0 && !is_float(type) && integers_ < convention_.integer_arguments.size()) {
      return {convention_.integer_arguments[integers_++]};
    }
    const Place place{std::nullopt, stack_};
    const uint64_t size = struct_size != 0 ? struct_size : size_of(access_of(type));
    stack_ += vm::align_up(size, convention_.target.pointer_size);
    return place;
  }

  uint64_t stack_size() const { return vm::align_up(stack_, convention_.target.stack_alignment); }

 private:
  const Convention& convention_;
  size_t integers_ = 0;
  size_t floats_ = 0;
  uint64_t stack_ = 0;
};

}  // namespace cilfuzz::jit
