// Many programs in one run of Roslyn, which takes about a second to start.
#pragma once

#include <string>

#include <fmt/core.h>

#include "fuzzers/csharp/csharp.hpp"

namespace cilfuzz::csharp {

/// Each program is in a namespace of its own: P0, P1 and so on.
class Batch {
 public:
  void add(const std::string& source) { text_ += fmt::format("namespace P{} {{\n{}}}\n", count_++, source); }

  void compile(const Roslyn& roslyn) { module_ = retarget(roslyn.compile(text_), {}); }

  /// The module, with that program's Main as its entry point.
  const cil::Module& program(size_t index) {
    module_.entry_point.reset();
    for (const cil::TypeDef& type : module_.types) {
      cil::TypeNameId outermost = type.name;
      while (module_[outermost].enclosing) outermost = *module_[outermost].enclosing;
      if (!module_[outermost].name.starts_with(fmt::format("P{}.", index))) continue;
      for (const cil::MethodDef& method : type.methods) {
        if (method.name == "Main")
          module_.entry_point =
              module_.intern(cil::MethodRef{module_.class_type(type.name), "Main", method.signature});
      }
    }
    return module_;
  }

 private:
  std::string text_ =
      "return;\n";  ///< With a statement at the top, Roslyn takes no Main for the entry point.
  size_t count_ = 0;
  cil::Module module_;
};

}  // namespace cilfuzz::csharp
