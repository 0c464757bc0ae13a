// The file has up to three sections:
//
//   .sdata  the data of mapped fields, if there is any
//   .text   import address table, CLI header, method bodies, resources, metadata, imports, entry stub
//   .reloc  the one relocation, for the entry stub
//
// The imports, the stub and the relocation only serve Windows' loader, but II.25 requires them.
#include "reference-runtime/formats/assembly/pe_writer.hpp"

#include <array>
#include <vector>

#include "reference-runtime/cil/errors.hpp"
#include "reference-runtime/formats/assembly/bytes.hpp"
#include "reference-runtime/formats/assembly/pe_format.hpp"

namespace cilfuzz::formats {
namespace {

constexpr uint32_t kImageBase = 0x400000;
constexpr uint32_t kSectionAlignment = 0x2000, kFileAlignment = 0x200, kPageSize = 0x1000;
constexpr uint32_t kHeadersSize = kFileAlignment, kOptionalHeaderSize = 224, kAddressTableSize = 8;
constexpr size_t kMaxContentSize = size_t{1} << 30;

/// The characteristics of a section (II.25.3).
constexpr uint32_t kCode = 0x20, kInitializedData = 0x40, kDiscardable = 0x2000000, kExecute = 0x20000000,
                   kRead = 0x40000000, kWrite = 0x80000000;

uint32_t in_memory(size_t size) { return static_cast<uint32_t>(align_up(size, kSectionAlignment)); }
uint32_t on_disk(size_t size) { return static_cast<uint32_t>(align_up(size, kFileAlignment)); }
uint32_t text_rva(size_t data_size) { return kDataRva + in_memory(data_size); }

void write_directory(ByteWriter& out, pe::Directory directory) {
  out.u32(directory.rva);
  out.u32(directory.size);
}

class PeWriter {
 public:
  explicit PeWriter(const ImageContent& content)
      : content_(content), text_rva_(text_rva(content.data.size())) {}

  std::string write() {
    build_text();
    const uint32_t relocations_rva = text_rva_ + in_memory(text_.size());
    build_relocations(relocations_rva);
    if (!content_.data.empty()) {
      sections_.push_back({pe::kDataSection, kDataRva, kInitializedData | kRead | kWrite, content_.data});
    }
    sections_.push_back({".text", text_rva_, kCode | kExecute | kRead, text_.view()});
    sections_.push_back(
        {".reloc", relocations_rva, kInitializedData | kDiscardable | kRead, relocations_.view()});

    file_.reserve(kHeadersSize + on_disk(text_.size()) + data_size_on_disk());
    write_dos_header();
    write_file_header();
    write_optional_header();
    write_sections();
    return file_.release();
  }

 private:
  struct Section {
    std::string_view name;
    uint32_t rva;
    uint32_t characteristics;
    std::string_view bytes;
  };

  bool is_library() const { return content_.entry_point == 0; }
  uint32_t here() const { return text_rva_ + text_.size(); }
  uint32_t data_size_on_disk() const { return on_disk(content_.data.size()) + on_disk(relocations_.size()); }

  pe::Directory append_to_text(std::string_view bytes) {
    if (bytes.empty()) return {};
    const pe::Directory directory{here(), static_cast<uint32_t>(bytes.size())};
    text_.append(bytes);
    text_.align(8);
    return directory;
  }

  void build_text() {
    text_.reserve(content_.code.size() + content_.resources.size() + content_.metadata.size() +
                  kFileAlignment);
    text_.zeros(kAddressTableSize + pe::kCliHeaderSize);  // Filled in below, once addresses are known.
    append_to_text(content_.code);
    const pe::Directory resources = append_to_text(content_.resources);
    const pe::Directory metadata = append_to_text(content_.metadata);
    const uint32_t imported_function = append_imports();
    append_entry_stub();

    ByteWriter head;
    head.u64(imported_function);
    directories_[pe::kAddressTableDirectory] = {text_rva_, kAddressTableSize};
    directories_[pe::kCliDirectory] = {text_rva_ + kAddressTableSize, pe::kCliHeaderSize};
    head.u32(pe::kCliHeaderSize);  // II.25.3.3
    head.u16(2);                   // The runtime's version, major and minor.
    head.u16(5);
    write_directory(head, metadata);
    head.u32(pe::kIlOnly);
    head.u32(content_.entry_point);
    write_directory(head, resources);
    text_.overwrite(0, head.view());
  }

  /// II.25.3.1. Returns the address of the imported function's name.
  uint32_t append_imports() {
    constexpr uint32_t kEntrySize = 20, kFunctionSize = 14;
    const uint32_t start = here();
    const uint32_t lookup_table = start + 2 * kEntrySize;
    const uint32_t function = lookup_table + kAddressTableSize;
    text_.u32(lookup_table);
    text_.zeros(8);  // The time stamp and the forwarder chain.
    text_.u32(function + kFunctionSize);
    text_.u32(text_rva_);
    text_.zeros(kEntrySize);
    text_.u64(function);
    text_.u16(0);  // The hint.
    text_.append(is_library() ? "_CorDllMain" : "_CorExeMain");
    text_.u8(0);
    text_.append("mscoree.dll");
    text_.u8(0);
    directories_[pe::kImportDirectory] = {start, here() - start};
    return function;
  }

  /// An x86 `jmp` through the import address table, with its operand aligned.
  void append_entry_stub() {
    text_.align(4);
    text_.zeros(2);
    entry_stub_ = here();
    text_.append("\xFF\x25");
    text_.u32(kImageBase + text_rva_);
  }

  // II.25.3.2
  void build_relocations(uint32_t rva) {
    constexpr uint32_t kBlockSize = 12, kHighLow = 3;
    const uint32_t operand = entry_stub_ + 2;
    relocations_.u32(operand - operand % kPageSize);
    relocations_.u32(kBlockSize);
    relocations_.u16(kHighLow << 12 | operand % kPageSize);
    relocations_.u16(0);
    directories_[pe::kRelocationDirectory] = {rva, kBlockSize};
  }

  /// II.25.2.1 gives every byte: a header, and a program that prints the message.
  void write_dos_header() {
    constexpr uint32_t kSize = 0x80;
    file_.append(pe::kDosSignature);
    for (const uint32_t field : {0x90, 3, 0, 4, 0, 0xFFFF, 0, 0xB8, 0, 0, 0, 0x40}) file_.u16(field);
    file_.resize(pe::kSignaturePointer);
    file_.u32(kSize);
    for (const uint32_t word : {0x1F0E, 0x0EBA, 0xB400, 0xCD09, 0xB821, 0x4C01, 0x21CD}) file_.u16(word);
    file_.append("This program cannot be run in DOS mode.\r\r\n$");
    file_.resize(kSize);
  }

  // II.25.2.2
  void write_file_header() {
    constexpr uint32_t kExecutableImage = 0x2, kLargeAddressAware = 0x20, kDll = 0x2000;
    file_.append(pe::kSignature);
    file_.u16(pe::kAnyMachine);
    file_.integer(sections_.size(), 2);
    file_.zeros(12);  // The time stamp and the symbol table.
    file_.u16(kOptionalHeaderSize);
    file_.u16(kExecutableImage | kLargeAddressAware | (is_library() ? kDll : 0));
  }

  // II.25.2.3
  void write_optional_header() {
    constexpr uint32_t kRelocatableAndSafe = 0x8540, kHeapReserve = 0x100000;
    file_.u16(pe::kMagic32);
    file_.u16(6);  // The linker's version.
    file_.u32(on_disk(text_.size()));
    file_.u32(data_size_on_disk());
    file_.u32(0);  // The size of uninitialised data.
    file_.u32(entry_stub_);
    file_.u32(text_rva_);
    file_.u32(content_.data.empty() ? sections_.back().rva : kDataRva);
    file_.u32(kImageBase);
    file_.u32(kSectionAlignment);
    file_.u32(kFileAlignment);
    for (const uint32_t version : {4, 0, 4, 0}) file_.u32(version);  // OS, user, subsystem, reserved.
    file_.u32(sections_.back().rva + in_memory(sections_.back().bytes.size()));
    file_.u32(kHeadersSize);
    file_.u32(0);  // The checksum.
    file_.u16(pe::kConsoleSubsystem);
    file_.u16(kRelocatableAndSafe);
    for (const uint32_t size : {pe::kStackReserve, kPageSize, kHeapReserve, kPageSize}) file_.u32(size);
    file_.u32(0);  // Loader flags.
    file_.u32(pe::kDirectoryCount);
    for (const pe::Directory directory : directories_) write_directory(file_, directory);
  }

  // II.25.3
  void write_sections() {
    uint32_t offset = kHeadersSize;
    for (const Section& section : sections_) {
      file_.append(section.name);
      file_.zeros(8 - section.name.size());
      file_.integer(section.bytes.size(), 4);
      file_.u32(section.rva);
      file_.u32(on_disk(section.bytes.size()));
      file_.u32(offset);
      file_.zeros(12);  // Relocations and line numbers.
      file_.u32(section.characteristics);
      offset += on_disk(section.bytes.size());
    }
    ensure(file_.size() <= kHeadersSize, "the PE headers fit in their space");
    file_.resize(kHeadersSize);
    for (const Section& section : sections_) {
      file_.append(section.bytes);
      file_.align(kFileAlignment);
    }
  }

  const ImageContent& content_;
  uint32_t text_rva_;
  uint32_t entry_stub_ = 0;
  std::array<pe::Directory, pe::kDirectoryCount> directories_{};
  std::vector<Section> sections_;
  ByteWriter text_;
  ByteWriter relocations_;
  ByteWriter file_;
};

}  // namespace

uint32_t code_rva(size_t data_size) { return text_rva(data_size) + kAddressTableSize + pe::kCliHeaderSize; }

std::string write_pe(const ImageContent& content) {
  if (content.data.size() + content.code.size() + content.resources.size() + content.metadata.size() >
      kMaxContentSize) {
    throw LimitExceeded("the assembly would be larger than 1 GiB");
  }
  return PeWriter(content).write();
}

}  // namespace cilfuzz::formats
