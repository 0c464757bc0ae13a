#include "fuzzers/reducer/cost.hpp"

#include <bit>
#include <cmath>

#include "fuzzers/editing/roles.hpp"

namespace cilfuzz::reducer {
namespace {

using cil::Instruction;
using cil::Operation;
using cil::TypeKind;

constexpr uint64_t kInstruction = 1000;
constexpr uint64_t kLocal = 300;
constexpr uint64_t kField = 500;
constexpr uint64_t kClause = 600;
constexpr uint64_t kDetail = 100;
/// More than the store and the local that inlining puts in its place.
constexpr uint64_t kParameter = 2000;
constexpr uint64_t kMethod = 3000;
constexpr uint64_t kType = 2000;
/// More than a method that returns a constant, and the call to it.
constexpr uint64_t kUnusual = 10'000;

/// Nothing if it only moves values about, or joins two.
uint64_t penalty_for(const cil::Module& program, const editing::Code& code, size_t at) {
  const Instruction& instruction = code[at];
  if (const std::string call = editing::library_operation(program, instruction); !call.empty()) {
    // These are how a constant of such a type is written.
    return call.ends_with(".Create") || call.ends_with(".UInt16BitsToHalf") ? kUnusual / 5 : kUnusual;
  }
  switch (instruction.operation()) {
    case Operation::Conv:
      return instruction.info().type == TypeKind::I4 || instruction.info().type == TypeKind::I8 ? 0
                                                                                                : kUnusual;
    case Operation::Ldlen: return kUnusual / 5;  // Of null, it stands in for whatever throws.
    case Operation::Div: return editing::ends_hidden_throw(code, at) ? kUnusual / 4 : kUnusual;
    case Operation::Ldsfld: return editing::ends_hidden_throw(code, at + 1) ? 0 : kUnusual;
    case Operation::Newobj: return code[at + 1].opcode() == cil::Opcode::Throw ? 0 : kUnusual;
    case Operation::Throw:
      return at > 0 && code[at - 1].opcode() == cil::Opcode::Newobj ? 3 * kUnusual / 4 : kUnusual;
    case Operation::Add:
    case Operation::Br:
    case Operation::Call:
    case Operation::Ret:
    case Operation::Leave:
    case Operation::Endfinally: return 0;
    default: return family_of(instruction.operation()) == cil::Family::Basic ? 0 : kUnusual;
  }
}

uint64_t penalties_in(const cil::Module& program) {
  uint64_t sum = 0;
  for (const editing::MethodIndex index : editing::methods_with_code(program)) {
    const editing::Code& code = method_at(program, index).body->code;
    for (size_t at = 0; at < code.size(); ++at) sum += penalty_for(program, code, at);
  }
  return sum;
}

uint64_t cost_of_integer(int64_t value) {
  const uint64_t magnitude = value < 0 ? 0 - static_cast<uint64_t>(value) : static_cast<uint64_t>(value);
  return 2 * std::bit_width(magnitude) + static_cast<uint64_t>(std::popcount(magnitude)) +
         (value < 0 ? 1 : 0);
}

uint64_t cost_of_float(double value) {
  constexpr double kLargestPlain = 1e15;
  if (std::abs(value) > kLargestPlain || value != std::trunc(value)) return 180;
  return cost_of_integer(static_cast<int64_t>(value)) + (std::signbit(value) ? 1 : 0);
}

class Coster {
 public:
  explicit Coster(const cil::Module& program) : program_(program) {}

  uint64_t of(const cil::TypeDef& type) const {
    uint64_t cost = kType + kDetail * (type.interfaces.size() + type.overrides.size() +
                                       type.properties.size() + type.events.size() + type.attributes.size());
    cost += kParameter * type.generic_parameters.size() + static_cast<uint64_t>(std::popcount(type.flags)) +
            (type.packing != 0 ? 1 : 0) + (type.size != 0 ? 1 : 0);
    if (type.base && editing::definition_of(program_, *type.base)) cost += kDetail;
    for (const cil::FieldDef& field : type.fields)
      cost += kField + of(field.type) + kDetail * field.attributes.size();
    for (const cil::MethodDef& method : type.methods) cost += of(method);
    return cost;
  }

 private:
  uint64_t of(cil::TypeId id) const {
    const cil::Type& type = program_[id];
    switch (type.kind) {
      case TypeKind::Void:
      case TypeKind::I4: return 0;
      case TypeKind::I8:
      case TypeKind::R8:
      case TypeKind::Object: return 1;
      default: break;
    }
    uint64_t cost = 2 + (is_builtin(type.kind) ? 0 : 1 + of(type.element));
    for (const cil::TypeId argument : type.arguments) cost += 1 + of(argument);
    return cost;
  }

  bool catches_one_class(const cil::ExceptionClause& clause) const {
    const cil::Type& type = program_[clause.catch_type];
    return clause.kind == cil::ClauseKind::Catch &&
           (type.kind != TypeKind::Class || program_[type.name].name != "System.Object");
  }

  uint64_t of(const cil::MethodDef& method) const {
    const cil::Signature& signature = program_[method.signature];
    uint64_t cost = kMethod + kParameter * (signature.parameters.size() + signature.generic_arity +
                                            (signature.has_this ? 1 : 0));
    for (const cil::TypeId parameter : signature.parameters) cost += of(parameter);
    if (signature.result != cil::builtin(TypeKind::Void)) cost += kDetail + of(signature.result);
    cost += kDetail * method.attributes.size() +
            static_cast<uint64_t>(std::popcount(method.flags) + std::popcount(method.implementation));
    if (!method.body) return cost;
    for (const cil::Local& local : method.body->locals) cost += kLocal + of(local.type);
    for (const cil::ExceptionClause& clause : method.body->clauses)
      cost += kClause + kDetail * cil::index_of(clause.kind) +
              (catches_one_class(clause) ? 1 + of(clause.catch_type) : 0);
    for (const Instruction& instruction : method.body->code) {
      if (!instruction.is_label()) cost += kInstruction + of(instruction);
    }
    for (const Instruction& instruction : method.body->code) {
      if (instruction.opcode() == cil::Opcode::Switch)
        cost += method.body->targets(instruction.switch_table()).size();
    }
    return cost;
  }

  /// A constant is the plainest value, then an argument, a local and a field. Printing a value is plainer
  /// than storing it.
  uint64_t of(const Instruction& instruction) const {
    const uint64_t encoding =
        instruction.holds() == Instruction::Holds::Label ? 0 : cil::encoded_size(instruction.opcode());
    switch (instruction.operation()) {
      case Operation::Ldc:
        if (instruction.holds() == Instruction::Holds::Integer)
          return encoding + cost_of_integer(instruction.integer());
        return encoding + cost_of_float(instruction.opcode() == cil::Opcode::LdcR4 ? instruction.float32()
                                                                                   : instruction.float64());
      case Operation::Ldstr: return 310 + std::min<uint64_t>(program_[instruction.string()].size(), kDetail);
      case Operation::Ldnull:
      case Operation::Pop:
      case Operation::Ret:
      case Operation::Br: return 0;
      case Operation::Ldarg: return 250 + encoding;
      case Operation::Ldloc:
      case Operation::Stloc: return 300 + encoding;
      case Operation::Call:
        return editing::definition_of(program_, program_[instruction.method()].owner) ? 400 : 250;
      default:
        return 310 + cil::index_of(instruction.operation()) +
               (instruction.holds() == Instruction::Holds::Type ? 1 + of(instruction.type()) : 0);
    }
  }

  const cil::Module& program_;
};

}  // namespace

uint64_t cost_of(const cil::Module& program, bool prefers_plain_code) {
  uint64_t cost = kDetail * (program.attributes.size() + program.assembly_references.size() +
                             program.data.size() + program.resources.size());
  if (program.assembly)
    cost += kDetail * (program.assembly->identity.attributes.size() + program.assembly->security.size());
  for (const cil::TypeDef& type : program.types) cost += Coster(program).of(type);
  return prefers_plain_code ? cost + penalties_in(program) : cost;
}

}  // namespace cilfuzz::reducer
