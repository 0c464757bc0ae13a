#include "jit/import/importer.hpp"

#include <algorithm>

#include "reference-runtime/cil/code_shape.hpp"

namespace cilfuzz::jit {
namespace {

/// A smaller struct gets a new slot each time it is pushed, which gives promotion its best chance.
constexpr uint32_t kReusedSlotSize = 128;

}  // namespace

Importer::Importer(const Environment& environment, Function& built, uint32_t body_number,
                   const InlineSite* site)
    : Builder(built),
      vm(environment.vm),
      metadata(vm.metadata()),
      layout(vm.layout()),
      literals(environment.literals),
      method(*built.bodies[body_number].method),
      signature(metadata.sized_signature(method)),
      body(metadata.body(method)),
      il(*body.il),
      inline_site(site),
      stack(built.arena.vector<Item>(body.stacks.max_depth() + 1)),
      outer_region_(site != nullptr ? site->continuation->region : kNoRegion),
      reused_slots_(&built.arena) {
  position.body = body_number;
  find_places();
}

// The walk.

void Importer::run() {
  for (uint32_t next = 0; next < il.code.size(); ++next) {
    position.at = next;
    if (places_[next].is_target && body.stacks.is_reachable(next)) enter_place();
    if (block() == nullptr) continue;
    if (const vm::Failure* failure = operand().failure()) {
      fail(*failure);
    } else if (auto late = vm::failure_of([&] { import_instruction(); })) {
      // A record needs more of its class than the operand did.
      fail(std::move(*late));
    }
  }
  finish_finally_blocks(*this);
}

void Importer::import_instruction() {
  switch (cil::family_of(operation())) {
    case cil::Family::Basic: return import_basic(*this);
    case cil::Family::Arithmetic: return import_arithmetic(*this);
    case cil::Family::Branch: return import_branch(*this);
    case cil::Family::Call: return import_call(*this);
    case cil::Family::Memory: return import_memory(*this);
    case cil::Family::Field: return import_field(*this);
    case cil::Family::Array: return import_array(*this);
    case cil::Family::ObjectModel: return import_object_model(*this);
    case cil::Family::Exception: return import_exception(*this);
    case cil::Family::Prefix: return;  // The instruction looks back at its prefixes.
  }
}

const vm::Operand* Importer::prefix(Operation which) const {
  const cil::Instruction* found = cil::find_prefix(il, at(), which);
  return found != nullptr ? &body.operands[static_cast<size_t>(found - il.code.data())] : nullptr;
}

Shape Importer::named_shape() const {
  const cil::TypeKind implied = instruction().info().type;
  return implied == cil::TypeKind::Void ? shape_of(operand().type()) : Shape{vm::storage_of(implied), word};
}

// Places.

void Importer::find_places() {
  const auto size = static_cast<uint32_t>(il.code.size());
  label_places_ = function.arena.array<uint32_t>(il.label_count, size);
  places_ = function.arena.array<Place>(size + 1);
  const auto mark = [&](cil::Label label) -> Place& {
    Place& place = places_[place_of(label)];
    place.is_target = true;
    return place;
  };

  for (uint32_t next = 0, place = 0; next < size; ++next) {
    if (il.code[next].is_label()) {
      label_places_[cil::index_of(il.code[next].label())] = place;
    } else {
      place = next + 1;
    }
  }
  for (uint32_t next = 0; next < size; ++next) {
    const cil::Instruction& branch = il.code[next];
    const auto mark_target = [&](cil::Label label) { mark(label).is_loop_header |= place_of(label) <= next; };
    if (branch.holds() == cil::Instruction::Holds::Label && !branch.is_label()) mark_target(branch.label());
    if (branch.holds() != cil::Instruction::Holds::Switch) continue;
    for (const cil::Label label : il.targets(branch.switch_table())) mark_target(label);
  }
  for (const cil::ExceptionClause& clause : il.clauses) {
    for (const cil::Label label :
         {clause.try_begin, clause.try_end, clause.handler_begin, clause.handler_end}) {
      mark(label);
    }
    if (clause.kind == cil::ClauseKind::Filter) mark(clause.filter_begin);
  }
}

Importer::Place& Importer::prepared(uint32_t place) {
  Place& found = places_[place];
  if (found.block != nullptr) return found;
  found.block = &function.new_block(inline_site != nullptr ? outer_region_ : region_at(place));
  const uint32_t depth = body.stacks.depth(place);
  if (depth == 0) return found;
  found.stack = function.arena.array<Item>(depth);
  const std::vector<cil::StackValue> values = body.stacks.stack(place);
  for (uint32_t slot = 0; slot < depth; ++slot) {
    Item& item = found.stack[slot];
    item.kind = values[slot].kind;
    item.type = item.kind == StackKind::Value ? &metadata.struct_type(values[slot]) : nullptr;
    item.value = item.type != nullptr ? function.add_slot({item.type->size, item.type})
                                      : function.variable(type_of(item.kind));
  }
  return found;
}

/// The moves need no ordering. If an item is one of the target's own variables, then that variable is still
/// in its place lower down the stack.
Block& Importer::flow_to(uint32_t place) {
  const Place& target = prepared(place);
  for (size_t slot = 0; slot < target.stack.size(); ++slot) {
    const Item& wanted = target.stack[slot];
    if (stack[slot].value == wanted.value) continue;
    if (wanted.type != nullptr) {
      copy_block(wanted.value, stack[slot].value, wanted.type->size);
    } else {
      assign(wanted.value, as(stack[slot], wanted.kind));
    }
  }
  return *target.block;
}

void Importer::enter_place() {
  if (block() != nullptr) jump(flow_to(at()));
  const Place& place = prepared(at());
  start(*place.block);
  stack.assign(place.stack.begin(), place.stack.end());
  // Every cycle has a branch that goes backwards in the IL.
  if (place.is_loop_header) add(Op::Fuel, Type::Void, Type::Void, {});
  enter_try_blocks(*this);
}

/// The clauses around a filter are not those of the code in it (III.3.34).
RegionId Importer::region_at(uint32_t instruction, RegionId first) const {
  const auto innermost_filter = [&](uint32_t inside) {
    return std::find_if(clauses.begin(), clauses.end(), [&](const Clause& it) { return it.filters(inside); });
  };
  for (RegionId region = first; region < clauses.size(); ++region) {
    if (!clauses[region].protects(instruction)) continue;
    const auto filter = innermost_filter(instruction);
    return filter == clauses.end() || filter->filters(clauses[region].try_begin) ? region : kNoRegion;
  }
  return kNoRegion;
}

void Importer::fail(vm::Failure failure) {
  literals.failures.push_back(std::move(failure));
  leave_by(Service::Fail, {native_int(std::ssize(literals.failures) - 1)});
}

// The evaluation stack.

Item Importer::pop() {
  const Item item = stack.back();
  stack.pop_back();
  return item;
}

Value Importer::as(const Item& item, StackKind kind) {
  const Type from = function.type_of(item.value);
  const Type to = type_of(kind);
  if (from == to) return item.value;
  return is_float(to) ? convert(Op::FloatToFloat, to, item.value) : extend(to, Access::I32, item.value);
}

Value Importer::pop_size() {
  const Item size = pop();
  return size.kind == StackKind::Int32 ? zero_extend(size.value) : as(size, StackKind::NativeInt);
}

Value Importer::stack_slot(vm::Class& type) {
  const auto is_in_filter = [&](const Clause& clause) { return clause.filters(at()); };
  // A filter runs while the stack of the code that threw is still in use.
  if (type.size < kReusedSlotSize || std::any_of(clauses.begin(), clauses.end(), is_in_filter)) {
    return function.add_slot({type.size, &type});
  }
  for (const ReusedSlot& slot : reused_slots_) {
    if (slot.type == &type && slot.depth == stack.size()) return slot.address;
  }
  reused_slots_.push_back({&type, stack.size(), function.add_slot({type.size, &type})});
  return reused_slots_.back().address;
}

// Memory.

void Importer::push_from(Shape shape, Value base, int64_t offset) {
  if (!shape.is_struct()) return push(load(shape.access(), base, offset), shape.kind());
  const Value slot = stack_slot(*shape.type);
  copy_block(slot, offset_address(base, offset), shape.size());
  push({slot, StackKind::Value, shape.type});
}

void Importer::store_to(Shape shape, Value base, int64_t offset, const Item& item) {
  if (shape.is_struct()) return copy_block(offset_address(base, offset), item.value, shape.size());
  store(shape.access(), base, offset, as(item, shape.kind()));
}

Value Importer::narrowed(const Item& item, Shape shape) {
  return shape.is_small() ? extend(Type::I32, shape.access(), item.value) : as(item, shape.kind());
}

Value Importer::checked_for_null(const Item& item) {
  const Value pointer = as(item, StackKind::ByRef);
  if (!function.is_slot_address(pointer)) {
    add(Op::CheckNull, word, Type::Void, {pointer}).is_on_reference = item.kind == StackKind::Object;
  }
  return pointer;
}

// Records.

Value Importer::from_context(const vm::Operand& named) {
  Instruction& entry = add(Op::ContextEntry, word, word, {function.method_record});
  entry.offset = static_cast<int32_t>(named.context_slot);
  return entry.result;
}

Value Importer::owner_of(vm::Method& member, Value method_record) {
  if (!member.owner->is_canonical) return address(vm.records().of(*member.owner));
  return load_invariant_word(method_record, layout.method_record.type);
}

void Importer::initialize_class(vm::Class& type, Value record) {
  if (type.static_constructor == nullptr) return;
  if (!type.is_canonical && vm.records().init_state(type) == vm::InitState::Done) return;
  Instruction& initialize = add(Op::InitializeClass, word, Type::Void, {record});
  initialize.known_class = &type;
  initialize.method = &vm.class_initializer();
}

}  // namespace cilfuzz::jit
