#include "fuzzers/cli/stop_signals.hpp"

#include <csignal>
#include <initializer_list>

namespace cilfuzz::cli {
namespace {

// A signal handler can reach nothing but a global.
volatile std::sig_atomic_t stop_requested = 0;

void request_stop(int /*signal*/) { stop_requested = 1; }

/// Under nohup, SIGHUP stays ignored.
void handle_stop_signals(void (*handler)(int)) {
  for (const int signal : {SIGINT, SIGTERM, SIGHUP}) {
    if (std::signal(signal, handler) == SIG_IGN && signal == SIGHUP) std::signal(signal, SIG_IGN);
  }
}

}  // namespace

StopSignals::StopSignals() { handle_stop_signals(request_stop); }

// One Ctrl-C can arrive twice, through `timeout` say, and must not cut the summary short.
StopSignals::~StopSignals() { handle_stop_signals(arrived() ? SIG_IGN : SIG_DFL); }

bool StopSignals::arrived() const { return stop_requested != 0; }

}  // namespace cilfuzz::cli
