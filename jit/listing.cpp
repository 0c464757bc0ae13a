#include "jit/listing.hpp"

#include <algorithm>
#include <cstring>
#include <unordered_map>

#include <fmt/core.h>

#include "reference-runtime/cil/names.hpp"
#include "reference-runtime/vm/vm.hpp"

namespace cilfuzz::jit {
namespace {

using vm::GuestAddress;

struct Line {
  vm::Extent extent;  // Empty for a comment.
  std::string text;
};

class Disassembler {
 public:
  Disassembler(vm::Vm& vm, const CodeHeap& heap) : vm_(vm), heap_(heap) {}

  std::vector<Line> lines_of(const CompiledMethod& method) {
    std::vector<Line> lines{{{}, describe(*method.method) + ":"}};
    const Code& code = method.code;
    std::optional<Position> shown;
    auto patch = code.patches.begin();
    for (uint32_t offset = 0; offset < code.instructions_size;) {
      const GuestAddress address = method.address + offset;
      const Position position = method.span_at(address).position;
      if (std::exchange(shown, position) != position)
        lines.push_back({{}, "  ; " + source_of(code, position)});
      Line& line = lines.emplace_back(instruction_at(address));
      offset += static_cast<uint32_t>(line.extent.size);
      for (; patch != code.patches.end() && patch->offset < offset; ++patch)
        line.text += "  ; " + name_of(method, *patch);
    }
    for (; patch != code.patches.end(); ++patch) {
      lines.push_back({{},
                       fmt::format("  {:#x}  .quad {:#x}  ; {}", raw(method.address + patch->offset),
                                   raw(method.address + patch->target), name_of(method, *patch))});
    }
    return lines;
  }

  Line instruction_at(GuestAddress address) const {
    const DisassembledInstruction instruction = heap_.backend().disassemble(vm_.memory(), address);
    return {{address, instruction.size},
            fmt::format("  {:#x}  {}{}", raw(address), instruction.text, service_note(address))};
  }

 private:
  std::string service_note(GuestAddress address) const {
    for (uint8_t service = 0; service < kServiceCount; ++service) {
      const GateInstruction gate = heap_.machine().gate_instruction(service);
      if (std::memcmp(gate.bytes.data(), vm_.memory().readable(address, gate.size).data(), gate.size) == 0) {
        return fmt::format("  ; {}", jit::name_of(static_cast<Service>(service)));
      }
    }
    return "";
  }

  std::string name_of(const CompiledMethod& method, const Patch& patch) const {
    switch (patch.kind) {
      case Patch::Kind::Call: {
        const GuestAddress field = method.address + patch.offset;
        const uint32_t unbound = heap_.backend().encode_call(field, CodeHeap::trampoline_of(*patch.callee));
        return (vm_.memory().read<uint32_t>(field) == unbound ? "trampoline of " : "") +
               describe(*patch.callee);
      }
      case Patch::Kind::Constant:
        return fmt::format("constant {:#x}", vm_.memory().read<uint64_t>(method.address + patch.target));
      case Patch::Kind::JumpTable: return "jump table";
      case Patch::Kind::Case: break;
    }
    return "case";
  }

  std::string source_of(const Code& code, Position position) {
    vm::Method& method = *code.bodies[position.body].method;
    const std::string prefix = position.body != 0 ? describe(method) + " " : "";
    if (vm_.metadata().internal_call(method) != nullptr) return prefix + "internal call";
    const vm::ResolvedBody& body = vm_.metadata().body(method);
    std::vector<uint32_t>& offsets = il_offsets_[&method];
    if (offsets.empty()) offsets = cil::lay_out(*body.il).offsets;
    const cil::Instruction& instruction = body.il->code[position.at];
    std::string text = prefix + cil::offset_name(offsets[position.at]);
    if (instruction.is_label()) return text;
    return fmt::format("{} {}{}", text, instruction.info().mnemonic,
                       operand_of(instruction, body.operands[position.at]));
  }

  static std::string operand_of(const cil::Instruction& instruction, const vm::Operand& operand) {
    if (const auto* type = std::get_if<vm::Class*>(&operand.value)) return " " + describe(**type);
    if (const auto* method = std::get_if<vm::Method*>(&operand.value)) return " " + describe(**method);
    if (const auto* field = std::get_if<vm::Field*>(&operand.value)) return " " + describe(**field);
    const bool has_number = instruction.holds() == cil::Instruction::Holds::Integer &&
                            instruction.info().operand != cil::OperandKind::None;
    return has_number ? fmt::format(" {}", instruction.integer()) : "";
  }

  vm::Vm& vm_;
  const CodeHeap& heap_;
  std::unordered_map<const vm::Method*, std::vector<uint32_t>> il_offsets_;
};

}  // namespace

std::string disassemble(vm::Vm& vm, const CodeHeap& heap, const CompiledMethod& method) {
  std::string text;
  for (const Line& line : Disassembler(vm, heap).lines_of(method)) text += line.text + "\n";
  return text;
}

std::string disassemble_around(vm::Vm& vm, const CodeHeap& heap, GuestAddress address) {
  constexpr ptrdiff_t kLinesBefore = 12;
  constexpr ptrdiff_t kLinesAfter = 6;
  Disassembler disassembler(vm, heap);
  const CompiledMethod* method = heap.find(address);
  std::vector<Line> lines = method != nullptr ? disassembler.lines_of(*method) : std::vector<Line>{};
  const auto found = std::find_if(lines.begin(), lines.end(),
                                  [&](const Line& line) { return line.extent.contains(address); });
  if (found == lines.end()) {
    const std::string note = fmt::format("{:#x} is not among the instructions of any method\n", raw(address));
    return vm::regions::kCode.contains(address) ? note + disassembler.instruction_at(address).text + "\n"
                                                : note;
  }
  found->text.front() = '>';
  std::string text = lines.front().text + "\n";
  const auto last = found + std::min(kLinesAfter + 1, lines.end() - found);
  for (auto line = found - std::min(kLinesBefore, found - lines.begin() - 1); line != last; ++line)
    text += line->text + "\n";
  return text;
}

}  // namespace cilfuzz::jit
