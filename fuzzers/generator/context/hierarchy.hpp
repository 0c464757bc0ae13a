// The classes, structs and interfaces that a program defines, generic or not, which methods are added to.
#pragma once

#include <vector>

#include "fuzzers/generator/type.hpp"

namespace cilfuzz::generator {

struct Hierarchy {
  std::vector<Type*> hosts;  ///< Structs and then classes. Each follows its base and the structs it holds.
  std::vector<Type*> contracts;  ///< Interfaces.
};

}  // namespace cilfuzz::generator
