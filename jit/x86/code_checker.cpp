#include "jit/x86/code_checker.hpp"

#include <cstring>

namespace cilfuzz::jit::x86 {
namespace {

using Kind = Pattern::Kind;
using OperandKind = Pattern::Operand::Kind;

/// What is known before an instruction. It must be the same on every way there.
struct State {
  int32_t depth = 0;      ///< How far rsp is below the return address.
  RegisterSet saved = 0;  ///< It includes rbp while that points at this method's frame.

  bool has_frame() const { return (saved & bit(Rbp)) != 0; }
  bool operator==(const State&) const = default;
};

/// One pass in the order of the code is enough, because a method's body has one state throughout.
class CodeChecker {
 public:
  CodeChecker(const Abi& abi, Decoder& decoder, Arena& arena, const CodeHeap& heap,
              const CompiledMethod& method)
      : convention_(abi.convention),
        word_(abi.word_size),
        decoder_(decoder),
        heap_(heap),
        method_(method),
        code_(method.code),
        bytes_(heap.bytes_of(method)),
        places_(arena.array<Place>(code_.instructions_size)),
        edges_(arena.vector<Edge>(code_.spans.size())) {
    if (!code_.frame.is_omitted)
      body_ = {word_ + static_cast<int32_t>(code_.frame.size), code_.frame.saved | bit(Rbp)};
    code_.frame.for_each_saved(
        [&](Register reg, int32_t offset) { save_offsets_[static_cast<size_t>(reg)] = offset; });
  }

  std::optional<Violation> run() {
    for (const Patch& patch : code_.patches) check_patch(patch);
    for (const Handler& handler : code_.handlers) {
      for (const uint32_t landing : {handler.landing, handler.filter_landing}) {
        if (landing != Handler::kNoLanding) add_edge(landing, body_);
      }
    }
    for (offset_ = 0; !violation_ && offset_ < code_.instructions_size; offset_ = next_) step();
    require(!falls_through_, "control stays within the method");
    for (const Edge& edge : edges_) {
      offset_ = edge.from;
      require(places_[edge.to].is_instruction, "a branch goes to the start of an instruction");
      require(places_[edge.to].state == edge.state, "the stack is the same on every way to an instruction");
    }
    return violation_;
  }

 private:
  struct Place {
    State state;
    bool is_target = false;
    bool is_instruction = false;
  };

  struct Edge {
    uint32_t from;
    uint32_t to;
    State state;
  };

  bool require(bool holds, std::string_view rule) {
    if (!holds && !violation_) violation_ = {rule, offset_};
    return holds;
  }

  void add_edge(int64_t target, State state) {
    if (!require(target >= 0 && target < code_.instructions_size, "control stays within the method")) return;
    const auto to = static_cast<uint32_t>(target);
    edges_.push_back({offset_, to, state});
    if (!places_[to].is_instruction) places_[to] = {state, true};
  }

  void check_patch(const Patch& patch) {
    offset_ = patch.offset;
    uint32_t field = 0;
    std::memcpy(&field, &bytes_[patch.offset], sizeof(field));
    if (!require(field != Patch::kUnresolved, "every patch is resolved") || patch.kind == Patch::Kind::Call)
      return;
    const int64_t target = field - static_cast<int64_t>(raw(method_.address));
    if (patch.kind == Patch::Kind::Case) return add_edge(target, body_);
    require(target >= code_.instructions_size && target + word_ <= std::ssize(bytes_),
            "constants and tables lie in the method's data");
  }

  void step() {
    const std::optional<Decoded> instruction =
        decoder_.decode(bytes_.subspan(offset_, code_.instructions_size - offset_));
    if (!require(instruction.has_value(), "every instruction decodes")) return;
    next_ = offset_ + instruction->pattern.size;
    Place& place = places_[offset_];
    if (!falls_through_) state_ = place.is_target ? place.state : body_;
    if (!falls_through_ || place.is_target) restored_ = 0;
    place = {state_, place.is_target, true};
    falls_through_ = true;

    switch (instruction->pattern.kind) {
      case Kind::Forbidden: require(false, "every instruction is in the allowed set"); return;
      case Kind::Branch: return add_edge(next_ + instruction->immediate(), state_);
      case Kind::Jump: return jump(*instruction);
      case Kind::Call:
      case Kind::Interrupt: return call(*instruction);
      case Kind::Return:
        return exit(state_.depth == 0 &&
                    static_cast<uint16_t>(instruction->immediate()) == code_.frame.argument_size);
      case Kind::Push: return push(instruction->pattern.operands[0]);
      case Kind::Leave:
        require(state_.has_frame(), "only a frame that was built is left");
        state_ = {0, state_.saved & ~bit(Rbp)};
        return;
      default: return compute(*instruction);
    }
  }

  void jump(const Decoded& instruction) {
    const Pattern::Operand& target = instruction.pattern.operands[0];
    falls_through_ = false;
    if (target.kind == OperandKind::Immediate) return add_edge(next_ + instruction.immediate(), state_);
    if (target.is_indexed) {
      require(state_ == body_, "the stack is the same on every way to an instruction");
    } else if (target.kind == OperandKind::Register) {  // A return, with more arguments than `ret` can pop.
      exit(state_.depth == -word_ - static_cast<int32_t>(code_.frame.argument_size));
    } else {  // A tail call, which may leave other arguments than this method had.
      exit(state_.depth % kStackAlignment == 0);
    }
  }

  void call(const Decoded& instruction) {
    const Pattern& pattern = instruction.pattern;
    require(state_.has_frame(), "a method that calls has a frame");
    if (const std::optional<Service> service = heap_.service_entered_by({instruction.bytes, pattern.size})) {
      falls_through_ = returns(*service);
      return;
    }
    require(pattern.kind == Kind::Call, "every instruction is in the allowed set");
    require(state_.depth >= body_.depth && (state_.depth + word_) % kStackAlignment == 0,
            "the stack is aligned at a call");
    require(state_.saved == body_.saved, "the unwinder can find each saved register");
    if (pattern.operands[0].kind == OperandKind::Immediate) {
      require(heap_.is_entry_point(method_.address + (next_ + instruction.immediate())),
              "a call goes to a method or a trampoline");
    }
    state_.depth = body_.depth;  // The callee pops its arguments.
  }

  void exit(bool is_stack_right) {
    require(is_stack_right, "a method leaves the stack as it found it");
    require((state_.saved & ~restored_) == 0, "callee-saved registers are restored");
    falls_through_ = false;
  }

  void push(const Pattern::Operand& pushed) {
    state_.depth += word_;
    if (pushed.kind == OperandKind::Register && is_save_slot(*pushed.reg, word_ - state_.depth))
      state_.saved |= bit(*pushed.reg);
  }

  bool is_save_slot(Register reg, int64_t offset) const {
    return state_.has_frame() && offset != 0 && save_offsets_[static_cast<size_t>(reg)] == offset;
  }

  bool keeps_fuel_falling(const Decoded& instruction) const {
    const Pattern& pattern = instruction.pattern;
    if (convention_.fuel)
      return (pattern.written & bit(*convention_.fuel)) == 0 || pattern.kind == Kind::Decrement;
    const bool is_absolute = pattern.operands[0].kind == OperandKind::Memory && !pattern.operands[0].reg;
    const vm::GuestAddress address{static_cast<uint64_t>(instruction.displacement())};
    return !is_absolute || !vm::Extent{kFuelCell, sizeof(uint64_t)}.contains(address) ||
           pattern.kind == Kind::Subtract || pattern.kind == Kind::Borrow;
  }

  void compute(const Decoded& instruction) {
    const Pattern& pattern = instruction.pattern;
    if ((pattern.written & (bit(Rsp) | bit(Rbp))) != 0) move_frame(instruction);
    require(keeps_fuel_falling(instruction), "the fuel only counts down");
    require((pattern.written & convention_.callee_saved & ~state_.saved) == 0,
            "a callee-saved register is saved before it changes");
    restored_ &= ~pattern.written;
    if (pattern.kind != Kind::Move) return;
    const auto& [to, from] = pattern.operands;
    if (to.is_based_on(Rbp) && from.reg && is_save_slot(*from.reg, instruction.displacement())) {
      state_.saved |= bit(*from.reg);
    } else if (from.is_based_on(Rbp) && is_save_slot(*to.reg, instruction.displacement())) {
      restored_ |= bit(*to.reg);
    }
  }

  void move_frame(const Decoded& instruction) {
    const Pattern& pattern = instruction.pattern;
    const auto& [to, from] = pattern.operands;
    const bool adjusts_rsp = pattern.is_wide && to.is(Rsp) && from.kind == OperandKind::Immediate;
    if (pattern.kind == Kind::Pop && !to.is(Rsp) && !to.is(Rbp)) {
      state_.depth -= word_;
    } else if (adjusts_rsp && (pattern.kind == Kind::Subtract || pattern.kind == Kind::Add)) {
      state_.depth += static_cast<int32_t>(pattern.kind == Kind::Add ? -instruction.immediate()
                                                                     : instruction.immediate());
    } else if (pattern.kind == Kind::Move && to.is(Rbp) && from.is(Rsp) && state_ == State{word_}) {
      state_.saved = bit(Rbp);
    } else if (pattern.kind == Kind::Lea && to.is(Rsp) && from.is_based_on(Rbp) && state_.has_frame()) {
      state_.depth = word_ - static_cast<int32_t>(instruction.displacement());
    } else {
      // A tail call has kept the caller's rbp in an SSE register, and has taken the frame down.
      require(to.is(Rbp) && from.kind == OperandKind::Register && is_xmm(*from.reg) && state_ != body_,
              "rsp and rbp only build and leave frames");
      state_.saved &= ~bit(Rbp);
    }
  }

  const Convention& convention_;
  int32_t word_;  // In bytes.
  Decoder& decoder_;
  const CodeHeap& heap_;
  const CompiledMethod& method_;
  const Code& code_;
  std::span<const uint8_t> bytes_;
  std::span<Place> places_;  // By offset.
  Vector<Edge> edges_;
  std::array<int32_t, kRegisterCount> save_offsets_{};  // From rbp.
  State body_;

  uint32_t offset_ = 0;
  uint32_t next_ = 0;
  State state_;
  RegisterSet restored_ = 0;
  bool falls_through_ = true;
  std::optional<Violation> violation_;
};

}  // namespace

std::optional<Violation> check_code(const Abi& abi, Decoder& decoder, Arena& arena, const CodeHeap& heap,
                                    const CompiledMethod& method) {
  return CodeChecker(abi, decoder, arena, heap, method).run();
}

}  // namespace cilfuzz::jit::x86
