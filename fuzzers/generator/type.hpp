// Types, fields and methods, as the generator thinks of them.
//
// Generated code is safe because every place keeps a promise that follows from its declaration. A reference
// is not null unless its place is `nullable`. An array has exactly its declared type, and from kMinLength to
// kMaxLength elements. A method calls only methods that were finished before it, or itself with less fuel.
#pragma once

#include <string_view>
#include <vector>

#include "fuzzers/generator/features.hpp"  // Or g++ takes Feature::Exceptions to shadow the type below.
#include "fuzzers/generator/numbers.hpp"
#include "oracles/library/datum.hpp"
#include "reference-runtime/cil/flags.hpp"
#include "reference-runtime/cil/references.hpp"

namespace cilfuzz::generator {

inline constexpr int kMinLength = 4;
inline constexpr int kMaxLength = 7;
/// Of each dimension of a grid.
inline constexpr int kMinExtent = 2;

/// One bit for each class of exception that generated code throws.
using Exceptions = uint32_t;
inline constexpr Exceptions kDivideByZero = 1, kOverflow = 2, kNullReference = 4, kIndexOutOfRange = 8,
                            kInvalidCast = 16, kArrayTypeMismatch = 32, kError = 64, kSubError = 128,
                            kTypeInitialization = 256, kBadArgument = 512, kAnyException = 1023;

/// A class that a clause can catch.
struct Catchable {
  std::string_view name;
  cil::TypeId id{};
  Exceptions itself = 0;  ///< Its own bit, if it is ever thrown.
  Exceptions catches = 0;
  cil::MethodRefId constructor{};  ///< Of the program's own classes.
};

struct Type;

struct Field {
  const Type* owner = nullptr;  ///< Null for a static field.
  const Type* type = nullptr;
  cil::FieldRefId id{};
  bool nullable = false;
  bool starts_empty = false;  ///< No constructor sets it.
};

struct Signature {
  const Type* receiver = nullptr;  ///< Null for a static method.
  std::vector<const Type*> parameters;
  const Type* result = nullptr;          ///< Null for void.
  const Type* type_parameter = nullptr;  ///< Of a generic method, until it is instantiated.
  /// Type arguments have been put into it. Only then may a reference that is passed or returned be null,
  /// since generic code can make a default value of any type.
  bool is_inflated = false;
  bool is_vararg = false;
  bool has_unmanaged_callers = false;

  bool may_return_null() const;
  bool has_pointer_parameter() const;
  bool returns_pointer() const;
  bool operator==(const Signature&) const = default;
};

/// What a call may do, over every method that it can reach.
struct Effects {
  uint64_t steps = 0;
  Exceptions throws = 0;
  bool writes_memory = false;

  /// For a call that may reach either.
  void include(const Effects& other);
};

struct Callable {
  cil::MethodRefId id{};
  const Type* owner = nullptr;
  Signature signature;
  Effects effects;
  bool dispatches = false;  ///< Stands for a virtual method's slot, not for one body.
  bool is_virtual = false;
};

enum class Category : uint8_t {
  Number,  ///< Enums too.
  Struct,
  Nullable,
  Datum,      ///< A struct of the library that is all lanes, such as a vector.
  Parameter,  ///< A type parameter: code treats it as a struct whose fields it cannot see.
  Opaque,     ///< Of a temporary that one idiom keeps to itself.
  Pointer,
  Class,
  Interface,
  Delegate,
  Array,
  Grid,  ///< A multi-dimensional array.
  Object,
};

/// The methods through which a grid is used (ECMA-335 II.14.2).
struct GridShape {
  int rank = 0;
  int lower_bound = 0;  ///< Of every dimension.
  cil::MethodRefId get{}, set{}, address{};
};

struct Type {
  Category category = Category::Number;
  cil::TypeId id{};
  Kind kind = Kind::Object;
  TypeKind number = TypeKind::Void;  ///< Number. Of an enum, the underlying type.
  const Type* element = nullptr;     ///< Nullable, Pointer, Array and Grid.
  bool is_open = false;              ///< It is a type parameter, or is made from one.
  bool has_auto_layout = false;      ///< Struct.
  library::Datum datum;
  uint32_t lanes = 1;

  // Types that the program defines, and instances of those.
  uint32_t definition = 0;  ///< An index in Module::types.
  const Type* base = nullptr;
  std::vector<const Type*> interfaces;  ///< Those that it lists; of a Parameter, its constraints.
  std::vector<Field> fields;            ///< Without inherited ones.
  std::vector<Field> statics;           ///< Of a generic type, where each instance has its own.
  bool is_abstract = false;
  bool is_sealed = false;
  Callable constructor;

  // A generic type has one type parameter. Its definition is its instance over `!0`.
  const Type* generic = nullptr;
  const Type* argument = nullptr;
  uint32_t variance = 0;  ///< cil::generic_flags

  GridShape grid;
  std::vector<Callable> targets;  ///< The only methods that a Delegate is ever bound to.
  size_t invoke_arity = 0;

  bool is_reference() const { return category >= Category::Class; }
  bool is_number() const { return category == Category::Number; }
  /// A struct, or something that is handled as one.
  bool is_value() const { return kind == Kind::Value; }
  /// An integer of a fixed width, other than bool.
  bool is_sized_integer() const {
    return (kind == Kind::Int32 || kind == Kind::Int64) && number != TypeKind::Bool;
  }
  /// Any bytes make a value of it, and every runtime gives it the same size. On a 32-bit target, they differ
  /// in how they align a field of 64 bits.
  bool is_plain_data(const Widths& widths) const;
  /// Whether a value of this type, boxed if need be, is sure to be an instance of `other`. Arrays count as
  /// invariant.
  bool is_a(const Type& other) const;
  /// The instance of `contract` among the interfaces that this type itself lists, or null.
  const Type* listed(const Type& contract) const;
  /// The nearest instance of `root` among this type, its bases and their interfaces, or null.
  const Type* view_as(const Type& root) const;
};

cil::Signature to_cil(const Signature& signature);

}  // namespace cilfuzz::generator
