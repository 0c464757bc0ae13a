#include "fuzzers/generator/enumeration.hpp"

#include "fuzzers/generator/grammar.hpp"
#include "fuzzers/generator/instances.hpp"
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

void push_sequence(Method& m, const Type& array) {
  if (m.random.percent(25)) return new_list(m, *array.element);
  composite(m, array);
  const Sequence* own =
      m.random.find(m.scope.sequences, [&](const Sequence& it) { return it.array == &array; });
  if (own != nullptr && m.random.percent(60)) m.call(own->constructor, Opcode::Newobj);
}

/// An object that need not escape. A compiler that copies the loop copies its allocation too.
void use_short_lived_object(Method& m) {
  const Scoped simple(m.depth, 0);
  const Field* field = m.random.find(
      m.scope.fields, [](const Field& f) { return f.owner->is_reference() && f.type->is_number(); });
  if (m.sometimes(Feature::Boxing, 60)) {
    const Type& type = m.scope.any_boxable_number(m.random);
    box(m, type);
    if (m.random.coin()) m.load(m.keep(m.types.object()));
    m.code.emit({Opcode::UnboxAny, type.id});
    consume(m, type);
  } else if (field != nullptr) {
    new_instance(m, *field->owner);
    load(m, field_of(*field));
    consume(m, *field->type);
  }
}

/// How one kind of enumerator is driven.
struct Protocol {
  cil::MethodRefId open, advance, current, dispose;
  bool is_struct = false;
  bool is_untyped = false;  ///< It is an IEnumerator, which gives objects and cannot be disposed of.
};

Protocol interface_protocol(Method& m, const Type& element) {
  Protocol protocol{
      member(m, "IEnumerable`1::GetEnumerator()", element), *m.intrinsics.member("IEnumerator::MoveNext()"),
      member(m, "IEnumerator`1::get_Current()", element), *m.intrinsics.member("IDisposable::Dispose()")};
  // Boxing a bool that is neither 0 nor 1 is open.
  const Type& boxed = element.category == Category::Nullable ? *element.element : element;
  if (boxed.number == TypeKind::Bool || !m.sometimes(Feature::Boxing, 25)) return protocol;
  const cil::TypeId untyped = m.module[protocol.advance].owner;
  protocol.is_untyped = true;
  protocol.current = m.library.method(untyped, "get_Current", {m.types.object().id, {}, true});
  if (m.random.percent(35)) {
    protocol.open = m.library.method(m.library.class_type("Collections.IEnumerable"), "GetEnumerator",
                                     {untyped, {}, true});
  }
  return protocol;
}

class Foreach {
 public:
  Foreach(Method& m, const Protocol& protocol, const Type& element)
      : m_(m), protocol_(protocol), element_(element) {}

  /// With the collection on the stack.
  void emit() {
    m_.call(protocol_.open, Opcode::Callvirt);
    if (!protocol_.is_struct && m_.random.percent(25)) m_.observer.conceal(m_.code, m_[enumerator_].type->id);
    m_.store(enumerator_);
    const Exit after{m_.code.new_label(), m_.regions};
    perhaps_skip_if_null(after.label, 30);
    !protocol_.is_untyped&& m_.sometimes(Feature::Finally, 70) ? protected_loop(after) : loop(after);
    m_.code.place(after.label);
  }

 private:
  void call(cil::MethodRefId method) {
    protocol_.is_struct ? m_.load_address(enumerator_) : m_.load(enumerator_);
    m_.call(method, protocol_.is_struct ? Opcode::Call : Opcode::Callvirt);
  }

  void perhaps_skip_if_null(Label target, uint32_t percent) {
    if (protocol_.is_struct || !m_.sometimes(Feature::Branches, percent)) return;
    m_.load(enumerator_);
    m_.code.jump(Opcode::Brfalse, target);
  }

  void protected_loop(const Exit& after) {
    const Label begin = m_.code.here();
    const Scoped inside(m_.regions, m_.regions + 1);
    loop(after);
    m_.code.jump(Opcode::Leave, after.label);
    const Label handler = m_.code.handler_here(0);
    const Label done = m_.code.new_label();
    perhaps_skip_if_null(done, 60);
    call(protocol_.dispose);
    m_.code.place(done);
    m_.code.emit(Opcode::Endfinally);
    m_.code.add_clause({cil::ClauseKind::Finally, begin, handler, handler, m_.code.here()});
  }

  void loop(const Exit& after) {
    const Label test = m_.code.new_label();
    m_.code.jump(Opcode::Br, test);
    const Label top = m_.code.here();
    body(after);
    m_.code.place(test);
    call(protocol_.advance);
    m_.code.jump(Opcode::Brtrue, top);
  }

  void body(const Exit& after) {
    const Scoped repeats(m_.code.repeats, m_.code.repeats * kMaxLength);
    call(protocol_.current);
    if (protocol_.is_untyped) m_.code.emit({Opcode::UnboxAny, element_.id});
    const VariableId current = m_.keep(element_);
    m_[current].nullable = element_.is_reference();
    const Pushed readable(m_.visible, current);
    m_.load(current);
    consume(m_, element_, element_.is_reference());
    if (m_.random.percent(35)) use_short_lived_object(m_);
    if (m_.sometimes(Feature::EarlyExits, 40)) leave_sometimes(after);
    if (m_.random.percent(40)) nested_block(m_, kBodySize);
  }

  void leave_sometimes(const Exit& after) {
    const Scoped simple(m_.depth, 0);
    one_time_in(m_, m_.random.pick({2, 4, 8}), [&] {
      if (m_.random.coin()) use_short_lived_object(m_);
      m_.code.jump(after.regions == m_.regions ? Opcode::Br : Opcode::Leave, after.label);
    });
  }

  Method& m_;
  Protocol protocol_;
  const Type& element_;
  /// Compilers give the variable of one loop to the next.
  VariableId enumerator_ = m_.add_temporary(m_.types.opaque(m_.module[protocol_.current].owner));
};

}  // namespace

bool can_enumerate(const Method& m) {
  return m.intrinsics.has_member("List`1::GetEnumerator()") && m.code.depth() == 0 && !m.in_filter &&
         m.spare_steps() >= uint64_t{kMaxLength} * kBodySize;
}

const Type& sequence_type(Intrinsics& intrinsics, TypeTable& types, const cil::Module& module,
                          const Type& array) {
  const cil::MethodRefId open = *intrinsics.member("IEnumerable`1::GetEnumerator()", {array.element->id});
  return types.opaque(module[open].owner);
}

const Type& any_array_to_enumerate(Random& random, const Scope& scope) {
  return !scope.sequences.empty() && random.coin() ? *random.pick(scope.sequences).array
                                                   : *random.pick(scope.arrays);
}

VariableId any_sequence(Method& m, const Type& array) {
  const Type& type = sequence_type(m.intrinsics, m.types, m.module, array);
  const VariableId sequence = m.add_temporary(type);
  const bool is_concealed = m.random.percent(40);
  const auto either = [&] {
    push_sequence(m, array);
    if (is_concealed) m.observer.conceal(m.code, type.id);
    m.store(sequence);
  };
  m.sometimes(Feature::Branches, 40)
      ? choose(
            m, [&](Label other) { branch_one_in(m, 4, other); }, either, either)
      : either();
  return sequence;
}

void observe_sequence(Method& m, VariableId sequence, const Type& array) {
  const Observing observing(m);
  for (const Sequence& own : m.scope.sequences) {
    if (own.array != &array || !own.progress) continue;
    const Label other = m.code.new_label();
    const auto push_if_own = [&] {
      m.load(sequence);
      m.code.emit({Opcode::Isinst, own.type->id});
    };
    push_if_own();
    m.code.jump(Opcode::Brfalse, other);
    push_if_own();
    m.call(*own.progress, Opcode::Callvirt);
    m.observer.trace_number(m.code, Kind::Int32);
    m.code.place(other);
  }
}

void enumerate_sequences(Method& m, std::span<const VariableId> sequences, const Type& array) {
  Foreach loop(m, interface_protocol(m, *array.element), *array.element);
  for (const VariableId sequence : sequences) {
    m.load(sequence);
    loop.emit();
  }
}

void enumerate_lists(Method& m, const Type& element) {
  Foreach loop(
      m,
      {member(m, "List`1::GetEnumerator()", element), member(m, "List`1/Enumerator::MoveNext()", element),
       member(m, "List`1/Enumerator::get_Current()", element),
       member(m, "List`1/Enumerator::Dispose()", element), true},
      element);
  for (int count = m.random.between(1, 2); count > 0; --count) {
    new_list(m, element);
    loop.emit();
  }
}

}  // namespace cilfuzz::generator
