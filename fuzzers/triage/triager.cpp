#include "fuzzers/triage/detour.hpp"
#include "fuzzers/triage/explain.hpp"
#include "fuzzers/triage/peel.hpp"
#include "fuzzers/triage/screen.hpp"
#include "oracles/external/group_usage.hpp"
#include "oracles/workers/wire.hpp"

namespace cilfuzz::triage {
namespace {

namespace wire = workers::wire;

enum class Task : uint8_t { Peel, Explain, Screen, Study, Detour, Complete };

template <class... Arguments>
std::string request_for(Task task, const Arguments&... arguments) {
  wire::Writer writer;
  writer.put(task);
  (writer.put(arguments), ...);
  return writer.take();
}

/// The worker's side.
class Server {
 public:
  explicit Server(compare::Lineup lineup) : lineup_(std::move(lineup)) {}

  std::string operator()(std::string_view request, workers::Breadcrumb& breadcrumb) {
    // It outlasts the task, so that a runtime need not start again for each failure.
    if (!bench_) bench_ = std::make_shared<Bench>(lineup_);
    wire::Reader reader(request);
    std::string answer = perform(reader);
    breadcrumb.set_children_time(external::cpu_time_of_children() + bench_->cpu_time());
    return answer;
  }

 private:
  std::string perform(wire::Reader& request) {
    switch (request.read<Task>()) {
      case Task::Peel: {
        const auto failure = request.read<Failure>();
        const auto suspects = request.read<std::vector<Suspect>>();
        return wire::encode(peel(failure, suspects, request.read<std::optional<Suspect>>(), *bench_));
      }
      case Task::Explain: return wire::encode(explain(request.read<Failure>(), *bench_));
      case Task::Screen: {
        const auto repro = request.read<Repro>();
        return wire::encode(may_share_a_cure(repro, request.read<Signature>(), *bench_));
      }
      case Task::Study: {
        const auto repro = request.read<Repro>();
        return wire::encode(study(repro, request.read<verdict::EngineSpec>(), *bench_));
      }
      case Task::Detour: return wire::encode(find_detour(request.read<Roadblock>(), lineup_));
      case Task::Complete: break;
    }
    std::optional finding = request.read<Finding>();
    finding->dossier = compile_dossier(*finding, lineup_);
    return wire::encode(finding);
  }

  compare::Lineup lineup_;
  std::shared_ptr<Bench> bench_;
};

}  // namespace

Triager::Triager(const compare::Lineup& lineup) : worker_(Server(lineup)) {}

void Triager::start_peeling(const Failure& failure, std::span<const Suspect> suspects,
                            const std::optional<Suspect>& reduced_to) {
  worker_.send(request_for(Task::Peel, failure, std::vector(suspects.begin(), suspects.end()), reduced_to));
}

void Triager::start_explaining(const Failure& failure) { worker_.send(request_for(Task::Explain, failure)); }

void Triager::start_studying(const Repro& repro, const verdict::EngineSpec& named_engine) {
  worker_.send(request_for(Task::Study, repro, named_engine));
}

void Triager::start_completing(const Finding& finding) { worker_.send(request_for(Task::Complete, finding)); }

void Triager::start_screening(const Repro& repro, const Signature& bug) {
  worker_.send(request_for(Task::Screen, repro, bug));
}

std::optional<bool> Triager::collect_screening() {
  const std::optional<std::string> answer = collect();
  return answer ? std::optional(wire::decode<bool>(*answer)) : std::nullopt;
}

void Triager::start_detouring(const Roadblock& roadblock) {
  worker_.send(request_for(Task::Detour, roadblock));
}

std::optional<std::optional<Rewrite>> Triager::collect_detour() {
  const std::optional<std::string> answer = collect();
  if (!answer) return std::nullopt;
  return std::make_optional(wire::decode<std::optional<Rewrite>>(*answer));
}

std::optional<Peeling> Triager::collect_peeling() {
  const std::optional<std::string> answer = collect();
  return answer ? std::optional(wire::decode<Peeling>(*answer)) : std::nullopt;
}

std::optional<std::optional<Finding>> Triager::collect_finding() {
  const std::optional<std::string> answer = collect();
  if (!answer) return std::nullopt;
  return std::make_optional(wire::decode<std::optional<Finding>>(*answer));
}

std::optional<std::string> Triager::collect() {
  std::optional<workers::Reply> reply;
  try {
    reply = worker_.collect();
  } catch (const std::exception& error) {
    throw InternalError(std::string("triage failed: ") + error.what());
  }
  if (!reply) return std::nullopt;
  if (const auto* death = std::get_if<workers::Death>(&*reply))
    throw InternalError("the process of triage ended: " + death->describe());
  return std::get<std::string>(std::move(*reply));
}

}  // namespace cilfuzz::triage
