// Where the method of a sketch keeps its variables, and how its caller hands it the arrays.
#pragma once

#include "fuzzers/generator/sketch/sketch.hpp"

namespace cilfuzz::generator::sketch {

/// In place of the two arrays, a sketch at Home::Rows takes an array of both and the number of the first, and
/// one at Home::Statics takes nothing.
class Storage {
 public:
  /// Declares the static fields, if there are to be any.
  Storage(Context& context, const Type& holder, const Sketch& sketch, const Type& array);

  std::vector<cil::TypeId> parameters() const;
  void add_locals(Emitter& code) const;
  /// For a step that is `ldloc` or `stloc`.
  void access(Emitter& code, const Step& step) const;
  /// In the caller, whose first locals hold the arrays. Stack: nothing -> the arguments before the integers.
  void pass_arrays(Emitter& code) const;

 private:
  void access_row(Emitter& code, const Step& step) const;

  Context& context_;
  const Sketch& sketch_;
  const Type& array_;
  std::array<cil::FieldRefId, kArrays> fields_{};
};

}  // namespace cilfuzz::generator::sketch
