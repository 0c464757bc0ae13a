#include "fuzzers/generator/marks.hpp"

#include "fuzzers/generator/unzeroed.hpp"
#include "reference-runtime/cil/attributes.hpp"
#include "reference-runtime/support/lists.hpp"

namespace cilfuzz::generator {
namespace {

/// III.3.37 lets no `jmp` leave such a method, and unmanaged code cannot call one. An instance method is left
/// alone, since a mutation or a reduction may make `this` null, and the standard does not say what then
/// happens.
void synchronize_methods(Context& context, cil::TypeDef& type) {
  const auto is_jmp = [](const Instruction& it) { return it.opcode() == Opcode::Jmp; };
  for (cil::MethodDef& method : type.methods) {
    if (method.body && method.is_static() && method.name != ".cctor" &&
        abi_of(context.module, method) == cil::Abi::Managed &&
        find_first(method.body->code, is_jmp) == nullptr && context.random.percent(30))
      method.implementation |= cil::impl_flags::kSynchronized;
  }
}

/// The class must have no static constructor, which a runtime may run on a thread of its own. A field that
/// is mapped to data has one address, so .NET refuses the attribute there.
void make_thread_static(Context& context, cil::TypeDef& type) {
  const cil::CustomAttribute attribute{
      context.library.method(context.library.class_type("ThreadStaticAttribute"), ".ctor",
                             {.has_this = true}),
      {1, 0, 0, 0}};
  for (cil::FieldDef& field : type.fields) {
    if (!field.data && context.random.coin()) field.attributes.push_back(attribute);
  }
}

void pin_locals(Context& context, cil::MethodBody& body) {
  for (cil::Local& local : body.locals) {
    const TypeKind kind = context.module[local.type].kind;
    if ((kind == TypeKind::ByRef || kind == TypeKind::Vector) && context.random.percent(30))
      local.type = context.module.pinned(local.type);
  }
}

/// Both arguments are true: code is to be tracked, and not optimised.
void make_debuggable(Context& context) {
  constexpr cil::TypeId kBool = cil::builtin(TypeKind::Bool);
  context.module.assembly->identity.attributes.push_back(
      {context.library.method(context.library.class_type("Diagnostics.DebuggableAttribute"), ".ctor",
                              {.parameters = {kBool, kBool}, .has_this = true}),
       {1, 0, 1, 1, 0, 0}});
}

}  // namespace

void add_marks(Context& context, const Type& holder) {
  // Such a program tests no optimisation, so it is rare in any mix.
  if (context.sometimes(Feature::Debuggable, 15)) make_debuggable(context);
  if (context.has(Feature::Synchronized)) {
    synchronize_methods(context, context.builder.definition_of(holder));
    for (const Type* host : context.hierarchy.hosts) {
      if (host->is_reference()) synchronize_methods(context, context.builder.definition_of(*host));
    }
  }
  if (context.has(Feature::ThreadStatics)) make_thread_static(context, context.builder.definition_of(holder));
  if (context.has(Feature::UnzeroedLocals)) leave_locals_unzeroed(context);
  // C# pins a variable only for the length of a `fixed` statement.
  if (!context.has(Feature::PinnedLocals) || context.omitted.keeps_to_csharp()) return;
  for (cil::MethodDef& method : context.builder.definition_of(holder).methods) {
    if (method.body) pin_locals(context, *method.body);
  }
}

}  // namespace cilfuzz::generator
