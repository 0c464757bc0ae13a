#include "reference-runtime/formats/ilasm/keywords.hpp"

#include <array>

#include "reference-runtime/cil/flags.hpp"

namespace cilfuzz::formats::ilasm {
namespace {

namespace access = cil::access;
namespace field = cil::field_flags;
namespace generic = cil::generic_flags;
namespace impl = cil::impl_flags;
namespace method = cil::method_flags;
namespace type = cil::type_flags;

template <size_t A, size_t B>
constexpr auto join(const std::array<Keyword, A>& first, const std::array<Keyword, B>& second) {
  return [&]<size_t... I>(std::index_sequence<I...>) {
    return std::array<Keyword, A + B>{(I < A ? first[I] : second[I - A])...};
  }
  (std::make_index_sequence<A + B>());
}

constexpr auto kVisibility = std::to_array<Keyword>({
    {"public", type::kPublic, type::kVisibilityMask},
    {"private", type::kNotPublic, type::kVisibilityMask},
    {"nested public", type::kNestedPublic, type::kVisibilityMask},
    {"nested private", type::kNestedPrivate, type::kVisibilityMask},
    {"nested family", type::kNestedFamily, type::kVisibilityMask},
    {"nested assembly", type::kNestedAssembly, type::kVisibilityMask},
    {"nested famandassem", type::kNestedFamilyAndAssembly, type::kVisibilityMask},
    {"nested famorassem", type::kNestedFamilyOrAssembly, type::kVisibilityMask},
});

constexpr auto kTypeOnly = std::to_array<Keyword>({
    {"interface", type::kInterface},
    {"abstract", type::kAbstract},
    {"auto", type::kAutoLayout, type::kLayoutMask},
    {"sequential", type::kSequentialLayout, type::kLayoutMask},
    {"explicit", type::kExplicitLayout, type::kLayoutMask},
    {"ansi", type::kAnsi, type::kStringFormatMask},
    {"unicode", type::kUnicode, type::kStringFormatMask},
    {"autochar", type::kAutoChar, type::kStringFormatMask},
    {"import", type::kImport},
    {"serializable", type::kSerializable},
    {"windowsruntime", type::kWindowsRuntime},
    {"sealed", type::kSealed},
    {"beforefieldinit", type::kBeforeFieldInit},
    {"specialname", type::kSpecialName},
    {"rtspecialname", type::kRuntimeSpecialName},
});

constexpr auto kAccess = std::to_array<Keyword>({
    {"public", access::kPublic, access::kMask},
    {"private", access::kPrivate, access::kMask},
    {"family", access::kFamily, access::kMask},
    {"assembly", access::kAssembly, access::kMask},
    {"famandassem", access::kFamilyAndAssembly, access::kMask},
    {"famorassem", access::kFamilyOrAssembly, access::kMask},
    {"privatescope", access::kCompilerControlled, access::kMask},
    {"compilercontrolled", access::kCompilerControlled, access::kMask},
});

constexpr auto kFieldOnly = std::to_array<Keyword>({
    {"static", field::kStatic},
    {"initonly", field::kInitOnly},
    {"literal", field::kLiteral},
    {"notserialized", field::kNotSerialized},
    {"specialname", field::kSpecialName},
    {"rtspecialname", field::kRuntimeSpecialName},
});

constexpr auto kMethodOnly = std::to_array<Keyword>({
    {"hidebysig", method::kHideBySig},
    {"static", method::kStatic},
    {"newslot", method::kNewSlot},
    {"specialname", method::kSpecialName},
    {"rtspecialname", method::kRuntimeSpecialName},
    {"strict", method::kStrict},
    {"abstract", method::kAbstract},
    {"virtual", method::kVirtual},
    {"final", method::kFinal},
    {"unmanagedexp", method::kUnmanagedExport},
    {"reqsecobj", method::kRequireSecurityObject},
});

constexpr auto kType = join(kVisibility, kTypeOnly);
constexpr auto kExportedType = join(kVisibility, std::to_array<Keyword>({{"forwarder", 0x200000}}));
constexpr auto kField = join(kAccess, kFieldOnly);
constexpr auto kMethod = join(kAccess, kMethodOnly);

constexpr auto kImplementation = std::to_array<Keyword>({
    {"cil", impl::kIl, impl::kCodeTypeMask},
    {"managed", 0, impl::kUnmanaged},
    {"il", impl::kIl, impl::kCodeTypeMask},
    {"native", impl::kNative, impl::kCodeTypeMask},
    {"optil", impl::kOptimizedIl, impl::kCodeTypeMask},
    {"runtime", impl::kRuntime, impl::kCodeTypeMask},
    {"unmanaged", impl::kUnmanaged},
    {"forwardref", impl::kForwardRef},
    {"preservesig", impl::kPreserveSig},
    {"internalcall", impl::kInternalCall},
    {"synchronized", impl::kSynchronized},
    {"noinlining", impl::kNoInlining},
    {"nooptimization", impl::kNoOptimization},
    {"aggressiveinlining", impl::kAggressiveInlining},
    {"agressive - inlining", impl::kAggressiveInlining},  // As monodis spells it.
    {"aggressiveoptimization", impl::kAggressiveOptimization},
});

constexpr auto kParameter = std::to_array<Keyword>({
    {"[ in ]", cil::parameter_flags::kIn},
    {"[ out ]", cil::parameter_flags::kOut},
    {"[ opt ]", cil::parameter_flags::kOptional},
});

constexpr auto kGeneric = std::to_array<Keyword>({
    {"+", generic::kCovariant, generic::kVarianceMask},
    {"-", generic::kContravariant, generic::kVarianceMask},
    {"class", generic::kReferenceType},
    {"valuetype", generic::kValueType},
    {"byreflike", generic::kAllowByRefLike},
    {".ctor", generic::kDefaultConstructor},
});

constexpr auto kAssociation = std::to_array<Keyword>({
    {"specialname", cil::association_flags::kSpecialName},
    {"rtspecialname", cil::association_flags::kRuntimeSpecialName},
});

// II.23.1.8
constexpr auto kPInvoke = std::to_array<Keyword>({
    {"nomangle", 0x1},
    {"ansi", 0x2, 0x6},
    {"unicode", 0x4, 0x6},
    {"autochar", 0x6, 0x6},
    {"lasterr", 0x40},
    {"winapi", 0x100, 0x700},
    {"platformapi", 0x100, 0x700},
    {"cdecl", 0x200, 0x700},
    {"stdcall", 0x300, 0x700},
    {"thiscall", 0x400, 0x700},
    {"fastcall", 0x500, 0x700},
    {"bestfit : on", 0x10, 0x30},
    {"bestfit : off", 0x20, 0x30},
    {"charmaperror : on", 0x1000, 0x3000},
    {"charmaperror : off", 0x2000, 0x3000},
});

// II.23.1.2, and the processor architectures. `legacy library` has had no effect since .NET 2.0.
constexpr auto kAssembly = std::to_array<Keyword>({
    {"retargetable", 0x100},
    {"windowsruntime", 0x200},
    {"cil", 0x10, 0x70},
    {"x86", 0x20, 0x70},
    {"ia64", 0x30, 0x70},
    {"amd64", 0x40, 0x70},
    {"arm", 0x50, 0x70},
    {"arm64", 0x60, 0x70},
    {"noplatform", 0x70, 0x70},
    {"legacy library", 0},
    {"legacy", 0},
    {"library", 0},
});

constexpr auto kResource = std::to_array<Keyword>({{"public", 1, 0x7}, {"private", 2, 0x7}});

// clang-format off
constexpr auto kConventions = std::to_array<Keyword>({
    {"default", 0}, {"vararg", 5}, {"unmanaged cdecl", 1}, {"unmanaged stdcall", 2},
    {"unmanaged thiscall", 3}, {"unmanaged fastcall", 4}, {"unmanaged", 9}});

constexpr auto kAccessorKinds = std::to_array<Keyword>({
    {".set", 0x1}, {".get", 0x2}, {".other", 0x4}, {".addon", 0x8}, {".removeon", 0x10}, {".fire", 0x20}});

constexpr auto kActions = std::to_array<Keyword>({
    {"request", 1}, {"demand", 2}, {"assert", 3}, {"deny", 4}, {"permitonly", 5}, {"linkcheck", 6},
    {"inheritcheck", 7}, {"reqmin", 8}, {"reqopt", 9}, {"reqrefuse", 10}, {"prejitgrant", 11},
    {"prejitdeny", 12}, {"noncasdemand", 13}, {"noncaslinkdemand", 14}, {"noncasinheritance", 15}});

constexpr auto kNative = std::to_array<Keyword>({
    {"void", 0x01}, {"bool", 0x02}, {"int8", 0x03}, {"unsigned int8", 0x04}, {"uint8", 0x04},
    {"int16", 0x05}, {"unsigned int16", 0x06}, {"uint16", 0x06}, {"int32", 0x07}, {"unsigned int32", 0x08},
    {"uint32", 0x08}, {"int64", 0x09}, {"unsigned int64", 0x0A}, {"uint64", 0x0A}, {"float32", 0x0B},
    {"float64", 0x0C}, {"syschar", 0x0D}, {"variant bool", 0x25}, {"variant", 0x0E}, {"currency", 0x0F},
    {"decimal", 0x11}, {"date", 0x12}, {"bstr", 0x13}, {"lpstr", 0x14}, {"lpwstr", 0x15}, {"lptstr", 0x16},
    {"objectref", 0x18}, {"iunknown", 0x19}, {"idispatch", 0x1A}, {"struct", 0x1B}, {"interface", 0x1C},
    {"int", 0x1F}, {"unsigned int", 0x20}, {"uint", 0x20}, {"nested struct", 0x21}, {"byvalstr", 0x22},
    {"ansi bstr", 0x23}, {"tbstr", 0x24}, {"method", 0x26}, {"as any", 0x28}, {"lpstruct", 0x2B},
    {"error", 0x2D}});

constexpr auto kVariant = std::to_array<Keyword>({
    {"null", 1}, {"int16", 2}, {"int32", 3}, {"float32", 4}, {"float64", 5}, {"currency", 6}, {"date", 7},
    {"bstr", 8}, {"idispatch", 9}, {"error", 10}, {"bool", 11}, {"variant", 12}, {"iunknown", 13},
    {"decimal", 14}, {"int8", 16}, {"unsigned int8", 17}, {"uint8", 17}, {"unsigned int16", 18},
    {"uint16", 18}, {"unsigned int32", 19}, {"uint32", 19}, {"int64", 20}, {"unsigned int64", 21},
    {"uint64", 21}, {"int", 22}, {"unsigned int", 23}, {"uint", 23}, {"void", 24}, {"hresult", 25},
    {"safearray", 27}, {"carray", 28}, {"userdefined", 29}, {"lpstr", 30}, {"lpwstr", 31}, {"record", 36},
    {"filetime", 64}, {"blob", 65}, {"stream", 66}, {"storage", 67}, {"streamed_object", 68},
    {"stored_object", 69}, {"blob_object", 70}, {"cf", 71}, {"clsid", 72}});
// clang-format on

}  // namespace

constexpr Keywords kTypeFlags = kType;
constexpr Keywords kExportedTypeFlags = kExportedType;
constexpr Keywords kFieldFlags = kField;
constexpr Keywords kMethodFlags = kMethod;
constexpr Keywords kImplementationFlags = kImplementation;
constexpr Keywords kParameterFlags = kParameter;
constexpr Keywords kGenericFlags = kGeneric;
constexpr Keywords kAssociationFlags = kAssociation;
constexpr Keywords kPInvokeFlags = kPInvoke;
constexpr Keywords kAssemblyFlags = kAssembly;
constexpr Keywords kResourceFlags = kResource;
constexpr Keywords kCallingConventions = kConventions;
constexpr Keywords kAccessors = kAccessorKinds;
constexpr Keywords kSecurityActions = kActions;
constexpr Keywords kNativeTypes = kNative;
constexpr Keywords kVariantTypes = kVariant;

std::string_view phrase_for(Keywords table, uint32_t value) {
  for (const Keyword& keyword : table) {
    if (keyword.value == value) return keyword.phrase;
  }
  return {};
}

}  // namespace cilfuzz::formats::ilasm
