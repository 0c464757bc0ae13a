// Page tables that map each guest address to itself, with its rights to read and write.
#pragma once

#include <vector>

#include "oracles/machines/rights.hpp"
#include "reference-runtime/vm/target.hpp"

namespace cilfuzz::machines {

/// The tables' entries, for loading at the physical address `base`. The top-level table comes first. A 32-bit
/// target has those of the physical address extension, which lack the topmost level.
std::vector<uint64_t> build_page_tables(vm::GuestAddress base, const vm::Target& target);

}  // namespace cilfuzz::machines
