// The attribute bits of ECMA-335 II.23.1, with the standard's values, so that unknown bits survive a round
// trip.
#pragma once

#include <cstdint>

namespace cilfuzz::cil {

/// II.23.1.15
namespace type_flags {
inline constexpr uint32_t kVisibilityMask = 0x7, kNotPublic = 0, kPublic = 1, kNestedPublic = 2,
                          kNestedPrivate = 3, kNestedFamily = 4, kNestedAssembly = 5,
                          kNestedFamilyAndAssembly = 6, kNestedFamilyOrAssembly = 7;
inline constexpr uint32_t kLayoutMask = 0x18, kAutoLayout = 0, kSequentialLayout = 0x8,
                          kExplicitLayout = 0x10;
inline constexpr uint32_t kInterface = 0x20, kAbstract = 0x80, kSealed = 0x100, kSpecialName = 0x400,
                          kRuntimeSpecialName = 0x800, kImport = 0x1000, kSerializable = 0x2000,
                          kWindowsRuntime = 0x4000, kHasSecurity = 0x40000, kBeforeFieldInit = 0x100000;
inline constexpr uint32_t kStringFormatMask = 0x30000, kAnsi = 0, kUnicode = 0x10000, kAutoChar = 0x20000;
}  // namespace type_flags

/// The low bits of both field and method flags.
namespace access {
inline constexpr uint32_t kMask = 0x7, kCompilerControlled = 0, kPrivate = 1, kFamilyAndAssembly = 2,
                          kAssembly = 3, kFamily = 4, kFamilyOrAssembly = 5, kPublic = 6;
}  // namespace access

/// II.23.1.5. The bits that only say "has a row in another table" follow from FieldDef and are left clear.
namespace field_flags {
inline constexpr uint32_t kStatic = 0x10, kInitOnly = 0x20, kLiteral = 0x40, kNotSerialized = 0x80,
                          kSpecialName = 0x200, kRuntimeSpecialName = 0x400;
}  // namespace field_flags

/// II.23.1.10
namespace method_flags {
inline constexpr uint32_t kUnmanagedExport = 0x8, kStatic = 0x10, kFinal = 0x20, kVirtual = 0x40,
                          kHideBySig = 0x80, kNewSlot = 0x100, kStrict = 0x200, kAbstract = 0x400,
                          kSpecialName = 0x800, kRuntimeSpecialName = 0x1000, kPInvoke = 0x2000,
                          kHasSecurity = 0x4000, kRequireSecurityObject = 0x8000;
}  // namespace method_flags

/// II.23.1.11
namespace impl_flags {
inline constexpr uint32_t kCodeTypeMask = 0x3, kIl = 0, kNative = 1, kOptimizedIl = 2, kRuntime = 3;
inline constexpr uint32_t kUnmanaged = 0x4, kNoInlining = 0x8, kForwardRef = 0x10, kSynchronized = 0x20,
                          kNoOptimization = 0x40, kPreserveSig = 0x80, kAggressiveInlining = 0x100,
                          kAggressiveOptimization = 0x200, kInternalCall = 0x1000;
}  // namespace impl_flags

/// II.23.1.13, without the bits that follow from ParameterDef.
namespace parameter_flags {
inline constexpr uint32_t kIn = 0x1, kOut = 0x2, kOptional = 0x10;
}  // namespace parameter_flags

/// II.23.1.7
namespace generic_flags {
inline constexpr uint32_t kVarianceMask = 0x3, kCovariant = 1, kContravariant = 2, kReferenceType = 0x4,
                          kValueType = 0x8, kDefaultConstructor = 0x10, kAllowByRefLike = 0x20;
}  // namespace generic_flags

/// II.23.1.4 and II.23.1.14, for events and properties alike.
namespace association_flags {
inline constexpr uint32_t kSpecialName = 0x200, kRuntimeSpecialName = 0x400;
}  // namespace association_flags

}  // namespace cilfuzz::cil
