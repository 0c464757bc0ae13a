// Says an instruction that is to be omitted with another that means the same, such as `br` for `br.s`, or
// `ldobj int32` for `ldind.i4`.
#pragma once

#include <optional>

#include "oracles/verdict/omissions.hpp"

namespace cilfuzz::generator {

/// The instruction itself, if it is not to be omitted. None if nothing can stand for it.
std::optional<cil::Instruction> respelled(const cil::Module& program, const cil::Instruction& instruction,
                                          const verdict::Omissions& omitted);

/// Whether each of them has a spelling.
bool can_respell(const cil::Module& program, std::span<const cil::Instruction> code,
                 const verdict::Omissions& omitted);

/// One for one, so every instruction keeps its place. Those without another spelling stay.
void respell(cil::Module& program, const verdict::Omissions& omitted);

}  // namespace cilfuzz::generator
