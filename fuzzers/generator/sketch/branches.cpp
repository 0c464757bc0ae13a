// The statements of a sketch that test something. Their tests are about the values that their arms use, and
// about each other.
#include "fuzzers/generator/sketch/statements.hpp"
#include "fuzzers/generator/switch_tables.hpp"

namespace cilfuzz::generator::sketch {

using enum Opcode;

/// One to three bounds, from either side first.
void Statements::guard(const Code& value, int64_t array, int64_t otherwise) {
  const int count = random_.pick({1, 1, 2, 2, 2, 3});
  bool is_lower = random_.percent(count == 1 ? 15 : 50);
  for (int made = 0; made < count; ++made, is_lower = !is_lower) {
    jump_unless(bound_on(value, is_lower, array), otherwise);
    if (random_.percent(10)) simple_statement();
  }
}

/// The guards may or may not keep the value in range. It is mostly an index, but they bear on any use.
void Statements::guarded_use(const Code& value) {
  const int64_t array = any_array();
  const int64_t skip = new_label();
  guard(value, array, random_.percent(12) ? any_target() : skip);
  const uint32_t form = random_.below(10);
  if (form < 7) {
    access(array, value);
  } else if (form < 8) {
    accumulate([&] {
      append(value);
      if (!context_.sometimes(Feature::Division, 50)) return offset_or_scale(Kind::Int32);
      constant(Kind::Int32, random_.pick({2, 3, 4, 8}));
      add(random_.pick({Div, Rem}));
    });
  } else {
    jump_if(bound_on(value, random_.percent(70), array), skip);
    simple_statement();
  }
  place(skip);
}

/// A local has a constant, or else a value that has passed the guards. Its range is that of both.
void Statements::guarded_copy() {
  const int64_t source = any_integer();
  const int64_t local = new_local();
  const int64_t skip = new_label();
  set(local, random_.pick({0, 0, 1, -1}));
  const int64_t array = any_array();
  jump_unless(bound_on(value_of(source), random_.percent(65), array), skip);
  load(source, kind_of_variable(local));
  store(local);
  place(skip);
  remember_index(value_of(local));
  guarded_use(value_of(local));
}

void Statements::jump_anywhere() {
  if (random_.coin()) {
    const int64_t target = any_target();
    return jump_if(any_test(), target);
  }
  const int64_t skip = new_label();
  jump_if(any_test(), skip);
  simple_statement();
  end_arm(any_target());
  place(skip);
}

/// Both arms may begin or end with one statement, which a compiler then moves out of them.
void Statements::if_else() {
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

Test Statements::comparison_with(const Code& value, int64_t number) {
  Test test{value, any_comparison()};
  test.operands.push_back({LdcI4, Kind::Int32, number});
  return test;
}

void Statements::end_arm(int64_t join) {
  !is_in_clause_&& context_.sometimes(Feature::EarlyExits, 20) ? return_total() : add_labelled(Br, join);
}

/// Adjacent tests of one variable, against equal or neighbouring constants. A compiler folds them into one,
/// or into a table. The chain may be entered at any link, and may close into a ring.
void Statements::chain() {
  const int64_t variable = any_integer();
  const Code value = value_of(variable);
  std::vector<int64_t> links(random_.pick({2U, 2U, 2U, 3U, 3U, 4U, 5U}));
  for (int64_t& link : links) link = new_label();
  const bool is_tangled = context_.sometimes(Feature::IrreducibleLoops, 25);
  if (is_tangled) {
    for (const int64_t link : links) {
      if (random_.percent(70)) jump_if(any_test(), link);
    }
    if (random_.coin()) assign(variable, 0);
  }
  // A pass that follows a chain may never leave a ring, and a campaign waits long for each hang.
  const bool is_ring = is_tangled && context_.sometimes(Feature::TestRings, 5);
  const bool is_of_cases = random_.percent(is_ring ? 80 : 35);
  int64_t number = random_.percent(60) ? 0 : random_.between(-2, 6);
  std::vector<int64_t> arms;
  for (const int64_t link : links) {
    place(link);
    Test test = comparison_with(value, number);
    if (is_of_cases || random_.percent(25)) test.branch = Beq;
    const bool goes_elsewhere = !arms.empty() && random_.percent(15);
    if (!goes_elsewhere && (arms.empty() || random_.percent(35))) arms.push_back(new_label());
    jump_if(test, goes_elsewhere ? any_target() : arms.back());
    remember(std::move(test));
    number += is_of_cases ? random_.pick({1, 1, 1, 2}) : random_.pick({0, 0, 0, 1, -1});
  }
  const int64_t join = new_label();
  if (!is_ring && random_.percent(70)) simple_statement();
  if (is_ring) add_labelled(Br, links.front());
  for (const int64_t arm : arms) {
    if (arm != arms.front() || (!is_ring && random_.percent(80))) end_arm(join);
    place(arm);
    simple_statement();
  }
  place(join);
}

/// Both arms set the same two variables, and one is tested at once. A compiler threads each arm past that
/// test, and must then keep the other variable's values apart.
void Statements::tested_join() {
  const int64_t flag = new_local();
  const int64_t other = random_.coin() ? new_local() : any_variable();
  const int64_t second_arm = new_label();
  const int64_t join = new_label();
  const auto arm = [&](int64_t outcome) {
    random_.percent(85) ? set(flag, outcome) : assign(flag, 1);
    random_.percent(40) ? set(other, random_.pick({0, 0, 1, -1})) : assign(other, 1);
  };
  jump_if(any_test(), second_arm);
  arm(1);
  add_labelled(Br, join);
  place(second_arm);
  arm(0);
  place(join);
  Test test = comparison_with(value_of(flag), 0);
  test.branch = random_.pick({Beq, Beq, BneUn, Bgt});
  const int64_t skip = new_label();
  jump_if(test, random_.percent(35) ? any_target() : skip);
  const Scoped only(focus_, {other});
  remember_index(value_of(other));
  context_.sometimes(Feature::Loops, 40) ? loop() : statement();
  place(skip);
}

/// The first arm is the default.
std::vector<int64_t> Statements::any_table(const std::array<int64_t, 3>& arms) {
  std::vector<int64_t> table{arms[1], arms[2]};
  if (random_.percent(15)) return wide_table(random_, table);
  for (int count = random_.pick({0, 1, 1, 1, 2, 3, 5}); count > 0; --count) {
    const int64_t target = random_.percent(15) ? any_target() : random_.pick(arms);
    table.insert(table.begin() + random_.below(table.size() + 1), target);
  }
  return table;
}

/// An arm may test the value again, about where the table begins or ends.
void Statements::dispatch() {
  const std::array arms{new_label(), new_label(), new_label()};
  std::vector<int64_t> table = any_table(arms);
  const auto cases = static_cast<int64_t>(table.size());
  const bool is_of_focus = !focus_.empty() && random_.percent(70);
  const Code value = is_of_focus           ? value_of(focus_.back())
                     : random_.percent(20) ? apart([&] { length_of(any_array()); })
                     : random_.coin()      ? value_of(any_integer())
                                           : index();
  const int64_t first = random_.percent(is_of_focus ? 80 : 50) ? 0 : random_.pick({1, 2, 2, 3, -1});
  append(value);
  if (first != 0) {
    constant(Kind::Int32, first);
    add(Sub);
  }
  add(Switch, Kind::Int32, static_cast<int64_t>(sketch_.tables.size()));
  sketch_.tables.push_back(std::move(table));
  const int64_t join = new_label();
  for (const int64_t arm : arms) {
    place(arm);
    if (random_.percent(arm == arms.front() ? 40 : 12)) {
      const int64_t edge = random_.coin() ? first : first + cases;
      jump_if(comparison_with(value, edge - random_.below(2)), join);
    }
    simple_statement();
    if (arm != arms.back() && random_.percent(70)) end_arm(join);
  }
  place(join);
}

}  // namespace cilfuzz::generator::sketch
