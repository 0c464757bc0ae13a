#include "oracles/workers/channel.hpp"

#include <array>
#include <cerrno>
#include <cstring>

#include <poll.h>
#include <sys/socket.h>
#include <unistd.h>

#include "oracles/workers/wire.hpp"

namespace cilfuzz::workers {

std::pair<Channel, Channel> Channel::connected_pair() {
  std::array<int, 2> ends{};
  if (socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends.data()) != 0) {
    throw LimitExceeded(std::string("cannot open a socket to a worker process: ") + std::strerror(errno));
  }
  return {Channel(ends[0]), Channel(ends[1])};
}

Channel::Channel(Channel&& other) noexcept { *this = std::move(other); }

Channel& Channel::operator=(Channel&& other) noexcept {
  std::swap(descriptor_, other.descriptor_);
  std::swap(inbox_, other.inbox_);
  return *this;
}

Channel::~Channel() {
  if (descriptor_ >= 0) close(descriptor_);
}

void Channel::send(std::string_view message) const {
  const std::string frame = wire::encode(message.size()).append(message);
  for (std::string_view rest = frame; !rest.empty();) {
    const ssize_t sent = ::send(descriptor_, rest.data(), rest.size(), MSG_NOSIGNAL);
    if (sent >= 0) {
      rest.remove_prefix(static_cast<size_t>(sent));
    } else if (errno != EINTR) {
      return;
    }
  }
}

std::optional<std::string> Channel::receive() {
  for (;;) {
    if (auto message = take()) return message;
    if (read_some(0) == Progress::Closed) return std::nullopt;
  }
}

bool Channel::drain() {
  Progress progress = Progress::Some;
  while (progress == Progress::Some) progress = read_some(MSG_DONTWAIT);
  return progress != Progress::Closed;
}

void Channel::close_and_wait(std::chrono::milliseconds patience) {
  shutdown(descriptor_, SHUT_WR);
  const auto deadline = std::chrono::steady_clock::now() + patience;
  for (pollfd socket{descriptor_, POLLIN, 0}; drain() && std::chrono::steady_clock::now() < deadline;)
    poll(&socket, 1, static_cast<int>(patience.count()));
}

std::optional<std::string> Channel::take() {
  constexpr size_t kHeader = sizeof(size_t);
  if (inbox_.size() < kHeader) return std::nullopt;
  const auto size = wire::decode<size_t>(inbox_);
  if (inbox_.size() - kHeader < size) return std::nullopt;
  std::string message = inbox_.substr(kHeader, size);
  inbox_.erase(0, kHeader + size);
  return message;
}

Channel::Progress Channel::read_some(int flags) {
  std::array<char, 1 << 16> buffer;
  const ssize_t received = recv(descriptor_, buffer.data(), buffer.size(), flags);
  if (received < 0) return errno == EINTR || errno == EAGAIN ? Progress::None : Progress::Closed;
  if (received == 0) return Progress::Closed;
  inbox_.append(buffer.data(), static_cast<size_t>(received));
  return Progress::Some;
}

}  // namespace cilfuzz::workers
