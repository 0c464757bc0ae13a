// Defines a program's methods, callees before callers.
#pragma once

#include <string>
#include <vector>

#include "fuzzers/generator/grammar.hpp"

namespace cilfuzz::generator {

/// A method that the driver calls with each input.
struct Entry {
  std::string name;
  Callable callable;
  /// Worth hashing all static and heap state for. Small methods share one such hash.
  bool is_large = false;
};

/// Adds about `size` instructions. Static methods go in `holder`. The first entry, if the program has static
/// fields, gives all of them new values.
std::vector<Entry> define_methods(World& world, Observer& observer, const Type& holder, uint32_t size);

}  // namespace cilfuzz::generator
