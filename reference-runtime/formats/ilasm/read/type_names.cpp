#include "reference-runtime/formats/ilasm/read/type_names.hpp"

#include "reference-runtime/cil/names.hpp"
#include "reference-runtime/formats/ilasm/read/core_value_types.hpp"

namespace cilfuzz::formats::ilasm {

void TypeNames::add_alias(std::string alias, std::string assembly) {
  aliases_[std::move(alias)] = std::move(assembly);
}

std::string TypeNames::assembly_called(std::string name) const {
  const auto alias = aliases_.find(name);
  if (alias != aliases_.end()) name = alias->second;
  return name;
}

TypeNames::Entry& TypeNames::entry(cil::TypeNameId name) {
  if (index_of(name) >= entries_.size()) entries_.resize(module_.type_name_count());
  return entries_[index_of(name)];
}

cil::TypeNameId TypeNames::refer_to(cil::TypeName name, const Token& place) {
  if (outline_ != nullptr && !name.enclosing) {
    if (outline_->top_level_types.contains(name.name)) {
      if (name.assembly == outline_->own_assembly) name.assembly.clear();
    } else if (name.assembly.empty() && name.name.starts_with("System.")) {
      name.assembly = outline_->core_assembly;
    }
  }
  const bool local =
      name.enclosing ? entry(*name.enclosing).first_local_use != nullptr : name.assembly.empty();
  const cil::TypeNameId id = module_.intern(std::move(name));
  if (local && entry(id).first_local_use == nullptr) entry(id).first_local_use = &place;
  return id;
}

cil::TypeId TypeNames::infer_type(cil::TypeNameId name) {
  std::optional<cil::TypeId>& type = entry(name).inferred_type;
  if (!type) {
    cil::TypeNameId outermost = name;
    while (const auto outer = module_[outermost].enclosing) outermost = *outer;
    const std::string text = describe(module_, name);
    const bool is_value_type =
        (cil::is_core_assembly(module_[outermost].assembly) && is_core_value_type(text)) ||
        (outline_ != nullptr && outline_->value_types.contains(text));
    type = is_value_type ? module_.value_type(name) : module_.class_type(name);
  }
  return *type;
}

size_t TypeNames::define(cil::TypeNameId name) {
  std::optional<size_t>& definition = entry(name).definition;
  if (!definition) {
    definition = module_.types.size();
    module_.types.emplace_back().name = name;
  }
  return *definition;
}

bool TypeNames::would_read_differently(cil::TypeNameId name, const std::string& own_assembly) const {
  if (!own_assembly.empty() && module_[name].assembly == own_assembly) return true;
  if (index_of(name) >= entries_.size()) return false;
  const Entry& facts = entries_[index_of(name)];
  const bool taken_for_class =
      facts.inferred_type && module_[*facts.inferred_type].kind == cil::TypeKind::Class;
  return facts.is_missing() || (taken_for_class && facts.is_used_as_value_type);
}

std::optional<Outline> TypeNames::outline_for_second_reading() const {
  const std::string own_assembly = module_.assembly ? module_.assembly->identity.name : "";
  bool needed = false;
  for (uint32_t i = 0; i < module_.type_name_count() && !needed; ++i) {
    needed = would_read_differently(cil::TypeNameId{i}, own_assembly);
  }
  if (!needed) return std::nullopt;
  Outline outline{.own_assembly = own_assembly, .core_assembly = core_assembly_of(module_)};
  for (const cil::TypeDef& type : module_.types) {
    const cil::TypeName& name = module_[type.name];
    if (!name.enclosing) outline.top_level_types.insert(name.name);
  }
  for (uint32_t i = 0; i < entries_.size(); ++i) {
    if (entries_[i].is_used_as_value_type) outline.value_types.insert(describe(module_, cil::TypeNameId{i}));
  }
  return outline;
}

void TypeNames::check_all_defined(const Diagnostics& diagnostics) const {
  for (uint32_t i = 0; i < entries_.size(); ++i) {
    if (entries_[i].is_missing()) {
      diagnostics.fail(*entries_[i].first_local_use, "undefined type", describe(module_, cil::TypeNameId{i}));
    }
  }
}

std::string core_assembly_of(const cil::Module& module) {
  for (const char* candidate : {"mscorlib", "System.Runtime", "netstandard", "System.Private.CoreLib"}) {
    for (const cil::AssemblyName& reference : module.assembly_references) {
      if (reference.name == candidate) return candidate;
    }
  }
  return "mscorlib";
}

}  // namespace cilfuzz::formats::ilasm
