#include "fuzzers/campaign/job.hpp"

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
  } catch (const Unsupported& error) {
    return harness_failure({.outcome = Outcome::Unsupported, .reason = error.what()});
  } catch (const LimitExceeded& error) {
    return harness_failure({.outcome = Outcome::LimitExceeded, .reason = error.what()});
  } catch (const std::exception& error) {
    return harness_failure({.outcome = Outcome::Assertion, .reason = error.what()});
  }
  if (!reply) return std::nullopt;
  const auto* death = std::get_if<verdict::Death>(&*reply);
  if (death == nullptr) return verdict::wire::decode<Trial>(std::get<std::string>(*reply));
  if (!can_resume_after(*death, request_.deaths)) return harness_failure(observation_of(*death, kLimits));
  request_.deaths.push_back(*death);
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
