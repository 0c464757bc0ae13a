#include "fuzzers/generator/definer.hpp"

#include <algorithm>

#include "fuzzers/generator/bodies.hpp"
#include "fuzzers/generator/delegates.hpp"
#include "fuzzers/generator/families.hpp"
#include "fuzzers/generator/generic_code.hpp"
#include "fuzzers/generator/signatures.hpp"
#include "fuzzers/generator/static_virtuals.hpp"
#include "reference-runtime/cil/names.hpp"

namespace cilfuzz::generator {
namespace {

using cil::impl_flags::kAggressiveInlining;
using cil::impl_flags::kNoInlining;

/// A large program is made of batches of this size, each with its own small and virtual methods.
constexpr uint32_t kBatchSize = 3000;
/// A shortfall of this much is not worth another method.
constexpr uint32_t kSlack = 20;

constexpr uint32_t kKernelSize = 40;
constexpr uint32_t kLongRunningSize = 200;

uint32_t left_until(uint32_t end, uint32_t now) { return end - std::min(end, now); }

/// "C1::H9", "G2`1<int32>::V12<C0>", or for a method of `holder` just "M14".
std::string label_of(const cil::Module& module, const Callable& callable, const Type& holder) {
  const cil::MethodRef& method = module[callable.id];
  std::string label =
      callable.owner == &holder ? method.name : describe(module, method.owner) + "::" + method.name;
  for (const cil::TypeId argument : method.type_arguments) label += "<" + describe(module, argument) + ">";
  return label;
}

/// How the method's own body refers to it.
cil::MethodRefId own_name(Context& context, const Plan& plan) {
  cil::MethodRef method{plan.owner->id, plan.name, context.module.intern(to_cil(plan.signature))};
  if (const Type* parameter = plan.signature.type_parameter) method.type_arguments = {parameter->id};
  return context.module.intern(std::move(method));
}

}  // namespace

Definer::Definer(Context& context, Observer& observer, const Type& holder)
    : context_(context),
      random_(context.random),
      observer_(observer),
      holder_(holder),
      numeric_(Grammar::numeric(random_, context.features)),
      full_(Grammar::full(random_, context.features)) {}

std::vector<Entry> Definer::define_all(uint32_t size) {
  size_ = size;
  for (Type* type : context_.hierarchy.hosts) define_constructor(*type);
  if (!context_.scope.statics.empty()) define_setup();
  if (context_.has(Feature::StaticConstructors)) {
    for (int count = size < 500 ? 1 : random_.between(1, 3); count > 0; --count) define_lazy_class();
  }
  if (context_.has(Feature::ReadonlyStatics)) {
    for (int count = size < 500 ? 1 : 2; count > 0; --count) define_readonly_class();
  }
  if (context_.has(Feature::FailingConstructors)) define_doomed_class();
  do {
    define_batch(std::min(left_until(size, generated()), kBatchSize));
  } while (left_until(size, generated()) > kSlack);
  return std::move(entries_);
}

void Definer::define_batch(uint32_t size) {
  const uint32_t start = generated();
  const auto room = [&] { return left_until(start + size, generated()); };
  while (context_.has(Feature::Calls) && generated() < start + size / 8) define_small();
  if (context_.has(Feature::StaticVirtuals) && size >= 100) {
    for (Callable& callable : define_modern_dispatch(context_, *this, holder_))
      entries_.push_back({label_of(context_.module, callable, holder_), std::move(callable)});
  }
  if (context_.has(Feature::UnmanagedCalls)) {
    for (int count = size < 500 ? 1 : random_.between(2, 5); count > 0 && room() > 0; --count)
      define_unmanaged_call();
  }
  if (context_.has(Feature::LibraryCalls)) {
    for (const uint32_t end = generated() + size * kernel_percent_ / 100; generated() < end;) define_kernel();
  }
  if (context_.has(Feature::Sketches) && size >= 100) define_sketches(room() * sketch_percent_ / 100);
  if (context_.has(Feature::VirtualCalls) && size >= 100) define_families(size / 7);
  if (context_.has(Feature::Forwarders) && room() >= 100) define_forwarders(size / 20);
  // Each delegate type stays on offer, so a large program would have little else.
  if (context_.has(Feature::Delegates) && start < kBatchSize) {
    for (int count = random_.between(1, 2); count > 0; --count) declare_delegate(context_);
  }
  if (start < kBatchSize && size >= 4 * kLongRunningSize && context_.sometimes(Feature::LongLoops, 25))
    define_long_running();
  if (context_.has(Feature::Enumerators)) {
    for (uint32_t count = room() / 400; count > 0; --count) define_sequence_methods();
  }
  define_expression_kernels(room());
  define_statement_kernels(room());
  do {
    const uint32_t left = room();
    const auto wanted = static_cast<uint32_t>(random_.between(60, random_.pick({150, 300, 600})));
    define_large(left < wanted + 2 * kSlack ? left : wanted);
  } while (room() > kSlack);
}

void Definer::define_families(uint32_t size) {
  const uint32_t start = generated();
  const std::vector<Type*>& contracts = context_.hierarchy.contracts;
  for (auto contract = contracts.rbegin(); contract != contracts.rend() && generated() < start + 2 * size;
       ++contract)
    define_family(context_, *this, **contract);
  do {
    Type* const* any_class =
        random_.find(context_.hierarchy.hosts, [](const Type* t) { return t->is_reference(); });
    const Type* root = *any_class;
    while (root->base != nullptr && random_.coin()) root = root->base;
    define_family(context_, *this, root->generic != nullptr ? *root->generic : *root);
  } while (generated() < start + size);
}

bool Definer::allow_throwing() { return context_.sometimes(Feature::EscapingExceptions, 28); }

/// A family needs a body for each type, even once the program is as large as it should be.
uint32_t Definer::small_size() {
  return generated() >= size_ ? 0 : random_.pick({0U, 0U, 0U, 15U, 25U, 35U, 60U});
}

Plan Definer::plan_virtual(const Type& owner) {
  Signature signature{.receiver = &owner};
  if (context_.sometimes(Feature::GenericVirtuals, 45))
    signature.type_parameter = random_.pick(context_.generics.method_parameters);
  return {context_.builder.new_name("V"), &owner, choose_signature(context_, owner, signature, 3), 0,
          allow_throwing()};
}

Plan Definer::plan_plain(const char* prefix, uint32_t hosted_percent, int usual_parameters) {
  const bool is_hosted = !context_.hierarchy.hosts.empty() && random_.percent(hosted_percent);
  const Type& owner = is_hosted ? *random_.pick(context_.hierarchy.hosts) : holder_;
  Signature signature;
  if (is_hosted && !(owner.is_open && random_.percent(35))) signature.receiver = &owner;
  if (context_.sometimes(Feature::Generics, 30))
    signature.type_parameter = random_.pick(context_.generics.method_parameters);
  return {context_.builder.new_name(prefix), &owner,
          choose_signature(context_, owner, signature, usual_parameters), 0, allow_throwing()};
}

void Definer::define_small() {
  Plan plan = plan_plain("H", 45, 3);
  plan.size = small_size();
  const bool is_plain = plan.owner == &holder_ && plan.signature.type_parameter == nullptr;
  plan.is_recursive = !plan.signature.returns_pointer() &&
                      context_.sometimes(is_plain ? Feature::Recursion : Feature::InstanceRecursion, 35);
  plan.signature.is_vararg = is_plain && !plan.is_recursive && context_.sometimes(Feature::Varargs, 50);
  if (plan.is_recursive) {
    std::vector<const Type*>& parameters = plan.signature.parameters;
    parameters.insert(parameters.begin(), &context_.types.number(TypeKind::I4));
    // Its next receiver may then be null.
    if (plan.signature.receiver != nullptr) plan.may_throw = plan.may_throw || allow_throwing();
  }
  define(plan);
}

/// A method that is one tree of library calls over its arguments. Little else can then hide a wrong lane.
void Definer::define_kernel() {
  const Scope& scope = context_.scope;
  const Type& main =
      scope.data.empty() || random_.percent(15) ? *random_.pick(scope.numbers) : *random_.pick(scope.data);
  Signature signature{.parameters = {&main, &context_.types.number(TypeKind::I4)}, .result = &main};
  for (int count = random_.between(0, 2); count > 0; --count)
    signature.parameters.push_back(random_.coin() ? &main : &scope.any_value_type(random_));
  Method m(context_, observer_, full_, signature, kKernelSize);
  kernel_body(m, context_.sometimes(Feature::EscapingExceptions, 20));
  const std::string name = context_.builder.new_name("K");
  entries_.push_back({name, finish(m, holder_, name, 0, kNoInlining)});
}

void Definer::define_sketches(uint32_t size) {
  for (const uint32_t end = generated() + size; generated() < end;) {
    const std::string name = context_.builder.new_name("Q");
    const std::optional<Callable> inputs = sketcher_.define(name);
    if (!inputs) return;
    entries_.push_back({name, *inputs, true, true});
  }
}

void Definer::define_large(uint32_t size) {
  Plan plan = plan_plain("M", 25, 5);
  plan.size = size;
  plan.is_large = true;
  define(plan);
}

void Definer::define_long_running() {
  const Plan plan = plan_plain("L", 40, 5);
  Callable callable;
  {
    const GenericScope scope(context_, {plan.owner->argument, plan.signature.type_parameter});
    Method m(context_, observer_, full_, plan.signature, kLongRunningSize);
    long_running_body(m, kLongRunningSize);
    callable = finish(m, *plan.owner, plan.name, 0, kNoInlining);
  }
  if (const Type* parameter = plan.signature.type_parameter)
    declare_method_parameter(context_.builder, *plan.owner, *parameter);
  const std::vector<Callable> forms = closed_forms(context_, callable);
  if (forms.empty()) return;
  const Callable& form = random_.pick(forms);
  entries_.push_back({label_of(context_.module, form, holder_), form, true, true});
}

Callable Definer::define(const Plan& plan) {
  const bool is_abstract = (plan.flags & cil::method_flags::kAbstract) != 0;
  Callable callable{.owner = plan.owner, .signature = plan.signature};
  if (is_abstract) {
    callable.id = context_.builder.define_method(*plan.owner, plan.name, to_cil(plan.signature), plan.flags,
                                                 0, nullptr);
  } else {
    callable = define_body(plan);
  }
  if (const Type* parameter = plan.signature.type_parameter)
    declare_method_parameter(context_.builder, *plan.owner, *parameter);
  // C# reaches a virtual method of a class only through its slot.
  if (is_abstract || (callable.is_virtual && context_.omitted.keeps_to_csharp())) return callable;

  for (Callable& form : (context_.has(Feature::Calls) ? publish : closed_forms)(context_, callable))
    entries_.push_back({label_of(context_.module, form, holder_), std::move(form), plan.is_large});
  return callable;
}

void Definer::publish_slot(const Callable& slot) {
  for (Callable& form : publish(context_, slot)) {
    if (context_.omitted.keeps_to_csharp())
      entries_.push_back({label_of(context_.module, form, holder_), std::move(form)});
  }
}

Callable Definer::define_body(const Plan& plan) {
  const GenericScope scope(context_, {plan.owner->argument, plan.signature.type_parameter});
  Method m(context_, observer_, full_, plan.signature, plan.size);
  if (plan.is_recursive) {
    recursive_body(m, plan.size, plan.may_throw, own_name(context_, plan));
  } else {
    ordinary_body(m, plan.size, plan.may_throw);
  }
  if (!plan.is_large) return finish(m, *plan.owner, plan.name, plan.flags, any_inlining());
  // Inlined into the driver, a large method would be compiled as part of it. But .NET makes no call into a
  // jump in a method that forbids inlining, so some rely on their size.
  return finish(m, *plan.owner, plan.name, plan.flags,
                context_.sometimes(Feature::Forwarders, 50) ? 0 : kNoInlining);
}

uint32_t Definer::any_inlining() { return random_.pick({0U, 0U, kAggressiveInlining, kNoInlining}); }

void Definer::add_entry(const Callable& callable) {
  entries_.push_back({label_of(context_.module, callable, holder_), callable});
}

Callable Definer::finish(Method& m, const Type& owner, const std::string& name, uint32_t flags,
                         uint32_t implementation) {
  const Effects effects = m.effects();
  return {
      .id = context_.builder.define_method(owner, name, to_cil(m.signature), flags, implementation, &m.code),
      .owner = &owner,
      .signature = m.signature,
      .effects = effects,
      .is_virtual = (flags & cil::method_flags::kVirtual) != 0};
}

void Definer::define_constructor(Type& type) {
  Signature signature{.receiver = &type, .parameters = {&context_.types.number(TypeKind::I4)}};
  for (int count = random_.between(0, 2); count > 0; --count)
    signature.parameters.push_back(random_.pick(context_.scope.numbers));
  Method m(context_, observer_, numeric_, signature, 20);
  constructor_body(m, type);
  type.constructor = finish(m, type, ".ctor", 0, 0);
  if (type.is_open) context_.generics.refresh_instances(type);

  if (type.statics.empty() || !context_.has(Feature::StaticConstructors)) return;
  const Signature no_parameters;
  Method initializer(context_, observer_, numeric_, no_parameters, 20);
  static_constructor_body(initializer, type.statics, false);
  finish(initializer, type, ".cctor", 0, 0);
}

void Definer::define_setup() {
  Signature signature{.parameters = {&context_.types.number(TypeKind::I4)}};
  for (const auto* kinds : {&context_.scope.integer_kinds, &context_.scope.float_kinds}) {
    for (const Kind kind : *kinds) signature.parameters.push_back(&context_.types.number(type_of(kind)));
  }
  Method m(context_, observer_, numeric_, signature, 200);
  setup_body(m);
  entries_.push_back({"Setup", finish(m, holder_, "Setup", 0, kNoInlining)});
}

}  // namespace cilfuzz::generator
