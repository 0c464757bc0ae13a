#include "fuzzers/cli/console.hpp"

#include <cerrno>
#include <csignal>
#include <cstdlib>
#include <cstring>
#include <string>

#include <fcntl.h>
#include <poll.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include "reference-runtime/cil/errors.hpp"
#include "reference-runtime/support/text.hpp"

namespace cilfuzz::cli {
namespace {

constexpr std::string_view kEraseLine = "\r\x1b[K";

bool write_all(int descriptor, std::string_view text) {
  while (!text.empty()) {
    const ssize_t written = write(descriptor, text.data(), text.size());
    if (written >= 0) {
      text.remove_prefix(static_cast<size_t>(written));
    } else if (errno == EAGAIN) {  // Some CI runners hand out pipes that do not block.
      pollfd room{descriptor, POLLOUT, 0};
      poll(&room, 1, -1);
    } else if (errno != EINTR) {
      return false;
    }
  }
  return true;
}

bool is_terminal() {
  const char* kind = std::getenv("TERM");
  return isatty(STDERR_FILENO) != 0 && (kind == nullptr || std::string_view(kind) != "dumb");
}

size_t terminal_width() {
  winsize size{};
  return ioctl(STDERR_FILENO, TIOCGWINSZ, &size) == 0 && size.ws_col > 0 ? size.ws_col : 80;
}

}  // namespace

void prepare_standard_streams() {
  std::signal(SIGPIPE, SIG_DFL);
  // A file that grows past its limit is then a write error like any other.
  std::signal(SIGXFSZ, SIG_IGN);
  for (const int descriptor : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO}) {
    if (fcntl(descriptor, F_GETFD) < 0) open("/dev/null", O_RDONLY);
  }
}

void print_result(std::string_view text) {
  if (!write_all(STDOUT_FILENO, text)) {
    throw BadInput(std::string("cannot write to standard output: ") + std::strerror(errno));
  }
}

void print_diagnostic(std::string_view text) { write_all(STDERR_FILENO, text); }

void print_error(std::string_view message) { print_diagnostic("cilfuzz: " + one_line(message) + "\n"); }

StatusLine::StatusLine() : is_on_terminal_(is_terminal()) {}

void StatusLine::show(std::string_view text) {
  if (!is_on_terminal_) return;
  print_diagnostic(std::string(kEraseLine).append(text.substr(0, terminal_width() - 1)));
  is_shown_ = true;
}

void StatusLine::erase() {
  if (is_shown_) print_diagnostic(kEraseLine);
  is_shown_ = false;
}

}  // namespace cilfuzz::cli
