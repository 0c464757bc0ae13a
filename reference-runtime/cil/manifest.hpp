// What a module says of itself and of the files around it (ECMA-335 II.6).
#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <vector>

#include "reference-runtime/cil/definitions.hpp"

namespace cilfuzz::cil {

/// Both an assembly's own identity and a reference to another.
struct AssemblyName {
  std::string name;
  std::array<uint16_t, 4> version{};
  std::string culture;
  Bytes public_key;  ///< In a reference, the key's token unless bit 0 of `flags` is set.
  uint32_t flags = 0;
  Bytes hash;  ///< References only.
  CustomAttributes attributes;
};

struct AssemblyDef {
  AssemblyName identity;
  uint32_t hash_algorithm = 0x8004;  ///< SHA-1
  std::vector<SecurityDeclaration> security;
};

/// `.class extern` (II.6.7): a type that has moved to the assembly in its name.
struct ExportedType {
  TypeNameId name{};
  uint32_t flags = 0;
};

/// An embedded `.mresource` (II.6.2.2).
struct Resource {
  std::string name;
  uint32_t flags = 0;
  Bytes content;
};

/// `.data` (II.16.3). Blocks lie one after another in memory, in order.
struct DataBlock {
  std::string label;
  Bytes bytes;
};

/// The reference to mscorlib 4.0, which every runtime accepts.
AssemblyName mscorlib_reference();

}  // namespace cilfuzz::cil
