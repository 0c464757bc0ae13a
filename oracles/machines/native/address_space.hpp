// The guest's fixed addresses as real addresses of this process.
#pragma once

#include "oracles/machines/rights.hpp"

namespace cilfuzz::machines::native {

/// A read-only page of pointers to the gate, one for each service, within reach of a 32-bit address.
inline constexpr vm::GuestAddress kGateTable = vm::regions::kReadable.begin - 256 * kPageSize;

/// Claims the addresses for the life of the process, or throws Unsupported. It can be called again.
void reserve_guest_addresses();

/// Shows the pages of a shareable memory at the guest's addresses, with the guest's rights, in place of
/// whatever was shown. The host keeps its own view, which has no gaps and is all writable.
void show(vm::GuestMemory& memory);
void show_nothing() noexcept;

}  // namespace cilfuzz::machines::native
