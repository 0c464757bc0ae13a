// The back ends that the JIT has.
#pragma once

#include <memory>
#include <span>

#include "jit/backend/backend.hpp"
#include "jit/faults/faults.hpp"

namespace cilfuzz::jit {

/// Throws Unsupported if there is none for the target.
std::unique_ptr<Backend> make_backend(const vm::Target& target);

/// The planted faults that concern one back end's registers or encoding.
std::span<const Fault> backend_faults();

}  // namespace cilfuzz::jit
