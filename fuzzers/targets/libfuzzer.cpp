// Gives libFuzzer the mutators and the engines' counters.
#include <array>

#include "fuzzers/mutator/mutator.hpp"
#include "fuzzers/targets/checks/input.hpp"
#include "fuzzers/targets/engine.hpp"

using namespace cilfuzz;

extern "C" size_t LLVMFuzzerMutate(uint8_t* data, size_t size, size_t max_size);

namespace {

// libFuzzer clears and reads the whole section, a word at a time, so AddressSanitizer must put no gaps in it.
[[gnu::section("__libfuzzer_extra_counters"),
  gnu::used]] alignas(64) std::array<uint8_t, (targets::kCounters + 63) / 64 * 64> counters;

size_t write(const std::string& mutant, uint8_t* to) {
  return mutant.copy(reinterpret_cast<char*>(to), mutant.size());
}

}  // namespace

void targets::count(size_t counter) { counters[counter] += counters[counter] != UINT8_MAX ? 1 : 0; }

bool targets::wants_second_run() { return false; }

extern "C" size_t LLVMFuzzerCustomMutator(uint8_t* data, size_t size, size_t max_size, unsigned seed) {
  // A few mutants are libFuzzer's own, with words from the dictionary. Most are invalid, but they can say
  // what no mutator does.
  constexpr unsigned kOneIn = 100;
  if (seed % kOneIn == 0) return LLVMFuzzerMutate(data, size, max_size);
  return write(mutator::mutate_file(targets::as_text(data, size), {}, seed, max_size), data);
}

extern "C" size_t LLVMFuzzerCustomCrossOver(const uint8_t* data, size_t size, const uint8_t* other,
                                            size_t other_size, uint8_t* out, size_t max_size, unsigned seed) {
  return write(
      mutator::mutate_file(targets::as_text(data, size), targets::as_text(other, other_size), seed, max_size),
      out);
}
