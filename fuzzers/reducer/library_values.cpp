#include "fuzzers/reducer/library_values.hpp"

#include <algorithm>

#include "fuzzers/reducer/code.hpp"
#include "fuzzers/reducer/probes.hpp"
#include "oracles/library/prototype.hpp"

namespace cilfuzz::reducer {
namespace {

using library::Datum;
using library::Form;

/// No Vector<T> is smaller, and only a runtime knows whether it is larger.
constexpr uint32_t kLeastVectorSize = 16;

std::optional<Datum> datum_made_by(const Module& program, const Instruction& maker) {
  switch (maker.operation()) {
    case Operation::Call: {
      const std::optional<library::Prototype> call = library::prototype_of(program, program[maker.method()]);
      return call ? std::optional(call->result) : std::nullopt;
    }
    case Operation::Ldfld:
    case Operation::Ldsfld: return library::datum_of(program, program[maker.field()].type);
    case Operation::Ldelem:
    case Operation::Ldind:
    case Operation::UnboxAny:
      if (maker.holds() == Instruction::Holds::Type) return library::datum_of(program, maker.type());
      return std::nullopt;
    default: return std::nullopt;
  }
}

/// Stack: that many lanes -> the value. Given one, it fills them all.
Instruction creation(Module& program, const Datum& datum, cil::TypeId type, size_t lanes) {
  cil::Signature signature{type, std::vector(lanes, cil::builtin(datum.lane))};
  const auto call = [&](cil::TypeId owner, const char* name) {
    return Instruction(Opcode::Call, program.intern(cil::MethodRef{owner, name, program.intern(signature)}));
  };
  if (datum.form == Form::Half)
    return call(editing::core_class(program, "System.BitConverter"), "UInt16BitsToHalf");
  if (datum.form <= Form::Vector512) {
    cil::TypeName helpers = program[program[program[type].element].name];
    helpers.name.resize(helpers.name.find('`'));
    return call(program.class_type(program.intern(std::move(helpers))), "Create");
  }
  if (datum.form == Form::VectorT) signature.parameters = {program.type_parameter(0)};
  signature.result = cil::builtin(TypeKind::Void);
  signature.has_this = true;
  return {Opcode::Newobj, program.intern(cil::MethodRef{type, ".ctor", program.intern(signature)})};
}

bool is_wide_integer(const Datum& datum) { return datum.form == Form::Int128 || datum.form == Form::UInt128; }

Probe probe_of_lane(MethodIndex method, const LibraryValue& value, uint32_t lane) {
  return {.method = method,
          .gap = value.expression.end,
          .kind = value.lane_kind(),
          .to_number = [value, lane](Module& program, MethodBody& body) -> Code {
            const Variable copy = editing::add_local(body, value.type(program));
            return {copy.store(),
                    copy.address(),
                    {Opcode::LdcI4, int64_t{lane} * library::size_of(value.datum.lane)},
                    Opcode::Add,
                    {Opcode::Ldobj, cil::builtin(value.datum.lane)}};
          }};
}

}  // namespace

cil::TypeId LibraryValue::type(Module& program) const {
  if (maker.holds() == Instruction::Holds::Type) return maker.type();
  if (maker.holds() == Instruction::Holds::Field) return program[maker.field()].type;
  return library::instantiated_signature(program, cil::MethodRef(program[maker.method()])).result;
}

StackKind LibraryValue::lane_kind() const { return editing::numeric_kind(cil::builtin(datum.lane)).value(); }

Code LibraryValue::as_constant(Module& program) const {
  const bool is_uniform = std::count(lanes.begin(), lanes.end(), lanes.front()) == std::ssize(lanes);
  std::vector<int64_t> operands = lanes;
  if (is_wide_integer(datum)) {
    std::reverse(operands.begin(), operands.end());
  } else if (is_uniform || datum.form == Form::VectorT) {
    operands.resize(1);
  }
  Code code;
  for (const int64_t bits : operands) append(code, constant(lane_kind(), bits));
  code.push_back(creation(program, datum, type(program), operands.size()));
  return code;
}

Code LibraryValue::broadcast(Module& program) const {
  if (is_wide_integer(datum)) return {Opcode::Dup, creation(program, datum, type(program), 2)};
  return {creation(program, datum, type(program), 1)};
}

std::vector<LibraryValue> library_values_in(Session& session, const MethodEdits& site) {
  std::vector<LibraryValue> values;
  std::vector<Probe> probes;
  for (const Fragment& expression : all_expressions(site.map)) {
    const Instruction& maker = site.body.code[expression.end - 1];
    if (site.map.peek(expression.end).kind != StackKind::Value || maker.is_label()) continue;
    const std::optional<Datum> datum = datum_made_by(site.program, maker);
    if (!datum || datum->is_pair || datum->form == Form::Number || datum->is_enum()) continue;
    const uint32_t lanes = datum->lanes(kLeastVectorSize);
    values.push_back({expression, maker, *datum, std::vector<int64_t>(lanes)});
    for (uint32_t lane = 0; lane < lanes; ++lane)
      probes.push_back(probe_of_lane(site.index, values.back(), lane));
  }

  const std::vector<std::vector<int64_t>> seen = values_at(session, probes);
  auto met = seen.begin();
  for (LibraryValue& value : values) {
    for (int64_t& lane : value.lanes) {
      if (!met->empty()) lane = met->back();
      ++met;
    }
  }
  return values;
}

}  // namespace cilfuzz::reducer
