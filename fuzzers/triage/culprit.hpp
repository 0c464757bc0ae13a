// The instruction of a repro that is most likely at fault, for a reader. It plays no part in telling bugs
// apart.
#pragma once

#include <optional>
#include <string>
#include <tuple>

#include "fuzzers/triage/signature.hpp"

namespace cilfuzz::triage {

struct Culprit {
  std::string mnemonic;  ///< Without its short form: "mul.ovf.un". Or a library's method: "Math.Min".
  std::string section;   ///< Of ECMA-335: "III.3.49". Empty for a method.

  static auto fields(auto& self) { return std::tie(self.mnemonic, self.section); }
};

/// The one that the narrowest cure takes out of the compiler's sight; or else one that the signature names.
std::optional<Culprit> find_culprit(const cil::Module& repro, const Signature& signature);

/// Where Partition III of ECMA-335 defines an instruction.
std::string section_of(std::string_view mnemonic);

}  // namespace cilfuzz::triage
