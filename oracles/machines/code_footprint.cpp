#include "oracles/machines/code_footprint.hpp"

#include <algorithm>

#include "oracles/machines/rights.hpp"

namespace cilfuzz::machines {

void CodeFootprint::add(vm::Extent code) {
  if (code.size == 0) return;
  for (vm::Extent& known : extents_) {
    if (code.begin > known.end() + kPageSize || known.begin > code.end() + kPageSize) continue;
    const vm::GuestAddress begin = std::min(known.begin, code.begin);
    known = {begin, std::max(known.end(), code.end()) - begin};
    return;
  }
  extents_.push_back(code);
}

void CodeFootprint::erase(vm::GuestMemory& memory) {
  for (const vm::Extent code : extents_)
    std::memset(memory.privileged(code.begin, code.size).data(), 0, code.size);
  extents_.clear();
}

}  // namespace cilfuzz::machines
