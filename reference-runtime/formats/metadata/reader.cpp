#include <algorithm>
#include <tuple>

#include <fmt/core.h>

#include "reference-runtime/cil/errors.hpp"
#include "reference-runtime/formats/metadata/pools.hpp"

namespace cilfuzz::formats {
namespace metadata {
namespace {

/// One more than the greatest id of a kind that has been read.
template <class Id>
struct Needed {
  size_t count = 0;
};

class Reader {
 public:
  explicit Reader(std::string_view content)
      : file_(content), text_allowance_(kLeastText + kExpansion * content.size()) {}

  GlobalMetadata read() {
    GlobalMetadata metadata;
    columns(*this, metadata);
    for (size_t table = cil::index_of(Table::Strings) + 1; table < kTableCount; ++table) {
      if (next_.at(table) != file_.tables.at(table).size())
        corrupt(fmt::format("table {} has rows that belong to nothing", table));
    }
    require<SymbolId>(metadata.symbols.size(), "symbol");
    return metadata;
  }

  void row(Table table, auto&... cells) {
    const size_t first = next_.at(cil::index_of(table));
    (get(table, cells), ...);
    if (next_.at(cil::index_of(table)) - first != file_[table].columns)
      corrupt(fmt::format("table {} has the wrong number of columns", cil::index_of(table)));
  }

  void transfer(NamedModule& named) {
    Pools pools;
    named.module.types.clear();
    columns(*this, named, pools);
    require<cil::TypeNameId>(pools.names.size(), "type name");
    require<cil::TypeId>(pools.types.size(), "type");
    require<cil::SignatureId>(pools.signatures.size(), "signature");
    require<cil::MethodRefId>(pools.methods.size(), "method");
    require<cil::FieldRefId>(pools.fields.size(), "field");
    require<cil::DataId>(named.module.data.size(), "data block");
    if (named.module.types.empty()) corrupt("a module has no global type");
    fill_pools(named.module, std::move(pools));
  }

  void transfer(cil::MethodBody& body) {
    Body stored;
    columns(*this, stored);
    for (const Usage& usage : stored.usages) body.code.push_back(instruction_of(usage));
  }

 private:
  /// Strings are shared, so a small file could otherwise stand for a huge module.
  static constexpr size_t kExpansion = 64;
  static constexpr size_t kLeastText = size_t{16} << 20;

  template <class Id>
  void require(size_t count, std::string_view what) {
    if (std::exchange(std::get<Needed<Id>>(needed_).count, 0) > count)
      corrupt(fmt::format("it names a {} that it does not have", what));
  }

  template <Scalar T>
  T noted(uint32_t cell) {
    const auto value = static_cast<T>(cell);
    if (static_cast<uint32_t>(value) != cell) corrupt(fmt::format("the number {} is out of range", cell));
    std::apply([&](auto&... needed) { (note(needed, value), ...); }, needed_);
    return value;
  }
  template <class Id, class T>
  static void note(Needed<Id>& needed, T value) {
    if constexpr (std::is_same_v<Id, T>) needed.count = std::max(needed.count, cil::index_of(value) + 1);
  }

  cil::Instruction instruction_of(const Usage& usage) {
    const std::optional<cil::Opcode> opcode = cil::opcode_encoded_as(usage.encoding);
    const auto takes = [&](cil::OperandKind kind) {
      const cil::OperandKind operand = cil::info(*opcode).operand;
      return operand == kind || operand == cil::OperandKind::Token;
    };
    if (opcode == cil::Opcode::Readonly && usage.token == Usage::Token::None) return *opcode;
    if (opcode && usage.token == Usage::Token::Type && takes(cil::OperandKind::Type))
      return {*opcode, noted<cil::TypeId>(usage.id)};
    if (opcode && usage.token == Usage::Token::Method && takes(cil::OperandKind::Method))
      return {*opcode, noted<cil::MethodRefId>(usage.id)};
    if (opcode && usage.token == Usage::Token::Field && takes(cil::OperandKind::Field))
      return {*opcode, noted<cil::FieldRefId>(usage.id)};
    corrupt(fmt::format("the opcode {:#x} cannot be a usage of that kind", usage.encoding));
  }

  uint32_t cell(Table table) {
    size_t& next = next_.at(cil::index_of(table));
    if (next == file_[table].size()) corrupt(fmt::format("table {} has too few rows", cil::index_of(table)));
    return file_[table][next++];
  }

  std::string_view text(Table table) {
    const TableView& strings = file_[Table::Strings];
    const size_t number = cell(table);
    if (strings.columns != 2 || number >= strings.rows) corrupt("it names a string that it does not have");
    const size_t offset = strings[2 * number];
    const size_t size = strings[2 * number + 1];
    if (offset + size > file_.pool.size()) corrupt("a string runs past the end");
    if (size > text_allowance_) throw LimitExceeded("the file uses its strings too many times");
    text_allowance_ -= size;
    return file_.pool.substr(offset, size);
  }

  template <Scalar T>
  void get(Table table, T& value) {
    value = noted<T>(cell(table));
  }

  void get(Table table, std::string& value) { value = text(table); }

  void get(Table table, cil::Bytes& value) {
    const std::string_view bytes = text(table);
    value.assign(bytes.begin(), bytes.end());
  }

  void get(Table table, std::u16string& value) {
    const std::string_view bytes = text(table);
    if (bytes.size() % 2 != 0) corrupt("a literal is not UTF-16");
    for (size_t at = 0; at < bytes.size(); at += 2)
      value +=
          static_cast<char16_t>(static_cast<uint8_t>(bytes[at]) | static_cast<uint8_t>(bytes[at + 1]) << 8);
  }

  template <class T>
  void get(Table table, std::optional<T>& value) {
    const bool is_there = noted<bool>(cell(table));
    if constexpr (Scalar<T>) {
      const uint32_t stored = cell(table);
      if (is_there) value = noted<T>(stored);
    } else if (is_there) {
      columns(*this, value.emplace(T()));
    }
  }

  template <class T>
  void get(Table table, std::vector<T>& items) {
    for (uint32_t count = cell(table); count > 0; --count) columns(*this, items.emplace_back());
  }

  Container file_;
  std::array<size_t, kTableCount> next_{};  // The next cell of each table.
  size_t text_allowance_;
  std::tuple<Needed<cil::TypeNameId>, Needed<cil::TypeId>, Needed<cil::SignatureId>, Needed<cil::MethodRefId>,
             Needed<cil::FieldRefId>, Needed<cil::DataId>, Needed<SymbolId>>
      needed_;
};

void check_symbols(const GlobalMetadata& metadata) {
  for (size_t id = 0; id < metadata.symbols.size(); ++id) {
    const Symbol& symbol = metadata.symbols[id];
    const auto is_later = [&](SymbolId part) { return cil::index_of(part) >= id; };
    if (symbol.kind > Symbol::Kind::Literal ||
        std::any_of(symbol.parts.begin(), symbol.parts.end(), is_later) ||
        (symbol.kind == Symbol::Kind::Module && symbol.number >= metadata.modules.size()) ||
        (symbol.kind == Symbol::Kind::Literal && symbol.number >= metadata.literals.size()))
      corrupt(fmt::format("symbol {} names nothing", id));
  }
}

template <class Error>
Error in_file(const Error& error, std::string_view file_name) {
  return Error(fmt::format("{}: {}", file_name, error.what()));
}

}  // namespace
}  // namespace metadata

GlobalMetadata read_metadata(std::string_view content, std::string_view file_name) {
  try {
    GlobalMetadata metadata = metadata::Reader(content).read();
    metadata::check_symbols(metadata);
    return metadata;
  } catch (const BadInput& error) {
    throw metadata::in_file(error, file_name);
  } catch (const Unsupported& error) {
    throw metadata::in_file(error, file_name);
  } catch (const LimitExceeded& error) {
    throw metadata::in_file(error, file_name);
  }
}

}  // namespace cilfuzz::formats
