// A machine that emulates x86-64 or 32-bit x86 with Unicorn.
#pragma once

#include <memory>

#include "jit/machine.hpp"

namespace cilfuzz::machines {

/// It starts no thread, so a process that holds one may fork. Its watchdog uses the signal SIGRTMIN + 1.
std::unique_ptr<jit::Machine> make_unicorn(const vm::Target& target = vm::kX86_64);

}  // namespace cilfuzz::machines
