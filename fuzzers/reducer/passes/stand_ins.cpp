// Much of a small repro is there only to hide a value from the optimiser, or to throw something. There are
// many ways to do either, and this puts one standard way in the place of each.
#include <algorithm>

#include "fuzzers/editing/roles.hpp"
#include "fuzzers/reducer/code.hpp"
#include "fuzzers/reducer/library_values.hpp"
#include "fuzzers/reducer/passes.hpp"
#include "fuzzers/reducer/probes.hpp"
#include "fuzzers/reducer/signatures.hpp"
#include "reference-runtime/cil/names.hpp"
#include "reference-runtime/support/lists.hpp"

namespace cilfuzz::reducer {
namespace {

cil::TypeId type_for(StackKind kind) {
  constexpr std::array kKinds{TypeKind::I4, TypeKind::I8, TypeKind::I, TypeKind::R4, TypeKind::R8};
  return cil::builtin(kind == StackKind::Object ? TypeKind::Object : kKinds.at(cil::index_of(kind)));
}

/// Adds a method beside the entry point that returns a value, and is never inlined. Returns the call.
Instruction opaque(Module& program, cil::TypeId type, Code value) {
  TypeDef& home = program.types[resolve(program, *program.entry_point)->type];
  value.emplace_back(Opcode::Ret);
  const auto room = static_cast<uint32_t>(value.size());
  MethodDef method{.name = "Opaque",
                   .signature = program.intern(cil::Signature{.result = type}),
                   .flags = cil::access::kPublic | cil::method_flags::kStatic,
                   .implementation = cil::impl_flags::kNoInlining,
                   .body = MethodBody{.code = std::move(value)}};
  make_room(*method.body, room);
  while (std::any_of(home.methods.begin(), home.methods.end(),
                     [&](const MethodDef& other) { return other.name == method.name; }))
    method.name += '_';
  home.methods.push_back(method);
  return {Opcode::Call,
          program.intern(cil::MethodRef{own_type(program, home), method.name, method.signature})};
}

void propose_opaque(MethodEdits& site, Span expression, StackKind kind, const Code& value) {
  site.edits.emplace_back([=, index = site.index](Module& program) {
    const Code call{opaque(program, type_for(kind), value)};
    editing::replace(*method_at(program, index).body, expression, call);
  });
}

void propose_values(Session& session, MethodEdits& site) {
  std::vector<Fragment> expressions = all_expressions(site.map);
  std::erase_if(expressions, [&](const Fragment& found) {
    return found.size() == 1 || !editing::is_number(site.map.peek(found.end).kind);
  });
  std::vector<Probe> probes;
  for (const Fragment& expression : expressions)
    probes.push_back({site.index, expression.end, Opcode::Dup, site.map.peek(expression.end).kind});
  const std::vector<std::vector<int64_t>> values = values_at(session, probes);
  for (size_t i = 0; i < probes.size(); ++i) {
    if (values[i].empty()) continue;
    propose_opaque(site, expressions[i], probes[i].kind, constant(probes[i].kind, values[i].back()));
    if (values[i].front() != values[i].back())
      propose_opaque(site, expressions[i], probes[i].kind, constant(probes[i].kind, values[i].front()));
  }
}

/// `after` is what the code has to leave on the stack.
void propose_throw(MethodEdits& site, Span span, const Code& after) {
  // A handler may be waiting for the class of exception that was thrown before.
  for (const bool catches_all : {false, true}) {
    site.change([=](Module& program, MethodBody& body) {
      // The length is printed, or else a compiler could have a bug of its own in dropping it.
      Code code{Opcode::Ldnull, Opcode::Ldlen, Opcode::ConvI4,
                console_call(program, "WriteLine", TypeKind::I4)};
      append(code, after);
      editing::replace(body, span, code);
      for (cil::ExceptionClause& clause : body.clauses) {
        if (catches_all && clause.kind == cil::ClauseKind::Catch)
          clause.catch_type = cil::builtin(TypeKind::Object);
      }
    });
  }
}

/// For a bug that a call or a second null check would disturb. `made` is what the expression gives, if that
/// is not a number of this kind.
void propose_hidden_throw(MethodEdits& site, Span expression, StackKind kind,
                          const std::optional<LibraryValue>& made = {}) {
  // If the value is not used, a compiler could have a bug of its own in dropping the division.
  const Operation user = site.body.code[expression.end].operation();
  if (user == Operation::Pop || user == Operation::Leave) return;
  site.change([=](Module& program, MethodBody& body) {
    TypeDef& home = program.types[resolve(program, *program.entry_point)->type];
    cil::FieldDef zero{.name = "Zero", .type = cil::builtin(TypeKind::I4)};
    zero.flags = cil::access::kPublic | cil::field_flags::kStatic;
    if (find_first(home.fields, [&](const cil::FieldDef& it) { return it.name == zero.name; }) == nullptr)
      home.fields.push_back(zero);
    Code code =
        editing::hidden_throw(program.intern(cil::FieldRef{own_type(program, home), zero.name, zero.type}));
    append(code, editing::conversion(StackKind::Int32, kind));
    if (made) append(code, made->broadcast(program));
    editing::replace(body, expression, code);
    make_room(body, 1);
    for (cil::ExceptionClause& clause : body.clauses) {
      if (clause.kind == cil::ClauseKind::Catch) clause.catch_type = cil::builtin(TypeKind::Object);
    }
  });
}

/// Those of the library that a method catches, or tests for.
std::vector<cil::TypeId> exceptions_named_by(const MethodEdits& site) {
  std::vector<cil::TypeId> named;
  const auto add = [&](cil::TypeId type) {
    if (cil::describe(site.program, type).ends_with("Exception") &&
        !editing::definition_of(site.program, type))
      add_once(named, type);
  };
  for (const cil::ExceptionClause& clause : site.body.clauses) {
    if (clause.kind == cil::ClauseKind::Catch) add(clause.catch_type);
  }
  for (const Instruction& instruction : site.body.code) {
    if (instruction.holds() == Instruction::Holds::Type) add(instruction.type());
  }
  return named;
}

/// For a bug that needs an exception of some class, whatever raises it.
void propose_explicit_throw(MethodEdits& site, Span span, cil::TypeId exception) {
  site.change([=](Module& program, MethodBody& body) {
    const cil::SignatureId signature =
        program.intern(cil::Signature{.result = cil::builtin(TypeKind::Void), .has_this = true});
    editing::replace(
        body, span,
        Code{{Opcode::Newobj, program.intern(cil::MethodRef{exception, ".ctor", signature})}, Opcode::Throw});
    make_room(body, 1);
    remove_dead_code(body);
  });
}

void propose_throws(MethodEdits& site) {
  for (const cil::TypeId exception : exceptions_named_by(site)) {
    for (const Fragment& expression : all_expressions(site.map)) {
      if (expression.size() > 1) propose_explicit_throw(site, expression, exception);
    }
  }
  for (const Fragment& statement : all_statements(site.map)) propose_throw(site, statement, {});
  for (const Fragment& expression : all_expressions(site.map)) {
    const StackKind kind = site.map.peek(expression.end).kind;
    if (kind == StackKind::Object) propose_throw(site, expression, {Opcode::Ldnull});
    if (!editing::is_number(kind)) continue;
    propose_throw(site, expression, constant(kind, 0));
    propose_hidden_throw(site, expression, kind);
  }
}

void propose_library_values(Session& session, MethodEdits& site) {
  for (const LibraryValue& value : library_values_in(session, site)) {
    site.edits.emplace_back([value, index = site.index](Module& program) {
      const Code call{opaque(program, value.type(program), value.as_constant(program))};
      editing::replace(*method_at(program, index).body, value.expression, call);
    });
    propose_hidden_throw(site, value.expression, value.lane_kind(), value);
  }
}

}  // namespace

void put_in_stand_ins(Session& session) {
  // New methods come last in their type, so the indices of the others stay.
  session.exhaust_each_method([&](MethodEdits& site) {
    propose_library_values(session, site);
    propose_values(session, site);
    propose_throws(site);
  });
}

}  // namespace cilfuzz::reducer
