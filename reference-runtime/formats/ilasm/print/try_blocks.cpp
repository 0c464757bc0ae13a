#include "reference-runtime/formats/ilasm/print/try_blocks.hpp"

#include <algorithm>
#include <map>

namespace cilfuzz::formats::ilasm {
namespace {

using Role = TryBlock::Role;

/// Deeper than this, indentation no longer helps a reader.
constexpr size_t kMaxDepth = 32;

/// Fails unless each handler starts where the block before it in its statement ends.
std::optional<std::vector<TryBlock>> list_blocks(const std::vector<cil::ExceptionClause>& clauses,
                                                 const LabelOffset& at) {
  struct Statement {
    size_t first_clause;
    uint32_t end;
  };
  std::map<std::pair<uint32_t, uint32_t>, Statement> statements;
  std::vector<TryBlock> blocks;
  for (size_t i = 0; i < clauses.size(); ++i) {
    const cil::ExceptionClause& clause = clauses[i];
    const auto [entry, is_new] =
        statements.try_emplace({at(clause.try_begin), at(clause.try_end)}, Statement{i, at(clause.try_end)});
    Statement& statement = entry->second;
    if (is_new) blocks.push_back({at(clause.try_begin), at(clause.try_end), Role::Try, i, i});
    // Mono's ilasm gives all the handlers in one statement the kind of the last.
    if (clause.kind != clauses[statement.first_clause].kind) return std::nullopt;
    const bool has_filter = clause.kind == cil::ClauseKind::Filter;
    if (at(has_filter ? clause.filter_begin : clause.handler_begin) != statement.end) return std::nullopt;
    if (has_filter)
      blocks.push_back({statement.end, at(clause.handler_begin), Role::Filter, i, statement.first_clause});
    statement.end = at(clause.handler_end);
    blocks.push_back({at(clause.handler_begin), statement.end, Role::Handler, i, statement.first_clause});
  }
  return blocks;
}

bool are_nested(const std::vector<TryBlock>& blocks, size_t clause_count) {
  struct Open {
    const TryBlock* block;
    size_t clauses_before;  // A clause inside this block must come before those that guard the block.
  };
  const TryBlock whole_body{.end = cil::LabelPositions::kUnplaced - 1};
  std::vector<Open> open{{&whole_body, clause_count}};
  std::vector<const TryBlock*> parent_of_statement(clause_count);
  for (const TryBlock& block : blocks) {
    if (block.begin >= block.end || block.end > whole_body.end) return false;
    while (open.back().block->end <= block.begin) open.pop_back();
    const Open outer = open.back();
    if (block.end > outer.block->end || block.clause >= outer.clauses_before || open.size() > kMaxDepth)
      return false;
    if (block.role == Role::Try) parent_of_statement[block.first_clause] = outer.block;
    if (parent_of_statement[block.first_clause] != outer.block) return false;
    open.push_back({&block, block.role == Role::Try ? block.clause : outer.clauses_before});
  }
  return true;
}

}  // namespace

std::optional<std::vector<TryBlock>> find_try_blocks(const std::vector<cil::ExceptionClause>& clauses,
                                                     const LabelOffset& at) {
  std::optional<std::vector<TryBlock>> blocks = list_blocks(clauses, at);
  if (!blocks) return std::nullopt;
  std::stable_sort(blocks->begin(), blocks->end(), [](const TryBlock& a, const TryBlock& b) {
    return a.begin != b.begin ? a.begin < b.begin : a.end > b.end;
  });
  return are_nested(*blocks, clauses.size()) ? blocks : std::nullopt;
}

}  // namespace cilfuzz::formats::ilasm
