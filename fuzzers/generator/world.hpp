// What one program has declared so far: its types, fields and methods, as the generator thinks of them.
//
// Generated code is safe because every place keeps a promise that follows from its declaration. A reference
// is not null unless its place is `nullable`. An array has exactly its declared type, and from kMinLength to
// kMaxLength elements. A method calls only methods that were finished before it, so there is no recursion.
#pragma once

#include <array>
#include <deque>
#include <string>
#include <string_view>
#include <vector>

#include "fuzzers/generator/emitter.hpp"

namespace cilfuzz::generator {

inline constexpr int kMinLength = 4;
inline constexpr int kMaxLength = 7;

/// One bit for each class of exception that generated code throws.
using Exceptions = uint32_t;
inline constexpr Exceptions kDivideByZero = 1, kOverflow = 2, kNullReference = 4, kIndexOutOfRange = 8,
                            kInvalidCast = 16, kArrayTypeMismatch = 32, kError = 64, kSubError = 128,
                            kAnyException = 255;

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
};

/// References that are passed or returned are never null.
struct Signature {
  const Type* receiver = nullptr;  ///< Null for a static method.
  std::vector<const Type*> parameters;
  const Type* result = nullptr;  ///< Null for void.
};

/// What a call may do, over every method that it can reach.
struct Effects {
  uint64_t steps = 0;
  Exceptions throws = 0;
  bool writes_memory = false;
};

struct Callable {
  cil::MethodRefId id{};
  Signature signature;
  Effects effects;
  bool dispatches = false;  ///< Stands for a virtual method's slot, not for one body.
  bool is_virtual = false;
};

enum class Category : uint8_t { Number, Struct, Pointer, Class, Interface, Array, Object };

struct Type {
  Category category = Category::Number;
  cil::TypeId id{};
  Kind kind = Kind::Object;
  TypeKind number = TypeKind::Void;  ///< Number.
  const Type* element = nullptr;     ///< Array and Pointer.

  // Struct, Class and Interface.
  uint32_t definition = 0;  ///< An index in Module::types.
  const Type* base = nullptr;
  std::vector<const Type*> interfaces;
  std::vector<Field> fields;  ///< Without inherited ones.
  bool is_abstract = false;
  Callable constructor;

  bool is_reference() const { return category >= Category::Class; }
  bool is_number() const { return category == Category::Number; }
  /// Whether a value of this type, boxed if need be, is an instance of `other`. Arrays count as invariant.
  bool is_a(const Type& other) const;
};

class World {
 public:
  World(Random& source, const FeatureSet& mix);
  World(const World&) = delete;
  World& operator=(const World&) = delete;

  bool has(Feature feature) const { return features.has(feature); }

  const Type& number(TypeKind type) const { return *numbers_by_type_[cil::index_of(type)]; }
  const Type& object() const { return *object_; }
  const Type& pointer_to(const Type& element);
  const Type& array_of(const Type& element);

  cil::TypeId core_type(std::string_view name);
  /// Adds a definition to the module, and a type that stands for it.
  Type& declare_type(Category category, const std::string& name, uint32_t flags,
                     std::optional<cil::TypeId> base);
  /// A class that only holds static members.
  const Type& declare_holder(const std::string& name, uint32_t flags = 0);
  Field declare_field(const Type& owner, const std::string& name, const Type& type, uint32_t flags);

  cil::MethodRefId method_ref(cil::TypeId owner, std::string name, cil::Signature signature);
  cil::MethodRefId object_constructor();
  /// Makes the method public. An abstract one has no `code`.
  cil::MethodRefId define_method(const Type& owner, std::string name, cil::Signature signature,
                                 uint32_t flags, uint32_t implementation, Emitter* code);

  Random& random;
  const FeatureSet features;
  Program program;
  cil::Module& module = program.module;

  // What this program's features allow, and what it has declared.
  std::vector<Kind> integer_kinds;
  std::vector<Kind> float_kinds;
  std::vector<const Type*> numbers;
  std::vector<Type*> structs;
  std::vector<Type*> classes;  ///< A base comes before the classes derived from it.
  std::vector<const Type*> interfaces;
  std::vector<const Type*> arrays;
  std::vector<const Type*> references;  ///< Every reference type that a variable may have.
  std::vector<const Type*> pointers;
  std::vector<Field> fields;
  /// Numbers come first. Each struct, concrete class and array type has one that is never null.
  std::vector<Field> statics;
  std::vector<Field> lazy_statics;  ///< Of classes with a static constructor.
  std::vector<Callable> callables;
  std::vector<Catchable> catchables;  ///< A class comes before its base.
  Exceptions allowed_exceptions = 0;

 private:
  void add_numbers();
  const Type& derived_type(Category category, const Type& element, cil::TypeId id);

  std::deque<Type> types_;
  std::array<const Type*, cil::index_of(TypeKind::U) + 1> numbers_by_type_{};
  const Type* object_ = nullptr;
};

cil::Signature to_cil(const Signature& signature);

}  // namespace cilfuzz::generator
