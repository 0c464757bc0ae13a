#include "oracles/coverage/elf_file.hpp"

#include <algorithm>
#include <cstring>
#include <filesystem>
#include <memory>

#include <cxxabi.h>
#include <elf.h>
#include <fmt/format.h>

#include "reference-runtime/formats/files.hpp"

namespace cilfuzz::coverage {
namespace {

namespace fs = std::filesystem;

std::string_view slice(std::string_view bytes, uint64_t offset, uint64_t size = UINT64_MAX) {
  return offset <= bytes.size() ? bytes.substr(offset, size) : std::string_view();
}

/// Zero where the bytes end too soon.
template <class Record>
Record record_at(std::string_view bytes, uint64_t offset) {
  Record record{};
  slice(bytes, offset).copy(reinterpret_cast<char*>(&record), sizeof record);
  return record;
}

std::string_view string_at(std::string_view table, uint64_t offset) {
  const std::string_view rest = slice(table, offset);
  return rest.substr(0, rest.find('\0'));
}

Elf64_Shdr section_header(std::string_view content, size_t index) {
  return record_at<Elf64_Shdr>(content,
                               record_at<Elf64_Ehdr>(content, 0).e_shoff + index * sizeof(Elf64_Shdr));
}

std::string demangled(const std::string& name) {
  if (!name.starts_with("_Z")) return name;
  const std::unique_ptr<char, void (*)(void*)> text(
      abi::__cxa_demangle(name.c_str(), nullptr, nullptr, nullptr), std::free);
  return text ? text.get() : name;
}

}  // namespace

std::optional<ElfFile> ElfFile::open(const std::string& path) {
  ElfFile file(path, formats::read_file(path));
  const auto header = record_at<Elf64_Ehdr>(file.content_, 0);
  if (!file.content_.starts_with(ELFMAG) || header.e_ident[EI_CLASS] != ELFCLASS64 ||
      header.e_machine != EM_X86_64)
    return std::nullopt;
  return file;
}

ElfFile::Section ElfFile::section_at(size_t index) const {
  const Elf64_Shdr header = section_header(content_, index);
  return {
      header.sh_addr,
      header.sh_type == SHT_NOBITS ? std::string_view() : slice(content_, header.sh_offset, header.sh_size),
      header.sh_link};
}

ElfFile::Section ElfFile::section(std::string_view name) const {
  const auto header = record_at<Elf64_Ehdr>(content_, 0);
  const std::string_view names = section_at(header.e_shstrndx).bytes;
  for (size_t index = 0; index < header.e_shnum; ++index) {
    if (string_at(names, section_header(content_, index).sh_name) == name) return section_at(index);
  }
  return {};
}

std::vector<uint64_t> ElfFile::function_starts() const {
  // The version, and the encodings that every linker uses: pairs of 32-bit offsets from the section's start.
  constexpr std::string_view kFormat = "\x01\x1b\x03\x3b";
  constexpr size_t kTableOffset = 12;
  const Section index = section(".eh_frame_hdr");
  std::vector<uint64_t> starts;
  if (!index.bytes.starts_with(kFormat)) return starts;
  for (size_t at = kTableOffset; at < index.bytes.size(); at += 2 * sizeof(int32_t))
    starts.push_back(index.address + static_cast<uint64_t>(int64_t{record_at<int32_t>(index.bytes, at)}));
  std::sort(starts.begin(), starts.end());
  return starts;
}

std::vector<Symbol> ElfFile::functions_in(const Section& table) const {
  const std::string_view names = section_at(table.link).bytes;
  std::vector<Symbol> symbols;
  for (size_t at = 0; at < table.bytes.size(); at += sizeof(Elf64_Sym)) {
    const auto symbol = record_at<Elf64_Sym>(table.bytes, at);
    if (ELF64_ST_TYPE(symbol.st_info) == STT_FUNC && symbol.st_size > 0)
      symbols.push_back(
          {demangled(std::string(string_at(names, symbol.st_name))), symbol.st_value, symbol.st_size});
  }
  return symbols;
}

std::vector<std::string> ElfFile::debugging_files() const {
  constexpr size_t kBeforeBuildId = 16;
  std::vector<std::string> paths;
  if (const std::string_view name = string_at(section(".gnu_debuglink").bytes, 0); !name.empty()) {
    const std::string folder = fs::canonical(path_).parent_path();
    for (const std::string& place : {folder, folder + "/.debug", "/usr/lib/debug" + folder})
      paths.push_back(place / fs::path(name).filename());
  }
  std::string id;
  for (const char byte : slice(section(".note.gnu.build-id").bytes, kBeforeBuildId))
    id += fmt::format("{:02x}", static_cast<uint8_t>(byte));
  if (id.size() > 2)
    paths.push_back(fmt::format("/usr/lib/debug/.build-id/{}/{}.debug", id.substr(0, 2), id.substr(2)));
  return paths;
}

std::vector<Symbol> ElfFile::functions() const {
  if (const Section own = section(".symtab"); !own.bytes.empty()) return functions_in(own);
  for (const std::string& path : debugging_files()) {
    const std::optional<ElfFile> other = fs::is_regular_file(path) ? open(path) : std::nullopt;
    // One that is left from another build would name the wrong code.
    if (other && other->section(".note.gnu.build-id").bytes == section(".note.gnu.build-id").bytes &&
        !other->section(".symtab").bytes.empty())
      return other->functions_in(other->section(".symtab"));
  }
  return functions_in(section(".dynsym"));
}

}  // namespace cilfuzz::coverage
