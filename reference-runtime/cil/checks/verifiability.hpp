// The verification algorithm of ECMA-335 III.1.8, for one method that is already known to be valid.
//
// Validity settles every question of stack depth, labels and nesting, so none is asked again here. What is
// left is a second data-flow pass over exact types. A broken rule is recorded and the pass goes on, with an
// Unknown value where need be, so that one fault does not echo down the method. The flow is in
// verifiability.cpp, and the instructions are in verify_values.cpp, verify_memory.cpp and verify_calls.cpp.
#pragma once

#include <map>
#include <set>
#include <string>
#include <vector>

#include "reference-runtime/cil/checks/accessibility.hpp"
#include "reference-runtime/cil/checks/members.hpp"
#include "reference-runtime/cil/checks/slots.hpp"
#include "reference-runtime/cil/regions.hpp"

namespace cilfuzz::cil {

class MethodVerifier {
 public:
  MethodVerifier(TypeSystem& types, Members& members, const TypeDef& owner, const MethodDef& method,
                 const MethodBody& body);

  /// At most one fault for each instruction, in the order of the code.
  std::vector<Fault> run() &&;

 private:
  /// Whether a constructor has called that of its base class (III.1.8.1.4).
  enum class ThisState : uint8_t { Ready, Unready, Either };

  struct State {
    std::vector<Slot> stack;
    ThisState this_state = ThisState::Ready;

    bool operator==(const State&) const = default;
  };

  // verifiability.cpp
  void survey();
  void check_declarations();
  void check_backward_branches();
  void walk_from(uint32_t place);
  void enter_try_blocks(uint32_t place);
  void flow_to(uint32_t place, const State& incoming);
  void verify_instruction(const Instruction& instruction);
  void verify_control(const Instruction& instruction);
  void report(Rule rule, std::string message);
  void report_mismatch(const Slot& found, const std::string& wanted);
  void check_type(TypePtr type);
  TypePtr type_operand(const Instruction& instruction);
  bool has_prefix(Operation prefix) const { return find_prefix(body_, at_, prefix) != nullptr; }
  void push(const Slot& slot);
  void push(TypePtr type) { push(slots_.value_of(type)); }
  void push(TypeKind kind) { push(slots_.value_of(kind)); }
  void push_address(TypePtr type, bool is_permanent, bool is_readonly = false);
  Slot pop_unchecked();
  Slot pop();
  Slot pop_into(TypePtr target);
  Slot pop_object();
  void check_assignable(const Slot& value, TypePtr target);
  bool is_unready(const Slot& slot) const { return slot.is_this && state_.this_state != ThisState::Ready; }
  void check_ready(const Slot& slot);

  // verify_values.cpp
  void verify_basic(const Instruction& instruction);
  void verify_argument(const Instruction& instruction);
  void verify_arithmetic(const Instruction& instruction);
  void verify_binary(Operation operation);
  void pop_comparison(Operation operation);
  Slot pop_number();
  void pop_condition();
  void verify_object_model(const Instruction& instruction);
  void verify_token(const Instruction& instruction);
  bool is_byref_like(TypePtr type) const;

  // verify_memory.cpp
  void verify_memory(const Instruction& instruction);
  TypePtr pop_pointer(bool will_write);
  TypePtr accessed_type(const Instruction& instruction, TypePtr location);
  void check_copy(TypePtr from, TypePtr to);
  void verify_load(const Instruction& instruction, TypePtr location);
  void verify_store(const Instruction& instruction, const Slot& value, TypePtr location);
  void verify_field(const Instruction& instruction);
  Slot pop_field_owner(TypePtr owner);
  void check_field(FieldRefId field, const Slot& instance, bool takes_address);
  void verify_array(const Instruction& instruction);
  std::optional<TypePtr> pop_vector();

  // verify_calls.cpp
  void verify_call_family(const Instruction& instruction);
  void verify_call(const Instruction& instruction);
  void verify_indirect_call(const Instruction& instruction);
  void verify_new_object(MethodRefId constructor);
  void verify_new_delegate(TypePtr delegate);
  void verify_method_pointer(const Instruction& instruction);
  void verify_return();
  void pop_arguments(std::span<const TypePtr> parameters);
  void push_result(TypePtr result);
  Slot pop_this(const Instruction& instruction);
  void check_constructor_call(const Slot& instance, TypePtr owner);
  void check_direct_call(MethodRefId method, const Slot& instance);
  void check_method(MethodRefId method, const Slot& instance);
  void check_delegate_target(MethodRefId method, const Slot& target, const ResolvedSignature& invoke);
  const Instruction* preceding(uint32_t& at) const;

  TypeSystem& types_;
  Members& members_;
  const MethodDef& method_;
  const MethodBody& body_;
  const TypePtr own_type_;
  const ResolvedSignature signature_;
  const CodeShape shape_;
  const Regions regions_;
  Assignability relations_;
  SlotRules slots_{types_, relations_};
  Accessibility access_;

  std::vector<bool> is_join_;     // By index in the code: a branch or an exception can arrive there.
  bool this_is_constant_ = true;  // No `starg 0` or `ldarga 0`.
  std::map<uint32_t, State> states_;
  std::set<uint32_t> pending_;
  std::map<uint32_t, Fault> faults_;
  State state_;
  uint32_t at_ = 0;
};

/// The rules that more than one family of instructions can break.
inline constexpr Rule kTypeMismatch{"type-mismatch", "III.1.8.1.2.3"};
inline constexpr Rule kUnmanagedPointer{"unmanaged-pointer", "III.1.1.5.1"};
inline constexpr Rule kNeverVerifiable{"never-verifiable", "III.1.8"};
inline constexpr Rule kUninitializedThis{"uninitialized-this", "III.1.8.1.4"};
inline constexpr Rule kAccess{"access", "I.8.5.3"};
inline constexpr Rule kConstraint{"generic-constraint", "II.9.11"};

}  // namespace cilfuzz::cil
