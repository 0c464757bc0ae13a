// Decides which assembly a type's name belongs to.
//
// `System.Exception` with no assembly is the core library's unless the file defines it, perhaps further
// down. So a first reading takes every such name as local. Only if one of them turns out to have no
// definition is the file read again, this time knowing its Outline.
//
// ikdasm writes `[mscorlib]System.Guid` in a signature with neither `class` nor `valuetype`. Such a name is
// a value type if it is a known one of the core library, or if the file uses it as one anywhere, which again
// can take a second reading.
#pragma once

#include <optional>
#include <string>
#include <unordered_map>
#include <unordered_set>
#include <vector>

#include "reference-runtime/cil/module.hpp"
#include "reference-runtime/formats/ilasm/read/token.hpp"

namespace cilfuzz::formats::ilasm {

/// What one reading of a file tells the next.
struct Outline {
  std::unordered_set<std::string> top_level_types;
  std::unordered_set<std::string> value_types;
  std::string own_assembly;
  std::string core_assembly;
};

class TypeNames {
 public:
  /// `outline` is null in the first reading.
  TypeNames(cil::Module& module, const Outline* outline) : module_(module), outline_(outline) {}

  /// `.assembly extern NAME as ALIAS`
  void add_alias(std::string alias, std::string assembly);
  std::string assembly_called(std::string name) const;

  /// Resolves a name that is used at `place`.
  cil::TypeNameId refer_to(cil::TypeName name, const Token& place);

  /// The Class or ValueType for a name that a signature gives without either word.
  cil::TypeId infer_type(cil::TypeNameId name);
  void note_value_type(cil::TypeNameId name) { entry(name).is_used_as_value_type = true; }

  /// The index in Module::types of the definition, which is added if this is its first `.class`.
  size_t define(cil::TypeNameId name);

  /// The outline to read the file again with, if that would resolve a name differently.
  std::optional<Outline> outline_for_second_reading() const;
  void check_all_defined(const Diagnostics& diagnostics) const;

 private:
  struct Entry {
    const Token* first_local_use = nullptr;
    std::optional<size_t> definition;
    std::optional<cil::TypeId> inferred_type;
    bool is_used_as_value_type = false;

    bool is_missing() const { return first_local_use != nullptr && !definition; }
  };

  Entry& entry(cil::TypeNameId name);
  bool would_read_differently(cil::TypeNameId name, const std::string& own_assembly) const;

  cil::Module& module_;
  const Outline* outline_;
  std::unordered_map<std::string, std::string> aliases_;
  std::vector<Entry> entries_{{.definition = 0}};  // By TypeNameId, of which the first is `<Module>`.
};

/// The declared assembly that holds System.Object, or "mscorlib" if there is none.
std::string core_assembly_of(const cil::Module& module);

}  // namespace cilfuzz::formats::ilasm
