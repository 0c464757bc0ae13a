// Where each virtual register lives. It has one place for its whole life: the emitter's scratch registers
// make any operand work from the frame, so nothing has to be split or reloaded.
#pragma once

#include <cstdint>
#include <span>

#include "jit/backend/convention.hpp"
#include "jit/ir/function.hpp"

namespace cilfuzz::jit {

struct Location {
  enum class Kind : uint8_t { Nowhere, Register, Slot };

  Kind kind = Kind::Nowhere;
  Register reg{};
  uint32_t slot = 0;

  static Location in(Register reg) { return {Kind::Register, reg}; }
  /// Each spilled value has a new slot. A filter runs while the other slots of its frame are in use.
  static Location in_new_slot(Function& function) {
    function.slots.push_back({.size = sizeof(uint64_t)});
    return {Kind::Slot, {}, static_cast<uint32_t>(function.slots.size() - 1)};
  }

  bool is_register() const { return kind == Kind::Register; }
  bool operator==(const Location&) const = default;
};

struct Allocation {
  std::span<Location> locations;  ///< By value. A parameter that is never used is Nowhere.
  RegisterSet used = 0;
  const Convention* convention = nullptr;  ///< Whose registers these are, if there are any.

  Location& operator[](Value value) const { return locations[index_of(value)]; }
};

/// Linear scan, over at most `register_limit` registers of each kind.
Allocation allocate_registers(Function& function, const Convention& convention, size_t register_limit);

/// Puts everything in the frame.
Allocation allocate_slots(Function& function);

}  // namespace cilfuzz::jit
