// The steps by which a rerun changes what no program may depend on: the bits of a NaN, the padding of a
// struct, and the text of an exception. Addresses and uninitialised memory need no steps.
#pragma once

#include "oracles/interpreter/decoder.hpp"

namespace cilfuzz::interpreter {

void emit_entry_variations(Decoder& decoder);
/// Its operands are still on the decoder's stack.
void emit_variations_before(Decoder& decoder);
void emit_variations_after(Decoder& decoder);

/// For an internal call: the handler that varies a NaN in slot `a`, if this run does so to its result.
Handler nan_variation_of_result(Machine& machine, vm::Method& method);
/// For an internal call whose result follows from vm::RunOptions::variation; or null.
Handler notice_of_lot(Machine& machine, const vm::Method& method);

}  // namespace cilfuzz::interpreter
