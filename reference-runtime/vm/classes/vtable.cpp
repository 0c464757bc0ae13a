// Vtables (ECMA-335 II.10.3 and II.12.2, with the augments for default interface methods).
//
// A class's vtable starts as a copy of its parent's. Its new virtual methods follow, and then one block of
// slots for each interface that is new to it. Overriding is decided on a generic definition, and an instance
// only substitutes its arguments into the result. So two methods that happen to get the same signature in
// some instance never override each other, and all instances number their slots alike, which shared code
// depends on.
#include <algorithm>
#include <map>

#include <fmt/core.h>

#include "reference-runtime/vm/classes/casts.hpp"
#include "reference-runtime/vm/classes/class_init.hpp"
#include "reference-runtime/vm/classes/dispatch.hpp"
#include "reference-runtime/vm/metadata/access.hpp"
#include "reference-runtime/vm/metadata/member_resolution.hpp"
#include "reference-runtime/vm/metadata/overrides.hpp"

namespace cilfuzz::vm {
namespace {

bool takes_slot(const Method& method) { return method.is_virtual() && !method.is_static(); }

bool is_from_class(const VtableSlot& slot) {
  return slot.method != nullptr && !slot.method->owner->is_interface();
}

InterfaceOffset* find_interface(Class& type, const Class& interface) {
  auto& entries = type.interface_offsets;
  const auto found = std::find_if(entries.begin(), entries.end(), [&](const InterfaceOffset& entry) {
    return entry.interface == &interface;
  });
  return found == entries.end() ? nullptr : &*found;
}

/// What each of the class's interfaces offers for a method: its own body, or an override.
std::vector<Method*> default_candidates(const Class& type, Method& declaration) {
  std::vector<Method*> candidates;
  if (!declaration.is_abstract() || declaration.is_final()) candidates.push_back(&declaration);
  for (const InterfaceOffset& entry : type.interface_offsets) {
    for (const Override& one : entry.interface->overrides) {
      if (one.declaration == &declaration && std::count(candidates.begin(), candidates.end(), one.body) == 0)
        candidates.push_back(one.body);
    }
  }
  return candidates;
}

/// Each class chooses afresh, and so does each instance of a generic one: variance can make one interface
/// more specific than another.
void choose_default_methods(MetadataCache& metadata, Class& type) {
  for (VtableSlot& slot : type.vtable) {
    if (is_from_class(slot)) continue;
    slot = {.declaration = slot.declaration};
    const std::vector<Method*> candidates = default_candidates(type, *slot.declaration);
    for (Method* candidate : candidates) {
      const auto is_more_specific = [&](Method* other) {
        return other != candidate && is_assignable(metadata, *other->owner, *candidate->owner);
      };
      if (std::any_of(candidates.begin(), candidates.end(), is_more_specific)) continue;
      slot.is_ambiguous |= slot.method != nullptr;
      slot.method = candidate;
    }
    if (slot.is_ambiguous) slot.method = nullptr;
  }
}

class VtableBuilder {
 public:
  VtableBuilder(MetadataCache& metadata, Class& type)
      : metadata_(metadata), type_(type), vtable_(type.vtable) {}

  void build() {
    if (type_.parent != nullptr) {
      vtable_ = type_.parent->vtable;
      type_.interface_offsets = type_.parent->interface_offsets;
    }
    if (type_.definition == nullptr) return;
    place_virtual_methods();
    list_interfaces();
    load_overrides();
    if (type_.is_interface()) return;
    implement_interfaces();
    apply_overrides();
    preserve_base_overrides();
    follow_overridden_bodies();
    choose_default_methods(metadata_, type_);
    if (!type_.is_abstract()) check_all_implemented();
  }

 private:
  /// The virtual method of `owner` itself with the name and signature of `wanted`. Of two that substitution
  /// has made equal, the later one (II.9.9).
  template <class Accepts>
  Method* find_match(Class& owner, Method& wanted, const Accepts& accepts) {
    if (owner.definition == nullptr) return nullptr;
    const std::span<const uint32_t> namesakes = owner.image->methods_named(*owner.definition, wanted.name);
    for (auto index = namesakes.rbegin(); index != namesakes.rend(); ++index) {
      Method& method = owner.methods[*index];
      if (takes_slot(method) && accepts(method) && method.generic_arity() == wanted.generic_arity() &&
          metadata_.signature(method).matches(metadata_.signature(wanted))) {
        return &method;
      }
    }
    return nullptr;
  }

  template <class Accepts>
  Method* find_inherited(Method& wanted, const Accepts& accepts) {
    for (Class* ancestor = type_.parent; ancestor != nullptr; ancestor = ancestor->parent) {
      if (Method* found = find_match(*ancestor, wanted, accepts)) return found;
    }
    return nullptr;
  }

  /// II.10.3.3: a `strict` method can be overridden only where it is accessible.
  bool may_override(const Method& inherited) const {
    return (inherited.flags & cil::method_flags::kStrict) == 0 ||
           can_access(metadata_, type_, *inherited.owner, inherited.flags);
  }

  void check_overridable(const Method& inherited) const {
    // What counts is the method that has the slot by now, unless it only came there by `.override`.
    const Class& owner = *inherited.owner;
    const bool is_from_base = !owner.is_interface() && &owner != &type_;
    const Method& latest = is_from_base ? *type_.parent->vtable[inherited.slot].method : inherited;
    if (latest.is_final() && latest.slot == inherited.slot)
      fail_to_load(type_, fmt::format("{} is final", describe(latest)));
    if (!may_override(inherited))
      fail_to_load(type_, fmt::format("{} is not accessible", describe(inherited)));
  }

  void check_constraints(const Method& body, const Method& declaration) const {
    if (tightens_constraints(metadata_, body, declaration))
      fail_to_load(type_,
                   fmt::format("{} has constraints that {} lacks", describe(body), describe(declaration)));
  }

  /// II.10.3.1
  void place_virtual_methods() {
    for (Method& method : type_.methods) {
      if (!takes_slot(method)) continue;
      const auto any = [](const Method&) { return true; };
      if (const Method* inherited = method.is_new_slot() ? nullptr : find_inherited(method, any)) {
        check_overridable(*inherited);
        check_constraints(method, *inherited);
        if (narrows_access(method, *inherited))
          fail_to_load(type_, fmt::format("{} is less accessible than what it overrides", describe(method)));
        method.slot = inherited->slot;
        vtable_[method.slot].method = &method;
      } else {
        method.slot = static_cast<uint32_t>(vtable_.size());
        vtable_.push_back({.declaration = &method, .method = &method});
      }
    }
  }

  void add_interface(Class& interface) {
    if (find_interface(type_, interface) != nullptr) return;
    const auto first_slot = static_cast<uint32_t>(type_.is_interface() ? 0 : vtable_.size());
    type_.interface_offsets.push_back({&interface, first_slot, type_.depth()});
    if (type_.is_interface()) return;
    for (const VtableSlot& slot : interface.vtable) vtable_.push_back({.declaration = slot.declaration});
  }

  void list_interfaces() {
    for (Class* declared : type_.declared_interfaces) {
      // Naming an inherited interface again implements it afresh; naming one that requires it does not.
      add_interface(*declared);
      find_interface(type_, *declared)->declared_at = type_.depth();
      for (const InterfaceOffset& required : declared->interface_offsets) add_interface(*required.interface);
    }
  }

  void choose(VtableSlot& slot, Method* method) const {
    slot = {.declaration = slot.declaration, .method = method, .chosen_at = type_.depth()};
  }

  /// A class's own methods implement an interface that it lists, and fill what an abstract base class has
  /// left open in one that it only inherits. Inherited methods count only for an interface that is new.
  void implement_interfaces() {
    if (type_.parent == nullptr) return;
    const auto is_public = std::mem_fn(&Method::is_public);
    for (const InterfaceOffset& entry : type_.interface_offsets) {
      const bool is_declared = entry.declared_at == type_.depth();
      const bool is_new = entry.first_slot >= type_.parent->vtable.size();
      for (VtableSlot& slot : std::span(vtable_).subspan(entry.first_slot, entry.interface->vtable.size())) {
        if (!is_declared && (!type_.parent->is_abstract() || is_from_class(deciding_slot(type_, slot))))
          continue;
        Method* match = find_match(type_, *slot.declaration, is_public);
        if (match == nullptr && is_new) match = find_inherited(*slot.declaration, is_public);
        if (match == nullptr) continue;
        check_constraints(*match, *slot.declaration);
        choose(slot, match);
      }
    }
  }

  bool names_own_method(cil::MethodRefId method) const {
    return &metadata_.resolve(*type_.image, type_.image->module[method].owner, {}) == &type_;
  }

  /// II.22.27
  void load_overrides() {
    for (const cil::MethodOverride& symbolic : type_.definition->overrides) {
      Override one;
      const auto failure = failure_of([&] {
        one.declaration = &resolve_method(metadata_, *type_.image, symbolic.declaration, {});
        one.body = &resolve_method(metadata_, *type_.image, symbolic.body, {});
      });
      // No code that runs can call a method that the core library lacks.
      if (failure && failure->kind == Failure::Kind::Unsupported) continue;
      if (failure && names_own_method(symbolic.declaration)) fail_to_load(type_, failure->message);
      if (failure) failure->raise();
      check_override(one);
      type_.overrides.push_back(one);
    }
    for (const Override& one : type_.overrides) {
      const auto has_it_as_body = [&](const Override& other) { return other.body == one.declaration; };
      if (std::any_of(type_.overrides.begin(), type_.overrides.end(), has_it_as_body))
        fail_to_load(type_, fmt::format("{} both overrides and is overridden", describe(*one.declaration)));
    }
  }

  void check_override(const Override& one) {
    const auto refuse = [&](std::string_view reason) {
      fail_to_load(type_, fmt::format("{} cannot override {}: {}", describe(*one.body),
                                      describe(*one.declaration), reason));
    };
    Class& declarer = *one.declaration->owner;
    const auto& ancestors = type_.ancestors;
    const bool is_static = one.declaration->is_static() && one.body->is_static();
    if (is_static ? !one.declaration->is_virtual() : !takes_slot(*one.declaration) || !takes_slot(*one.body))
      refuse(is_static ? "that method is not virtual" : "both must be virtual");
    if (one.body->owner != &type_) refuse("the body must be the class's own");
    if (!is_static) {
      if (type_.is_interface() && !one.body->is_final()) refuse("in an interface, the body must be final");
      if (std::find(ancestors.begin(), ancestors.end(), &declarer) == ancestors.end() &&
          find_interface(type_, declarer) == nullptr) {
        refuse("the class does not inherit that method");
      }
      check_overridable(*one.declaration);
    }
    for (const Override& other : type_.overrides) {
      const bool is_rival = is_static ? other.declaration == one.declaration
                                      : slot_of(*other.declaration) == slot_of(*one.declaration);
      if (is_rival && other.body != one.body) refuse(describe(*other.body) + " does");
    }

    // A class's method may narrow the reference type that it returns.
    Signature body = metadata_.signature(*one.body);
    const Signature& declared = metadata_.signature(*one.declaration);
    if (!declarer.is_interface() && body.result->is_reference() && declared.result->is_reference()) {
      body.result = declared.result;
    }
    if (!body.matches(declared) || one.body->generic_arity() != one.declaration->generic_arity()) {
      refuse("their signatures differ");
    }
    // The core library leaves out the constraints of generic maths.
    if (!is_static || !declarer.image->is_core) check_constraints(*one.body, *one.declaration);
  }

  /// The interface that a method belongs to, if any, and its slot there or in the class.
  static std::pair<Class*, uint32_t> slot_of(const Method& method) {
    return {method.owner->is_interface() ? method.owner : nullptr, method.slot};
  }

  void apply_overrides() {
    for (const Override& one : type_.overrides) {
      if (one.declaration->is_static()) continue;
      const InterfaceOffset* entry = find_interface(type_, *one.declaration->owner);
      choose(vtable_[(entry != nullptr ? entry->first_slot : 0) + one.declaration->slot], one.body);
    }
  }

  /// Whether any method that this class or a base class has in a slot asks for that.
  bool is_preserving(size_t slot) const {
    return std::ranges::any_of(type_.ancestors, [&](const Class* ancestor) {
      return slot < ancestor->vtable.size() && preserves_base_overrides(*ancestor->vtable[slot].method);
    });
  }

  /// The augments for covariant returns: such an override takes every slot of the method that it replaces.
  void preserve_base_overrides() {
    if (type_.parent == nullptr || type_.image->is_core) return;
    const std::vector<VtableSlot>& inherited = type_.parent->vtable;
    const auto is_of_class = [&](size_t slot) { return !inherited[slot].declaration->owner->is_interface(); };
    const auto is_overridden = [&](size_t slot) { return vtable_[slot].method != inherited[slot].method; };
    for (size_t slot = 0; slot < inherited.size(); ++slot) {
      if (!is_of_class(slot) || !is_overridden(slot) || !is_preserving(slot)) continue;
      for (size_t other = 0; other < inherited.size(); ++other) {
        if (is_of_class(other) && !is_overridden(other) && inherited[other].method == inherited[slot].method)
          vtable_[other].method = vtable_[slot].method;
      }
    }
  }

  /// II.10.3.4: a slot that holds another slot's method follows whatever overrides that method.
  void follow_overridden_bodies() {
    bool changed = true;
    for (size_t round = 0; changed && round < vtable_.size(); ++round) {
      changed = false;
      for (VtableSlot& slot : vtable_) {
        if (!is_from_class(slot) || vtable_[slot.method->slot].method == slot.method) continue;
        slot.method = vtable_[slot.method->slot].method;
        changed = true;
      }
    }
  }

  void check_all_implemented() const {
    for (const VtableSlot& slot : vtable_) {
      const bool is_empty = slot.method == nullptr && !slot.is_ambiguous;
      if (is_empty || (is_from_class(slot) && slot.method->is_abstract())) {
        fail_to_load(type_, fmt::format("it does not implement {}", describe(*slot.declaration)));
      }
    }
  }

  MetadataCache& metadata_;
  Class& type_;
  std::vector<VtableSlot>& vtable_;
};

/// .NET refuses type arguments that make two of the interfaces which a type itself brings into one.
void check_interfaces_stay_apart(MetadataCache& metadata, Class& type) {
  if (type.is_open || type.is_canonical) return;
  std::map<const Class*, const Class*> open_forms;
  const auto add = [&](Class& open) {
    Class& interface = metadata.substitute(open, GenericContext::of(type));
    if (open_forms.try_emplace(&interface, &open).first->second != &open)
      fail_to_load(type, fmt::format("it implements {} in two ways", describe(interface)));
  };
  for (Class* declared : type.generic_definition->declared_interfaces) {
    add(*declared);
    for (const InterfaceOffset& required : declared->interface_offsets) add(*required.interface);
  }
}

void inflate_vtable(MetadataCache& metadata, Class& type) {
  const Class& definition = metadata.initialize(*type.generic_definition, Stage::Vtable);
  check_interfaces_stay_apart(metadata, type);
  // Most methods in a row have the same owner, and substituting a class is the costly part.
  const Class* open_owner = &definition;
  Class* owner = &type;
  const auto inflate = [&](Method* method) -> Method* {
    if (method == nullptr || !method->owner->is_open) return method;
    if (method->owner != open_owner) {
      open_owner = method->owner;
      owner =
          open_owner == &definition ? &type : metadata.substitute(*method, GenericContext::of(type)).owner;
    }
    return &owner->methods[method->index];
  };

  for (Method& method : type.methods) method.slot = definition.methods[method.index].slot;
  type.vtable = definition.vtable;
  for (VtableSlot& slot : type.vtable) slot.declaration = inflate(slot.declaration);
  for (VtableSlot& slot : type.vtable) slot.method = inflate(slot.method);
  for (const Override& one : definition.overrides) {
    type.overrides.push_back({inflate(one.declaration), inflate(one.body)});
  }
  type.interface_offsets = definition.interface_offsets;
  for (InterfaceOffset& entry : type.interface_offsets) {
    entry.interface = &metadata.substitute(*entry.interface, GenericContext::of(type));
  }
  if (!type.is_interface()) choose_default_methods(metadata, type);
}

}  // namespace

void check_covariant_results(MetadataCache& metadata, Class& type) {
  if (type.parent == nullptr || type.is_canonical) return;
  const auto is_known = [&](Class& result) {
    return !result.is_open && !failure_of([&] { metadata.initialize(result, Stage::Vtable); });
  };
  for (size_t slot = 0; slot < type.parent->vtable.size(); ++slot) {
    const VtableSlot& inherited = type.parent->vtable[slot];
    Method* body = type.vtable[slot].method;
    if (inherited.declaration->owner->is_interface() || body == inherited.method) continue;
    Class& result = *metadata.signature(*body).result;
    Class& promised = *metadata.signature(*inherited.method).result;
    if (&result != &promised && is_known(result) && is_known(promised) &&
        !is_assignable(metadata, result, promised)) {
      fail_to_load(type, fmt::format("the result of {} is not compatible with that of {}", describe(*body),
                                     describe(*inherited.method)));
    }
  }
}

void build_vtable(MetadataCache& metadata, Class& type) {
  if (type.parent != nullptr) metadata.initialize(*type.parent, Stage::Vtable);
  for (Class* interface : type.declared_interfaces) metadata.initialize(*interface, Stage::Vtable);
  if (type.generic_definition != nullptr && type.generic_definition != &type) {
    inflate_vtable(metadata, type);
  } else {
    if (type.definition != nullptr && !type.image->is_core) check_definition(metadata, type);
    VtableBuilder(metadata, type).build();
  }
}

}  // namespace cilfuzz::vm
