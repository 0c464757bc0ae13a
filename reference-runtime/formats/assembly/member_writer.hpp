// Turns references to fields and methods into tokens.
#pragma once

#include <string_view>
#include <vector>

#include "reference-runtime/formats/assembly/type_writer.hpp"

namespace cilfuzz::formats {

/// A reference that matches a definition becomes that definition's token, and any other a MemberRef. Matching
/// is by name and encoded signature, as it is in a runtime. Fields and methods are numbered in module order.
class MemberWriter {
 public:
  MemberWriter(const cil::Module& module, MetadataWriter& metadata, TypeWriter& types);

  /// These throw BadInput for a member that a type of this module neither defines nor could inherit.
  Token token(cil::MethodRefId method);
  Token token(cil::FieldRefId field);
  /// For the places where only a MethodDef will do. `role` names the place, for errors.
  Token definition(cil::MethodRefId method, const char* role);

 private:
  /// What identifies a member within its type.
  struct Key {
    uint32_t name;
    uint32_t signature;
  };

  void define(Token owner, Key key, Token member);
  Token find(Token owner, Key key);
  Token member_ref(Token parent, Key key);
  bool could_exist(cil::TypeId owner, std::string_view name, Key key);
  bool could_inherit(Token type, std::string_view name, Key key);
  Key declared_key(const cil::MethodRef& method);
  Token uninstantiated_token(cil::MethodRefId method);

  const cil::Module& module_;
  MetadataWriter& metadata_;
  TypeWriter& types_;
  RowIndex definitions_;
  RowIndex references_;
  // By id; 0 until known.
  std::vector<Token> method_tokens_;
  std::vector<Token> field_tokens_;
};

}  // namespace cilfuzz::formats
