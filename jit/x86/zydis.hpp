// Zydis, set up for the mode of an Abi.
#pragma once

#include <Zydis/Zydis.h>

#include "jit/x86/abi.hpp"

namespace cilfuzz::jit::x86 {

inline ZydisDecoder zydis_for(const Abi& abi) {
  ZydisDecoder decoder{};
  ZydisDecoderInit(&decoder, abi.is_32_bit() ? ZYDIS_MACHINE_MODE_LEGACY_32 : ZYDIS_MACHINE_MODE_LONG_64,
                   abi.is_32_bit() ? ZYDIS_STACK_WIDTH_32 : ZYDIS_STACK_WIDTH_64);
  return decoder;
}

}  // namespace cilfuzz::jit::x86
