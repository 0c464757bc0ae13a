// One end of a socket that carries whole messages between two processes.
#pragma once

#include <chrono>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

namespace cilfuzz::workers {

class Channel {
 public:
  /// Throws LimitExceeded if the system has no socket to give.
  static std::pair<Channel, Channel> connected_pair();

  Channel() = default;
  Channel(Channel&& other) noexcept;
  Channel& operator=(Channel&& other) noexcept;
  ~Channel();

  /// A message to an end that has closed is dropped.
  void send(std::string_view message) const;
  /// Waits for a message. None means that the other end has closed.
  std::optional<std::string> receive();

  /// Takes in what has arrived, without waiting. False once the other end has closed.
  bool drain();
  /// A message that drain() has completed.
  std::optional<std::string> take();

  /// Tells the other end that nothing more will come, and waits until every process that has it closes it.
  void close_and_wait(std::chrono::milliseconds patience);

  int descriptor() const { return descriptor_; }

 private:
  enum class Progress : uint8_t { Some, None, Closed };

  explicit Channel(int descriptor) : descriptor_(descriptor) {}
  Progress read_some(int flags);

  int descriptor_ = -1;
  std::string inbox_;
};

}  // namespace cilfuzz::workers
