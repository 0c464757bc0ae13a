#include "reference-runtime/cil/regions.hpp"

#include <algorithm>
#include <tuple>

#include <fmt/core.h>

namespace cilfuzz::cil {
namespace {

constexpr Rule kEmptyRegion{"empty-region", "I.12.4.2.7"};
constexpr Rule kNesting{"clause-nesting", "I.12.4.2.7"};
constexpr Rule kClauseOrder{"clause-order", "II.19"};
constexpr Rule kFilterEnd{"filter-end", "III.3.34"};
constexpr Rule kEntry{"region-entry", "I.12.4.2.8.1"};
constexpr Rule kExit{"region-exit", "I.12.4.2.8.2"};

std::string_view describe(RegionKind kind) {
  switch (kind) {
    case RegionKind::Try: return "try block";
    case RegionKind::Catch: return "catch handler";
    case RegionKind::Filter: return "filter";
    case RegionKind::Finally: return "finally or fault handler";
  }
  return {};
}

bool are_same_try_block(const Region& left, const Region& right) {
  return left.kind == RegionKind::Try && right.kind == RegionKind::Try && left.begin == right.begin &&
         left.end == right.end;
}

/// The parent, looking past other clauses that protect the same code.
const Region* proper_parent(const Region& region) {
  const Region* parent = region.parent;
  while (parent != nullptr && are_same_try_block(*parent, region)) parent = parent->parent;
  return parent;
}

void check_try_block(const Region& block) {
  for (const Region* outer = block.parent; outer != nullptr; outer = outer->parent) {
    if (outer->kind == RegionKind::Filter) fail_rule(block.begin, kNesting, "a filter holds a try block");
    if (outer->kind == RegionKind::Try && outer->clause < block.clause) {
      fail_rule(block.begin, kClauseOrder, "a clause comes after that of the try block around it");
    }
  }
}

void check_entry(const Region& entered, uint32_t from, uint32_t to) {
  if (entered.kind != RegionKind::Try) {
    fail_rule(from, kEntry, fmt::format("control enters a {} without an exception", describe(entered.kind)));
  }
  if (entered.begin != to) fail_rule(from, kEntry, "control enters a try block after its first instruction");
}

}  // namespace

Regions::Regions(const MethodBody& body, const CodeShape& shape) : body_(body) {
  if (body.clauses.empty()) return;
  regions_.reserve(3 * body.clauses.size());
  for (uint32_t i = 0; i < body.clauses.size(); ++i) {
    const ExceptionClause& clause = body.clauses[i];
    const bool catches = clause.kind == ClauseKind::Catch || clause.kind == ClauseKind::Filter;
    add(RegionKind::Try, i, clause.try_begin, clause.try_end, shape);
    add(catches ? RegionKind::Catch : RegionKind::Finally, i, clause.handler_begin, clause.handler_end,
        shape);
    if (clause.kind == ClauseKind::Filter) {
      add(RegionKind::Filter, i, clause.filter_begin, clause.handler_begin, shape);
    }
  }
  build_tree();
  check_clauses();
}

void Regions::add(RegionKind kind, uint32_t clause, Label begin, Label end, const CodeShape& shape) {
  const uint32_t first = shape.place_of(begin, 0);
  const Region region{kind, first, shape.place_of(end, first), clause};
  if (region.begin >= region.end) {
    fail_rule(first, kEmptyRegion, fmt::format("a {} does not end after it begins", describe(kind)));
  }
  regions_.push_back(region);
}

void Regions::build_tree() {
  // Outer regions come first.
  std::sort(regions_.begin(), regions_.end(), [](const Region& left, const Region& right) {
    return std::tie(left.begin, right.end, right.clause, left.kind) <
           std::tie(right.begin, left.end, left.clause, right.kind);
  });
  innermost_.resize(body_.code.size() + 1);
  try_blocks_.resize(body_.clauses.size());
  for (Region& region : regions_) {
    const Region* parent = innermost_[region.begin];
    if (parent != nullptr && parent->end < region.end) {
      fail_rule(region.begin, kNesting,
                fmt::format("a {} overlaps a {}", describe(region.kind), describe(parent->kind)));
    }
    region.parent = parent;
    std::fill(innermost_.begin() + region.begin, innermost_.begin() + region.end, &region);
    if (region.kind == RegionKind::Try) try_blocks_[region.clause] = &region;
  }
}

void Regions::check_clauses() const {
  for (const Region& region : regions_) {
    if (region.kind == RegionKind::Try) {
      check_try_block(region);
    } else if (region.parent != proper_parent(*try_blocks_[region.clause])) {
      fail_rule(region.begin, kNesting,
                fmt::format("a {} and its try block are not inside the same block", describe(region.kind)));
    } else if (region.kind == RegionKind::Filter &&
               body_.code[region.end - 1].opcode() != Opcode::Endfilter) {
      fail_rule(region.end - 1, kFilterEnd, "the last instruction of a filter must be endfilter");
    }
  }
}

const Region* Regions::innermost_handler(uint32_t at) const {
  const Region* region = innermost(at);
  while (region != nullptr && region->kind == RegionKind::Try) region = region->parent;
  return region;
}

void Regions::check_method_entry() const {
  for (const Region* region = innermost(0); region != nullptr; region = region->parent) {
    check_entry(*region, 0, 0);
  }
}

void Regions::check_branch(uint32_t from, uint32_t to) const {
  const Region* source = innermost(from);
  if (source != nullptr && !source->contains(to)) {
    fail_rule(from, kExit, fmt::format("control branches or falls out of a {}", describe(source->kind)));
  }
  for (const Region* region = innermost(to); region != source; region = region->parent) {
    check_entry(*region, from, to);
  }
}

void Regions::check_leave(uint32_t from, uint32_t to) const {
  const Region* common = innermost(from);
  for (; common != nullptr && !common->contains(to); common = common->parent) {
    if (common->kind == RegionKind::Filter || common->kind == RegionKind::Finally) {
      fail_rule(from, kExit, fmt::format("leave cannot exit a {}", describe(common->kind)));
    }
  }
  for (const Region* region = innermost(to); region != common; region = region->parent) {
    if (!is_in_catch_of(*region, from)) check_entry(*region, from, to);
  }
}

/// A catch handler may leave to any instruction of its own try block (III.3.46).
bool Regions::is_in_catch_of(const Region& try_block, uint32_t at) const {
  for (const Region* region = innermost(at); region != nullptr; region = region->parent) {
    if (region->kind == RegionKind::Catch && are_same_try_block(*try_blocks_[region->clause], try_block)) {
      return true;
    }
  }
  return false;
}

}  // namespace cilfuzz::cil
