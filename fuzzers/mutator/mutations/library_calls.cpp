// Brings in the pure methods of the core library.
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

const library::Catalog& catalog() { return library::Catalog::of_core_library(); }

/// Each name is as likely as any other, however many overloads it has.
const Entry* any_entry(Random& random, const Datum& result, const std::function<bool(const Entry&)>& suits) {
  std::vector<const Entry*> choices;
  for (const library::Catalog::Family& family : catalog().giving(result)) {
    const Entry* entry = random.pick(family);
    if (suits(*entry)) choices.push_back(entry);
  }
  return choices.empty() ? nullptr : random.pick(choices);
}

cil::MethodRefId imported(cil::Module& program, const Entry& entry) {
  Importer importer(catalog().module(), program);
  const cil::MethodRefId method = importer(entry.method);
  importer.finish(0);
  return method;
}

bool is_plain_number(const Operand& operand) {
  return operand.type.form == library::Form::Number && !operand.type.is_pair;
}

}  // namespace

bool change_library_call(Subject& subject) {
  const Site site(subject);
  const Entry* other = nullptr;
  const auto at = site.find_instruction([&](uint32_t i) {
    const Instruction& instruction = site.body().code[i];
    if (instruction.opcode() != Opcode::Call) return false;
    const std::optional<Prototype> old =
        library::prototype_of(site.program, site.program[instruction.method()]);
    if (!old || old->linkage != Prototype::Linkage::Static) return false;
    other = any_entry(site.random, old->result, [&](const Entry& entry) {
      return entry.linkage == old->linkage && catalog().declarations()[entry.declaration].name != old->name &&
             std::ranges::equal(entry.operands, old->operands, {}, &Operand::type);
    });
    return other != nullptr;
  });
  if (at) site.body().code[*at] = {Opcode::Call, imported(site.program, *other)};
  return at.has_value();
}

bool pass_through_library(Subject& subject) {
  const Site site(subject);
  const std::optional<uint32_t> gap = site.find_number();
  if (!gap) return false;
  const Kind kind = site.kind_before(*gap);
  const Datum result{.lane = site.random.pick({TypeKind::U1, TypeKind::I2, TypeKind::I4, TypeKind::U4,
                                               TypeKind::I8, TypeKind::U8, TypeKind::R4, TypeKind::R8})};
  const Entry* entry = any_entry(site.random, result, [](const Entry& it) {
    return it.linkage == Prototype::Linkage::Static && !it.operands.empty() &&
           std::ranges::all_of(it.operands, is_plain_number);
  });
  if (entry == nullptr) return false;

  Code code = conversion(kind, cil::stack_kind_of(entry->operands.front().type.lane));
  for (const Operand& operand : std::span(entry->operands).subspan(1))
    append(code, site.operand(cil::stack_kind_of(operand.type.lane)));
  code.emplace_back(Opcode::Call, imported(site.program, *entry));
  append(code, conversion(cil::stack_kind_of(result.lane), kind));
  site.reserve_stack(static_cast<uint32_t>(entry->operands.size()));
  editing::insert(site.body(), *gap, code);
  return true;
}

}  // namespace cilfuzz::mutator
