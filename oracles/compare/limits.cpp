#include "oracles/compare/limits.hpp"

#include <algorithm>

namespace cilfuzz::compare {
namespace {

using std::chrono::microseconds;

struct Sizes {
  double total = 0;
  double largest_method = 0;
};

Sizes sizes_of(const cil::Module& program) {
  Sizes sizes;
  for (const cil::TypeDef& type : program.types) {
    for (const cil::MethodDef& method : type.methods) {
      const double size = method.body ? static_cast<double>(method.body->code.size()) : 0;
      sizes.total += size;
      sizes.largest_method = std::max(sizes.largest_method, size);
    }
  }
  return sizes;
}

}  // namespace

Budget budget_for(const cil::Module& program, uint64_t oracle_steps, Seconds oracle_time) {
  // Engines count by the block, and each has wrappers that the other lacks.
  constexpr uint64_t kSlack = 100'000;
  const uint64_t fuel = 2 * oracle_steps + kSlack;
  // Fuel ends an endless loop long before the clock does, unless the miscompiled code has lost the count.
  // So each term is many times what has been measured. The oracle's time stands for the internal calls.
  const Seconds time = Seconds(5) + static_cast<double>(fuel) * microseconds(1) +
                       sizes_of(program).total * microseconds(200) + 20 * oracle_time;
  return {fuel, time};
}

Seconds compilation_allowance(const cil::Module& program, const Limits& limits) {
  constexpr double kSizeThatDoubles = 2000;
  return limits.compilation * (1 + sizes_of(program).largest_method / kSizeThatDoubles);
}

}  // namespace cilfuzz::compare
