// Maps every reference in a definition: into another module, or within one, as when a type is renamed.
#pragma once

#include <unordered_map>

#include "reference-runtime/cil/module.hpp"

namespace cilfuzz::cil {

/// By itself it copies each reference as it is. A derived class changes some, or only takes note of them.
class Rewriter {
 public:
  /// The two may be one module.
  Rewriter(const Module& from, Module& to) : from_(from), to_(to) {}
  virtual ~Rewriter() = default;

  // Each of these calls its hook once for each reference.
  TypeNameId operator()(TypeNameId name);
  TypeId operator()(TypeId type);
  MethodRefId operator()(MethodRefId method);
  FieldRefId operator()(FieldRefId field);
  SignatureId operator()(SignatureId signature);
  Instruction operator()(const Instruction& instruction);

  // These take a definition whose references are those of the first module.
  void apply(CustomAttributes& attributes);
  void apply(FieldDef& field);
  void apply(MethodDef& method);
  void apply(TypeDef& type);
  /// All of a type but its fields, methods, overrides, properties and events.
  void apply_to_header(TypeDef& type);
  /// The attributes, exported types and entry point.
  void apply_to_manifest(Module& module);
  void apply(Module& module);

 protected:
  virtual TypeNameId map_name(TypeNameId id);
  virtual TypeId map_type(TypeId id);
  virtual MethodRef map_method(MethodRefId id);
  virtual FieldRef map_field(FieldRefId id);

  const Module& from_;
  Module& to_;

 private:
  template <class Id, class Map>
  static Id remembered(std::unordered_map<Id, Id>& known, Id id, const Map& map);

  template <class Id>
  void update(Id& id) {
    id = (*this)(id);
  }

  void apply(std::vector<GenericParameter>& parameters);
  void apply(std::vector<Accessor>& accessors);
  void apply(MethodBody& body);

  std::unordered_map<TypeNameId, TypeNameId> names_;
  std::unordered_map<TypeId, TypeId> types_;
  std::unordered_map<MethodRefId, MethodRefId> methods_;
  std::unordered_map<FieldRefId, FieldRefId> fields_;
};

}  // namespace cilfuzz::cil
