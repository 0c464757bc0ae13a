// From the symbolic types of a Module to classes, across assemblies.
#include <algorithm>

#include <fmt/core.h>

#include "reference-runtime/cil/names.hpp"
#include "reference-runtime/vm/metadata/metadata_state.hpp"

namespace cilfuzz::vm {
namespace {

using cil::TypeKind;

/// Longer chains of type forwarders are taken for a cycle.
constexpr int kMaxForwards = 8;

const cil::TypeName& outermost(const cil::Module& module, cil::TypeNameId name) {
  while (module[name].enclosing) name = *module[name].enclosing;
  return module[name];
}

/// How `target` knows, as one of its own, the type that `naming` calls `name`.
std::optional<cil::TypeNameId> local_name(const cil::Module& target, const cil::Module& naming,
                                          cil::TypeNameId name) {
  cil::TypeName local{.name = naming[name].name};
  if (const auto enclosing = naming[name].enclosing) {
    local.enclosing = local_name(target, naming, *enclosing);
    if (!local.enclosing) return std::nullopt;
  }
  return target.find(local);
}

/// II.6.8: the assembly to which a module forwards a top-level type, or nothing.
std::string_view forwarded_to(const cil::Module& module, std::string_view name) {
  for (const cil::ExportedType& exported : module.exported_types) {
    const cil::TypeName& target = module[exported.name];
    if (!target.enclosing && target.name == name) return target.assembly;
  }
  return {};
}

}  // namespace

Image* MetadataCache::find_image(std::string_view assembly) {
  if (cil::is_core_assembly(assembly)) return &state_->core_image;
  const auto [entry, is_new] = state_->images_by_name.emplace(assembly, nullptr);
  if (is_new && state_->find_assembly) {
    if (const cil::Module* module = state_->find_assembly(assembly)) {
      entry->second = &state_->images.emplace_back(*module, false);
    }
  }
  return entry->second;
}

Class* MetadataCache::find_class(std::string_view assembly, const cil::Module& naming, cil::TypeNameId name) {
  for (int forwards = 0; forwards <= kMaxForwards && !assembly.empty(); ++forwards) {
    Image* image = find_image(assembly);
    if (image == nullptr) break;
    const auto local = local_name(image->module, naming, name);
    if (const auto index = local ? image->definition_of(*local) : std::nullopt) {
      return &defined_class(*image, *index);
    }
    assembly = forwarded_to(image->module, outermost(naming, name).name);
  }
  return nullptr;
}

Class& MetadataCache::resolve_name(Image& image, cil::TypeNameId name, bool is_value_type) {
  if (const auto index = image.definition_of(name)) return defined_class(image, *index);
  const std::string& assembly = outermost(image.module, name).assembly;
  if (Class* found = find_class(assembly, image.module, name)) return *found;

  std::string text = cil::describe(image.module, name);
  Failure failure{.kind = Failure::Kind::Unsupported};
  if (cil::is_core_assembly(assembly)) {
    failure.message = fmt::format("the core library has no type {}", text);
  } else if (!assembly.empty() && find_image(assembly) == nullptr) {
    failure.message =
        fmt::format("the assembly {}, which defines {}, is not beside the program", assembly, text);
  } else {
    failure = {.message = fmt::format("there is no type {}", text)};
  }
  return missing(std::move(failure), std::move(text), is_value_type);
}

Class& MetadataCache::resolve_open(Image& image, cil::TypeId type) {
  Class*& entry = image.types[cil::index_of(type)];
  if (entry == nullptr) entry = &build_open(image, image.module[type]);
  return *entry;
}

Class& MetadataCache::build_open(Image& image, const cil::Type& type) {
  switch (type.kind) {
    case TypeKind::Class:
    case TypeKind::ValueType: return resolve_name(image, type.name, type.kind == TypeKind::ValueType);
    case TypeKind::Pointer: return pointer_to(resolve_open(image, type.element));
    case TypeKind::ByRef: return byref_to(resolve_open(image, type.element));
    case TypeKind::Vector: return vector_of(resolve_open(image, type.element));
    case TypeKind::Array: return array_of(resolve_open(image, type.element), type.shape.rank);
    case TypeKind::GenericInstance: {
      std::vector<Class*> arguments;
      arguments.reserve(type.arguments.size());
      for (const cil::TypeId argument : type.arguments) arguments.push_back(&resolve_open(image, argument));
      return instantiate(resolve_open(image, type.element), arguments);
    }
    case TypeKind::TypeParameter:
    case TypeKind::MethodParameter: return parameter(type.kind, type.number);
    case TypeKind::FunctionPointer: return parameter(type.kind, 0);
    case TypeKind::RequiredModifier:
    case TypeKind::OptionalModifier:
    case TypeKind::Pinned: return resolve_open(image, type.element);
    default: return builtin(type.kind);
  }
}

Class& MetadataCache::resolve(Image& image, cil::TypeId type, GenericContext context) {
  Class& open = resolve_open(image, type);
  if (!open.is_open) return open;
  // A generic type named without arguments is the definition itself, as in `typeof(List<>)`.
  const TypeKind kind = image.module[type].kind;
  return kind == TypeKind::Class || kind == TypeKind::ValueType ? open : substitute(open, context);
}

Signature MetadataCache::resolve(Image& image, cil::SignatureId signature, GenericContext context) {
  const cil::Signature& symbolic = image.module[signature];
  Signature result{.result = &resolve(image, symbolic.result, context),
                   .has_this = symbolic.has_this,
                   .is_vararg = symbolic.convention == cil::CallingConvention::VarArg};
  const size_t fixed = std::min<size_t>(symbolic.sentinel.value_or(UINT32_MAX), symbolic.parameters.size());
  result.parameters.reserve(fixed + 1);
  if (symbolic.has_this && (!symbolic.explicit_this || fixed == 0)) {
    result.parameters.push_back(&builtin(TypeKind::I));
  }
  for (size_t i = 0; i < fixed; ++i) {
    result.parameters.push_back(&resolve(image, symbolic.parameters[i], context));
  }
  if (result.is_vararg) {
    const size_t handle = state_->core_types.at("System.RuntimeArgumentHandle");
    result.parameters.push_back(&defined_class(state_->core_image, handle));
  }
  return result;
}

}  // namespace cilfuzz::vm
