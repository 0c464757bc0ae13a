// Signals that end a run of guest code.
#pragma once

#include <csignal>
#include <optional>

#include "oracles/machines/faults.hpp"

namespace cilfuzz::machines::native {

/// From now on a fault in guest code makes cilfuzz_enter_guest return. A fault in host code goes wherever it
/// went before. It can be called again, and must be if something else has replaced the handlers.
void catch_guest_faults();

/// Gives the calling thread a stack for signal handlers, unless it has one: the guest's cannot be trusted.
void provide_signal_stack();

/// The fault that ended the last run, if one did. It is reported once.
std::optional<jit::Stop> take_fault();

/// For a signal handler: saves the guest's registers, and has cilfuzz_enter_guest return after the handler.
void abandon_guest(ucontext_t& context) noexcept;

}  // namespace cilfuzz::machines::native
