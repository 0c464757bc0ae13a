#include "fuzzers/targets/checks/differential.hpp"

#include <cstdlib>

#include "fuzzers/targets/checks/input.hpp"
#include "fuzzers/targets/engine.hpp"
#include "reference-runtime/formats/files.hpp"
#include "reference-runtime/support/folders.hpp"
#include "reference-runtime/support/text.hpp"

using namespace cilfuzz;
using namespace cilfuzz::targets;

namespace {

DifferentialCheck& check() {
  static DifferentialCheck instance = check_from_environment(count);
  return instance;
}

/// A released runtime has bugs that mutants meet within seconds. So if CILFUZZ_DIFFERENCES names a folder,
/// such programs go there for `cilfuzz triage`, and the fuzzer goes on until that has enough to do.
void set_aside_or_rethrow(std::string_view program) {
  constexpr size_t kMost = 200;
  const char* const folder = std::getenv("CILFUZZ_DIFFERENCES");
  if (folder == nullptr || !check().is_isolated() || files_below(folder).size() >= kMost) throw;
  formats::write_file_atomically(std::string(folder) + "/crash-" + stable_hash(program), program);
}

}  // namespace

/// AFL++ forks after this, so no run pays for start-up.
extern "C" int LLVMFuzzerInitialize(int* /*count*/, char*** /*arguments*/) {
  check().warm_up();
  return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) {
  static Tally tally(std::getenv("CILFUZZ_TALLY"));
  const std::string_view program = as_text(data, size);
  try {
    tally.add(check()(program));
    while (wants_second_run()) check()(program);
  } catch (const Difference&) {
    set_aside_or_rethrow(program);
    return -1;  // libFuzzer then breeds nothing from it.
  }
  return 0;
}
