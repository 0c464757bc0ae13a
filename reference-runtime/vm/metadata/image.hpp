// One loaded module, with what has been resolved in it so far.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "reference-runtime/cil/module.hpp"
#include "reference-runtime/vm/metadata/class.hpp"

namespace cilfuzz::vm {

struct Image {
  Image(const cil::Module& loaded, bool core);

  const cil::Module& module;
  bool is_core;

  std::vector<Class*> classes;  ///< Parallel to module.types.
  // By id, in terms of `!n` and `!!n`: a generic context is substituted afterwards.
  std::vector<Class*> types;
  std::vector<Method*> methods;
  std::vector<Field*> fields;

  /// The index in module.types of the definition with this name.
  std::optional<size_t> definition_of(cil::TypeNameId name) const;

  // These give indices in rising order. A class with thousands of members would make a search for each
  // quadratic.
  std::span<const uint32_t> methods_named(const cil::TypeDef& type, std::string_view name);
  std::span<const uint32_t> fields_named(const cil::TypeDef& type, std::string_view name);
  /// In module.types.
  std::span<const uint32_t> types_nested_in(const cil::TypeDef& type);

 private:
  /// The first two are sorted by name, when they are first needed.
  struct Members {
    std::vector<uint32_t> methods;
    std::vector<uint32_t> fields;
    std::vector<uint32_t> nested_types;
  };

  Members& members_of(const cil::TypeDef& type) {
    return members_[static_cast<size_t>(&type - module.types.data())];
  }

  std::vector<Members> members_;       // Parallel to module.types.
  std::vector<uint32_t> definitions_;  // By TypeNameId: an index plus one, or 0.
};

}  // namespace cilfuzz::vm
