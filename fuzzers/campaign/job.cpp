#include "fuzzers/campaign/job.hpp"

#include <utility>

#include "oracles/workers/wire.hpp"

namespace cilfuzz::campaign {

namespace {

using verdict::Outcome;

verdict::Observation assertion_of(const std::exception& error) {
  return {.outcome = Outcome::Assertion, .breakage = {.assertion = error.what()}, .reason = error.what()};
}

}  // namespace

void Job::start(TrialRequest request) {
  request_ = std::move(request);
  worker_.send(workers::wire::encode(request_));
}

std::optional<Trial> Job::collect() {
  std::optional<workers::Reply> reply;
  try {
    reply = worker_.collect();
  } catch (const BadInput& error) {
    if (!starts_processes_) return give_up(assertion_of(error));
    throw;  // The runtime has gone, or the disk is full.
  } catch (const Unsupported& error) {
    return give_up({.outcome = Outcome::Unsupported, .reason = error.what()});
  } catch (const LimitExceeded& error) {
    return give_up({.outcome = Outcome::LimitExceeded, .reason = error.what()});
  } catch (const std::exception& error) {
    return give_up(assertion_of(error));
  }
  if (!reply) return std::nullopt;
  if (const auto* death = std::get_if<workers::Death>(&*reply)) {
    if (!compare::can_resume_after(*death, request_.deaths))
      return give_up(verdict::observation_of(*death, kLimits.cpu_time));
    request_.deaths.push_back(*death);
    worker_.send(workers::wire::encode(request_));
    return std::nullopt;
  }
  auto trial = workers::wire::decode<Trial>(std::get<std::string>(*reply));
  if (!wreck_) return trial;
  wreck_->il = std::move(trial.il);
  return std::exchange(wreck_, std::nullopt);
}

std::optional<Trial> Job::give_up(verdict::Observation what_happened) {
  if (wreck_) return std::exchange(wreck_, std::nullopt);
  Trial trial = harness_failure(std::move(what_happened));
  if (!trial.failed) return trial;
  wreck_ = std::move(trial);
  request_.is_only_printed = true;
  worker_.send(workers::wire::encode(request_));
  return std::nullopt;
}

Trial Job::run(TrialRequest request) {
  start(std::move(request));
  for (workers::Worker* const worker = &worker_;;) {
    workers::Worker::wait_for_any({&worker, 1});
    if (std::optional<Trial> trial = collect()) return std::move(*trial);
  }
}

}  // namespace cilfuzz::campaign
