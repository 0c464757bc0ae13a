#include "fuzzers/generator/method.hpp"

#include "fuzzers/generator/composition.hpp"
#include "fuzzers/generator/respelling.hpp"

namespace cilfuzz::generator {
namespace {

/// What throwing and catching an exception is charged, so that no loop does it too often.
constexpr uint64_t kThrowSteps = 30;

}  // namespace

Method::Method(Context& context, Observer& watcher, const Grammar& rules, const Signature& declared,
               uint32_t size)
    : Widths(context),
      random(context.random),
      features(context.features),
      omitted(context.omitted),
      module(context.module),
      types(context.types),
      library(context.library),
      intrinsics(context.intrinsics),
      scope(context.scope),
      generics(context.generics),
      exceptions(context.exceptions),
      observer(watcher),
      grammar(rules),
      signature(declared),
      code(random, has(Feature::LongEncodings) ? random.pick({0U, 10U, 30U, 100U}) : 0, size),
      statics(scope.statics),
      step_limit(3 * uint64_t{size} + 60) {
  code.intercept_constants([this](Kind kind, const std::function<void()>& push) {
    takes_liberty(*this, Feature::OpaqueConstants) ? opaque_constant(*this, kind, push) : push();
  });
  variables.reserve(32);
  visible.reserve(32);
  if (const Type* self = declared.receiver) {
    variables.push_back({.type = self->is_reference() ? self : &types.pointer_to(*self), .writable = false});
  }
  for (const Type* parameter : declared.parameters) {
    // A pointer that may be returned must not be redirected into this frame.
    variables.push_back(
        {.type = parameter,
         .nullable = declared.is_inflated && parameter->is_reference(),
         .writable = parameter->category != Category::Pointer || !declared.returns_pointer()});
  }
  for (; argument_count < variables.size(); ++argument_count) visible.push_back(VariableId{argument_count});
}

VariableId Method::add_local(Variable variable) {
  code.add_local(variable.type->id);
  variables.push_back(variable);
  return VariableId{static_cast<uint32_t>(variables.size() - 1)};
}

VariableId Method::keep(const Type& type) {
  const VariableId id = add_temporary(type);
  store(id);
  if (nesting > 0 && code.is_subject() && takes_liberty(*this, Feature::InterleavedStatements))
    interleaved_statement(*this);
  return id;
}

bool Method::keeps_to_omissions_since(Snapshot before) {
  if (can_respell(module, std::span(code.instructions()).subspan(before.code.instructions().size()), omitted))
    return true;
  code = std::move(before.code);
  // In place, since an idiom further out may hold a reference to one.
  variables.resize(before.variables.size());
  std::copy(before.variables.begin(), before.variables.end(), variables.begin());
  visible = std::move(before.visible);
  std::tie(hazards, eager, thrown) = std::tie(before.hazards, before.eager, before.thrown);
  return false;
}

void Method::access(VariableId id, Opcode for_argument, Opcode for_local) {
  const auto number = static_cast<uint32_t>(id);
  if (number < argument_count) return code.variable(for_argument, number);
  code.variable(for_local, number - argument_count);
}

void Method::load(VariableId id) {
  access(id, Opcode::Ldarg, Opcode::Ldloc);
  (*this)[id].unread = false;
}

void Method::load_address(VariableId id) {
  access(id, Opcode::Ldarga, Opcode::Ldloca);
  (*this)[id].unread = true;  // It may be stored to through the address.
}

void Method::store(VariableId id) {
  access(id, Opcode::Starg, Opcode::Stloc);
  (*this)[id].unread = true;
}

bool Method::risk(Exceptions classes) {
  if (hazards == 0 || constants_only || (classes & ~exceptions.allowed) != 0) return false;
  if (!eager && !random.percent(30)) return false;
  --hazards;
  // Where two operands can both throw, the order of the two shows.
  eager = eager && hazards > 0 && random.coin();
  thrown |= classes;
  code.add_steps(kThrowSteps);
  return true;
}

void observe(Method& m, std::span<const VariableId> variables) {
  if (variables.empty()) return;
  const Observing observing(m);
  m.observer.load_trace(m.code);
  for (const VariableId id : variables) {
    m.load(id);
    m.observer.fold(m.code, *m[id].type);
  }
  m.observer.store_trace(m.code);
}

}  // namespace cilfuzz::generator
