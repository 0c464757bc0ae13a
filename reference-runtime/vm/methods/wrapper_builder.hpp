// A small assembler for the IL that the runtime writes itself. Operands are loaded classes and members, since
// this code belongs to no module.
#pragma once

#include <memory>
#include <utility>

#include "reference-runtime/vm/metadata/metadata_cache.hpp"

namespace cilfuzz::vm {

class WrapperBuilder {
 public:
  explicit WrapperBuilder(ResolvedBody& body) : body_(body) {
    auto il = std::make_unique<cil::MethodBody>();
    il->max_stack = UINT16_MAX;
    body.il = il_ = il.get();
    body.wrapper_il = std::move(il);
  }

  WrapperBuilder& emit(cil::Instruction instruction, Operand operand = {}) {
    il_->code.push_back(instruction);
    body_.operands.push_back(operand);
    return *this;
  }
  WrapperBuilder& emit(cil::Opcode opcode, Class& type) { return emit({opcode, cil::TypeId{}}, {&type}); }
  WrapperBuilder& emit(cil::Opcode opcode, Field& field) {
    return emit({opcode, cil::FieldRefId{}}, {&field});
  }
  WrapperBuilder& emit(cil::Opcode opcode, Method& method) {
    return emit({opcode, cil::MethodRefId{}}, {&method});
  }
  WrapperBuilder& emit(cil::Opcode opcode, cil::Label target) {
    return emit(cil::Instruction(opcode, target));
  }
  /// For an opcode whose operand is a constant, an argument or a local.
  WrapperBuilder& emit(cil::Opcode opcode, size_t number) {
    return emit(cil::Instruction::shortest(opcode, static_cast<int32_t>(number)));
  }

  /// Loads the arguments from `first` up to `end`.
  WrapperBuilder& load_arguments(size_t first, size_t end) {
    for (size_t i = first; i < end; ++i) emit(cil::Opcode::Ldarg, i);
    return *this;
  }
  WrapperBuilder& add(size_t constant) {
    return constant == 0 ? *this : emit(cil::Opcode::LdcI4, constant).emit(cil::Opcode::Add);
  }
  WrapperBuilder& call_indirect(Class& result, std::span<Class* const> parameters) {
    Signature signature{.result = &result, .parameters = {parameters.begin(), parameters.end()}};
    return emit({cil::Opcode::Calli, cil::SignatureId{}}, {body_.own(std::move(signature))});
  }
  /// Control does not go on from here.
  WrapperBuilder& raise(ExceptionKind kind, std::string message = {}) {
    const Failure* failure = body_.own(Failure{Failure::Kind::Managed, kind, std::move(message)});
    return emit({cil::Opcode::Newobj, cil::MethodRefId{}}, {failure}).emit(cil::Opcode::Throw);
  }

  size_t new_local(Class& type) {
    body_.locals.push_back(&type);
    return il_->add_local(cil::TypeId{});
  }
  cil::Label new_label() { return il_->new_label(); }
  WrapperBuilder& place(cil::Label label) { return emit(cil::Instruction::mark(label)); }

 private:
  ResolvedBody& body_;
  cil::MethodBody* il_;
};

}  // namespace cilfuzz::vm
