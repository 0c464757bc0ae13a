// What custom attributes say.
#pragma once

#include <string_view>

#include "reference-runtime/cil/module.hpp"

namespace cilfuzz::cil {

/// The first of that class, which is named with its namespace; or null.
const CustomAttribute* find_attribute(const Module& module, const CustomAttributes& attributes,
                                      std::string_view class_name);

/// Whose rules a call follows. Of the conventions of C, each platform here has only one.
enum class Abi : uint8_t { Managed, C, Swift };

inline constexpr std::string_view kUnmanagedCallersOnly =
    "System.Runtime.InteropServices.UnmanagedCallersOnlyAttribute";
inline constexpr std::string_view kSwiftConvention = "System.Runtime.CompilerServices.CallConvSwift";

/// How the method has to be called.
Abi abi_of(const Module& module, const MethodDef& method);
/// How `calli` calls with this signature. A modifier of the result names the convention.
Abi abi_of(const Module& module, const Signature& call_site);

}  // namespace cilfuzz::cil
