#include "oracles/library/facts.hpp"

#include <algorithm>

#include <fnmatch.h>

#include "reference-runtime/support/lists.hpp"
#include "reference-runtime/support/text.hpp"

namespace cilfuzz::library {
namespace {

constexpr PureClass kPureClasses[] = {
    {"System.Math System.BitConverter System.Convert System.SByte System.Byte System.Int16 System.UInt16 "
     "System.Int32 System.UInt32 System.Int64 System.UInt64 System.IntPtr System.UIntPtr System.Single "
     "System.Double",
     Area::Maths, true},
    {"System.MathF System.Numerics.BitOperations System.Buffers.Binary.BinaryPrimitives", Area::Maths},
    {"System.Half System.Int128 System.UInt128", Area::WideNumbers},
    {"System.Runtime.Intrinsics.Vector*[0-9]", Area::Vectors},
    {"System.Numerics.Vector System.Numerics.Vector`1 System.Numerics.Vector[234]", Area::Numerics},
    {"System.Runtime.Intrinsics.*.*", Area::Hardware},
};

constexpr Names kFamiliar =
    "System.*Span`1 System.MemoryExtensions System.String System.Type System.Enum System.IDisposable "
    "System.Threading.Interlocked System.Threading.Volatile System.Runtime.InteropServices.MemoryMarshal "
    "*.CompilerServices.Unsafe *.RuntimeHelpers *.InlineArrayAttribute *.IsByRefLikeAttribute "
    "*.PreserveBaseOverridesAttribute System.Collections.IEnumerator System.Collections.Generic.IEnumera* "
    "*.Generic.List`1* *.Generic.Comparer`1 *.Generic.EqualityComparer`1 System.Numerics.I* "
    "System.Numerics.Vector System.Runtime.Intrinsics.Vector*[2468] *.UnmanagedCallersOnlyAttribute "
    "*.CallConvSwift";

constexpr Names kImpure = "GetHashCode CpuId *Aligned*";

constexpr Names kPortableVectors = "System.Runtime.Intrinsics.Vector* System.Numerics.Vector*";
constexpr Names kScalars = "System.[!NR]*";
constexpr Names kHardware = "System.Runtime.Intrinsics.*.*";

enum class Over : uint8_t { Any, Floats, Integers };

struct Methods {
  Names names;
  Over over = Over::Any;
  Names owners = "*";

  bool has(const Prototype& method) const {
    return (over == Over::Any || method.has_floats() == (over == Over::Floats)) &&
           matches(names, method.name) && matches(owners, method.owner);
  }
};

constexpr Methods kOpen[] = {
    // The last bit is the C library's.
    {"Acos* Asin* Atan* Cbrt Cos* Exp ExpM1 Exp[12]* Hypot Log* Pow RootN Sin Sin[hCP]* Tan*", Over::Floats},
    {"*Estimate Reciprocal* *Native Lerp", Over::Floats},
    // The order of a sum is open, and so is whether a product in it is rounded.
    {"Sum Dot Length* Distance* Normalize Reflect Transform* Cross", Over::Floats, kPortableVectors},
    // They leave lanes unset, or take indices as the processor does.
    {"*Unsafe ShuffleNative"},
};

struct Change {
  int release;
  bool was_open;
  Methods methods;
};

constexpr Change kChanges[] = {
    // It only compared, so a NaN for a bound was ignored, and the zeros were not told apart.
    {10, false, {"Clamp", Over::Floats, "System.Single System.Double System.Half"}},
    // Conversions saturate, and the vectors have the minimum and maximum of IEEE 754.
    {9, true, {"Min* Max* Clamp ConvertTo*Int*", Over::Floats, kPortableVectors}},
    {9, true, {"op_Explicit Create[ST]*ing", Over::Floats, kScalars}},
    {9, false, {"Negate op_UnaryNegation Abs", Over::Floats, kPortableVectors}},
    // The least integer overflowed, where the vectors were not accelerated.
    {9, true, {"Abs", Over::Integers, kPortableVectors}},
    // The root of a negative integer went through a conversion that did not saturate.
    {9, true, {"Sqrt SquareRoot", Over::Integers, kPortableVectors}},
    // A NaN did not equal itself.
    {7, false, {"Equals", Over::Floats, kPortableVectors}},
    // It threw IndexOutOfRangeException.
    {7, false, {"get_Item", Over::Any, "System.Numerics.Vector`1"}},
    // Mono does not check them for overflow.
    {5, false, {"op_Explicit ToInt32 ToUInt32 .ctor", Over::Any, "System.*IntPtr"}},
    // The zeros are told apart, and there are more ways to round.
    {3, false, {"Min Max Clamp Round IEEERemainder", Over::Floats}},
};

const Change* change_since(const Prototype& method, int release) {
  return find_first(kChanges,
                    [&](const Change& row) { return release < row.release && row.methods.has(method); });
}

constexpr Methods kThrowing[] = {
    {"*Checked*"},
    {"Sign", Over::Floats, kScalars},
    {"Clamp*", Over::Any, kScalars},
    {"Abs CopySign Log2", Over::Integers, kScalars},
    {"DivRem", Over::Any, kHardware},
    {"To*", Over::Any, "System.Convert System.*IntPtr"},
    {"op_Explicit .ctor", Over::Any, "System.*IntPtr"},
};

/// The first that matches counts.
constexpr std::pair<Nans, Methods> kNans[] = {
    {Nans::Unknown, {"CompareScalar* Sign CopySign IsNegative IsPositive *WhereAllBitsSet"}},
    {Nans::Compared,
     {"Compare* Equals* GreaterThan* LessThan* Is* All Any None Count IndexOf LastIndexOf Classify "
      "op_Equality op_Inequality op_GreaterThan* op_LessThan*"}},
    {Nans::Bitwise,
     {"As As[A-U]* AsVector[A-Z]* *Bits *BitsTo* *And *Or *Xor AndNot *OnesComplement op_*Shift Shift* "
      "ConditionalSelect "
      "BlendVariable TernaryLogic get_AllBitsSet"}},
    {Nans::Bitwise, {"op_Explicit", Over::Any, kPortableVectors}},
    {Nans::Moved,
     {".ctor Create CreateScalar GetElement WithElement get_Item get_Zero get_One ToScalar ToVector* "
      "AsVector* "
      "GetLower GetUpper WithLower WithUpper Shuffle*"}},
    {Nans::Moved,
     {"Blend Broadcast* Duplicate* ExtractVector* InsertVector* Move[ALHS]* Permute* Unpack*", Over::Any,
      kHardware}},
    {Nans::Arithmetic,
     {"Abs Add* Subtract* Multiply* Divide* FusedMultiply* Negate Sqrt* SquareRoot Min* Max* Clamp Round* "
      "Ceiling* Floor* Truncate Horizontal* DotProduct Convert* Narrow* Widen* Create?*ing CreateChecked "
      "CreateSequence To?* BitIncrement BitDecrement ILogB ScaleB *Remainder DegreesToRadians "
      "RadiansToDegrees op_*"}},
};

struct Casting {
  Names parameters;
  Role role;
  Names methods = "*";
};

constexpr Casting kRoles[] = {
    {"index", Role::Lane, "GetElement WithElement get_Item"},
    {"indices", Role::Lanes},
    {"condition mask", Role::Mask, "ConditionalSelect BlendVariable Compress Expand"},
    {"shiftCount shiftAmount rotateAmount offset count n", Role::Count},
    {"digits decimals", Role::Digits},
    {"right divisor", Role::Divisor, "DivRem Divide op_*Division op_Modulus"},
    {"index", Role::Offsets, "Gather*"},
    {"scale", Role::Scale, "Gather*"},
};

}  // namespace

bool matches(Names names, const std::string& name) {
  const std::vector<std::string_view> patterns = split(names, ' ');
  return std::any_of(patterns.begin(), patterns.end(), [&](std::string_view pattern) {
    return fnmatch(std::string(pattern).c_str(), name.c_str(), 0) == 0;
  });
}

const PureClass* find_pure_class(const std::string& name) {
  return find_first(kPureClasses, [&](const PureClass& row) { return matches(row.names, name); });
}

bool is_pure(const std::string& method_name) { return !matches(kImpure, method_name); }

bool is_familiar(const std::string& class_name) { return matches(kFamiliar, class_name); }

Facts facts_of(const Prototype& method, int release) {
  const auto* nans = find_first(kNans, [&](const auto& row) { return row.second.has(method); });
  const auto has_it = [&](const Methods& row) { return row.has(method); };
  const Change* change = change_since(method, release);
  return {.nans = nans != nullptr ? nans->first : Nans::Unknown,
          .is_open = find_first(kOpen, has_it) != nullptr || (change != nullptr && change->was_open),
          .may_throw = find_first(kThrowing, has_it) != nullptr};
}

bool has_changed_since(const Prototype& method, int release) {
  return change_since(method, release) != nullptr;
}

Role role_of(const Prototype& method, size_t operand, const std::string& parameter_name) {
  const Casting* row = find_first(kRoles, [&](const Casting& it) {
    return matches(it.parameters, parameter_name) && matches(it.methods, method.name);
  });
  if (row == nullptr) return Role::Any;
  const Datum& type = method.operands[operand];
  switch (row->role) {
    case Role::Lanes:
    case Role::Offsets:
    case Role::Mask: return type.is_vector() ? row->role : Role::Any;
    case Role::Divisor: return type.has_floats() ? Role::Any : row->role;
    default: return type.form == Form::Number && !type.has_floats() ? row->role : Role::Any;
  }
}

}  // namespace cilfuzz::library
