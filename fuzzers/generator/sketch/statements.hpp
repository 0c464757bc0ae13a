// The statements of a sketch, and the flow between them.
#pragma once

#include "fuzzers/generator/method.hpp"
#include "fuzzers/generator/sketch/expressions.hpp"

namespace cilfuzz::generator::sketch {

class Statements : Expressions {
 public:
  /// The last of the sketch's variables is the one that it returns.
  Statements(Context& context, Sketch& sketch, uint32_t size, bool is_plain)
      : Expressions(context, sketch, is_plain), size_(size) {}

  void draw_all();

 private:
  /// The labels of one try block or handler, or of the code outside them all.
  struct Targets {
    std::vector<int64_t> ahead;  ///< Jumped to, and not yet placed.
    std::vector<int64_t> behind;
    std::vector<int64_t> of_loops;  ///< For `break` and `continue`.
  };

  /// How a loop counts.
  struct Count {
    int64_t counter = 0;
    bool rises = true;
    bool is_short = false;     ///< A compiler can count its turns, and may unroll it.
    bool is_near_end = false;  ///< Of its type, and moving towards that.
    Test goes_on;
  };

  bool has_room() const { return sketch_.code.size() < size_; }
  void place(int64_t label) { add_labelled(Opcode::LabelMark, label); }

  template <class Push>
  void accumulate(Push push) {
    load(total_, Kind::Int32);
    if (random_.coin()) {
      constant(Kind::Int32, 31);
      add(Opcode::Mul);
    }
    push();
    add(Opcode::Add);
    store(total_);
  }

  template <class Stride>
  void step(int64_t variable, Opcode opcode, Stride stride) {
    const Kind kind = kind_of_variable(variable);
    load(variable, kind);
    stride(kind);
    add(context_.has(Feature::CheckedSteps) ? perhaps_checked(opcode) : opcode, kind);
    store(variable);
  }

  // statements.cpp
  template <class Body>
  void region(Body body);
  void statement();
  void block();
  void perhaps_place_label();
  int64_t any_target();
  void return_total();
  void simple_statement();
  void new_simple_statement();
  void assign(int64_t variable, int depth);
  void set(int64_t variable, int64_t value);
  void step_any_variable();
  void observe_number();
  void derive(int64_t source);
  void require_length();
  void access(int64_t array, const Code& at);
  void push_element();
  void replace_array();
  void try_catch();

  // branches.cpp
  void guard(const Code& value, int64_t array, int64_t otherwise);
  void guarded_use(const Code& value);
  void guarded_copy();
  void jump_anywhere();
  void if_else();
  Test comparison_with(const Code& value, int64_t number);
  void end_arm(int64_t join);
  void chain();
  void tested_join();
  std::vector<int64_t> any_table(const std::array<int64_t, 3>& arms);
  void dispatch();

  // loops.cpp
  void loop();
  Count start_counting();
  void count_between_any(Count& count, bool is_set);
  void count_a_few(Count& count);
  void scan(Count& count, bool is_set);
  std::vector<int64_t> start_followers();
  void loop_body(const Count& count, const std::vector<int64_t>& followers, int64_t done);
  void use_followers(const std::vector<int64_t>& followers, int64_t done);
  void step_counter(const Count& count);
  void step_followers(int64_t counter, const std::vector<int64_t>& followers);
  void step_by(int64_t variable, int64_t other);
  void rotate(int64_t first, int64_t second);

  const uint32_t size_;
  const int64_t total_ = static_cast<int64_t>(sketch_.variables.size()) - 1;
  uint32_t nesting_ = 0;
  bool is_in_clause_ = false;
  Targets targets_;
  std::vector<Code> earlier_;
};

}  // namespace cilfuzz::generator::sketch
