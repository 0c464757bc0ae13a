#include "oracles/workers/worker.hpp"

#include <cerrno>
#include <csignal>
#include <cstring>
#include <new>
#include <vector>

#include <fmt/core.h>
#include <poll.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include "oracles/external/group_usage.hpp"
#include "oracles/workers/channel.hpp"
#include "oracles/workers/watchdog.hpp"
#include "oracles/workers/wire.hpp"

namespace cilfuzz::workers {
namespace {

struct Answer {
  enum class Kind : uint8_t { Result, BadInput, Unsupported, LimitExceeded, InternalError };

  Kind kind = Kind::Result;
  std::string text;

  static auto fields(auto& self) { return std::tie(self.kind, self.text); }
};

Answer answer(const Worker::Handler& handler, std::string_view request, Breadcrumb& breadcrumb) {
  try {
    return {Answer::Kind::Result, handler(request, breadcrumb)};
  } catch (const BadInput& error) {
    return {Answer::Kind::BadInput, error.what()};
  } catch (const Unsupported& error) {
    return {Answer::Kind::Unsupported, error.what()};
  } catch (const LimitExceeded& error) {
    return {Answer::Kind::LimitExceeded, error.what()};
  } catch (const std::bad_alloc&) {
    return {Answer::Kind::LimitExceeded, "out of memory"};
  } catch (const std::exception& error) {
    return {Answer::Kind::InternalError, error.what()};
  }
}

std::string result_of(Answer answer) {
  switch (answer.kind) {
    case Answer::Kind::Result: return std::move(answer.text);
    case Answer::Kind::BadInput: throw BadInput(answer.text);
    case Answer::Kind::Unsupported: throw Unsupported(answer.text);
    case Answer::Kind::LimitExceeded: throw LimitExceeded(answer.text);
    case Answer::Kind::InternalError: break;
  }
  throw InternalError(answer.text);
}

void become_worker(pid_t supervisor) {
  prctl(PR_SET_PDEATHSIG, SIGKILL);
  if (getppid() != supervisor) _exit(0);
  // These come to a whole process group at once. The supervisor decides what they mean.
  for (const int signal : {SIGINT, SIGTERM, SIGHUP}) std::signal(signal, SIG_IGN);
  // A sanitizer's handler would turn the signal into an exit status.
  for (const int signal : {SIGSEGV, SIGBUS, SIGFPE, SIGILL}) std::signal(signal, SIG_DFL);
  const rlimit no_core_dump{0, 0};
  setrlimit(RLIMIT_CORE, &no_core_dump);
}

// Never returns or unwinds into the frames that it shares with the supervisor.
[[noreturn]] void serve(Worker::Handler& handler, Channel& channel, Breadcrumb& breadcrumb) noexcept {
  while (const auto request = channel.receive()) {
    breadcrumb.end_run();
    channel.send(wire::encode(answer(handler, *request, breadcrumb)));
  }
  handler = nullptr;  // What it holds may have processes to wait for.
  _exit(0);
}

[[noreturn]] void fail_to_start() {
  throw LimitExceeded(fmt::format("cannot start a worker process: {}", std::strerror(errno)));
}

struct Unmap {
  void operator()(Breadcrumb* breadcrumb) const { munmap(breadcrumb, sizeof(Breadcrumb)); }
};

std::unique_ptr<Breadcrumb, Unmap> shared_breadcrumb() {
  void* memory = mmap(nullptr, sizeof(Breadcrumb), PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
  if (memory == MAP_FAILED) fail_to_start();
  return std::unique_ptr<Breadcrumb, Unmap>(new (memory) Breadcrumb);
}

std::string describe_cause(const Death& death) {
  switch (death.cause) {
    case Death::Cause::Signal: return "killed by " + external::signal_name(death.number);
    case Death::Cause::Exit: return fmt::format("exited with status {}", death.number);
    case Death::Cause::Hang:
      return fmt::format("still busy after {:.4g} s of CPU time", death.allowance.count());
    case Death::Cause::Memory: break;
  }
  return fmt::format("used more than {} GiB of memory", Watchdog::kMemoryLimit >> 30);
}

}  // namespace

std::string Death::describe() const {
  std::string text = describe_cause(*this);
  if (!place.stage.empty()) text += " in stage " + place.stage;
  if (!place.method.empty()) text += " of " + place.method;
  return text;
}

class Worker::Process {
 public:
  explicit Process(Handler& handler) : id_(start(handler)), watchdog_(id_, *breadcrumb_) {}
  ~Process() {
    if (id_ > 0) end();
  }
  Process(const Process&) = delete;
  Process& operator=(const Process&) = delete;

  Channel& channel() { return channel_; }
  Seconds cpu_time() const {
    return (id_ > 0 ? external::cpu_time_of(id_) : final_cpu_time_) + breadcrumb_->children_time();
  }

  /// The CPU time of a worker's children reaches ours only if the worker waits for them.
  void let_finish() {
    if (breadcrumb_->children_time() > Seconds()) channel_.close_and_wait(kGrace);
  }

  std::optional<Reply> poll() {
    const bool alive = channel_.drain();
    if (auto message = channel_.take()) return Reply(std::move(*message));
    std::optional<Death> death = alive ? watchdog_.inspect() : std::nullopt;
    if (alive && !death) return std::nullopt;
    const int status = end();
    if (!death) {
      death = WIFSIGNALED(status) ? Death{Death::Cause::Signal, WTERMSIG(status)}
                                  : Death{Death::Cause::Exit, WEXITSTATUS(status)};
    }
    death->place = breadcrumb_->place();
    return Reply(std::move(*death));
  }

 private:
  static constexpr std::chrono::seconds kGrace{2};

  pid_t start(Handler& handler) {
    // An inherited SIG_IGN would have the kernel discard the worker's status and its CPU time.
    std::signal(SIGCHLD, SIG_DFL);
    Channel far_end;
    std::tie(channel_, far_end) = Channel::connected_pair();
    const pid_t supervisor = getpid();
    const pid_t id = fork();
    if (id < 0) fail_to_start();
    if (id > 0) return id;
    become_worker(supervisor);
    channel_ = Channel();
    serve(handler, far_end, *breadcrumb_);
  }

  /// A process that is already dying keeps its own status.
  int end() {
    final_cpu_time_ = external::cpu_time_of(id_);
    kill(id_, SIGKILL);
    int status = 0;
    while (waitpid(id_, &status, 0) < 0 && errno == EINTR) {
    }
    id_ = 0;
    // Those that clear up after it have its end of the socket too.
    channel_.close_and_wait(kGrace);
    return status;
  }

  std::unique_ptr<Breadcrumb, Unmap> breadcrumb_ = shared_breadcrumb();
  Channel channel_;
  pid_t id_;
  Watchdog watchdog_;
  Seconds final_cpu_time_{};
};

Worker::Worker(Handler handler) : handler_(std::move(handler)) {}

Worker::~Worker() {
  if (process_ && !busy_) process_->let_finish();
}

void Worker::send(std::string_view request) {
  ensure(!busy_, "a worker has one request at a time");
  if (!process_) process_ = std::make_unique<Process>(handler_);
  process_->channel().send(request);
  busy_ = true;
}

std::optional<Reply> Worker::collect() {
  std::optional<Reply> reply = busy_ ? process_->poll() : std::nullopt;
  if (!reply) return std::nullopt;
  busy_ = false;
  if (const auto* message = std::get_if<std::string>(&*reply))
    return result_of(wire::decode<Answer>(*message));
  cpu_time_of_the_dead_ += process_->cpu_time();
  process_.reset();
  return reply;
}

Reply Worker::ask(std::string_view request) {
  send(request);
  for (Worker* const self = this;;) {
    wait_for_any({&self, 1});
    if (auto reply = collect()) return std::move(*reply);
  }
}

Seconds Worker::cpu_time() const {
  return cpu_time_of_the_dead_ + (process_ ? process_->cpu_time() : Seconds());
}

void Worker::wait_for_any(std::span<Worker* const> workers) {
  std::vector<pollfd> sockets;
  for (Worker* worker : workers) {
    if (worker->busy_) sockets.push_back({worker->process_->channel().descriptor(), POLLIN, 0});
  }
  ::poll(sockets.data(), sockets.size(), Watchdog::kPeriod.count());
}

}  // namespace cilfuzz::workers
