#include "jit/backends.hpp"

#include <fmt/core.h>

#include "jit/x64/backend.hpp"
#include "jit/x64/faults.hpp"
#include "reference-runtime/cil/errors.hpp"

namespace cilfuzz::jit {

std::unique_ptr<Backend> make_backend(const vm::Target& target) {
  if (target == x64::abi::kConvention.target) return std::make_unique<x64::Backend>();
  throw Unsupported(fmt::format("a JIT back end for {}", name_of(target.architecture)));
}

std::span<const Fault> backend_faults() { return x64::planted_faults(); }

}  // namespace cilfuzz::jit
