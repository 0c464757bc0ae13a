#include "fuzzers/generator/definer.hpp"

#include <algorithm>

#include "fuzzers/generator/bodies.hpp"
#include "fuzzers/generator/declarations.hpp"
#include "fuzzers/generator/families.hpp"

namespace cilfuzz::generator {
namespace {

using cil::impl_flags::kAggressiveInlining;
using cil::impl_flags::kNoInlining;

/// A large program is made of batches of this size, each with its own small and virtual methods.
constexpr uint32_t kBatchSize = 3000;
/// A shortfall of this much is not worth another method.
constexpr uint32_t kSlack = 20;

uint32_t left_until(uint32_t end, uint32_t now) { return end - std::min(end, now); }

}  // namespace

Definer::Definer(World& world, Observer& observer, const Type& holder)
    : world_(world),
      random_(world.random),
      observer_(observer),
      holder_(holder),
      numeric_(Grammar::numeric(world)),
      full_(Grammar::full(world)) {}

std::vector<Entry> Definer::define_all(uint32_t size) {
  for (Type* type : world_.structs) define_constructor(*type);
  for (Type* type : world_.classes) define_constructor(*type);
  if (!world_.statics.empty()) define_setup();
  if (world_.has(Feature::StaticConstructors)) {
    for (int count = size < 500 ? 1 : random_.between(1, 3); count > 0; --count) define_lazy_class();
  }
  do {
    define_batch(std::min(left_until(size, generated()), kBatchSize));
  } while (left_until(size, generated()) > kSlack);
  return std::move(entries_);
}

void Definer::define_batch(uint32_t size) {
  const uint32_t start = generated();
  while (world_.has(Feature::Calls) && generated() < start + size / 10)
    define(plan_small("H", any_receiver(45)));
  if (world_.has(Feature::VirtualCalls) && size >= 100) {
    const uint32_t end = generated() + size / 12;
    for (const Type* contract : world_.interfaces) define_family(world_, *this, *contract);
    do {
      define_family(world_, *this, *(random_.coin() ? world_.classes.front() : random_.pick(world_.classes)));
    } while (generated() < end);
  }
  do {
    const uint32_t left = left_until(start + size, generated());
    const auto wanted = static_cast<uint32_t>(random_.between(60, random_.pick({150, 300, 600})));
    define_large(left < wanted + 2 * kSlack ? left : wanted);
  } while (left_until(start + size, generated()) > kSlack);
}

const Type* Definer::any_receiver(uint32_t percent) {
  const std::vector<Type*>& types = random_.percent(35) ? world_.structs : world_.classes;
  return !types.empty() && random_.percent(percent) ? random_.pick(types) : nullptr;
}

/// One parameter is always a full-width integer, so that the method's values depend on its input.
Signature Definer::any_signature(const Type* receiver, int usual_parameters) {
  Signature signature{.receiver = receiver,
                      .result = random_.percent(12) ? nullptr : &any_value_type(world_)};
  std::vector<const Type*>& parameters = signature.parameters;
  const bool many = world_.has(Feature::ManyArguments) && random_.percent(25);
  const bool fills_float_registers = many && !world_.float_kinds.empty() && random_.percent(30);
  for (int count = many ? random_.between(7, 15) : random_.between(0, usual_parameters); count > 0; --count) {
    if (fills_float_registers && random_.percent(80)) {
      parameters.push_back(&world_.number(type_of(random_.pick(world_.float_kinds))));
    } else if (!world_.pointers.empty() && random_.percent(12)) {
      parameters.push_back(random_.pick(world_.pointers));
    } else {
      parameters.push_back(&any_value_type(world_));
    }
  }
  const Type& integer = world_.number(type_of(random_.pick(world_.integer_kinds)));
  parameters.insert(parameters.begin() + random_.below(parameters.size() + 1), &integer);
  return signature;
}

bool Definer::allow_throwing() { return world_.has(Feature::EscapingExceptions) && random_.percent(28); }

uint32_t Definer::small_size() { return random_.pick({0U, 0U, 15U, 25U, 35U, 60U}); }

Plan Definer::plan_small(const char* prefix, const Type* receiver) {
  return {next_name(prefix), any_signature(receiver, 3), small_size(), allow_throwing()};
}

void Definer::define_large(uint32_t size) {
  define({.name = next_name("M"),
          .signature = any_signature(any_receiver(20), 5),
          .size = size,
          .may_throw = allow_throwing(),
          .is_large = true});
}

Callable Definer::define(const Plan& plan) {
  const Type* receiver = plan.signature.receiver;
  Method m(world_, observer_, full_, plan.signature, plan.size);
  ordinary_body(m, plan.size, plan.may_throw);
  // Inlined into the driver, a large method would be compiled as part of it.
  const uint32_t implementation =
      plan.is_large ? kNoInlining : random_.pick({0U, 0U, kAggressiveInlining, kNoInlining});
  Callable callable =
      finish(m, receiver != nullptr ? *receiver : holder_, plan.name, plan.flags, implementation);
  if (world_.has(Feature::Calls)) world_.callables.push_back(callable);

  const cil::Module& module = world_.module;
  const std::string owner = receiver != nullptr ? module[module[receiver->id].name].name + "::" : "";
  entries_.push_back({owner + plan.name, callable, plan.is_large});
  return callable;
}

Callable Definer::finish(Method& m, const Type& owner, const std::string& name, uint32_t flags,
                         uint32_t implementation) {
  const Effects effects = m.effects();
  return {.id = world_.define_method(owner, name, to_cil(m.signature), flags, implementation, &m.code),
          .signature = m.signature,
          .effects = effects,
          .is_virtual = (flags & cil::method_flags::kVirtual) != 0};
}

void Definer::define_constructor(Type& type) {
  Signature signature{.receiver = &type, .parameters = {&world_.number(TypeKind::I4)}};
  for (int count = random_.between(0, 2); count > 0; --count)
    signature.parameters.push_back(random_.pick(world_.numbers));
  Method m(world_, observer_, numeric_, signature, 20);
  constructor_body(m, type);
  type.constructor = finish(m, type, ".ctor", 0, 0);
}

void Definer::define_setup() {
  Signature signature{.parameters = {&world_.number(TypeKind::I4)}};
  for (const auto* kinds : {&world_.integer_kinds, &world_.float_kinds}) {
    for (const Kind kind : *kinds) signature.parameters.push_back(&world_.number(type_of(kind)));
  }
  Method m(world_, observer_, numeric_, signature, 120);
  setup_body(m);
  entries_.push_back({"Setup", finish(m, holder_, "Setup", 0, kNoInlining)});
}

/// When a `beforefieldinit` constructor runs is open, so only a precise one has effects that show it.
void Definer::define_lazy_class() {
  const bool is_precise = random_.percent(65);
  const Type& type =
      world_.declare_holder(next_name("Lazy"), is_precise ? 0 : cil::type_flags::kBeforeFieldInit);
  std::vector<Field> fields;
  for (int count = random_.between(1, 2); count > 0; --count) {
    const Type& field_type = *random_.pick(world_.numbers);
    fields.push_back(world_.declare_field(type, "z" + std::to_string(fields.size()), field_type,
                                          cil::field_flags::kStatic));
  }
  const Signature signature;
  Method m(world_, observer_, numeric_, signature, 20);
  static_constructor_body(m, fields, is_precise);
  finish(m, type, ".cctor", 0, 0);
  world_.lazy_statics.insert(world_.lazy_statics.end(), fields.begin(), fields.end());
}

}  // namespace cilfuzz::generator
