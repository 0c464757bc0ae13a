// Struct promotion: replaces a slot with one variable for each of its fields, if its address goes nowhere and
// every access fits those fields. It also takes a scalar out of memory, once inlining has used up its
// address.
//
// Padding gets variables too, since a struct with an explicit size may keep data there.
#include <algorithm>

#include "jit/import/shape.hpp"
#include "jit/ir/builder.hpp"
#include "jit/opt/passes.hpp"

namespace cilfuzz::jit {
namespace {

constexpr size_t kMaxPieces = 8;

struct Piece {
  int64_t offset = 0;
  Access access = Access::I64;
  Value variable = Value::None;

  int64_t end() const { return offset + size_of(access); }
};

using Pieces = std::span<Piece>;

void add_fields(Vector<Piece>& pieces, vm::Class& type, int64_t offset, Type word) {
  const Shape shape = Shape::of(type, word);
  if (!shape.is_struct()) return pieces.push_back({offset, shape.access()});
  for (const vm::Field& field : type.fields) {
    if (!field.is_static() && pieces.size() <= kMaxPieces)
      add_fields(pieces, *field.type, offset + field.offset, word);
  }
}

/// Covers every byte once. Empty if fields overlap, or there are too many.
Pieces tile(Arena& arena, const Slot& slot, Type word) {
  if (slot.type == nullptr || slot.is_exposed || slot.size > kMaxPieces * sizeof(uint64_t)) return {};
  Vector<Piece> fields = arena.vector<Piece>(kMaxPieces + 1);
  add_fields(fields, *slot.type, 0, word);
  std::sort(fields.begin(), fields.end(), [](const Piece& a, const Piece& b) { return a.offset < b.offset; });

  const Pieces pieces = arena.array<Piece>(kMaxPieces);
  size_t count = 0;
  size_t next_field = 0;
  for (int64_t offset = 0; offset < slot.size; offset = pieces[count++].end()) {
    const int64_t gap = (next_field < fields.size() ? fields[next_field].offset : slot.size) - offset;
    if (gap < 0 || count == kMaxPieces) return {};
    const Access padding = gap >= 8   ? Access::I64
                           : gap >= 4 ? Access::I32
                           : gap >= 2 ? Access::U16
                                      : Access::U8;
    pieces[count] = gap == 0 ? fields[next_field++] : Piece{offset, padding};
  }
  return next_field == fields.size() ? pieces.first(count) : Pieces{};
}

bool are_alike(Access left, Access right) {
  return size_of(left) == size_of(right) && type_of(left) == type_of(right);
}

class Promoter {
 public:
  explicit Promoter(Function& function)
      : function_(function), slots_(function.arena.array<Pieces>(function.slots.size())) {}

  void run() {
    for (size_t slot = 0; slot < slots_.size(); ++slot)
      slots_[slot] = tile(function_.arena, function_.slots[slot], function_.word);
    if (std::all_of(slots_.begin(), slots_.end(), [](Pieces pieces) { return pieces.empty(); })) return;
    Vector<Instruction*> accesses = function_.arena.vector<Instruction*>(64);
    for (const Block& block : function_.blocks()) {
      for (Instruction& instruction : block) {
        if (reject_misfits(instruction)) accesses.push_back(&instruction);
      }
    }
    for (const Instruction* access : accesses) reject_unlike_copy(*access);
    for (const Pieces pieces : slots_) {
      for (Piece& piece : pieces) piece.variable = function_.variable(type_of(piece.access));
    }
    for (Instruction* access : accesses) rewrite(*access);
    load_parameters();
  }

 private:
  /// The pieces that exactly fill the bytes at an address. Empty if none do, or it is in no promoted slot.
  Pieces pieces_at(Value address, int64_t offset, uint32_t size) const {
    if (!function_.is_slot_address(address)) return {};
    const Pieces all = slots_[function_[address].slot];
    offset += function_.bits(address);
    const auto first =
        std::find_if(all.begin(), all.end(), [&](const Piece& it) { return it.offset == offset; });
    const auto last =
        std::find_if(first, all.end(), [&](const Piece& it) { return it.end() == offset + size; });
    return last != all.end() ? Pieces(first, last + 1) : Pieces{};
  }

  /// For the address operand of a memory instruction; otherwise empty.
  Pieces accessed(const Instruction& instruction, size_t operand) const {
    if (instruction.op == Op::Copy || instruction.op == Op::Zero) {
      return pieces_at(instruction.operands[operand], 0, instruction.size);
    }
    if ((instruction.op != Op::Load && instruction.op != Op::Store) || operand != 0) return {};
    const Pieces pieces = pieces_at(instruction.a(), instruction.offset, size_of(instruction.access));
    return pieces.size() == 1 && are_alike(pieces[0].access, instruction.access) ? pieces : Pieces{};
  }

  /// Returns whether any operand does fit.
  bool reject_misfits(const Instruction& instruction) {
    bool fits = false;
    for (size_t at = 0; at < instruction.operands.size(); ++at) {
      const Value operand = instruction.operands[at];
      if (!function_.is_slot_address(operand)) continue;
      if (accessed(instruction, at).empty()) {
        slots_[function_[operand].slot] = {};
      } else {
        fits = true;
      }
    }
    return fits;
  }

  void reject_unlike_copy(const Instruction& copy) {
    if (copy.op != Op::Copy) return;
    const Pieces to = accessed(copy, 0);
    const Pieces from = accessed(copy, 1);
    const auto same = [](const Piece& a, const Piece& b) { return a.access == b.access; };
    if (!to.empty() && !from.empty() && !std::equal(to.begin(), to.end(), from.begin(), from.end(), same)) {
      slots_[function_[copy.a()].slot] = {};
    }
  }

  void rewrite(Instruction& instruction) {
    const Pieces pieces = accessed(instruction, 0);
    if (instruction.op == Op::Copy) return rewrite_copy(instruction, pieces, accessed(instruction, 1));
    if (pieces.empty()) return;
    // The variable for a small field holds it extended, as that of a small local does.
    const bool is_small = size_of(pieces[0].access) < 4;
    if (instruction.op == Op::Load) {
      const bool extends = is_small && instruction.access != pieces[0].access;
      return instruction.become(extends ? Op::Extend : Op::Move, {pieces[0].variable});
    }
    Builder builder(function_, instruction);
    if (instruction.op == Op::Store) {
      builder.assign(pieces[0].variable, is_small
                                             ? builder.extend(Type::I32, pieces[0].access, instruction.b())
                                             : instruction.b());
    } else {
      for (const Piece& piece : pieces)
        builder.assign(piece.variable, builder.constant_like(piece.variable, 0));
    }
    remove(instruction);
  }

  void rewrite_copy(Instruction& copy, Pieces to, Pieces from) {
    const Pieces pieces = to.empty() ? from : to;
    if (pieces.empty()) return;
    Builder builder(function_, copy);
    for (size_t i = 0; i < pieces.size(); ++i) {
      const int64_t offset = pieces[i].offset - pieces[0].offset;
      const Value value = from.empty() ? builder.load(pieces[i].access, copy.b(), offset) : from[i].variable;
      if (to.empty()) {
        builder.store(pieces[i].access, copy.a(), offset, value);
      } else {
        builder.assign(to[i].variable, value);
      }
    }
    remove(copy);
  }

  void load_parameters() {
    Builder builder(function_, *function_.entry().first);
    for (uint32_t slot = 0; slot < slots_.size(); ++slot) {
      if (!function_.slots[slot].is_parameter) continue;
      for (const Piece& piece : slots_[slot]) {
        builder.assign(piece.variable,
                       builder.load(piece.access, function_.slot_address(slot), piece.offset));
      }
    }
  }

  Function& function_;
  std::span<Pieces> slots_;  // Empty for a slot that stays in memory.
};

}  // namespace

void promote_slots(Function& function) {
  if (!function.slots.empty()) Promoter(function).run();
}

}  // namespace cilfuzz::jit
