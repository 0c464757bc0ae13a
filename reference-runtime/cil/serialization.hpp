// A module as bytes, for sending it to another process and for telling whether two are the same program.
//
// This is no file format. It has no version, and the bytes must come from this binary.
#pragma once

#include <string>
#include <string_view>

#include "reference-runtime/cil/module.hpp"

namespace cilfuzz::cil {

/// The bytes do not depend on how references and labels are numbered, on those that nothing uses, or on
/// source positions.
std::string serialize(const Module& module);

Module deserialize(std::string_view bytes);

}  // namespace cilfuzz::cil
