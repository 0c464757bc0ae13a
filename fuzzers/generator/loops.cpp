#include "fuzzers/generator/loops.hpp"

#include "fuzzers/generator/grammar.hpp"
#include "fuzzers/generator/operands.hpp"

namespace cilfuzz::generator {
namespace {

using Order = Counting::Order;
using Plus = Endpoint::Plus;

class Loop {
 public:
  Loop(Method& m, const LoopPlan& plan, const LoopBody& body)
      : m_(m), code_(m.code), plan_(plan), counting_(plan.counting), body_(body) {}

  void emit() {
    prepare_bound();
    push(plan_.start, counting_.kind());
    perhaps_hide(counting_.kind());
    store_counter();

    const bool is_irreducible =
        plan_.may_skip_first_test && !body_.array && m_.sometimes(Feature::IrreducibleLoops, 35);
    if (is_irreducible) branch_one_in(m_, 2, side_entry_);
    // Code that only a backward branch reaches must start with an empty stack (ECMA-335 III.1.7.5).
    const bool enters_at_test = counting_.tests_first() && is_outside_expression_ && m_.random.coin();
    const bool tests_at_top = counting_.tests_first() && !enters_at_test && m_.random.coin();
    if (enters_at_test) code_.jump(Opcode::Br, test_);
    if (counting_.tests_first() && !enters_at_test && !tests_at_top) test(false, done_);

    {
      const Scoped repeats(code_.repeats, code_.repeats * (plan_.trips + 1));
      const Label head = code_.here();
      if (tests_at_top) test(false, done_);
      emit_body(is_irreducible);
      code_.place(next_);
      if (!steps_in_test()) {
        m_.load(counter_);
        step();
      }
      code_.place(test_);
      tests_at_top ? code_.jump(Opcode::Br, head) : test(true, head);
    }
    code_.place(done_);
    if (m_.random.percent(25)) observe(m_, {&counter_, 1});
  }

 private:
  bool steps_in_test() const {
    return counting_.order == Order::TestStepBody || counting_.order == Order::BodyTestStep;
  }

  void push(const Endpoint& endpoint, Kind kind) {
    switch (endpoint.plus) {
      case Plus::Nothing: return code_.integer(kind, endpoint.constant);
      case Plus::Counter: m_.load(endpoint.counter.variable); break;
      case Plus::Length:
        m_.load(*body_.array);
        length_of_array(m_, kind);
        break;
      case Plus::Choice: {
        const Scoped shallow(m_.depth, 1);
        value_within(m_, kind, unsigned_bits(endpoint.bits));
        code_.integer(kind, endpoint.unit);
        code_.emit(Opcode::Mul);
      }
    }
    add(kind, endpoint.constant);
  }

  void add(Kind kind, int64_t constant) {
    if (constant == 0) return;
    const bool subtracts = constant < 0 && constant > INT32_MIN;
    code_.integer(kind, subtracts ? -constant : constant);
    code_.emit(subtracts ? Opcode::Sub : Opcode::Add);
  }

  /// A compiler that knows nothing of a number has to test it before the loop, or make two copies of that.
  void perhaps_hide(Kind kind) {
    if (m_.sometimes(Feature::Calls, 25))
      m_.observer.pass_through_call(code_, kind, Observer::Inlining::Never);
  }

  void prepare_bound() {
    if (plan_.bound.plus != Plus::Choice && m_.random.percent(65)) return;
    push(plan_.bound, counting_.kind_of_bound());
    perhaps_hide(counting_.kind_of_bound());
    bound_ = m_.keep(counting_.kind_of_bound());
  }

  void push_bound() { bound_ ? m_.load(*bound_) : push(plan_.bound, counting_.kind_of_bound()); }

  void store_counter() {
    fit(m_, *m_[counter_].type, Transfer::Store);
    m_.store(counter_);
  }

  /// Stack: counter -> nothing.
  void step() {
    code_.integer(cil::is_shift(cil::info(counting_.step).operation) ? Kind::Int32 : counting_.kind(),
                  counting_.stride);
    code_.emit(counting_.step);
    store_counter();
  }

  void test(bool jumps_if_going_on, Label target) {
    const bool is_bound_first = m_.random.percent(15);
    if (is_bound_first) push_bound();
    m_.load(counter_);
    if (steps_in_test()) {
      code_.emit(Opcode::Dup);
      step();
    }
    add(counting_.kind(), counting_.offset);
    if (counting_.widening) code_.emit(*counting_.widening);
    if (!is_bound_first) push_bound();
    const Opcode branch = jumps_if_going_on ? counting_.test : opposite_of(counting_.test);
    code_.jump(is_bound_first ? mirror_of(branch) : branch, target);
  }

  /// A second way out, which a compiler may take for the one that counts.
  void exit_on_counter() {
    m_.load(counter_);
    code_.integer(counting_.kind(),
                  m_.random.percent(70) ? plan_.counters.back() : m_.random.pick(plan_.counters));
    const Label target = m_.random.percent(75) ? done_ : next_;
    code_.jump(
        m_.random.pick({Opcode::Beq, Opcode::Beq, Opcode::Bge, Opcode::Bgt, Opcode::BgtUn, Opcode::Blt}),
        target);
  }

  void emit_body(bool is_irreducible) {
    const Pushed visible(m_.visible, counter_);
    const Pushed known(m_.counters, {counter_, plan_.counters});
    m_[counter_].unread = true;
    // Nothing may skip the element that ends a loop which runs out of its array.
    body_.start(counter_);
    std::optional<Pushed<SafeIndex>> in_range;
    if (plan_.index_offset == 0) in_range.emplace(m_.safe_indices, SafeIndex{*body_.array, counter_});
    const size_t outer_exits = m_.exits.size();
    if (is_outside_expression_) m_.exits.push_back({m_.random.coin() ? next_ : done_, m_.regions});
    const bool has_exit = m_.sometimes(Feature::EarlyExits, 25);
    if (is_irreducible || (has_exit && m_.random.coin())) nested_block(m_, body_.size / 2);
    if (has_exit) exit_on_counter();
    code_.place(side_entry_);
    if (body_.size > 0) nested_block(m_, is_irreducible ? body_.size / 2 : body_.size);
    m_.exits.resize(outer_exits);
  }

  Method& m_;
  Emitter& code_;
  const LoopPlan& plan_;
  const Counting& counting_;
  const LoopBody& body_;
  const bool is_outside_expression_ = code_.depth() == 0;
  const VariableId counter_ = m_.add_temporary(m_.types.number(counting_.type));
  std::optional<VariableId> bound_;
  const Label side_entry_ = code_.new_label();
  const Label next_ = code_.new_label();
  const Label test_ = code_.new_label();
  const Label done_ = code_.new_label();
};

}  // namespace

void emit_loop(Method& m, const LoopPlan& plan, const LoopBody& body) { Loop(m, plan, body).emit(); }

}  // namespace cilfuzz::generator
