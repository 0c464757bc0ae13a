// The one description of the machine that a program runs on. The VM, the interpreter and the JIT each take it
// as a value, so one process can hold several targets.
#pragma once

#include <cstdint>
#include <string_view>

namespace cilfuzz::vm {

enum class Architecture : uint8_t { X86_64, X86, Arm64, Arm, WebAssembly, Other32 };

constexpr std::string_view name_of(Architecture architecture) {
  switch (architecture) {
    case Architecture::X86_64: return "x86-64";
    case Architecture::X86: return "x86";
    case Architecture::Arm64: return "ARM64";
    case Architecture::Arm: return "32-bit ARM";
    case Architecture::WebAssembly: return "WebAssembly";
    case Architecture::Other32: return "32-bit";
  }
  return {};
}

struct Target {
  Architecture architecture = Architecture::X86_64;
  uint32_t pointer_size = 8;     ///< Also that of a native int, a reference and an argument's stack slot.
  uint32_t int64_alignment = 8;  ///< Of an int64 or a float64 field. A smaller scalar is aligned to its size.
  /// At a call. The rest of the calling convention names registers, and is with the architecture's back end.
  uint32_t stack_alignment = 16;

  bool is_32_bit() const { return pointer_size == 4; }

  // What compilers there may do, and the standard allows (I.12.1.3, I.12.6.2). Every 32-bit target is allowed
  // what x86 is, so that one program serves them all.

  /// As the x87 does, a result keeps more digits and a wider exponent until it is converted.
  bool may_extend_floats() const { return is_32_bit(); }
  /// A product is not rounded before it is added.
  bool may_fuse_products() const { return architecture != Architecture::X86_64; }
  bool may_need_alignment() const {
    return architecture != Architecture::X86_64 && architecture != Architecture::X86;
  }

  bool operator==(const Target&) const = default;
};

// As Linux has them.
inline constexpr Target kX86_64{.architecture = Architecture::X86_64};
inline constexpr Target kX86{.architecture = Architecture::X86, .pointer_size = 4, .int64_alignment = 4};
inline constexpr Target kArm64{.architecture = Architecture::Arm64};

/// One that is 32-bit has the layouts of x86.
constexpr Target target_of(Architecture architecture) {
  Target target =
      architecture == Architecture::X86_64 || architecture == Architecture::Arm64 ? kX86_64 : kX86;
  target.architecture = architecture;
  return target;
}

template <class Integer>
constexpr Integer align_up(Integer value, uint64_t alignment) {
  return static_cast<Integer>((value + alignment - 1) / alignment * alignment);
}

}  // namespace cilfuzz::vm
