#include "jit/tiers/profile.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "reference-runtime/vm/errors.hpp"

namespace cilfuzz::jit {

void Profile::reset() {
  numbers_.clear();
  histograms_.clear();
}

Profile::Site Profile::site_of(const Function& function, const Instruction& call) {
  return {function.bodies[call.position.body].method, call.position.at};
}

size_t Profile::add_site(const Function& function, const Instruction& call) {
  const auto [site, is_new] = numbers_.try_emplace(site_of(function, call), histograms_.size());
  if (is_new) histograms_.emplace_back();
  return site->second;
}

void Profile::count(uint64_t site, vm::Class& receiver) {
  if (site >= histograms_.size()) throw vm::GuestFault(fmt::format("there is no call site {}", site));
  std::vector<Count>& histogram = histograms_[site];
  const auto seen = std::find_if(histogram.begin(), histogram.end(),
                                 [&](const Count& count) { return count.receiver == &receiver; });
  ++(seen != histogram.end() ? *seen : histogram.emplace_back(Count{&receiver})).calls;
}

vm::Class* Profile::likeliest_receiver(const Function& function, const Instruction& call) const {
  const auto site = numbers_.find(site_of(function, call));
  if (site == numbers_.end()) return nullptr;
  const std::vector<Count>& histogram = histograms_[site->second];
  const auto likeliest = std::max_element(histogram.begin(), histogram.end(),
                                          [](const Count& a, const Count& b) { return a.calls < b.calls; });
  return likeliest != histogram.end() ? likeliest->receiver : nullptr;
}

}  // namespace cilfuzz::jit
