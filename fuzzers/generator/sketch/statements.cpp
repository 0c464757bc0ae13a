#include "fuzzers/generator/sketch/statements.hpp"

namespace cilfuzz::generator::sketch {
namespace {

using enum Opcode;

TypeKind any_type(Context& context) {
  if (context.sometimes(Feature::SmallTypes, 14))
    return context.random.pick({TypeKind::I1, TypeKind::U1, TypeKind::I2, TypeKind::U2});
  if (context.sometimes(Feature::Int64, 12)) return TypeKind::I8;
  return context.random.percent(12) ? TypeKind::U4 : TypeKind::I4;
}

Home any_home(Context& context) {
  if (!context.sometimes(Feature::StoredArrays, 30)) return Home::Parameters;
  const bool may_have_rows = !context.omitted.has(LdelemRef) && !context.omitted.has(StelemRef);
  return may_have_rows && context.random.percent(60) ? Home::Rows : Home::Statics;
}

}  // namespace

template <class Body>
void Statements::region(Body body) {
  const Scoped own(targets_, {});
  body();
  for (const int64_t label : targets_.ahead) place(label);
}

void Statements::draw_all() {
  for (auto local = int64_t{kParameters}; local < total_; ++local) {
    if (random_.percent(70)) assign(local, 0);
  }
  if (context_.sometimes(Feature::EarlyExits, 10)) require_length();
  region([&] {
    while (has_room()) statement();
  });
  for (int count = random_.between(0, 2); count > 0; --count)
    accumulate([&] { load(any_variable(), Kind::Int32); });
  return_total();
}

/// From here on, a compiler knows the length of the first array.
void Statements::require_length() {
  const Code length{{LdcI4, Kind::Int32, random_.between(4, 9)}};
  const int64_t fits = new_label();
  length_of(0);
  append(length);
  add_labelled(Beq, fits);
  return_total();
  place(fits);
  remember_size(length);
}

void Statements::return_total() {
  load(total_, Kind::Int32);
  add(Ret);
}

void Statements::statement() {
  perhaps_place_label();
  if (nesting_ >= 3 || !has_room() || random_.percent(20 + 15 * nesting_)) return simple_statement();
  const Scoped deeper(nesting_, nesting_ + 1);
  const uint32_t form = random_.below(28);
  if (form < 8 && context_.has(Feature::Loops)) return loop();
  if (form < 13) return guarded_use(index());
  if (form < 14) return guarded_copy();
  if (form < 17) return jump_anywhere();
  if (form < 19 && context_.has(Feature::Switch)) return dispatch();
  if (form < 21) return chain();
  if (form < 22) return tested_join();
  if (form < 24 && context_.has(Feature::Exceptions)) return try_catch();
  if_else();
}

void Statements::block() {
  for (int count = random_.pick({1, 1, 2, 3}); count > 0; --count) statement();
}

void Statements::perhaps_place_label() {
  const bool is_anywhere = context_.has(Feature::IrreducibleLoops);
  if (!targets_.ahead.empty() && (is_anywhere || targets_.of_loops.empty()) && random_.percent(35)) {
    place(targets_.ahead.back());
    targets_.behind.push_back(targets_.ahead.back());
    targets_.ahead.pop_back();
  } else if (is_anywhere && random_.percent(20)) {
    place(targets_.behind.emplace_back(new_label()));
  }
}

int64_t Statements::any_target() {
  if (!targets_.of_loops.empty() && random_.percent(60)) return random_.pick(targets_.of_loops);
  if (!targets_.behind.empty() && context_.sometimes(Feature::IrreducibleLoops, 45))
    return random_.pick(targets_.behind);
  if (targets_.ahead.empty() || random_.coin()) targets_.ahead.push_back(new_label());
  return random_.pick(targets_.ahead);
}

void Statements::simple_statement() {
  if (!earlier_.empty() && random_.percent(12)) {
    const Code earlier = random_.pick(earlier_);
    return append(random_.coin() ? earlier : nearly(earlier));
  }
  earlier_.push_back(apart([&] { new_simple_statement(); }));
  append(earlier_.back());
}

void Statements::new_simple_statement() {
  const uint32_t form = random_.below(sketch_.home == Home::Parameters ? 21 : 24);
  if (form < 5) {
    const int depth = random_.between(0, 2);
    return assign(any_variable(), depth);
  }
  if (form < 6) return derive(any_integer());
  if (form < 9) return step_any_variable();
  if (form < 14) {
    const int64_t array = any_array();
    return access(array, index());
  }
  form < 19 ? observe_number() : replace_array();
}

void Statements::assign(int64_t variable, int depth) {
  const Kind kind = kind_of_variable(variable);
  random_.percent(25) ? any_constant(kind) : number(kind, depth);
  store(variable);
}

void Statements::set(int64_t variable, int64_t value) {
  constant(kind_of_variable(variable), value);
  store(variable);
}

void Statements::step_any_variable() {
  const int64_t variable = any_variable();
  step(variable, random_.pick({Add, Add, Sub}),
       [&](Kind kind) { random_.percent(65) ? any_constant(kind) : number(kind, 0); });
}

void Statements::observe_number() {
  if (random_.percent(60)) return accumulate([&] { number(Kind::Int32, 2); });
  number(Kind::Int32, 1);
  add(Call, Kind::Int32, cil::index_of(Callee::Trace));
}

/// A new local follows from another variable. What uses it may come twice, for a compiler to share.
void Statements::derive(int64_t source) {
  const int64_t local = new_local();
  load(source, kind_of_variable(local));
  random_.percent(35) ? scale(kind_of_variable(local), false) : offset_or_scale(kind_of_variable(local));
  store(local);
  const Code value = value_of(local);
  remember_index(value);
  remember_number(value);
  const Code user = apart([&] {
    if (random_.percent(30)) return access(any_array(), value);
    append(value);
    context_.has(Feature::Checked) && context_.sometimes(Feature::CheckedScaling, 40)
        ? scale(Kind::Int32, true)
        : offset_or_scale(Kind::Int32);
    add(Call, Kind::Int32, cil::index_of(Callee::Trace));
  });
  for (int count = random_.pick({0, 1, 2, 2}); count > 0; --count) append(user);
}

void Statements::access(int64_t array, const Code& at) {
  const auto open = [&] {
    add(Ldloc, Kind::Object, array);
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

void Statements::push_element() {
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

void Statements::replace_array() {
  const int64_t array = any_array();
  const bool is_new = random_.percent(70);
  if (is_new) {
    random_.percent(40) ? constant(Kind::Int32, random_.between(1, 8)) : append(size());
    add(Newarr);
  } else {
    random_.percent(80) ? add(Ldloc, Kind::Object, 1 - array) : add(Ldnull);
  }
  add(Stloc, Kind::Object, array);
  if (is_new && random_.coin()) access(array, index());
}

void Statements::try_catch() {
  const auto catches_any = [](const Catchable& it) { return it.catches != 0; };
  const std::vector<Catchable>& classes = context_.exceptions.catchables;
  const Clause clause{new_label(), new_label(), new_label(),
                      random_.coin() ? &classes.back() : random_.find(classes, catches_any)};
  const Scoped inside(is_in_clause_, true);
  for (const int64_t begin : {clause.begin, clause.handler}) {
    place(begin);
    region([&] { block(); });
    add_labelled(Leave, clause.end);
  }
  place(clause.end);
  sketch_.clauses.push_back(clause);
}

Sketch draw(Context& context, uint32_t size) {
  const bool is_plain = context.random.percent(40);
  Sketch sketch{.home = any_home(context),
                .element = context.sometimes(Feature::Boxing, 15) ? TypeKind::Object : any_type(context),
                .variables = std::vector(kArrays, TypeKind::Object)};
  const size_t count = kParameters + context.random.below(3);
  while (sketch.variables.size() < count)
    sketch.variables.push_back(is_plain ? TypeKind::I4 : any_type(context));
  sketch.variables.push_back(TypeKind::I4);
  Statements(context, sketch, size, is_plain).draw_all();
  return sketch;
}

}  // namespace cilfuzz::generator::sketch
