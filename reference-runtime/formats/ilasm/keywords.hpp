// The words of ILAsm that stand for flag bits and small numbers. The reader and the printer share them.
#pragma once

#include <algorithm>
#include <cstdint>
#include <span>
#include <string_view>

namespace cilfuzz::formats::ilasm {

/// Where a table has several phrases for one value, the first is the one to print.
struct Keyword {
  constexpr Keyword(std::string_view words, uint32_t bit) : Keyword(words, bit, bit) {}
  constexpr Keyword(std::string_view words, uint32_t bits, uint32_t field)
      : phrase(words), value(bits), mask(field) {}

  std::string_view phrase;  ///< Tokens, separated by single spaces.
  uint32_t value;
  uint32_t mask;  ///< The bits that `value` replaces.
};
using Keywords = std::span<const Keyword>;

extern const Keywords kTypeFlags;
extern const Keywords kExportedTypeFlags;
extern const Keywords kFieldFlags;
extern const Keywords kMethodFlags;
extern const Keywords kImplementationFlags;
extern const Keywords kParameterFlags;
extern const Keywords kGenericFlags;
extern const Keywords kAssociationFlags;
extern const Keywords kPInvokeFlags;
extern const Keywords kAssemblyFlags;
extern const Keywords kResourceFlags;

extern const Keywords kCallingConventions;  ///< Of cil::CallingConvention.
extern const Keywords kAccessors;           ///< Of cil::AccessorKind.
extern const Keywords kSecurityActions;     ///< II.22.11
extern const Keywords kNativeTypes;         ///< II.23.4, those that take no arguments.
extern const Keywords kVariantTypes;        ///< The elements of a `safearray`.

/// The phrase for `value` in a table of numbers, or an empty one.
std::string_view phrase_for(Keywords table, uint32_t value);

/// Calls `visit` with each piece of `text` between separators.
template <class Visit>
void for_each_part(std::string_view text, char separator, Visit visit) {
  for (size_t start = 0; start <= text.size();) {
    const size_t end = std::min(text.find(separator, start), text.size());
    visit(text.substr(start, end - start));
    start = end + 1;
  }
}

/// II.23.1.2: a reference holds the whole public key, not its token.
inline constexpr uint32_t kFullPublicKey = 0x1;

/// The native types of II.23.4 that take arguments, and the one that stands for "not given".
namespace native_type {
inline constexpr uint8_t kFixedString = 0x17, kSafeArray = 0x1D, kFixedArray = 0x1E, kArray = 0x2A,
                         kCustom = 0x2C, kUnspecified = 0x50;
}  // namespace native_type

}  // namespace cilfuzz::formats::ilasm
