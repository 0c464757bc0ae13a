#include "reference-runtime/formats/assembly/pe_reader.hpp"

#include <algorithm>
#include <array>

#include <fmt/core.h>

#include "reference-runtime/cil/errors.hpp"

namespace cilfuzz::formats {
namespace {

/// The limit of Windows' own loader. It keeps the search for a section short.
constexpr uint32_t kMaxSections = 96;

pe::Directory read_directory(ByteReader& in) { return {.rva = in.u32(), .size = in.u32()}; }

/// Returns a reader that stands just after the signature.
ByteReader find_pe_header(std::string_view file) {
  if (file.empty()) throw BadInput("the file is empty");
  if (!file.starts_with(pe::kDosSignature))
    throw BadInput("not a .NET assembly: it does not begin with 'MZ'");
  ByteReader dos(file, "the file");
  dos.skip(pe::kSignaturePointer);
  ByteReader in(file, "the file");
  in.skip(dos.u32());
  if (in.take(pe::kSignature.size()) != pe::kSignature) {
    throw BadInput("not a .NET assembly: it has no PE signature");
  }
  return in;
}

}  // namespace

PeReader::PeReader(std::string_view file) : file_size_(file.size()) {
  ByteReader in = find_pe_header(file);
  // The machine says nothing about IL, and precompiled images scramble it.
  if (in.u16() != pe::kAnyMachine) omissions_.insert(Omission::ImageOptions);
  const uint32_t section_count = in.u16();
  in.skip(12);  // The time stamp and the symbol table.
  const uint32_t optional_header_size = in.u16();
  in.skip(2);  // Characteristics.
  const uint32_t cli_header = read_optional_header({in.take(optional_header_size), "the PE optional header"});
  read_sections(file, in, section_count);
  read_cli_header(cli_header);
}

// II.25.2.3. The two formats differ only in the width of five fields before the directories.
uint32_t PeReader::read_optional_header(ByteReader in) {
  const uint16_t magic = in.u16();
  if (magic != pe::kMagic32 && magic != pe::kMagic64) {
    throw BadInput(fmt::format("not a .NET assembly: its PE header has the unknown magic {:#x}", magic));
  }
  in.skip(66);  // Sizes, addresses and versions.
  const uint16_t subsystem = in.u16();
  in.skip(2);  // Flags.
  const uint32_t stack_reserve = in.u32();
  if (subsystem != pe::kConsoleSubsystem || stack_reserve != pe::kStackReserve)
    omissions_.insert(Omission::ImageOptions);
  in.skip(magic == pe::kMagic32 ? 16 : 32);  // The other sizes of stack and heap, and the loader's flags.

  std::array<pe::Directory, pe::kCliDirectory + 1> directories{};
  if (in.u32() >= directories.size()) {
    for (pe::Directory& directory : directories) directory = read_directory(in);
  }
  if (directories[pe::kCliDirectory].rva == 0)
    throw BadInput("not a .NET assembly: it is a native PE file, with no CLI header");
  if (directories[pe::kResourceDirectory].size != 0) omissions_.insert(Omission::Win32Resources);
  if (directories[pe::kCertificateDirectory].size != 0) omissions_.insert(Omission::Signature);
  if (directories[pe::kDebugDirectory].size != 0) omissions_.insert(Omission::DebugInformation);
  return directories[pe::kCliDirectory].rva;
}

// II.25.3
void PeReader::read_sections(std::string_view file, ByteReader& headers, uint32_t count) {
  if (count > kMaxSections) throw BadInput(fmt::format("the PE header claims {} sections", count));
  for (uint32_t i = 0; i < count; ++i) {
    const std::string_view padded_name = headers.take(8);
    const uint32_t virtual_size = headers.u32();
    const uint32_t rva = headers.u32();
    const uint32_t stored_size = headers.u32();
    const uint32_t offset = headers.u32();
    headers.skip(16);  // Relocations, line numbers and characteristics.
    if (stored_size != 0 && uint64_t{offset} + stored_size > file.size()) {
      throw BadInput(fmt::format("the file is truncated: it has {} bytes, but a section ends at {}",
                                 file.size(), uint64_t{offset} + stored_size));
    }
    const uint32_t size = virtual_size != 0 ? virtual_size : stored_size;
    sections_.push_back({.name = padded_name.substr(0, padded_name.find('\0')),
                         .rva = rva,
                         .size = size,
                         .bytes = file.substr(stored_size != 0 ? offset : 0, std::min(size, stored_size))});
  }
}

// II.25.3.3
void PeReader::read_cli_header(uint32_t rva) {
  ByteReader in = reader_at(rva, "the CLI header");
  in.skip(8);  // Its size and the runtime's version.
  metadata_ = read_directory(in);
  const uint32_t flags = in.u32();
  if ((flags & pe::kNativeEntryPoint) != 0) throw Unsupported("a native entry point");
  if ((flags & pe::k32BitsRequired) != 0) omissions_.insert(Omission::ImageOptions);
  if ((flags & pe::kStrongNameSigned) != 0) omissions_.insert(Omission::Signature);
  entry_point_ = in.u32();
  resources_ = read_directory(in);
  in.skip(2 * sizeof(pe::Directory));  // The strong name signature and the code manager table.
  if (read_directory(in).size != 0) throw Unsupported("vtable fixups (.vtfixup)");
  in.skip(sizeof(pe::Directory));  // The export address table jumps.
  if (read_directory(in).size != 0) omissions_.insert(Omission::PrecompiledCode);
}

const Section& PeReader::section_at(uint32_t rva, const char* what) const {
  for (const Section& section : sections_) {
    if (rva >= section.rva && rva < section.end()) return section;
  }
  throw BadInput(fmt::format("{} is at the address {:#x}, which is in no section", what, rva));
}

ByteReader PeReader::reader_at(uint32_t rva, const char* what) const {
  const Section& section = section_at(rva, what);
  return {section.bytes.substr(std::min<size_t>(rva - section.rva, section.bytes.size())), what};
}

std::string_view PeReader::bytes_of(pe::Directory directory, const char* what) const {
  return reader_at(directory.rva, what).take(directory.size);
}

}  // namespace cilfuzz::formats
