// A machine that runs guest code on the real processor, inside the calling process.
#pragma once

#include <memory>

#include "jit/machine.hpp"

namespace cilfuzz::machines {

/// Guest code can reach the memory of the process, so use it in a worker whose death is expected.
///
/// Any number may exist, but only one runs at a time, and each only in the process that attached it.
/// attach() takes over the fault signals, and hands on those that host code raises. It throws Unsupported if
/// the kernel lacks seccomp or the guest's addresses are taken. The watchdog uses the signal SIGRTMIN + 1.
std::unique_ptr<jit::Machine> make_native();

/// Leaves the calling thread, for good, with the system calls that machines and the runtime need: memory,
/// clocks, its own signals, and descriptors that are already open. Every other call fails with EPERM.
/// Throws Unsupported if the kernel lacks seccomp.
void confine_worker();

}  // namespace cilfuzz::machines
