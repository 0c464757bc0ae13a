#include "reference-runtime/cil/checks/members.hpp"

#include <algorithm>
#include <array>

namespace cilfuzz::cil {
namespace {

using Entries = std::span<const Members::Entry>;

Entries named(Entries entries, std::string_view name) {
  const auto [first, last] = std::equal_range(
      entries.begin(), entries.end(), Members::Entry{name},
      [](const Members::Entry& left, const Members::Entry& right) { return left.name < right.name; });
  return {first, last};
}

/// The entry whose signature is spelled exactly as `signature` is, or null.
const Members::Entry* spelled_as(Entries overloads, uint32_t signature) {
  const auto found =
      std::partition_point(overloads.begin(), overloads.end(),
                           [&](const Members::Entry& entry) { return entry.signature < signature; });
  return found != overloads.end() && found->signature == signature ? &*found : nullptr;
}

/// Knowing these lets a misspelled member be caught even with no core library.
bool is_member_of_object(std::string_view name) {
  static constexpr std::array<std::string_view, 7> kNames{
      "Equals", "Finalize", "GetHashCode", "GetType", "MemberwiseClone", "ReferenceEquals", "ToString"};
  return std::find(kNames.begin(), kNames.end(), name) != kNames.end();
}

}  // namespace

Members::Members(TypeSystem& types)
    : types_(types),
      module_(types.module()),
      methods_(module_.method_ref_count()),
      fields_(module_.field_ref_count()),
      method_lookups_(module_.method_ref_count()),
      field_lookups_(module_.field_ref_count()) {}

const ResolvedMethod& Members::resolve(MethodRefId method) {
  ResolvedMethod& resolved = methods_[index_of(method)];
  if (resolved.owner == nullptr) {
    const MethodRef& reference = module_[method];
    resolved.owner = types_.resolve(reference.owner);
    for (const TypeId argument : reference.type_arguments)
      resolved.type_arguments.push_back(types_.resolve(argument));
    resolved.signature = resolve(module_, reference.signature, resolved.owner, resolved.type_arguments);
  }
  return resolved;
}

const ResolvedField& Members::resolve(FieldRefId field) {
  ResolvedField& resolved = fields_[index_of(field)];
  if (resolved.owner == nullptr) {
    resolved.owner = types_.resolve(module_[field].owner);
    resolved.type = types_.resolve(module_, module_[field].type, arguments_of(resolved.owner));
  }
  return resolved;
}

ResolvedSignature Members::resolve(const Module& scope, SignatureId signature, TypePtr owner,
                                   std::span<const TypePtr> method_arguments) {
  const Signature& declared = scope[signature];
  if (owner == nullptr) owner = types_.builtin(TypeKind::Object);
  const GenericArguments arguments{arguments_of(owner).of_type, method_arguments};
  ResolvedSignature resolved{.result = types_.resolve(scope, declared.result, arguments),
                             .has_this = declared.has_this,
                             .convention = declared.convention};
  resolved.parameters.reserve(declared.parameters.size() + 1);
  if (declared.has_this && (!declared.explicit_this || declared.parameters.empty())) {
    resolved.parameters.push_back(owner->is_value_type() ? types_.byref_to(owner) : owner);
  }
  for (const TypeId parameter : declared.parameters) {
    resolved.parameters.push_back(types_.resolve(scope, parameter, arguments));
  }
  return resolved;
}

std::optional<ResolvedSignature> Members::invoke_signature(TypePtr delegate) {
  const Definition& definition = delegate->definition;
  const Entries found = named(table(*definition.type).methods, "Invoke");
  if (found.empty()) return std::nullopt;
  return resolve(*definition.module, definition.type->methods[found.front().index].signature, delegate);
}

const Members::Table& Members::table(const TypeDef& type) {
  const auto [position, is_new] = tables_.try_emplace(&type);
  Table& table = position->second;
  if (!is_new) return table;
  table.methods.reserve(type.methods.size());
  for (uint32_t i = 0; i < type.methods.size(); ++i) {
    table.methods.push_back({type.methods[i].name, static_cast<uint32_t>(type.methods[i].signature), i});
  }
  table.fields.reserve(type.fields.size());
  for (uint32_t i = 0; i < type.fields.size(); ++i) {
    table.fields.push_back({type.fields[i].name, static_cast<uint32_t>(type.fields[i].type), i});
  }
  std::sort(table.methods.begin(), table.methods.end());
  std::sort(table.fields.begin(), table.fields.end());
  return table;
}

template <class Member, class Search>
Lookup<Member> Members::search_hierarchy(TypePtr owner, bool is_inherited, Search search) {
  bool stayed_inside = owner->definition.module == &module_;
  TypePtr type = owner;
  for (uint32_t depth = 0; type != nullptr && depth < kMaxInheritanceDepth; ++depth) {
    if (const Member* member = type->definition ? search(type) : nullptr) return {member, type};
    if (type->definition.module != &module_ && type->kind != TypeKind::Object &&
        !types_.is_core_type(type, "System.ValueType")) {
      stayed_inside = false;
    }
    type = is_inherited ? types_.base_of(type) : nullptr;
  }
  return {.is_undefined = stayed_inside && type == nullptr};
}

const Lookup<MethodDef>& Members::find(MethodRefId method) {
  std::optional<Lookup<MethodDef>>& cached = method_lookups_[index_of(method)];
  if (cached) return *cached;
  const MethodRef& reference = module_[method];
  const TypePtr owner = types_.resolve(reference.owner);
  const bool is_inherited = reference.name != ".ctor" && reference.name != ".cctor";
  Lookup<MethodDef> found = search_hierarchy<MethodDef>(
      owner, is_inherited, [&](TypePtr type) { return find_declared(type, reference, owner); });
  if (found.is_undefined && is_member_of_object(reference.name) &&
      !types_.builtin(TypeKind::Object)->definition) {
    found.is_undefined = false;
  }
  return cached.emplace(found);
}

const Lookup<FieldDef>& Members::find(FieldRefId field) {
  std::optional<Lookup<FieldDef>>& cached = field_lookups_[index_of(field)];
  if (cached) return *cached;
  const FieldRef& reference = module_[field];
  const TypePtr owner = types_.resolve(reference.owner);
  return cached.emplace(search_hierarchy<FieldDef>(
      owner, true, [&](TypePtr type) { return find_declared(type, reference, owner); }));
}

const MethodDef* Members::find_declared(TypePtr type, const MethodRef& method, TypePtr owner) {
  const auto& [scope, definition] = type->definition;
  const Entries overloads = named(table(*definition).methods, method.name);
  if (scope == &module_ && type == owner) {
    const Entry* exact = spelled_as(overloads, static_cast<uint32_t>(method.signature));
    if (exact != nullptr) return &definition->methods[exact->index];
  }
  for (const Entry& entry : overloads) {
    const MethodDef& candidate = definition->methods[entry.index];
    if (matches(module_[method.signature], owner, (*scope)[candidate.signature], type)) return &candidate;
  }
  return nullptr;
}

const FieldDef* Members::find_declared(TypePtr type, const FieldRef& field, TypePtr owner) {
  const TypeDef& definition = *type->definition.type;
  for (const Entry& entry : named(table(definition).fields, field.name)) {
    const FieldDef& candidate = definition.fields[entry.index];
    if (matches(field.type, owner, candidate.type, type)) return &candidate;
  }
  return nullptr;
}

bool Members::matches(TypeId wanted, TypePtr owner, TypeId declared, TypePtr declarer) {
  const TypePtr left = types_.resolve(wanted);
  const TypePtr right = types_.resolve(*declarer->definition.module, declared);
  if (owner == declarer) return left == right;
  // In a base type, `!0` is another parameter than it is in the owner.
  return types_.substitute(left, arguments_of(owner)) == types_.substitute(right, arguments_of(declarer));
}

bool Members::matches(const Signature& wanted, TypePtr owner, const Signature& declared, TypePtr declarer) {
  const size_t fixed = std::min<size_t>(wanted.sentinel.value_or(UINT32_MAX), wanted.parameters.size());
  if (wanted.has_this != declared.has_this || wanted.generic_arity != declared.generic_arity ||
      wanted.convention != declared.convention || fixed != declared.parameters.size()) {
    return false;
  }
  for (size_t i = 0; i < fixed; ++i) {
    if (!matches(wanted.parameters[i], owner, declared.parameters[i], declarer)) return false;
  }
  return matches(wanted.result, owner, declared.result, declarer);
}

}  // namespace cilfuzz::cil
