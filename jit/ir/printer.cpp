#include "jit/ir/printer.hpp"

#include <fmt/format.h>

#include "jit/regalloc/allocation.hpp"
#include "reference-runtime/vm/metadata/class.hpp"

namespace cilfuzz::jit {
namespace {

std::string name_of(const Block& block) { return fmt::format("B{}", block.id); }

std::string_view suffix_of(Form form) {
  static constexpr std::array kSuffixes{"",     ".imm",   ".test",  ".test.imm", ".pairs",
                                        ".inc", ".clear", ".table", ".buffered"};
  return kSuffixes[static_cast<size_t>(form)];
}

std::string_view suffix_of(Linkage linkage) {
  static constexpr std::array kSuffixes{"", ".record", ".slot", ".virtual"};
  return kSuffixes[static_cast<size_t>(linkage)];
}

class Printer {
 public:
  Printer(const Function& function, const Allocation* allocation)
      : function_(function), allocation_(allocation) {}

  std::string heading() const {
    std::vector<std::string> parameters;
    for (const Parameter& parameter : function_.parameters) parameters.push_back(declared(parameter.value));
    if (function_.method_record != Value::None)
      parameters.push_back("record " + declared(function_.method_record));
    return fmt::format("{}({})", describe(function_.method()), fmt::join(parameters, ", "));
  }

  std::string block(const Block& block) const {
    std::string text = name_of(block) + ":";
    if (block.is_landing) text += " landing";
    if (block.region != kNoRegion) text += fmt::format(" in try {}", block.region);
    for (const Instruction& each : block) text += "\n  " + instruction(each);
    return text + "\n";
  }

  std::string instruction(const Instruction& instruction) const {
    std::string text = instruction.result != Value::None ? declared(instruction.result) + " = " : "";
    text += mnemonic(instruction);
    if (const std::vector<std::string> parts = operands(instruction); !parts.empty()) {
      text += fmt::format(" {}", fmt::join(parts, ", "));
    }
    if (instruction.op == Op::Check) text += fmt::format(" -> {}", name_of(instruction.service));
    if (instruction.has(traits::kEndsBlock)) {
      const char* separator = " -> ";
      for (const Block* successor : instruction.block->successors)
        text += std::exchange(separator, ", ") + name_of(*successor);
    }
    if (instruction.known_class != nullptr) text += "  ; " + describe(*instruction.known_class);
    if (instruction.is(Service::InternalCall)) text += "  ; " + describe(*instruction.method);
    return text;
  }

 private:
  std::string value(Value printed) const {
    const ValueInfo& info = function_[printed];
    switch (info.kind) {
      case ValueKind::Constant: return constant(info);
      case ValueKind::SlotAddress: return fmt::format("&s{}{}", info.slot, displacement(info.bits));
      default:
        return fmt::format("{}{}{}", info.kind == ValueKind::Variable ? 'v' : 't', index_of(printed),
                           place(printed));
    }
  }

  static std::string constant(const ValueInfo& info) {
    constexpr int64_t kLargestDecimal = 0xFFFF;
    if (is_float(info.type)) return fmt::format("{:#}", real_of(info.type, info.bits));
    return info.bits > kLargestDecimal ? fmt::format("{:#x}", info.bits) : std::to_string(info.bits);
  }

  static std::string displacement(int64_t offset) { return offset != 0 ? fmt::format("{:+}", offset) : ""; }

  std::string place(Value placed) const {
    if (allocation_ == nullptr || (*allocation_)[placed].kind == Location::Kind::Nowhere) return "";
    const Location& location = (*allocation_)[placed];
    return location.is_register() ? fmt::format("@{}", allocation_->convention->name_of(location.reg))
                                  : fmt::format("@s{}", location.slot);
  }

  std::string declared(Value defined) const {
    return function_.is_register(defined)
               ? fmt::format("{}:{}", value(defined), name_of(function_.type_of(defined)))
               : value(defined);
  }

  static std::string mnemonic(const Instruction& instruction) {
    const Op op = instruction.op;
    std::string text(op == Op::Service ? name_of(instruction.service) : name_of(op));
    if (instruction.has_condition()) text += fmt::format(".{}", name_of(instruction.condition));
    if (op == Op::Load || op == Op::Store || op == Op::Extend || op == Op::Saturate) {
      text += fmt::format(".{}", name_of(instruction.access));
    }
    if (op == Op::Load && instruction.is_invariant) text += ".invariant";
    return text.append(instruction.is_call() ? suffix_of(instruction.linkage) : suffix_of(instruction.form));
  }

  std::string address(const Instruction& instruction) const {
    const Value index = instruction.index();
    return fmt::format("[{}{}{}]", value(instruction.a()),
                       index != Value::None ? fmt::format("+{}*{}", value(index), instruction.scale) : "",
                       displacement(instruction.offset));
  }

  std::vector<std::string> operands(const Instruction& instruction) const {
    const Op op = instruction.op;
    if (op == Op::Load || op == Op::Lea) return {address(instruction)};
    if (op == Op::Store) return {address(instruction), value(instruction.b())};
    std::vector<std::string> parts;
    if (instruction.is_call() && instruction.method != nullptr)
      parts.push_back(describe(*instruction.method));
    for (size_t at = 0; at < instruction.operands.size(); ++at) {
      const Value operand = instruction.operands[at];
      if (instruction.is_call() && at == 0) {
        if (!function_.is_constant(operand, 0))
          parts.push_back("by " + value(operand) + displacement(instruction.offset));
      } else if (op == Op::Phi) {
        parts.push_back(name_of(*instruction.block->predecessors[at]) + " " + value(operand));
      } else {
        parts.push_back(value(operand));
      }
    }
    if (op == Op::Copy || op == Op::Zero) parts.push_back(std::to_string(instruction.size));
    if (op == Op::ContextEntry || op == Op::Caught || op == Op::Try)
      parts.push_back(std::to_string(instruction.offset));
    return parts;
  }

  const Function& function_;
  const Allocation* allocation_;
};

/// With each line aligned to the left.
std::string graphviz_string(std::string_view text) {
  std::string quoted = "\"";
  for (const char character : text) {
    if (character == '"' || character == '\\') quoted += '\\';
    quoted += character == '\n' ? std::string("\\l") : std::string(1, character);
  }
  return quoted + '"';
}

}  // namespace

std::string print(Function& function, const Allocation* allocation) {
  const Printer printer(function, allocation);
  std::string text = printer.heading() + "\n";
  for (const Block& block : function.blocks()) text += printer.block(block);
  return text;
}

std::string print(const Function& function, const Instruction& instruction) {
  return Printer(function, nullptr).instruction(instruction);
}

std::string print_graph(Function& function) {
  const Printer printer(function, nullptr);
  std::string text =
      fmt::format("digraph {{\n  label={};\n  labelloc=t;\n  node [shape=box, fontname=monospace];\n",
                  graphviz_string(printer.heading()));
  for (const Block& block : function.blocks()) {
    text += fmt::format("  {} [label={}];\n", name_of(block), graphviz_string(printer.block(block)));
    for (const Block* successor : block.successors) {
      text += fmt::format("  {} -> {}{};\n", name_of(block), name_of(*successor),
                          successor->is_landing ? " [style=dashed]" : "");
    }
  }
  return text + "}\n";
}

}  // namespace cilfuzz::jit
