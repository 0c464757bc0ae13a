// Changes the type in which a value is held, or against which it is tested.
#include <algorithm>

#include "fuzzers/mutator/mutations.hpp"

namespace cilfuzz::mutator {
namespace {

TypeKind any_number_type(Random& random) {
  return static_cast<TypeKind>(random.between(static_cast<int>(TypeKind::I1), static_cast<int>(TypeKind::U)));
}

bool has_address_taken(const cil::MethodBody& body, Variable variable) {
  return std::any_of(body.code.begin(), body.code.end(), [&](const Instruction& instruction) {
    return editing::is_address(instruction) && Variable::used_by(instruction) == variable;
  });
}

}  // namespace

/// Its loads and stores convert, so that the code around them sees the kind that it did.
bool change_local_type(Subject& subject) {
  const Site site(subject);
  cil::MethodBody& body = site.body();
  const std::optional<Variable> local = site.find_variable([](cil::TypeId type) {
    return editing::numeric_kind(type).value_or(Kind::NativeInt) != Kind::NativeInt;
  });
  if (!local || local->is_argument || has_address_taken(body, *local)) return false;

  const TypeKind type = any_number_type(site.random);
  const Kind now = generator::kind_of(type);
  const Kind before =
      *editing::numeric_kind(std::exchange(body.locals[local->number].type, cil::builtin(type)));
  Code code;
  for (const Instruction& instruction : body.code) {
    const bool uses_it = Variable::used_by(instruction) == local;
    if (uses_it && editing::is_store(instruction)) append(code, conversion(before, now));
    code.push_back(instruction);
    if (uses_it && !editing::is_store(instruction)) append(code, conversion(now, before));
  }
  body.code = std::move(code);
  return true;
}

/// Only where the result is merely tested, since other code relies on its type.
bool change_tested_type(Subject& subject) {
  const Site site(subject);
  Code& code = site.body().code;
  const auto at = site.find_instruction([&](uint32_t i) {
    if (code[i].opcode() != Opcode::Isinst) return false;
    const Operation next = code[i + 1].operation();
    return next == Operation::Ldnull || next == Operation::Brtrue || next == Operation::Brfalse;
  });
  const cil::TypeDef& other = site.random.pick(site.program.types);
  if (!at || &other == &site.program.types.front() || !other.generic_parameters.empty()) return false;
  code[*at] = {Opcode::Isinst, site.program.class_type(other.name)};
  return true;
}

bool convert_and_back(Subject& subject) {
  const Site site(subject);
  const std::optional<uint32_t> gap = site.find_number();
  if (!gap) return false;
  const TypeKind type = any_number_type(site.random);
  const Kind kind = generator::kind_of(type);
  const Operation operation = is_float(kind) || site.random.percent(70)
                                  ? Operation::Conv
                                  : site.random.pick({Operation::ConvOvf, Operation::ConvOvfUn});
  Code code{generator::typed_opcode(operation, type)};
  append(code, conversion(kind, site.kind_before(*gap)));
  editing::insert(site.body(), *gap, code);
  return true;
}

}  // namespace cilfuzz::mutator
