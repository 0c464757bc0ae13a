// The metadata cache's methods: signatures, instantiations and wrappers, each created once.
#include <algorithm>

#include <fmt/core.h>

#include "reference-runtime/cil/names.hpp"
#include "reference-runtime/vm/metadata/metadata_state.hpp"
#include "reference-runtime/vm/methods/body_resolver.hpp"
#include "reference-runtime/vm/methods/internal_call.hpp"
#include "reference-runtime/vm/methods/wrappers.hpp"

namespace cilfuzz::vm {
namespace {

using cil::TypeKind;

bool any(std::span<Class* const> classes, bool Class::*property) {
  return std::any_of(classes.begin(), classes.end(), std::mem_fn(property));
}

std::string_view name_of(Wrapper kind) {
  switch (kind) {
    case Wrapper::ArrayConstructor: return ".ctor";
    case Wrapper::ArrayGet: return "Get";
    case Wrapper::ArraySet: return "Set";
    case Wrapper::ArrayAddress:
    case Wrapper::ArrayAddressReadonly: return "Address";
    default: return "Invoke";
  }
}

std::string internal_call_name(const Method& method) {
  const cil::Module& module = method.owner->image->module;
  std::string name =
      fmt::format("{}::{}(", cil::describe(module, method.owner->definition->name), method.name);
  for (const cil::TypeId parameter : module[method.definition->signature].parameters) {
    name += (name.back() == '(' ? "" : ",") + cil::describe(module, parameter);
  }
  return name + ")";
}

}  // namespace

Method& MetadataCache::core_method(std::string_view class_name, std::string_view name) {
  Method* method = core_class(class_name).find_method(name);
  if (method == nullptr) throw InternalError(fmt::format("the core library lacks {}::{}", class_name, name));
  sized_signature(*method);
  return *method;
}

const Signature& MetadataCache::signature(Method& method) {
  if (!method.signature) {
    Class& owner = *method.owner;
    Signature resolved = resolve(*owner.image, method.definition->signature, GenericContext::of(method));
    if (resolved.has_this) resolved.parameters[0] = owner.is_value_type ? &byref_to(owner) : &owner;
    return method.signature.emplace(std::move(resolved));
  }
  return *method.signature;
}

const Signature& MetadataCache::sized_signature(Method& method) {
  const Signature& found = signature(method);
  sized(*found.result);
  for (Class* parameter : found.parameters) sized(*parameter);
  return found;
}

Method& MetadataCache::substitute(Method& method, GenericContext context) {
  if (!method.owner->is_open) return method;
  return initialize(substitute(*method.owner, context), Stage::Members).methods[method.index];
}

Method& MetadataCache::instantiate(Method& generic_method, std::span<Class* const> arguments) {
  if (arguments.size() != generic_method.generic_arity() || generic_method.generic_definition != nullptr) {
    throw ManagedError(
        ExceptionKind::BadImageFormat,
        fmt::format("{} does not take {} type arguments", describe(generic_method), arguments.size()));
  }
  if (arguments.empty()) return generic_method;
  initialize(*generic_method.owner, Stage::Vtable);
  for (const Class* argument : arguments) {
    if (argument->nesting > kMaxNesting && argument->failure) argument->failure->raise();
  }

  const bool transient = generic_method.is_transient || any(arguments, &Class::is_transient);
  Tables& table = tables(transient);
  Method*& entry = table.composed_methods[CompositionKey() << &generic_method << arguments];
  if (entry == nullptr) {
    Method instance{.owner = generic_method.owner,
                    .name = generic_method.name,
                    .flags = generic_method.flags,
                    .definition = generic_method.definition,
                    .index = generic_method.index,
                    .generic_definition = &generic_method,
                    .type_arguments = {arguments.begin(), arguments.end()},
                    .slot = generic_method.slot,
                    .is_canonical = generic_method.is_canonical || any(arguments, &Class::is_canonical),
                    .is_transient = transient};
    entry = table.methods.emplace_back(std::make_unique<Method>(std::move(instance))).get();
  }
  return *entry;
}

Method& MetadataCache::canonical(Method& method) {
  Class& owner = *method.owner;
  const bool has_il = method.definition != nullptr && method.definition->body;
  if (!has_il || (owner.type_arguments.empty() && method.type_arguments.empty())) return method;

  const auto shared = [&](std::vector<Class*> arguments) {
    for (Class*& argument : arguments) {
      if (argument->is_reference()) argument = core_.canon;
    }
    return arguments;
  };
  Class& shared_owner = owner.type_arguments.empty()
                            ? owner
                            : instantiate(*owner.generic_definition, shared(owner.type_arguments));
  Method& member = initialize(shared_owner).methods[method.index];
  return method.type_arguments.empty() ? member : instantiate(member, shared(method.type_arguments));
}

Method& MetadataCache::callable_on_object(Method& method) {
  if (!method.owner->is_value_type || method.is_static() || method.wrapper == Wrapper::Unboxing)
    return method;
  if (method.unboxing_stub == nullptr) {
    Signature boxed = signature(method);
    boxed.parameters[0] = &builtin(TypeKind::Object);
    method.unboxing_stub = &wrapper(Wrapper::Unboxing, *method.owner, &method, std::move(boxed));
  }
  return *method.unboxing_stub;
}

Method& MetadataCache::invoker(Method& method) {
  const Signature& target = sized_signature(method);
  std::vector<Class*> shape{target.result};
  shape.insert(shape.end(), target.parameters.begin(), target.parameters.end());
  for (Class*& type : shape) {
    if (type->is_reference()) type = &builtin(TypeKind::Object);
  }
  Class* word = &builtin(TypeKind::I);
  Signature own{.result = &builtin(TypeKind::Void), .parameters = {word, word, word}};
  return wrapper(Wrapper::Invoker, *core_.virtual_machine, nullptr, std::move(own), std::move(shape));
}

Method& MetadataCache::wrapper(Wrapper kind, Class& owner, Method* wrapped, Signature signature,
                               std::vector<Class*> type_arguments) {
  const auto mentions = [&](bool Class::*of_class, bool Method::*of_method) {
    return owner.*of_class || (wrapped != nullptr && wrapped->*of_method) || signature.result->*of_class ||
           any(signature.parameters, of_class) || any(type_arguments, of_class);
  };
  const bool transient = mentions(&Class::is_transient, &Method::is_transient);
  Tables& table = tables(transient);
  Method*& entry = table.composed_methods[CompositionKey() << cil::index_of(kind) << &owner << wrapped
                                                           << signature.parameters << type_arguments];
  if (entry == nullptr) {
    const bool is_canonical = mentions(&Class::is_canonical, &Method::is_canonical);
    Method made{.owner = &owner,
                .name = wrapped != nullptr ? wrapped->name : name_of(kind),
                .flags = cil::access::kPublic | (signature.has_this ? 0 : cil::method_flags::kStatic),
                .wrapper = kind,
                .wrapped = wrapped,
                .type_arguments = std::move(type_arguments),
                .is_canonical = is_canonical,
                .is_transient = transient,
                .signature = std::move(signature)};
    entry = table.methods.emplace_back(std::make_unique<Method>(std::move(made))).get();
  }
  return *entry;
}

const InternalCall* MetadataCache::internal_call(Method& method) {
  if (method.internal_call == nullptr && method.definition != nullptr && method.owner->image->is_core &&
      (method.definition->implementation & cil::impl_flags::kInternalCall) != 0 && !is_intrinsic(method)) {
    method.internal_call = find_internal_call(internal_call_name(method));
  }
  return method.internal_call;
}

const ResolvedBody& MetadataCache::body(Method& method) {
  if (method.body == nullptr) method.body = resolve_body(*this, method);
  return *method.body;
}

}  // namespace cilfuzz::vm
