// The expressions and tests of a sketch. Each is remembered, and later ones often repeat it, exactly or
// nearly. So what a compiler has learnt at one place bears on another.
#pragma once

#include "fuzzers/generator/sketch/sketch.hpp"

namespace cilfuzz::generator::sketch {

struct Test {
  Code operands;
  Opcode branch = Opcode::Blt;  ///< On two numbers, or on an array and null.
  Kind kind = Kind::Int32;
};

/// Each function appends to the sketch's code, unless it returns what it drew.
class Expressions {
 public:
  /// A plain sketch keeps mostly to sums and multiples, whose ranges a compiler can follow.
  Expressions(Context& context, Sketch& sketch, bool is_plain);

  void add(Opcode opcode, Kind kind = Kind::Int32, int64_t operand = 0) {
    sketch_.code.push_back({opcode, kind, operand});
  }
  void add_labelled(Opcode opcode, int64_t label) { add(opcode, Kind::Int32, label); }
  int64_t new_label() { return sketch_.labels++; }

  /// What `draw` appends, taken out again.
  template <class Draw>
  Code apart(Draw draw) {
    const auto begin = static_cast<ptrdiff_t>(sketch_.code.size());
    draw();
    Code part(sketch_.code.begin() + begin, sketch_.code.end());
    sketch_.code.erase(sketch_.code.begin() + begin, sketch_.code.end());
    return part;
  }
  /// The labels that it places are new each time.
  void append(const Code& part);
  /// With one constant, variable or operator changed.
  Code nearly(Code part);

  int64_t any_array() { return random_.percent(70) ? 0 : 1; }
  int64_t any_variable();
  /// To be read: often one of those in focus.
  int64_t any_integer();
  /// An int32 that nothing has used yet, while there is room for one.
  int64_t new_local();
  Code value_of(int64_t variable) {
    return apart([&] { load(variable, Kind::Int32); });
  }
  Kind kind_of_variable(int64_t variable) const;
  void load(int64_t variable, Kind kind);
  /// The value has the kind of the variable.
  void store(int64_t variable);

  void constant(Kind kind, int64_t value) { add(Opcode::LdcI4, kind, value); }
  void any_constant(Kind kind);
  void far_constant(Kind kind);
  void number(Kind kind, int depth);
  /// Stack: number -> its sum with a constant or a variable, or a multiple of it.
  void offset_or_scale(Kind kind);
  /// Stack: number -> a small multiple of it.
  void scale(Kind kind, bool is_checked);
  void length_of(int64_t array);
  /// What a counter or an index is compared with: mostly a constant, or about the length of an array.
  void limit(Kind kind);
  Code index();
  void remember_index(Code index) { indices_.push_back(std::move(index)); }
  void remember_number(Code number) { numbers_.push_back(std::move(number)); }
  /// The length of a new array. Tests have it as a limit too, before the array is made or after.
  Code size();
  void remember_size(Code size) { sizes_.push_back(std::move(size)); }
  /// Stack: array, index -> number.
  void load_element(Kind kind);
  Opcode perhaps_checked(Opcode opcode);

  Opcode any_comparison();
  Test any_test();
  /// One that may or may not keep an int32 from falling below an array's indices, or from rising above them.
  Test bound_on(const Code& value, bool is_lower, int64_t array);
  void remember(Test test) { tests_.push_back(std::move(test)); }
  void jump_if(const Test& test, int64_t label);
  void jump_unless(Test test, int64_t label);

 protected:
  Context& context_;
  Random& random_ = context_.random;
  Sketch& sketch_;
  std::vector<int64_t> focus_;  ///< The variables that the enclosing statements are about.

 private:
  void convert(Kind from, Kind to);
  void length(Kind kind);
  void add_small_constant(Kind kind);
  void leaf(Kind kind);
  void operation(Kind kind, int depth);
  void binary(Kind kind, int depth);
  void narrow(Kind kind, int depth);
  void select(Kind kind, int depth);
  void flag(const Test& test);

  const bool is_plain_;
  const uint32_t checked_percent_ = random_.pick({4U, 12U, 12U, 45U});
  int64_t far_constant_ = 0;   ///< One that is not small.
  std::vector<Code> numbers_;  ///< Of int32.
  std::vector<Code> indices_;
  std::vector<Code> sizes_;
  std::vector<Test> tests_;
  bool is_in_test_ = false;
};

}  // namespace cilfuzz::generator::sketch
