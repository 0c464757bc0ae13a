// What the operand of one instruction means in one method, and whether the instruction can use it.
#pragma once

#include "reference-runtime/vm/metadata/metadata_cache.hpp"

namespace cilfuzz::vm {

/// The type, method or field that an instruction of a method with IL names, made ready for an engine. Raises
/// its failure, if it has one.
Operand load_member_operand(MetadataCache& metadata, Method& method, uint32_t at);

/// Loads all that an engine may assume of an operand (see Operand), and checks that the instruction can take
/// it.
void prepare_operand(MetadataCache& metadata, const cil::Instruction& instruction, const Operand& operand);

/// Checks that every class of a signature can be passed, and sizes it.
void prepare_signature(MetadataCache& metadata, const Signature& signature);

}  // namespace cilfuzz::vm
