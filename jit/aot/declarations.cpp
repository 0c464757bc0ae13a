#include "jit/aot/declarations.hpp"

#include <fmt/format.h>

#include "reference-runtime/cil/unicode.hpp"

namespace cilfuzz::aot {
namespace {

/// The comment beside a literal shows no more than this.
constexpr size_t kLongestExcerpt = 60;

}  // namespace

void Declarations::declare_function(vm::Method& method) {
  const vm::Signature& signature = metadata.signature(method);
  const std::string& name = functions_[&method] =
      identifier(describe(method), 'm', cil::index_of(symbols.of(method)));
  function_lines_.add(fmt::format("{} {}({}{}Method);", passed_type(*signature.result), name,
                                  parameter_types(signature), signature.parameters.empty() ? "" : ", "));
}

const std::string* Declarations::function(const vm::Method& method) const {
  const auto found = functions_.find(&method);
  return found != functions_.end() ? &found->second : nullptr;
}

std::string Declarations::variable_type(vm::Class& type) {
  switch (type.storage) {
    case vm::Storage::I1: return "int8_t";
    case vm::Storage::U1: return "uint8_t";
    case vm::Storage::I2: return "int16_t";
    case vm::Storage::U2: return "uint16_t";
    default: return passed_type(type);
  }
}

std::string Declarations::passed_type(vm::Class& type) {
  return type.storage == vm::Storage::Void ? "void" : stack_type(stack_value(type));
}

std::string Declarations::stack_type(cil::StackValue value) {
  switch (value.kind) {
    case cil::StackKind::Int32: return "int32_t";
    case cil::StackKind::Int64: return "int64_t";
    case cil::StackKind::NativeInt: return "NativeInt";
    case cil::StackKind::Float32: return "float";
    case cil::StackKind::Float64: return "double";
    case cil::StackKind::Object: return "Object";
    case cil::StackKind::ByRef: return "Address";
    default: break;
  }
  const vm::Class& type = metadata.struct_type(value);
  const auto [entry, is_new] = structs_.try_emplace(&type);
  if (is_new) {
    entry->second = identifier(describe(type), 's', structs_.size());
    struct_lines_.add(fmt::format("using {} = Struct<{}>;", entry->second, type.size));
  }
  return entry->second;
}

std::string Declarations::parameter_types(const vm::Signature& signature) {
  std::vector<std::string> types;
  for (vm::Class* parameter : signature.parameters) types.push_back(passed_type(*parameter));
  return fmt::to_string(fmt::join(types, ", "));
}

std::string Declarations::function_type(const vm::Signature& signature) {
  const std::string result = passed_type(*signature.result);
  return fmt::format("{}({})", result, parameter_types(signature));
}

std::string Declarations::usage(SymbolId symbol, std::string_view meaning, char tag) {
  const auto [entry, is_new] = usages_.try_emplace(symbol);
  if (is_new) {
    entry->second = identifier(meaning, tag, cil::index_of(symbol));
    usage_lines_.add(fmt::format("inline Usage {}{{&unit, {}}};  {}", entry->second, cil::index_of(symbol),
                                 comment(meaning)));
  }
  return entry->second + "()";
}

std::string Declarations::record(vm::Class& type) { return usage(symbols.of(type), describe(type), 'c'); }
std::string Declarations::record(vm::Method& method) {
  return usage(symbols.of(method), describe(method), 'r');
}
std::string Declarations::record(vm::Field& field) { return usage(symbols.of(field), describe(field), 'r'); }

std::string Declarations::address_of_static(vm::Field& field) {
  return usage(symbols.of({Symbol::Kind::Storage, 0, {symbols.of(field)}}), describe(field), 'g');
}

std::string Declarations::literal(const std::u16string& text) {
  const auto [entry, is_new] = literal_symbols_.try_emplace(text);
  if (is_new) {
    entry->second = symbols.of({Symbol::Kind::Literal, static_cast<uint32_t>(literals.size())});
    literals.push_back(text);
  }
  return usage(entry->second, '"' + cil::to_utf8(text.substr(0, kLongestExcerpt)) + '"', 'l');
}

std::string Declarations::offset(const vm::Field& field) {
  const auto [entry, is_new] = offsets_.try_emplace(&field);
  if (is_new) {
    entry->second = identifier(describe(field), 'f', offsets_.size());
    offset_lines_.add(fmt::format("constexpr Word {} = {};", entry->second, field.offset));
  }
  return entry->second;
}

std::string Declarations::text() const {
  std::string text = "extern const Unit unit;\n";
  const auto section = [&](std::string_view title, const Lines& lines) {
    if (!lines.text().empty()) text += fmt::format("\n// {}\n{}", title, lines.text());
  };
  section("Value types.", struct_lines_);
  section("The offsets of fields.", offset_lines_);
  section("What the runtime makes on first use, by its symbol in global-metadata.dat.", usage_lines_);
  section("Methods.", function_lines_);
  return text;
}

}  // namespace cilfuzz::aot
