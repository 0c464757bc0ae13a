#include "reference-runtime/cil/checks/accessibility.hpp"

#include <algorithm>
#include <array>
#include <string>

#include "reference-runtime/cil/names.hpp"

namespace cilfuzz::cil {
namespace {

/// The member accessibility that each type visibility amounts to.
constexpr std::array<uint32_t, type_flags::kVisibilityMask + 1> kAccessOfVisibility{
    access::kAssembly,          access::kPublic,          access::kPublic,
    access::kPrivate,           access::kFamily,          access::kAssembly,
    access::kFamilyAndAssembly, access::kFamilyOrAssembly};

/// The assembly that an InternalsVisibleTo blob names: a prolog, a packed length, then "Name, PublicKey=...".
std::string friend_name(const Bytes& blob) {
  if (blob.size() < 5) return {};
  const auto first = blob.begin() + ((blob[2] & 0x80) == 0 ? 3 : 4);
  return {first, std::find_if(first, blob.end(), [](uint8_t byte) { return byte == ',' || byte == 0; })};
}

}  // namespace

Accessibility::Accessibility(TypeSystem& types, Assignability& relations, const TypeDef& accessor)
    : types_(types), relations_(relations) {
  for (Definition type{&types.module(), &accessor}; type; type = enclosing(type)) accessors_.push_back(type);
}

Definition Accessibility::enclosing(Definition type) {
  const std::optional<TypeNameId> name = (*type.module)[type.type->name].enclosing;
  return name ? types_.find(*type.module, *name) : Definition{};
}

bool Accessibility::can_use(TypePtr type) {
  return (!type->definition || can_see(type->definition)) &&
         std::all_of(type->parts.begin(), type->parts.end(), [this](TypePtr part) { return can_use(part); });
}

bool Accessibility::can_see(Definition type) {
  const uint32_t flags = kAccessOfVisibility[type.type->flags & type_flags::kVisibilityMask];
  const Definition outer = enclosing(type);
  if (!outer) return flags == access::kPublic || is_in_assembly(*type.module);
  return can_see(outer) && can_use(outer, flags, nullptr);
}

bool Accessibility::can_use(Definition declarer, uint32_t flags, TypePtr instance) {
  const bool is_global = declarer.type == &declarer.module->types.front();
  switch (flags & access::kMask) {
    case access::kCompilerControlled: return declarer.module == &types_.module();
    case access::kPrivate:
      return is_global ? declarer.module == &types_.module()
                       : std::find(accessors_.begin(), accessors_.end(), declarer) != accessors_.end();
    case access::kAssembly: return is_in_assembly(*declarer.module);
    case access::kFamily: return is_in_family(declarer, instance);
    case access::kFamilyAndAssembly:
      return is_in_assembly(*declarer.module) && is_in_family(declarer, instance);
    case access::kFamilyOrAssembly:
      return is_in_assembly(*declarer.module) || is_in_family(declarer, instance);
    default: return true;
  }
}

bool Accessibility::is_in_assembly(const Module& module) {
  const Module& own = types_.module();
  if (&module == &own) return true;
  if (!module.assembly || !own.assembly) return false;
  const CustomAttributes& attributes = module.assembly->identity.attributes;
  const std::string& own_name = own.assembly->identity.name;
  return std::any_of(attributes.begin(), attributes.end(), [&](const CustomAttribute& attribute) {
    return friend_name(attribute.value) == own_name &&
           describe(module, module[attribute.constructor].owner) ==
               "System.Runtime.CompilerServices.InternalsVisibleToAttribute";
  });
}

/// A subclass may use an inherited family member only on objects of its own class (I.8.5.3.2).
bool Accessibility::is_in_family(Definition declarer, TypePtr instance) {
  return std::any_of(accessors_.begin(), accessors_.end(), [&](Definition accessor) {
    return derives_from(types_.own_type(accessor), declarer) &&
           (instance == nullptr || derives_from(instance, accessor));
  });
}

bool Accessibility::derives_from(TypePtr type, Definition ancestor) {
  const std::vector<TypePtr>& supertypes = relations_.supertypes(type);
  return std::any_of(supertypes.begin(), supertypes.end(), [&](TypePtr supertype) {
    return supertype->definition == ancestor ||
           (supertype->is_missing() && ancestor.module != &types_.module());
  });
}

}  // namespace cilfuzz::cil
