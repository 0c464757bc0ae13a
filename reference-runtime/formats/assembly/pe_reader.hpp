// Finds the managed parts of a PE32 or PE32+ file (ECMA-335 II.25).
#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "reference-runtime/formats/assembly/bytes.hpp"
#include "reference-runtime/formats/assembly/pe_format.hpp"
#include "reference-runtime/formats/assembly/tables.hpp"
#include "reference-runtime/formats/omissions.hpp"

namespace cilfuzz::formats {

struct Section {
  std::string_view name;
  uint32_t rva = 0;
  uint32_t size = 0;       ///< In memory, where zeros follow `bytes`.
  std::string_view bytes;  ///< Never more than `size`.

  uint64_t end() const { return uint64_t{rva} + size; }
};

/// A view of the file, which must outlive it. In every function, `what` names the thing sought, for errors.
class PeReader {
 public:
  explicit PeReader(std::string_view file);

  size_t file_size() const { return file_size_; }
  std::string_view metadata() const { return bytes_of(metadata_, "the metadata"); }
  std::string_view resources() const { return bytes_of(resources_, "the resource directory"); }
  Token entry_point() const { return entry_point_; }
  /// What the container holds besides.
  const Omissions& omissions() const { return omissions_; }

  const Section& section_at(uint32_t rva, const char* what) const;
  /// From `rva` to the end of its section.
  ByteReader reader_at(uint32_t rva, const char* what) const;

 private:
  std::string_view bytes_of(pe::Directory directory, const char* what) const;
  /// Returns the address of the CLI header.
  uint32_t read_optional_header(ByteReader in);
  void read_sections(std::string_view file, ByteReader& headers, uint32_t count);
  void read_cli_header(uint32_t rva);

  size_t file_size_;
  std::vector<Section> sections_;
  pe::Directory metadata_;
  pe::Directory resources_;
  Token entry_point_ = 0;
  Omissions omissions_;
};

}  // namespace cilfuzz::formats
