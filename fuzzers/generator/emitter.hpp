// Appends instructions to one method body, and keeps the accounts: stack depth, size, steps, and which
// instructions are the subject.
#pragma once

#include <cstdint>
#include <functional>
#include <vector>

#include "fuzzers/generator/generator.hpp"
#include "fuzzers/generator/numbers.hpp"

namespace cilfuzz::generator {

using cil::Instruction;
using cil::Label;

/// A finished body, with its subject ranges. Those do not yet say which method they are in.
struct EmittedBody {
  cil::MethodBody body;
  std::vector<CodeRange> subject;
  uint32_t subject_instructions = 0;
};

class Emitter {
 public:
  /// For driver and observation code: none of it is the subject, and it has the shortest encodings.
  Emitter() = default;
  /// For subject code, `long_percent` of which has a longer encoding than it needs.
  Emitter(Random& random, uint32_t long_percent, uint32_t expected_size);

  /// For an instruction whose stack effect is fixed, and that has no label as its operand.
  void emit(Instruction instruction) {
    emit(instruction, instruction.info().pops, instruction.info().pushes);
  }
  void emit(Instruction instruction, int pops, int pushes) {
    body_.code.push_back(instruction);
    depth_ += pushes - pops;
    if (depth_ > max_depth_) max_depth_ = depth_;
    falls_through_ = cil::falls_through(instruction.info().flow);
    if (in_subject_) ++size_;
    steps_ += repeats;
  }
  void int32(int32_t value) { integer(Kind::Int32, value); }
  /// Truncates `value` to the kind.
  void integer(Kind kind, int64_t value);
  void real(Kind kind, double value);
  /// From now on this emits each constant of the subject. `push` emits it plainly.
  using Interceptor = std::function<void(Kind kind, const std::function<void()>& push)>;
  void intercept_constants(Interceptor interceptor) { interceptor_ = std::move(interceptor); }
  /// `ldarg`, `ldloca`, `stloc` and the like, given in the long form.
  void variable(Opcode opcode, uint32_t number) { numbered(opcode, static_cast<int32_t>(number)); }
  /// A branch or `leave`, given in the long form.
  void jump(Opcode opcode, Label target);
  void switch_to(std::vector<Label> targets);
  /// With the stack effect of the method's signature.
  void call(const cil::Module& module, cil::MethodRefId method, Opcode opcode = Opcode::Call);
  void ret() { emit(Opcode::Ret, depth_, 0); }

  Label new_label();
  void place(Label label);
  Label here();
  /// The start of a handler or filter, which begins with `depth` values on the stack.
  Label handler_here(int depth);
  void add_clause(const cil::ExceptionClause& clause) { body_.clauses.push_back(clause); }
  uint32_t add_local(cil::TypeId type) { return body_.add_local(type); }

  /// A stretch of code that leaves one value on the stack, or for a statement none.
  struct Expression {
    size_t begin = 0;
    size_t end = 0;
    uint64_t steps = 0;
    int peak = 0;  ///< A bound on the stack that it needs.
  };
  Expression begin_expression() const { return {body_.code.size(), 0, steps_, depth_}; }
  void end_expression(Expression& expression) const;
  /// One that holds a label cannot be repeated, nor one that needs an empty stack.
  bool can_repeat(const Expression& expression) const;
  void repeat(const Expression& expression, int results = 1);

  /// Returns the setting that it replaces.
  bool set_subject(bool in_subject);
  bool is_subject() const { return in_subject_; }

  int depth() const { return depth_; }
  /// Subject instructions so far.
  uint32_t size() const { return size_; }
  /// A bound on the instructions that one call executes, callees included.
  uint64_t steps() const { return steps_; }
  void add_steps(uint64_t steps) { steps_ += steps * repeats; }

  const std::vector<Instruction>& instructions() const { return body_.code; }
  EmittedBody finish();

  /// How often the code being emitted runs in one call: the product of the enclosing loops' trip counts.
  uint32_t repeats = 1;

 private:
  bool wants_long_form() { return long_percent_ != 0 && random_->percent(long_percent_); }
  void numbered(Opcode opcode, int32_t number);
  void plain_integer(Kind kind, int64_t value);
  void plain_real(Kind kind, double value);

  Interceptor interceptor_;
  cil::MethodBody body_;
  std::vector<CodeRange> subject_;
  std::vector<int> label_depths_;
  Random* random_ = nullptr;
  uint32_t long_percent_ = 0;
  uint32_t subject_begin_ = 0;
  uint32_t size_ = 0;
  uint64_t steps_ = 0;
  int depth_ = 0;
  int max_depth_ = 0;
  bool falls_through_ = true;
  bool in_subject_ = false;
};

}  // namespace cilfuzz::generator
