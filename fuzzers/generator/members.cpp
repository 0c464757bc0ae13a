#include "fuzzers/generator/members.hpp"

#include <algorithm>

#include "fuzzers/generator/bodies.hpp"
#include "fuzzers/generator/declarations.hpp"

namespace cilfuzz::generator {
namespace {

namespace impl_flags = cil::impl_flags;
using cil::method_flags::kAbstract;
using cil::method_flags::kFinal;
using cil::method_flags::kNewSlot;
using cil::method_flags::kVirtual;

/// A large program is made of batches of this size, each with its own small and virtual methods.
constexpr uint32_t kBatchSize = 3000;

class Definer {
 public:
  Definer(World& world, Observer& observer, const Type& holder)
      : world_(world),
        random_(world.random),
        observer_(observer),
        holder_(holder),
        numeric_(Grammar::numeric(world)),
        full_(Grammar::full(world)) {}

  std::vector<Entry> define_all(uint32_t size) {
    for (Type* type : world_.structs) define_constructor(*type);
    for (Type* type : world_.classes) define_constructor(*type);
    if (!world_.statics.empty()) define_setup();
    if (world_.has(Feature::StaticConstructors)) {
      for (int count = size < 500 ? 1 : random_.between(1, 3); count > 0; --count) define_lazy_class(count);
    }
    do {
      define_batch(std::clamp(size - std::min(size, generated()), 1U, kBatchSize));
    } while (generated() + 20 < size);
    return std::move(entries_);
  }

 private:
  uint32_t generated() const { return static_cast<uint32_t>(world_.program.subject_instructions); }
  std::string next_name(const char* prefix) { return prefix + std::to_string(names_++); }
  const std::string& name_of(const Type& type) const {
    return world_.module[world_.module.types[type.definition].name].name;
  }

  void define_batch(uint32_t size) {
    const uint32_t start = generated();
    if (world_.has(Feature::Calls)) {
      while (generated() < start + size / 10) define_helper();
    }
    if (world_.has(Feature::VirtualCalls) && size >= 100) {
      const uint32_t end = generated() + size / 12;
      for (const Type* contract : world_.interfaces) define_family(*contract);
      do {
        define_family(*random_.pick({world_.classes.front(), random_.pick(world_.classes)}));
      } while (generated() < end);
    }
    do {
      const uint32_t left = start + size - std::min(start + size, generated());
      const auto wanted = static_cast<uint32_t>(random_.between(60, random_.pick({150, 300, 600})));
      define_test(left < wanted + 40 ? left : wanted);
    } while (generated() + 20 < start + size);
  }

  /// One parameter is always a wide integer, so that the method's values depend on its input.
  Signature any_signature(const Type* receiver, int most_parameters) {
    Signature signature{.receiver = receiver,
                        .result = random_.percent(12) ? nullptr : &any_value_type(world_)};
    const bool many = world_.has(Feature::ManyArguments) && random_.percent(25);
    // Enough floats to fill their registers too.
    const bool many_floats = many && !world_.float_kinds.empty() && random_.percent(30);
    for (int count = many ? random_.between(7, 15) : random_.between(0, most_parameters - 1); count > 0;
         --count) {
      if (many_floats && random_.percent(80)) {
        signature.parameters.push_back(&world_.number(type_of(random_.pick(world_.float_kinds))));
      } else if (!world_.pointers.empty() && random_.percent(12)) {
        signature.parameters.push_back(random_.pick(world_.pointers));
      } else {
        signature.parameters.push_back(&any_value_type(world_));
      }
    }
    const Type& integer = world_.number(type_of(random_.pick(world_.integer_kinds)));
    signature.parameters.insert(signature.parameters.begin() + random_.below(signature.parameters.size() + 1),
                                &integer);
    return signature;
  }

  Callable finish(Method& m, const Type& owner, const std::string& name, uint32_t flags,
                  uint32_t implementation) {
    const Effects effects = m.effects();
    return {.id = world_.define_method(owner, name, to_cil(m.signature), flags, implementation, &m.code),
            .signature = m.signature,
            .effects = effects,
            .is_virtual = (flags & kVirtual) != 0};
  }

  void define_constructor(Type& type) {
    Signature signature{.receiver = &type, .parameters = {&world_.number(TypeKind::I4)}};
    for (int count = random_.between(0, 2); count > 0; --count)
      signature.parameters.push_back(random_.pick(world_.numbers));
    Method m(world_, observer_, numeric_, signature, 20);
    constructor_body(m, type);
    type.constructor = finish(m, type, ".ctor", 0, 0);
  }

  void define_setup() {
    Signature signature{.parameters = {&world_.number(TypeKind::I4)}};
    for (const auto* kinds : {&world_.integer_kinds, &world_.float_kinds}) {
      for (const Kind kind : *kinds) signature.parameters.push_back(&world_.number(type_of(kind)));
    }
    Method m(world_, observer_, numeric_, signature, 120);
    setup_body(m);
    entries_.push_back({"Setup", finish(m, holder_, "Setup", 0, impl_flags::kNoInlining)});
  }

  /// When a `beforefieldinit` constructor runs is open, so only a precise one has effects that show it.
  void define_lazy_class(int number) {
    const bool is_precise = random_.percent(65);
    const Type& type = world_.declare_holder("Lazy" + std::to_string(number),
                                             is_precise ? 0 : cil::type_flags::kBeforeFieldInit);
    std::vector<Field> fields;
    for (int count = random_.between(1, 2); count > 0; --count) {
      const Type& field_type = *random_.pick(world_.numbers);
      fields.push_back(world_.declare_field(type, next_name("z"), field_type, cil::field_flags::kStatic));
    }
    const Signature signature;
    Method m(world_, observer_, numeric_, signature, 20);
    static_constructor_body(m, fields, is_precise);
    finish(m, type, ".cctor", 0, 0);
    world_.lazy_statics.insert(world_.lazy_statics.end(), fields.begin(), fields.end());
  }

  struct Plan {
    std::string name;
    Signature signature;
    uint32_t size = 0;
    bool may_throw = false;
    uint32_t flags = 0;
    bool is_large = false;
  };

  bool allow_throwing(uint32_t percent) {
    return world_.has(Feature::EscapingExceptions) && random_.percent(percent);
  }

  Callable define(const Plan& plan) {
    const Type& owner = plan.signature.receiver != nullptr ? *plan.signature.receiver : holder_;
    Method m(world_, observer_, full_, plan.signature, plan.size);
    ordinary_body(m, plan.size, plan.may_throw);
    // Inlined into the driver, a large method would be compiled as part of it.
    const uint32_t implementation =
        plan.is_large ? impl_flags::kNoInlining
                      : random_.pick({0U, 0U, impl_flags::kAggressiveInlining, impl_flags::kNoInlining});
    Callable callable = finish(m, owner, plan.name, plan.flags, implementation);
    if (world_.has(Feature::Calls)) world_.callables.push_back(callable);
    entries_.push_back(
        {&owner == &holder_ ? plan.name : name_of(owner) + "::" + plan.name, callable, plan.is_large});
    return callable;
  }

  const Type* any_receiver(uint32_t percent) {
    const std::vector<Type*>& types = random_.percent(35) ? world_.structs : world_.classes;
    return !types.empty() && random_.percent(percent) ? random_.pick(types) : nullptr;
  }

  uint32_t small_size() { return random_.pick({0U, 0U, 15U, 25U, 35U, 60U}); }

  void define_helper() {
    define({next_name("H"), any_signature(any_receiver(45), 4), small_size(), allow_throwing(35)});
  }

  void define_test(uint32_t size) {
    define({.name = next_name("M"),
            .signature = any_signature(any_receiver(20), 6),
            .size = size,
            .may_throw = allow_throwing(25),
            .is_large = true});
  }

  /// How `type` declares a family's method, given the flags of the nearest virtual declaration above it (0 if
  /// there is none). Nothing means that it does not; 0 means that it hides the method with one that is not
  /// virtual.
  std::optional<uint32_t> choose_declaration(const Type& type, uint32_t inherited, bool introduces) {
    const uint32_t perhaps_final = random_.percent(15) ? kFinal : 0;
    if ((inherited & kAbstract) != 0) {
      if (type.is_abstract && !introduces && random_.coin()) return std::nullopt;
      return kVirtual | perhaps_final;
    }
    if (introduces)
      return kVirtual | kNewSlot | (type.is_abstract && random_.coin() ? kAbstract : perhaps_final);
    const uint32_t roll = random_.below(100);
    if (inherited == 0 || roll < 20) return std::nullopt;
    if (roll < 28) return 0;
    if (roll < 45 || (inherited & kFinal) != 0) return kVirtual | kNewSlot;
    return kVirtual | (type.is_abstract && random_.percent(30) ? kAbstract : perhaps_final);
  }

  /// Virtual methods of one name and signature, in `root` and the types that derive from or implement it.
  struct Family {
    Plan plan;
    std::vector<Callable> slots;  ///< Each virtual declaration, as something to call with `callvirt`.
    Effects effects;
  };

  cil::MethodRefId declare_in(Family& family, const Type& type, const std::string& name, uint32_t flags) {
    Plan plan = family.plan;
    plan.name = name;
    plan.signature.receiver = &type;
    plan.size = small_size();
    plan.flags = flags;
    Callable callable{.signature = plan.signature};
    if ((flags & kAbstract) != 0) {
      callable.id = world_.define_method(type, name, to_cil(plan.signature), flags, 0, nullptr);
    } else {
      callable = define(plan);
      family.effects.steps = std::max(family.effects.steps, callable.effects.steps);
      family.effects.throws |= callable.effects.throws;
      family.effects.writes_memory = family.effects.writes_memory || callable.effects.writes_memory;
    }
    if ((flags & kVirtual) != 0 && type.is_reference() && name == family.plan.name)
      family.slots.push_back(callable);
    return callable.id;
  }

  /// Implements an interface's method under another name, with `.override`.
  void implement_explicitly(Family& family, const Type& type) {
    const cil::MethodRefId body =
        declare_in(family, type, "Explicit" + family.plan.name, kVirtual | kNewSlot | kFinal);
    world_.module.types[type.definition].overrides.push_back({family.slots.front().id, body});
  }

  void define_family(const Type& root) {
    Family family{.plan = {.name = next_name("V"),
                           .signature = any_signature(&root, 4),
                           .may_throw = allow_throwing(25)}};
    const std::string& name = family.plan.name;
    if (root.category == Category::Interface) declare_in(family, root, name, kVirtual | kNewSlot | kAbstract);
    const auto lists_root = [&](const Type& type) {
      return std::find(type.interfaces.begin(), type.interfaces.end(), &root) != type.interfaces.end();
    };

    std::vector<uint32_t> nearest_virtual(world_.module.types.size());
    for (const Type* type : world_.classes) {
      uint32_t& flags = nearest_virtual[type->definition];
      flags = type->base != nullptr ? nearest_virtual[type->base->definition] : 0;
      if (lists_root(*type) && (flags & kAbstract) == 0 && random_.percent(35)) {
        implement_explicitly(family, *type);
      } else if (const auto chosen = choose_declaration(*type, flags, type == &root || lists_root(*type))) {
        declare_in(family, *type, name, *chosen);
        if (*chosen != 0) flags = *chosen;
      }
    }
    for (const Type* type : world_.structs) {
      if (lists_root(*type)) declare_in(family, *type, name, kVirtual | kNewSlot | kFinal);
    }

    // Only now can the family be called through its slots: none of its own bodies may, or they could recurse.
    family.slots.push_back(family.slots.front());  // The first has the most overrides, so it counts twice.
    for (Callable& slot : family.slots) {
      slot.effects = family.effects;
      slot.dispatches = true;
      world_.callables.push_back(std::move(slot));
    }
  }

  World& world_;
  Random& random_;
  Observer& observer_;
  const Type& holder_;
  Grammar numeric_;
  Grammar full_;
  std::vector<Entry> entries_;
  uint32_t names_ = 0;
};

}  // namespace

std::vector<Entry> define_methods(World& world, Observer& observer, const Type& holder, uint32_t size) {
  return Definer(world, observer, holder).define_all(size);
}

}  // namespace cilfuzz::generator
