// The blocks that a user wants tested most: those of some functions, named by a pattern or by a patch.
#pragma once

#include "oracles/coverage/block_map.hpp"

namespace cilfuzz::coverage {

/// The names of the C and C++ functions in which a unified diff changes a line, as the source spells them.
std::vector<std::string> functions_touched_by(std::string_view patch);

/// Each of `aims` is the path of a patch, or else a name in which `*` stands for anything. A name needs no
/// namespace, class or parameters. The result is sorted. Throws BadInput if one of them leads to no function
/// of the binaries.
std::vector<Block> blocks_aimed_at(std::span<const std::string> aims, const BlockMap& map);

}  // namespace cilfuzz::coverage
