// Branches.
#include <fmt/format.h>

#include "jit/aot/code/writer.hpp"

namespace cilfuzz::aot {
namespace {

/// "HEAD STATEMENT", with a block if there are several.
void write_guarded(Lines& lines, std::string_view head, const std::vector<std::string>& statements) {
  if (statements.size() == 1) return lines.add(fmt::format("{} {}", head, statements.front()));
  lines.open(head);
  for (const std::string& statement : statements) lines.add(statement);
  lines.close();
}

void branch_if(Writer& writer, const std::string& condition) {
  writer.stack.settle();
  write_guarded(writer.stack.lines(), fmt::format("if ({})", condition),
                writer.jump_to(writer.body.place_of(writer.instruction().label())));
}

void write_jump(Writer& writer) {
  writer.stack.settle();
  const std::vector<std::string> statements =
      writer.jump_to(writer.body.place_of(writer.instruction().label()));
  for (const std::string& statement : statements) writer.end_with(statement);
}

/// III.3.66
void write_switch(Writer& writer) {
  const Value index = writer.stack.pop();
  writer.stack.settle();
  Lines& lines = writer.stack.lines();
  lines.open(fmt::format("switch ({})", index.text));
  for (size_t number = 0;
       const cil::Label label : writer.body.il.targets(writer.instruction().switch_table()))
    write_guarded(lines, fmt::format("case {}:", number++), writer.jump_to(writer.body.place_of(label)));
  lines.close();
}

}  // namespace

void write_branch(Writer& writer) {
  switch (writer.operation()) {
    case Operation::Br: return write_jump(writer);
    case Operation::Switch: return write_switch(writer);
    case Operation::Brfalse: return branch_if(writer, writer.stack.pop().operand() + " == 0");
    case Operation::Brtrue: return branch_if(writer, writer.stack.pop().operand() + " != 0");
    default: return branch_if(writer, pop_condition(writer).text);
  }
}

}  // namespace cilfuzz::aot
