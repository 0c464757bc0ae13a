// x86-64 page tables that map each guest address to itself, with its rights to read and write.
#pragma once

#include <vector>

#include "oracles/machines/rights.hpp"

namespace cilfuzz::machines {

/// The tables' entries, for loading at the physical address `base`. The top-level table comes first.
std::vector<uint64_t> build_page_tables(vm::GuestAddress base);

}  // namespace cilfuzz::machines
