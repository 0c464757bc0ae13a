// One method's machine code, and what the runtime needs to know about it. Offsets count from its first byte.
#pragma once

#include <bit>
#include <cstdint>
#include <vector>

#include "jit/backend/registers.hpp"
#include "jit/ir/function.hpp"

namespace cilfuzz::jit {

/// Four bytes that depend on where the code, or its callee, ends up.
struct Patch {
  /// What they hold until then.
  static constexpr uint32_t kUnresolved = 0x7EADC0DE;

  enum class Kind : uint8_t {
    Call,       ///< What makes a direct call reach `callee`.
    Constant,   ///< The address of a float at `target`.
    JumpTable,  ///< The address of a table at `target`.
    Case,       ///< In a jump table: the address of the instruction at `target`.
  };

  Kind kind = Kind::Call;
  uint32_t offset = 0;
  uint32_t target = 0;
  vm::Method* callee = nullptr;
};

/// The code from `offset` up to the next span comes from one IL instruction, and lies in one region.
struct Span {
  uint32_t offset = 0;
  RegionId region = kNoRegion;
  Position position;
};

/// The exception table's entry for one clause.
struct Handler {
  static constexpr uint32_t kNoLanding = 0;

  RegionId outer = kNoRegion;
  uint32_t landing = kNoLanding;  ///< There is none if nothing in the try block can throw.
  uint32_t filter_landing = kNoLanding;
};

struct Frame {
  /// A leaf that needs no memory leaves the frame pointer alone, and cannot throw.
  bool is_omitted = false;
  uint32_t size = 0;  ///< From the frame pointer down to the stack pointer.
  /// In order of number, a word each, downwards from the frame pointer.
  RegisterSet saved = 0;
  int32_t word_size = 8;
  uint32_t argument_size = 0;  ///< What it pops as it returns.
  // From the frame pointer, or 0. See Function.
  int32_t saved_method_record = 0;
  int32_t saved_stack_pointer = 0;

  /// Calls `visit(register, offset from the frame pointer)`.
  template <class Visit>
  void for_each_saved(const Visit& visit) const {
    int32_t offset = 0;
    for (RegisterSet left = saved; left != 0; left &= left - 1) {
      visit(static_cast<Register>(std::countr_zero(left)), offset -= word_size);
    }
  }
};

struct Code {
  std::vector<uint8_t> bytes;  ///< Instructions, and then constants and jump tables.
  uint32_t instructions_size = 0;
  Frame frame;
  std::vector<Patch> patches;
  std::vector<Span> spans;
  std::vector<Handler> handlers;  ///< By clause.
  std::vector<Body> bodies;
};

}  // namespace cilfuzz::jit
