// Turns the references that a file lists into those of a module, trusting none of them.
#pragma once

#include "reference-runtime/formats/metadata/schema.hpp"

namespace cilfuzz::formats::metadata {

/// Gives each entry the id that it has in the file. Throws BadInput unless the entries are distinct and free
/// of cycles. Their ids must be known to be in range, but for Type::signature.
void fill_pools(cil::Module& module, Pools pools);

}  // namespace cilfuzz::formats::metadata
