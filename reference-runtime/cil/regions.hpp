// The try blocks, handlers and filters of one method as a tree, and the rules for moving between them
// (ECMA-335 I.12.4.2.7 and I.12.4.2.8).
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "reference-runtime/cil/code_shape.hpp"

namespace cilfuzz::cil {

/// Catch is also the handler of a filter, and Finally also a fault handler.
enum class RegionKind : uint8_t { Try, Catch, Filter, Finally };

struct Region {
  RegionKind kind = RegionKind::Try;
  uint32_t begin = 0;  ///< A place, as CodeShape names them.
  uint32_t end = 0;
  uint32_t clause = 0;
  /// Try blocks with the same range nest, with the later clause outside.
  const Region* parent = nullptr;

  bool contains(uint32_t at) const { return begin <= at && at < end; }
};

class Regions {
 public:
  /// Checks that the clauses nest.
  Regions(const MethodBody& body, const CodeShape& shape);
  Regions(const Regions&) = delete;
  Regions& operator=(const Regions&) = delete;

  /// Null outside every region.
  const Region* innermost(uint32_t at) const { return innermost_.empty() ? nullptr : innermost_[at]; }
  /// The innermost region that is not a try block, or null.
  const Region* innermost_handler(uint32_t at) const;

  void check_method_entry() const;
  /// For a branch, and for falling through to the next instruction.
  void check_branch(uint32_t from, uint32_t to) const;
  void check_leave(uint32_t from, uint32_t to) const;

 private:
  void add(RegionKind kind, uint32_t clause, Label begin, Label end, const CodeShape& shape);
  void build_tree();
  void check_clauses() const;
  bool is_in_catch_of(const Region& try_block, uint32_t at) const;

  const MethodBody& body_;
  std::vector<Region> regions_;
  std::vector<const Region*> innermost_;   // By index in the code. Empty if there are no clauses.
  std::vector<const Region*> try_blocks_;  // By clause.
};

}  // namespace cilfuzz::cil
