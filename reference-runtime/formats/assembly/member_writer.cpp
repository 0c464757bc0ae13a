#include "reference-runtime/formats/assembly/member_writer.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "reference-runtime/cil/errors.hpp"
#include "reference-runtime/cil/names.hpp"

namespace cilfuzz::formats {
namespace {

using cil::TypeKind;

bool is_definition(Token type) { return table_of(type) == Table::TypeDef; }

/// Whether a type is Object or ValueType, whose members are known without loading their assembly.
bool is_root_class(const cil::Module& module, cil::TypeId id) {
  const cil::Type& type = module[id];
  if (type.kind != TypeKind::Class && type.kind != TypeKind::ValueType) return type.kind == TypeKind::Object;
  const cil::TypeName& name = module[type.name];
  return cil::is_core_assembly(name.assembly) &&
         (name.name == "System.Object" || name.name == "System.ValueType");
}

bool is_member_of_object(std::string_view name) {
  constexpr auto kMembers = std::to_array<std::string_view>(
      {"Equals", "Finalize", "GetHashCode", "GetType", "MemberwiseClone", "ReferenceEquals", "ToString"});
  return std::find(kMembers.begin(), kMembers.end(), name) != kMembers.end();
}

}  // namespace

MemberWriter::MemberWriter(const cil::Module& module, MetadataWriter& metadata, TypeWriter& types)
    : module_(module),
      metadata_(metadata),
      types_(types),
      method_tokens_(module.method_ref_count()),
      field_tokens_(module.field_ref_count()) {
  Token next_field = make_token(Table::Field, 1);
  Token next_method = make_token(Table::MethodDef, 1);
  for (const cil::TypeDef& type : module.types) {
    const Token owner = types.token(type.name);
    for (const cil::FieldDef& field : type.fields) {
      define(owner, {metadata.string(field.name), types.field_signature(field.type)}, next_field++);
    }
    for (const cil::MethodDef& method : type.methods) {
      define(owner, {metadata.string(method.name), types.method_signature(method.signature)}, next_method++);
    }
  }
}

void MemberWriter::define(Token owner, Key key, Token member) {
  Token& known = definitions_.slot<Table::MemberRef>({owner, key.name, key.signature});
  if (known == 0) known = member;
}

Token MemberWriter::find(Token owner, Key key) {
  return is_definition(owner) ? definitions_.slot<Table::MemberRef>({owner, key.name, key.signature}) : 0;
}

Token MemberWriter::member_ref(Token parent, Key key) {
  return references_.find_or_add<Table::MemberRef>(metadata_, {parent, key.name, key.signature});
}

bool MemberWriter::could_exist(cil::TypeId owner, std::string_view name, Key key) {
  const Token type = types_.class_token(owner);
  return !is_definition(type) || find(type, key) != 0 || (name != ".ctor" && could_inherit(type, name, key));
}

/// Runtimes look for a member in the bases of the type that a reference names.
bool MemberWriter::could_inherit(Token type, std::string_view name, Key key) {
  // The count ends the walk if the bases form a cycle.
  for (size_t left = module_.types.size(); left > 0; --left) {
    const std::optional<cil::TypeId> base = module_.types[row_of(type) - 1].base;
    if (!base) return false;
    type = types_.class_token(*base);
    if (!is_definition(type)) return !is_root_class(module_, *base) || is_member_of_object(name);
    // Through a generic base, the signature is matched after substitution, which is left to the runtime.
    if (find(type, key) != 0 || module_[*base].kind == TypeKind::GenericInstance) return true;
  }
  return false;
}

MemberWriter::Key MemberWriter::declared_key(const cil::MethodRef& method) {
  return {metadata_.string(method.name), types_.declared_signature(method.signature)};
}

Token MemberWriter::uninstantiated_token(cil::MethodRefId method) {
  const cil::MethodRef& parts = module_[method];
  const Token owner = types_.token(parts.owner);
  const Key declared = declared_key(parts);
  const Key called{declared.name, types_.method_signature(parts.signature)};
  if (const Token defined = find(owner, declared); defined != 0) {
    // II.22.25: a call site with extra arguments is a MemberRef whose parent is the method.
    return called.signature == declared.signature ? defined : member_ref(defined, called);
  }
  if (!could_exist(parts.owner, parts.name, declared)) {
    throw BadInput(fmt::format("the method {} is not defined", describe(module_, method)));
  }
  return member_ref(owner, called);
}

Token MemberWriter::token(cil::MethodRefId method) {
  Token& known = method_tokens_[cil::index_of(method)];
  if (known != 0) return known;
  known = uninstantiated_token(method);
  if (const std::vector<cil::TypeId>& arguments = module_[method].type_arguments; !arguments.empty()) {
    known = references_.find_or_add<Table::MethodSpec>(metadata_, {known, types_.instantiation(arguments)});
  }
  return known;
}

Token MemberWriter::token(cil::FieldRefId field) {
  Token& known = field_tokens_[cil::index_of(field)];
  if (known != 0) return known;
  const cil::FieldRef& parts = module_[field];
  const Token owner = types_.token(parts.owner);
  const Key key{metadata_.string(parts.name), types_.field_signature(parts.type)};
  known = find(owner, key);
  if (known != 0) return known;
  if (!could_exist(parts.owner, parts.name, key)) {
    throw BadInput(fmt::format("the field {} is not defined", describe(module_, field)));
  }
  return known = member_ref(owner, key);
}

Token MemberWriter::definition(cil::MethodRefId method, const char* role) {
  const Token owner = types_.class_token(module_[method].owner);
  const Token defined = find(owner, declared_key(module_[method]));
  if (defined == 0) {
    throw BadInput(fmt::format("{} {} is not defined in this module", role, describe(module_, method)));
  }
  return defined;
}

}  // namespace cilfuzz::formats
