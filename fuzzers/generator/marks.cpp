#include "fuzzers/generator/marks.hpp"

#include "reference-runtime/support/lists.hpp"

namespace cilfuzz::generator {
namespace {

/// III.3.37 lets no `jmp` leave such a method. An instance method is left alone, since a mutation or a
/// reduction may make `this` null, and the standard does not say what then happens.
void synchronize_methods(Context& context, cil::TypeDef& type) {
  const auto is_jmp = [](const Instruction& it) { return it.opcode() == Opcode::Jmp; };
  for (cil::MethodDef& method : type.methods) {
    if (method.body && method.is_static() && method.name != ".cctor" &&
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

}  // namespace

void add_marks(Context& context, const Type& holder) {
  if (context.has(Feature::Synchronized)) {
    synchronize_methods(context, context.builder.definition_of(holder));
    for (const Type* host : context.hierarchy.hosts) {
      if (host->is_reference()) synchronize_methods(context, context.builder.definition_of(*host));
    }
  }
  if (context.has(Feature::ThreadStatics)) make_thread_static(context, context.builder.definition_of(holder));
  // C# pins a variable only for the length of a `fixed` statement.
  if (!context.has(Feature::PinnedLocals) || context.omitted.keeps_to_csharp()) return;
  for (cil::MethodDef& method : context.builder.definition_of(holder).methods) {
    if (method.body) pin_locals(context, *method.body);
  }
}

}  // namespace cilfuzz::generator
