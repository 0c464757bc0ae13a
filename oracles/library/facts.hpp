// What metadata does not say of the library's methods. The tables go by patterns of names, and what they do
// not mention gets the cautious answer, so a method of a later release needs no entry.
#pragma once

#include "oracles/library/prototype.hpp"

namespace cilfuzz::library {

/// Shell patterns, with spaces between them.
using Names = std::string_view;

bool matches(Names names, const std::string& name);

/// Its methods that take and give only data depend on nothing else, and change nothing.
struct PureClass {
  Names names;
  Area area;
  bool is_in_mscorlib = false;  ///< Every runtime finds it there.
};

const PureClass* find_pure_class(const std::string& name);
/// Of a method of such a class. A few ask the processor about itself, hash, or need an aligned address.
bool is_pure(const std::string& method_name);

/// The generator has idioms for some of its methods, pure or not.
bool is_familiar(const std::string& class_name);

/// No platform promises which NaN an operation gives. So the sign and payload of one must not reach the
/// output, unless they were only moved about. A value is *exact* if its NaNs have such known bits.
enum class Nans : uint8_t {
  Unknown,     ///< It may look at the bits, and may make new ones.
  Arithmetic,  ///< One NaN is as good as another to it, and its result is not exact.
  Compared,    ///< One NaN is as good as another to it, and its result is exact: a mask, or no float at all.
  Moved,       ///< It moves whole lanes, so its result is as exact as its operands.
  Bitwise,     ///< It looks at the bits, and its result is exact.
};

struct Facts {
  Nans nans = Nans::Unknown;
  /// The documentation leaves the result to the platform, in that release.
  bool is_open = false;
  /// For some operands that fit their roles.
  bool may_throw = false;
};

/// `release` is that of .NET.
Facts facts_of(const Prototype& method, int release);

/// Whether the core library, which follows the latest release, may give another result.
bool has_changed_since(const Prototype& method, int release);

/// What an operand must be, for a call to do the usual thing.
enum class Role : uint8_t {
  Any,
  Lane,     ///< The index of a lane of the first operand.
  Lanes,    ///< A vector of such indices.
  Mask,     ///< Each lane has all of its bits set, or none.
  Count,    ///< Of a shift, or some other small number.
  Digits,   ///< To round to.
  Divisor,  ///< It throws for zero.
  Offsets,  ///< From the pointer of a gather, in units of its Scale.
  Scale,    ///< 1, 2, 4 or 8.
};

Role role_of(const Prototype& method, size_t operand, const std::string& parameter_name);

}  // namespace cilfuzz::library
