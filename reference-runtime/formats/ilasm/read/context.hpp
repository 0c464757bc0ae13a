// The state of one reading of a file, which every rule of the grammar takes.
#pragma once

#include <optional>
#include <string>
#include <unordered_map>
#include <unordered_set>
#include <variant>
#include <vector>

#include "reference-runtime/cil/module.hpp"
#include "reference-runtime/formats/conversion.hpp"
#include "reference-runtime/formats/ilasm/read/cursor.hpp"
#include "reference-runtime/formats/ilasm/read/fix_ups.hpp"
#include "reference-runtime/formats/ilasm/read/type_names.hpp"

namespace cilfuzz::formats::ilasm {

/// What a `.typedef` can stand for.
using Alias = std::variant<cil::TypeId, cil::MethodRefId, cil::FieldRefId, cil::CustomAttribute>;

/// The numbers of the generic parameters that `!T`, or `!!T`, can name.
using GenericNames = std::unordered_map<std::string_view, uint32_t>;

/// A field's `at LABEL`, which may come before the label's `.data`.
struct DataUse {
  size_t type;
  size_t field;
  const Token* label;
};

struct Context {
  Context(const Cursor& cursor, Conversion& target, const Outline* outline, const ResourceReader& reader)
      : in(cursor),
        module(target.module),
        omissions(target.omissions),
        resources(reader),
        names(target.module, outline) {}

  /// The class being read, or `<Module>`. Adding a class moves it.
  cil::TypeDef& type() { return module.types[type_index]; }
  bool is_global() const { return type_index == 0; }

  /// Takes the next token if it is a `.typedef` for a `Meaning`.
  template <class Meaning>
  const Meaning* accept_alias() {
    if (aliases.empty() || !in.peek().is_name()) return nullptr;
    const auto found = aliases.find(std::string(in.peek().text));
    const Meaning* meaning = found == aliases.end() ? nullptr : std::get_if<Meaning>(&found->second);
    if (meaning != nullptr) in.take();
    return meaning;
  }

  Cursor in;
  cil::Module& module;
  Omissions& omissions;
  const ResourceReader& resources;
  TypeNames names;
  std::unordered_map<std::string, Alias> aliases;

  std::string name_space;  ///< Empty, or with a dot at the end.
  size_t type_index = 0;
  GenericNames type_parameters;
  GenericNames method_parameters;
  /// A header can use a generic parameter before it declares it. See read_header().
  bool in_first_look_at_header = false;
  bool met_undeclared_parameter = false;
  /// Whether `!(null)` can stand for a generic parameter here. See read_accessor().
  bool in_accessor = false;

  std::vector<ClassWord> class_words;  ///< Parallel to the types that have been declared.
  std::vector<uint32_t> type_parts;    ///< By TypeId, for kMaxTypeParts.
  std::unordered_map<std::string_view, cil::DataId> data_labels;
  std::unordered_set<std::string> declared_assemblies;
  std::vector<DataUse> data_uses;
};

/// Calls `read`, which declares generic parameters, and calls it again if it used one ahead of that.
template <class Read>
auto read_header(Context& context, Read read) {
  const Token& start = context.in.peek();
  context.in_first_look_at_header = true;
  context.met_undeclared_parameter = false;
  auto header = read();
  context.in_first_look_at_header = false;
  if (!context.met_undeclared_parameter) return header;
  context.in.rewind_to(start);
  return read();
}

}  // namespace cilfuzz::formats::ilasm
