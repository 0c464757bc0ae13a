#include "fuzzers/generator/sketch/storage.hpp"

namespace cilfuzz::generator::sketch {

using enum Opcode;

Storage::Storage(Context& context, const Type& holder, const Sketch& sketch, const Type& array)
    : context_(context), sketch_(sketch), array_(array) {
  if (sketch.home != Home::Statics) return;
  for (cil::FieldRefId& field : fields_)
    field = context.builder
                .declare_field(holder, context.builder.new_name("stored"), array, cil::field_flags::kStatic)
                .id;
}

std::vector<cil::TypeId> Storage::parameters() const {
  std::vector<cil::TypeId> types;
  if (sketch_.home == Home::Parameters) types.assign(kArrays, array_.id);
  if (sketch_.home == Home::Rows) types = {context_.types.array_of(array_).id, cil::builtin(TypeKind::I4)};
  for (size_t at = kArrays; at < kParameters; ++at) types.push_back(cil::builtin(sketch_.variables[at]));
  return types;
}

void Storage::add_locals(Emitter& code) const {
  for (size_t at = kParameters; at < sketch_.variables.size(); ++at)
    code.add_local(cil::builtin(sketch_.variables[at]));
}

void Storage::access(Emitter& code, const Step& step) const {
  const auto number = static_cast<uint32_t>(step.operand);
  const bool loads = step.opcode == Ldloc;
  if (number >= kParameters) return code.variable(step.opcode, number - kParameters);
  if (number < kArrays && sketch_.home == Home::Rows) return access_row(code, step);
  if (sketch_.home != Home::Statics) return code.variable(loads ? Ldarg : Starg, number);
  if (number < kArrays) return code.emit({loads ? Ldsfld : Stsfld, fields_[number]});
  code.variable(loads ? Ldarg : Starg, number - kArrays);
}

/// The first row goes by two names, which a compiler cannot tell to be the same.
void Storage::access_row(Emitter& code, const Step& step) const {
  const auto push_place = [&] {
    code.emit(Ldarg0);
    const bool is_variable = step.operand == 0 && context_.random.percent(85);
    is_variable ? code.emit(Ldarg1) : code.integer(Kind::Int32, step.operand);
  };
  if (step.opcode == Ldloc) {
    push_place();
    return code.emit(LdelemRef);
  }
  const uint32_t row = code.add_local(array_.id);
  code.variable(Stloc, row);
  push_place();
  code.variable(Ldloc, row);
  code.emit(StelemRef);
}

void Storage::pass_arrays(Emitter& code) const {
  if (sketch_.home == Home::Rows) {
    code.int32(kArrays);
    code.emit({Newarr, array_.id});
  }
  for (uint32_t array = 0; array < kArrays; ++array) {
    if (sketch_.home == Home::Rows) {
      code.emit(Dup);
      code.integer(Kind::Int32, array);
    }
    code.variable(Ldloc, array);
    if (sketch_.home == Home::Rows) code.emit(StelemRef);
    if (sketch_.home == Home::Statics) code.emit({Stsfld, fields_[array]});
  }
  if (sketch_.home == Home::Rows) code.int32(0);
}

}  // namespace cilfuzz::generator::sketch
