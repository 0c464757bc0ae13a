// The entry point, and the code that calls each generated method with each input and prints what it did.
#pragma once

#include <span>

#include "fuzzers/generator/definer.hpp"

namespace cilfuzz::generator {

inline constexpr int kInputCount = 5;

void define_driver(Context& context, Observer& observer, std::span<const Entry> entries);

}  // namespace cilfuzz::generator
