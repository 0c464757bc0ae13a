#include "fuzzers/targets/checks/loader.hpp"

#include "fuzzers/targets/checks/input.hpp"

using namespace cilfuzz::targets;

extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) {
  static LoaderCheck check;
  check(as_text(data, size));
  return 0;
}
