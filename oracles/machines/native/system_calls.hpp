// Seccomp filters. The other one is confine_worker(), in native.hpp.
#pragma once

namespace cilfuzz::machines::native {

/// From now on, a system call that the calling thread makes from the code region raises SIGSYS instead.
/// Throws Unsupported if the kernel lacks seccomp. It can be called again.
void forbid_guest_system_calls();

}  // namespace cilfuzz::machines::native
