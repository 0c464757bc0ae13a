// Counts what became of a fuzzer's inputs. AFL++ restarts its target all the time and hides what it prints,
// so the counts live in a file that each process maps.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

namespace cilfuzz::targets {

enum class Fate : uint8_t { Invalid, Inconclusive, Agrees };

class Tally {
 public:
  /// The file holds one 64-bit count for each Fate, and is made if it is not there. With a null path, nothing
  /// is counted.
  explicit Tally(const char* path);
  ~Tally();
  Tally(const Tally&) = delete;
  Tally& operator=(const Tally&) = delete;

  void add(Fate fate);

 private:
  using Counts = std::array<uint64_t, static_cast<size_t>(Fate::Agrees) + 1>;

  Counts* counts_ = nullptr;
};

}  // namespace cilfuzz::targets
