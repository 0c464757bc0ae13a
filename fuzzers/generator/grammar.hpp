// The grammar of generated code.
//
// There is no syntax tree. An idiom is a function that emits instructions straight into the method, and calls
// value(), branch(), composite() or block() wherever it wants an arbitrary operand, condition or body. Those
// draw another idiom from a weighted menu, until the depth runs out and a variable ends the recursion. So any
// idiom, one that throws or has a side effect included, can turn up as any operand of any other.
//
// An idiom returns false, having emitted nothing, where it does not apply. Its signature says what it makes.
#pragma once

#include <span>
#include <variant>
#include <vector>

#include "fuzzers/generator/method.hpp"

namespace cilfuzz::generator {

/// Pushes a number of exactly this kind.
using ValueIdiom = bool (*)(Method&, Kind);
/// Pushes a struct of this type, or a reference to an instance of it.
using CompositeIdiom = bool (*)(Method&, const Type&);
/// Branches to the label about half of the time.
using ConditionIdiom = bool (*)(Method&, Label);
/// Leaves the stack as it was.
using StatementIdiom = bool (*)(Method&);

using Traits = uint8_t;
/// What a value idiom or a composite idiom can make.
inline constexpr Traits kIntegers = 1, kFloats = 2, kNumbers = kIntegers | kFloats, kReferences = 4,
                        kStructs = 8;
/// The idiom calls Method::risk(), so it is a good choice where an exception is wanted.
inline constexpr Traits kFaults = 16;
/// The statement holds other statements, so it needs room and a level of nesting.
inline constexpr Traits kNests = 32;

struct Idiom {
  std::variant<ValueIdiom, CompositeIdiom, ConditionIdiom, StatementIdiom> emit;
  Feature feature;
  uint8_t weight;
  Traits traits = 0;
};

using IdiomTable = std::span<const Idiom>;

// One table for each file in idioms/.
IdiomTable aliasing_idioms();
IdiomTable arithmetic_idioms();
IdiomTable array_idioms();
IdiomTable block_idioms();
IdiomTable call_idioms();
IdiomTable cast_idioms();
IdiomTable collection_idioms();
IdiomTable condition_idioms();
IdiomTable conversion_idioms();
IdiomTable correlation_idioms();
IdiomTable covariance_idioms();
IdiomTable enumerator_idioms();
IdiomTable flow_idioms();
IdiomTable folded_call_idioms();
IdiomTable generation_idioms();
IdiomTable generic_idioms();
IdiomTable guard_idioms();
IdiomTable handler_idioms();
IdiomTable identity_idioms();
IdiomTable intrinsic_idioms();
IdiomTable length_idioms();
IdiomTable loop_idioms();
IdiomTable memory_idioms();
IdiomTable memory_call_idioms();
IdiomTable near_repeat_idioms();
IdiomTable object_method_idioms();
IdiomTable pattern_idioms();
IdiomTable punning_idioms();
IdiomTable span_idioms();
IdiomTable stack_idioms();
IdiomTable tier_idioms();
IdiomTable token_idioms();

/// One seed's menus. Each lists an idiom as many times as its weight, which the seed also varies.
class Grammar {
 public:
  static Grammar full(Random& random, const FeatureSet& features);
  /// Only numbers computed from variables: for code that runs before the program's data exists.
  static Grammar numeric(Random& random, const FeatureSet& features);

  using Menu = std::vector<const Idiom*>;
  struct Menus {
    Menu all;
    Menu faulting;
  };
  Menus integers, floats, references, structs, conditions, statements;

 private:
  Grammar(Random& random, const FeatureSet& features, std::initializer_list<IdiomTable> tables);
  void add(const Idiom& idiom, size_t weight);
};

void value(Method& m, Kind kind);
/// A reference is never null.
void composite(Method& m, const Type& type);
void branch(Method& m, Label target);
void statement(Method& m);
/// Statements of about `size` instructions in all; at least one.
void block(Method& m, uint32_t size);
/// A block one level down, of a random size up to `most` that fits the room that is left.
void nested_block(Method& m, uint32_t most);
/// A small statement, while values wait on the stack.
void statement_in_expression(Method& m);
/// Statements that use up one of Method::hazards, if any idiom can.
void provoke(Method& m);

}  // namespace cilfuzz::generator
