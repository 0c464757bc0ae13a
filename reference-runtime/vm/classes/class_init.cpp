// Class init is lazy and staged. A stage may need any stage of a base class, an interface or a generic
// definition, and the layout of a value type that it contains, but needs only a shell of any other class. So
// types may refer to each other freely, and a stage that comes to need itself has found a true cycle.
#include "reference-runtime/vm/classes/class_init.hpp"

#include <algorithm>
#include <unordered_set>

#include <fmt/core.h>

#include "reference-runtime/cil/attributes.hpp"
#include "reference-runtime/cil/names.hpp"
#include "reference-runtime/vm/classes/static_virtuals.hpp"
#include "reference-runtime/vm/metadata/member_resolution.hpp"
#include "reference-runtime/vm/metadata/metadata_state.hpp"

namespace cilfuzz::vm {
namespace {

using cil::TypeKind;

// Each class lists its ancestors and its interfaces, and looks through those lists for each of its slots.
constexpr size_t kMaxAncestors = 1000;
constexpr size_t kMaxInterfaces = 2000;
/// Class init recurses into base classes, interfaces, elements and fields. This leaves room for the deepest
/// type.
constexpr uint32_t kMaxLoadsInProgress = MetadataCache::kMaxNesting + 500;

bool can_be_type_argument(const Class& type) {
  return type.kind != TypeKind::Void && type.kind != TypeKind::TypedRef && type.kind != TypeKind::ByRef &&
         type.kind != TypeKind::Pointer && type.kind != TypeKind::FunctionPointer;
}

Class& parent_of_array(MetadataCache& metadata, Class& array) {
  Class& element = *array.element;
  if (element.kind == TypeKind::Void || element.kind == TypeKind::TypedRef ||
      element.kind == TypeKind::ByRef) {
    fail_to_load(array, "an array cannot hold that type");
  }
  if (!array.is_vector() || !can_be_type_argument(element)) return *metadata.core().array;
  return metadata.instantiate(*metadata.core().array_of, std::array{&element});
}

Class* declared_parent(MetadataCache& metadata, Class& type) {
  const cil::TypeDef& definition = *type.definition;
  if (type.generic_definition == metadata.core().array_of) return metadata.core().array;
  if (type.is_interface()) return nullptr;
  if (!definition.base) {
    const bool is_root = type.kind == TypeKind::Object || &definition == type.image->module.types.data();
    if (!is_root) fail_to_load(type, "it has no base class");
    return nullptr;
  }
  Class& parent = metadata.resolve(*type.image, *definition.base, GenericContext::of(type));
  metadata.initialize(parent, Stage::Hierarchy);
  if (parent.is_interface()) fail_to_load(type, fmt::format("its base {} is an interface", describe(parent)));
  if (parent.is_sealed() || parent.is_value_type) {
    fail_to_load(type, fmt::format("its base {} is sealed", describe(parent)));
  }
  if (&parent == metadata.core().array) fail_to_load(type, "only arrays derive from System.Array");
  return &parent;
}

void load_interfaces(MetadataCache& metadata, Class& type) {
  if (type.definition->interfaces.size() > kMaxInterfaces)
    throw LimitExceeded(fmt::format("{} lists more than {} interfaces", describe(type), kMaxInterfaces));
  for (const cil::InterfaceImplementation& declared : type.definition->interfaces) {
    Class& interface = metadata.resolve(*type.image, declared.type, GenericContext::of(type));
    if (const auto failure = failure_of([&] { metadata.initialize(interface, Stage::Hierarchy); })) {
      // No code that runs can name an interface that we lack, so the class works without it.
      if (failure->kind == Failure::Kind::Unsupported) continue;
      failure->raise();
    }
    if (!interface.is_interface())
      fail_to_load(type, fmt::format("{} is not an interface", describe(interface)));
    type.declared_interfaces.push_back(&interface);
  }
}

void check_generic_type(MetadataCache& metadata, Class& type) {
  if (type.generic_definition != &type) metadata.initialize(*type.generic_definition, Stage::Hierarchy);
  if ((type.flags() & cil::type_flags::kLayoutMask) == cil::type_flags::kExplicitLayout) {
    fail_to_load(type, "a generic type cannot have explicit layout");
  }
  for (const Class* argument : type.type_arguments) {
    if (!can_be_type_argument(*argument)) {
      fail_to_load(type, fmt::format("{} cannot be a type argument", describe(*argument)));
    }
  }
}

void load_hierarchy(MetadataCache& metadata, Class& type) {
  if (type.generic_definition != nullptr) check_generic_type(metadata, type);
  if (type.is_array()) type.parent = &parent_of_array(metadata, type);
  if (type.definition != nullptr) {
    load_interfaces(metadata, type);
    type.parent = declared_parent(metadata, type);
  }
  if (type.parent != nullptr) type.ancestors = metadata.initialize(*type.parent, Stage::Hierarchy).ancestors;
  if (type.ancestors.size() > kMaxAncestors)
    throw LimitExceeded(fmt::format("{} has more than {} base classes", describe(type), kMaxAncestors));
  type.ancestors.push_back(&type);
}

bool is_thread_static(const cil::Module& module, const cil::FieldDef& field) {
  return field.is_static() &&
         find_attribute(module, field.attributes, "System.ThreadStaticAttribute") != nullptr;
}

void load_members(MetadataCache& metadata, Class& type) {
  if (type.definition == nullptr) return;
  type.methods.reserve(type.definition->methods.size());
  for (const cil::MethodDef& method : type.definition->methods) {
    type.methods.push_back({.owner = &type,
                            .name = method.name,
                            .flags = method.flags,
                            .definition = &method,
                            .index = static_cast<uint32_t>(type.methods.size()),
                            .is_canonical = type.is_canonical,
                            .is_transient = type.is_transient});
    if (method.is_static() && method.name == ".cctor") type.static_constructor = &type.methods.back();
  }
  type.fields.reserve(type.definition->fields.size());
  for (const cil::FieldDef& field : type.definition->fields) {
    type.fields.push_back({.owner = &type,
                           .definition = &field,
                           .type = &metadata.resolve(*type.image, field.type, GenericContext::of(type)),
                           .is_thread_static = is_thread_static(type.image->module, field)});
  }
}

/// Nothing runs through a property or an event, so an accessor that cannot be found is only left out.
template <class Definition>
std::vector<Association> load_associations(MetadataCache& metadata, Class& type,
                                           const std::vector<Definition>& definitions) {
  std::vector<Association> associations;
  for (const Definition& definition : definitions) {
    Association& association = associations.emplace_back(Association{.name = definition.name});
    for (const cil::Accessor& accessor : definition.accessors) {
      failure_of([&] {
        Method& method = resolve_method(metadata, *type.image, accessor.method, GenericContext::of(type));
        association.accessors.push_back(&method);
      });
    }
  }
  return associations;
}

void load_nested_types(MetadataCache& metadata, Class& type) {
  if (type.generic_definition != nullptr && type.generic_definition != &type) {
    type.nested_types = metadata.initialize(*type.generic_definition).nested_types;
    return;
  }
  for (const uint32_t nested : type.image->types_nested_in(*type.definition)) {
    type.nested_types.push_back(&metadata.defined_class(*type.image, nested));
  }
}

bool overrides_finalize(MetadataCache& metadata, const Class& type) {
  Class& object = metadata.builtin(TypeKind::Object);
  if (type.ancestors[0] != &object || type.is_value_type) return false;
  return type.vtable[object.find_method("Finalize")->slot].method->owner != &object;
}

/// A type fails with any type that it is made of. Those get no further than their vtables here, since they
/// may derive from this one.
void load_parts(MetadataCache& metadata, const Class& type, std::unordered_set<const Class*>& seen) {
  const auto load = [&](Class& part) {
    if (part.is_open || part.stage == Stage::Complete || !seen.insert(&part).second) return;
    const auto failure = failure_of([&] { metadata.initialize(part, Stage::Vtable); });
    if (failure && failure->kind == Failure::Kind::Managed) failure->raise();
    if (!failure) load_parts(metadata, part, seen);
  };
  if (type.element != nullptr) load(*type.element);
  for (Class* argument : type.type_arguments) load(*argument);
}

void check_type_arguments(MetadataCache& metadata, Class& type) {
  std::unordered_set<const Class*> seen;
  load_parts(metadata, type, seen);
  const auto broken = broken_constraint(metadata, *type.image, type.definition->generic_parameters,
                                        type.type_arguments, GenericContext::of(type));
  if (broken) fail_to_load(type, *broken);
  // The core library's compiler cannot write `allows ref struct`, which .NET's interfaces and delegates have.
  if (type.image->is_core && !type.is_interface() && type.parent != metadata.core().multicast_delegate &&
      std::any_of(type.type_arguments.begin(), type.type_arguments.end(),
                  std::mem_fn(&Class::is_byref_like))) {
    fail_to_load(type, "a type argument can only live on the stack");
  }
}

/// A run starts with the program's own module initializer, and nothing would start that of a library.
void refuse_module_initializer(MetadataCache& metadata, Image& image) {
  if (image.is_core || &image == &metadata.program_image()) return;
  if (metadata.initialize(metadata.defined_class(image, 0), Stage::Members).static_constructor != nullptr)
    throw Unsupported("a module initializer in a library");
}

void complete(MetadataCache& metadata, Class& type) {
  if (type.parent != nullptr) metadata.initialize(*type.parent);
  for (Class* interface : type.declared_interfaces) metadata.initialize(*interface);
  if (type.is_array() && metadata.initialize(*type.element).is_byref_like) {
    fail_to_load(type, "its elements can only live on the stack");
  }
  if (type.definition == nullptr) return;

  refuse_module_initializer(metadata, *type.image);
  check_type_arguments(metadata, type);
  if (!type.image->is_core) {
    check_covariant_results(metadata, type);
    check_static_virtuals(metadata, type);
  }
  if (!type.is_open) lay_out_statics(metadata, type);
  type.events = load_associations(metadata, type, type.definition->events);
  type.properties = load_associations(metadata, type, type.definition->properties);
  load_nested_types(metadata, type);
  type.has_finalizer = overrides_finalize(metadata, type);
}

void run_next_stage(MetadataCache& metadata, Class& type) {
  switch (type.stage) {
    case Stage::Created: return load_hierarchy(metadata, type);
    case Stage::Hierarchy: return load_members(metadata, type);
    case Stage::Members: return lay_out_instance(metadata, type);
    case Stage::Layout: return build_vtable(metadata, type);
    case Stage::Vtable: return complete(metadata, type);
    case Stage::Complete: return;
  }
}

}  // namespace

void fail_to_load(const Class& type, std::string_view reason) {
  throw ManagedError(ExceptionKind::TypeLoad, fmt::format("{} cannot be loaded: {}", describe(type), reason));
}

void MetadataCache::advance(Class& type, Stage stage) {
  while (type.stage < stage) {
    if (type.failure) type.failure->raise();
    if (type.is_initializing) fail_to_load(type, "it contains or derives from itself");
    if (state_->loads_in_progress >= kMaxLoadsInProgress) {
      throw LimitExceeded(fmt::format("more than {} types in a chain each need the next in order to load",
                                      kMaxLoadsInProgress));
    }
    ++state_->loads_in_progress;
    type.is_initializing = true;
    type.failure = failure_of([&] { run_next_stage(*this, type); });
    type.is_initializing = false;
    --state_->loads_in_progress;
    if (!type.failure) type.stage = static_cast<Stage>(cil::index_of(type.stage) + 1);
  }
}

}  // namespace cilfuzz::vm
