#include "fuzzers/generator/declarations.hpp"

#include <algorithm>

namespace cilfuzz::generator {
namespace {

namespace type_flags = cil::type_flags;

std::string numbered(const char* prefix, size_t number) { return prefix + std::to_string(number); }

class Declarer {
 public:
  Declarer(World& world, const Type& holder, uint32_t size)
      : world_(world), random_(world.random), holder_(holder), size_(size) {}

  void declare_all() {
    if (world_.has(Feature::Exceptions)) declare_exceptions();
    if (world_.has(Feature::Interfaces)) repeat(1, 2, &Declarer::declare_interface);
    if (world_.has(Feature::Structs)) repeat(1, 3, &Declarer::declare_struct);
    if (world_.has(Feature::Objects)) repeat(2, 5, &Declarer::declare_class);
    finish_hierarchy();
    if (world_.has(Feature::Arrays)) repeat(1, 4, &Declarer::declare_array);
    if (world_.has(Feature::Casts) || world_.has(Feature::Boxing))
      world_.references.push_back(&world_.object());
    for (Type* type : world_.classes) declare_fields(*type, random_.between(1, 3));
    declare_statics();
    if (world_.has(Feature::Pointers)) repeat(2, 4, &Declarer::declare_pointer);
  }

 private:
  /// Each declaration costs some thirty instructions to set up, so a small program makes fewer.
  void repeat(int least, int most, void (Declarer::*declare)()) {
    const int count = std::min(random_.between(least, most), 1 + static_cast<int>(size_ / 250));
    for (int i = 0; i < count; ++i) (this->*declare)();
  }

  void declare_exceptions() {
    const auto allow = [&](Feature feature, Exceptions exceptions) {
      if (world_.has(feature)) world_.allowed_exceptions |= exceptions;
    };
    allow(Feature::ArithmeticFaults, kDivideByZero | kOverflow);
    allow(Feature::NullFaults, kNullReference);
    allow(Feature::BoundsFaults, kIndexOutOfRange);
    allow(Feature::TypeFaults, kInvalidCast | kArrayTypeMismatch);
    allow(Feature::Throw, kError | kSubError);

    if (world_.has(Feature::Throw)) {
      const Catchable error =
          declare_error("Error", world_.core_type("Exception"), kError, kError | kSubError);
      world_.catchables = {declare_error("SubError", error.id, kSubError, kSubError), error};
    }
    const auto core = [&](std::string_view name, Exceptions itself, Exceptions catches) {
      if ((catches & world_.allowed_exceptions) == 0 && catches != kAnyException) return;
      world_.catchables.push_back({name, world_.core_type(name), itself, catches});
    };
    core("DivideByZeroException", kDivideByZero, kDivideByZero);
    core("OverflowException", kOverflow, kOverflow);
    core("NullReferenceException", kNullReference, kNullReference);
    core("IndexOutOfRangeException", kIndexOutOfRange, kIndexOutOfRange);
    core("InvalidCastException", kInvalidCast, kInvalidCast);
    core("ArrayTypeMismatchException", kArrayTypeMismatch, kArrayTypeMismatch);
    core("ArithmeticException", 0, kDivideByZero | kOverflow);
    core("SystemException", 0, kAnyException & ~(kError | kSubError));
    core("Exception", 0, kAnyException);
    core("Object", 0, kAnyException);
  }

  Catchable declare_error(const char* name, cil::TypeId base, Exceptions itself, Exceptions catches) {
    const Type& type = world_.declare_type(Category::Class, name, 0, base);
    const cil::Signature signature = to_cil({.receiver = &type});
    Emitter code;
    code.emit(Opcode::Ldarg0);
    code.emit({Opcode::Call, world_.method_ref(base, ".ctor", signature)}, 1, 0);
    code.ret();
    return {name, type.id, itself, catches, world_.define_method(type, ".ctor", signature, 0, 0, &code)};
  }

  void declare_interface() {
    const Type& type = world_.declare_type(Category::Interface, numbered("I", world_.interfaces.size()),
                                           type_flags::kInterface | type_flags::kAbstract, std::nullopt);
    world_.interfaces.push_back(&type);
    world_.references.push_back(&type);
  }

  void implement(Type& type, const Type& contract) {
    type.interfaces.push_back(&contract);
    world_.module.types[type.definition].interfaces.push_back({.type = contract.id});
  }

  void declare_struct() {
    const uint32_t layout = random_.percent(75) ? type_flags::kSequentialLayout : type_flags::kAutoLayout;
    Type& type = world_.declare_type(Category::Struct, numbered("S", world_.structs.size()),
                                     layout | type_flags::kSealed, world_.core_type("ValueType"));
    declare_fields(type, random_.pick({1, 2, 2, 2, 3, 3, 4, 6}));
    for (const Type* contract : world_.interfaces) {
      if (random_.percent(35)) implement(type, *contract);
    }
    world_.structs.push_back(&type);
  }

  void declare_class() {
    const Type* base = nullptr;
    if (!world_.classes.empty() && random_.percent(85)) {
      base = random_.coin() ? world_.classes.back() : random_.pick(world_.classes);
    }
    Type& type = world_.declare_type(Category::Class, numbered("C", world_.classes.size()), 0,
                                     base != nullptr ? base->id : world_.core_type("Object"));
    type.base = base;
    world_.classes.push_back(&type);
    world_.references.push_back(&type);
  }

  /// Only a class with another derived from it is abstract, and each interface is implemented, so that every
  /// type has an instance.
  void finish_hierarchy() {
    for (Type* type : world_.classes) {
      const bool is_base = std::any_of(world_.classes.begin(), world_.classes.end(),
                                       [&](const Type* other) { return other->base == type; });
      if (!random_.percent(30)) continue;
      type->is_abstract = is_base;
      world_.module.types[type->definition].flags |= is_base ? type_flags::kAbstract : type_flags::kSealed;
    }
    for (const Type* contract : world_.interfaces) {
      const Type* chosen = random_.pick(world_.classes);
      for (Type* type : world_.classes) {
        if (type == chosen || random_.percent(30)) implement(*type, *contract);
      }
    }
  }

  void declare_array() {
    const Type& array =
        world_.array_of(random_.percent(12) && !world_.references.empty() ? *random_.pick(world_.references)
                                                                          : any_value_type(world_));
    if (std::find(world_.arrays.begin(), world_.arrays.end(), &array) != world_.arrays.end()) return;
    world_.arrays.push_back(&array);
    world_.references.push_back(&array);
  }

  void declare_fields(Type& owner, int count) {
    for (int i = 0; i < count; ++i) {
      const Type& type =
          i == 0 && random_.percent(80) ? *random_.pick(world_.numbers) : any_value_type(world_);
      Field field = world_.declare_field(owner, numbered("f", world_.fields.size()), type, 0);
      field.nullable = type.is_reference();
      owner.fields.push_back(field);
      world_.fields.push_back(field);
    }
  }

  void declare_static(const Type& type, bool nullable) {
    Field field =
        world_.declare_field(holder_, numbered("s", world_.statics.size()), type, cil::field_flags::kStatic);
    field.nullable = nullable;
    world_.statics.push_back(field);
  }

  void declare_static_number() { declare_static(*random_.pick(world_.numbers), false); }

  /// In the order in which they are initialised: each may be built from those before it.
  void declare_statics() {
    if (world_.has(Feature::Statics)) repeat(2, 7, &Declarer::declare_static_number);
    for (const Type* type : world_.structs) declare_static(*type, false);
    for (const Type* type : world_.classes) {
      if (!type->is_abstract) declare_static(*type, false);
    }
    for (const Type* type : world_.arrays) declare_static(*type, false);
    if (!world_.references.empty() && random_.coin()) declare_static(*random_.pick(world_.references), true);
  }

  /// Null may be stored through a pointer to a reference, so one needs a nullable field to point at.
  void declare_pointer() {
    const Field* field =
        random_.find(world_.statics, [](const Field& f) { return f.nullable == f.type->is_reference(); });
    world_.pointers.push_back(&world_.pointer_to(
        field != nullptr && random_.percent(70) ? *field->type : *random_.pick(world_.numbers)));
  }

  World& world_;
  Random& random_;
  const Type& holder_;
  uint32_t size_;
};

}  // namespace

void declare_data(World& world, const Type& holder, uint32_t size) {
  Declarer(world, holder, size).declare_all();
}

const Type& any_value_type(World& world) {
  Random& random = world.random;
  if (!world.references.empty() && random.percent(20)) return *random.pick(world.references);
  if (!world.structs.empty() && random.percent(15)) return *random.pick(world.structs);
  return *random.pick(world.numbers);
}

}  // namespace cilfuzz::generator
