// Brings in the pure methods of the library, and changes what they are given.
#include <algorithm>

#include "fuzzers/mutator/importer.hpp"
#include "fuzzers/mutator/mutations.hpp"
#include "oracles/library/catalog.hpp"
#include "reference-runtime/cil/operand_types.hpp"

namespace cilfuzz::mutator {
namespace {

using library::Datum;
using library::Entry;
using library::Operand;
using library::Prototype;

/// Each name is as likely as any other, however many overloads it has.
const Entry* any_entry(const Subject& subject, const Datum& result,
                       const std::function<bool(const Entry&)>& suits) {
  if (subject.allowed.catalog == nullptr) return nullptr;
  Random& random = subject.random;
  std::vector<const Entry*> choices;
  for (const library::Catalog::Family& family : subject.allowed.catalog->giving(result)) {
    const Entry* entry = random.pick(family);
    if (suits(*entry)) choices.push_back(entry);
  }
  return choices.empty() ? nullptr : random.pick(choices);
}

cil::MethodRefId imported(const Subject& subject, const Entry& entry) {
  Importer importer(subject.allowed.catalog->module(), subject.program);
  const cil::MethodRefId method = importer(entry.method);
  importer.finish(0);
  return method;
}

bool is_plain_number(const Operand& operand) {
  return operand.type.form == library::Form::Number && !operand.type.is_pair;
}

/// The static call of the library at that position, if there is one.
std::optional<Prototype> library_call_at(const Site& site, uint32_t at) {
  const Instruction& instruction = site.body().code[at];
  if (instruction.opcode() != Opcode::Call) return std::nullopt;
  std::optional<Prototype> call = library::prototype_of(site.program, site.program[instruction.method()]);
  return call && call->linkage == Prototype::Linkage::Static ? call : std::nullopt;
}

}  // namespace

/// The vector that a call gives goes through another method, with itself or with numbers as the other
/// operands.
bool pass_vector_through_library(Subject& subject) {
  const Site site(subject);
  const Entry* entry = nullptr;
  const auto at = site.find_instruction([&](uint32_t i) {
    const std::optional<Prototype> call = library_call_at(site, i);
    if (!call || !call->result.is_vector() || !site.map.is_open(i + 1)) return false;
    const auto is_at_hand = [&](const Operand& it) { return it.type == call->result || is_plain_number(it); };
    entry = any_entry(subject, call->result, [&](const Entry& it) {
      return it.linkage == Prototype::Linkage::Static && std::ranges::all_of(it.operands, is_at_hand);
    });
    return entry != nullptr;
  });
  if (!at) return false;

  Importer importer(subject.allowed.catalog->module(), site.program);
  const cil::TypeId type = importer(subject.allowed.catalog->types().at(entry->result));
  importer.finish(0);
  const Variable old = editing::add_local(site.body(), type);
  Code code{old.store()};
  for (const Operand& operand : entry->operands) {
    if (operand.is_immediate) {
      code.push_back(
          Instruction::shortest(Opcode::LdcI4, site.random.between(operand.least, operand.greatest)));
    } else if (is_plain_number(operand)) {
      append(code, site.operand(cil::stack_kind_of(operand.type.lane)));
    } else {
      code.push_back(site.random.coin()
                         ? old.load()
                         : site.find_variable([&](cil::TypeId it) { return it == type; })->load());
    }
  }
  code.emplace_back(Opcode::Call, imported(subject, *entry));
  site.reserve_stack(static_cast<uint32_t>(entry->operands.size()));
  editing::insert(site.body(), *at + 1, code);
  return true;
}

bool change_library_call(Subject& subject) {
  const Site site(subject);
  const Entry* other = nullptr;
  const auto at = site.find_instruction([&](uint32_t i) {
    const std::optional<Prototype> old = library_call_at(site, i);
    if (!old) return false;
    other = any_entry(subject, old->result, [&](const Entry& entry) {
      return entry.linkage == old->linkage &&
             subject.allowed.catalog->declarations()[entry.declaration].name != old->name &&
             std::ranges::equal(entry.operands, old->operands, {}, &Operand::type);
    });
    return other != nullptr;
  });
  if (at) site.body().code[*at] = {Opcode::Call, imported(subject, *other)};
  return at.has_value();
}

bool pass_through_library(Subject& subject) {
  const Site site(subject);
  const std::optional<uint32_t> gap = site.find_number();
  if (!gap) return false;
  const Kind kind = site.kind_before(*gap);
  const Datum result{.lane = site.random.pick({TypeKind::U1, TypeKind::I2, TypeKind::I4, TypeKind::U4,
                                               TypeKind::I8, TypeKind::U8, TypeKind::R4, TypeKind::R8})};
  const Entry* entry = any_entry(subject, result, [](const Entry& it) {
    return it.linkage == Prototype::Linkage::Static && !it.operands.empty() &&
           std::ranges::all_of(it.operands, is_plain_number);
  });
  if (entry == nullptr) return false;

  Code code = conversion(kind, cil::stack_kind_of(entry->operands.front().type.lane));
  for (const Operand& operand : std::span(entry->operands).subspan(1))
    append(code, site.operand(cil::stack_kind_of(operand.type.lane)));
  code.emplace_back(Opcode::Call, imported(subject, *entry));
  append(code, conversion(cil::stack_kind_of(result.lane), kind));
  site.reserve_stack(static_cast<uint32_t>(entry->operands.size()));
  editing::insert(site.body(), *gap, code);
  return true;
}

}  // namespace cilfuzz::mutator
