// Hands out classes and methods, creating each on first request. Nothing here touches guest memory, so what
// concerns only the core library is kept from one program to the next without changing any result.
#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <span>
#include <string_view>

#include "reference-runtime/cil/module.hpp"
#include "reference-runtime/vm/memory/layout.hpp"
#include "reference-runtime/vm/metadata/class.hpp"
#include "reference-runtime/vm/metadata/image.hpp"
#include "reference-runtime/vm/metadata/resolved_body.hpp"
#include "reference-runtime/vm/target.hpp"

namespace cilfuzz::vm {

/// What `!n` and `!!n` stand for. Where a list is too short, the parameter stands for itself.
struct GenericContext {
  std::span<Class* const> type_arguments;
  std::span<Class* const> method_arguments;

  static GenericContext of(const Class& type) { return {type.type_arguments, {}}; }
  static GenericContext of(const Method& method) {
    return {method.owner->type_arguments, method.type_arguments};
  }
};

/// The classes that the runtime treats specially, besides the built-in ones.
struct CoreClasses {
  Class* value_type = nullptr;
  Class* enum_type = nullptr;
  Class* array = nullptr;
  Class* array_of = nullptr;
  Class* delegate = nullptr;
  Class* multicast_delegate = nullptr;
  Class* nullable = nullptr;
  Class* exception = nullptr;
  Class* canon = nullptr;
  Class* virtual_machine = nullptr;  ///< Holds the managed half of the runtime.
};

/// Returns the assembly of that name, which must last as long as the program does, or null.
using AssemblyFinder = std::function<const cil::Module*(std::string_view name)>;

/// Functions that return a Class never fail, and return it at whatever stage it has reached. The others throw
/// what Failure::raise() throws.
class MetadataCache {
 public:
  /// Types that nest deeper are a LimitExceeded when used, which ends an infinite generic expansion.
  static constexpr uint32_t kMaxNesting = 2048;

  explicit MetadataCache(const cil::Module& core_library, const Target& target = kX86_64);
  ~MetadataCache();
  MetadataCache(const MetadataCache&) = delete;
  MetadataCache& operator=(const MetadataCache&) = delete;

  const Target& target() const { return target_; }
  const Layout& layout() const { return layout_; }

  /// Forgets the last program, without looking at its module again.
  Image& load_program(const cil::Module& program, AssemblyFinder find_assembly = {});
  Image& core_image();
  Image& program_image();
  /// Null if there is no such assembly.
  Image* find_image(std::string_view assembly);

  Class& builtin(cil::TypeKind kind);
  const CoreClasses& core() const { return core_; }
  /// A Complete class of the core library, by its full name. It must exist.
  Class& core_class(std::string_view name);
  /// It must exist, and have no overloads. Its signature is sized.
  Method& core_method(std::string_view class_name, std::string_view name);

  Class& defined_class(Image& image, size_t type_index);
  Class& resolve(Image& image, cil::TypeId type, GenericContext context);
  Class& substitute(Class& type, GenericContext context);
  Class& instantiate(Class& generic_definition, std::span<Class* const> arguments);
  Class& vector_of(Class& element);
  Class& array_of(Class& element, uint32_t rank);
  Class& pointer_to(Class& element);
  Class& byref_to(Class& element);
  /// `!n`, `!!n`, or the one class that stands for every function pointer type.
  Class& parameter(cil::TypeKind kind, uint32_t number);
  /// The struct that a cil::StackKind::Value stands for.
  Class& struct_type(cil::StackValue value);
  /// T, if the type is Nullable<T>; otherwise null.
  Class* nullable_value(const Class& type) const {
    return type.generic_definition == core_.nullable ? type.type_arguments[0] : nullptr;
  }

  /// Brings a class up to a stage, or raises its failure. Returns the class.
  Class& initialize(Class& type, Stage stage = Stage::Complete) {
    if (type.stage < stage) [[unlikely]]
      advance(type, stage);
    return type;
  }
  /// Makes `storage`, `size` and `alignment` good, which for a reference type loads nothing.
  Class& sized(Class& type) { return type.is_value_type ? initialize(type, Stage::Layout) : type; }

  /// The method's classes as they are, for comparing. A generic method's own parameters stay `!!n`.
  const Signature& signature(Method& method);
  /// The same, with every class sized(), for calling.
  const Signature& sized_signature(Method& method);
  Signature resolve(Image& image, cil::SignatureId signature, GenericContext context);
  /// The same method of its substituted owner. Not for an instance of a generic method.
  Method& substitute(Method& method, GenericContext context);
  Method& instantiate(Method& generic_method, std::span<Class* const> arguments);
  /// The method whose code this one shares: itself, with __Canon for each type argument that is a reference
  /// type. A wrapper or an internal call is its own.
  Method& canonical(Method& method);
  /// What a vtable slot, `ldvirtftn` or a delegate holds for an instance method of a value type. Any other
  /// method is returned as it is.
  Method& callable_on_object(Method& method);
  /// A static `void (native int method, void** arguments, void* result)`, shared by all equal signatures.
  Method& invoker(Method& method);
  /// A wrapper of `wrapped`, or one of an array class. Equal requests give the same method.
  Method& wrapper(Wrapper kind, Class& owner, Method* wrapped, Signature signature,
                  std::vector<Class*> type_arguments = {});

  /// Null unless the host implements the method.
  const InternalCall* internal_call(Method& method);
  /// For any method that is not an internal call. Throws if the method cannot run at all, which an engine
  /// then raises at the call.
  const ResolvedBody& body(Method& method);

 private:
  struct Tables;
  struct State;

  void advance(Class& type, Stage stage);
  Tables& tables(bool transient);
  Class& create_class(cil::TypeKind kind, bool transient);
  Class& compose(cil::TypeKind kind, Class& element, uint32_t rank);
  Class& missing(Failure failure, std::string name, bool is_value_type);
  Class& resolve_name(Image& image, cil::TypeNameId name, bool is_value_type);
  Class& resolve_open(Image& image, cil::TypeId type);
  Class& build_open(Image& image, const cil::Type& type);
  Class* find_class(std::string_view assembly, const cil::Module& naming, cil::TypeNameId name);
  void define(Class& type, Image& image, size_t type_index);

  Target target_;
  Layout layout_;
  std::unique_ptr<State> state_;
  CoreClasses core_;
};

}  // namespace cilfuzz::vm
