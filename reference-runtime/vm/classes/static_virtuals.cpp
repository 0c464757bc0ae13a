#include "reference-runtime/vm/classes/static_virtuals.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "reference-runtime/vm/classes/casts.hpp"
#include "reference-runtime/vm/classes/class_init.hpp"
#include "reference-runtime/vm/metadata/overrides.hpp"

namespace cilfuzz::vm {
namespace {

/// The type itself comes first, if it is one.
std::vector<Class*> interfaces_of(Class& type) {
  std::vector<Class*> interfaces;
  if (type.is_interface()) interfaces.push_back(&type);
  for (const InterfaceOffset& entry : type.interface_offsets) interfaces.push_back(entry.interface);
  return interfaces;
}

/// The method in each of the type's interfaces that can stand for its own. An exact match comes first.
std::vector<Method*> versions_of(MetadataCache& metadata, Class& type, Method& declaration) {
  std::vector<Method*> versions;
  for (Class* interface : interfaces_of(type)) {
    if (!is_variant_of(metadata, *interface, *declaration.owner)) continue;
    Method* version = &metadata.initialize(*interface, Stage::Vtable).methods[declaration.index];
    versions.insert(version == &declaration ? versions.begin() : versions.end(), version);
  }
  return versions;
}

std::vector<Method*> most_specific_defaults(MetadataCache& metadata, Class& type, Method& declaration) {
  std::vector<Method*> bodies;
  if (!declaration.is_abstract()) bodies.push_back(&declaration);
  for (Class* interface : interfaces_of(type)) {
    Method* body = static_override(metadata, metadata.initialize(*interface, Stage::Vtable), declaration);
    if (body != nullptr && std::ranges::count(bodies, body) == 0) bodies.push_back(body);
  }
  std::vector<Method*> most_specific;
  for (Method* body : bodies) {
    const auto is_more_specific = [&](Method* other) {
      return other != body && is_assignable(metadata, *other->owner, *body->owner);
    };
    if (std::ranges::none_of(bodies, is_more_specific)) most_specific.push_back(body);
  }
  return most_specific;
}

/// The most derived class with any match wins, and default methods come last. More than one is ambiguous.
std::vector<Method*> implementations(MetadataCache& metadata, Class& type, Method& declaration) {
  const std::vector<Method*> versions = versions_of(metadata, type, declaration);
  for (Class* level = &type; level != nullptr; level = level->parent) {
    for (Method* version : versions) {
      if (Method* body = static_override(metadata, *level, *version)) return {body};
    }
  }
  for (Method* version : versions) {
    if (auto defaults = most_specific_defaults(metadata, type, *version); !defaults.empty()) return defaults;
  }
  return declaration.is_abstract() ? std::vector<Method*>() : std::vector{&declaration};
}

}  // namespace

Method& find_static_implementation(MetadataCache& metadata, Class& type, Method& declared) {
  Method& declaration = declared.generic_definition != nullptr ? *declared.generic_definition : declared;
  const std::vector<Method*> bodies = implementations(metadata, metadata.initialize(type), declaration);
  if (bodies.size() > 1)
    return metadata.wrapper(Wrapper::Ambiguous, *declared.owner, &declared, metadata.signature(declared));
  if (bodies.empty() || bodies.front()->is_abstract()) {
    // An interface may take a default method back.
    throw ManagedError(bodies.empty() ? ExceptionKind::TypeLoad : ExceptionKind::EntryPointNotFound,
                       fmt::format("{} does not implement {}", describe(type), describe(declared)));
  }
  return metadata.instantiate(*bodies.front(), declared.type_arguments);
}

void check_static_virtuals(MetadataCache& metadata, Class& type) {
  if (type.is_interface() || type.is_abstract() || type.is_canonical) return;
  for (const InterfaceOffset& entry : type.interface_offsets) {
    for (Method& method : metadata.initialize(*entry.interface, Stage::Vtable).methods) {
      if (method.is_static() && method.is_abstract() && method.is_virtual() &&
          std::ranges::count(entry.interface->overrides, &method, &Override::body) == 0 &&
          implementations(metadata, type, method).empty()) {
        fail_to_load(type, fmt::format("it does not implement {}", describe(method)));
      }
    }
  }
}

}  // namespace cilfuzz::vm
