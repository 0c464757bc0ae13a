// Calls that leave managed code and come straight back in, so that a compiler has to write both sides of an
// unmanaged calling convention.
#include <algorithm>

#include "fuzzers/generator/definer.hpp"
#include "fuzzers/generator/generic_code.hpp"
#include "reference-runtime/cil/attributes.hpp"

namespace cilfuzz::generator {
namespace {

bool is_blittable(const Type& type) {
  if (type.is_number()) return type.number != TypeKind::Bool && type.number != TypeKind::Char;
  return type.category == Category::Struct && !type.has_auto_layout && type.generic == nullptr &&
         std::ranges::all_of(type.fields, [](const Field& field) { return is_blittable(*field.type); });
}

const Type& any_blittable(Context& context) {
  const auto suits = [](const Type* it) { return is_blittable(*it); };
  const Type* const* type =
      context.random.coin() ? context.random.find(context.scope.structs, suits) : nullptr;
  return **(type != nullptr ? type : context.random.find(context.scope.numbers, suits));
}

Signature blittable_signature(Context& context) {
  Signature signature{.parameters = {&context.types.number(TypeKind::I4)}};
  for (int count = context.random.between(1, context.sometimes(Feature::ManyArguments, 40) ? 12 : 4);
       count > 0; --count)
    signature.parameters.push_back(&any_blittable(context));
  if (context.random.percent(90)) signature.result = &any_blittable(context);
  return signature;
}

/// The value of an UnmanagedCallersOnlyAttribute whose field CallConvs has one type (ECMA-335 II.23.3).
cil::Bytes naming_convention(std::string_view type) {
  constexpr uint8_t kField = 0x53, kArray = 0x1d, kSystemType = 0x50;
  cil::Bytes value{1, 0, 1, 0, kField, kArray, kSystemType};
  const auto add_text = [&](std::string_view text) {
    value.push_back(static_cast<uint8_t>(text.size()));
    value.insert(value.end(), text.begin(), text.end());
  };
  add_text("CallConvs");
  value.insert(value.end(), {1, 0, 0, 0});
  add_text(type);
  return value;
}

}  // namespace

void Definer::define_unmanaged_call() {
  const auto attribute = context_.intrinsics.member("UnmanagedCallersOnlyAttribute::.ctor()");
  if (!attribute) return;
  const auto swift = context_.sometimes(Feature::SwiftCalls, 70)
                         ? context_.intrinsics.member("CallConvSwift::.ctor()")
                         : std::nullopt;
  const Signature signature = blittable_signature(context_);
  Signature marked = signature;
  marked.has_unmanaged_callers = true;
  const uint32_t size = random_.coin() ? small_size() : 90;
  const Callable callee = define_body({context_.builder.new_name("U"), &holder_, marked, size});
  context_.builder.definition_of(holder_).methods.back().attributes = {
      {*attribute, swift ? naming_convention(cil::kSwiftConvention) : cil::Bytes{1, 0, 0, 0}}};

  cil::Module& module = context_.module;
  cil::Signature site = to_cil(signature);
  site.convention = cil::CallingConvention::Unmanaged;
  if (swift) site.result = module.modified(site.result, TypeKind::OptionalModifier, module[*swift].owner);
  const auto count = static_cast<int>(signature.parameters.size());
  Emitter code(random_, 0, 0);
  for (int argument = 0; argument < count; ++argument)
    code.variable(Opcode::Ldarg, static_cast<uint32_t>(argument));
  code.emit({Opcode::Ldftn, callee.id});
  code.emit({Opcode::Calli, module.intern(std::move(site))}, count + 1, signature.result != nullptr ? 1 : 0);
  code.ret();

  const std::string name = context_.builder.new_name("Via");
  Callable caller{.owner = &holder_, .signature = signature, .effects = callee.effects};
  caller.effects.steps += code.steps();
  caller.id = context_.builder.define_method(holder_, name, to_cil(signature), 0, any_inlining(), &code);
  publish(context_, caller);
  entries_.push_back({name, std::move(caller)});
}

}  // namespace cilfuzz::generator
