// Gives locals, parameters and results plainer types, and replaces a type of the program by a built-in one.
#include "fuzzers/reducer/passes.hpp"
#include "fuzzers/reducer/signatures.hpp"
#include "reference-runtime/cil/rewriter.hpp"

namespace cilfuzz::reducer {
namespace {

/// One whose values are alike on the stack.
std::optional<cil::TypeId> plainer(const Module& program, cil::TypeId type) {
  const std::optional<StackKind> kind = editing::numeric_kind(type);
  if (kind == StackKind::Int32) return cil::builtin(TypeKind::I4);
  if (kind == StackKind::Int64 || kind == StackKind::NativeInt) return cil::builtin(TypeKind::I8);
  if (kind) return cil::builtin(TypeKind::R8);
  if (program[type].kind == TypeKind::Pinned) return program[type].element;
  return program[type].kind == TypeKind::Class ? std::optional(cil::builtin(TypeKind::Object)) : std::nullopt;
}

class Replacer final : public cil::Rewriter {
 public:
  Replacer(Module& program, cil::TypeNameId old, cil::TypeId heir)
      : Rewriter(program, program), old_(old), heir_(heir) {}

 private:
  cil::TypeId map_type(cil::TypeId id) override {
    const cil::Type& type = from_[id];
    return (type.kind == TypeKind::Class || type.kind == TypeKind::ValueType) && type.name == old_
               ? heir_
               : Rewriter::map_type(id);
  }

  cil::TypeNameId old_;
  cil::TypeId heir_;
};

std::vector<Edit> propose(const Module& program) {
  std::vector<Edit> edits;
  for (uint32_t index = 1; index < program.types.size(); ++index) {
    const TypeDef& type = program.types[index];
    if (!type.generic_parameters.empty()) continue;
    const bool is_enum = !type.fields.empty() && type.fields.front().name == "value__";
    for (const cil::TypeId heir :
         {is_enum ? type.fields.front().type : cil::builtin(TypeKind::I4), cil::builtin(TypeKind::Object)}) {
      edits.emplace_back([index, heir](Module& copy) {
        Replacer(copy, copy.types[index].name, heir).apply(copy);
        copy.types.erase(copy.types.begin() + index);
      });
    }
  }
  for (const std::vector<MethodIndex>& family : all_families(program)) {
    const cil::Signature& signature = program[method_at(program, family.front()).signature];
    // The last stands for the result.
    for (size_t i = 0; i <= signature.parameters.size(); ++i) {
      const bool is_result = i == signature.parameters.size();
      const std::optional<cil::TypeId> type =
          plainer(program, is_result ? signature.result : signature.parameters[i]);
      if (type)
        edits.emplace_back([=](Module& copy) {
          change_signature(copy, family, [&](cil::Signature& changed) {
            (is_result ? changed.result : changed.parameters[i]) = *type;
          });
        });
    }
  }
  return edits;
}

}  // namespace

void simplify_types(Session& session) {
  session.exhaust([&] { return propose(session.best()); });
  session.exhaust_each_method([](MethodEdits& site) {
    for (size_t i = 0; i < site.body.locals.size(); ++i) {
      if (const auto type = plainer(site.program, site.body.locals[i].type))
        site.change([i, type](Module&, MethodBody& body) { body.locals[i].type = *type; });
    }
  });
}

}  // namespace cilfuzz::reducer
