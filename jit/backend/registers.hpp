// Machine registers, as the parts of the JIT that serve every architecture see them.
#pragma once

#include <cstddef>
#include <cstdint>

namespace cilfuzz::jit {

/// Each back end numbers its own, from zero.
enum class Register : uint8_t {};

/// One bit for each Register.
using RegisterSet = uint64_t;

/// No architecture has more.
inline constexpr size_t kRegisterLimit = 64;

constexpr RegisterSet bit(Register reg) { return RegisterSet{1} << static_cast<uint32_t>(reg); }

}  // namespace cilfuzz::jit
