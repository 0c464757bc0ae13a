#include "reference-runtime/formats/assembly/type_writer.hpp"

#include <fmt/core.h>

#include "reference-runtime/cil/errors.hpp"
#include "reference-runtime/cil/names.hpp"
#include "reference-runtime/formats/assembly/encodings.hpp"

namespace cilfuzz::formats {

using cil::index_of;
using cil::TypeId;
using cil::TypeKind;

TypeWriter::TypeWriter(const cil::Module& module, MetadataWriter& metadata)
    : module_(module),
      metadata_(metadata),
      name_tokens_(module.type_name_count()),
      type_tokens_(module.type_count()),
      signature_blobs_(module.signature_count()) {
  for (const cil::AssemblyName& name : module.assembly_references) {
    assemblies_.emplace(name.name, add_assembly(name));
  }
  uint32_t row = 0;
  for (const cil::TypeDef& type : module.types) {
    Token& known = name_tokens_[index_of(type.name)];
    if (known != 0) throw BadInput(fmt::format("the type {} is defined twice", describe(module, type.name)));
    known = make_token(Table::TypeDef, ++row);
    const cil::TypeName& name = module[type.name];
    if (!type.base && !name.enclosing && name.name == cil::builtin_class_name(TypeKind::Object)) {
      is_core_library_ = true;
    }
  }
}

// Names

NameColumns TypeWriter::name_columns(std::string_view full_name) {
  const size_t dot = full_name.rfind('.');
  if (dot == std::string_view::npos || dot == 0 || dot + 1 == full_name.size()) {
    return {.name = metadata_.string(full_name)};
  }
  return {metadata_.string(full_name.substr(dot + 1)), metadata_.string(full_name.substr(0, dot))};
}

Token TypeWriter::add_assembly(const cil::AssemblyName& name) {
  const auto [major, minor, build, revision] = name.version;
  return metadata_.add<Table::AssemblyRef>({major, minor, build, revision, name.flags,
                                            metadata_.blob(name.public_key), metadata_.string(name.name),
                                            metadata_.string(name.culture), metadata_.blob(name.hash)});
}

Token TypeWriter::assembly(std::string_view name) {
  Token& known = assemblies_[name];
  if (known == 0) {
    known =
        add_assembly(name == "mscorlib" ? cil::mscorlib_reference() : cil::AssemblyName{std::string(name)});
  }
  return known;
}

Token TypeWriter::core_assembly() {
  for (const std::string_view name :
       {"mscorlib", "System.Runtime", "netstandard", "System.Private.CoreLib"}) {
    if (assemblies_.contains(name)) return assembly(name);
  }
  return assembly("mscorlib");
}

// Tokens

Token TypeWriter::add_type_ref(Token scope, std::string_view full_name) {
  const auto [name, name_space] = name_columns(full_name);
  return rows_.find_or_add<Table::TypeRef>(metadata_, {scope, name, name_space});
}

Token TypeWriter::token(cil::TypeNameId name) {
  Token& known = name_tokens_[index_of(name)];
  if (known != 0) return known;
  const cil::TypeName& parts = module_[name];
  const Token scope = parts.enclosing          ? token(*parts.enclosing)
                      : parts.assembly.empty() ? 0
                                               : assembly(parts.assembly);
  if (scope == 0 || table_of(scope) == Table::TypeDef) {
    throw BadInput(fmt::format("the type {} is not defined", describe(module_, name)));
  }
  return known = add_type_ref(scope, parts.name);
}

/// A TypeSpec could say the same, but runtimes refuse one as a base class or a catch type.
Token TypeWriter::builtin_token(TypeKind kind) {
  const std::string_view name = cil::builtin_class_name(kind);
  if (!is_core_library_) return add_type_ref(core_assembly(), name);
  const std::optional<cil::TypeNameId> own = module_.find(cil::TypeName{.name = std::string(name)});
  if (!own) throw BadInput(fmt::format("the type {} is not defined", name));
  return token(*own);
}

Token TypeWriter::token(TypeId type) {
  Token& known = type_tokens_[index_of(type)];
  if (known != 0) return known;
  const cil::Type& parts = module_[type];
  if (cil::is_builtin(parts.kind)) return known = builtin_token(parts.kind);
  if (parts.kind == TypeKind::Class || parts.kind == TypeKind::ValueType) return known = token(parts.name);
  return known = rows_.find_or_add<Table::TypeSpec>(metadata_, {blob([&] { write_type(type); })});
}

Token TypeWriter::class_token(TypeId type) {
  const cil::Type& parts = module_[type];
  const Token result = token(parts.kind == TypeKind::GenericInstance ? parts.element : type);
  return table_of(result) == Table::TypeSpec ? 0 : result;
}

Token TypeWriter::call_site(cil::SignatureId signature) {
  return rows_.find_or_add<Table::StandAloneSig>(metadata_, {method_signature(signature)});
}

Token TypeWriter::locals(const std::vector<cil::Local>& locals) {
  const uint32_t signature = blob([&] {
    out_.u8(signature_byte::kLocals);
    out_.compressed(locals.size());
    for (const cil::Local& local : locals) write_type(local.type);
  });
  return rows_.find_or_add<Table::StandAloneSig>(metadata_, {signature});
}

// Blobs

template <class Write>
uint32_t TypeWriter::blob(Write write) {
  const uint32_t start = out_.size();
  write();
  const uint32_t offset = metadata_.blob(out_.view().substr(start));
  out_.resize(start);
  return offset;
}

uint32_t TypeWriter::method_signature(cil::SignatureId signature) {
  uint32_t& known = signature_blobs_[index_of(signature)];
  const cil::Signature& parts = module_[signature];
  if (known == 0) known = blob([&] { write_method_signature(parts, parts.parameters.size()); });
  return known;
}

uint32_t TypeWriter::declared_signature(cil::SignatureId signature) {
  const cil::Signature& parts = module_[signature];
  if (!parts.sentinel || *parts.sentinel >= parts.parameters.size()) return method_signature(signature);
  return blob([&] { write_method_signature(parts, *parts.sentinel); });
}

uint32_t TypeWriter::property_signature(cil::SignatureId signature) {
  const cil::Signature& parts = module_[signature];
  return blob([&] {
    out_.u8(signature_byte::kProperty | (parts.has_this ? signature_byte::kHasThis : 0));
    out_.compressed(parts.parameters.size());
    write_type(parts.result);
    for (const TypeId parameter : parts.parameters) write_type(parameter);
  });
}

uint32_t TypeWriter::field_signature(TypeId type) {
  return blob([&] {
    out_.u8(signature_byte::kField);
    write_type(type);
  });
}

uint32_t TypeWriter::instantiation(const std::vector<TypeId>& arguments) {
  return blob([&] {
    out_.u8(signature_byte::kInstantiation);
    write_types(arguments);
  });
}

// II.23.2.1 to II.23.2.3
void TypeWriter::write_method_signature(const cil::Signature& signature, size_t parameter_count) {
  out_.u8(static_cast<uint8_t>(signature.convention) | (signature.has_this ? signature_byte::kHasThis : 0) |
          (signature.explicit_this ? signature_byte::kExplicitThis : 0) |
          (signature.generic_arity != 0 ? signature_byte::kGeneric : 0));
  if (signature.generic_arity != 0) out_.compressed(signature.generic_arity);
  out_.compressed(parameter_count);
  write_type(signature.result);
  for (uint32_t i = 0; i < parameter_count; ++i) {
    if (signature.sentinel == i) out_.u8(signature_byte::kSentinel);
    write_type(signature.parameters[i]);
  }
}

// II.23.2.12
void TypeWriter::write_type(TypeId id) {
  const cil::Type& type = module_[id];
  if (type.kind == TypeKind::Class || type.kind == TypeKind::ValueType) return write_named_type(type);
  out_.u8(element_type(type.kind));
  switch (type.kind) {
    case TypeKind::Pointer:
    case TypeKind::ByRef:
    case TypeKind::Vector:
    case TypeKind::Pinned: return write_type(type.element);
    case TypeKind::Array: write_type(type.element); return write_shape(type.shape);
    case TypeKind::GenericInstance: write_class(module_[type.element]); return write_types(type.arguments);
    case TypeKind::TypeParameter:
    case TypeKind::MethodParameter: return out_.compressed(type.number);
    case TypeKind::RequiredModifier:
    case TypeKind::OptionalModifier: write_token(token(type.modifier)); return write_type(type.element);
    case TypeKind::FunctionPointer:
      return write_method_signature(module_[type.signature], module_[type.signature].parameters.size());
    default: return;
  }
}

void TypeWriter::write_types(const std::vector<TypeId>& types) {
  out_.compressed(types.size());
  for (const TypeId type : types) write_type(type);
}

/// II.23.2.16: a signature must use the short form of a built-in type, or it matches no other.
void TypeWriter::write_named_type(const cil::Type& type) {
  if (const std::optional<TypeKind> kind = as_builtin(type.name)) return out_.u8(element_type(*kind));
  write_class(type);
}

void TypeWriter::write_class(const cil::Type& type) {
  if (type.kind != TypeKind::Class && type.kind != TypeKind::ValueType) {
    throw BadInput("type arguments are given to something that is neither a class nor a value type");
  }
  out_.u8(element_type(type.kind));
  write_token(token(type.name));
}

std::optional<TypeKind> TypeWriter::as_builtin(cil::TypeNameId name) const {
  const cil::TypeName& parts = module_[name];
  const bool is_in_core = parts.assembly.empty() ? is_core_library_ : cil::is_core_assembly(parts.assembly);
  return is_in_core && !parts.enclosing ? cil::builtin_with_class_name(parts.name) : std::nullopt;
}

void TypeWriter::write_token(Token token) { out_.compressed(encode_index(CodedIndex::TypeDefOrRef, token)); }

// II.23.2.13
void TypeWriter::write_shape(const cil::ArrayShape& shape) {
  out_.compressed(shape.rank);
  out_.compressed(shape.sizes.size());
  for (const uint32_t size : shape.sizes) out_.compressed(size);
  out_.compressed(shape.lower_bounds.size());
  for (const int32_t bound : shape.lower_bounds) out_.compressed_signed(bound);
}

}  // namespace cilfuzz::formats
