// What tracing needs to know of a program or a shared library for x86-64.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace cilfuzz::coverage {

struct Symbol {
  std::string name;  ///< Demangled.
  uint64_t address = 0;
  uint64_t size = 0;
};

class ElfFile {
 public:
  struct Section {
    uint64_t address = 0;
    std::string_view bytes;
    uint32_t link = 0;
  };

  /// None for any other kind of file, such as a script. Throws BadInput if it cannot be read.
  static std::optional<ElfFile> open(const std::string& path);

  /// Empty if it has none of that name.
  Section section(std::string_view name) const;
  /// From the unwinding table, which a stripped binary has too. Sorted.
  std::vector<uint64_t> function_starts() const;
  /// From its own table of symbols, or that of its separate debugging file, or else those that it exports.
  std::vector<Symbol> functions() const;

  std::string_view content() const { return content_; }

 private:
  ElfFile(std::string path, std::string content) : path_(std::move(path)), content_(std::move(content)) {}

  Section section_at(size_t index) const;
  std::vector<Symbol> functions_in(const Section& table) const;
  /// Where GDB would look.
  std::vector<std::string> debugging_files() const;

  std::string path_;
  std::string content_;
};

}  // namespace cilfuzz::coverage
