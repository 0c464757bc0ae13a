// A method's code, locals and exception clauses, and where each instruction falls once encoded.
#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "reference-runtime/cil/instruction.hpp"

namespace cilfuzz::cil {

struct Local {
  TypeId type{};
  std::string name;  ///< Only ILAsm text names its locals.
};

enum class ClauseKind : uint8_t { Catch, Filter, Finally, Fault };

/// ECMA-335 II.19. Each range ends just before its `end` label; a filter ends where its handler begins.
struct ExceptionClause {
  ClauseKind kind = ClauseKind::Catch;
  Label try_begin{};
  Label try_end{};
  Label handler_begin{};
  Label handler_end{};
  Label filter_begin{};  ///< Filter only.
  TypeId catch_type{};   ///< Catch only.
};

struct MethodBody {
  /// Instructions and label marks. A prefix is an instruction of its own.
  std::vector<Instruction> code;
  std::vector<Local> locals;
  /// In the order in which they are searched: inner clauses first.
  std::vector<ExceptionClause> clauses;
  std::vector<std::vector<Label>> switch_tables;
  uint32_t label_count = 0;
  uint16_t max_stack = 8;
  bool init_locals = true;

  Label new_label() { return Label{label_count++}; }
  void place(Label label) { code.push_back(Instruction::mark(label)); }
  SwitchId add_switch_table(std::vector<Label> targets);
  uint32_t add_local(TypeId type);

  std::span<const Label> targets(SwitchId table) const { return switch_tables[index_of(table)]; }
  /// Label marks are not counted.
  size_t instruction_count() const;
};

/// The index in `code` of each label's mark.
class LabelPositions {
 public:
  static constexpr uint32_t kUnplaced = UINT32_MAX;

  explicit LabelPositions(const MethodBody& body);
  uint32_t operator[](Label label) const {
    return index_of(label) < positions_.size() ? positions_[index_of(label)] : kUnplaced;
  }

 private:
  std::vector<uint32_t> positions_;
};

/// The encoded form of a body. An edit can push a short branch out of reach; here it is widened.
struct CodeLayout {
  std::vector<Opcode> opcodes;    ///< For each element of `code`, the opcode to encode.
  std::vector<uint32_t> offsets;  ///< For each element of `code`, its IL offset; then the code size.
};

CodeLayout lay_out(const MethodBody& body);

}  // namespace cilfuzz::cil
