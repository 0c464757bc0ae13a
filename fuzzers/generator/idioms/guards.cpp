// An element of an array, behind tests of its index and of the array's length. A compiler removes the bounds
// check if the tests seem to make it needless. They are drawn at random, and then tried on every index and
// length, to learn whether they do.
#include "fuzzers/generator/counting.hpp"
#include "fuzzers/generator/grammar.hpp"
#include "fuzzers/generator/instances.hpp"
#include "fuzzers/generator/loops.hpp"
#include "fuzzers/generator/operands.hpp"
#include "fuzzers/generator/places.hpp"

namespace cilfuzz::generator {
namespace {

using enum Opcode;

/// The variable is from kLeast to kLeast + 15, or that plus the least int32, or else anything at all.
constexpr int kLeast = -4;
constexpr int kVariableBits = 4;

struct Term {
  enum class Base : uint8_t { Zero, Variable, Length };

  Base base = Base::Zero;
  int constant = 0;

  int64_t at(int64_t variable, int length) const {
    return wrapping_sum(Kind::Int32,
                        base == Base::Variable ? variable
                        : base == Base::Length ? length
                                               : 0,
                        constant);
  }
};
using Base = Term::Base;

struct Guard {
  Term left;
  Opcode test = Blt;
  Term right;
};

struct Access {
  Term index;
  std::vector<Guard> guards;
  bool may_wrap = false;  ///< The variable may be about the least int32 too.

  /// Whether it is made for some variable and length, with an index that is in range or with one that is not.
  bool is_made(bool in_range) const {
    return is_made_about(0, in_range) || (may_wrap && is_made_about(INT32_MIN, in_range));
  }

  bool is_made_about(int64_t centre, bool in_range) const {
    for (int length = kMinLength; length <= kMaxLength; ++length) {
      for (int offset = kLeast; offset < kLeast + (1 << kVariableBits); ++offset) {
        const int64_t variable = wrapping_sum(Kind::Int32, centre, offset);
        const auto passes = [&](const Guard& it) {
          return Counting{.test = it.test}.goes_on(it.left.at(variable, length),
                                                   it.right.at(variable, length));
        };
        const int64_t at = index.at(variable, length);
        if ((at >= 0 && at < length) == in_range && std::all_of(guards.begin(), guards.end(), passes))
          return true;
      }
    }
    return false;
  }
};

int small_offset(Random& random) { return random.pick({0, 0, 0, 0, 0, 1, -1, -1, 2, -2}); }

/// Each guard is one that would do, or nearly. They come in any order.
Access any_access(Random& random) {
  Access access{{random.pick({Base::Variable, Base::Variable, Base::Variable, Base::Zero, Base::Length}),
                 small_offset(random)}};
  Term& index = access.index;
  if (index.base != Base::Variable)
    index.constant =
        index.base == Base::Zero ? random.between(3, kMaxLength) : -random.between(3, kMaxLength);
  const auto add = [&](Term left, std::initializer_list<Opcode> tests, Term right) {
    const Guard guard{left, random.pick(tests), right};
    const auto place = access.guards.begin() + random.below(access.guards.size() + 1);
    access.guards.insert(place, random.percent(70) ? guard : Guard{right, mirror_of(guard.test), left});
  };
  if (index.base != Base::Variable) {
    add({Base::Length}, {Bgt, Bge, BgtUn, BgeUn, Beq, BneUn},
        {Base::Zero, std::abs(index.constant) + small_offset(random)});
    return access;
  }
  access.may_wrap = random.percent(30);
  const auto any_tested = [&] { return Term{Base::Variable, random.coin() ? index.constant : 0}; };
  if (random.percent(65)) {
    const Term tested = any_tested();
    add(tested, {Bge, Bge, Bgt, BneUn}, {Base::Zero, small_offset(random)});
  }
  for (int count = random.pick({1, 1, 1, 2}); count > 0; --count) {
    const Term limit = random.percent(75) ? Term{Base::Length, small_offset(random)}
                                          : Term{Base::Zero, kMinLength + small_offset(random)};
    add(any_tested(), {Blt, Blt, BltUn, BltUn, Ble, BleUn}, limit);
  }
  return access;
}

class GuardedAccess {
 public:
  GuardedAccess(Method& m, Access access) : m_(m), access_(std::move(access)) {}

  void emit(bool may_throw) {
    m_.random.percent(35) ? new_instance(m_, type_) : composite(m_, type_);
    array_ = m_.keep(type_);
    // Where it may throw, the variable can be anything, such as what the last trip of a loop left there.
    const std::optional<LoopPlan> loop =
        may_throw && m_.spare_steps() > 200 && m_.sometimes(Feature::Loops, 35) ? plan_loop(m_, 4, 0)
                                                                                : std::nullopt;
    loop ? m_.code.int32(m_.random.between(0, 2)) : push_variable_value();
    variable_ = m_.keep(Kind::Int32);
    loop ? emit_loop(m_, *loop, {.start = [&](VariableId) { test_and_use(true); }}) : test_and_use(false);
  }

 private:
  void push_variable_value() {
    value_within(m_, Kind::Int32, unsigned_bits(kVariableBits));
    m_.code.int32(kLeast);
    m_.code.emit(Add);
    if (access_.may_wrap) {
      value_within(m_, Kind::Int32, unsigned_bits(1));
      m_.code.int32(INT32_MIN);
      m_.code.emit(Mul);
      m_.code.emit(Add);
    }
    if (m_.sometimes(Feature::Calls, 30))
      m_.observer.pass_through_call(m_.code, Kind::Int32, Observer::Inlining::Never);
  }

  void push(const Term& term) {
    if (term.base == Base::Zero) return m_.code.int32(term.constant);
    m_.load(term.base == Base::Variable ? variable_ : array_);
    if (term.base == Base::Length) length_of_array(m_, Kind::Int32);
    if (term.constant == 0) return;
    m_.code.int32(std::abs(term.constant));
    m_.code.emit(term.constant > 0 ? Add : Sub);
  }

  void test_and_use(bool changes_variable) {
    const Label skip = m_.code.new_label();
    for (const Guard& guard : access_.guards) {
      push(guard.left);
      push(guard.right);
      m_.code.jump(opposite_of(guard.test), skip);
    }
    m_.load(array_);
    push(access_.index);
    read_or_update(m_, element_of(type_));
    if (changes_variable) {
      m_.random.coin() ? m_.load(variable_) : push_variable_value();
      m_.code.int32(m_.random.pick({1, 1, -1, 2, INT32_MAX}));
      m_.code.emit(Add);
      m_.store(variable_);
    }
    m_.code.place(skip);
  }

  Method& m_;
  Access access_;
  const Type& type_ = *m_.random.pick(m_.scope.arrays);
  VariableId array_{};
  VariableId variable_{};
};

bool guarded_access(Method& m) {
  if (!m.has(Feature::Branches)) return false;
  const bool may_throw = m.risk(kIndexOutOfRange);
  const Scoped shallow(m.depth, std::min(m.depth, 1));
  for (int attempt = 0; attempt < 8; ++attempt) {
    Access access = any_access(m.random);
    if (access.is_made(false) != may_throw || !access.is_made(!may_throw)) continue;
    GuardedAccess(m, std::move(access)).emit(may_throw);
    return true;
  }
  return false;
}

constexpr Idiom kIdioms[] = {{guarded_access, Feature::Arrays, 5, kFaults}};

}  // namespace

IdiomTable guard_idioms() { return kIdioms; }

}  // namespace cilfuzz::generator
