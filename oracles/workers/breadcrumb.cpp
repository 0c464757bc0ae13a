#include "oracles/workers/breadcrumb.hpp"

#include <algorithm>

namespace cilfuzz::workers {

static_assert(std::atomic<uint64_t>::is_always_lock_free && std::atomic<double>::is_always_lock_free,
              "only lock-free atomics work between processes");

// The number is written first and read last, so a reader never holds an old leg to a new leg's allowance.
void Breadcrumb::Timer::begin(Seconds allowance) {
  number_.store(number_.load(std::memory_order_relaxed) + 1, std::memory_order_release);
  allowance_.store(allowance.count(), std::memory_order_release);
}

Breadcrumb::Leg Breadcrumb::Timer::read() const {
  const Seconds allowance(allowance_.load(std::memory_order_acquire));
  return {number_.load(std::memory_order_acquire), allowance};
}

void Breadcrumb::Text::write(std::string_view text) {
  size_ = text.copy(characters_.data(), characters_.size());
}

std::string Breadcrumb::Text::read() const {
  return {characters_.data(), std::min(size_, characters_.size())};
}

void Breadcrumb::end_run() {
  // Far more than the largest program takes to generate or to read.
  constexpr Seconds kAllowance{300};
  begin_run(kNoRun, kAllowance);
}

void Breadcrumb::begin_run(uint32_t run, Seconds allowance) {
  run_index_ = run;
  set_stage({});
  run_.begin(allowance);
}

void Breadcrumb::set_stage(std::string_view stage, std::string_view method, Seconds allowance) {
  stage_name_.write(stage);
  method_.write(method);
  stage_.begin(allowance);
}

Breadcrumb::Place Breadcrumb::place() const {
  Place place{.method = method_.read(), .stage = stage_name_.read()};
  if (run_index_ != kNoRun) place.run = run_index_;
  return place;
}

}  // namespace cilfuzz::workers
