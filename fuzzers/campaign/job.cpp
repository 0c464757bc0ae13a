#include "fuzzers/campaign/job.hpp"

#include <utility>

#include "oracles/verdict/wire.hpp"

namespace cilfuzz::campaign {

using verdict::Outcome;

void Job::start(TrialRequest request) {
  request_ = std::move(request);
  worker_.send(verdict::wire::encode(request_));
}

std::optional<Trial> Job::collect() {
  std::optional<verdict::Reply> reply;
  try {
    reply = worker_.collect();
  } catch (const BadInput& error) {
    if (!starts_processes_) return give_up({.outcome = Outcome::Assertion, .reason = error.what()});
    throw;  // The runtime has gone, or the disk is full.
  } catch (const Unsupported& error) {
    return give_up({.outcome = Outcome::Unsupported, .reason = error.what()});
  } catch (const LimitExceeded& error) {
    return give_up({.outcome = Outcome::LimitExceeded, .reason = error.what()});
  } catch (const std::exception& error) {
    return give_up({.outcome = Outcome::Assertion, .reason = error.what()});
  }
  if (!reply) return std::nullopt;
  if (const auto* death = std::get_if<verdict::Death>(&*reply)) {
    if (!can_resume_after(*death, request_.deaths)) return give_up(observation_of(*death, kLimits));
    request_.deaths.push_back(*death);
    worker_.send(verdict::wire::encode(request_));
    return std::nullopt;
  }
  auto trial = verdict::wire::decode<Trial>(std::get<std::string>(*reply));
  if (!wreck_) return trial;
  wreck_->il = std::move(trial.il);
  return std::exchange(wreck_, std::nullopt);
}

std::optional<Trial> Job::give_up(verdict::Observation what_happened) {
  if (wreck_) return std::exchange(wreck_, std::nullopt);
  Trial trial = harness_failure(std::move(what_happened));
  if (trial.failures.empty()) return trial;
  wreck_ = std::move(trial);
  request_.purpose = Purpose::Print;
  worker_.send(verdict::wire::encode(request_));
  return std::nullopt;
}

Trial Job::run(TrialRequest request) {
  start(std::move(request));
  for (verdict::Worker* const worker = &worker_;;) {
    verdict::Worker::wait_for_any({&worker, 1});
    if (std::optional<Trial> trial = collect()) return std::move(*trial);
  }
}

}  // namespace cilfuzz::campaign
