// One loaded module, with what has been resolved in it so far.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "reference-runtime/cil/module.hpp"
#include "reference-runtime/vm/class.hpp"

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

 private:
  std::vector<uint32_t> definitions_;  // By TypeNameId: an index plus one, or 0.
};

}  // namespace cilfuzz::vm
