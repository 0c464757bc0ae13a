#include "reference-runtime/formats/assembly/reference_reader.hpp"

#include <fmt/core.h>

#include "reference-runtime/cil/errors.hpp"
#include "reference-runtime/formats/assembly/encodings.hpp"

namespace cilfuzz::formats {
namespace {

using cil::TypeId;
using cil::TypeKind;

/// Of types within types, and of classes within classes. It is also what ends a cycle.
constexpr int kMaxDepth = 256;
constexpr uint32_t kMaxRank = 255;
/// The GenericParam table numbers parameters in two bytes.
constexpr uint32_t kMaxGenericParameters = 0x10000;

void check_depth(int depth) {
  if (depth > kMaxDepth) {
    throw BadInput(fmt::format("a type contains itself, or is nested more than {} deep", kMaxDepth));
  }
}

[[noreturn]] void fail_token(Token token, const char* wanted) {
  throw BadInput(fmt::format("the token {} is not {}", token_name(token), wanted));
}

uint32_t read_generic_number(ByteReader& in) {
  const uint32_t number = in.compressed();
  if (number > kMaxGenericParameters) {
    throw BadInput(fmt::format("a signature implies {} generic parameters", number));
  }
  return number;
}

// II.23.2.13
cil::ArrayShape read_shape(ByteReader& in) {
  cil::ArrayShape shape{.rank = in.compressed()};
  if (shape.rank == 0 || shape.rank > kMaxRank)
    throw BadInput(fmt::format("an array has rank {}", shape.rank));
  shape.sizes.resize(in.count());
  for (uint32_t& size : shape.sizes) size = in.compressed();
  shape.lower_bounds.resize(in.count());
  for (int32_t& bound : shape.lower_bounds) bound = in.compressed_signed();
  if (shape.sizes.size() > shape.rank || shape.lower_bounds.size() > shape.rank) {
    throw BadInput("an array has more bounds than dimensions");
  }
  return shape;
}

Token read_type_token(ByteReader& in) { return decode_index(CodedIndex::TypeDefOrRef, in.compressed()); }

cil::CallingConvention convention_of(uint8_t first_byte) {
  const auto convention = static_cast<cil::CallingConvention>(first_byte & signature_byte::kKindMask);
  if (convention > cil::CallingConvention::VarArg && convention != cil::CallingConvention::Unmanaged) {
    throw BadInput(fmt::format("a method signature begins with {:#04x}", first_byte));
  }
  return convention;
}

}  // namespace

ReferenceReader::ReferenceReader(MetadataReader& metadata, cil::Module& module)
    : metadata_(metadata),
      module_(module),
      enclosing_rows_(metadata.count(Table::TypeDef) + 1),
      fields_(metadata.count(Table::Field) + 1),
      methods_(metadata.count(Table::MethodDef) + 1) {
  for (uint32_t row = 1; row <= metadata.count(Table::NestedClass); ++row) {
    const auto [nested, enclosing] = metadata.row<Table::NestedClass>(row);
    enclosing_rows_[metadata.checked(Table::TypeDef, nested)] = metadata.checked(Table::TypeDef, enclosing);
  }
}

template <class Id, class Decode>
Id ReferenceReader::cached(Token token, Decode decode) {
  const Table table = table_of(token);
  std::vector<uint32_t>& ids = ids_[cil::index_of(table)];
  if (ids.empty()) ids.resize(metadata_.count(table));
  uint32_t& id = ids[metadata_.checked(table, row_of(token)) - 1];
  if (id == 0) id = static_cast<uint32_t>(decode()) + 1;
  return Id{id - 1};
}

// Types

cil::TypeNameId ReferenceReader::type_name(Token token, int depth) {
  check_depth(depth);
  return cached<cil::TypeNameId>(token, [&] {
    cil::TypeName name = decode_type_name(token, depth);
    // Where the enclosing classes were decoded earlier, `depth` has not counted them.
    int nesting = 0;
    for (auto outer = name.enclosing; outer; outer = module_[*outer].enclosing) check_depth(++nesting);
    return module_.intern(std::move(name));
  });
}

cil::TypeName ReferenceReader::decode_type_name(Token token, int depth) {
  const uint32_t row = row_of(token);
  if (table_of(token) == Table::TypeRef) {
    const auto [scope, name, name_space] = metadata_.row<Table::TypeRef>(row);
    return scoped_name(scope, name_space, name, depth);
  }
  if (table_of(token) == Table::ExportedType) {
    const auto [flags, hint, name, name_space, scope] = metadata_.row<Table::ExportedType>(row);
    return scoped_name(scope, name_space, name, depth);
  }
  // II.22.37: the first row is the global type, whatever it is called.
  if (row == 1) return {.name = std::string(cil::kGlobalTypeName)};
  const auto [flags, name, name_space, base, fields, methods] = metadata_.row<Table::TypeDef>(row);
  return scoped_name(make_token(Table::TypeDef, enclosing_rows_[row]), name_space, name, depth);
}

cil::TypeName ReferenceReader::scoped_name(Token scope, uint32_t name_space, uint32_t name, int depth) {
  cil::TypeName result{.name = std::string(metadata_.string(name_space))};
  if (!result.name.empty()) result.name += '.';
  result.name += metadata_.string(name);
  if (row_of(scope) == 0) return result;
  switch (table_of(scope)) {
    case Table::Module: break;
    case Table::AssemblyRef:
      result.assembly =
          module_.assembly_references[metadata_.checked(Table::AssemblyRef, row_of(scope)) - 1].name;
      metadata_.charge(result.assembly.size());
      break;
    case Table::ModuleRef:
    case Table::File: throw Unsupported(fmt::format("the type {}, in another module", result.name));
    default: result.enclosing = type_name(scope, depth + 1);
  }
  return result;
}

TypeId ReferenceReader::type(Token token, int depth) {
  if (table_of(token) == Table::TypeDef || table_of(token) == Table::TypeRef) {
    return module_.class_type(type_name(token));
  }
  if (table_of(token) != Table::TypeSpec) fail_token(token, "a type");
  const auto decode = [&] {
    ByteReader in(metadata_.blob(metadata_.row<Table::TypeSpec>(row_of(token))[0]), "a type signature");
    return read_type(in, depth);
  };
  // Within another type it is decoded again, so that the limits hold for the type as a whole.
  return depth == 0 ? cached<TypeId>(token, decode) : decode();
}

// Members

void ReferenceReader::define(uint32_t row, uint32_t owner_row, const cil::FieldDef& field) {
  fields_[row] = {owner_row, &field};
}

void ReferenceReader::define(uint32_t row, uint32_t owner_row, const cil::MethodDef& method) {
  methods_[row] = {owner_row, &method};
}

template <class Definition>
const ReferenceReader::Member<Definition>& ReferenceReader::defined(
    const std::vector<Member<Definition>>& members, Token token) const {
  const Member<Definition>& member = members[metadata_.checked(table_of(token), row_of(token))];
  if (member.definition == nullptr) fail_token(token, "a member of any type");
  return member;
}

TypeId ReferenceReader::member_owner(Token parent) {
  if (table_of(parent) == Table::ModuleRef) throw Unsupported("a global member of another module");
  // II.22.25: a vararg call site names the method itself.
  if (table_of(parent) == Table::MethodDef) {
    return type(make_token(Table::TypeDef, defined(methods_, parent).owner_row));
  }
  return row_of(parent) == 0 ? cil::Module::global_type() : type(parent);
}

bool ReferenceReader::is_field(Token token) {
  if (table_of(token) != Table::MemberRef) return table_of(token) == Table::Field;
  const auto [parent, name, signature] = metadata_.row<Table::MemberRef>(row_of(token));
  return metadata_.begins_with(signature, signature_byte::kField);
}

cil::MethodRefId ReferenceReader::method(Token token) {
  const Table table = table_of(token);
  if (table != Table::MethodDef && table != Table::MethodSpec &&
      (table != Table::MemberRef || is_field(token))) {
    fail_token(token, "a method");
  }
  return cached<cil::MethodRefId>(token, [&] { return module_.intern(decode_method(token)); });
}

cil::MethodRef ReferenceReader::decode_method(Token token) {
  if (table_of(token) == Table::MethodDef) {
    const cil::MethodDef& definition = *defined(methods_, token).definition;
    return {.owner = member_owner(token), .name = definition.name, .signature = definition.signature};
  }
  if (table_of(token) == Table::MemberRef) {
    const auto [parent, name, signature] = metadata_.row<Table::MemberRef>(row_of(token));
    cil::MethodRef result{.owner = member_owner(parent), .signature = method_signature(signature)};
    result.name = table_of(parent) == Table::MethodDef ? std::string_view(module_[method(parent)].name)
                                                       : metadata_.string(name);
    metadata_.charge(result.name.size());
    return result;
  }
  const auto [generic_method, instantiation] = metadata_.row<Table::MethodSpec>(row_of(token));
  cil::MethodRef result = module_[method(generic_method)];
  metadata_.charge(result.name.size());
  ByteReader in = open_signature(instantiation, signature_byte::kInstantiation, "a method instantiation");
  result.type_arguments = read_types(in, 0);
  return result;
}

cil::FieldRefId ReferenceReader::field(Token token) {
  if (!is_field(token)) fail_token(token, "a field");
  return cached<cil::FieldRefId>(token, [&] { return module_.intern(decode_field(token)); });
}

cil::FieldRef ReferenceReader::decode_field(Token token) {
  if (table_of(token) == Table::Field) {
    const auto& [owner_row, definition] = defined(fields_, token);
    return {type(make_token(Table::TypeDef, owner_row)), definition->name, definition->type};
  }
  const auto [parent, name, signature] = metadata_.row<Table::MemberRef>(row_of(token));
  return {member_owner(parent), std::string(metadata_.string(name)), field_signature(signature)};
}

cil::StringId ReferenceReader::string(Token token) {
  if (table_of(token) != Table::UserString) fail_token(token, "a string");
  const auto [entry, is_new] = strings_.try_emplace(token);
  if (is_new) entry->second = module_.intern(metadata_.user_string(row_of(token)));
  return entry->second;
}

// Signatures

cil::SignatureId ReferenceReader::call_site(Token token) {
  if (table_of(token) != Table::StandAloneSig) fail_token(token, "a signature");
  return method_signature(metadata_.row<Table::StandAloneSig>(row_of(token))[0]);
}

std::vector<cil::Local> ReferenceReader::locals(Token token) {
  if (table_of(token) != Table::StandAloneSig) fail_token(token, "a list of locals");
  const auto [blob] = metadata_.row<Table::StandAloneSig>(row_of(token));
  ByteReader in = open_signature(blob, signature_byte::kLocals, "a list of locals");
  std::vector<cil::Local> result(in.count());
  for (cil::Local& local : result) local.type = read_type(in, 0);
  return result;
}

cil::SignatureId ReferenceReader::method_signature(uint32_t blob) {
  const auto [entry, is_new] = signatures_.try_emplace(blob);
  if (is_new) {
    ByteReader in(metadata_.blob(blob), "a method signature");
    entry->second = read_method_signature(in, 0);
  }
  return entry->second;
}

// II.23.2.5
cil::SignatureId ReferenceReader::property_signature(uint32_t blob) {
  constexpr uint8_t kOfInstance = signature_byte::kProperty | signature_byte::kHasThis;
  cil::Signature signature{.has_this = metadata_.begins_with(blob, kOfInstance)};
  ByteReader in = open_signature(blob, signature.has_this ? kOfInstance : signature_byte::kProperty,
                                 "a property signature");
  signature.parameters.resize(in.count());
  signature.result = read_type(in, 0);
  for (TypeId& parameter : signature.parameters) parameter = read_type(in, 0);
  return module_.intern(std::move(signature));
}

TypeId ReferenceReader::field_signature(uint32_t blob) {
  ByteReader in = open_signature(blob, signature_byte::kField, "a field signature");
  return read_type(in, 0);
}

ByteReader ReferenceReader::open_signature(uint32_t blob, uint8_t kind, const char* what) {
  ByteReader in(metadata_.blob(blob), what);
  if (const uint8_t first = in.u8(); first != kind) {
    throw BadInput(fmt::format("{} begins with {:#04x}", what, first));
  }
  return in;
}

// II.23.2.1 to II.23.2.3
cil::SignatureId ReferenceReader::read_method_signature(ByteReader& in, int depth) {
  const uint8_t first = in.u8();
  cil::Signature signature{.has_this = (first & signature_byte::kHasThis) != 0,
                           .explicit_this = (first & signature_byte::kExplicitThis) != 0,
                           .convention = convention_of(first)};
  if ((first & signature_byte::kGeneric) != 0) signature.generic_arity = read_generic_number(in);
  const uint32_t count = in.count();
  signature.result = read_type(in, depth);
  for (uint32_t i = 0; i < count; ++i) {
    if (!signature.sentinel && in.accept(signature_byte::kSentinel)) signature.sentinel = i;
    signature.parameters.push_back(read_type(in, depth));
  }
  return module_.intern(std::move(signature));
}

// II.23.2.12
TypeId ReferenceReader::read_type(ByteReader& in, int depth) {
  check_depth(++depth);
  const uint8_t element = in.u8();
  const std::optional<TypeKind> kind = kind_of_element(element);
  if (!kind) throw BadInput(fmt::format("a signature holds the unknown element type {:#04x}", element));
  switch (*kind) {
    case TypeKind::Class:
    case TypeKind::ValueType: return read_named_type(in, *kind, depth);
    case TypeKind::Pointer: return module_.pointer_to(read_type(in, depth));
    case TypeKind::ByRef: return module_.byref_to(read_type(in, depth));
    case TypeKind::Vector: return module_.vector_of(read_type(in, depth));
    case TypeKind::Pinned: return module_.pinned(read_type(in, depth));
    case TypeKind::GenericInstance: return read_instance(in, depth);
    case TypeKind::TypeParameter: return module_.type_parameter(read_generic_number(in));
    case TypeKind::MethodParameter: return module_.method_parameter(read_generic_number(in));
    case TypeKind::FunctionPointer: return module_.function_pointer(read_method_signature(in, depth));
    case TypeKind::Array: {
      const TypeId element_id = read_type(in, depth);
      return module_.array_of(element_id, read_shape(in));
    }
    case TypeKind::RequiredModifier:
    case TypeKind::OptionalModifier: {
      const TypeId modifier = type(read_type_token(in), depth);
      return module_.modified(read_type(in, depth), *kind, modifier);
    }
    default: return cil::builtin(*kind);
  }
}

std::vector<TypeId> ReferenceReader::read_types(ByteReader& in, int depth) {
  const uint32_t count = in.count();
  if (count == 0) throw BadInput("a generic instantiation has no type arguments");
  std::vector<TypeId> types;
  for (uint32_t i = 0; i < count; ++i) types.push_back(read_type(in, depth));
  return types;
}

TypeId ReferenceReader::read_named_type(ByteReader& in, TypeKind kind, int depth) {
  const Token token = read_type_token(in);
  if (table_of(token) == Table::TypeSpec) return type(token, depth);
  return module_.intern(cil::Type{.kind = kind, .name = type_name(token)});
}

TypeId ReferenceReader::read_instance(ByteReader& in, int depth) {
  const TypeId generic_type = read_type(in, depth);
  const TypeKind kind = module_[generic_type].kind;
  if (kind != TypeKind::Class && kind != TypeKind::ValueType) {
    throw BadInput("a signature instantiates something that is neither a class nor a value type");
  }
  return module_.instance_of(generic_type, read_types(in, depth));
}

}  // namespace cilfuzz::formats
