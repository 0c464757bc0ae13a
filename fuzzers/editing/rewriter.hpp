// Maps every reference in a definition: into another module, or within one, as when a type is renamed.
#pragma once

#include <unordered_map>

#include "reference-runtime/cil/module.hpp"

namespace cilfuzz::editing {

/// By itself it copies each reference as it is. A derived class changes some, or only takes note of them.
class Rewriter {
 public:
  /// The two may be one module.
  Rewriter(const cil::Module& from, cil::Module& to) : from_(from), to_(to) {}
  virtual ~Rewriter() = default;

  // Each of these calls its hook once for each reference.
  cil::TypeNameId operator()(cil::TypeNameId name);
  cil::TypeId operator()(cil::TypeId type);
  cil::MethodRefId operator()(cil::MethodRefId method);
  cil::FieldRefId operator()(cil::FieldRefId field);
  cil::SignatureId operator()(cil::SignatureId signature);
  cil::Instruction operator()(const cil::Instruction& instruction);

  // These take a definition whose references are those of the first module.
  void apply(cil::CustomAttributes& attributes);
  void apply(cil::FieldDef& field);
  void apply(cil::MethodDef& method);
  void apply(cil::TypeDef& type);
  /// All of a type but its fields, methods, overrides, properties and events.
  void apply_to_header(cil::TypeDef& type);
  /// The attributes, exported types and entry point.
  void apply_to_manifest(cil::Module& module);
  void apply(cil::Module& module);

 protected:
  virtual cil::TypeNameId map_name(cil::TypeNameId id);
  virtual cil::TypeId map_type(cil::TypeId id);
  virtual cil::MethodRef map_method(cil::MethodRefId id);
  virtual cil::FieldRef map_field(cil::FieldRefId id);

  const cil::Module& from_;
  cil::Module& to_;

 private:
  template <class Id, class Map>
  static Id remembered(std::unordered_map<Id, Id>& known, Id id, const Map& map);

  template <class Id>
  void update(Id& id) {
    id = (*this)(id);
  }

  void apply(std::vector<cil::GenericParameter>& parameters);
  void apply(std::vector<cil::Accessor>& accessors);
  void apply(cil::MethodBody& body);

  std::unordered_map<cil::TypeNameId, cil::TypeNameId> names_;
  std::unordered_map<cil::TypeId, cil::TypeId> types_;
  std::unordered_map<cil::MethodRefId, cil::MethodRefId> methods_;
  std::unordered_map<cil::FieldRefId, cil::FieldRefId> fields_;
};

}  // namespace cilfuzz::editing
