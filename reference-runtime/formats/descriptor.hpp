// A file descriptor that closes itself.
#pragma once

#include <utility>

#include <unistd.h>

namespace cilfuzz::formats {

class Descriptor {
 public:
  Descriptor() = default;
  explicit Descriptor(int number) : number_(number) {}
  Descriptor(Descriptor&& other) noexcept : number_(std::exchange(other.number_, -1)) {}
  Descriptor& operator=(Descriptor&& other) noexcept {
    std::swap(number_, other.number_);
    return *this;
  }
  ~Descriptor() {
    if (is_open()) close();
  }

  bool is_open() const { return number_ >= 0; }
  int number() const { return number_; }
  /// Some file systems only report a full disk here.
  bool close() { return ::close(std::exchange(number_, -1)) == 0; }

 private:
  int number_ = -1;
};

}  // namespace cilfuzz::formats
