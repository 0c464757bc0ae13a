// The mutators as a library for afl-fuzz to load: AFL_CUSTOM_MUTATOR_LIBRARY.
#include "fuzzers/mutator/mutator.hpp"
#include "fuzzers/targets/checks/input.hpp"

using namespace cilfuzz;

namespace {

struct State {
  mutator::Random random;
  std::string mutant;
};

}  // namespace

extern "C" void* afl_custom_init(void* /*afl*/, unsigned seed) { return new State{mutator::Random(seed)}; }

extern "C" void afl_custom_deinit(void* state) { delete static_cast<State*>(state); }

/// AFL++ offers a second input every time, and reading it costs as much as the rest.
extern "C" size_t afl_custom_fuzz(void* opaque, uint8_t* data, size_t size, uint8_t** out, uint8_t* other,
                                  size_t other_size, size_t max_size) {
  State& state = *static_cast<State*>(opaque);
  const std::string_view donor = state.random.percent(25) ? targets::as_text(other, other_size) : "";
  state.mutant = mutator::mutate_file(targets::as_text(data, size), donor, state.random.bits(), max_size);
  *out = reinterpret_cast<uint8_t*>(state.mutant.data());
  return state.mutant.size();
}

/// How many mutants to try of each input. Runs are slow, so AFL++'s own hundreds would keep it from ever
/// reaching most.
extern "C" unsigned afl_custom_fuzz_count(void* /*state*/, const uint8_t* /*data*/, size_t /*size*/) {
  return 16;
}
