#include "reference-runtime/vm/metadata/access.hpp"

#include <algorithm>

#include "reference-runtime/cil/attributes.hpp"
#include "reference-runtime/cil/names.hpp"

namespace cilfuzz::vm {
namespace {

/// An assembly that has any friends is taken to be friends with all.
bool shares_internals(const Image& owner, const Image& user) {
  if (&owner == &user) return true;
  const cil::Module& module = owner.module;
  if (owner.is_core || !module.assembly) return false;
  return find_attribute(module, module.assembly->identity.attributes,
                        "System.Runtime.CompilerServices.InternalsVisibleToAttribute") != nullptr;
}

/// Goes by definitions, since access does not depend on type arguments.
bool inherits_from(MetadataCache& metadata, Class& type, const Class& owner) {
  metadata.initialize(type, Stage::Hierarchy);
  const auto inherits = [&](Class* base) { return inherits_from(metadata, *base, owner); };
  return type.definition == owner.definition || (type.parent != nullptr && inherits(type.parent)) ||
         (owner.is_interface() &&
          std::any_of(type.declared_interfaces.begin(), type.declared_interfaces.end(), inherits));
}

template <class Holds>
bool of_any_enclosing(MetadataCache& metadata, Class& type, const Holds& holds) {
  if (holds(type)) return true;
  const auto name = type.image->module[type.definition->name].enclosing;
  const auto index = name ? type.image->definition_of(*name) : std::nullopt;
  return index && of_any_enclosing(metadata, metadata.defined_class(*type.image, *index), holds);
}

}  // namespace

bool can_access(MetadataCache& metadata, Class& user, const Class& owner, uint32_t flags) {
  const auto is_family = [&] {
    return of_any_enclosing(metadata, user,
                            [&](Class& type) { return inherits_from(metadata, type, owner); });
  };
  switch (flags & cil::access::kMask) {
    case cil::access::kCompilerControlled: return user.image == owner.image;
    case cil::access::kPrivate:
      // A private global member belongs to its whole module (II.10.8).
      if (owner.definition == user.image->module.types.data()) return true;
      return of_any_enclosing(metadata, user,
                              [&](Class& type) { return type.definition == owner.definition; });
    case cil::access::kFamilyAndAssembly: return shares_internals(*owner.image, *user.image) && is_family();
    case cil::access::kAssembly: return shares_internals(*owner.image, *user.image);
    case cil::access::kFamily: return is_family();
    case cil::access::kFamilyOrAssembly: return shares_internals(*owner.image, *user.image) || is_family();
    default: return true;
  }
}

bool narrows_access(const Method& method, const Method& inherited) {
  const uint32_t own = method.flags & cil::access::kMask;
  const bool is_same_assembly = shares_internals(*inherited.owner->image, *method.owner->image);
  switch (const uint32_t base = inherited.flags & cil::access::kMask) {
    case cil::access::kAssembly: return own < base || own == cil::access::kFamily;
    case cil::access::kFamilyOrAssembly: return own < (is_same_assembly ? base : cil::access::kFamily);
    default: return own < base;
  }
}

}  // namespace cilfuzz::vm
