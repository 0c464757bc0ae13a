#include "jit/ir/instruction.hpp"

namespace cilfuzz::jit {

std::string_view name_of(Op op) {
  static constexpr std::array kNames{
#define OP(name, mnemonic, bits) mnemonic,
#include "jit/ir/ops.def"
#undef OP
  };
  return kNames[static_cast<size_t>(op)];
}

std::string_view name_of(Service service) {
  static constexpr std::array kNames{
#define SERVICE(name, mnemonic, bits) mnemonic,
#include "jit/ir/services.def"
#undef SERVICE
  };
  return kNames[static_cast<size_t>(service)];
}

}  // namespace cilfuzz::jit
