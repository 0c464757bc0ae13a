// Throwing, and the four kinds of handler (ECMA-335 II.19).
//
// A try block is generated first, with an allowance of hazards, and reports what it can throw. Its clauses
// are then chosen to catch that, so handlers really run and the method goes on. An exception is left to
// travel further only where the code outside can take the risk.
#include <algorithm>

#include "fuzzers/generator/edges.hpp"
#include "fuzzers/generator/grammar.hpp"
#include "fuzzers/generator/operands.hpp"
#include "fuzzers/generator/places.hpp"

namespace cilfuzz::generator {
namespace {

using cil::ClauseKind;

bool throw_sometimes(Method& m) {
  if (!m.has(Feature::Throw)) return false;
  const Catchable& error = *m.random.find(
      m.exceptions.catchables, [&](const Catchable& c) { return (c.itself & (kError | kSubError)) != 0; });
  if (!m.risk(error.itself)) return false;
  const Scoped shallow(m.depth, 1);
  one_time_in(m, m.random.pick({2, 4}), [&] {
    m.code.emit({Opcode::Newobj, error.constructor}, 0, 1);
    m.code.emit(Opcode::Throw);
  });
  return true;
}

/// Every use of the class throws, and not only the first (ECMA-335 II.10.5.3).
bool use_doomed_class(Method& m) {
  if (!m.exceptions.doomed_static || !m.risk(kTypeInitialization)) return false;
  const Scoped shallow(m.depth, 1);
  one_time_in(m, 2, [&] {
    if (m.exceptions.doomed_method && m.random.coin()) return m.call(*m.exceptions.doomed_method);
    m.code.emit({Opcode::Ldsfld, m.exceptions.doomed_static->id});
    m.random.coin() ? m.code.emit(Opcode::Pop) : consume(m, *m.exceptions.doomed_static->type);
  });
  return true;
}

/// A try block and its handlers, under construction.
class Protected {
 public:
  template <class Body>
  Protected(Method& m, Body body) : m_(m), after_(m.code.new_label()), begin_(m.code.here()) {
    const Scoped inside(m.regions, m.regions + 1);
    body();
    m.code.jump(Opcode::Leave, after_);
    end_ = m.code.here();
  }

  /// A catch handler, or with `filter` the handler of the filter that starts there.
  template <class Body>
  void add_catch(cil::TypeId type, std::optional<Label> filter, Body body) {
    const Scoped inside(m_.regions, m_.regions + 1);
    const Label begin = m_.code.handler_here(1);
    body();
    m_.code.jump(Opcode::Leave, after_);
    clauses_.push_back({filter ? ClauseKind::Filter : ClauseKind::Catch, begin_, end_, begin, m_.code.here(),
                        filter.value_or(Label{}), type});
  }

  /// A finally or fault handler.
  void add_cleanup(ClauseKind kind) {
    const Scoped inside(m_.regions, m_.regions + 1);
    const Scoped no_way_out(m_.exits, {});
    const Label begin = m_.code.handler_here(0);
    nested_block(m_, kind == ClauseKind::Finally ? 20 : 6);
    m_.code.emit(Opcode::Endfinally);
    clauses_.push_back({kind, begin_, end_, begin, m_.code.here()});
  }

  bool has_clause() const { return !clauses_.empty(); }

  /// The clauses of one try block are added together, after any that are nested in its handlers.
  void finish() {
    for (const cil::ExceptionClause& clause : clauses_) m_.code.add_clause(clause);
    m_.code.place(after_);
  }

 private:
  Method& m_;
  Label after_;
  Label begin_;
  Label end_{};
  std::vector<cil::ExceptionClause> clauses_;
};

bool can_enter_try(const Method& m) { return m.code.depth() == 0 && !m.in_filter; }

/// Makes sure that something can throw, and that a store after it shows whether it did.
void end_with_hazard(Method& m) {
  if (m.thrown == 0) provoke(m);
  if (m.thrown == 0) {
    const Scoped now(m.eager, true);
    throw_sometimes(m);
  }
  const Scoped shallow(m.depth, 1);
  if (m.random.percent(60)) assign_number(m);
}

/// The value must be the one that the variable had when the exception was thrown.
void observe_a_variable(Method& m) {
  const VariableId* id = m.random.find(m.visible, [&](VariableId v) {
    return m[v].unread && m[v].writable && m[v].type->category != Category::Pointer;
  });
  if (id != nullptr) observe(m, {id, 1});
}

/// With the exception on the stack.
void catch_body(Method& m, Exceptions caught) {
  if (m.random.percent(70)) {
    const Observing observing(m);
    m.observer.trace_exception(m.code);
  } else {
    m.code.emit(Opcode::Pop);
  }
  if (caught != 0 && m.random.percent(40)) observe_a_variable(m);
  nested_block(m, caught != 0 ? 14 : 0);
  if (caught != 0 && m.has(Feature::Throw) && m.risk(caught)) {
    const Scoped shallow(m.depth, 0);
    one_time_in(m, 2, [&] { m.code.emit(Opcode::Rethrow); });
  }
}

/// Returns whether the filter is sure to accept every instance of `type`.
bool emit_filter(Method& m, const Catchable& type) {
  const Scoped inside(m.regions, m.regions + 1);
  const Scoped in_filter(m.in_filter, true);
  const Scoped no_way_out(m.exits, {});
  const Scoped swallowed(m.thrown, 0);
  const Scoped hazards(m.hazards, m.sometimes(Feature::ThrowingFilters, 50) ? 1 : 0);
  m.code.emit({Opcode::Isinst, type.id});
  is_not_null(m, Kind::Int32);
  if (m.omitted.keeps_to_csharp()) {
    m.code.emit(Opcode::Endfilter);
    return true;
  }
  // This runs before any inner finally handler, which the order of their stores shows.
  if (m.random.percent(70)) nested_block(m, 6);
  provoke(m);
  const bool is_conditional = m.random.percent(40);
  if (is_conditional) {
    const Scoped shallow(m.depth, 1);
    flag(m);
    m.code.emit(Opcode::And);
  }
  m.code.emit(Opcode::Endfilter);
  return !is_conditional && m.thrown == 0;
}

/// Adds a clause for some of `pending`, or now and then for none of it. Returns what is still not caught.
Exceptions add_clause(Method& m, Protected& block, Exceptions pending, bool must_finish) {
  const bool is_decoy = !must_finish && m.random.percent(8);
  const Catchable* type = m.random.find(m.exceptions.catchables, [&](const Catchable& c) {
    if (must_finish) return (pending & ~c.catches) == 0;
    return is_decoy ? (pending & c.catches) == 0 : (pending & c.itself) != 0;
  });
  if (type == nullptr) return pending;
  std::optional<Label> filter;
  bool is_sure = true;
  if (!must_finish && m.sometimes(Feature::Filters, 45)) {
    filter = m.code.handler_here(1);
    is_sure = emit_filter(m, *type);
  }
  block.add_catch(filter ? cil::TypeId{} : type->id, filter, [&] { catch_body(m, pending & type->catches); });
  return is_sure ? pending & ~type->catches : pending;
}

template <class Body>
void catch_around(Method& m, Body body) {
  Exceptions pending = 0;
  Protected block(m, [&] {
    const Scoped own(m.thrown, 0);
    const Scoped hazards(m.hazards, m.random.pick({1, 1, 2, 3}));
    body();
    pending = m.thrown;
  });
  for (int attempts = m.random.pick({0, 1, 1, 2}); attempts > 0 && pending != 0; --attempts) {
    pending = add_clause(m, block, pending, false);
  }
  if (!block.has_clause() || (pending != 0 && !m.risk(pending))) add_clause(m, block, pending, true);
  block.finish();
}

bool try_catch(Method& m) {
  if (!can_enter_try(m)) return false;
  std::optional<Pushed<VariableId>> suspect;
  if (!m.scope.references.empty() && m.sometimes(Feature::NullFaults, 30)) {
    const Type& type = *m.random.pick(m.scope.references);
    const Scoped simple(m.depth, 0);
    reference_or_null(m, type);
    const VariableId id = m.keep(type);
    m[id].nullable = true;
    suspect.emplace(m.visible, id);
  }
  catch_around(m, [&] {
    if (m.random.percent(65)) nested_block(m, m.random.pick({10U, 30U, 70U}));
    end_with_hazard(m);
  });
  return true;
}

bool try_edges(Method& m) {
  if (!can_enter_try(m) || !m.has(Feature::ArithmeticFaults)) return false;
  catch_around(m, [&] {
    const Scoped now(m.eager, true);
    probe_edges(m);
  });
  return true;
}

void cleanup_after(Method& m, ClauseKind kind) {
  Protected block(m, [&] {
    nested_block(m, 35);
    if (m.hazards > 0) end_with_hazard(m);
  });
  block.add_cleanup(kind);
  block.finish();
}

/// A fault handler runs only when something is thrown, so it needs a catch outside it.
template <ClauseKind Kind>
bool try_cleanup(Method& m) {
  if (!can_enter_try(m)) return false;
  if (m.hazards == 0 && (Kind == ClauseKind::Fault || m.random.percent(35))) {
    catch_around(m, [&] { cleanup_after(m, Kind); });
  } else {
    cleanup_after(m, Kind);
  }
  return true;
}

/// Which ArithmeticException `ckfinite` throws is open, so this catches it in a way that cannot tell.
bool failing_ckfinite(Method& m) {
  if (!can_enter_try(m) || m.scope.float_kinds.empty() || !m.has(Feature::ArithmeticFaults)) return false;
  const Kind kind = m.random.pick(m.scope.float_kinds);
  Protected block(m, [&] {
    const Scoped no_others(m.hazards, 0);
    perhaps_infinite(m, kind);
    m.code.emit(Opcode::Ckfinite);
    consume(m, m.types.number(type_of(kind)));
  });
  block.add_catch(m.library.class_type("ArithmeticException"), std::nullopt, [&] {
    m.code.emit(Opcode::Pop);
    nested_block(m, 0);
  });
  block.finish();
  return true;
}

/// In code that instantiations share, which clause catches depends on the type argument.
bool catch_by_type_argument(Method& m) {
  if (!can_enter_try(m) || (m.scope.parameters.empty() && m.random.percent(85)) || m.code.repeats > 8)
    return false;
  const auto any_error = [&] {
    const bool is_open = !m.scope.parameters.empty() && m.random.percent(65);
    return m.module.instance_of(
        *m.exceptions.generic, {m.random.pick(is_open ? m.scope.parameters : m.generics.type_arguments)->id});
  };
  const Scoped no_others(m.hazards, 0);
  Protected block(m, [&] {
    const Scoped shallow(m.depth, 1);
    one_time_in(m, 2, [&] {
      m.call(m.library.method(any_error(), ".ctor", {cil::builtin(TypeKind::Void), {}, true}),
             Opcode::Newobj);
      m.code.emit(Opcode::Throw);
    });
  });
  for (const cil::TypeId caught : {any_error(), m.library.class_type("Exception")}) {
    block.add_catch(caught, std::nullopt, [&] {
      m.code.emit(Opcode::Pop);
      nested_block(m, 0);
    });
  }
  block.finish();
  return true;
}

constexpr Idiom kIdioms[] = {
    {catch_by_type_argument, Feature::GenericExceptions, 6, kNests},
    {throw_sometimes, Feature::Throw, 3, kFaults},
    {use_doomed_class, Feature::FailingConstructors, 1, kFaults},
    {try_catch, Feature::Exceptions, 8, kNests},
    {try_edges, Feature::Edges, 10, kNests},
    {try_cleanup<ClauseKind::Finally>, Feature::Finally, 4, kNests},
    {try_cleanup<ClauseKind::Fault>, Feature::Fault, 2, kNests},
    {failing_ckfinite, Feature::Ckfinite, 1, kNests},
};

}  // namespace

IdiomTable handler_idioms() { return kIdioms; }

}  // namespace cilfuzz::generator
