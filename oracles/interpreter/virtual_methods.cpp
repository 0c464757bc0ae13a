#include "oracles/interpreter/virtual_methods.hpp"

#include <algorithm>

#include "reference-runtime/vm/metadata/overrides.hpp"

namespace cilfuzz::interpreter {
namespace {

using vm::Class;
using vm::ExceptionKind;
using vm::Method;

/// `.override` directives can name each other's bodies in a circle.
constexpr size_t kMaxRedirections = 1024;

Class& open_form(Class& type) { return type.generic_definition != nullptr ? *type.generic_definition : type; }

bool contains(const std::vector<Class*>& classes, const Class& one) {
  return std::find(classes.begin(), classes.end(), &one) != classes.end();
}

bool derives_from(const Class& type, const Class& base) {
  const Class* ancestor = &type;
  while (ancestor != nullptr && ancestor != &base) ancestor = ancestor->parent;
  return ancestor != nullptr;
}

/// Whether the class or a base class has a method with PreserveBaseOverrides.
bool asks_to_preserve(const Class& type) {
  return std::ranges::any_of(type.ancestors, [](const Class* ancestor) {
    return std::ranges::any_of(ancestor->methods, vm::preserves_base_overrides);
  });
}

/// II.10.3.2
Method* explicit_body(const Class& type, const Method& declaration) {
  for (const vm::Override& one : type.overrides) {
    if (one.declaration == &declaration) return one.body;
  }
  return nullptr;
}

}  // namespace

void VirtualMethods::reset() {
  introductions_.clear();
  implementations_.clear();
  inherited_.clear();
}

Method& VirtualMethods::implementation(Class& receiver, Method& declared) {
  if (!declared.is_virtual()) return declared;
  // II.9.9: a generic method is overridden as a whole, and then takes the call's type arguments.
  if (!declared.type_arguments.empty()) {
    return metadata_.instantiate(implementation(receiver, *declared.generic_definition),
                                 declared.type_arguments);
  }
  Method*& known = implementations_[{&receiver, &declared}];
  if (known != nullptr) return *known;
  metadata_.initialize(receiver);
  Method* found =
      declared.owner->is_interface() ? for_interface(receiver, declared) : for_class(receiver, declared);
  if (found == nullptr || found->is_abstract()) {
    throw vm::ManagedError(ExceptionKind::EntryPointNotFound,
                           describe(receiver) + " does not implement " + describe(declared));
  }
  return *(known = found);
}

// Matching by name and signature.

/// Among a class's own virtual methods, seen as `open` has them. Of two that match, the later (II.12.2).
Method* VirtualMethods::find_match(Class& type, Class& open, Method& wanted, Visibility visibility) {
  std::vector<Method>& methods = metadata_.initialize(open, vm::Stage::Members).methods;
  Method* found = nullptr;
  for (size_t index = methods.size(); index-- > 0;) {
    Method& method = methods[index];
    if (!method.is_virtual() || method.is_static() || method.name != wanted.name) continue;
    if (visibility == Visibility::Public && !method.is_public()) continue;
    if (method.generic_arity() != wanted.generic_arity() ||
        !metadata_.signature(method).matches(metadata_.signature(wanted)))
      continue;
    if (found == nullptr) {
      found = &type.methods[index];
    } else if (visibility == Visibility::Any && !found->is_new_slot()) {
      // .NET takes the later slot, which then need not be that of the later method.
      journal_.add(Rule::TwinMethods, {}, describe(*found));
    }
  }
  return found;
}

/// `wanted` is as the open form of `type` sees it.
Method* VirtualMethods::find_inherited_match(Class& type, Method& wanted, Visibility visibility) {
  Class* open = open_form(type).parent;
  for (Class* base = type.parent; base != nullptr; base = base->parent, open = open->parent) {
    if (Method* match = find_match(*base, *open, wanted, visibility)) return match;
  }
  return nullptr;
}

// Methods of classes.

/// II.10.3.1: the method that first introduced the virtual method which this one is a version of.
Method& VirtualMethods::introduction(Method& method) {
  if (method.is_new_slot()) return method;
  Method*& known = introductions_[&method];
  if (known == nullptr) {
    Method& open = open_form(*method.owner).methods[method.index];
    Method* inherited = find_inherited_match(*method.owner, open, Visibility::Any);
    known = inherited != nullptr ? &introduction(*inherited) : &method;
  }
  return *known;
}

/// II.10.3.4: the most derived class that overrides a method decides. If it does so with `.override`, then
/// whatever overrides that body takes over in turn.
Method& VirtualMethods::latest_override(Class& receiver, Method& method, size_t redirections) {
  Method& first = introduction(method);
  const bool may_preserve = redirections < kMaxRedirections && asks_to_preserve(receiver);
  for (Class* type = &receiver; type != nullptr; type = type->parent) {
    for (const vm::Override& one : type->overrides) {
      if (one.declaration->owner->is_interface() || &introduction(*one.declaration) != &first) continue;
      const bool is_settled = &introduction(*one.body) == &first || redirections == kMaxRedirections;
      return is_settled ? *one.body : latest_override(receiver, *one.body, redirections + 1);
    }
    for (Method& own : type->methods) {
      if (own.is_virtual() && own.name == first.name && &introduction(own) == &first) return own;
    }
    if (Method* body = may_preserve ? preserving_override(*type, first) : nullptr)
      return latest_override(receiver, *body, redirections + 1);
  }
  return first;
}

/// The augments for covariant returns: once PreserveBaseOverrides has been asked for, whatever replaces a
/// body does so for every method that had that body.
Method* VirtualMethods::preserving_override(Class& type, Method& first) {
  if (type.parent == nullptr || !derives_from(*type.parent, *first.owner)) return nullptr;
  std::vector<vm::Override> overrides = type.overrides;
  for (Method& own : type.methods) {
    if (own.is_virtual() && !own.is_static()) overrides.push_back({&introduction(own), &own});
  }
  for (const auto& [declaration, body] : overrides) {
    if (declaration->owner == &type || declaration->owner->is_interface() ||
        &inherited_override(type, *declaration) != &inherited_override(type, first)) {
      continue;
    }
    if (preserves_base_overrides(*body)) return body;
    for (Class* level = &type; level != declaration->owner; level = level->parent) {
      if (preserves_base_overrides(inherited_override(*level, *declaration))) return body;
    }
  }
  return nullptr;
}

/// What the base class runs for a method. Unlike implementation(), this may be abstract.
Method& VirtualMethods::inherited_override(Class& type, Method& method) {
  Method*& known = inherited_[{&type, &method}];
  if (known == nullptr) known = &latest_override(*type.parent, method);
  return *known;
}

Method* VirtualMethods::for_class(Class& receiver, Method& declared) {
  if (derives_from(receiver, *declared.owner)) return &latest_override(receiver, declared);
  // A delegate can be invoked through a variant of its class.
  return types_.is_variant_of(receiver, *declared.owner) ? &receiver.methods[declared.index] : nullptr;
}

// Methods of interfaces.

/// II.12.2, second half: the most derived class with any match wins, and in it an exact match beats a variant
/// one. Default methods come last.
Method* VirtualMethods::for_interface(Class& receiver, Method& declared) {
  Class& wanted = *declared.owner;
  if (types_.is_vector_collection(receiver, wanted) && receiver.element != wanted.type_arguments[0]) {
    return for_interface(metadata_.initialize(metadata_.vector_of(*wanted.type_arguments[0])), declared);
  }
  const std::vector<Entry> table = interface_table(receiver, declared);
  for (Class* level = &receiver; level != nullptr; level = level->parent) {
    const Entry* best = nullptr;
    for (const Entry& entry : table) {
      if (entry.level != level) continue;
      if (entry.interface == &wanted) return &latest_override(receiver, *entry.body);
      if (best == nullptr && types_.is_variant_of(*entry.interface, wanted)) best = &entry;
    }
    if (best != nullptr) return &latest_override(receiver, *best->body);
  }
  return default_method(receiver, declared);
}

/// II.12.2, first half: what a class and its base classes each provide for one method, in every instantiation
/// of its interface. An instance has the table of its open form, so interfaces that its arguments make into
/// one keep an entry each, in type declaration order.
std::vector<VirtualMethods::Entry> VirtualMethods::interface_table(Class& type, Method& declared) {
  if (type.parent == nullptr) return {};
  Class& open = open_form(type);
  std::vector<Entry> table = interface_table(*open.parent, declared);
  for (Class* interface : types_.interfaces_of(open)) {
    if (interface->definition != declared.owner->definition) continue;
    Method& declaration = metadata_.initialize(*interface, vm::Stage::Members).methods[declared.index];
    const bool is_implemented_above = std::any_of(
        table.begin(), table.end(), [&](const Entry& entry) { return entry.interface == interface; });
    Method* body = explicit_body(open, declaration);
    if (body == nullptr) body = implicit_body(open, declaration, is_implemented_above);
    if (body != nullptr) table.push_back({&open, interface, body});
  }
  const vm::GenericContext arguments = vm::GenericContext::of(type);
  for (Entry& entry : table) {
    entry = {&metadata_.substitute(*entry.level, arguments),
             &metadata_.substitute(*entry.interface, arguments),
             &metadata_.substitute(*entry.body, arguments)};
  }
  return table;
}

/// A class that lists an interface implements it afresh with its own public methods, and with inherited ones
/// if the interface is new. One that only inherits the interface fills what an abstract base class left open.
Method* VirtualMethods::implicit_body(Class& open, Method& declaration, bool is_implemented_above) {
  const bool inherits = contains(types_.interfaces_of(*open.parent), *declaration.owner);
  const bool lists = !inherits || contains(open.declared_interfaces, *declaration.owner);
  if (!lists && (is_implemented_above || !open.parent->is_abstract())) return nullptr;
  if (Method* own = find_match(open, open, declaration, Visibility::Public)) return own;
  return inherits ? nullptr : find_inherited_match(open, declaration, Visibility::Public);
}

/// The bodies that the interfaces of a class give a method, less any whose interface that of another can be
/// cast to.
std::vector<Method*> VirtualMethods::most_specific_defaults(Class& type, Method& declaration) {
  std::vector<Method*> bodies;
  if (!declaration.is_abstract()) bodies.push_back(&declaration);
  for (Class* interface : types_.interfaces_of(type)) {
    if (Method* body = explicit_body(metadata_.initialize(*interface), declaration)) bodies.push_back(body);
  }
  keep_most_specific(bodies);
  return bodies;
}

void VirtualMethods::keep_most_specific(std::vector<Method*>& bodies) {
  const std::vector<Method*> all = bodies;
  std::erase_if(bodies, [&](Method* body) {
    return std::any_of(all.begin(), all.end(), [&](Method* other) {
      return other != body && types_.is_instance(*other->owner, *body->owner);
    });
  });
}

Method* VirtualMethods::default_method(Class& receiver, Method& declared) {
  std::vector<Class*> interfaces = types_.interfaces_of(receiver);
  std::erase_if(interfaces, [&](Class* one) { return !types_.is_variant_of(*one, *declared.owner); });
  if (interfaces.empty()) return nullptr;
  Class& interface = contains(interfaces, *declared.owner) ? *declared.owner : *interfaces.front();
  const std::vector<Method*> bodies =
      most_specific_defaults(receiver, metadata_.initialize(interface).methods[declared.index]);
  if (bodies.size() > 1) {
    throw vm::ManagedError(ExceptionKind::AmbiguousImplementation,
                           describe(receiver) + " has no single most specific " + describe(declared));
  }
  return bodies.empty() ? nullptr : bodies.front();
}

// Static methods of interfaces.

Method& VirtualMethods::static_implementation(Class& type, Method& declared) {
  if (!declared.is_virtual()) return declared;
  const std::vector<Method*> bodies = static_bodies(type, declared.owner->methods[declared.index]);
  if (bodies.size() > 1) {
    return metadata_.wrapper(vm::Wrapper::Ambiguous, *declared.owner, &declared,
                             metadata_.signature(declared));
  }
  return bodies.empty() ? declared : metadata_.instantiate(*bodies.front(), declared.type_arguments);
}

/// As for an instance method, but only an explicit body counts, and nothing overrides that in turn.
std::vector<Method*> VirtualMethods::static_bodies(Class& type, Method& declaration) {
  std::vector<Class*> interfaces = types_.interfaces_of(type);
  if (type.is_interface() && !contains(interfaces, type)) interfaces.insert(interfaces.begin(), &type);
  std::vector<Class*> matches = interfaces;
  std::erase_if(matches, [&](Class* one) { return !types_.is_variant_of(*one, *declaration.owner); });
  std::stable_partition(matches.begin(), matches.end(), [&](Class* one) { return one == declaration.owner; });
  const auto version_in = [&](Class* match) -> Method& {
    return metadata_.initialize(*match).methods[declaration.index];
  };

  for (Class* level = &type; level != nullptr; level = level->parent) {
    for (Class* match : matches) {
      if (Method* body = static_override(metadata_, *level, version_in(match))) return {body};
    }
  }
  std::vector<Method*> bodies;
  for (auto match = matches.begin(); match != matches.end() && bodies.empty(); ++match) {
    Method& version = version_in(*match);
    if (!version.is_abstract()) bodies.push_back(&version);
    for (Class* interface : interfaces) {
      if (Method* body = static_override(metadata_, metadata_.initialize(*interface), version))
        bodies.push_back(body);
    }
  }
  keep_most_specific(bodies);
  return bodies;
}

}  // namespace cilfuzz::interpreter
