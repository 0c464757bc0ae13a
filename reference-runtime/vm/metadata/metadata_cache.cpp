// The metadata cache's classes: how each is created, once. Finding them by name is in type_resolution.cpp,
// and methods are in method_cache.cpp.
#include "reference-runtime/vm/metadata/metadata_cache.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "reference-runtime/cil/names.hpp"
#include "reference-runtime/vm/metadata/metadata_state.hpp"
#include "reference-runtime/vm/metadata/vector_size.hpp"

namespace cilfuzz::vm {
namespace {

using cil::TypeKind;

constexpr uint32_t kMaxRank = 32;

void make_value_type(Class& type) {
  type.is_value_type = true;
  type.storage = Storage::Struct;
}

/// A composed type is open, canonical or too deep if any of its parts is.
void inherit_from_parts(Class& type, std::span<Class* const> parts) {
  for (const Class* part : parts) {
    type.is_open |= part->is_open;
    type.is_canonical |= part->is_canonical;
    type.nesting = std::max(type.nesting, part->nesting + 1);
  }
  if (type.nesting > MetadataCache::kMaxNesting) {
    type.failure =
        Failure{.kind = Failure::Kind::Limit,
                .message = fmt::format("types nest more than {} deep", MetadataCache::kMaxNesting)};
  }
}

/// The name of a definition's base class, if that is a top-level class of the core library.
std::string_view core_base_name(const Image& image, const cil::TypeDef& definition) {
  if (!definition.base) return {};
  const cil::Type& base = image.module[*definition.base];
  if (base.kind != TypeKind::Class && base.kind != TypeKind::ValueType) return {};
  const cil::TypeName& name = image.module[base.name];
  const bool is_core = !name.enclosing && (image.is_core || cil::is_core_assembly(name.assembly));
  return is_core ? std::string_view(name.name) : std::string_view();
}

}  // namespace

MetadataCache::MetadataCache(const cil::Module& core_library, const Target& target)
    : target_(target), layout_{target.pointer_size}, state_(std::make_unique<State>(core_library)) {
  for (size_t i = 0; i < core_library.types.size(); ++i) {
    const cil::TypeName& name = core_library[core_library.types[i].name];
    if (!name.enclosing) state_->core_types.emplace(name.name, i);
  }
  const auto defined = [&](std::string_view name) {
    const auto found = state_->core_types.find(name);
    if (found == state_->core_types.end())
      throw InternalError(fmt::format("the core library lacks {}", name));
    return &defined_class(state_->core_image, found->second);
  };
  for (size_t i = 0; i < state_->builtins.size(); ++i) {
    const auto kind = static_cast<TypeKind>(i);
    Class& type = *(state_->builtins.at(i) = defined(cil::builtin_class_name(kind)));
    type.kind = kind;
    type.storage = storage_of(kind);
  }
  core_ = {.value_type = defined("System.ValueType"),
           .enum_type = defined("System.Enum"),
           .array = defined("System.Array"),
           .array_of = defined("System.ArrayOf`1"),
           .delegate = defined("System.Delegate"),
           .multicast_delegate = defined("System.MulticastDelegate"),
           .nullable = defined("System.Nullable`1"),
           .exception = defined("System.Exception"),
           .canon = defined("System.__Canon"),
           .virtual_machine = defined("System.Runtime.VirtualMachine")};
  core_.canon->is_canonical = true;
  state_->variable_vector = defined(kVariableVector);
  state_->variable_vector->size = state_->vector_size;
}

MetadataCache::~MetadataCache() = default;

Image& MetadataCache::load_program(const cil::Module& program, AssemblyFinder find_assembly) {
  state_->transient = {};
  if (state_->vector_size != state_->variable_vector->size) {
    state_->vector_size = state_->variable_vector->size;
    forget_vector_size(state_->permanent.classes, state_->permanent.methods);
  }
  state_->loads_in_progress = 0;
  state_->images.clear();
  state_->images_by_name.clear();
  state_->missing_classes.clear();
  state_->find_assembly = std::move(find_assembly);
  Image& image = state_->images.emplace_back(program, false);
  if (program.assembly) state_->images_by_name.emplace(program.assembly->identity.name, &image);
  return image;
}

Image& MetadataCache::core_image() { return state_->core_image; }

Image& MetadataCache::program_image() { return state_->images.front(); }

Class& MetadataCache::builtin(TypeKind kind) { return *state_->builtins.at(cil::index_of(kind)); }

Class& MetadataCache::core_class(std::string_view name) {
  const auto found = state_->core_types.find(name);
  if (found == state_->core_types.end()) throw InternalError(fmt::format("the core library lacks {}", name));
  return initialize(defined_class(state_->core_image, found->second));
}

MetadataCache::Tables& MetadataCache::tables(bool transient) {
  return transient ? state_->transient : state_->permanent;
}

Class& MetadataCache::struct_type(cil::StackValue value) {
  return *tables((value.type & State::kTransientNumber) != 0)
              .classes.at(value.type & ~State::kTransientNumber);
}

Class& MetadataCache::create_class(TypeKind kind, bool transient) {
  auto& classes = tables(transient).classes;
  const auto index = static_cast<uint32_t>(classes.size());
  Class& type = *classes.emplace_back(std::make_unique<Class>());
  type.kind = kind;
  type.number = transient ? index | State::kTransientNumber : index;
  type.is_transient = transient;
  type.size = type.alignment = target_.pointer_size;
  return type;
}

Class& MetadataCache::defined_class(Image& image, size_t type_index) {
  Class*& entry = image.classes[type_index];
  if (entry == nullptr) define(*(entry = &create_class(TypeKind::Class, !image.is_core)), image, type_index);
  return *entry;
}

void MetadataCache::define(Class& type, Image& image, size_t type_index) {
  const cil::TypeDef& definition = image.module.types[type_index];
  type.image = &image;
  type.definition = &definition;

  // II.13: what derives from ValueType is a value type, except for Enum itself.
  const std::string_view base = core_base_name(image, definition);
  const bool is_enum_itself = image.is_core && image.module[definition.name].name == "System.Enum";
  type.is_enum = base == "System.Enum";
  if (type.is_enum || (base == "System.ValueType" && !is_enum_itself)) {
    type.kind = TypeKind::ValueType;
    make_value_type(type);
  }

  for (uint32_t i = 0; i < definition.generic_parameters.size(); ++i) {
    type.type_arguments.push_back(&parameter(TypeKind::TypeParameter, i));
    type.generic_definition = &type;
    type.is_open = true;
  }
}

Class& MetadataCache::instantiate(Class& generic_definition, std::span<Class* const> arguments) {
  const std::vector<Class*>& parameters = generic_definition.type_arguments;
  if (generic_definition.definition == nullptr && generic_definition.failure) return generic_definition;
  if (generic_definition.generic_definition != &generic_definition || parameters.size() != arguments.size()) {
    const std::string name = describe(generic_definition);
    return missing({.message = fmt::format("{} does not take {} type arguments", name, arguments.size())},
                   fmt::format("{}<{} arguments>", name, arguments.size()), generic_definition.is_value_type);
  }
  if (std::equal(arguments.begin(), arguments.end(), parameters.begin())) return generic_definition;

  const bool transient = generic_definition.is_transient ||
                         std::any_of(arguments.begin(), arguments.end(), std::mem_fn(&Class::is_transient));
  Class*& entry = tables(transient).composed_classes[CompositionKey() << &generic_definition << arguments];
  if (entry == nullptr) {
    entry = &create_class(generic_definition.kind, transient);
    entry->image = generic_definition.image;
    entry->definition = generic_definition.definition;
    entry->generic_definition = &generic_definition;
    entry->type_arguments.assign(arguments.begin(), arguments.end());
    entry->is_enum = generic_definition.is_enum;
    if (generic_definition.is_value_type) make_value_type(*entry);
    inherit_from_parts(*entry, arguments);
  }
  return *entry;
}

Class& MetadataCache::compose(TypeKind kind, Class& element, uint32_t rank) {
  Class& type = create_class(kind, element.is_transient);
  type.element = &element;
  type.rank = rank;
  if (kind == TypeKind::Pointer) type.storage = Storage::I;
  if (kind == TypeKind::ByRef) type.storage = Storage::ByRef;
  inherit_from_parts(type, std::array{&element});
  return type;
}

Class& MetadataCache::vector_of(Class& element) {
  if (element.vector == nullptr) element.vector = &compose(TypeKind::Vector, element, 1);
  return *element.vector;
}

Class& MetadataCache::pointer_to(Class& element) {
  if (element.pointer == nullptr) element.pointer = &compose(TypeKind::Pointer, element, 0);
  return *element.pointer;
}

Class& MetadataCache::byref_to(Class& element) {
  if (element.byref == nullptr) element.byref = &compose(TypeKind::ByRef, element, 0);
  return *element.byref;
}

Class& MetadataCache::array_of(Class& element, uint32_t rank) {
  if (rank == 0 || rank > kMaxRank) {
    return missing({.message = fmt::format("an array cannot have {} dimensions", rank)},
                   fmt::format("{}[{} dimensions]", describe(element), rank), false);
  }
  const CompositionKey key = CompositionKey() << cil::index_of(TypeKind::Array) << &element << rank;
  Class*& entry = tables(element.is_transient).composed_classes[key];
  if (entry == nullptr) entry = &compose(TypeKind::Array, element, rank);
  return *entry;
}

Class& MetadataCache::parameter(TypeKind kind, uint32_t number) {
  Class*& entry = state_->permanent.composed_classes[CompositionKey() << cil::index_of(kind) << number];
  if (entry == nullptr) {
    entry = &create_class(kind, false);
    entry->rank = number;
    entry->is_open = kind != TypeKind::FunctionPointer;
    if (kind == TypeKind::FunctionPointer) entry->storage = Storage::I;
  }
  return *entry;
}

Class& MetadataCache::missing(Failure failure, std::string name, bool is_value_type) {
  Class*& entry = state_->missing_classes[{name, is_value_type}];
  if (entry == nullptr) {
    entry = &create_class(is_value_type ? TypeKind::ValueType : TypeKind::Class, true);
    entry->failure = std::move(failure);
    entry->missing_name = std::move(name);
    if (is_value_type) make_value_type(*entry);
  }
  return *entry;
}

Class& MetadataCache::substitute(Class& type, GenericContext context) {
  if (!type.is_open) return type;
  const auto argument = [&](std::span<Class* const> arguments) -> Class& {
    return type.rank < arguments.size() ? *arguments[type.rank] : type;
  };
  switch (type.kind) {
    case TypeKind::TypeParameter: return argument(context.type_arguments);
    case TypeKind::MethodParameter: return argument(context.method_arguments);
    case TypeKind::Pointer: return pointer_to(substitute(*type.element, context));
    case TypeKind::ByRef: return byref_to(substitute(*type.element, context));
    case TypeKind::Vector: return vector_of(substitute(*type.element, context));
    case TypeKind::Array: return array_of(substitute(*type.element, context), type.rank);
    default: break;
  }
  std::vector<Class*> arguments = type.type_arguments;
  for (Class*& one : arguments) one = &substitute(*one, context);
  return instantiate(*type.generic_definition, arguments);
}

}  // namespace cilfuzz::vm
