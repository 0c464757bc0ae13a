// The loops of a sketch. Beside its counter, a loop may have followers: variables that change in each turn
// too, by a constant or by each other. A compiler tries to tell which of them only rise or only fall.
#include "fuzzers/generator/counting.hpp"
#include "fuzzers/generator/sketch/statements.hpp"

namespace cilfuzz::generator::sketch {

using enum Opcode;

void Statements::loop() {
  const Count count = start_counting();
  const std::vector<int64_t> followers = start_followers();
  const int64_t head = new_label();
  const int64_t next = new_label();
  const int64_t done = new_label();
  const bool tests_at_top = random_.percent(45);
  if (!tests_at_top && random_.percent(80)) {
    Test entry = count.goes_on;
    if (random_.percent(20)) entry.operands = nearly(entry.operands);
    jump_unless(entry, done);
    if (random_.percent(25)) simple_statement();
  }
  place(head);
  if (tests_at_top) jump_unless(count.goes_on, done);
  remember(count.goes_on);
  {
    const Pushed breaks(targets_.of_loops, done);
    const Pushed continues(targets_.of_loops, next);
    loop_body(count, followers, done);
  }
  place(next);
  step_followers(count.counter, followers);
  if (followers.empty() || random_.percent(90)) {
    step_counter(count);
  } else {
    step_by(count.counter, followers.front());
  }
  tests_at_top ? add_labelled(Br, head) : jump_if(count.goes_on, head);
  place(done);
}

/// The counter may go on from where an enclosing statement left it.
Statements::Count Statements::start_counting() {
  const bool is_inherited = !focus_.empty() && random_.percent(focus_.size() == 1 ? 35 : 15);
  Count count{.counter = is_inherited     ? focus_.back()
                         : random_.coin() ? new_local()
                                          : any_variable(),
              .rises = random_.percent(65)};
  count.goes_on.kind = kind_of_variable(count.counter);
  const Opcode branch = random_.pick({Blt, Blt, Blt, Blt, Ble, Ble, BneUn, BltUn, BleUn});
  count.goes_on.branch = count.rises ? branch : mirror_of(branch);
  const bool is_set = !is_inherited && random_.percent(85);
  if (random_.percent(is_inherited ? 40 : 5)) {
    scan(count, is_set);
  } else {
    is_set&& random_.percent(30) ? count_a_few(count) : count_between_any(count, is_set);
  }
  return count;
}

void Statements::count_between_any(Count& count, bool is_set) {
  const Kind kind = count.goes_on.kind;
  const auto endpoint = [&](bool is_top) {
    is_top || random_.percent(30) ? limit(kind) : constant(kind, random_.pick({0, 0, 0, 1, -1}));
  };
  if (is_set) {
    endpoint(!count.rises);
    store(count.counter);
  }
  count.goes_on.operands = apart([&] {
    load(count.counter, kind);
    endpoint(count.rises);
  });
}

/// The bound is a little way from the start, so a compiler can count the turns. It may lie behind.
void Statements::count_a_few(Count& count) {
  const Kind kind = count.goes_on.kind;
  const int64_t direction = count.rises ? 1 : -1;
  count.is_short = true;
  count.is_near_end = random_.percent(35);
  const bool is_behind = random_.percent(count.is_near_end ? 40 : 5);
  const int64_t distance = direction * (is_behind ? -random_.between(1, 2) : random_.between(2, 4));
  if (random_.percent(is_behind ? 60 : 10)) count.goes_on.branch = BneUn;
  if (!count.is_near_end && random_.percent(25)) {
    const int64_t start = any_variable();
    load(start, kind);
    store(count.counter);
    count.goes_on.operands = apart([&] {
      load(count.counter, kind);
      load(start, kind);
      constant(kind, distance);
      add(Add, kind);
    });
    return;
  }
  const Range range = signed_bits(fixed_width_of(kind));
  const int64_t start =
      count.is_near_end ? (count.rises ? range.greatest() : range.least()) - direction * random_.between(0, 3)
      : count.rises     ? random_.pick({0, 0, 0, 1})
                        : random_.between(2, 4);
  set(count.counter, start);
  count.goes_on.operands = apart([&] {
    load(count.counter, kind);
    constant(kind, wrapping_sum(kind, start, distance));
  });
}

/// Only an element ends the loop, or the bounds check.
void Statements::scan(Count& count, bool is_set) {
  if (is_set) assign(count.counter, 0);
  count.goes_on.kind = Kind::Int32;
  count.goes_on.branch = random_.pick({BneUn, BneUn, Blt, Bgt});
  count.goes_on.operands = apart([&] {
    add(Ldloc, Kind::Object, any_array());
    load(count.counter, Kind::Int32);
    load_element(Kind::Int32);
    constant(Kind::Int32, random_.between(-1, kElementRange - 2));
  });
}

std::vector<int64_t> Statements::start_followers() {
  std::vector<int64_t> followers(random_.pick({0U, 0U, 0U, 0U, 1U, 1U, 2U}));
  for (int64_t& follower : followers) {
    follower = new_local();
    random_.percent(followers.size() == 1 ? 60 : 85) ? set(follower, random_.pick({0, 0, 0, 1, -1, -1}))
                                                     : assign(follower, 0);
  }
  return followers;
}

/// The body of a short loop is mostly of what folds in each copy, and is small enough to be copied.
void Statements::loop_body(const Count& count, const std::vector<int64_t>& followers, int64_t done) {
  std::vector<int64_t> related = followers;
  related.push_back(count.counter);
  const Scoped own(focus_, related);
  const Code at = value_of(count.counter);
  if (!count.is_near_end) remember_index(at);
  if (!followers.empty()) use_followers(followers, done);
  if (random_.percent(count.is_near_end ? 10 : count.is_short || !followers.empty() ? 35 : 65)) {
    const int64_t array = any_array();
    access(array, random_.percent(70) ? at : index());
  }
  if (random_.percent(10)) derive(count.counter);
  if (sketch_.home != Home::Parameters && random_.percent(25)) replace_array();
  if (context_.sometimes(Feature::Switch, count.is_short && !count.is_near_end ? 40 : 5)) dispatch();
  if (random_.percent(count.is_short ? 45 : 12)) {
    const Scoped any(focus_, random_.coin() ? focus_ : std::vector<int64_t>());
    jump_if(any_test(), done);
  }
  if (random_.percent(20)) step_any_variable();
  if (random_.percent(count.is_short || !followers.empty() ? 35 : 70)) block();
}

void Statements::use_followers(const std::vector<int64_t>& followers, int64_t done) {
  const bool is_alone = followers.size() == 1;
  // With a bound on each, a compiler can rule out that their sums overflow.
  if (random_.percent(is_alone ? 20 : 65)) {
    for (const int64_t follower : followers) {
      Test below = comparison_with(value_of(follower), random_.between(3, 9));
      below.branch = random_.pick({Blt, Blt, Ble});
      jump_unless(below, done);
    }
  }
  if (random_.percent(is_alone ? 40 : 15)) return derive(random_.pick(followers));
  const Code at = apart([&] {
    load(random_.pick(followers), Kind::Int32);
    if (random_.percent(35)) return;
    constant(Kind::Int32, random_.between(1, 3));
    add(Add);
  });
  remember_index(at);
  if (random_.percent(75)) return guarded_use(at);
  access(any_array(), at);
}

void Statements::step_counter(const Count& count) {
  // A counter that moves away from its limit goes on until it wraps, or something throws.
  const bool rises = count.rises == random_.percent(92);
  if (random_.percent(15)) {
    return step(count.counter, rises ? Add : Sub,
                [&](Kind kind) { random_.coin() ? any_constant(kind) : number(kind, 0); });
  }
  const bool is_negated = random_.percent(count.is_near_end ? 50 : 20);
  Opcode opcode = rises != is_negated ? Add : Sub;
  if (count.is_near_end && context_.has(Feature::Checked) && context_.sometimes(Feature::CheckedSteps, 50))
    opcode = opcode == Add ? AddOvf : SubOvf;
  const int64_t stride = random_.pick({1, 1, 1, 1, 2, 3});
  step(count.counter, opcode, [&](Kind kind) { constant(kind, is_negated ? -stride : stride); });
}

void Statements::step_followers(int64_t counter, const std::vector<int64_t>& followers) {
  if (followers.size() == 2 && random_.coin()) return rotate(followers[0], followers[1]);
  for (const int64_t follower : followers) {
    if (random_.percent(25)) {
      step_by(follower, random_.coin() ? counter : random_.pick(followers));
      continue;
    }
    step(follower, random_.pick({Add, Add, Add, Sub}), [&](Kind kind) {
      random_.percent(35) ? far_constant(kind) : constant(kind, random_.pick({1, 1, 2, 3, 4}));
    });
  }
  if (!followers.empty() && random_.percent(25)) step_by(counter, random_.pick(followers));
}

/// Perhaps only while the other is small.
void Statements::step_by(int64_t variable, int64_t other) {
  const int64_t skip = new_label();
  for (const Opcode beyond : {Blt, Bgt}) {
    if (random_.percent(35)) continue;
    Test test =
        comparison_with(value_of(other), beyond == Blt ? -random_.between(0, 9) : random_.between(1, 9));
    test.branch = beyond;
    jump_if(test, skip);
  }
  step(variable, random_.pick({Add, Add, Add, Sub}), [&](Kind kind) { load(other, kind); });
  place(skip);
}

/// The second takes the value of the first, and the first that of the second, or their sum or difference.
void Statements::rotate(int64_t first, int64_t second) {
  const Kind kind = kind_of_variable(first);
  load(second, kind);
  if (random_.percent(75)) {
    load(first, kind);
    add(random_.pick({Add, Add, Add, Sub}), kind);
  }
  load(first, kind_of_variable(second));
  store(second);
  store(first);
}

}  // namespace cilfuzz::generator::sketch
