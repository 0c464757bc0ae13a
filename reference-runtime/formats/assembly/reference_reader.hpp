// Turns tokens and signature blobs (ECMA-335 II.23.2) into the symbolic references of a Module.
#pragma once

#include <optional>
#include <string>
#include <unordered_map>
#include <vector>

#include "reference-runtime/cil/module.hpp"
#include "reference-runtime/formats/assembly/metadata_reader.hpp"

namespace cilfuzz::formats {

/// Each token is decoded when it is first asked for, and once only. A token of the wrong kind is BadInput.
class ReferenceReader {
 public:
  ReferenceReader(MetadataReader& metadata, cil::Module& module);

  /// Of a TypeDef, TypeRef or ExportedType.
  cil::TypeNameId type_name(Token token) { return type_name(token, 0); }
  cil::TypeId type(Token token) { return type(token, 0); }
  cil::MethodRefId method(Token token);
  cil::FieldRefId field(Token token);
  bool is_field(Token token);
  cil::StringId string(Token token);
  /// Of `calli`.
  cil::SignatureId call_site(Token token);
  std::vector<cil::Local> locals(Token token);

  // These take the offset of a blob.
  cil::SignatureId method_signature(uint32_t blob);
  cil::SignatureId property_signature(uint32_t blob);
  cil::TypeId field_signature(uint32_t blob);

  /// Says what a Field or MethodDef token means. The definition must stay where it is from now on.
  void define(uint32_t row, uint32_t owner_row, const cil::FieldDef& field);
  void define(uint32_t row, uint32_t owner_row, const cil::MethodDef& method);

 private:
  template <class Definition>
  struct Member {
    uint32_t owner_row = 0;
    const Definition* definition = nullptr;
  };

  template <class Id, class Decode>
  Id cached(Token token, Decode decode);
  template <class Definition>
  const Member<Definition>& defined(const std::vector<Member<Definition>>& members, Token token) const;

  cil::TypeNameId type_name(Token token, int depth);
  cil::TypeName decode_type_name(Token token, int depth);
  cil::TypeName scoped_name(Token scope, uint32_t name_space, uint32_t name, int depth);
  cil::TypeId type(Token token, int depth);
  cil::TypeId member_owner(Token parent);
  cil::MethodRef decode_method(Token token);
  cil::FieldRef decode_field(Token token);

  ByteReader open_signature(uint32_t blob, uint8_t kind, const char* what);
  cil::TypeId read_type(ByteReader& in, int depth);
  std::vector<cil::TypeId> read_types(ByteReader& in, int depth);
  cil::TypeId read_named_type(ByteReader& in, cil::TypeKind kind, int depth);
  cil::TypeId read_instance(ByteReader& in, int depth);
  cil::SignatureId read_method_signature(ByteReader& in, int depth);

  MetadataReader& metadata_;
  cil::Module& module_;
  /// For each table, the id that each row has been given, plus one.
  std::array<std::vector<uint32_t>, kTableCount> ids_;
  std::vector<uint32_t> enclosing_rows_;  // This and the next two are indexed by row.
  std::vector<Member<cil::FieldDef>> fields_;
  std::vector<Member<cil::MethodDef>> methods_;
  std::unordered_map<uint32_t, cil::SignatureId> signatures_;
  std::unordered_map<uint32_t, cil::StringId> strings_;
};

}  // namespace cilfuzz::formats
