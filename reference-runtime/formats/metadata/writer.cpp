#include <unordered_map>

#include "reference-runtime/formats/metadata/schema.hpp"

namespace cilfuzz::formats {
namespace metadata {
namespace {

template <class Id>
auto pool_of(const cil::Module& module, size_t count) {
  std::vector<std::remove_cvref_t<decltype(module[Id{}])>> entries;
  for (uint32_t id = 0; id < count; ++id) entries.push_back(module[Id{id}]);
  return entries;
}

Usage::Token token_of(const cil::Instruction& instruction) {
  switch (instruction.holds()) {
    case cil::Instruction::Holds::Type: return Usage::Token::Type;
    case cil::Instruction::Holds::Method: return Usage::Token::Method;
    case cil::Instruction::Holds::Field: return Usage::Token::Field;
    default: return Usage::Token::None;
  }
}

class Writer {
 public:
  std::string finish() const { return pack(tables_, pool_); }

  void row(Table table, auto&... cells) {
    Cells& to = tables_.at(cil::index_of(table));
    ++to.rows;
    (put(to, cells), ...);
  }

  void transfer(NamedModule& named) {
    const cil::Module& module = named.module;
    Pools pools{pool_of<cil::TypeNameId>(module, module.type_name_count()),
                pool_of<cil::TypeId>(module, module.type_count()),
                pool_of<cil::SignatureId>(module, module.signature_count()),
                pool_of<cil::MethodRefId>(module, module.method_ref_count()),
                pool_of<cil::FieldRefId>(module, module.field_ref_count())};
    columns(*this, named, pools);
  }

  void transfer(const cil::MethodBody& body) {
    Body stored;
    for (const cil::Instruction& usage : body.code)
      stored.usages.push_back({usage.info().encoding, token_of(usage), static_cast<uint32_t>(usage.bits())});
    columns(*this, stored);
  }

 private:
  static void put(Cells& to, Scalar auto value) { to.values.push_back(static_cast<uint32_t>(value)); }

  void put(Cells& to, std::string& text) {
    const auto [entry, is_new] = strings_.emplace(text, strings_.size());
    if (is_new) {
      size_t offset = pool_.size();
      size_t size = text.size();
      row(Table::Strings, offset, size);
      pool_ += text;
    }
    put(to, entry->second);
  }

  void put(Cells& to, cil::Bytes& bytes) {
    std::string text(bytes.begin(), bytes.end());
    put(to, text);
  }

  void put(Cells& to, std::u16string& text) {
    std::string bytes;
    for (const char16_t unit : text) bytes += {static_cast<char>(unit), static_cast<char>(unit >> 8)};
    put(to, bytes);
  }

  template <class T>
  void put(Cells& to, std::optional<T>& value) {
    put(to, value.has_value());
    if constexpr (Scalar<T>) {
      put(to, value.value_or(T{}));
    } else if (value) {
      columns(*this, *value);
    }
  }

  template <class T>
  void put(Cells& to, std::vector<T>& items) {
    put(to, items.size());
    for (T& item : items) columns(*this, item);
  }

  std::array<Cells, kTableCount> tables_;
  std::string pool_;
  std::unordered_map<std::string, size_t> strings_;
};

}  // namespace
}  // namespace metadata

std::string write_metadata(GlobalMetadata metadata) {
  metadata::Writer writer;
  metadata::columns(writer, metadata);
  return writer.finish();
}

}  // namespace cilfuzz::formats
