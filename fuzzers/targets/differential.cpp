#include "fuzzers/targets/checks/differential.hpp"

#include <cstdlib>

#include "fuzzers/targets/checks/input.hpp"
#include "fuzzers/targets/engine.hpp"

using namespace cilfuzz::targets;

namespace {

DifferentialCheck& check() {
  static DifferentialCheck instance = check_from_environment(count);
  return instance;
}

}  // namespace

/// AFL++ forks after this, so no run pays for start-up.
extern "C" int LLVMFuzzerInitialize(int* /*count*/, char*** /*arguments*/) {
  check().warm_up();
  return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) {
  static Tally tally(std::getenv("CILFUZZ_TALLY"));
  tally.add(check()(as_text(data, size)));
  while (wants_second_run()) check()(as_text(data, size));
  return 0;
}
