// The stages of class init that have files of their own. MetadataCache::initialize() runs them, and stores on
// the class whatever they throw.
#pragma once

#include <string_view>

#include "reference-runtime/vm/metadata/metadata_cache.hpp"

namespace cilfuzz::vm {

/// Throws the TypeLoad ManagedError "TYPE cannot be loaded: REASON".
[[noreturn]] void fail_to_load(const Class& type, std::string_view reason);

/// Offsets of instance fields, the size, and the GC descriptor.
void lay_out_instance(MetadataCache& metadata, Class& type);
void lay_out_statics(MetadataCache& metadata, Class& type);

/// For a class of the program, as defined: its kinds of method, its variance, and that its inheritance is
/// finite.
void check_definition(MetadataCache& metadata, Class& type);

void build_vtable(MetadataCache& metadata, Class& type);
/// An override may only narrow the result. This needs the vtables of other classes, so it comes later.
void check_covariant_results(MetadataCache& metadata, Class& type);

/// II.9.11. Returns which argument breaks which of its constraints, or nothing. What is open or canonical
/// passes.
std::optional<std::string> broken_constraint(MetadataCache& metadata, Image& image,
                                             std::span<const cil::GenericParameter> parameters,
                                             std::span<Class* const> arguments, GenericContext context);

/// II.9.9: whether a generic method refuses type arguments that the one which it overrides accepts.
bool tightens_constraints(MetadataCache& metadata, const Method& body, const Method& declaration);

}  // namespace cilfuzz::vm
