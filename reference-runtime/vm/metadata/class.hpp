// The class model. Every type is a Class, pointers and arrays included, and equal types are the same object.
// The metadata cache creates them empty and class init fills them in stages; to everyone else they are
// read-only. What compiled code needs of them is copied into guest memory by Records.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "reference-runtime/cil/definitions.hpp"
#include "reference-runtime/cil/stack_typing.hpp"
#include "reference-runtime/vm/errors.hpp"
#include "reference-runtime/vm/memory/guest_memory.hpp"

namespace cilfuzz::vm {

struct Class;
struct Image;
struct InternalCall;
struct ResolvedBody;

/// How a value of some type is held in a variable, a field or an element. An enum is its underlying type.
enum class Storage : uint8_t {
  // clang-format off
  Void, I1, U1, I2, U2, I4, U4, I8, I, U, R4, R8, Reference, ByRef, Struct,
  // clang-format on
};

/// The storage that a mnemonic such as `ldind.u2` or `stelem.ref` names.
Storage storage_of(cil::TypeKind builtin);

/// `this` is simply the first parameter: a managed pointer for a value type. So a static method and an
/// instance method with the same list must be callable in the same way, which delegates rely on. The
/// signature of a `calli` does not say what `this` is, so there it is a native int.
struct Signature {
  Class* result = nullptr;
  std::vector<Class*> parameters;
  bool has_this = false;
  /// The last parameter is then the RuntimeArgumentHandle that `arglist` loads. A call site never shows
  /// this: its operand is a wrapper with an ordinary signature, which packs the extra arguments.
  bool is_vararg = false;

  std::span<Class* const> parameters_after_this() const {
    return std::span(parameters).subspan(has_this ? 1 : 0);
  }
  /// Equal in all but the type of `this`.
  bool matches(const Signature& other) const;
};

struct Field {
  Class* owner = nullptr;
  const cil::FieldDef* definition = nullptr;
  Class* type = nullptr;
  /// An instance field of a value type counts from the value, any other from the object's header. A static
  /// counts from its class's statics, unless it is mapped on data.
  uint32_t offset = 0;
  bool is_thread_static = false;
  GuestAddress record{};  ///< Set by Records, for one run.

  std::string_view name() const { return definition->name; }
  bool is_static() const { return definition->is_static(); }
  bool is_literal() const { return (definition->flags & cil::field_flags::kLiteral) != 0; }
  bool is_mapped_on_data() const { return definition->data.has_value(); }
};

/// The runtime writes IL for these, so that an engine runs them like any other method. Metadata files store
/// the numbers.
enum class Wrapper : uint8_t {
  None,
  Unboxing,          ///< Takes a boxed `this` and calls `wrapped`, a method of a value type.
  Invoker,           ///< Calls any method whose result and parameters are its type arguments.
  VarargCall,        ///< Packs the extra arguments and calls `wrapped`.
  VarargCallvirt,    ///< The same, with `callvirt`.
  Ambiguous,         ///< Stands in a vtable slot that has two most specific default methods.
  ArrayConstructor,  ///< Static: returns the new array.
  ArrayGet,
  ArraySet,
  ArrayAddress,
  ArrayAddressReadonly,
};

struct Method {
  static constexpr uint32_t kNoSlot = UINT32_MAX;

  Class* owner = nullptr;
  std::string_view name;
  uint32_t flags = 0;                          ///< cil::method_flags
  const cil::MethodDef* definition = nullptr;  ///< Null for a wrapper.
  uint32_t index = 0;                          ///< In the owner's methods.
  Wrapper wrapper = Wrapper::None;
  Method* wrapped = nullptr;
  /// For an instance of a generic method: the same owner's method that it instantiates, and with what.
  Method* generic_definition = nullptr;
  std::vector<Class*> type_arguments;
  /// For a virtual method, once its owner has a vtable. In an interface it counts from the interface's
  /// offset.
  uint32_t slot = kNoSlot;
  bool is_canonical = false;  ///< Its owner or a type argument is.
  bool is_transient = false;

  // Caches of MetadataCache, which has a function for each.
  std::optional<Signature> signature;
  std::shared_ptr<const ResolvedBody> body;
  const InternalCall* internal_call = nullptr;
  Method* unboxing_stub = nullptr;

  // Set by Records, for one run. Ids count from zero.
  GuestAddress record{};
  uint32_t id = 0;

  bool is_static() const { return (flags & cil::method_flags::kStatic) != 0; }
  bool is_virtual() const { return (flags & cil::method_flags::kVirtual) != 0; }
  bool is_abstract() const { return (flags & cil::method_flags::kAbstract) != 0; }
  bool is_final() const { return (flags & cil::method_flags::kFinal) != 0; }
  bool is_new_slot() const { return (flags & cil::method_flags::kNewSlot) != 0; }
  bool is_public() const { return (flags & cil::access::kMask) == cil::access::kPublic; }
  size_t generic_arity() const { return definition != nullptr ? definition->generic_parameters.size() : 0; }
};

/// `.override`. For generic methods, both are the uninstantiated ones.
struct Override {
  Method* declaration = nullptr;
  Method* body = nullptr;
};

struct VtableSlot {
  Method* declaration = nullptr;  ///< The method that introduced the slot.
  Method* method = nullptr;       ///< Null for an interface method that nothing implements, or two do.
  bool is_ambiguous = false;
  /// In an interface's slot, the depth of the class that last chose its method. 0 if no class has.
  uint32_t chosen_at = 0;
};

struct InterfaceOffset {
  Class* interface = nullptr;
  uint32_t first_slot = 0;
  uint32_t declared_at = 0;  ///< The depth of the most derived class that itself lists the interface.
};

/// A property or an event.
struct Association {
  std::string_view name;
  std::vector<Method*> accessors;
};

/// Each stage needs those before it, except that a value's size needs only Hierarchy and Members.
enum class Stage : uint8_t { Created, Hierarchy, Members, Layout, Vtable, Complete };

struct Class {
  // Created.
  /// Never GenericInstance, a modifier or Pinned. System.Int32 is I4, and an enum is ValueType.
  cil::TypeKind kind = cil::TypeKind::Class;
  Image* image = nullptr;                    ///< With `definition`.
  const cil::TypeDef* definition = nullptr;  ///< Null for a pointer, an array, a parameter or a missing type.
  Class* generic_definition = nullptr;       ///< Of a generic type: the definition is its own, over `!0...`.
  std::vector<Class*> type_arguments;
  Class* element = nullptr;  ///< Of an array or a pointer.
  uint32_t rank = 0;         ///< Of an array; the number of a generic parameter.
  uint32_t nesting = 0;      ///< How deeply type arguments and elements nest.
  uint32_t number = 0;       ///< Its cil::StackValue::type.
  bool is_value_type = false;
  bool is_enum = false;
  bool is_open = false;       ///< Mentions a generic parameter.
  bool is_canonical = false;  ///< Mentions __Canon, which in shared code stands for any reference type.
  bool is_transient = false;  ///< Mentions a type of the program, and goes when that does.
  Stage stage = Stage::Created;
  bool is_initializing = false;
  /// Once set, the class stays at its stage. A type that does not exist is a Class with only a failure.
  std::optional<Failure> failure;
  std::string missing_name;

  // Hierarchy.
  /// A vector's parent is the core library's ArrayOf<T>, which gives it the generic collection interfaces.
  Class* parent = nullptr;
  std::vector<Class*> declared_interfaces;
  std::vector<Class*> ancestors;  ///< From Object down to this class.

  // Members, in the order of their definitions.
  std::vector<Method> methods;
  std::vector<Field> fields;
  Method* static_constructor = nullptr;

  // Layout. For all but value types, the first three hold from the start.
  Storage storage = Storage::Reference;
  uint32_t size = 0;  ///< Of a variable of this type.
  uint32_t alignment = 1;
  uint32_t instance_size = 0;   ///< Of an object or a box, header included; of an array, before its elements.
  Class* underlying = nullptr;  ///< Of an enum.
  /// The GC descriptor: where the instance fields hold references, counted as Field::offset is.
  std::vector<uint32_t> reference_offsets;
  bool is_byref_like = false;  ///< Lives on the stack only, as TypedReference does.

  // Vtable. The interpreter reads `overrides` and works out the rest for itself.
  std::vector<Override> overrides;
  std::vector<VtableSlot> vtable;
  std::vector<InterfaceOffset> interface_offsets;  ///< Every interface that it implements.

  // Complete.
  uint32_t statics_size = 0;
  std::vector<uint32_t> static_reference_offsets;
  std::vector<Association> properties;
  std::vector<Association> events;
  std::vector<Class*> nested_types;
  bool has_finalizer = false;

  // Caches of MetadataCache.
  Class* vector = nullptr;
  Class* pointer = nullptr;
  Class* byref = nullptr;

  // Set by Records, for one run. Ids count from zero.
  GuestAddress record{};
  uint32_t id = 0;

  uint32_t flags() const { return definition != nullptr ? definition->flags : cil::type_flags::kSealed; }
  bool is_interface() const { return (flags() & cil::type_flags::kInterface) != 0; }
  bool is_abstract() const { return (flags() & cil::type_flags::kAbstract) != 0; }
  bool is_sealed() const { return (flags() & cil::type_flags::kSealed) != 0; }
  bool is_reference() const { return storage == Storage::Reference; }
  bool is_array() const { return kind == cil::TypeKind::Vector || kind == cil::TypeKind::Array; }
  bool is_vector() const { return kind == cil::TypeKind::Vector; }
  uint32_t depth() const { return static_cast<uint32_t>(ancestors.size() - 1); }
  /// cil::generic_flags::kCovariant, kContravariant or 0, for one of its type arguments.
  uint32_t variance(size_t argument) const;
  /// Whether another instance of the same generic type can stand in for this one.
  bool has_variants() const;

  /// Among its own members only. Null if there is none.
  Method* find_method(std::string_view name);
  Field* find_field(std::string_view name);
};

/// What a value of this type is on the evaluation stack. The class must have its size.
cil::StackValue stack_value(const Class& type);

// For messages, in the manner of cil::describe: "List`1<int32>", "Program::Main", "Point::x".
std::string describe(const Class& type);
std::string describe(const Method& method);
std::string describe(const Field& field);

}  // namespace cilfuzz::vm
