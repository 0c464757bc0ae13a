#include "jit/faults/faults.hpp"

#include <vector>

#include "jit/backends.hpp"
#include "jit/faults/sites.hpp"

namespace cilfuzz::jit {

std::span<const Fault> all_faults() {
  static const std::vector<Fault> all = [] {
    using namespace faults;
    std::vector<Fault> joined;
    for (const auto group : {front_end, arithmetic, flow, memory, pairs, allocation, backend_faults, encoding,
                             tables, tiers, breakages}) {
      for (const Fault& fault : group()) joined.push_back(fault);
    }
    return joined;
  }();
  return all;
}

}  // namespace cilfuzz::jit
