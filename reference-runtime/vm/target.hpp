// The one description of the machine that a program runs on. The VM, the interpreter and the JIT each take it
// as a value, so one process can hold several targets.
#pragma once

#include <cstdint>
#include <string_view>

namespace cilfuzz::vm {

enum class Architecture : uint8_t { X86_64, X86, Arm64 };

constexpr std::string_view name_of(Architecture architecture) {
  switch (architecture) {
    case Architecture::X86_64: return "x86-64";
    case Architecture::X86: return "x86";
    case Architecture::Arm64: return "ARM64";
  }
  return {};
}

struct Target {
  Architecture architecture = Architecture::X86_64;
  uint32_t pointer_size = 8;     ///< Also that of a native int, a reference and an argument's stack slot.
  uint32_t int64_alignment = 8;  ///< Of an int64 or a float64 field. A smaller scalar is aligned to its size.
  /// At a call. The rest of the calling convention names registers, and is with the architecture's back end.
  uint32_t stack_alignment = 16;

  bool operator==(const Target&) const = default;
};

// As Linux has them.
inline constexpr Target kX86_64{.architecture = Architecture::X86_64};
inline constexpr Target kX86{.architecture = Architecture::X86, .pointer_size = 4, .int64_alignment = 4};
inline constexpr Target kArm64{.architecture = Architecture::Arm64};

template <class Integer>
constexpr Integer align_up(Integer value, uint64_t alignment) {
  return static_cast<Integer>((value + alignment - 1) / alignment * alignment);
}

}  // namespace cilfuzz::vm
