// The exceptions that a program may throw, and the classes that catch them.
#include "fuzzers/generator/types/declarer.hpp"

namespace cilfuzz::generator {
namespace {

Catchable declare_error(Context& context, const char* name, cil::TypeId base, Exceptions itself,
                        Exceptions catches) {
  const Type& type = context.builder.declare_type(Category::Class, name, 0, base);
  const cil::Signature signature = to_cil({.receiver = &type});
  Emitter code;
  code.emit(Opcode::Ldarg0);
  code.call(context.module, context.library.method(base, ".ctor", signature));
  code.ret();
  return {name, type.id, itself, catches,
          context.builder.define_method(type, ".ctor", signature, 0, 0, &code)};
}

cil::TypeId declare_generic_error(Context& context) {
  const Catchable error =
      declare_error(context, "GenericError`1", context.library.class_type("Exception"), 0, 0);
  context.module.types.back().generic_parameters.push_back({.name = "T"});
  return error.id;
}

}  // namespace

void declare_exceptions(Context& context) {
  const auto allow = [&](Feature feature, Exceptions exceptions) {
    if (context.has(feature)) context.exceptions.allowed |= exceptions;
  };
  allow(Feature::ArithmeticFaults, kDivideByZero | kOverflow);
  if (context.catalog != nullptr) allow(Feature::ArithmeticFaults, kBadArgument);
  allow(Feature::NullFaults, kNullReference);
  allow(Feature::BoundsFaults, kIndexOutOfRange);
  allow(Feature::TypeFaults, kInvalidCast | kArrayTypeMismatch);
  allow(Feature::Throw, kError | kSubError);
  allow(Feature::FailingConstructors, kTypeInitialization);

  if (context.has(Feature::Throw)) {
    const Catchable error =
        declare_error(context, "Error", context.library.class_type("Exception"), kError, kError | kSubError);
    context.exceptions.catchables = {declare_error(context, "SubError", error.id, kSubError, kSubError),
                                     error};
  }
  if (context.has(Feature::GenericExceptions)) context.exceptions.generic = declare_generic_error(context);
  const auto core = [&](std::string_view name, Exceptions itself, Exceptions catches) {
    if (((itself | catches) & context.exceptions.allowed) == 0 && catches != kAnyException) return;
    context.exceptions.catchables.push_back({name, context.library.class_type(name), itself, catches});
  };
  core("DivideByZeroException", kDivideByZero, kDivideByZero);
  core("OverflowException", kOverflow, kOverflow);
  core("NullReferenceException", kNullReference, kNullReference);
  core("IndexOutOfRangeException", kIndexOutOfRange, kIndexOutOfRange);
  core("InvalidCastException", kInvalidCast, kInvalidCast);
  core("ArrayTypeMismatchException", kArrayTypeMismatch, kArrayTypeMismatch);
  core("TypeInitializationException", kTypeInitialization, kTypeInitialization);
  // The library throws others for a bad argument too, so this cannot be relied on to catch them.
  core("ArgumentException", kBadArgument, 0);
  core("ArithmeticException", 0, kDivideByZero | kOverflow);
  core("SystemException", 0, kAnyException & ~(kError | kSubError));
  core("Exception", 0, kAnyException);
  core("Object", 0, kAnyException);
}

}  // namespace cilfuzz::generator
