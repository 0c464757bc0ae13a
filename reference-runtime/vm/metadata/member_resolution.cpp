// A reference gives its member's signature as declared, so the search runs over the owner's generic
// definition and that definition's base classes. Type arguments are substituted into what it finds.
#include "reference-runtime/vm/metadata/member_resolution.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "reference-runtime/cil/names.hpp"

namespace cilfuzz::vm {
namespace {

using cil::TypeKind;

Class& definition_of(Class& type) {
  return type.generic_definition != nullptr ? *type.generic_definition : type;
}

[[noreturn]] void report_missing(const Class& owner, ExceptionKind kind, const std::string& member) {
  const char* what = kind == ExceptionKind::MissingMethod ? "method" : "field";
  if (owner.image != nullptr && owner.image->is_core) {
    throw Unsupported(fmt::format("the core library has no {} {}", what, member));
  }
  throw ManagedError(kind, fmt::format("there is no {} {}", what, member));
}

/// With what classes leave out: custom modifiers, array bounds and the signatures of function pointers.
std::string spelling(const cil::Module& module, cil::SignatureId signature) {
  std::string text = cil::describe(module, module[signature].result);
  for (const cil::TypeId parameter : module[signature].parameters)
    text += "," + cil::describe(module, parameter);
  return text;
}

class MethodSearch {
 public:
  MethodSearch(MetadataCache& metadata, Image& image, const cil::MethodRef& reference)
      : metadata_(metadata), image_(image), reference_(reference) {}

  Method* in_hierarchy(Class& owner) {
    const bool is_constructor = reference_.name == ".ctor" || reference_.name == ".cctor";
    if (is_constructor && owner.kind == TypeKind::String) return string_factory(owner);
    for (Class* type = &owner; type != nullptr; type = type->parent) {
      if (Method* found = in_class(metadata_.initialize(*type, Stage::Members))) return found;
      // A value type's inherited methods take another kind of `this`.
      if (is_constructor || type->is_value_type) break;
    }
    return nullptr;
  }

 private:
  const Signature& wanted() {
    if (!wanted_) return wanted_.emplace(metadata_.resolve(image_, reference_.signature, {}));
    return *wanted_;
  }

  Method* in_class(Class& type) {
    if (type.definition == nullptr) return nullptr;
    const bool speaks_same_language = type.image == &image_ && &definition_of(type) == &type;
    Method* found = nullptr;
    for (const uint32_t index : type.image->methods_named(*type.definition, reference_.name)) {
      Method& method = type.methods[index];
      if (speaks_same_language && method.definition->signature == reference_.signature) return &method;
      if (method.generic_arity() != image_.module[reference_.signature].generic_arity) continue;
      if (!metadata_.signature(method).matches(wanted())) continue;
      if (found == nullptr || spelling(type.image->module, method.definition->signature) ==
                                  spelling(image_.module, reference_.signature)) {
        found = &method;
      }
    }
    return found;
  }

  Method* string_factory(Class& string) {
    const auto arguments = wanted().parameters_after_this();
    const Signature factory{.result = &string, .parameters = {arguments.begin(), arguments.end()}};
    for (Method& method : metadata_.initialize(string, Stage::Members).methods) {
      if (method.name == "Construct" && metadata_.signature(method).matches(factory)) return &method;
    }
    return nullptr;
  }

  MetadataCache& metadata_;
  Image& image_;
  const cil::MethodRef& reference_;
  std::optional<Signature> wanted_;
};

/// One length for each dimension, or a lower bound too, or one length for each level of a jagged array.
bool is_array_constructor_arity(const Class& array, size_t count) {
  if (!array.is_vector()) return count == array.rank || count == 2 * size_t{array.rank};
  size_t levels = 0;
  for (const Class* level = &array; level->is_vector(); level = level->element) ++levels;
  return count >= 1 && count <= levels;
}

/// II.14.2: the methods that the runtime gives every array type.
Method* array_method(MetadataCache& metadata, Class& array, std::string_view name, size_t parameter_count) {
  Class* index = &metadata.builtin(TypeKind::I4);
  if (name == ".ctor" && is_array_constructor_arity(array, parameter_count)) {
    Signature factory{.result = &array, .parameters = std::vector(parameter_count, index)};
    return &metadata.wrapper(Wrapper::ArrayConstructor, array, nullptr, std::move(factory));
  }
  if (parameter_count != array.rank + (name == "Set" ? 1 : 0)) return nullptr;

  Signature signature{
      .result = array.element, .parameters = std::vector(array.rank + 1, index), .has_this = true};
  signature.parameters[0] = &array;
  if (name == "Get") return &metadata.wrapper(Wrapper::ArrayGet, array, nullptr, std::move(signature));
  if (name == "Address") {
    signature.result = &metadata.byref_to(*array.element);
    return &metadata.wrapper(Wrapper::ArrayAddress, array, nullptr, std::move(signature));
  }
  if (name != "Set") return nullptr;
  signature.result = &metadata.builtin(TypeKind::Void);
  signature.parameters.push_back(array.element);
  return &metadata.wrapper(Wrapper::ArraySet, array, nullptr, std::move(signature));
}

Field* find_field(MetadataCache& metadata, Image& image, Class& owner, const cil::FieldRef& reference) {
  const Class& wanted = metadata.resolve(image, reference.type, {});
  for (Class* type = &owner; type != nullptr; type = type->parent) {
    Field* found = nullptr;
    if (metadata.initialize(*type, Stage::Members).definition == nullptr) continue;
    for (const uint32_t index : type->image->fields_named(*type->definition, reference.name)) {
      Field& field = type->fields[index];
      if (field.type != &wanted) continue;
      if (found == nullptr || (type->image == &image && field.definition->type == reference.type))
        found = &field;
    }
    if (found != nullptr) return found;
  }
  return nullptr;
}

/// Inside a generic type, a member of that type may be named without arguments.
Class& resolve_owner(MetadataCache& metadata, Image& image, cil::TypeId owner, GenericContext context) {
  return metadata.substitute(metadata.resolve(image, owner, {}), context);
}

}  // namespace

Method& resolve_method(MetadataCache& metadata, Image& image, cil::MethodRefId reference,
                       GenericContext context) {
  const cil::MethodRef& symbolic = image.module[reference];
  Class& owner = resolve_owner(metadata, image, symbolic.owner, context);

  // What a generic parameter's methods are depends on the context, so those are not kept.
  Method* uncached = nullptr;
  const bool is_fixed = metadata.resolve(image, symbolic.owner, {}).definition != nullptr;
  Method*& declared = is_fixed ? image.methods[cil::index_of(reference)] : uncached;
  if (owner.is_array()) {
    const size_t parameter_count = image.module[symbolic.signature].parameters.size();
    if (Method* method = array_method(metadata, owner, symbolic.name, parameter_count)) return *method;
  }
  if (declared == nullptr)
    declared = MethodSearch(metadata, image, symbolic).in_hierarchy(definition_of(owner));
  if (declared == nullptr) {
    report_missing(owner, ExceptionKind::MissingMethod, cil::describe(image.module, reference));
  }

  Method& method = metadata.substitute(*declared, GenericContext::of(owner));
  if (symbolic.type_arguments.empty()) return method;
  std::vector<Class*> arguments;
  arguments.reserve(symbolic.type_arguments.size());
  for (const cil::TypeId argument : symbolic.type_arguments) {
    arguments.push_back(&metadata.resolve(image, argument, context));
  }
  return metadata.instantiate(method, arguments);
}

Field& resolve_field(MetadataCache& metadata, Image& image, cil::FieldRefId reference,
                     GenericContext context) {
  const cil::FieldRef& symbolic = image.module[reference];
  Class& owner = resolve_owner(metadata, image, symbolic.owner, context);

  Field* uncached = nullptr;
  const bool is_fixed = metadata.resolve(image, symbolic.owner, {}).definition != nullptr;
  Field*& declared = is_fixed ? image.fields[cil::index_of(reference)] : uncached;
  if (declared == nullptr) declared = find_field(metadata, image, definition_of(owner), symbolic);
  if (declared == nullptr) {
    report_missing(owner, ExceptionKind::MissingField, cil::describe(image.module, reference));
  }

  Class& exact = metadata.substitute(*declared->owner, GenericContext::of(owner));
  return metadata.initialize(exact, Stage::Members).fields[declared - declared->owner->fields.data()];
}

}  // namespace cilfuzz::vm
