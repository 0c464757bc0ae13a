// A file records where each mapped field starts, but not how much data lies there, and programs do read past
// one field into the next. So each section is cut at the fields' addresses, which keeps every distance as it
// was. A section that holds nothing but data is kept whole. In any other, the data runs from the first field
// to the end of the last.
#include "reference-runtime/formats/assembly/data_reader.hpp"

#include <algorithm>
#include <span>

#include <fmt/core.h>

#include "reference-runtime/formats/assembly/encodings.hpp"

namespace cilfuzz::formats {
namespace {

class DataReader {
 public:
  DataReader(MetadataReader& metadata, cil::Module& module)
      : metadata_(metadata), module_(module), opaque_sizes_(module.type_name_count()) {
    for (const cil::TypeDef& type : module.types) {
      const auto is_static = [](const cil::FieldDef& field) { return field.is_static(); };
      if (std::all_of(type.fields.begin(), type.fields.end(), is_static)) {
        opaque_sizes_[cil::index_of(type.name)] = type.size;
      }
    }
  }

  /// `fields` are those of the section, by address.
  void read_section(const Section& section, std::span<const MappedField> fields) {
    const bool is_all_data = section.name == pe::kDataSection;
    const uint64_t end = is_all_data ? section.end() : end_of_data(section, fields);
    if (is_all_data && fields.front().rva > section.rva) add_block(section, section.rva, fields.front().rva);
    for (size_t i = 0; i < fields.size(); ++i) {
      fields[i].field->data = cil::DataId{static_cast<uint32_t>(module_.data.size())};
      const uint64_t next = i + 1 < fields.size() ? fields[i + 1].rva : end;
      if (next > fields[i].rva) add_block(section, fields[i].rva, next);
    }
  }

 private:
  /// 0 where it would take laying out a class to tell.
  uint64_t size_of(cil::TypeId id) const {
    const cil::Type& type = module_[module_.unmodified(id)];
    return type.kind == cil::TypeKind::ValueType ? opaque_sizes_[cil::index_of(type.name)]
                                                 : number_size(type.kind);
  }

  uint64_t end_of_data(const Section& section, std::span<const MappedField> fields) const {
    uint64_t end = 0;
    for (const MappedField& mapped : fields) {
      const uint64_t size = size_of(mapped.field->type);
      end = std::max(end, size != 0 ? mapped.rva + size : section.end());
    }
    return std::min(end, section.end());
  }

  void add_block(const Section& section, uint64_t begin, uint64_t end) {
    metadata_.charge(end - begin);
    const size_t offset = std::min<size_t>(begin - section.rva, section.bytes.size());
    cil::Bytes bytes = to_bytes(section.bytes.substr(offset, end - begin));
    bytes.resize(end - begin);
    module_.data.push_back({fmt::format("D_{}", module_.data.size()), std::move(bytes)});
  }

  MetadataReader& metadata_;
  cil::Module& module_;
  /// By TypeNameId, the `.size` of each type that has no instance fields: the kind that compilers map.
  std::vector<uint32_t> opaque_sizes_;
};

}  // namespace

void read_data(const PeReader& file, MetadataReader& metadata, std::vector<MappedField> fields,
               cil::Module& module) {
  if (fields.empty()) return;
  std::sort(fields.begin(), fields.end(),
            [](const MappedField& a, const MappedField& b) { return a.rva < b.rva; });
  DataReader reader(metadata, module);
  for (auto first = fields.begin(); first != fields.end();) {
    const Section& section = file.section_at(first->rva, "the data of a field");
    const auto last = std::find_if(first, fields.end(),
                                   [&](const MappedField& field) { return field.rva >= section.end(); });
    reader.read_section(section, {first, last});
    first = last;
  }
}

}  // namespace cilfuzz::formats
