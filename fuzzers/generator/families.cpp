#include "fuzzers/generator/families.hpp"

#include "fuzzers/generator/generic_code.hpp"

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
std::optional<uint32_t> choose_flags(Random& random, const Type& type, uint32_t inherited, bool required,
                                     bool may_be_abstract) {
  const uint32_t perhaps_final = random.percent(15) ? kFinal : 0;
  if ((inherited & kAbstract) != 0) {
    // A new slot here would leave the abstract one where no derived class could fill it.
    if (type.is_abstract && !required && random.coin()) return std::nullopt;
    return kVirtual | perhaps_final;
  }
  if (required) return kVirtual | kNewSlot | (may_be_abstract && random.coin() ? kAbstract : perhaps_final);
  const uint32_t roll = random.below(100);
  if (inherited == kPlain || roll < 20) return std::nullopt;
  if (roll < 28) return kPlain;
  if (roll < 45 || (inherited & kFinal) != 0) return kVirtual | kNewSlot;
  return kVirtual | (may_be_abstract && random.percent(30) ? kAbstract : perhaps_final);
}

class Family {
 public:
  Family(Context& context, Definer& definer, const Type& root)
      : context_(context), definer_(definer), root_(root), plan_(definer.plan_virtual(root)) {}

  void define() {
    if (root_.category == Category::Interface) declare_in_interfaces();
    std::vector<uint32_t> nearest_virtual(context_.module.types.size(), kPlain);
    for (const Type* type : context_.hierarchy.hosts) {
      if (type->view_as(root_) == nullptr) continue;
      const uint32_t inherited = type->base != nullptr ? nearest_virtual[type->base->definition] : kPlain;
      nearest_virtual[type->definition] = visit(*type, inherited);
      implement_other_instances(*type);
    }
    publish_slots();
  }

 private:
  /// The interfaces form chains, so one default is always the most specific.
  void declare_in_interfaces() {
    has_default_ = root_.variance == 0 && context_.sometimes(Feature::DefaultMethods, 70);
    declare(root_, root_, plan_.name, kVirtual | kNewSlot | (has_default_ ? 0 : kAbstract));
    for (const Type* derived : context_.hierarchy.contracts) {
      if (derived->listed(root_) != nullptr && !context_.omitted.keeps_to_csharp() &&
          context_.sometimes(Feature::DefaultMethods, 60))
        declare_explicit(*derived, root_, kVirtual | kFinal);
    }
  }

  /// Returns the flags that a derived class inherits.
  uint32_t visit(const Type& type, uint32_t inherited) {
    const bool lists_root = type.listed(root_) != nullptr;
    if (lists_root && (inherited & kAbstract) == 0) {
      // Another instance of a generic interface has another signature, which overrides nothing above.
      const uint32_t passed_on = root_.is_open ? kPlain : inherited;
      if (has_default_ && context_.random.coin()) return passed_on;
      if (context_.random.percent(35) && !context_.omitted.keeps_to_csharp()) {
        declare_explicit(type, *type.view_as(root_), kVirtual | kNewSlot | kFinal);
        return passed_on;
      }
    }
    const std::optional<uint32_t> flags = choose_flags(
        context_.random, type, inherited, &type == &root_ || lists_root, type.is_abstract && !root_.is_open);
    if (flags) declare(type, *type.view_as(root_), plan_.name, *flags);
    return flags.value_or(kPlain) != kPlain ? *flags : inherited;
  }

  /// The type argument is in the signature, so the methods for two instances are overloads.
  void implement_other_instances(const Type& type) {
    for (const Type* view : type.interfaces) {
      if (view->generic != &root_ || view == type.listed(root_)) continue;
      if (context_.random.coin() && !context_.omitted.keeps_to_csharp()) {
        declare_explicit(type, *view, kVirtual | kNewSlot | kFinal);
      } else {
        declare(type, *view, plan_.name, kVirtual | kNewSlot);
      }
    }
  }

  void declare_explicit(const Type& type, const Type& view, uint32_t flags) {
    cil::Module& module = context_.module;
    cil::MethodRef body = module[declare(type, view, "Explicit" + plan_.name, flags)];
    // The definition itself. Named through an instance, it is refused by Mono's ilasm, and by .NET in a
    // struct.
    body.owner = module.class_type(context_.builder.definition_of(type).name);
    const Callable& slot = slots_.front();
    context_.builder.definition_of(type).overrides.push_back(
        {root_.is_open ? context_.generics.instantiate(slot, {view.argument}).id : slot.id,
         module.intern(std::move(body))});
  }

  /// `view` is the instance of the root that the method is for.
  cil::MethodRefId declare(const Type& type, const Type& view, const std::string& name, uint32_t flags) {
    Plan plan{name, &type, plan_.signature, definer_.small_size(), plan_.may_throw, flags};
    if (root_.is_open) plan.signature = context_.generics.substitute(plan.signature, {view.argument});
    plan.signature.receiver = &type;
    const Callable callable = definer_.define(plan);
    effects_.include(callable.effects);
    if ((flags & kVirtual) != 0 && type.is_reference() && name == plan_.name) slots_.push_back(callable);
    return callable.id;
  }

  /// This comes last: a body that called its own family through a slot could recurse.
  void publish_slots() {
    slots_.push_back(slots_.front());  // The root's slot has the most overrides, so it counts twice.
    for (Callable& slot : slots_) {
      slot.effects = effects_;
      slot.dispatches = true;
      definer_.publish_slot(slot);
    }
  }

  Context& context_;
  Definer& definer_;
  const Type& root_;
  Plan plan_;
  bool has_default_ = false;
  std::vector<Callable> slots_;  ///< Each virtual declaration, as something for `callvirt` to name.
  Effects effects_;              ///< Of all the bodies.
};

}  // namespace

void define_family(Context& context, Definer& definer, const Type& root) {
  Family(context, definer, root).define();
}

}  // namespace cilfuzz::generator
