#include "jit/backends.hpp"

#include <fmt/core.h>

#include "jit/x86/backend.hpp"
#include "jit/x86/faults.hpp"
#include "reference-runtime/cil/errors.hpp"

namespace cilfuzz::jit {

std::unique_ptr<Backend> make_backend(const vm::Target& target) {
  for (const x86::Abi* abi : {&x86::kAbi64, &x86::kAbi32}) {
    if (target == abi->convention.target) return std::make_unique<x86::Backend>(*abi);
  }
  throw Unsupported(fmt::format("a JIT back end for {}", name_of(target.architecture)));
}

std::span<const Fault> backend_faults() { return x86::planted_faults(); }

}  // namespace cilfuzz::jit
