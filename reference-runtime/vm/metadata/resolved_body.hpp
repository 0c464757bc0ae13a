// A method's IL with its operands loaded and its stacks typed: what every engine starts from.
#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <variant>
#include <vector>

#include "reference-runtime/cil/stack_typing.hpp"
#include "reference-runtime/vm/metadata/class.hpp"

namespace cilfuzz::vm {

/// The class that an operand names, or whose member it names, is Complete. The types of a field, of a
/// callee's signature (Method::signature is set) and of the locals have their sizes.
struct Operand {
  static constexpr uint32_t kNoSlot = UINT32_MAX;

  std::variant<std::monostate, Class*, Method*, Field*, const Signature*, const std::u16string*,
               const Failure*>
      value;
  /// In shared code, where the operand is canonical and its identity matters: the entry of the generic
  /// context that holds the exact one.
  uint32_t context_slot = kNoSlot;

  Class& type() const { return *std::get<Class*>(value); }
  /// For `newobj` of a string or an array this is a static method, to be called for its result.
  Method& method() const { return *std::get<Method*>(value); }
  /// `ldfld`, `ldflda` and `stfld` may name a static field (III.4.10).
  Field& field() const { return *std::get<Field*>(value); }
  const Signature& signature() const { return *std::get<const Signature*>(value); }
  const std::u16string& string() const { return *std::get<const std::u16string*>(value); }
  /// If not null, the instruction raises this in place of doing its work, and control stops there.
  const Failure* failure() const {
    const auto* found = std::get_if<const Failure*>(&value);
    return found != nullptr ? *found : nullptr;
  }
};

/// One entry of a runtime generic context (RGCTX): a record that shared code cannot have as a constant.
struct ContextEntry {
  /// Metadata files store the numbers.
  enum class Kind : uint8_t {
    Class,       ///< The class record of a type operand.
    Vector,      ///< For `newarr`: the class record of the array.
    FieldOwner,  ///< The class record of a static field's owner.
    Field,       ///< For `ldtoken`: the field record.
    Method,      ///< The method record. That in turn gives the class for `newobj`.
    /// For a `callvirt` that is constrained to a value type: the record of find_implementation()'s answer.
    ConstrainedMethod,
  };

  Kind kind = Kind::Class;
  uint32_t at = 0;  ///< The first instruction that needs it.
};

struct ResolvedBody {
  /// Valid by the rules that cil::type_stacks() checks. In a wrapper, ids in it mean nothing: use `operands`.
  const cil::MethodBody* il = nullptr;
  cil::StackTypes stacks;
  std::vector<Class*> locals;
  std::vector<Operand> operands;  ///< Parallel to il->code. Unreachable instructions have none.
  /// Parallel to il->clauses. Null except for a catch clause whose class can be loaded: no other ever
  /// matches. Where one is canonical, the body of the exact method has the class to match against.
  std::vector<Class*> catch_types;
  /// Whether the owner's static constructor is due on entry, before any of the method's handlers apply. It is
  /// also due before each access to a static field, once the operands are evaluated (II.10.5.3).
  bool initializes_owner = false;
  std::vector<ContextEntry> generic_context;

  // What the members above point into.
  std::unique_ptr<const cil::MethodBody> wrapper_il;
  std::vector<std::shared_ptr<const void>> owned;

  template <class Value>
  const Value* own(Value value) {
    auto kept = std::make_shared<const Value>(std::move(value));
    owned.push_back(kept);
    return kept.get();
  }
};

}  // namespace cilfuzz::vm
