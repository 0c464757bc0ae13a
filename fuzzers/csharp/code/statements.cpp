#include "fuzzers/csharp/code/statements.hpp"

#include <algorithm>

#include <fmt/core.h>

namespace cilfuzz::csharp {
namespace {

using Kind = Statement::Kind;

class Writer {
 public:
  Writer(Context& context, std::span<const Variable> variables) : context_(context), variables_(variables) {}

  Lines write(const Statements& statements) {
    Lines lines;
    for (const Statement& statement : statements) write(statement, lines);
    if (!statements.empty() && statements.back().kind == Kind::Label) lines.back() += ";";
    return lines;
  }

 private:
  void write(const Statement& statement, Lines& lines) {
    const std::string text = text_of(statement.expression);
    const std::vector<Block>& blocks = statement.blocks;
    switch (statement.kind) {
      case Kind::Plain: lines.push_back(text + ";"); break;
      case Kind::Assignment:
      case Kind::Declaration: lines.push_back(assignment(statement)); break;
      case Kind::Label: lines.push_back(fmt::format("L{}:", statement.number)); break;
      case Kind::Goto: lines.push_back(fmt::format("goto L{};", statement.number)); break;
      case Kind::If:
        if (blocks.size() == 1 && is_jump(blocks[0])) {
          lines.push_back(fmt::format("if ({}) {}", text, write(blocks[0].statements).front()));
          break;
        }
        append_block(lines, fmt::format("if ({})", text), write(blocks[0].statements));
        if (blocks.size() > 1) append_block(lines, "else", write(blocks[1].statements));
        break;
      case Kind::While:
        append_block(lines, fmt::format("while ({})", text), write(blocks[0].statements));
        break;
      case Kind::DoWhile:
        append_block(lines, "do", write(blocks[0].statements));
        lines.back() += fmt::format(" while ({});", text);
        break;
      case Kind::Switch: {
        Lines cases;
        for (const Block& block : blocks)
          cases.push_back(block.heading + " " + join(write(block.statements), " "));
        append_block(lines, fmt::format("switch ({})", text), cases);
        break;
      }
      case Kind::Try:
      case Kind::Function:
        for (const Block& block : blocks) append_block(lines, block.heading, write(block.statements));
        break;
    }
  }

  static bool is_jump(const Block& block) {
    return block.statements.size() == 1 && block.statements.front().kind == Kind::Goto;
  }

  std::string assignment(const Statement& statement) {
    const Variable& variable = variables_[statement.number];
    if (const auto& update = statement.expression.update; update && update->target == variable.name)
      return update->text + ";";
    return fmt::format(
        "{}{} = {}{};", statement.kind == Kind::Declaration ? context_.declared_as(variable.type) + " " : "",
        variable.name, variable.type->kind == TypeKind::ByRef ? "ref " : "", text_of(statement.expression));
  }

  Context& context_;
  std::span<const Variable> variables_;
};

}  // namespace

size_t jumps_to(uint32_t label, std::span<const Statement> statements) {
  size_t count = 0;
  for (const Statement& statement : statements) {
    if (statement.kind == Kind::Goto && statement.number == label) ++count;
    for (const Block& block : statement.blocks) count += jumps_to(label, block.statements);
  }
  return count;
}

bool has_one_entry(std::span<const Statement> part, const Statements& body) {
  return std::all_of(part.begin(), part.end(), [&](const Statement& statement) {
    return statement.kind != Kind::Label ||
           jumps_to(statement.number, part) == jumps_to(statement.number, body);
  });
}

bool mentions(std::span<const Statement> statements, uint32_t variable) {
  return std::any_of(statements.begin(), statements.end(), [&](const Statement& statement) {
    const bool assigns = statement.kind == Kind::Assignment || statement.kind == Kind::Declaration;
    return (assigns && statement.number == variable) || statement.expression.variables.contains(variable) ||
           std::any_of(statement.blocks.begin(), statement.blocks.end(),
                       [&](const Block& block) { return mentions(block.statements, variable); });
  });
}

Lines lines_of(Context& context, const Statements& statements, std::span<const Variable> variables) {
  return Writer(context, variables).write(statements);
}

void append_block(Lines& lines, std::string heading, const Lines& inner) {
  lines.push_back(std::move(heading));
  lines.emplace_back("{");
  for (const std::string& line : inner) lines.push_back(line.empty() ? "" : "    " + line);
  lines.emplace_back("}");
}

}  // namespace cilfuzz::csharp
