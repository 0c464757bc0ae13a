// One method's IL as C# statements.
//
// The instructions are run on a stack of expressions, so that an instruction with a result builds a larger
// expression, and one without becomes a statement. C# evaluates operands from left to right, which is the
// order in which IL pushed them. So the order of effects changes only where a statement would overtake an
// expression that still waits on the stack, and that expression is then assigned to a temporary first.
//
// A constant goes into a temporary too wherever C# would fold the operation, which it may refuse to do, and
// which would leave the compiler under test nothing to get wrong. Roslyn turns such temporaries back into
// stack slots.
#pragma once

#include <map>

#include "fuzzers/csharp/code/conversions.hpp"
#include "fuzzers/csharp/code/statements.hpp"
#include "reference-runtime/cil/attributes.hpp"
#include "reference-runtime/cil/regions.hpp"

namespace cilfuzz::csharp {

struct PrintedBody {
  std::optional<std::string> initializer;  ///< Of a constructor that calls another: "base(1)".
  Lines lines;
};

PrintedBody print_body(Context& context, const cil::TypeDef& owner, const cil::MethodDef& method);

/// "a0", counting without `this`.
std::string parameter_name(size_t index);

class Body {
 public:
  /// What is known of one stack slot at one label. It only grows, and the method is translated again until
  /// it stays the same.
  struct Join {
    TypePtr type = nullptr;  ///< Null while only `null` has arrived.
    bool differs = false;    ///< Between paths, so that it needs a variable.

    bool operator==(const Join&) const = default;
  };
  /// A place in the code, and an index in the stack.
  using Slot = std::pair<uint32_t, uint32_t>;
  using Joins = std::map<Slot, Join>;

  Body(Context& context, const cil::TypeDef& owner, const cil::MethodDef& method,
       const cil::StackTypes& stacks, Joins& joins);

  PrintedBody print();

 private:
  using Instruction = cil::Instruction;
  using Region = cil::Region;

  // body.cpp: the stack and the variables.
  void translate(const Instruction& instruction);
  void translate_basic(const Instruction& instruction);
  void push(Expression value) { stack_.push_back(std::move(value)); }
  Expression pop();
  void duplicate();
  void emit(Statement statement);
  void emit(Expression statement) { emit(Statement{.expression = std::move(statement)}); }
  /// Assigns a value on the stack to a temporary, after any below it whose effects come first.
  void spill(size_t index);
  void spill_effects(size_t count);
  void discard(const Expression& value);
  /// Spills the lowest of the operands on top of the stack, if all are constants.
  void prevent_folding(size_t operands);
  uint32_t add_variable(Variable::Role role, char initial, TypePtr type);
  uint32_t variable_of(const Instruction& instruction) const;
  Expression read(uint32_t variable);
  Expression address_of(uint32_t variable);
  void assign(uint32_t variable, const Expression& value);
  Expression converted(const Expression& value, TypePtr type, Use use);
  /// The instruction after this one, if only this one leads to it and it has that operation.
  const Instruction* followed_by(cil::Operation operation) const;
  TypePtr builtin(TypeKind kind) { return types_.builtin(kind); }
  /// That of the operand, or of the mnemonic.
  TypePtr type_of(const Instruction& instruction);

  // arithmetic.cpp
  void translate_arithmetic(const Instruction& instruction);
  void binary(cil::Operation operation);
  void shift(cil::Operation operation);
  void unary(cil::Operation operation);
  void convert(const Instruction& instruction);
  Expression compare(cil::Operation operation);
  TypePtr operand_type(const Expression& left, const Expression& right, std::optional<bool> is_unsigned);

  // flow.cpp
  void find_labels();
  uint32_t label_for(cil::Label target, uint32_t from);
  Statements translate_region(const Region* region, std::vector<Expression> stack = {});
  void translate_try(const Region& outermost);
  Block translate_handler(uint32_t index, Statement& statement);
  std::string translate_filter(uint32_t index, uint32_t exception, Statement& statement);
  const Region* region_at(cil::Label begin, uint32_t clause) const;
  void translate_branch(const Instruction& instruction);
  void translate_exception(const Instruction& instruction);
  void settle_stack();
  Statements hand_over(uint32_t place);
  Statements jump_to(cil::Label target);
  void arrive(uint32_t place);
  void make_conditional();

  // memory.cpp
  void translate_memory(const Instruction& instruction);
  void translate_field(const Instruction& instruction);
  void translate_array(const Instruction& instruction);
  void translate_object(const Instruction& instruction);
  void test_type(TypePtr type);
  Expression load(Expression place);
  void store(const Expression& place, const Expression& value);
  void store_indirect(TypePtr type);
  void block_operation(cil::Operation operation);
  /// Whether a location of type `held` can be used as it is, by an instruction that names `named`.
  bool serves_as(TypePtr held, TypePtr named, bool is_store);
  Expression field_place(cil::FieldRefId id, const Expression* holder);
  Expression element_place(const Expression& array, std::span<const Expression> indices);
  Expression new_array(TypePtr type, std::span<const Expression> lengths);
  Expression index_from(const Expression& value);
  /// What goes before the name of a static member.
  std::string qualifier(TypePtr owner, const std::string& name);

  // calls.cpp
  void translate_call(const Instruction& instruction);
  void call(const Instruction& instruction);
  void call_array_method(const Instruction& instruction);
  void new_array_with_bounds(TypePtr type);
  Expression construct(cil::MethodRefId id);
  void call_constructor(cil::MethodRefId id);
  void call_indirectly(const Instruction& instruction);
  void load_function(const Instruction& instruction);
  void finish_call(Expression result);
  void return_value();
  std::vector<Operand> pop_arguments(std::span<const TypePtr> parameters, const cil::MethodDef* callee,
                                     bool is_overloaded);
  std::vector<Operand> pop_arguments(cil::MethodRefId id);
  Operand receiver(Expression value, cil::MethodRefId id, bool is_virtual_call);
  std::string method_name(cil::MethodRefId id);
  TypePtr function_pointer_type(const cil::ResolvedSignature& signature, cil::Abi abi);

  Context& context_;
  cil::TypeSystem& types_;
  const TypePtr owner_;
  const cil::MethodDef& method_;
  const cil::MethodBody& body_;
  const cil::ResolvedSignature signature_;
  const cil::StackTypes& stacks_;
  const cil::CodeShape shape_;
  const cil::Regions regions_;
  Conversions conversions_;
  Joins& joins_;

  std::vector<Variable> variables_;  ///< The arguments, the locals, and then ours.
  std::map<char, uint32_t> name_counts_;
  /// By place, and by the region in which the label stands: a try block can begin with a loop.
  std::map<std::pair<uint32_t, const Region*>, uint32_t> labels_;
  std::map<uint32_t, uint32_t> jump_counts_;  ///< By label.
  std::set<uint32_t> loop_heads_;
  uint32_t label_count_ = 0;
  std::map<Slot, Expression> first_arrivals_;
  std::map<Slot, uint32_t> join_variables_;
  std::optional<std::string> initializer_;

  uint32_t at_ = 0;
  bool falls_through_ = true;
  std::optional<uint32_t> finally_end_;  ///< The label at the end of the `finally` handler that we are in.
  std::vector<Expression> stack_;
  Statements statements_;
};

}  // namespace cilfuzz::csharp
