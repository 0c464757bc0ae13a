// What is done with spans. ../spans.cpp makes them.
#include "fuzzers/generator/spans.hpp"

#include "fuzzers/generator/grammar.hpp"
#include "fuzzers/generator/instances.hpp"
#include "fuzzers/generator/operands.hpp"
#include "fuzzers/generator/places.hpp"
#include "fuzzers/generator/side_effects.hpp"

namespace cilfuzz::generator {
namespace {

/// What making, using and observing a span is charged.
constexpr uint64_t kSpanSteps = 80;

/// Each emits nothing where it does not apply.
using Use = void (*)(Method&, const View&);

const Type& int32(const Method& m) { return m.types.number(TypeKind::I4); }

/// Stack: address of an element -> nothing.
void use_address(Method& m, const View& view) {
  const Place element = pointee(*view.element);
  if (!view.is_read_only) return read_or_update(m, element);
  load(m, element);
  consume(m, *view.element, element.nullable);
}

/// The receiver of a method, which may change what the arguments read.
void push_receiver(Method& m, const View& view) {
  const auto push = [&] { m.load_address(view.variable); };
  if (view.element->is_open || !m.sometimes(Feature::ComputedSpans, 30)) return push();
  const Type& pointer = m.types.pointer_to(*m[view.variable].type);
  can_carry_side_effect(m, pointer) ? with_side_effect(m, pointer, push) : push();
}

void use_one(Method& m, const View& view) {
  push_receiver(m, view);
  if (m.risk(kIndexOutOfRange)) {
    value_near(m, Kind::Int32, m.random.coin() ? view.length : 1);
  } else if (m.random.coin()) {
    m.code.int32(m.random.between(0, view.length - 1));
  } else {
    value(m, Kind::Int32);
    m.random.coin() ? push_length(m, view) : m.code.int32(view.length);
    m.code.emit(Opcode::RemUn);
  }
  index_into(m, view);
  use_address(m, view);
}

/// Emits `before` for each element, and then `use` with its address on the stack.
void for_each(Method& m, const View& view, const auto& before, const auto& use) {
  const Label done = m.code.new_label();
  m.code.int32(0);
  const VariableId index = m.keep(Kind::Int32);
  const Label next = m.code.here();
  m.load(index);
  push_length(m, view);
  m.code.jump(Opcode::Bge, done);
  before();
  m.load_address(view.variable);
  m.load(index);
  index_into(m, view);
  use(index);
  m.load(index);
  m.code.int32(1);
  m.code.emit(Opcode::Add);
  m.store(index);
  m.code.jump(Opcode::Br, next);
  m.code.place(done);
}

void use_all(Method& m, const View& view) {
  const Scoped flat(m.nesting, 0);
  const Scoped repeats(m.code.repeats, m.code.repeats * static_cast<uint32_t>(view.length));
  for_each(
      m, view, [] {},
      [&](VariableId index) {
        const Pushed counter(m.visible, index);
        use_address(m, view);
      });
}

void observe_all(Method& m, const View& view) {
  const Observing observing(m);
  for_each(
      m, view, [&] { m.observer.load_trace(m.code); },
      [&](VariableId) {
        m.code.emit({Opcode::Ldobj, view.element->id});
        m.observer.fold(m.code, *view.element);
        m.observer.store_trace(m.code);
      });
}

View any_part(Method& m, const View& view) {
  return m.random.percent(35) ? view : slice_of(m, view, m.random.between(1, view.length));
}

void fill(Method& m, const View& view) {
  if (view.is_read_only) return;
  push_receiver(m, any_part(m, view));
  if (m.random.percent(30)) return m.call(*method_of(m, view, "Clear()"));
  view.element->is_number() || m.random.coin() ? value_for(m, *view.element, Transfer::Argument)
                                               : new_instance(m, *view.element);
  m.call(*method_of(m, view, "Fill(!0)"));
}

/// Two parts of one length, which may overlap.
std::pair<View, View> two_parts(Method& m, const View& view) {
  const View other = m.random.coin() ? view : new_view(m, *view.element);
  const int most = std::min(view.length, other.length);
  const int length = std::max(most - m.random.pick({0, 1, 1, 2, most / 2}), 1);
  return {slice_of(m, other, length), slice_of(m, view, length)};
}

void copy(Method& m, const View& view) {
  if (view.is_read_only) return;
  const auto [source, target] = two_parts(m, view);
  m.load_address(source.variable);
  m.load(target.variable);
  if (m.random.percent(70)) return m.call(*method_of(m, source, "CopyTo(Span`1<!0>)"));
  m.call(*method_of(m, source, "TryCopyTo(Span`1<!0>)"));
  consume(m, int32(m));
}

/// Enums and floats have no equality of bits.
bool is_comparable(const Type& element) {
  return element.is_sized_integer() && element.id == cil::builtin(element.number);
}

void compare(Method& m, const View& view) {
  const char* name = m.random.pick({"SequenceEqual", "SequenceEqual", "StartsWith", "EndsWith"});
  const auto method = m.intrinsics.member(
      std::string("MemoryExtensions::") + name + "(ReadOnlySpan`1<!!0>,ReadOnlySpan`1<!!0>)", {},
      {view.element->id});
  if (!method || !is_comparable(*view.element)) return;
  const auto [first, second] = two_parts(m, view);
  // They are then equal, or differ in one place.
  if (!second.is_read_only && m.random.percent(70)) {
    m.load_address(first.variable);
    m.load(second.variable);
    m.call(*method_of(m, first, "CopyTo(Span`1<!0>)"));
    use_one(m, second);
  }
  push_read_only(m, first);
  push_read_only(m, second);
  m.call(*method);
  consume(m, int32(m));
}

void search(Method& m, const View& view) {
  const auto method =
      m.intrinsics.member("MemoryExtensions::IndexOf(ReadOnlySpan`1<!!0>,!!0)", {}, {view.element->id});
  if (!method || !is_comparable(*view.element)) return;
  push_read_only(m, view);
  m.load_address(view.variable);
  m.code.int32(m.random.between(0, view.length - 1));
  index_into(m, view);
  load(m, pointee(*view.element));
  m.call(*method);
  consume(m, int32(m));
}

/// Loads or stores a vector at any element, aligned or not.
void access_vector(Method& m, const View& view) {
  const Type* const* vector = m.random.find(m.scope.data, [&](const Type* it) {
    return it->datum.is_vector() && it->datum.form <= library::Form::VectorT &&
           view.element == &m.types.number(it->datum.lane) && static_cast<int>(it->lanes) <= view.length;
  });
  if (vector == nullptr) return;
  std::string_view type = info((*vector)->datum.form).name;
  type.remove_prefix(type.rfind('.') + 1);
  const std::string owner(type.substr(0, type.find('`')));
  const bool stores = !view.is_read_only && m.random.coin();
  const auto method =
      m.intrinsics.member(stores ? owner + "::StoreUnsafe(" + std::string(type) + "<!!0>,!!0&,native uint)"
                                 : owner + "::LoadUnsafe(!!0&,native uint)",
                          {}, {view.element->id});
  if (!method) return;
  if (stores) composite(m, **vector);
  m.load_address(view.variable);
  m.code.int32(0);
  index_into(m, view);
  const int spare = view.length - static_cast<int>((*vector)->lanes);
  spare > 0 && m.random.coin() ? value_within(m, Kind::Int32, unsigned_bits(1))
                               : m.code.int32(m.random.between(0, spare));
  m.code.emit(Opcode::ConvU);
  m.call(*method);
  if (!stores) consume(m, **vector);
}

const Type& any_element(Method& m) {
  if (!m.scope.data.empty() && m.random.percent(40)) {
    const Datum& datum = m.random.pick(m.scope.data)->datum;
    if (datum.is_vector()) return m.types.number(datum.lane);
  }
  for (const auto* blocks : {&m.scope.inline_arrays, &m.scope.constant_data}) {
    if (!blocks->empty() && m.random.percent(20)) return *m.random.pick(*blocks).element;
  }
  return m.random.coin() ? *m.random.pick(m.scope.arrays)->element : m.scope.any_value_type(m.random);
}

bool use_span(Method& m) {
  if (!m.intrinsics.has_member("Span`1::get_Length()") || m.code.depth() != 0 || m.code.repeats > 4)
    return false;
  m.code.add_steps(kSpanSteps);
  m.writes_memory = true;
  const View view = new_view(m, any_element(m));
  const Scoped shallow(m.depth, std::min(m.depth, 1));
  for (int count = m.random.between(1, 3); count > 0; --count) {
    m.random.pick<Use>({use_one, use_one, use_all, fill, fill, copy, copy, compare, search, access_vector,
                        access_vector})(m, view);
    if (m.random.percent(15)) nested_block(m, 12);
  }
  // An array that a variable holds is observed later, when its elements may have outlived this frame.
  if (!view.element->is_reference() || m.random.coin()) observe_all(m, view);
  return true;
}

/// A pointer that is kept in a field of a ref struct, which may be copied.
bool use_ref_field(Method& m) {
  if (m.scope.ref_holders.empty()) return false;
  const Block& holder = m.random.pick(m.scope.ref_holders);
  VariableId variable = m.add_temporary(*holder.type);
  m.load_address(variable);
  address_of(m, *holder.element);
  m.code.emit({Opcode::Stfld, holder.field});
  if (m.random.coin()) {
    m.load(variable);
    variable = m.keep(*holder.type);
  }
  if (m.random.coin()) nested_block(m, 12);
  m.random.coin() ? m.load(variable) : m.load_address(variable);
  m.code.emit({Opcode::Ldfld, holder.field});
  read_or_update(m, pointee(*holder.element));
  return true;
}

constexpr Idiom kIdioms[] = {
    {use_span, Feature::Spans, 14, kNests | kFaults},
    {use_ref_field, Feature::Spans, 2, kNests},
};

}  // namespace

IdiomTable span_idioms() { return kIdioms; }

}  // namespace cilfuzz::generator
