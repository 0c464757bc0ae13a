// The entry point, and the code that calls each generated method with each input and prints what it did.
#pragma once

#include <span>

#include "fuzzers/generator/definer.hpp"

namespace cilfuzz::generator {

inline constexpr int kInputCount = 5;

/// See Options::part. The method that sets the static fields stays, but is optimised in only one part.
void keep_part(Context& context, std::vector<Entry>& entries, uint32_t part);

void define_driver(Context& context, Observer& observer, std::span<const Entry> entries);

}  // namespace cilfuzz::generator
