#include "reference-runtime/formats/ilasm/read/code_builder.hpp"

#include <algorithm>

#include "reference-runtime/formats/ilasm/read/limits.hpp"

namespace cilfuzz::formats::ilasm {

int64_t CodeBuilder::size_of(const cil::Instruction& instruction) const {
  const bool is_switch = instruction.holds() == cil::Instruction::Holds::Switch;
  const size_t targets = is_switch ? body_.targets(instruction.switch_table()).size() : 0;
  return static_cast<int64_t>(cil::encoded_size(instruction.opcode()) + 4 * targets);
}

void CodeBuilder::emit(cil::Instruction instruction, const Token& place) {
  instruction.set_source_position(place.line, place.column);
  body_.code.push_back(instruction);
  offset_ += size_of(instruction);
}

CodeBuilder::NamedLabel& CodeBuilder::find_label(const Token& name) {
  const auto [entry, is_new] = named_labels_.try_emplace(name.text);
  if (is_new) entry->second = {body_.new_label(), &name, false};
  return entry->second;
}

cil::Label CodeBuilder::label_named(const Token& name) { return find_label(name).label; }

void CodeBuilder::define_label(const Token& name) {
  NamedLabel& named = find_label(name);
  if (named.defined) diagnostics_.fail(name, "duplicate label", name.text);
  named.defined = true;
  body_.place(named.label);
}

cil::Label CodeBuilder::label_here() {
  if (body_.code.empty() || !body_.code.back().is_label()) body_.place(body_.new_label());
  return body_.code.back().label();
}

cil::Label CodeBuilder::label_at(int64_t offset, const Token& place) {
  offset_labels_.push_back({offset, body_.new_label(), &place});
  return offset_labels_.back().label;
}

void CodeBuilder::declare_local(const Token& place, std::optional<uint32_t> slot, cil::TypeId type,
                                std::string_view name) {
  const uint32_t index = slot.value_or(static_cast<uint32_t>(body_.locals.size()));
  if (index >= kMaxLocals) diagnostics_.fail_limit(place, kMaxLocals, "locals");
  if (index >= body_.locals.size()) {
    // Microsoft's ilasm gives int32 to a slot that is skipped.
    diagnostics_.spend(place, (index - body_.locals.size()) * sizeof(cil::Local));
    body_.locals.resize(index + 1, {.type = builtin(cil::TypeKind::I4)});
    slot_declared_.resize(index + 1);
  }
  if (!slot_declared_[index]) body_.locals[index] = {type, std::string(name)};
  if (body_.locals[index].type != type) diagnostics_.fail(place, "this slot already has another type");
  slot_declared_[index] = true;
  if (name.empty()) return;

  const Binding binding{index, scope_starts_.size()};
  const auto [entry, is_new] = locals_.try_emplace(name, binding);
  if (is_new) {
    declarations_.push_back({name, std::nullopt});
  } else if (entry->second.scope_depth != binding.scope_depth) {
    declarations_.push_back({name, entry->second});
    entry->second = binding;
  }
}

std::optional<uint32_t> CodeBuilder::local_named(std::string_view name) const {
  const auto found = locals_.find(name);
  return found == locals_.end() ? std::nullopt : std::optional(found->second.slot);
}

void CodeBuilder::close_scope() {
  for (; declarations_.size() > scope_starts_.back(); declarations_.pop_back()) {
    const Declaration& declaration = declarations_.back();
    if (declaration.hidden) {
      locals_[declaration.name] = *declaration.hidden;
    } else {
      locals_.erase(declaration.name);
    }
  }
  scope_starts_.pop_back();
}

void CodeBuilder::check_labels_defined() const {
  const Token* earliest = nullptr;
  for (const auto& [name, named] : named_labels_) {
    if (!named.defined && (earliest == nullptr || named.first_use < earliest)) earliest = named.first_use;
  }
  if (earliest != nullptr) diagnostics_.fail(*earliest, "undefined label", earliest->text);
}

void CodeBuilder::place_offset_labels() {
  std::stable_sort(offset_labels_.begin(), offset_labels_.end(),
                   [](const OffsetLabel& a, const OffsetLabel& b) { return a.offset < b.offset; });
  std::vector<cil::Instruction> written;
  written.swap(body_.code);
  auto next = offset_labels_.begin();
  int64_t offset = 0;
  const auto place_those_due = [&] {
    for (; next != offset_labels_.end() && next->offset == offset; ++next) body_.place(next->label);
  };
  for (const cil::Instruction& instruction : written) {
    place_those_due();
    body_.code.push_back(instruction);
    offset += size_of(instruction);
  }
  place_those_due();
  if (next != offset_labels_.end()) diagnostics_.fail(*next->place, "no instruction starts at this offset");
}

cil::MethodBody CodeBuilder::finish() && {
  check_labels_defined();
  if (!offset_labels_.empty()) place_offset_labels();
  return std::move(body_);
}

}  // namespace cilfuzz::formats::ilasm
