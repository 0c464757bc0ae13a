#include "oracles/engines/outside/elf.hpp"

#include <cstring>
#include <fstream>

#include <elf.h>

namespace cilfuzz::engines {

std::optional<vm::Target> target_of_binary(const std::string& path) {
  Elf32_Ehdr header{};  // As far as the machine, both classes have the same layout.
  std::ifstream(path, std::ios::binary).read(reinterpret_cast<char*>(&header), sizeof header);
  if (std::memcmp(header.e_ident, ELFMAG, SELFMAG) != 0) return std::nullopt;
  switch (header.e_machine) {
    case EM_X86_64: return vm::kX86_64;
    case EM_386: return vm::kX86;
    case EM_AARCH64: return vm::kArm64;
    case EM_ARM: return vm::target_of(vm::Architecture::Arm);
    default: return std::nullopt;
  }
}

}  // namespace cilfuzz::engines
