// What the reader refuses. Within these limits its time, memory and stack are bounded by the text's length.
#pragma once

#include <cstddef>

namespace cilfuzz::formats::ilasm {

inline constexpr size_t kMaxFileBytes = size_t{128} << 20;
/// Of blocks, classes, types and macros, all counted together.
inline constexpr size_t kMaxNesting = 500;
/// With every `.typedef` written out. It also bounds the recursion of whatever walks a type.
inline constexpr size_t kMaxTypeParts = 2000;
/// What a little text can stand for: macros, repeated `.data`, skipped slots of locals, and the like.
inline constexpr size_t kMaxExpansionBytes = size_t{64} << 20;
/// What a 16-bit operand can name (III.3.43).
inline constexpr size_t kMaxLocals = 0xFFFF;

}  // namespace cilfuzz::formats::ilasm
