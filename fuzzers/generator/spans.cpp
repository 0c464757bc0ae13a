#include "fuzzers/generator/spans.hpp"

#include "fuzzers/generator/grammar.hpp"
#include "fuzzers/generator/instances.hpp"
#include "fuzzers/generator/operands.hpp"
#include "fuzzers/generator/places.hpp"

namespace cilfuzz::generator {
namespace {

using Maker = std::optional<View> (*)(Method&, const Type& element);

std::optional<cil::MethodRefId> method_of(Method& m, const Type& element, bool is_read_only,
                                          std::string_view name) {
  return m.intrinsics.member((is_read_only ? "ReadOnlySpan`1::" : "Span`1::") + std::string(name),
                             {element.id});
}

/// Compilers unroll operations on so many elements in different ways.
int any_length(Method& m, const Type& element) {
  if (!element.is_number()) return m.random.between(1, 5);
  const int bytes = m.random.pick({3, 8, 16, 16, 32, 32, 64, 64, 128}) + m.random.pick({-1, 0, 0, 1, 7});
  return std::max(bytes / static_cast<int>(library::size_of(element.number)), 1);
}

/// So that no two neighbours are alike.
void scatter(Method& m, const View& view) {
  const Scoped shallow(m.depth, 0);
  for (int count = std::min(view.length, 3); count > 0; --count) {
    m.load_address(view.variable);
    m.code.int32(count == 1 ? view.length - 1 : m.random.between(0, view.length - 1));
    index_into(m, view);
    value_for(m, *view.element, Transfer::Store);
    store(m, pointee(*view.element));
  }
}

View of_array_on_stack(Method& m, const Type& element, int length) {
  m.random.coin() ? m.call(*method_of(m, element, false, ".ctor(!0[])"), Opcode::Newobj)
                  : m.call(*method_of(m, element, false, "op_Implicit(!0[])"));
  return keep_view(m, element, length, false);
}

std::optional<View> over_new_array(Method& m, const Type& element) {
  const int length = any_length(m, element);
  m.code.int32(length);
  m.code.emit({Opcode::Newarr, element.id});
  const View view = of_array_on_stack(m, element, length);
  scatter(m, view);
  return view;
}

std::optional<View> over_array(Method& m, const Type& element) {
  const auto* array = m.random.find(m.scope.arrays, [&](const Type* it) { return it->element == &element; });
  if (array == nullptr) return std::nullopt;
  composite(m, **array);
  return of_array_on_stack(m, element, kMinLength);
}

std::optional<View> over_place(Method& m, const Type& element) {
  const std::optional<cil::MethodRefId> constructor = method_of(m, element, false, ".ctor(!0&)");
  if (!constructor) return std::nullopt;
  address_of(m, element);
  m.call(*constructor, Opcode::Newobj);
  return keep_view(m, element, 1, false);
}

/// The stack must be empty, and a handler may not allocate (ECMA-335 III.3.47).
std::optional<View> on_stack(Method& m, const Type& element) {
  if (m.code.depth() != 0 || m.regions != 0 || !m.has(Feature::Localloc) ||
      !(element.is_number() || element.category == Category::Datum))
    return std::nullopt;
  const int length = any_length(m, element);
  m.code.int32(length);
  m.code.emit({Opcode::Sizeof, element.id});
  m.code.emit(Opcode::Mul);
  m.code.emit(Opcode::ConvU);
  m.code.emit(Opcode::Localloc);
  m.code.int32(length);
  m.call(*method_of(m, element, false, ".ctor(void*,int32)"), Opcode::Newobj);
  const View view = keep_view(m, element, length, false);
  scatter(m, view);
  return view;
}

std::optional<View> over_inline_array(Method& m, const Type& element) {
  const Block* array =
      m.random.find(m.scope.inline_arrays, [&](const Block& it) { return it.element == &element; });
  if (array == nullptr) return std::nullopt;
  const VariableId storage = m.add_temporary(*array->type);
  const auto view_of = [&](VariableId variable) {
    m.load_address(variable);
    m.call(*m.intrinsics.member("Unsafe::As(!!0&)", {}, {array->type->id, element.id}));
    m.code.int32(array->length);
    m.call(*m.intrinsics.member("MemoryMarshal::CreateSpan(!!0&,int32)", {}, {element.id}));
    return keep_view(m, element, array->length, false);
  };
  const View view = view_of(storage);
  scatter(m, view);
  if (m.random.coin()) return view;
  // A copy has to take every element, though only the first is a field.
  m.load(storage);
  return view_of(m.keep(*array->type));
}

std::optional<View> over_constants(Method& m, const Type& element) {
  const Block* data =
      m.random.find(m.scope.constant_data, [&](const Block& it) { return it.element == &element; });
  if (data == nullptr) return std::nullopt;
  m.code.emit({Opcode::Ldtoken, data->field});
  m.call(*m.intrinsics.member("RuntimeHelpers::CreateSpan(RuntimeFieldHandle)", {}, {element.id}));
  return keep_view(m, element, data->length, true);
}

/// The same bytes as integers of another width.
std::optional<View> over_other_integers(Method& m, const Type& element) {
  const Type& other = m.scope.any_sized_integer(m.random);
  if (!element.is_sized_integer() || library::size_of(other.number) < library::size_of(element.number))
    return std::nullopt;
  const auto cast = m.intrinsics.member("MemoryMarshal::Cast(Span`1<!!0>)", {}, {other.id, element.id});
  if (!cast) return std::nullopt;
  const View source = *over_new_array(m, other);
  m.load(source.variable);
  m.call(*cast);
  const auto ratio = static_cast<int>(library::size_of(other.number) / library::size_of(element.number));
  return keep_view(m, element, source.length * ratio, false);
}

}  // namespace

View new_view(Method& m, const Type& element) {
  const Scoped shallow(m.depth, std::min(m.depth, 1));
  for (;;) {
    const Maker make = m.random.pick({over_new_array, over_array, over_array, over_place, on_stack,
                                      over_inline_array, over_constants, over_other_integers});
    if (const std::optional<View> view = make(m, element)) return *view;
  }
}

View keep_view(Method& m, const Type& element, int length, bool is_read_only) {
  const cil::TypeId type = m.module[*method_of(m, element, is_read_only, "get_Length()")].owner;
  return {m.keep(m.types.opaque(type)), &element, length, is_read_only};
}

View slice_of(Method& m, const View& view, int length) {
  const int spare = view.length - length;
  const Scoped shallow(m.depth, std::min(m.depth, 1));
  m.load_address(view.variable);
  if (m.risk(kBadArgument)) {
    value_near(m, Kind::Int32, m.random.coin() ? spare + 1 : 1);
  } else if (spare >= 1 && m.random.percent(35)) {
    value_within(m, Kind::Int32, unsigned_bits(spare >= 3 ? 2 : 1));
  } else {
    m.code.int32(m.random.between(0, spare));
  }
  m.code.int32(length);
  m.call(*method_of(m, view, "Slice(int32,int32)"));
  return keep_view(m, *view.element, length, view.is_read_only);
}

std::optional<cil::MethodRefId> method_of(Method& m, const View& view, std::string_view name) {
  return method_of(m, *view.element, view.is_read_only, name);
}

void push_read_only(Method& m, const View& view) {
  m.load(view.variable);
  if (!view.is_read_only) m.call(*method_of(m, view, "op_Implicit(Span`1<!0>)"));
}

void push_length(Method& m, const View& view) {
  m.load_address(view.variable);
  m.call(*method_of(m, view, "get_Length()"));
}

void index_into(Method& m, const View& view) { m.call(*method_of(m, view, "get_Item(int32)")); }

}  // namespace cilfuzz::generator
