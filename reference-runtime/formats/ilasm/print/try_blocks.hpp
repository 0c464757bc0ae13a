// Finds the nested `.try { } catch { }` blocks that a table of exception clauses describes.
#pragma once

#include <functional>
#include <optional>
#include <vector>

#include "reference-runtime/cil/method_body.hpp"

namespace cilfuzz::formats::ilasm {

struct TryBlock {
  enum class Role : uint8_t { Try, Filter, Handler };

  uint32_t begin;  ///< IL offsets.
  uint32_t end;
  Role role;
  size_t clause;        ///< For a Try, the first of its clauses.
  size_t first_clause;  ///< Equal in all the blocks of one statement.
};

/// The IL offset of a label.
using LabelOffset = std::function<uint32_t(cil::Label)>;

/// The blocks in the order in which they open. There are none if braces cannot say what the table does:
/// where a handler does not directly follow its block, say, or an outer clause comes before an inner one.
std::optional<std::vector<TryBlock>> find_try_blocks(const std::vector<cil::ExceptionClause>& clauses,
                                                     const LabelOffset& at);

}  // namespace cilfuzz::formats::ilasm
