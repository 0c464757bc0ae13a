#include "fuzzers/targets/checks/input.hpp"
#include "fuzzers/targets/checks/readers.hpp"

using namespace cilfuzz::targets;

extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) {
  check_metadata_reader(as_text(data, size));
  return 0;
}
