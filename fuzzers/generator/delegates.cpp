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

bool can_be_target(const Callable& method) {
  const bool is_default_method = method.owner->category == Category::Interface && !method.dispatches;
  return method.effects.steps <= kMostSteps && !method.signature.is_vararg && !is_default_method;
}

bool can_be_closed(const World& world, const Callable& method) {
  const Type* receiver = method.signature.receiver;
  if (receiver == nullptr) return method.signature.parameters.front()->is_reference();
  return receiver->is_reference() || world.has(Feature::Boxing);
}

bool can_be_open(const World& world, const Callable& method) {
  const Type* receiver = method.signature.receiver;
  return receiver == nullptr || (world.has(Feature::OpenDelegates) && receiver->is_reference() &&
                                 !method.is_virtual && !method.dispatches);
}

bool fits(const World& world, const Callable& method, const Signature& invoke) {
  if (method.signature.result != invoke.result || !can_be_target(method)) return false;
  std::vector<const Type*> arguments = arguments_of(method);
  if (arguments == invoke.parameters) return can_be_open(world, method);
  arguments.erase(arguments.begin());
  return arguments == invoke.parameters && can_be_closed(world, method);
}

}  // namespace

void declare_delegate(World& world) {
  const Callable* model = world.random.find(world.callables, [&](const Callable& c) {
    return can_be_target(c) && (can_be_open(world, c) || can_be_closed(world, c));
  });
  if (model == nullptr) return;
  Type& type = world.declare_type(Category::Delegate, world.new_name("D"), cil::type_flags::kSealed,
                                  world.core_type("MulticastDelegate"));
  Callable invoke{.owner = &type,
                  .signature = {&type, arguments_of(*model), model->signature.result},
                  .dispatches = true};
  if (can_be_closed(world, *model) && (!can_be_open(world, *model) || world.random.percent(70)))
    invoke.signature.parameters.erase(invoke.signature.parameters.begin());

  type.targets = {*model};
  for (auto other = world.callables.rbegin(); other != world.callables.rend(); ++other) {
    if (type.targets.size() < kMostTargets && other->id != model->id && fits(world, *other, invoke.signature))
      type.targets.push_back(*other);
  }
  for (const Callable& target : type.targets) {
    invoke.effects.include(target.effects);
    invoke.signature.is_inflated = invoke.signature.is_inflated || target.signature.is_inflated;
  }
  invoke.effects.steps *= kMostInvocations;

  const Signature constructor{&type, {&world.object(), &world.number(TypeKind::I)}};
  type.constructor.id =
      world.define_method(type, ".ctor", to_cil(constructor), 0, cil::impl_flags::kRuntime, nullptr);
  invoke.id = world.define_method(type, "Invoke", to_cil(invoke.signature),
                                  cil::method_flags::kVirtual | cil::method_flags::kNewSlot,
                                  cil::impl_flags::kRuntime, nullptr);
  world.callables.insert(world.callables.end(), 3, invoke);
  world.references.push_back(&type);
  type.invoke_arity = invoke.signature.parameters.size();
}

const Type* bound_type(const Type& delegate, const Callable& target) {
  const Signature& signature = target.signature;
  if (signature.receiver != nullptr)
    return signature.parameters.size() == delegate.invoke_arity ? signature.receiver : nullptr;
  return signature.parameters.size() > delegate.invoke_arity ? signature.parameters.front() : nullptr;
}

void bind(World& world, Emitter& code, const Type& delegate, const Callable& target) {
  const Type* bound = bound_type(delegate, target);
  if (bound == nullptr) code.emit(Opcode::Ldnull);
  if (bound != nullptr && !bound->is_reference()) code.emit({Opcode::Box, bound->id});
  if (target.dispatches) code.emit(Opcode::Dup);
  code.emit({target.dispatches ? Opcode::Ldvirtftn : Opcode::Ldftn, target.id});
  world.call(code, delegate.constructor.id, Opcode::Newobj);
}

}  // namespace cilfuzz::generator
