#include "oracles/coverage/block_map.hpp"

#include <fmt/format.h>

#include "oracles/coverage/trace_layout.hpp"
#include "reference-runtime/cil/errors.hpp"
#include "reference-runtime/support/folders.hpp"
#include "reference-runtime/support/lists.hpp"
#include "reference-runtime/support/text.hpp"

namespace cilfuzz::coverage {

BlockMap::BlockMap(std::span<const std::string> paths, BlockFinder find_blocks) {
  for (const std::string& path : paths) {
    if (find_first(binaries_, [&](const Binary& it) { return is_same_file(it.path, path); }) != nullptr)
      continue;
    if (const std::optional<ElfFile> file = ElfFile::open(path)) add(path, *file, find_blocks);
  }
  if (binaries_.size() > kMostBinaries)
    throw BadInput(fmt::format("a campaign can trace {} binaries, and the engines have {}", kMostBinaries,
                               binaries_.size()));
}

void BlockMap::add(const std::string& path, const ElfFile& file, BlockFinder find_blocks) {
  const std::vector<uint64_t> blocks = find_blocks(file.section(".text"), file.function_starts());
  if (blocks.empty() || blocks.back() > UINT32_MAX) return;
  const auto begin = static_cast<Block>(size());
  for (const uint64_t address : blocks) addresses_.push_back(static_cast<uint32_t>(address));
  Binary& binary =
      binaries_.emplace_back(Binary{path, stable_hash(file.content()), begin, static_cast<Block>(size())});

  const auto first_from = [&](uint64_t address) {
    return begin +
           static_cast<Block>(std::lower_bound(blocks.begin(), blocks.end(), address) - blocks.begin());
  };
  for (Symbol& symbol : file.functions()) {
    Function function{std::move(symbol.name), first_from(symbol.address),
                      first_from(symbol.address + symbol.size)};
    if (function.begin < function.end) binary.functions.push_back(std::move(function));
  }
}

}  // namespace cilfuzz::coverage
