// `foreach` as a C# compiler writes it, over a list or through IEnumerable<T>. A JIT that learns the
// collection's class keeps the enumerator in registers.
#include "fuzzers/generator/grammar.hpp"
#include "fuzzers/generator/operands.hpp"
#include "fuzzers/generator/places.hpp"

namespace cilfuzz::generator {
namespace {

constexpr uint32_t kBodySize = 12;

cil::MethodRefId member(Method& m, std::string_view name, const Type& element) {
  return *m.intrinsics.member(name, {element.id});
}

void new_list(Method& m, const Type& element) {
  m.call(member(m, "List`1::.ctor()", element), Opcode::Newobj);
  for (int count = m.random.between(0, 3); count > 0; --count) {
    m.code.emit(Opcode::Dup);
    value_for(m, element, Transfer::Argument);
    m.call(member(m, "List`1::Add(!0)", element), Opcode::Callvirt);
  }
}

/// An array or a list, or one of two.
void any_sequence(Method& m, const Type& array) {
  const cil::TypeId contract = m.module[member(m, "IEnumerable`1::GetEnumerator()", *array.element)].owner;
  const VariableId sequence = m.add_temporary(m.types.opaque(contract));
  const auto either = [&] {
    m.random.percent(65) ? composite(m, array) : new_list(m, *array.element);
    m.store(sequence);
  };
  m.sometimes(Feature::Branches, 50)
      ? choose(
            m, [&](Label other) { branch_one_in(m, 4, other); }, either, either)
      : either();
  m.load(sequence);
}

/// How one kind of enumerator is driven.
struct Protocol {
  cil::MethodRefId open, advance, current, dispose;
  bool is_struct;
};

void enumerate(Method& m, const Protocol& protocol, VariableId enumerator, const Type& element) {
  const auto call = [&](cil::MethodRefId method) {
    protocol.is_struct ? m.load_address(enumerator) : m.load(enumerator);
    m.call(method, protocol.is_struct ? Opcode::Call : Opcode::Callvirt);
  };
  m.call(protocol.open, Opcode::Callvirt);
  if (!protocol.is_struct && m.random.percent(30)) m.observer.conceal(m.code, m[enumerator].type->id);
  m.store(enumerator);
  const Label after = m.code.new_label();
  const Label test = m.code.new_label();
  const Label begin = m.code.here();
  const Scoped inside(m.regions, m.regions + 1);
  m.code.jump(Opcode::Br, test);
  const Label body = m.code.here();
  {
    const Scoped repeats(m.code.repeats, m.code.repeats * kMaxLength);
    call(protocol.current);
    consume(m, element, element.is_reference());
    if (m.random.coin()) nested_block(m, kBodySize);
  }
  m.code.place(test);
  call(protocol.advance);
  m.code.jump(Opcode::Brtrue, body);
  m.code.jump(Opcode::Leave, after);
  const Label handler = m.code.handler_here(0);
  call(protocol.dispose);
  m.code.emit(Opcode::Endfinally);
  m.code.add_clause({cil::ClauseKind::Finally, begin, handler, handler, m.code.here()});
  m.code.place(after);
}

bool for_each(Method& m) {
  if (!m.intrinsics.has_member("List`1::GetEnumerator()") || !m.has(Feature::Finally) ||
      m.code.depth() != 0 || m.in_filter || m.spare_steps() < uint64_t{kMaxLength} * kBodySize)
    return false;
  const Type& array = *m.random.pick(m.scope.arrays);
  const Type& element = *array.element;
  const Protocol protocol = m.random.percent(25)
                                ? Protocol{member(m, "List`1::GetEnumerator()", element),
                                           member(m, "List`1/Enumerator::MoveNext()", element),
                                           member(m, "List`1/Enumerator::get_Current()", element),
                                           member(m, "List`1/Enumerator::Dispose()", element), true}
                                : Protocol{member(m, "IEnumerable`1::GetEnumerator()", element),
                                           *m.intrinsics.member("IEnumerator::MoveNext()"),
                                           member(m, "IEnumerator`1::get_Current()", element),
                                           *m.intrinsics.member("IDisposable::Dispose()"), false};
  const Scoped shallow(m.depth, std::min(m.depth, 1));
  // Compilers give the variable of one loop to the next.
  const VariableId enumerator = m.add_temporary(m.types.opaque(m.module[protocol.current].owner));
  for (int count = m.random.between(1, 2); count > 0; --count) {
    protocol.is_struct ? new_list(m, element) : any_sequence(m, array);
    enumerate(m, protocol, enumerator, element);
  }
  return true;
}

constexpr Idiom kIdioms[] = {{for_each, Feature::Enumerators, 8, kNests}};

}  // namespace

IdiomTable enumerator_idioms() { return kIdioms; }

}  // namespace cilfuzz::generator
