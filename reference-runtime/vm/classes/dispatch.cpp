#include "reference-runtime/vm/classes/dispatch.hpp"

#include <fmt/core.h>

#include "reference-runtime/vm/classes/casts.hpp"

namespace cilfuzz::vm {
namespace {

/// II.12.2.1: the most derived class that chose a method for any match wins, and default methods come last.
/// Then an exact match beats a variant one, and otherwise the interface that was listed first wins.
const VtableSlot* find_interface_slot(MetadataCache& metadata, Class& receiver, const Method& declared) {
  const VtableSlot* best = nullptr;
  std::pair<uint32_t, bool> best_rank;
  for (const InterfaceOffset& entry : receiver.interface_offsets) {
    if (!is_variant_of(metadata, *entry.interface, *declared.owner)) continue;
    const VtableSlot& slot = receiver.vtable[entry.first_slot + declared.slot];
    const std::pair rank(slot.chosen_at, entry.interface == declared.owner);
    if (best == nullptr || rank > best_rank) {
      best = &slot;
      best_rank = rank;
    }
  }
  return best;
}

const VtableSlot* find_slot(MetadataCache& metadata, Class& receiver, Method& declared) {
  Class& declarer = *declared.owner;
  if (!declarer.is_interface()) {
    const Class* ancestor =
        declarer.depth() <= receiver.depth() ? receiver.ancestors[declarer.depth()] : nullptr;
    // A variant delegate's Invoke is reached through another instance of its class.
    const bool inherits = ancestor != nullptr && ancestor->definition == declarer.definition;
    return inherits ? &receiver.vtable[declared.slot] : nullptr;
  }
  // A vector viewed as a collection of another element type behaves as a vector of that type.
  if (receiver.is_vector() && declarer.generic_definition != nullptr &&
      is_assignable(metadata, receiver, declarer)) {
    Class& viewed = metadata.initialize(metadata.vector_of(*declarer.type_arguments[0]));
    return find_interface_slot(metadata, viewed, declared);
  }
  return find_interface_slot(metadata, receiver, declared);
}

Method& ambiguous_stub(MetadataCache& metadata, Method& declared) {
  return metadata.wrapper(Wrapper::Ambiguous, *declared.owner, &declared, metadata.signature(declared));
}

}  // namespace

Method& find_implementation(MetadataCache& metadata, Class& receiver, Method& declared) {
  metadata.initialize(*declared.owner);
  if (declared.slot == Method::kNoSlot) return declared;
  const VtableSlot* slot = find_slot(metadata, metadata.initialize(receiver), declared);
  if (slot != nullptr && slot->is_ambiguous) return ambiguous_stub(metadata, declared);
  if (slot == nullptr || slot->method == nullptr) {
    throw ManagedError(ExceptionKind::EntryPointNotFound,
                       fmt::format("{} does not implement {}", describe(receiver), describe(declared)));
  }
  if (declared.type_arguments.empty()) return *slot->method;
  return metadata.instantiate(*slot->method, declared.type_arguments);
}

Method* own_implementation(MetadataCache& metadata, Class& value_type, Method& declared) {
  Method* found = nullptr;
  failure_of([&] { found = &find_implementation(metadata, value_type, declared); });
  return found != nullptr && found->owner == &value_type ? found : nullptr;
}

const VtableSlot& deciding_slot(const Class& type, const VtableSlot& slot) {
  if (!slot.declaration->owner->is_interface()) return slot;
  const VtableSlot* best = &slot;
  for (const InterfaceOffset& entry : type.interface_offsets) {
    if (entry.interface != slot.declaration->owner) continue;
    const VtableSlot& other = type.vtable[entry.first_slot + slot.declaration->slot];
    if (other.chosen_at > best->chosen_at) best = &other;
  }
  return *best;
}

Method* slot_target(MetadataCache& metadata, const Class& type, uint32_t index) {
  const VtableSlot& slot = deciding_slot(type, type.vtable[index]);
  if (slot.declaration->generic_arity() != 0) return nullptr;
  if (slot.is_ambiguous) return &ambiguous_stub(metadata, *slot.declaration);
  return slot.method != nullptr ? &metadata.callable_on_object(*slot.method) : nullptr;
}

}  // namespace cilfuzz::vm
