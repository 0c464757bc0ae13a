// Finds the basic blocks of x86-64 code. It is a library of its own, since only it needs Zydis.
#pragma once

#include "oracles/coverage/block_map.hpp"

namespace cilfuzz::coverage {

/// A BlockFinder. A block begins at the target of a branch or a call, and after a branch or a return.
std::vector<uint64_t> find_blocks(const ElfFile::Section& code, std::span<const uint64_t> function_starts);

}  // namespace cilfuzz::coverage
