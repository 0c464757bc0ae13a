// What a program may throw and catch.
#pragma once

#include <optional>
#include <vector>

#include "fuzzers/generator/type.hpp"

namespace cilfuzz::generator {

struct ExceptionClasses {
  Exceptions allowed = 0;
  std::vector<Catchable> catchables;  ///< A class comes before its base.
  std::optional<cil::TypeId>
      generic;  ///< A class with one type parameter, which never leaves the try block that throws it.
  std::optional<Field> doomed_static;             ///< Its class's static constructor throws.
  std::optional<cil::MethodRefId> doomed_method;  ///< Of that class. It does nothing.
};

}  // namespace cilfuzz::generator
