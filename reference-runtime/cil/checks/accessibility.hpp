// Which types and members the code of one class may use (ECMA-335 I.8.5.3).
#pragma once

#include <vector>

#include "reference-runtime/cil/checks/assignability.hpp"

namespace cilfuzz::cil {

class Accessibility {
 public:
  Accessibility(TypeSystem& types, Assignability& relations, const TypeDef& accessor);

  bool can_use(TypePtr type);
  /// `flags` are the member's. `instance` is the type of the object that it is used on, or null.
  bool can_use(Definition declarer, uint32_t flags, TypePtr instance);

 private:
  bool can_see(Definition type);
  bool is_in_assembly(const Module& module);
  bool is_in_family(Definition declarer, TypePtr instance);
  bool derives_from(TypePtr type, Definition ancestor);
  Definition enclosing(Definition type);

  TypeSystem& types_;
  Assignability& relations_;
  /// The accessor and the classes around it: a nested class may use whatever they may.
  std::vector<Definition> accessors_;
};

}  // namespace cilfuzz::cil
