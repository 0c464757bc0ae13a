#include "fuzzers/generator/delegates.hpp"

#include <algorithm>

namespace cilfuzz::generator {
namespace {

constexpr size_t kMostTargets = 4;
/// A delegate to a long method could be invoked from hardly anywhere.
constexpr uint64_t kMostSteps = 200;

/// The receiver, if there is one, and then the parameters.
std::vector<const Type*> arguments_of(const Callable& method) {
  std::vector<const Type*> arguments = method.signature.parameters;
  if (method.signature.receiver != nullptr) arguments.insert(arguments.begin(), method.signature.receiver);
  return arguments;
}

bool can_be_target(const Context& context, const Callable& method) {
  const bool is_default_method = method.owner->category == Category::Interface && !method.dispatches;
  return method.effects.steps <= kMostSteps && !method.signature.is_vararg && !is_default_method &&
         (!method.signature.returns_pointer() || context.has(Feature::PointerDelegates));
}

bool can_be_closed(const Context& context, const Callable& method) {
  const Type* receiver = method.signature.receiver;
  if (receiver == nullptr)
    return !context.omitted.keeps_to_csharp() && method.signature.parameters.front()->is_reference();
  return receiver->is_reference() || context.has(Feature::Boxing);
}

bool can_be_open(const Context& context, const Callable& method) {
  const Type* receiver = method.signature.receiver;
  return receiver == nullptr || (context.has(Feature::OpenDelegates) && receiver->is_reference() &&
                                 !method.is_virtual && !method.dispatches);
}

bool fits(const Context& context, const Callable& method, const Signature& invoke) {
  if (method.signature.result != invoke.result || !can_be_target(context, method)) return false;
  std::vector<const Type*> arguments = arguments_of(method);
  if (arguments == invoke.parameters) return can_be_open(context, method);
  arguments.erase(arguments.begin());
  return arguments == invoke.parameters && can_be_closed(context, method);
}

}  // namespace

void declare_delegate(Context& context) {
  const Callable* model = context.random.find(context.scope.callables, [&](const Callable& c) {
    return can_be_target(context, c) && (can_be_open(context, c) || can_be_closed(context, c));
  });
  if (model == nullptr) return;
  Type& type =
      context.builder.declare_type(Category::Delegate, context.builder.new_name("D"),
                                   cil::type_flags::kSealed, context.library.class_type("MulticastDelegate"));
  Callable invoke{.owner = &type,
                  .signature = {&type, arguments_of(*model), model->signature.result},
                  .dispatches = true};
  if (can_be_closed(context, *model) && (!can_be_open(context, *model) || context.random.percent(70)))
    invoke.signature.parameters.erase(invoke.signature.parameters.begin());

  type.targets = {*model};
  for (auto other = context.scope.callables.rbegin(); other != context.scope.callables.rend(); ++other) {
    if (type.targets.size() < kMostTargets && other->id != model->id &&
        fits(context, *other, invoke.signature))
      type.targets.push_back(*other);
  }
  for (const Callable& target : type.targets) {
    invoke.effects.include(target.effects);
    invoke.signature.is_inflated = invoke.signature.is_inflated || target.signature.is_inflated;
  }
  invoke.effects.steps *= kMostInvocations;

  const Signature constructor{&type, {&context.types.object(), &context.types.number(TypeKind::I)}};
  type.constructor.id = context.builder.define_method(type, ".ctor", to_cil(constructor), 0,
                                                      cil::impl_flags::kRuntime, nullptr);
  invoke.id = context.builder.define_method(type, "Invoke", to_cil(invoke.signature),
                                            cil::method_flags::kVirtual | cil::method_flags::kNewSlot,
                                            cil::impl_flags::kRuntime, nullptr);
  context.scope.callables.insert(context.scope.callables.end(), 3, invoke);
  context.scope.references.push_back(&type);
  type.invoke_arity = invoke.signature.parameters.size();
}

const Type* bound_type(const Type& delegate, const Callable& target) {
  const Signature& signature = target.signature;
  if (signature.receiver != nullptr)
    return signature.parameters.size() == delegate.invoke_arity ? signature.receiver : nullptr;
  return signature.parameters.size() > delegate.invoke_arity ? signature.parameters.front() : nullptr;
}

void bind(const cil::Module& module, Emitter& code, const Type& delegate, const Callable& target) {
  const Type* bound = bound_type(delegate, target);
  if (bound == nullptr) code.emit(Opcode::Ldnull);
  if (bound != nullptr && !bound->is_reference()) code.emit({Opcode::Box, bound->id});
  if (target.dispatches) code.emit(Opcode::Dup);
  code.emit({target.dispatches ? Opcode::Ldvirtftn : Opcode::Ldftn, target.id});
  code.call(module, delegate.constructor.id, Opcode::Newobj);
}

}  // namespace cilfuzz::generator
