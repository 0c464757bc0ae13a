// Virtual calls by table, for compiled code and the core library. The interpreter has its own.
//
// Compiled code can read a class's virtual method straight from its slot, and an interface's after finding
// the interface in the class record. It must come here for a generic virtual method, for an interface with
// variance (where an exact match does not always win), and when the interface is not listed.
#pragma once

#include "reference-runtime/vm/metadata/metadata_cache.hpp"

namespace cilfuzz::vm {

/// The method that `callvirt declared` runs on an object of class `receiver`. For a value type this may be
/// its own method, which takes a managed pointer (see MetadataCache::callable_on_object), or an inherited
/// one, which takes a box. Throws ManagedError if there is none.
Method& find_implementation(MetadataCache& metadata, Class& receiver, Method& declared);

/// For `constrained.` (III.2.1). Null if the value type only inherits the method, or lacks it. The call on a
/// box then finds out which.
Method* own_implementation(MetadataCache& metadata, Class& value_type, Method& declared);

/// Type arguments can give a class two blocks of slots for one interface. Of `slot` and its like in the
/// others, this is the one that a call obeys.
const VtableSlot& deciding_slot(const Class& type, const VtableSlot& slot);

/// What a slot of a class record holds: a method that takes an object. Null where no call can go by the slot.
Method* slot_target(MetadataCache& metadata, const Class& type, uint32_t index);

}  // namespace cilfuzz::vm
