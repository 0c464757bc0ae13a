#include "jit/ir/verifier.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "jit/ir/printer.hpp"
#include "reference-runtime/vm/failed_check.hpp"
#include "reference-runtime/vm/metadata/class.hpp"

namespace cilfuzz::jit {
namespace {

class Verifier {
 public:
  Verifier(Function& function, Stage after)
      : function_(function),
        after_(after),
        defined_in_(function.arena.array<const Block*>(function.value_count())) {}

  void run() {
    for (const Parameter& parameter : function_.parameters)
      defined_in_[index_of(parameter.value)] = &function_.entry();
    defined_in_[index_of(function_.method_record)] = &function_.entry();
    for (const Block* block : function_.flow()) {
      if (block->last == nullptr) fail(fmt::format("B{}", block->id), "a block has a terminator");
      for (const Instruction& instruction : *block) verify(*block, instruction);
    }
    for (const Block* block : function_.flow()) {
      for (const Instruction* phi = block->first; phi->op == Op::Phi; phi = phi->next) {
        current_ = phi;
        for (size_t edge = 0; edge < phi->operands.size(); ++edge)
          verify_use(phi->operands[edge], *block->predecessors[edge]);
      }
    }
  }

 private:
  [[noreturn]] void fail(std::string_view where, std::string_view rule) const {
    throw vm::FailedCheck(fmt::format("after {}, the IR of {} breaks the rule that {}: {}", info(after_).name,
                                      describe(function_.method()), rule, where),
                          fmt::format("after {}, {}", info(after_).name, rule));
  }

  void require(bool holds, std::string_view rule) const {
    if (!holds) fail(print(function_, *current_), rule);
  }

  bool is_ssa() const { return after_ >= Stage::Ssa && after_ < Stage::LeaveSsa; }

  void verify(const Block& block, const Instruction& instruction) {
    current_ = &instruction;
    require(instruction.block == &block, "an instruction knows its block");
    require(instruction.has(traits::kEndsBlock) == (&instruction == block.last),
            "a block ends in its only terminator");
    if (&instruction == block.last) verify_edges(block);
    if (instruction.op == Op::Phi) {
      require(is_ssa() && (instruction.previous == nullptr || instruction.previous->op == Op::Phi),
              "phis come first, in SSA form");
      require(instruction.operands.size() == block.predecessors.size(), "a phi has an operand for each edge");
    } else {
      for (const Value operand : instruction.operands) verify_use(operand, block);
    }
    if (instruction.op == Op::Caught) require(block.is_landing, "only a landing receives an exception");
    if (after_ >= Stage::Decompose) {
      require(!instruction.has(traits::kCompound) && instruction.linkage != Linkage::Virtual,
              "all is decomposed");
    }
    if (after_ >= Stage::Pairs && function_.word == Type::I32) verify_pairs(instruction);
    verify_types(instruction);
    verify_form(instruction);
    verify_definition(instruction);
  }

  void verify_edges(const Block& block) const {
    const size_t count = block.successors.size();
    const Op op = block.terminator().op;
    const size_t least = op == Op::Jump || op == Op::Switch ? 1 : op == Op::Branch || op == Op::Try ? 2 : 0;
    require(count == least || (count > least && (op == Op::Switch || op == Op::Try)),
            "a terminator has its successors");
    for (size_t edge = 0; edge < count; ++edge) {
      const Block* target = block.successors[edge];
      require(std::count(target->predecessors.begin(), target->predecessors.end(), &block) ==
                  std::count(block.successors.begin(), block.successors.end(), target),
              "an edge is listed at both ends");
      require(target->is_landing == (op == Op::Try && edge > 0), "only a try leads to a landing");
    }
  }

  void verify_use(Value value, const Block& user) const {
    require(value != Value::None, "an operand exists");
    const ValueKind kind = function_[value].kind;
    require(kind != ValueKind::Variable || !is_ssa(), "SSA form has no variables");
    // Once there are registers, a move that changes none of them is dropped.
    if (kind != ValueKind::Temporary || after_ >= Stage::LatePeephole) return;
    const Block* source = defined_in_[index_of(value)];
    require(source != nullptr && source->dominates(user), "a definition dominates its uses");
  }

  void verify_definition(const Instruction& instruction) {
    if (instruction.result == Value::None) return;
    const ValueInfo& result = function_[instruction.result];
    if (result.kind == ValueKind::Variable)
      return require(instruction.op == Op::Move && !is_ssa(), "only a move assigns a variable");
    require(result.kind == ValueKind::Temporary && result.definition == &instruction,
            "a temporary has one definition");
    defined_in_[index_of(instruction.result)] = instruction.block;
  }

  void verify_pairs(const Instruction& instruction) const {
    const auto is_long = [&](Value value) { return function_.type_of(value) == Type::I64; };
    require(!is_long(instruction.result) &&
                std::none_of(instruction.operands.begin(), instruction.operands.end(), is_long),
            "every integer fits in a register");
    require(instruction.op != Op::HighWord ||
                (instruction.previous != nullptr && instruction.previous->result == instruction.a()),
            "the high word of a result is taken at once");
  }

  void verify_types(const Instruction& instruction) const {
    const Op op = instruction.op;
    const Type type = instruction.type;
    const Type result = function_.type_of(instruction.result);
    const auto are = [&](std::initializer_list<Type> wanted) {
      return std::equal(wanted.begin(), wanted.end(), instruction.operands.begin(),
                        instruction.operands.end(),
                        [&](Type expected, Value operand) { return function_.type_of(operand) == expected; });
    };
    const auto is_of_type = [&](Value operand) { return function_.type_of(operand) == type; };
    bool fits = true;
    if (op >= Op::Shl && op <= Op::Rotate) {
      fits = are({type, Type::I32}) && result == type && !is_float(type);
    } else if (op <= Op::MulOvfUn) {
      fits =
          result == type && std::all_of(instruction.operands.begin(), instruction.operands.end(), is_of_type);
    } else if (op == Op::Extend) {
      fits = are({type}) && !is_float(type) && !is_float(result) && size_of(instruction.access) <= 4;
    } else if (op <= Op::Saturate) {
      fits = are({type}) &&
             is_float(type) == (op == Op::FloatToFloat || op == Op::FloatToInt || op == Op::Saturate) &&
             is_float(result) == (op != Op::FloatToInt && op != Op::Saturate);
    } else if (op == Op::Select) {
      fits = are({type, type, result, result}) && !is_float(result);
    } else if ((op >= Op::AddHigh && op <= Op::SubHighOvfUn) || instruction.form == Form::Pairs) {
      fits = are({Type::I32, Type::I32, Type::I32, Type::I32});
    } else if (instruction.has_condition()) {
      fits = are({type, type}) && result == (op == Op::Compare ? Type::I32 : Type::Void);
    } else if (op == Op::Load || op == Op::Store) {
      fits = function_.type_of(instruction.a()) == function_.word && type == type_of(instruction.access) &&
             is_of_type(op == Op::Load ? instruction.result : instruction.b());
    }
    require(fits, "operands have the types that the operation takes");
  }

  void verify_form(const Instruction& instruction) const {
    const Form form = instruction.form;
    if (form != Form::Immediate && form != Form::TestImmediate && form != Form::Increment) return;
    require(function_.is_constant(instruction.b()) &&
                (instruction.type == Type::F32 || fits_int32(function_.bits(instruction.b()))),
            "an immediate fits in 32 bits");
  }

  Function& function_;
  Stage after_;
  std::span<const Block*> defined_in_;
  const Instruction* current_ = nullptr;
};

}  // namespace

void verify(Function& function, Stage after) { Verifier(function, after).run(); }

}  // namespace cilfuzz::jit
