#include "fuzzers/generator/intrinsic_calls.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <limits>

#include "fuzzers/generator/edges.hpp"
#include "fuzzers/generator/grammar.hpp"
#include "fuzzers/generator/instances.hpp"
#include "fuzzers/generator/lane_patterns.hpp"
#include "fuzzers/generator/operands.hpp"
#include "fuzzers/generator/places.hpp"

namespace cilfuzz::generator {
namespace {

using library::Entry;
using library::Form;
using library::Nans;
using library::Operand;
using library::Role;
using Linkage = library::Prototype::Linkage;

constexpr Exceptions kWhatMethodsThrow = kOverflow | kDivideByZero | kBadArgument;

bool is_number(const Datum& type) { return type.form == Form::Number; }

bool takes_only(const Entry& entry, const auto& suits) {
  return std::all_of(entry.operands.begin(), entry.operands.end(),
                     [&](const Operand& it) { return suits(it.type); });
}

bool gives(const Entry& entry, Need need) {
  const Nans nans = entry.facts.nans;
  if (need == Need::Mask) return nans == Nans::Compared;
  return need == Need::Nothing || !entry.result.has_floats() ||
         (nans != Nans::Unknown && nans != Nans::Arithmetic);
}

// Numbers.

void constant_number(Method& m, TypeKind type, Need need) {
  const Kind kind = kind_of(type);
  if (is_float(kind) && need == Need::Exact) {
    const double number =
        m.random.coin() ? boundary_float(m.random, kind) : m.random.pick({0.0, -0.0, 1.0, -1.0, 2.0});
    return m.code.real(kind, std::isnan(number) ? ordinary_float(m.random) : number);
  }
  if (is_float(kind) || m.range_of(type).bits >= 32)
    return m.random.percent(40) ? edge_constant(m, kind) : constant(m, kind);
  if (type == TypeKind::Bool) return m.code.int32(m.random.between(0, 1));
  const Range range = m.range_of(type);
  const int64_t number = m.random.coin()
                             ? interesting_integer(m.random, range.bits)
                             : m.random.pick<int64_t>({0, 1, -1, range.least(), range.greatest()});
  m.code.integer(kind, range.is_signed ? number : number & range.greatest());
}

void number(Method& m, TypeKind type, Need need) {
  if (m.constants_only || m.random.percent(25)) return constant_number(m, type, need);
  const Type& wanted = m.types.number(type);
  if (is_float(wanted.kind)) {
    value(m, wanted.kind);
    if (need == Need::Exact) m.observer.replace_nans(m.code, wanted);
  } else if (m.has(Feature::CoercedOperands) && m.random.percent(8)) {
    value_for(m, wanted, Transfer::Argument);
  } else {
    value(m, wanted.kind);
    if (type == TypeKind::Bool) {
      m.code.int32(1);
      return m.code.emit(Opcode::And);
    }
    if (m.range_of(type).bits < 32) m.code.emit(typed_opcode(Operation::Conv, type));
  }
}

/// From `least` to `greatest`, and a constant `percent` of the time or more.
void number_between(Method& m, Kind kind, int least, int greatest, uint32_t percent) {
  const int bits = std::bit_width(static_cast<uint32_t>(greatest - least + 1)) - 1;
  if (m.constants_only || bits == 0 || m.random.percent(percent))
    return m.code.integer(
        kind, m.random.percent(20) ? m.random.pick({least, greatest}) : m.random.between(least, greatest));
  value_within(m, kind, unsigned_bits(bits));
  if (least == 0) return;
  m.code.integer(kind, least);
  m.code.emit(Opcode::Add);
}

/// Near the width of some type, where it may be masked.
void count(Method& m, TypeKind type) {
  if (m.random.percent(35)) return number(m, type, Need::Nothing);
  const int width = m.random.pick({0, 0, 0, 8, 16, 32, 64});
  m.code.integer(kind_of(type),
                 m.random.coin() ? m.random.between(0, 7) : std::max(width + m.random.between(-2, 2), 0));
}

// Structs.

/// Makes the type from numbers, with a call of `lane` for each. It takes one for each lane if `is_varied`.
bool make(Method& m, const Datum& type, bool is_varied, const auto& lane) {
  const Entry* maker = maker_of(m, type, is_varied ? m.intrinsics.lanes_of(type) : 1);
  if (maker == nullptr) return false;
  for (size_t i = 0; i < maker->operands.size(); ++i) lane();
  finish_call(m, *maker);
  return true;
}

void from_numbers(Method& m, const Datum& type, Need need) {
  const Scoped leaves(m.depth, std::min(m.depth, m.random.between(0, 1)));
  const uint32_t lanes = m.intrinsics.lanes_of(type);
  const auto any_lane = [&] { number(m, type.lane, need); };
  // A few are worked out, however many there are.
  const auto one_of_many = [&] {
    m.random.below(lanes) < 3 ? any_lane() : constant_number(m, type.lane, need);
  };
  if (type.form != Form::Half && m.random.percent(70)) {
    // Short lanes take many instructions.
    if ((m.random.below(lanes) < 5 && make(m, type, true, one_of_many)) || make(m, type, false, any_lane))
      return;
  }
  const Entry* maker =
      m.intrinsics.pick(m.random, m.intrinsics.catalog().giving(type), [&](const Entry& entry) {
        return entry.operands.size() <= 2 && takes_only(entry, is_number) && gives(entry, need) &&
               !entry.facts.may_throw;
      });
  if (maker == nullptr) return default_value(m, m.intrinsics.type_of(type));
  const Need of_operands = maker->facts.nans == Nans::Arithmetic ? Need::Nothing
                           : maker->facts.nans == Nans::Moved    ? need
                                                                 : Need::Exact;
  for (const Operand& operand : maker->operands) number(m, operand.type.lane, of_operands);
  finish_call(m, *maker);
}

bool logic_on_masks(Method& m, const Datum& type) {
  const Entry* logic =
      m.intrinsics.pick(m.random, m.intrinsics.catalog().giving(type), [&](const Entry& entry) {
        return entry.facts.nans == Nans::Bitwise && entry.linkage == Linkage::Static &&
               takes_only(entry, [&](const Datum& operand) { return operand == type; });
      });
  if (logic == nullptr) return false;
  for (size_t i = 0; i < logic->operands.size(); ++i) datum(m, type, Need::Mask);
  finish_call(m, *logic);
  return true;
}

/// Mostly constants, and mostly in range.
void indices(Method& m, const Datum& type) {
  const auto last = static_cast<int>(m.intrinsics.lanes_of(type)) - 1;
  const uint32_t stray_percent = m.random.pick({0U, 0U, 10U});
  const auto index = [&] {
    m.random.percent(stray_percent) ? constant_number(m, type.lane, Need::Nothing)
                                    : m.code.integer(kind_of(type.lane), m.random.between(0, last));
  };
  if (type.has_floats() || m.random.percent(25) || !make(m, type, true, index)) datum(m, type, Need::Exact);
}

/// At any scale, they stay in the window.
void offsets(Method& m, const Datum& type, const Datum& window) {
  const auto greatest = static_cast<int>(info(window.form).size / 8) - 1;
  const auto offset = [&] { number_between(m, kind_of(type.lane), 0, greatest, 70); };
  if (!make(m, type, m.random.percent(80), offset)) default_value(m, m.intrinsics.type_of(type));
}

/// Pushes a pointer to a new variable, and returns that.
VariableId pointer_to_window(Method& m, const Datum& window) {
  datum(m, window, Need::Exact);
  const VariableId variable = m.keep(m.intrinsics.type_of(window));
  m.load_address(variable);
  m.code.emit(Opcode::ConvU);
  if (m.random.percent(30)) m.load(m.keep(Kind::NativeInt));
  return variable;
}

/// Neither 0 nor -1.
void divisor(Method& m, const Datum& type) {
  const auto positive = [&] { number_between(m, kind_of(type.lane), 1, m.random.pick({2, 8, 127}), 60); };
  if (is_number(type)) return positive();
  const bool is_varied = m.intrinsics.lanes_of(type) <= 8 && m.random.coin();
  if (!make(m, type, is_varied, positive) && !make(m, type, !is_varied, positive))
    datum(m, type, Need::Nothing);
}

/// A constant that often settles the result of an operation by itself.
void decisive(Method& m, const Datum& type, Need need) {
  using Limits = std::numeric_limits<double>;
  const Kind kind = kind_of(type.lane);
  const auto lane = [&] {
    if (!is_float(kind)) return constant_number(m, type.lane, need);
    m.code.real(kind, need == Need::Nothing && m.random.percent(40)
                          ? Limits::quiet_NaN()
                          : m.random.pick({0.0, -0.0, 1.0, Limits::infinity(), -Limits::infinity()}));
  };
  const Scoped constants(m.constants_only, true);
  if (is_number(type)) return lane();
  if (!type.is_vector() || !make(m, type, false, lane)) from_numbers(m, type, need);
}

/// It takes the chance of a hazard that is waiting. Those of integers are the ones that stay in a tree.
void hazardous(Method& m, const Datum& type, Need need) {
  const Scoped room(m.depth, std::max(m.depth, 1));
  const Kind kind = kind_of(type.lane);
  const auto lane = [&] {
    if (!is_float(kind)) return number(m, type.lane, need);
    value(m, Kind::Int32);
    convert(m, Kind::Int32, kind);
  };
  if (is_number(type)) return lane();
  if (!type.is_vector() || m.random.coin() || !make(m, type, false, lane)) datum(m, type, need);
}

void operand_for(Method& m, const Entry& entry, const Operand& operand, Need need, bool may_throw) {
  const Kind kind = kind_of(operand.type.lane);
  if (operand.role == Role::Scale) return m.code.int32(m.random.pick({1, 2, 4, 8}));
  if (operand.is_immediate) {
    const Scoped as_it_is(m.is_taking_liberty, m.is_taking_liberty || !m.has(Feature::OpaqueImmediates));
    return number_between(m, kind, operand.least, operand.greatest,
                          m.has(Feature::OpaqueImmediates) ? 90 : 100);
  }
  switch (operand.role) {
    case Role::Lane: {
      const auto lanes = static_cast<int>(m.intrinsics.lanes_of(entry.operands.front().type));
      return may_throw && m.has(Feature::LaneFaults) ? value_near(m, kind, m.random.pick({1, lanes}))
                                                     : number_between(m, kind, 0, lanes - 1, 65);
    }
    case Role::Lanes: return indices(m, operand.type);
    case Role::Offsets: return offsets(m, operand.type, *entry.window);
    case Role::Count: return count(m, operand.type.lane);
    case Role::Digits: return number_between(m, kind, 0, 3, 65);
    case Role::Divisor: return may_throw ? datum(m, operand.type, need) : divisor(m, operand.type);
    default: return datum(m, operand.type, need);
  }
}

bool has_role(const Entry& entry, Role role) {
  return std::any_of(entry.operands.begin(), entry.operands.end(),
                     [&](const Operand& it) { return it.role == role; });
}

void call(Method& m, const Entry& entry, Need need, bool may_throw) {
  const Nans nans = entry.facts.nans;
  // Under a true mask, a selection moves whole lanes.
  const bool is_masked =
      has_role(entry, Role::Mask) &&
      (m.random.percent(75) || (entry.area == library::Area::Hardware && !m.has(Feature::LooseMasks)));
  const Need of_operands = is_masked || nans == Nans::Moved                     ? need
                           : nans == Nans::Arithmetic || nans == Nans::Compared ? Need::Nothing
                                                                                : Need::Exact;
  const Scoped edges(m.at_edges, m.at_edges || m.random.percent(20));
  const bool is_test = nans == Nans::Compared && is_number(entry.result);
  const bool is_logic = nans == Nans::Bitwise && !is_masked;
  const Scoped unmasked(m.shuns_masks,
                        !is_masked && (m.shuns_masks || (is_test && !m.has(Feature::TestedMasks)) ||
                                       (is_logic && !m.has(Feature::MaskLogic))));
  // A compiler that folds a call for the sake of its constants has to keep what the other operand does.
  const Operand* const kept =
      m.eager && !m.constants_only && entry.operands.size() > 1 && m.random.percent(60)
          ? &m.random.pick(entry.operands)
          : nullptr;
  std::optional<VariableId> repeated;
  std::optional<VariableId> window;
  for (const Operand& operand : entry.operands) {
    if (operand.type.form == Form::Pointer) {
      window = pointer_to_window(m, *entry.window);
      continue;
    }
    const bool is_first = &operand == &entry.operands.front();
    const bool is_plain = operand.role == Role::Any && !operand.is_immediate;
    if (repeated && is_plain && operand.type == entry.operands.front().type && m.random.percent(70)) {
      m.load(*repeated);
    } else if (operand.type.is_vector() &&
               (operand.role == Role::Mask ? is_masked
                                           : is_plain && nans == Nans::Bitwise && m.random.percent(15))) {
      datum(m, operand.type, Need::Mask);
    } else if (kept != nullptr && is_plain && !operand.type.is_enum()) {
      (&operand == kept ? hazardous : decisive)(m, operand.type, of_operands);
    } else {
      operand_for(m, entry, operand, of_operands, may_throw);
    }
    if (is_first && entry.linkage == Linkage::Instance) {
      m.load_address(m.keep(m.intrinsics.type_of(operand.type)));
    } else if (is_first && is_plain && entry.operands.size() > 1 && m.random.percent(8)) {
      repeated = m.keep(m.intrinsics.type_of(operand.type));
      m.load(*repeated);
    }
  }
  finish_call(m, entry);
  if (entry.result != library::kNothing) return;
  m.load(*window);
  consume(m, *m[*window].type);
}

/// Programs use these far more than the rest, so compilers have far more rules for them.
bool is_operator(const Method& m, const Entry& entry) {
  return m.intrinsics.name_of(entry).starts_with("op_") || has_role(entry, Role::Mask);
}

/// Some look at the sign of a NaN, and so are not Nans::Compared.
bool gives_mask(const Method& m, const Entry& entry) {
  return entry.result.is_vector() &&
         (entry.facts.nans == Nans::Compared || m.intrinsics.name_of(entry).starts_with("Is"));
}

const Entry* call_some(Method& m, Intrinsics::Families families, Need need, const auto& suits) {
  const bool wants_fault = m.eager && m.random.coin();
  const bool wants_operator = need != Need::Mask && m.random.percent(30);
  const auto can_fault = [](const Entry& entry) {
    return entry.facts.may_throw || has_role(entry, Role::Lane) || has_role(entry, Role::Divisor);
  };
  const auto fits = [&](const Entry& entry) {
    const size_t most_operands = m.random.percent(10) ? 16 : 5;
    if (m.shuns_masks && gives_mask(m, entry)) return false;
    return suits(entry) && gives(entry, need) && entry.operands.size() <= most_operands &&
           (m.hazards > 0 || !entry.facts.may_throw);
  };
  // A hazard that the method does not take goes to an operand, and matters most if there is another.
  const auto is_preferred = [&](const Entry& entry) {
    if (wants_fault) return can_fault(entry);
    return wants_operator ? is_operator(m, entry) : !m.eager || entry.operands.size() > 1;
  };
  const Entry* entry =
      m.intrinsics.pick(m.random, families, [&](const Entry& it) { return is_preferred(it) && fits(it); });
  if (entry == nullptr) entry = m.intrinsics.pick(m.random, families, fits);
  if (entry == nullptr) return nullptr;
  const bool may_throw = can_fault(*entry) && m.risk(kWhatMethodsThrow);
  if (entry->facts.may_throw && !may_throw) return nullptr;
  call(m, *entry, need == Need::Mask ? Need::Nothing : need, may_throw);
  return entry;
}

/// Replaces the pair on top of the stack by one of its items.
void take_item(Method& m, const Datum& pair) {
  const bool is_first = m.random.coin();
  m.code.emit({Opcode::Ldfld,
               m.module.intern(cil::FieldRef{m.intrinsics.type_of(pair).id, is_first ? "Item1" : "Item2",
                                             m.module.type_parameter(is_first ? 0 : 1)})});
}

}  // namespace

bool call_giving(Method& m, const Datum& result, Need need) {
  if (need == Need::Nothing && result.is_vector() && m.depth >= 0 && m.sometimes(Feature::Identities, 8) &&
      lane_pattern(m, result))
    return true;
  const auto any = [](const Entry&) { return true; };
  const Datum pair{result.form, result.lane, true};
  if (need != Need::Mask && m.random.percent(3) &&
      call_some(m, m.intrinsics.catalog().giving(pair), need, any) != nullptr) {
    take_item(m, pair);
    return true;
  }
  return call_some(m, m.intrinsics.catalog().giving(result), need, any) != nullptr;
}

std::optional<Datum> call_converting(Method& m, const Datum& operand, bool (*suits)(const Datum& result)) {
  const Entry* entry =
      call_some(m, m.intrinsics.catalog().converting(operand), Need::Nothing, [&](const Entry& it) {
        return !it.result.is_enum() && suits({it.result.form, it.result.lane});
      });
  if (entry == nullptr) return std::nullopt;
  if (entry->result.is_pair) take_item(m, entry->result);
  return Datum{entry->result.form, entry->result.lane};
}

void datum(Method& m, const Datum& type, Need need) {
  if (is_number(type)) return number(m, type.lane, need);
  const Type& wanted = m.intrinsics.type_of(type);
  if (need == Need::Exact && !type.has_floats()) need = Need::Nothing;
  if (need == Need::Mask) {
    const Scoped deeper(m.depth, m.depth - 1);
    if ((m.depth >= 0 && m.has(Feature::MaskLogic) && m.random.percent(35) && logic_on_masks(m, type)) ||
        call_giving(m, type, need))
      return;
    return default_value(m, wanted);
  }
  const Scoped constants(m.constants_only, m.constants_only || m.random.percent(22));
  if (m.depth > 0 && m.random.percent(m.constants_only ? 20 : 55)) {
    const Scoped deeper(m.depth, m.depth - 1);
    if (call_giving(m, type, need)) return;
  }
  if (m.constants_only) return from_numbers(m, type, need);
  composite(m, wanted);
  if (need == Need::Exact) m.observer.replace_nans(m.code, wanted);
}

void new_datum(Method& m, const Type& type) { from_numbers(m, type.datum, Need::Nothing); }

const Entry* maker_of(Method& m, const Datum& type, size_t count) {
  const auto is_lane = [&](const Datum& operand) { return is_number(operand) && operand.lane == type.lane; };
  for (const library::Catalog::Family& family : m.intrinsics.catalog().giving(type)) {
    const std::string_view name = m.intrinsics.name_of(*family.front());
    if (name != "Create" && name != ".ctor" && name != "op_Implicit") continue;
    const Entry* const* maker = m.random.find(family, [&](const Entry* entry) {
      return entry->operands.size() == count && takes_only(*entry, is_lane) && m.intrinsics.allows(*entry);
    });
    if (maker != nullptr) return *maker;
  }
  return nullptr;
}

void finish_call(Method& m, const Entry& entry) {
  m.call(m.intrinsics.method_of(entry),
         entry.linkage == Linkage::Constructor ? Opcode::Newobj : Opcode::Call);
}

}  // namespace cilfuzz::generator
