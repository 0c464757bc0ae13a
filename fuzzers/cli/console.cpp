#include "fuzzers/cli/console.hpp"

#include <cerrno>
#include <csignal>
#include <cstring>
#include <string>

#include <fcntl.h>
#include <poll.h>
#include <unistd.h>

#include "oracles/verdict/text.hpp"
#include "reference-runtime/cil/errors.hpp"

namespace cilfuzz::cli {
namespace {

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

void print_error(std::string_view message) {
  print_diagnostic("cilfuzz: " + verdict::one_line(message) + "\n");
}

}  // namespace cilfuzz::cli
