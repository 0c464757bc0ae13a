#include "fuzzers/generator/sketch/expressions.hpp"

#include <map>

#include "fuzzers/generator/counting.hpp"
#include "fuzzers/generator/evaluation.hpp"
#include "fuzzers/generator/method.hpp"

namespace cilfuzz::generator::sketch {
namespace {

using enum Opcode;

/// Repeats of repeats would grow without end.
constexpr size_t kLongestRemembered = 12;
constexpr size_t kMostVariables = 14;

}  // namespace

Expressions::Expressions(Context& context, Sketch& sketch, bool is_plain)
    : context_(context), sketch_(sketch), is_plain_(is_plain) {
  far_constant_ =
      random_.percent(60) ? random_.pick({INT32_MAX, INT32_MIN}) : interesting_integer(random_, 32);
  if (random_.percent(30)) sizes_.push_back(value_of(any_variable()));
}

void Expressions::append(const Code& part) {
  std::map<int64_t, int64_t> renamed;
  for (const Step& step : part) {
    if (step.opcode == LabelMark) renamed[step.operand] = new_label();
  }
  for (Step step : part) {
    if (step.has_label() && renamed.contains(step.operand)) step.operand = renamed[step.operand];
    sketch_.code.push_back(step);
  }
}

Code Expressions::nearly(Code part) {
  const Step* found = random_.find(part, [](const Step& it) {
    return it.opcode == LdcI4 || it.opcode == Ldloc || it.opcode == Add || it.opcode == Sub;
  });
  if (found == nullptr) return part;
  Step& step = part[static_cast<size_t>(found - part.data())];
  if (step.opcode == LdcI4) {
    step.operand ^= 1;
  } else if (step.opcode != Ldloc) {
    step.opcode = step.opcode == Add ? Sub : Add;
  } else if (step.operand < int64_t{kArrays}) {
    step.operand = 1 - step.operand;
  } else if (const int64_t other = any_integer(); kind_of_variable(other) == kind_of_variable(step.operand)) {
    step.operand = other;
  }
  return part;
}

int64_t Expressions::any_variable() {
  // The lower numbers get most of the use.
  const uint32_t first = random_.below(sketch_.variables.size() - kArrays);
  return int64_t{kArrays} + std::min(first, random_.below(sketch_.variables.size() - kArrays + 2));
}

int64_t Expressions::any_integer() {
  return !focus_.empty() && random_.coin() ? random_.pick(focus_) : any_variable();
}

int64_t Expressions::new_local() {
  if (sketch_.variables.size() >= kMostVariables) return any_variable();
  sketch_.variables.push_back(TypeKind::I4);
  return static_cast<int64_t>(sketch_.variables.size()) - 1;
}

Kind Expressions::kind_of_variable(int64_t variable) const {
  return kind_of(sketch_.variables[static_cast<size_t>(variable)]);
}

void Expressions::convert(Kind from, Kind to) {
  if (from != to) add(to == Kind::Int32 ? ConvI4 : random_.pick({ConvI8, ConvI8, ConvU8}), from);
}

void Expressions::load(int64_t variable, Kind kind) {
  add(Ldloc, kind, variable);
  convert(kind_of_variable(variable), kind);
}

void Expressions::store(int64_t variable) {
  const TypeKind type = sketch_.variables[static_cast<size_t>(variable)];
  if (fixed_range_of(type).bits < 32) add(typed_opcode(Operation::Conv, type));
  add(Stloc, kind_of(type), variable);
}

void Expressions::far_constant(Kind kind) {
  constant(kind, wrapping_sum(kind, far_constant_, random_.pick({0, 0, 0, 1, -1, 3, -3})));
}

void Expressions::any_constant(Kind kind) {
  if (random_.percent(12)) return far_constant(kind);
  constant(kind, random_.coin() ? random_.pick({0, 0, 1, 1, -1, 2}) : random_.between(-4, 9));
}

void Expressions::length_of(int64_t array) {
  add(Ldloc, Kind::Object, array);
  add(Ldlen);
}

void Expressions::length(Kind kind) {
  length_of(any_array());
  convert(Kind::Int32, kind);
}

void Expressions::add_small_constant(Kind kind) {
  random_.percent(80) ? constant(kind, random_.pick({1, 1, 1, 2, 3})) : any_constant(kind);
  add(perhaps_checked(random_.pick({Add, Sub})), kind);
}

void Expressions::scale(Kind kind, bool is_checked) {
  constant(kind, random_.pick({2, 2, 3, 3, 4, 5, -1, -2}));
  add(is_checked ? MulOvf : perhaps_checked(Mul), kind);
}

void Expressions::offset_or_scale(Kind kind) {
  const uint32_t form = random_.below(10);
  if (form < 4) return add_small_constant(kind);
  if (form < 8) return scale(kind, false);
  load(any_integer(), kind);
  add(perhaps_checked(random_.pick({Add, Sub})), kind);
}

void Expressions::leaf(Kind kind) {
  const uint32_t form = random_.below(20);
  if (form < 4 && kind == Kind::Int32 && !numbers_.empty()) {
    const Code earlier = random_.pick(numbers_);
    return append(random_.percent(25) ? nearly(earlier) : earlier);
  }
  if (form < 15) return load(any_integer(), kind);
  form < 18 ? any_constant(kind) : length(kind);
}

void Expressions::number(Kind kind, int depth) {
  if (depth <= 0 || random_.percent(20)) return leaf(kind);
  Code code = apart([&] { operation(kind, depth - 1); });
  append(code);
  if (kind == Kind::Int32 && code.size() <= kLongestRemembered) numbers_.push_back(std::move(code));
}

void Expressions::operation(Kind kind, int depth) {
  if (random_.percent(is_plain_ ? 65 : 5)) {
    number(kind, depth);
    return offset_or_scale(kind);
  }
  switch (random_.below(20)) {
    case 0:
    case 1:
    case 2:
      add(Ldloc, Kind::Object, any_array());
      depth > 0 ? append(index()) : leaf(Kind::Int32);
      return load_element(kind);
    case 3: number(kind, depth); return add(random_.pick({Neg, Not}), kind);
    case 4:
    case 5: return narrow(kind, depth);
    case 6:
    case 7: return select(kind, depth);
    case 8:
      if (is_in_test_ || !context_.has(Feature::Comparisons)) break;
      flag(any_test());
      return convert(Kind::Int32, kind);
    case 9:
      if (!context_.has(Feature::Calls)) break;
      number(kind, depth);
      return add(Call, kind, cil::index_of(Callee::Hide));
    case 10:
    case 11: number(kind, depth); return add_small_constant(kind);
    default: break;
  }
  binary(kind, depth);
}

Opcode Expressions::perhaps_checked(Opcode opcode) {
  if (!context_.sometimes(Feature::Checked, checked_percent_)) return opcode;
  const bool is_signed = random_.percent(70);
  if (opcode == Mul && context_.has(Feature::CheckedScaling)) return is_signed ? MulOvf : MulOvfUn;
  if (opcode == Add) return is_signed ? AddOvf : AddOvfUn;
  return opcode != Sub ? opcode : is_signed ? SubOvf : SubOvfUn;
}

void Expressions::binary(Kind kind, int depth) {
  number(kind, depth);
  if (context_.sometimes(Feature::Shifts, 18)) {
    const int top = fixed_width_of(kind) - 1;
    if (random_.percent(65)) {
      constant(Kind::Int32, random_.pick({1, 1, 2, 3, top - 3, top - 2, top}));
    } else {
      leaf(Kind::Int32);
      constant(Kind::Int32, random_.pick({top, top, 3}));
      add(And);
    }
    return add(random_.pick({Shl, Shr, ShrUn}), kind);
  }
  random_.percent(40) ? any_constant(kind) : number(kind, depth);
  if (context_.sometimes(Feature::Division, 18))
    return add(random_.pick({Div, Div, Rem, Rem, DivUn, RemUn}), kind);
  add(perhaps_checked(random_.pick({Add, Add, Sub, Sub, Mul, Mul, And, And, Or, Xor})), kind);
}

/// By way of another type.
void Expressions::narrow(Kind kind, int depth) {
  const Kind from = context_.sometimes(Feature::Int64, 45) ? Kind::Int64 : Kind::Int32;
  number(from, depth);
  const TypeKind type = context_.sometimes(Feature::SmallTypes, from == Kind::Int64 ? 25 : 85)
                            ? random_.pick({TypeKind::I1, TypeKind::U1, TypeKind::I2, TypeKind::U2})
                            : random_.pick({TypeKind::I4, TypeKind::U4});
  add(typed_opcode(context_.sometimes(Feature::CheckedConversions, 25) ? Operation::ConvOvf : Operation::Conv,
                   type),
      from);
  convert(Kind::Int32, kind);
}

void Expressions::select(Kind kind, int depth) {
  if (is_in_test_ && !context_.has(Feature::Maths)) return binary(kind, depth);
  if (is_in_test_ || context_.sometimes(Feature::Maths, 35)) {
    number(kind, depth);
    limit(kind);
    return add(Call, kind, cil::index_of(random_.pick({Callee::Min, Callee::Max})));
  }
  const int64_t other = new_label();
  const int64_t join = new_label();
  jump_if(any_test(), other);
  random_.coin() ? any_constant(kind) : number(kind, depth);
  add_labelled(Br, join);
  add_labelled(LabelMark, other);
  random_.coin() ? any_constant(kind) : leaf(kind);
  add_labelled(LabelMark, join);
}

Code Expressions::size() {
  if (!sizes_.empty() && random_.percent(70)) return random_.pick(sizes_);
  Code code = apart([&] { number(Kind::Int32, random_.pick({0, 0, 1})); });
  if (code.size() <= kLongestRemembered) sizes_.push_back(code);
  return code;
}

void Expressions::limit(Kind kind) {
  if (kind == Kind::Int32 && !sizes_.empty() && random_.percent(40)) return append(random_.pick(sizes_));
  const uint32_t form = random_.below(10);
  if (form < 4) return any_constant(kind);
  form < 8 ? length(kind) : leaf(kind);
  if (random_.percent(30)) add_small_constant(kind);
}

Code Expressions::index() {
  if (!indices_.empty() && random_.percent(30)) {
    const Code earlier = random_.coin() ? indices_.back() : random_.pick(indices_);
    return random_.percent(65) ? earlier : nearly(earlier);
  }
  Code code = apart([&] {
    const uint32_t form = random_.below(10);
    if (form < 1) return constant(Kind::Int32, random_.between(0, 4));
    if (form >= (is_plain_ ? 8 : 6)) return number(Kind::Int32, 1);
    form < 2 ? length(Kind::Int32) : load(any_integer(), Kind::Int32);
    if (form < (is_plain_ ? 5 : 4)) add_small_constant(Kind::Int32);
  });
  if (code.size() <= kLongestRemembered) remember_index(code);
  return code;
}

void Expressions::load_element(Kind kind) {
  add(Ldelem);
  if (sketch_.element == TypeKind::Object) add(UnboxAny);
  convert(kind_of(sketch_.element), kind);
}

Opcode Expressions::any_comparison() {
  return random_.pick({Blt, Blt, Ble, Bgt, Bge, Bge, Beq, BneUn, BltUn, BleUn, BgtUn, BgeUn});
}

Test Expressions::any_test() {
  if (!tests_.empty() && random_.percent(35)) {
    Test earlier = random_.pick(tests_);
    if (random_.percent(25)) earlier.operands = nearly(earlier.operands);
    if (earlier.kind != Kind::Object && random_.coin()) earlier.branch = any_comparison();
    return earlier;
  }
  Test test{.kind = random_.percent(8)                       ? Kind::Object
                    : context_.sometimes(Feature::Int64, 10) ? Kind::Int64
                                                             : Kind::Int32};
  test.branch = test.kind == Kind::Object ? random_.pick({Beq, BneUn}) : any_comparison();
  const Scoped plain(is_in_test_, is_in_test_ || random_.percent(85));
  test.operands = apart([&] {
    if (test.kind == Kind::Object) {
      add(Ldloc, Kind::Object, any_array());
      return add(Ldnull);
    }
    const bool is_of_index = test.kind == Kind::Int32 && !indices_.empty() && random_.percent(25);
    is_of_index ? append(random_.pick(indices_)) : number(test.kind, random_.percent(35) ? 1 : 0);
    limit(test.kind);
  });
  if (test.operands.size() <= kLongestRemembered) remember(test);
  return test;
}

Test Expressions::bound_on(const Code& value, bool is_lower, int64_t array) {
  const Step* variable = random_.find(
      value, [](const Step& it) { return it.opcode == Ldloc && it.operand >= int64_t{kArrays}; });
  Test test{apart([&] {
    const bool is_of_variable = variable != nullptr && random_.percent(35);
    is_of_variable ? load(variable->operand, Kind::Int32) : append(value);
    if (random_.percent(sizes_.empty() ? 30 : 50)) return limit(Kind::Int32);
    if (is_lower) return constant(Kind::Int32, random_.pick({0, 0, 0, 0, 0, 1, -1, -8}));
    random_.percent(75) ? length_of(array) : constant(Kind::Int32, random_.between(1, 9));
  })};
  test.branch = is_lower ? random_.pick({Bge, Bge, Bge, Bgt, BneUn})
                         : random_.pick({Blt, Blt, Blt, Blt, BltUn, BltUn, Ble, BleUn});
  if (test.operands.size() <= kLongestRemembered) remember(test);
  return test;
}

void Expressions::flag(const Test& test) {
  constexpr std::pair<Opcode, Opcode> kComparisons[] = {
      {Beq, Ceq}, {Blt, Clt}, {Bgt, Cgt}, {BltUn, CltUn}, {BgtUn, CgtUn}};
  append(test.operands);
  for (const auto& [branch, comparison] : kComparisons) {
    if (branch != test.branch && branch != opposite_of(test.branch)) continue;
    add(comparison, test.kind);
    if (branch == test.branch) return;
    const bool flips_bit = random_.percent(25);
    constant(Kind::Int32, flips_bit ? 1 : 0);
    return add(flips_bit ? Xor : Ceq);
  }
}

void Expressions::jump_if(const Test& test, int64_t label) {
  if (context_.sometimes(Feature::Comparisons, 12)) {
    flag(test);
    return add_labelled(Brtrue, label);
  }
  append(test.operands);
  add(test.branch, test.kind, label);
}

void Expressions::jump_unless(Test test, int64_t label) {
  test.branch = opposite_of(test.branch);
  jump_if(test, label);
}

}  // namespace cilfuzz::generator::sketch
