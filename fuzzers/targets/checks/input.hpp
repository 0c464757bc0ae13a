// What every fuzz target does with its input. A check throws InternalError when it finds a bug, and since
// nothing catches that, the fuzzer sees a crash.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string_view>

#include "reference-runtime/cil/errors.hpp"

namespace cilfuzz::targets {

inline constexpr std::string_view kInputName = "input";

inline std::string_view as_text(const uint8_t* data, size_t size) {
  return {reinterpret_cast<const char*>(data), size};
}

/// False if `work` ends in one of the errors with which the product may refuse an input.
template <class Work>
bool accepts(const Work& work) {
  try {
    work();
    return true;
  } catch (const BadInput&) {
  } catch (const Unsupported&) {
  } catch (const LimitExceeded&) {
  }
  return false;
}

}  // namespace cilfuzz::targets
