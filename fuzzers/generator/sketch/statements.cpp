// The statements of a sketch, and the flow between them.
#include "fuzzers/generator/counting.hpp"
#include "fuzzers/generator/method.hpp"
#include "fuzzers/generator/sketch/expressions.hpp"

namespace cilfuzz::generator::sketch {
namespace {

using enum Opcode;

TypeKind any_type(Context& context) {
  if (context.sometimes(Feature::SmallTypes, 14))
    return context.random.pick({TypeKind::I1, TypeKind::U1, TypeKind::I2, TypeKind::U2});
  if (context.sometimes(Feature::Int64, 12)) return TypeKind::I8;
  return context.random.percent(12) ? TypeKind::U4 : TypeKind::I4;
}

class Statements : Expressions {
 public:
  Statements(Context& context, Sketch& sketch, uint32_t size)
      : Expressions(context, sketch), context_(context), sketch_(sketch), size_(size) {}

  void draw_all() {
    for (auto local = int64_t{kParameters}; local < total_; ++local) {
      if (random_.percent(70)) assign(local, 0);
    }
    region([&] {
      while (has_room()) statement();
    });
    for (int count = random_.between(0, 2); count > 0; --count)
      accumulate([&] { load(any_integer(), Kind::Int32); });
    load(total_, Kind::Int32);
    add(Ret);
  }

 private:
  /// The labels of one try block or handler, or of the code outside them all.
  struct Targets {
    std::vector<int64_t> ahead;  ///< Jumped to, and not yet placed.
    std::vector<int64_t> behind;
    std::vector<int64_t> of_loops;  ///< For `break` and `continue`.
  };

  bool has_room() const { return sketch_.code.size() < size_; }
  void place(int64_t label) { add_labelled(LabelMark, label); }

  template <class Body>
  void region(Body body) {
    const Scoped own(targets_, {});
    body();
    for (const int64_t label : targets_.ahead) place(label);
  }

  void statement() {
    perhaps_place_label();
    if (nesting_ >= 3 || !has_room() || random_.percent(25 + 15 * nesting_)) return simple_statement();
    const Scoped deeper(nesting_, nesting_ + 1);
    const uint32_t form = random_.below(20);
    if (form < 6 && context_.has(Feature::Loops)) return loop();
    if (form < 10) return guarded_access();
    if (form < 13) return jump_anywhere();
    if (form < 14 && context_.has(Feature::Switch)) return dispatch();
    if (form < 16 && context_.has(Feature::Exceptions)) return try_catch();
    if_else();
  }

  void block() {
    for (int count = random_.pick({1, 1, 2, 3}); count > 0; --count) statement();
  }

  void perhaps_place_label() {
    const bool is_anywhere = context_.has(Feature::IrreducibleLoops);
    if (!targets_.ahead.empty() && (is_anywhere || targets_.of_loops.empty()) && random_.percent(35)) {
      place(targets_.ahead.back());
      targets_.behind.push_back(targets_.ahead.back());
      targets_.ahead.pop_back();
    } else if (is_anywhere && random_.percent(20)) {
      place(targets_.behind.emplace_back(new_label()));
    }
  }

  int64_t any_target() {
    if (!targets_.of_loops.empty() && random_.percent(60)) return random_.pick(targets_.of_loops);
    if (!targets_.behind.empty() && context_.sometimes(Feature::IrreducibleLoops, 45))
      return random_.pick(targets_.behind);
    if (targets_.ahead.empty() || random_.coin()) targets_.ahead.push_back(new_label());
    return random_.pick(targets_.ahead);
  }

  void simple_statement() {
    if (!earlier_.empty() && random_.percent(12)) {
      const Code earlier = random_.pick(earlier_);
      return append(random_.coin() ? earlier : nearly(earlier));
    }
    earlier_.push_back(apart([&] { new_simple_statement(); }));
    append(earlier_.back());
  }

  void new_simple_statement() {
    const uint32_t form = random_.below(20);
    if (form < 6) {
      const int depth = random_.between(0, 2);
      return assign(any_integer(), depth);
    }
    if (form < 9) return step_any_variable();
    if (form < 14) return access(index());
    if (form < 17) return accumulate([&] { number(Kind::Int32, 2); });
    if (form < 19) {
      number(Kind::Int32, 1);
      return add(Call, Kind::Int32, cil::index_of(Callee::Trace));
    }
    replace_array();
  }

  void assign(int64_t variable, int depth) {
    const Kind kind = kind_of_variable(variable);
    random_.percent(25) ? any_constant(kind) : number(kind, depth);
    store(variable);
  }

  template <class Stride>
  void step(int64_t variable, Opcode opcode, Stride stride) {
    const Kind kind = kind_of_variable(variable);
    load(variable, kind);
    stride(kind);
    add(context_.has(Feature::CheckedSteps) ? perhaps_checked(opcode) : opcode, kind);
    store(variable);
  }

  void step_any_variable() {
    const int64_t variable = any_integer();
    step(variable, random_.pick({Add, Add, Sub}),
         [&](Kind kind) { random_.percent(65) ? any_constant(kind) : number(kind, 0); });
  }

  template <class Push>
  void accumulate(Push push) {
    load(total_, Kind::Int32);
    if (random_.coin()) {
      constant(Kind::Int32, 31);
      add(Mul);
    }
    push();
    add(Add);
    store(total_);
  }

  void access(const Code& at) {
    const auto open = [&] {
      add(Ldloc, Kind::Object, any_array());
      append(at);
    };
    if (random_.percent(60)) {
      return accumulate([&] {
        open();
        load_element(Kind::Int32);
      });
    }
    open();
    push_element();
    add(Stelem);
  }

  void push_element() {
    if (sketch_.element != TypeKind::Object) {
      number(kind_of(sketch_.element), 1);
      if (fixed_range_of(sketch_.element).bits < 32) add(typed_opcode(Operation::Conv, sketch_.element));
    } else if (random_.coin()) {
      number(Kind::Int32, 1);
      add(Box);
    } else if (random_.percent(70)) {
      add(Ldloc, Kind::Object, any_array());
      append(index());
      add(Ldelem);
    } else {
      add(Ldnull);
    }
  }

  void replace_array() {
    const int64_t array = any_array();
    if (random_.percent(65)) {
      random_.coin() ? constant(Kind::Int32, random_.between(1, 8)) : number(Kind::Int32, 1);
      add(Newarr);
    } else {
      random_.percent(80) ? add(Ldloc, Kind::Object, 1 - array) : add(Ldnull);
    }
    add(Stloc, Kind::Object, array);
  }

  /// The tests are of the index, or of a variable in it, and may or may not keep it in range.
  void guarded_access() {
    const Code at = index();
    const int64_t skip = new_label();
    for (int count = random_.between(1, 2); count > 0; --count) {
      const Step* variable = random_.find(
          at, [](const Step& it) { return it.opcode == Ldloc && it.operand >= int64_t{kArrays}; });
      const bool is_lower = count == 2 || random_.percent(15);
      Test test{apart([&] {
        variable != nullptr&& random_.percent(35) ? load(variable->operand, Kind::Int32) : append(at);
        is_lower&& random_.percent(75) ? constant(Kind::Int32, random_.pick({0, 0, 0, 1, -1}))
                                       : limit(Kind::Int32);
      })};
      test.branch = is_lower ? random_.pick({Bge, Bge, Bgt, BneUn})
                             : random_.pick({Blt, Blt, BltUn, BltUn, Ble, BleUn});
      jump_unless(test, skip);
      remember(std::move(test));
      if (random_.percent(15)) simple_statement();
    }
    access(at);
    place(skip);
  }

  void jump_anywhere() {
    const int64_t target = any_target();
    if (random_.coin()) return jump_if(any_test(), target);
    const int64_t skip = new_label();
    jump_if(any_test(), skip);
    simple_statement();
    add_labelled(Br, target);
    place(skip);
  }

  /// Both arms may begin or end with one statement, which a compiler then moves out of them.
  void if_else() {
    const int64_t other = new_label();
    const int64_t then = new_label();
    if (random_.percent(30)) {
      const int64_t target = random_.coin() ? other : then;
      jump_if(any_test(), target);
    }
    jump_if(any_test(), other);
    place(then);
    if (random_.percent(45)) {
      block();
      return place(other);
    }
    const Code shared = random_.percent(40) ? apart([&] { simple_statement(); }) : Code();
    const bool is_at_head = random_.percent(35);
    const auto arm = [&](const Code& common) {
      if (is_at_head) append(common);
      block();
      if (!is_at_head) append(common);
    };
    const int64_t join = new_label();
    arm(shared);
    add_labelled(Br, join);
    place(other);
    arm(random_.percent(30) ? nearly(shared) : shared);
    place(join);
  }

  void dispatch() {
    const std::array arms{new_label(), new_label(), new_label()};
    std::vector<int64_t> table{arms[1], arms[2]};
    for (int count = random_.between(0, 5); count > 0; --count) {
      const int64_t target = random_.percent(15) ? any_target() : random_.pick(arms);
      table.insert(table.begin() + random_.below(table.size() + 1), target);
    }
    append(index());
    add(Switch, Kind::Int32, static_cast<int64_t>(sketch_.tables.size()));
    sketch_.tables.push_back(std::move(table));
    const int64_t join = new_label();
    for (const int64_t arm : arms) {
      place(arm);
      simple_statement();
      if (arm != arms.back() && random_.percent(70)) add_labelled(Br, join);
    }
    place(join);
  }

  /// Sets the counter, and returns the test on which the loop goes on.
  Test start_counting(int64_t counter, bool rises) {
    const Kind kind = kind_of_variable(counter);
    const auto endpoint = [&](bool is_top) {
      is_top || random_.percent(30) ? limit(kind) : constant(kind, random_.pick({0, 0, 0, 1, -1}));
    };
    if (random_.percent(80)) {
      endpoint(!rises);
      store(counter);
    }
    Test test{.kind = kind};
    test.operands = apart([&] {
      load(counter, kind);
      endpoint(rises);
    });
    test.branch = random_.pick({Blt, Blt, Blt, Blt, Ble, Ble, BneUn, BltUn, BleUn});
    if (!rises) test.branch = mirror_of(test.branch);
    return test;
  }

  void loop() {
    const int64_t counter = any_integer();
    const bool rises = random_.percent(60);
    const Test goes_on = start_counting(counter, rises);
    const int64_t head = new_label();
    const int64_t next = new_label();
    const int64_t done = new_label();
    const bool tests_at_top = random_.percent(45);
    if (!tests_at_top && random_.percent(80)) {
      Test entry = goes_on;
      if (random_.percent(20)) entry.operands = nearly(entry.operands);
      jump_unless(entry, done);
      if (random_.percent(25)) simple_statement();
    }
    place(head);
    if (tests_at_top) jump_unless(goes_on, done);
    remember(goes_on);
    {
      const Pushed breaks(targets_.of_loops, done);
      const Pushed continues(targets_.of_loops, next);
      const Code at = apart([&] { load(counter, Kind::Int32); });
      remember_index(at);
      if (random_.percent(65)) access(random_.percent(70) ? at : index());
      if (random_.percent(35)) step_any_variable();
      if (random_.percent(70)) block();
    }
    place(next);
    // A counter that moves away from its limit goes on until it wraps, or something throws.
    step(counter, rises == random_.percent(92) ? Add : Sub, [&](Kind kind) {
      if (random_.percent(85)) return constant(kind, random_.pick({1, 1, 1, 1, 2, 3}));
      random_.coin() ? any_constant(kind) : number(kind, 0);
    });
    tests_at_top ? add_labelled(Br, head) : jump_if(goes_on, head);
    place(done);
  }

  void try_catch() {
    const auto catches_any = [](const Catchable& it) { return it.catches != 0; };
    const std::vector<Catchable>& classes = context_.exceptions.catchables;
    const Clause clause{new_label(), new_label(), new_label(),
                        random_.coin() ? &classes.back() : random_.find(classes, catches_any)};
    for (const int64_t begin : {clause.begin, clause.handler}) {
      place(begin);
      region([&] { block(); });
      add_labelled(Leave, clause.end);
    }
    place(clause.end);
    sketch_.clauses.push_back(clause);
  }

  Context& context_;
  Random& random_ = context_.random;
  Sketch& sketch_;
  const uint32_t size_;
  const int64_t total_ =
      static_cast<int64_t>(sketch_.variables.size()) - 1;  ///< The variable that is returned.
  uint32_t nesting_ = 0;
  Targets targets_;
  std::vector<Code> earlier_;
};

}  // namespace

Sketch draw(Context& context, uint32_t size) {
  Sketch sketch{.element = context.sometimes(Feature::Boxing, 15) ? TypeKind::Object : any_type(context),
                .variables = std::vector(kArrays, TypeKind::Object)};
  const size_t count = kParameters + context.random.below(3);
  while (sketch.variables.size() < count) sketch.variables.push_back(any_type(context));
  sketch.variables.push_back(TypeKind::I4);
  Statements(context, sketch, size).draw_all();
  return sketch;
}

}  // namespace cilfuzz::generator::sketch
