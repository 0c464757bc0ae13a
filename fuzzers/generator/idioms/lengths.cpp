// Sums and differences of an array's length, carried from block to block and then compared. What a compiler
// infers about these is what it removes bounds checks by, and it infers most where it saw the array made.
#include "fuzzers/generator/grammar.hpp"
#include "fuzzers/generator/operands.hpp"

namespace cilfuzz::generator {
namespace {

class Lengths {
 public:
  explicit Lengths(Method& m) : m_(m), array_(array_to_measure(m)) {}

  /// Computes a sum, and keeps it for the next.
  void derive() {
    push_sum();
    latest_ = m_.keep(Kind::Int32);
    if (m_.sometimes(Feature::Branches, 65)) one_time_in(m_, 2, [&] { observe(m_, {&*latest_, 1}); });
  }

  void push_sum() {
    const bool is_swapped = m_.random.percent(30);
    is_swapped ? push_term() : push_length();
    is_swapped ? push_length() : push_term();
    m_.code.emit(m_.random.pick({Opcode::Sub, Opcode::Sub, Opcode::Add}));
  }

  void push_limit() {
    if (m_.random.percent(25)) return push_length();
    m_.code.int32(m_.random.coin() ? 0 : m_.random.between(-2, 8));
  }

 private:
  void push_length() {
    m_.load(array_);
    length_of_array(m_, Kind::Int32);
  }

  void push_term() {
    if (latest_ && m_.random.percent(80)) return m_.load(*latest_);
    m_.random.percent(80) ? m_.code.int32(m_.random.between(-2, 8))
                          : value_within(m_, Kind::Int32, signed_bits(3));
  }

  Method& m_;
  VariableId array_;
  std::optional<VariableId> latest_;
};

bool compare_lengths(Method& m, Label target) {
  if (m.scope.arrays.empty() || m.constants_only || m.eager) return false;
  const Scoped simple(m.depth, 0);
  Lengths lengths(m);
  for (int count = m.random.pick({0, 1, 1, 1, 2}); count > 0; --count) lengths.derive();
  lengths.push_sum();
  lengths.push_limit();
  m.code.jump(m.random.pick({Opcode::Blt, Opcode::Ble, Opcode::Bgt, Opcode::Bge, Opcode::BltUn, Opcode::BgeUn,
                             Opcode::Beq}),
              target);
  return true;
}

constexpr Idiom kIdioms[] = {{compare_lengths, Feature::Correlations, 1}};

}  // namespace

IdiomTable length_idioms() { return kIdioms; }

}  // namespace cilfuzz::generator
