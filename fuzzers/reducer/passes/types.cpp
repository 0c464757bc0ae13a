// Gives locals, parameters and results plainer types, and replaces a type of the program by a built-in one.
#include "fuzzers/reducer/passes.hpp"
#include "fuzzers/reducer/signatures.hpp"
#include "reference-runtime/cil/rewriter.hpp"
#include "reference-runtime/support/lists.hpp"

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

/// Puts int32 in the place of some small types. A field, its pointer and the loads through that can only
/// change together.
class Widener final : public cil::Rewriter {
 public:
  Widener(Module& program, std::vector<TypeKind> small)
      : Rewriter(program, program), small_(std::move(small)) {}

  void widen() {
    apply(to_);
    for (const MethodIndex index : editing::methods_with_code(to_)) {
      for (Instruction& instruction : method_at(to_, index).body->code) widen(instruction);
    }
  }

 private:
  void widen(Instruction& instruction) const {
    if (!contains(small_, instruction.info().type)) return;
    switch (instruction.operation()) {
      case Operation::Ldind: return instruction.set_opcode(Opcode::LdindI4);
      case Operation::Stind: return instruction.set_opcode(Opcode::StindI4);
      case Operation::Ldelem: return instruction.set_opcode(Opcode::LdelemI4);
      case Operation::Stelem: return instruction.set_opcode(Opcode::StelemI4);
      default: return;
    }
  }

  cil::TypeId map_type(cil::TypeId id) override {
    return contains(small_, from_[id].kind) ? cil::builtin(TypeKind::I4) : Rewriter::map_type(id);
  }

  cil::MethodRef map_method(cil::MethodRefId id) override {
    cil::MethodRef method = Rewriter::map_method(id);
    if (!resolve(from_, id) && from_[from_[id].owner].kind != TypeKind::Array)
      method.signature = from_[id].signature;
    return method;
  }

  std::vector<TypeKind> small_;
};

std::vector<Edit> propose(const Module& program) {
  std::vector<Edit> edits;
  for (const std::vector<TypeKind>& small : {std::vector{TypeKind::Bool, TypeKind::I1, TypeKind::U1},
                                             std::vector{TypeKind::Char, TypeKind::I2, TypeKind::U2}})
    edits.emplace_back([small](Module& copy) { Widener(copy, small).widen(); });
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
