// Runs type_stacks() on a method whose types are known only by name, and adds the rules of valid CIL that
// depend on what an operand is defined as.
#pragma once

#include <vector>

#include "reference-runtime/cil/checks/members.hpp"
#include "reference-runtime/cil/code_shape.hpp"

namespace cilfuzz::cil {

inline constexpr Rule kLiteralField{"literal-field", "II.16.1.2"};

class MethodTyping final : private TypingEnvironment {
 public:
  MethodTyping(TypeSystem& types, Members& members) : types_(types), members_(members) {}

  /// `method` has a body, and its metadata is sound.
  StackTypes type(const TypeDef& owner, const MethodDef& method);

 private:
  CallShape own_signature() override { return shape_of(signature_, own_parameters_); }
  std::span<const StackValue> locals() override { return locals_; }
  StackValue special(SpecialStruct which) override;
  bool load_operand(uint32_t at) override;
  StackValue operand_value(uint32_t at) override;
  CallShape callee(uint32_t at) override;

  void check_method_operand(uint32_t at);
  CallShape shape_of(const ResolvedSignature& signature, std::vector<StackValue>& parameters);

  TypeSystem& types_;
  Members& members_;
  const MethodBody* body_ = nullptr;
  ResolvedSignature signature_;
  std::vector<StackValue> own_parameters_;
  std::vector<StackValue> callee_parameters_;
  std::vector<StackValue> locals_;
};

TypePtr special_type(TypeSystem& types, SpecialStruct which);

}  // namespace cilfuzz::cil
