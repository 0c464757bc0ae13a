#include "fuzzers/triage/triager.hpp"

#include "oracles/verdict/wire.hpp"

namespace cilfuzz::triage {

namespace wire = verdict::wire;

Triager::Triager()
    : worker_([](std::string_view request, verdict::Breadcrumb& /*breadcrumb*/) {
        return wire::encode(triage(wire::decode<Failure>(request)));
      }) {}

void Triager::start(Failure failure) {
  failure_ = std::move(failure);
  worker_.send(wire::encode(failure_));
}

std::optional<Report> Triager::collect() {
  try {
    const std::optional<verdict::Reply> reply = worker_.collect();
    if (!reply) return std::nullopt;
    if (const auto* death = std::get_if<verdict::Death>(&*reply))
      return unreduced(failure_, "the reducer's process ended: " + death->describe());
    return wire::decode<Report>(std::get<std::string>(*reply));
  } catch (const std::exception& error) {
    return unreduced(failure_, std::string("the reducer failed: ") + error.what());
  }
}

}  // namespace cilfuzz::triage
