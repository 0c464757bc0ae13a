// Wraps code and metadata in a PE32 file (ECMA-335 II.25).
#pragma once

#include <string>
#include <string_view>

#include "reference-runtime/formats/assembly/tables.hpp"

namespace cilfuzz::formats {

struct ImageContent {
  std::string_view data;  ///< What static fields are mapped at. It is writable.
  std::string_view code;  ///< Method bodies.
  std::string_view resources;
  std::string_view metadata;
  Token entry_point = 0;
};

// Metadata holds the addresses of data and code, so those two come first, where nothing else can move them.
inline constexpr uint32_t kDataRva = 0x2000;
/// A multiple of four.
uint32_t code_rva(size_t data_size);

std::string write_pe(const ImageContent& content);

}  // namespace cilfuzz::formats
