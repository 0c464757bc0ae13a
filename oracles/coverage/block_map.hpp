// The basic blocks of the binaries that a campaign traces, numbered from 0 over all of them.
#pragma once

#include <span>

#include "oracles/coverage/elf_file.hpp"

namespace cilfuzz::coverage {

using Block = uint32_t;

/// Gives their addresses, sorted. See blocks.hpp.
using BlockFinder = std::vector<uint64_t> (*)(const ElfFile::Section& code,
                                              std::span<const uint64_t> function_starts);

/// The blocks [begin, end).
struct Function {
  std::string name;
  Block begin = 0;
  Block end = 0;
};

struct Binary {
  std::string path;
  std::string fingerprint;  ///< Of its content.
  Block begin = 0;
  Block end = 0;
  std::vector<Function> functions;  ///< Empty if it has no symbols.
};

class BlockMap {
 public:
  BlockMap() = default;
  /// It leaves out a file that cannot be traced, such as one for another processor. Throws BadInput if one
  /// cannot be read, or there are too many.
  BlockMap(std::span<const std::string> paths, BlockFinder find_blocks);

  const std::vector<Binary>& binaries() const { return binaries_; }
  /// Of each block, in its own binary.
  const std::vector<uint32_t>& addresses() const { return addresses_; }
  size_t size() const { return addresses_.size(); }

 private:
  void add(const std::string& path, const ElfFile& file, BlockFinder find_blocks);

  std::vector<Binary> binaries_;
  std::vector<uint32_t> addresses_;
};

}  // namespace cilfuzz::coverage
