// The steps that the checking mode adds around instructions. Outside it none is emitted, so it costs nothing.
#pragma once

#include "oracles/interpreter/decoder.hpp"

namespace cilfuzz::interpreter {

void emit_entry_checks(Decoder& decoder);
/// Its operands are still on the decoder's stack.
void emit_checks_before(Decoder& decoder);
void emit_checks_after(Decoder& decoder);

/// For the frame of an internal call, which has no decoder.
Step* check_arguments(Machine& machine, Step& step);

}  // namespace cilfuzz::interpreter
