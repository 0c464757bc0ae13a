// Workers, and what crosses between them and their supervisor.
#include "oracles/workers/worker.hpp"

#include <csignal>

#include <gtest/gtest.h>
#include <sys/wait.h>
#include <unistd.h>

#include "oracles/verdict/observation.hpp"
#include "oracles/workers/wire.hpp"
#include "reference-runtime/formats/tests/scratch.hpp"

namespace cilfuzz::workers {
namespace {

using formats::error_of;
using verdict::Observation;

constexpr Seconds kBrief{0.02};

[[noreturn]] void spin() {
  for (;;) getppid();
}

/// Does as the request says, and otherwise echoes it.
Worker obedient_worker() {
  return Worker([count = 0](std::string_view request, Breadcrumb& breadcrumb) mutable -> std::string {
    breadcrumb.begin_run(7, request == "spin" || request == "sleep" ? kBrief : kNoTimeLimit);
    breadcrumb.set_stage("emit", "C::M", request == "spin in a stage" ? kBrief : kNoTimeLimit);
    if (request == "count") return std::to_string(++count);
    if (request == "pid") return std::to_string(getpid());
    if (request.starts_with("spin")) spin();
    if (request == "sleep") usleep(250'000);
    if (request == "segfault") std::raise(SIGSEGV);
    if (request == "interrupt") std::raise(SIGINT);
    if (request == "exit") _exit(3);
    if (request == "bad input") throw BadInput("line 1");
    if (request == "unsupported") throw Unsupported("threads");
    if (request == "no memory") throw std::bad_alloc();
    if (request == "bug") throw std::out_of_range("index");
    return std::string(request);
  });
}

std::string told(Worker& worker, std::string_view request) {
  const Reply reply = worker.ask(request);
  const auto* death = std::get_if<Death>(&reply);
  return death != nullptr ? death->describe() : std::get<std::string>(reply);
}

TEST(Wire, CarriesAWholeObservation) {
  const std::optional sent = Observation{.exit_code = -1,
                                         .output = std::string("a\0b", 3),
                                         .breakage = {.stage = "emit"},
                                         .stack = {"inner", ""}};
  const auto received = wire::decode<std::optional<Observation>>(wire::encode(sent));
  EXPECT_EQ(Observation::fields(received.value()), Observation::fields(*sent));
}

TEST(Wire, RefusesAMessageThatIsCutShort) {
  const std::string whole = wire::encode(Observation{.output = "text", .stack = {"frame"}});
  for (size_t size = 0; size < whole.size(); ++size) {
    EXPECT_THROW(wire::decode<Observation>(whole.substr(0, size)), InternalError);
  }
}

TEST(Worker, LastsFromOneRequestToTheNext) {
  Worker worker = obedient_worker();
  EXPECT_EQ(told(worker, "count"), "1");
  EXPECT_EQ(told(worker, "count"), "2");
  EXPECT_NE(told(worker, "pid"), std::to_string(getpid()));
}

TEST(Worker, CarriesMessagesOfAnySize) {
  Worker worker = obedient_worker();
  const std::string large(size_t{5} << 20, 'x');
  EXPECT_TRUE(told(worker, large) == large);
  EXPECT_EQ(told(worker, ""), "");
}

TEST(Worker, SaysWhereItDiedAndStartsAfresh) {
  Worker worker = obedient_worker();
  EXPECT_EQ(told(worker, "count"), "1");
  EXPECT_EQ(told(worker, "segfault"), "killed by SIGSEGV in stage emit of C::M");
  EXPECT_EQ(told(worker, "exit"), "exited with status 3 in stage emit of C::M");
  EXPECT_EQ(std::get<Death>(worker.ask("exit")).place.run, 7);
  EXPECT_EQ(told(worker, "count"), "1");
}

TEST(Worker, IsKilledWhenARunOrAStageOverruns) {
  Worker worker = obedient_worker();
  for (const char* request : {"spin", "spin in a stage"}) {
    EXPECT_EQ(told(worker, request), "still busy after 0.02 s of CPU time in stage emit of C::M");
  }
  EXPECT_GT(worker.cpu_time(), 2 * kBrief);
}

TEST(Worker, IsNotChargedForWaiting) {
  Worker worker = obedient_worker();
  EXPECT_EQ(told(worker, "sleep"), "sleep");
}

TEST(Worker, LeavesCtrlCToItsSupervisor) {
  Worker worker = obedient_worker();
  EXPECT_EQ(told(worker, "interrupt"), "interrupt");
}

TEST(Worker, PassesOnEachKindOfError) {
  Worker worker = obedient_worker();
  EXPECT_EQ(told(worker, "count"), "1");
  EXPECT_EQ(error_of<BadInput>([&] { worker.ask("bad input"); }), "line 1");
  EXPECT_EQ(error_of<Unsupported>([&] { worker.ask("unsupported"); }), "threads");
  EXPECT_EQ(error_of<LimitExceeded>([&] { worker.ask("no memory"); }), "out of memory");
  EXPECT_EQ(error_of<InternalError>([&] { worker.ask("bug"); }), "index");
  EXPECT_EQ(told(worker, "count"), "2");
}

TEST(Worker, LeavesNoProcessBehindEvenWhenBusy) {
  pid_t process = 0;
  {
    Worker worker = obedient_worker();
    process = std::stoi(told(worker, "pid"));
    worker.send("spin for ever");
  }
  EXPECT_EQ(waitpid(process, nullptr, WNOHANG), -1);
}

TEST(Death, IsAFailureOnlyIfTheEngineIsToBlame) {
  const auto outcome = [&](const Death& death) {
    return name_of(verdict::observation_of(death, Seconds(10)).outcome);
  };
  EXPECT_EQ(outcome({Death::Cause::Signal, SIGSEGV}), "crash");
  EXPECT_EQ(outcome({Death::Cause::Exit, 0}), "crash");
  EXPECT_EQ(outcome({Death::Cause::Memory}), "crash");
  EXPECT_EQ(outcome({Death::Cause::Hang, 0, Seconds(2)}), "hang");
  EXPECT_EQ(outcome({Death::Cause::Hang, 0, Seconds(10)}), "limit");
  EXPECT_EQ(outcome({Death::Cause::Signal, SIGKILL}), "limit");
}

}  // namespace
}  // namespace cilfuzz::workers
