// The names that one unit's functions share. Asking for a name declares it.
#pragma once

#include <map>
#include <string>
#include <unordered_map>

#include "jit/aot/runtime/symbols.hpp"
#include "jit/aot/text.hpp"

namespace cilfuzz::aot {

class Declarations {
 public:
  Declarations(vm::MetadataCache& cache, Images images)
      : metadata(cache), symbols(cache, std::move(images)) {}

  vm::MetadataCache& metadata;
  Symbols symbols;
  std::vector<std::u16string> literals;

  /// The method must have a sized signature.
  void declare_function(vm::Method& method);
  /// Null unless this unit defines it.
  const std::string* function(const vm::Method& method) const;

  // C++ types, for classes that have their sizes.
  std::string variable_type(vm::Class& type);
  /// A parameter or a result is passed as it is on the stack.
  std::string passed_type(vm::Class& type);
  std::string stack_type(cil::StackValue value);
  /// "int32_t(Object, double)", without the method record.
  std::string function_type(const vm::Signature& signature);

  // Expressions. These throw as Symbols::of() does.
  std::string record(vm::Class& type);
  std::string record(vm::Method& method);
  std::string record(vm::Field& field);
  std::string address_of_static(vm::Field& field);
  std::string literal(const std::u16string& text);
  std::string offset(const vm::Field& field);

  std::string text() const;

 private:
  std::string parameter_types(const vm::Signature& signature);
  std::string usage(SymbolId symbol, std::string_view meaning, char tag);

  std::unordered_map<const vm::Method*, std::string> functions_;
  std::unordered_map<const vm::Class*, std::string> structs_;
  std::unordered_map<const vm::Field*, std::string> offsets_;
  std::unordered_map<SymbolId, std::string> usages_;
  std::map<std::u16string, SymbolId> literal_symbols_;
  Lines struct_lines_;
  Lines offset_lines_;
  Lines usage_lines_;
  Lines function_lines_;
};

}  // namespace cilfuzz::aot
