// Methods of the library that compilers fold or unroll once they know a literal or a type.
#include "fuzzers/generator/grammar.hpp"
#include "fuzzers/generator/instances.hpp"
#include "fuzzers/generator/operands.hpp"
#include "fuzzers/generator/reflection.hpp"
#include "fuzzers/generator/side_effects.hpp"

namespace cilfuzz::generator {
namespace {

/// Letters, and the characters that differ from one, or from each other, only in the bit of case.
constexpr std::u16string_view kAlphabet = u"azAZmM@`[{0\x10_\x7F\u0141\u0161\u20ac";
constexpr char16_t kCaseBit = 0x20;
constexpr int32_t kOrdinal = 4, kOrdinalIgnoreCase = 5;

std::u16string any_text(Random& random) {
  std::u16string text(
      static_cast<size_t>(std::max(random.pick({1, 2, 4, 8, 16, 32, 64}) + random.between(-2, 1), 0)), u'a');
  // Only ASCII is unrolled when case is ignored.
  const std::u16string_view letters = kAlphabet.substr(0, kAlphabet.size() - (random.percent(80) ? 3 : 0));
  for (char16_t& letter : text) letter = random.pick(letters);
  return text;
}

std::u16string nearly(Random& random, std::u16string text) {
  const size_t at = random.pick<size_t>({0, text.size() - 1, random.below(text.size() + 1)});
  switch (random.below(at < text.size() ? 6 : 3)) {
    case 0: return text;
    case 1: return text + random.pick(kAlphabet);
    case 2: return random.pick(kAlphabet) + text;
    case 3: return text.erase(at, 1);
    default: text[at] ^= kCaseBit; return text;
  }
}

struct TextTest {
  std::string_view method;
  bool takes_comparison;
  bool takes_spans = false;
};

bool compare_text(Method& m, Kind kind) {
  const TextTest test = m.random.pick<TextTest>(
      {{"String::op_Equality(string,string)", false},
       {"String::Equals(string)", false},
       {"String::Equals(string,string,StringComparison)", true},
       {"String::StartsWith(string,StringComparison)", true},
       {"String::EndsWith(string,StringComparison)", true},
       {"MemoryExtensions::Equals(ReadOnlySpan`1<char>,ReadOnlySpan`1<char>,StringComparison)", true, true},
       {"MemoryExtensions::StartsWith(ReadOnlySpan`1<char>,ReadOnlySpan`1<char>,StringComparison)", true,
        true},
       {"MemoryExtensions::EndsWith(ReadOnlySpan`1<char>,ReadOnlySpan`1<char>,StringComparison)", true,
        true}});
  const auto method = m.intrinsics.member(test.method);
  const auto as_span = m.intrinsics.member("MemoryExtensions::AsSpan(string)");
  if (!method || !m.has(Feature::Branches) || (test.takes_spans && !as_span)) return false;
  const bool has_this = m.module[m.module[*method].signature].has_this;
  const std::u16string text = any_text(m.random);
  const auto push = [&](const std::u16string& it) { m.code.emit({Opcode::Ldstr, m.module.intern(it)}); };
  const auto literal = [&] { push(text); };
  const bool may_throw = m.hazards > 0;
  const bool is_early = m.sometimes(Feature::SideEffects, 50);
  const auto unknown = [&] {
    const bool may_be_null = m.random.percent(is_early && may_throw ? 60 : 15) &&
                             (!has_this || m.risk(kNullReference | kBadArgument));
    choose(
        m, [&](Label other) { branch_one_in(m, 2, other); }, [&] { push(nearly(m.random, text)); },
        [&] { may_be_null ? m.code.emit(Opcode::Ldnull) : push(nearly(m.random, text)); });
  };
  if (is_early) unknown();
  const VariableId early = is_early ? m.keep(m.types.opaque(cil::builtin(TypeKind::String))) : VariableId();
  const auto compare = [&] {
    const bool is_literal_first = m.random.percent(20);
    for (const bool is_literal : {is_literal_first, !is_literal_first}) {
      is_literal ? literal() : is_early ? m.load(early) : unknown();
      if (test.takes_spans) m.call(*as_span);
    }
    if (test.takes_comparison) m.code.int32(m.random.pick({kOrdinal, kOrdinalIgnoreCase}));
    m.call(*method, has_this ? Opcode::Callvirt : Opcode::Call);
    convert(m, Kind::Int32, kind);
  };
  is_early ? behind_pending_operand(m, m.types.number(type_of(kind)), may_throw, compare) : compare();
  return true;
}

const Type& any_type(Method& m) {
  return !m.scope.parameters.empty() && m.random.coin() ? *m.random.pick(m.scope.parameters)
                                                        : m.scope.any_value_type(m.random);
}

bool test_type(Method& m, Kind kind) {
  const std::string_view name = m.random.pick<std::string_view>(
      {"Type::get_IsValueType()", "Type::get_IsEnum()", "Type::get_IsPrimitive()",
       "Type::IsAssignableFrom(Type)", "Type::IsAssignableTo(Type)"});
  const auto method = m.intrinsics.member(name);
  if (!method) return false;
  type_object(m, any_type(m));
  if (!name.ends_with("()")) type_object(m, any_type(m));
  m.call(*method, Opcode::Callvirt);
  convert(m, Kind::Int32, kind);
  return true;
}

bool holds_references(Method& m, Kind kind) {
  const auto method =
      m.intrinsics.member("RuntimeHelpers::IsReferenceOrContainsReferences()", {}, {any_type(m).id});
  if (!method) return false;
  m.call(*method);
  convert(m, Kind::Int32, kind);
  return true;
}

bool has_flag(Method& m, Kind kind) {
  const Type* const* type =
      m.random.find(m.scope.numbers, [](const Type* it) { return it->id != cil::builtin(it->number); });
  const auto method = m.intrinsics.member("Enum::HasFlag(Enum)");
  if (type == nullptr || !method) return false;
  box(m, **type);
  const Scoped constant(m.constants_only, m.constants_only || m.random.coin());
  box(m, **type);
  m.call(*method);
  convert(m, Kind::Int32, kind);
  return true;
}

/// Of a number, an enum or a nullable one. Only the sign of an order is defined.
bool default_comparer(Method& m, Kind kind) {
  const Type* const* nullable =
      m.random.find(m.scope.nullables, [](const Type* it) { return it->element->is_number(); });
  const Type& type =
      nullable != nullptr && m.random.percent(30) ? **nullable : m.scope.any_boxable_number(m.random);
  const bool orders = m.random.coin();
  const auto comparer = m.intrinsics.member(
      orders ? "Comparer`1::get_Default()" : "EqualityComparer`1::get_Default()", {type.id});
  if (!comparer || type.kind == Kind::NativeInt ||
      (nullable != nullptr && (*nullable)->element->kind == Kind::NativeInt))
    return false;
  const Scoped edges(m.at_edges, m.at_edges || m.random.coin());
  m.call(*comparer);
  value_for(m, type, Transfer::Box);
  value_for(m, type, Transfer::Box);
  m.call(*m.intrinsics.member(orders ? "Comparer`1::Compare(!0,!0)" : "EqualityComparer`1::Equals(!0,!0)",
                              {type.id}),
         Opcode::Callvirt);
  if (orders) {
    m.code.int32(0);
    m.code.emit(m.random.pick({Opcode::Cgt, Opcode::Clt, Opcode::Ceq}));
  }
  convert(m, Kind::Int32, kind);
  return true;
}

constexpr Idiom kIdioms[] = {
    {compare_text, Feature::FoldedCalls, 4, kIntegers | kFaults},
    {test_type, Feature::FoldedCalls, 1, kIntegers},
    {holds_references, Feature::FoldedCalls, 1, kIntegers},
    {has_flag, Feature::FoldedCalls, 2, kIntegers},
    {default_comparer, Feature::FoldedCalls, 3, kIntegers},
};

}  // namespace

IdiomTable folded_call_idioms() { return kIdioms; }

}  // namespace cilfuzz::generator
