#include "fuzzers/mutator/importer.hpp"

#include <algorithm>

#include "fuzzers/editing/edits.hpp"
#include "reference-runtime/cil/checks/type_system.hpp"

namespace cilfuzz::mutator {
namespace {

void make_public(uint32_t& flags) { flags = (flags & ~cil::access::kMask) | cil::access::kPublic; }

}  // namespace

std::string unused_type_name(const cil::Module& module, const std::string& stem) {
  for (size_t number = module.types.size();; ++number) {
    std::string name = stem + std::to_string(number);
    if (!module.find(cil::TypeName{.name = name})) return name;
  }
}

cil::TypeNameId Importer::map_name(cil::TypeNameId id) {
  const cil::TypeDef* definition = from_.find_type(id);
  if (definition == nullptr) {
    assemblies_.insert(from_[id].assembly);
    return Rewriter::map_name(id);
  }
  require({static_cast<uint32_t>(definition - from_.types.data())});
  return to_.intern(cil::TypeName{.name = unused_type_name(to_, "X")});
}

cil::MethodRef Importer::map_method(cil::MethodRefId id) {
  require_member(from_[id].owner, from_[id].name);
  return Rewriter::map_method(id);
}

cil::FieldRef Importer::map_field(cil::FieldRefId id) {
  require_member(from_[id].owner, from_[id].name);
  return Rewriter::map_field(id);
}

void Importer::require(Need need) {
  if (known_.insert(need).second) pending_.push_back(std::move(need));
}

/// The member may be inherited, and overloads come together.
void Importer::require_member(cil::TypeId owner, const std::string& name) {
  std::optional<uint32_t> type = editing::definition_of(from_, owner);
  for (uint32_t depth = 0; type && depth < cil::kMaxInheritanceDepth; ++depth) {
    require({*type});
    require({*type, name});
    const std::optional<cil::TypeId> base = from_.types[*type].base;
    type = base ? editing::definition_of(from_, *base) : std::nullopt;
  }
}

void Importer::copy_field(cil::TypeDef& owner, cil::FieldDef field) {
  is_movable_ = is_movable_ && !field.data;
  make_public(field.flags);
  apply(field);
  owner.fields.push_back(std::move(field));
}

void Importer::copy_type(uint32_t index) {
  const cil::TypeDef& original = from_.types[index];
  cil::TypeDef& copy = copies_[index];
  copy = {.name = original.name,
          .flags = (original.flags & ~cil::type_flags::kVisibilityMask) | cil::type_flags::kPublic,
          .base = original.base,
          .interfaces = original.interfaces,
          .generic_parameters = original.generic_parameters,
          .packing = original.packing,
          .size = original.size,
          .attributes = original.attributes};  // Some decide the layout, or let it have a managed pointer.
  apply_to_header(copy);
  if (index == 0) copy.base = editing::core_class(to_, "System.Object");  // The global type becomes a class.

  for (const cil::FieldDef& field : original.fields) {
    if (!field.is_static()) copy_field(copy, field);
  }
  for (const cil::MethodDef& method : original.methods) {
    if (method.is_virtual() || method.name.starts_with('.')) require({index, method.name});
  }
  for (const cil::MethodOverride& entry : original.overrides)
    copy.overrides.push_back({(*this)(entry.declaration), (*this)(entry.body)});
}

void Importer::copy_member(const Need& need) {
  cil::TypeDef& copy = copies_.at(need.type);
  for (const cil::FieldDef& field : from_.types[need.type].fields) {
    if (field.is_static() && field.name == need.member) copy_field(copy, field);
  }
  for (const cil::MethodDef& original : from_.types[need.type].methods) {
    if (original.name != need.member) continue;
    cil::MethodDef& method = copy.methods.emplace_back(original);
    is_movable_ = is_movable_ && !method.pinvoke;
    instructions_ += method.body ? method.body->code.size() : 0;
    make_public(method.flags);
    apply(method);
  }
}

bool Importer::finish(size_t most) {
  for (size_t done = 0; done < pending_.size(); ++done) {
    const Need need = pending_[done];
    need.member.empty() ? copy_type(need.type) : copy_member(need);
    if (instructions_ > most || !is_movable_) return false;
  }
  for (auto& entry : copies_) to_.types.push_back(std::move(entry.second));
  for (const cil::AssemblyName& known : to_.assembly_references) assemblies_.erase(known.name);
  for (cil::AssemblyName reference : from_.assembly_references) {
    reference.attributes.clear();
    if (assemblies_.contains(reference.name)) to_.assembly_references.push_back(std::move(reference));
  }
  return true;
}

}  // namespace cilfuzz::mutator
