#include "fuzzers/generator/families.hpp"

#include <algorithm>

namespace cilfuzz::generator {
namespace {

using cil::method_flags::kAbstract;
using cil::method_flags::kFinal;
using cil::method_flags::kNewSlot;
using cil::method_flags::kVirtual;

/// The flags of a method that is not virtual.
constexpr uint32_t kPlain = 0;

/// How `type` declares the method, if it does. `inherited` is the flags of the nearest virtual declaration
/// above it, or kPlain where there is none. With `required`, it is the root or has an interface to implement.
std::optional<uint32_t> choose_flags(Random& random, const Type& type, uint32_t inherited, bool required) {
  const uint32_t perhaps_final = random.percent(15) ? kFinal : 0;
  if ((inherited & kAbstract) != 0) {
    // A new slot here would leave the abstract one where no derived class could fill it.
    if (type.is_abstract && !required && random.coin()) return std::nullopt;
    return kVirtual | perhaps_final;
  }
  if (required) return kVirtual | kNewSlot | (type.is_abstract && random.coin() ? kAbstract : perhaps_final);
  const uint32_t roll = random.below(100);
  if (inherited == kPlain || roll < 20) return std::nullopt;
  if (roll < 28) return kPlain;
  if (roll < 45 || (inherited & kFinal) != 0) return kVirtual | kNewSlot;
  return kVirtual | (type.is_abstract && random.percent(30) ? kAbstract : perhaps_final);
}

class Family {
 public:
  Family(World& world, Definer& definer, const Type& root)
      : world_(world), definer_(definer), root_(root), plan_(definer.plan_small("V", &root)) {}

  void define() {
    if (root_.category == Category::Interface) declare(root_, plan_.name, kVirtual | kNewSlot | kAbstract);
    std::vector<uint32_t> nearest_virtual(world_.module.types.size(), kPlain);
    for (const Type* type : world_.classes) {
      const uint32_t inherited = type->base != nullptr ? nearest_virtual[type->base->definition] : kPlain;
      nearest_virtual[type->definition] = visit_class(*type, inherited);
    }
    for (const Type* type : world_.structs) {
      if (lists_root(*type)) declare(*type, plan_.name, kVirtual | kNewSlot | kFinal);
    }
    publish_slots();
  }

 private:
  bool lists_root(const Type& type) const {
    return std::find(type.interfaces.begin(), type.interfaces.end(), &root_) != type.interfaces.end();
  }

  /// Returns the flags that a derived class inherits.
  uint32_t visit_class(const Type& type, uint32_t inherited) {
    if (lists_root(type) && (inherited & kAbstract) == 0 && world_.random.percent(35)) {
      const cil::MethodRefId body = declare(type, "Explicit" + plan_.name, kVirtual | kNewSlot | kFinal);
      world_.module.types[type.definition].overrides.push_back({slots_.front().id, body});
      return inherited;
    }
    const std::optional<uint32_t> flags =
        choose_flags(world_.random, type, inherited, &type == &root_ || lists_root(type));
    if (flags) declare(type, plan_.name, *flags);
    return flags.value_or(kPlain) != kPlain ? *flags : inherited;
  }

  cil::MethodRefId declare(const Type& type, const std::string& name, uint32_t flags) {
    Plan plan{name, plan_.signature, definer_.small_size(), plan_.may_throw, flags};
    plan.signature.receiver = &type;
    Callable callable{.signature = plan.signature};
    if ((flags & kAbstract) != 0) {
      callable.id = world_.define_method(type, name, to_cil(plan.signature), flags, 0, nullptr);
    } else {
      callable = definer_.define(plan);
    }
    effects_.steps = std::max(effects_.steps, callable.effects.steps);
    effects_.throws |= callable.effects.throws;
    effects_.writes_memory = effects_.writes_memory || callable.effects.writes_memory;
    if ((flags & kVirtual) != 0 && type.is_reference() && name == plan_.name) slots_.push_back(callable);
    return callable.id;
  }

  /// This comes last: a body that called its own family through a slot could recurse.
  void publish_slots() {
    slots_.push_back(slots_.front());  // The root's slot has the most overrides, so it counts twice.
    for (Callable& slot : slots_) {
      slot.effects = effects_;
      slot.dispatches = true;
      world_.callables.push_back(std::move(slot));
    }
  }

  World& world_;
  Definer& definer_;
  const Type& root_;
  Plan plan_;
  std::vector<Callable> slots_;  ///< Each virtual declaration, as something for `callvirt` to name.
  Effects effects_;              ///< Of all the bodies.
};

}  // namespace

void define_family(World& world, Definer& definer, const Type& root) {
  Family(world, definer, root).define();
}

}  // namespace cilfuzz::generator
