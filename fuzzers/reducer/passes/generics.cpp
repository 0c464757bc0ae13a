// Makes a generic type or method an ordinary one, over the arguments of one of its instances.
#include <algorithm>

#include "fuzzers/reducer/passes.hpp"
#include "fuzzers/reducer/signatures.hpp"
#include "reference-runtime/cil/rewriter.hpp"

namespace cilfuzz::reducer {
namespace {

using Arguments = std::vector<cil::TypeId>;

/// A type, or some methods.
struct Target {
  std::optional<uint32_t> type;
  std::vector<MethodIndex> family;
  Arguments arguments;
};

/// The target's parameters stand in its own definition, and in the signatures by which others name its
/// members. Any other signature has parameters of its own. So there are two of these, and only the inner one
/// substitutes.
class Specializer final : public cil::Rewriter {
 public:
  Specializer(Module& program, const Target& target) : Rewriter(program, program), target_(target) {}

  void pair_with_outer(Specializer& outer) {
    inner_ = outer.inner_ = this;
    outer_ = outer.outer_ = &outer;
  }

 private:
  bool is_target(cil::TypeId type) const {
    return target_.type && editing::definition_of(from_, type) == target_.type;
  }

  cil::TypeId map_type(cil::TypeId id) override {
    const cil::Type& type = from_[id];
    if (this == inner_ && type.kind == (target_.type ? TypeKind::TypeParameter : TypeKind::MethodParameter) &&
        type.number < target_.arguments.size()) {
      return (*outer_)(target_.arguments[type.number]);
    }
    return type.kind == TypeKind::GenericInstance && is_target(id) ? type.element : Rewriter::map_type(id);
  }

  cil::MethodRef map_method(cil::MethodRefId id) override {
    const bool is_of_family =
        std::find(target_.family.begin(), target_.family.end(), resolve(from_, id)) != target_.family.end();
    cil::MethodRef method = Rewriter::map_method(id);
    method.signature = is_of_family || is_target(from_[id].owner)
                           ? inner_->signature_of_member(from_[id].signature)
                           : (*outer_)(from_[id].signature);
    if (is_of_family) method.type_arguments.clear();
    return method;
  }

  cil::FieldRef map_field(cil::FieldRefId id) override {
    cil::FieldRef field = Rewriter::map_field(id);
    field.type = (is_target(from_[id].owner) ? *inner_ : *outer_)(from_[id].type);
    return field;
  }

  cil::SignatureId signature_of_member(cil::SignatureId id) {
    cil::Signature signature = to_[(*this)(id)];
    if (!target_.type) signature.generic_arity = 0;
    return to_.intern(std::move(signature));
  }

  const Target& target_;
  Specializer* inner_ = nullptr;
  Specializer* outer_ = nullptr;
};

void specialize(Module& program, const Target& target) {
  Specializer outer(program, target);
  Specializer inner(program, target);
  inner.pair_with_outer(outer);
  // References are resolved against the definitions, so those change last.
  std::vector<TypeDef> types = program.types;
  for (uint32_t index = 0; index < types.size(); ++index) {
    (index == target.type ? inner : outer).apply(types[index]);
    if (index == target.type) types[index].generic_parameters.clear();
  }
  for (const MethodIndex index : target.family) {
    MethodDef& method = types[index.type].methods[index.method] = method_at(program, index);
    inner.apply(method);
    method.generic_parameters.clear();
    cil::Signature signature = program[method.signature];
    signature.generic_arity = 0;
    method.signature = program.intern(std::move(signature));
  }
  program.types = std::move(types);
}

bool is_closed(const Module& program, cil::TypeId id) {
  const cil::Type& type = program[id];
  if (type.kind == TypeKind::TypeParameter || type.kind == TypeKind::MethodParameter) return false;
  return is_builtin(type.kind) ||
         (is_closed(program, type.element) &&
          std::all_of(type.arguments.begin(), type.arguments.end(),
                      [&](cil::TypeId argument) { return is_closed(program, argument); }));
}

/// Collects the instances that the program mentions.
class Instances final : public cil::Rewriter {
 public:
  explicit Instances(Module& program) : Rewriter(program, program) { apply(program); }

  std::vector<Target> targets;

 private:
  bool are_closed(const Arguments& arguments) const {
    return !arguments.empty() && std::all_of(arguments.begin(), arguments.end(), [&](cil::TypeId argument) {
      return is_closed(from_, argument);
    });
  }

  cil::TypeId map_type(cil::TypeId id) override {
    const std::optional<uint32_t> definition = editing::definition_of(from_, id);
    if (definition && are_closed(from_[id].arguments))
      targets.push_back({definition, {}, from_[id].arguments});
    return Rewriter::map_type(id);
  }

  cil::MethodRef map_method(cil::MethodRefId id) override {
    const std::optional<MethodIndex> definition = resolve(from_, id);
    if (definition && are_closed(from_[id].type_arguments))
      targets.push_back({std::nullopt, family_of(from_, *definition), from_[id].type_arguments});
    return Rewriter::map_method(id);
  }
};

}  // namespace

void specialize_generics(Session& session) {
  session.exhaust([&] {
    Module program = session.best();
    const Instances instances(program);
    std::vector<Edit> edits;
    for (const Target& target : instances.targets)
      edits.emplace_back([target](Module& copy) { specialize(copy, target); });
    return edits;
  });
}

}  // namespace cilfuzz::reducer
