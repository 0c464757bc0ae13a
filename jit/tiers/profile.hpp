// The classes of the receivers that each virtual call has met in tier 0. It lasts for one run.
#pragma once

#include <cstdint>
#include <map>
#include <utility>
#include <vector>

#include "jit/ir/function.hpp"

namespace cilfuzz::jit {

class Profile {
 public:
  void reset();

  /// Returns the number by which compiled code names a call.
  size_t add_site(const Function& function, const Instruction& call);
  /// Throws GuestFault unless there is such a site.
  void count(uint64_t site, vm::Class& receiver);

  /// The most frequent, and of those the first. Null if the call has never run.
  vm::Class* likeliest_receiver(const Function& function, const Instruction& call) const;

 private:
  /// An instruction of a method's IL, which is the same in every compilation.
  using Site = std::pair<const vm::Method*, uint32_t>;

  struct Count {
    vm::Class* receiver = nullptr;
    uint64_t calls = 0;
  };

  static Site site_of(const Function& function, const Instruction& call);

  std::map<Site, size_t> numbers_;
  std::vector<std::vector<Count>> histograms_;  // By number.
};

}  // namespace cilfuzz::jit
