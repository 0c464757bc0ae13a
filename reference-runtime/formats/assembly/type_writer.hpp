// Turns a Module's types and signatures into tokens and blobs (ECMA-335 II.23.2).
#pragma once

#include <optional>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "reference-runtime/cil/module.hpp"
#include "reference-runtime/formats/assembly/row_index.hpp"

namespace cilfuzz::formats {

/// A name as the two columns that hold it.
struct NameColumns {
  uint32_t name = 0;
  uint32_t name_space = 0;
};

/// Adds a row when something is first asked for, so the file depends on the module's definitions alone, not
/// on the order or the unused entries of its pools. Type `i` of the module is row `i + 1` of TypeDef.
class TypeWriter {
 public:
  /// Writes the module's assembly references.
  TypeWriter(const cil::Module& module, MetadataWriter& metadata);

  NameColumns name_columns(std::string_view full_name);
  /// An assembly that the module names without declaring is declared here.
  Token assembly(std::string_view name);

  /// Throws BadInput for a type of this module that it does not define.
  Token token(cil::TypeNameId name);
  Token token(cil::TypeId type);
  /// The TypeDef or TypeRef of a class, or of the generic class that `type` instantiates; otherwise 0.
  Token class_token(cil::TypeId type);
  Token call_site(cil::SignatureId signature);
  Token locals(const std::vector<cil::Local>& locals);

  // These return the offset of a blob.
  uint32_t method_signature(cil::SignatureId signature);
  /// A vararg call site's signature without its extra arguments.
  uint32_t declared_signature(cil::SignatureId signature);
  uint32_t property_signature(cil::SignatureId signature);
  uint32_t field_signature(cil::TypeId type);
  uint32_t instantiation(const std::vector<cil::TypeId>& arguments);

 private:
  Token add_assembly(const cil::AssemblyName& name);
  Token add_type_ref(Token scope, std::string_view full_name);
  Token builtin_token(cil::TypeKind kind);
  Token core_assembly();
  std::optional<cil::TypeKind> as_builtin(cil::TypeNameId name) const;

  template <class Write>
  uint32_t blob(Write write);
  void write_type(cil::TypeId id);
  void write_types(const std::vector<cil::TypeId>& types);
  void write_named_type(const cil::Type& type);
  void write_class(const cil::Type& type);
  void write_token(Token token);
  void write_shape(const cil::ArrayShape& shape);
  void write_method_signature(const cil::Signature& signature, size_t parameter_count);

  const cil::Module& module_;
  MetadataWriter& metadata_;
  bool is_core_library_ = false;
  std::unordered_map<std::string_view, Token> assemblies_;
  RowIndex rows_;
  // By id; 0 until known.
  std::vector<Token> name_tokens_;
  std::vector<Token> type_tokens_;
  std::vector<uint32_t> signature_blobs_;
  /// The blobs being built, one after another: a signature can name a TypeSpec, which has a blob of its own.
  ByteWriter out_;
};

}  // namespace cilfuzz::formats
