// What a program may and may not assume about where the fields of a struct lie.
#pragma once

#include <cstdint>
#include <vector>

#include "reference-runtime/vm/metadata/class.hpp"

namespace cilfuzz::interpreter {

struct Gap {
  uint32_t offset = 0;
  uint32_t size = 0;
};

/// The bytes of a value that a copy need not keep. A struct with explicit offsets or a stated size has none.
std::vector<Gap> padding_of(const vm::Class& type);

/// Whether the size or the offsets of a value are left to the runtime (II.10.1.2).
bool has_chosen_layout(const vm::Class& type);

/// Whether what lies between two offsets in a value or an object, counted as Field::offset is, is left to the
/// runtime. It is not within one field whose own layout is fixed.
bool has_chosen_layout_between(const vm::Class& type, uint64_t first, uint64_t second);

/// The same for the first and the last of some bytes, unless they are all of one value.
bool cuts_chosen_layout(const vm::Class& type, uint64_t offset, uint64_t size);

}  // namespace cilfuzz::interpreter
