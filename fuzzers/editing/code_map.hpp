// Finds the expressions and statements in a method, which CIL does not mark.
//
// A *gap* is the position before an element of MethodBody::code. A *fragment* is the code between two gaps if
// control enters it only at the first, it holds all or nothing of each exception clause, and it never touches
// what was on the stack before it. One that adds a value is an expression, and one that adds none is a
// statement. Either can be replaced by any other of its type, and the method stays valid.
#pragma once

#include <optional>
#include <vector>

#include "reference-runtime/cil/module.hpp"
#include "reference-runtime/cil/stack_typing.hpp"

namespace cilfuzz::editing {

/// The elements [begin, end) of a method's code.
struct Span {
  uint32_t begin = 0;
  uint32_t end = 0;

  uint32_t size() const { return end - begin; }
  bool contains(uint32_t at) const { return begin <= at && at < end; }
  bool operator==(const Span&) const = default;
};

/// Indices in Module::types and in TypeDef::methods.
struct MethodIndex {
  uint32_t type = 0;
  uint32_t method = 0;

  bool operator==(const MethodIndex&) const = default;
};

inline auto& method_at(auto& module, MethodIndex index) {
  return module.types[index.type].methods[index.method];
}

/// Those that have a body, in order.
std::vector<MethodIndex> methods_with_code(const cil::Module& module);

struct Fragment : Span {
  /// Control can leave it other than at its end or by an exception, or it depends on the handler around it.
  /// So it can be removed, but not moved.
  bool is_anchored = false;
  /// It holds a try block, a loop or `localloc`, none of which may start above other values.
  bool needs_empty_stack = false;
  bool has_try = false;
  bool has_localloc = false;
};

/// It describes the code as it was when the map was made, and keeps no reference to it.
class CodeMap {
 public:
  /// The method must be valid, and its labels as separate_labels() leaves them.
  CodeMap(const cil::Module& module, MethodIndex method);

  uint32_t size() const { return static_cast<uint32_t>(elements_.size()); }
  /// Whether control reaches a gap, and code may go there.
  bool is_open(uint32_t gap) const { return gap < size() && elements_[gap].is_open; }
  bool is_reachable(uint32_t at) const { return stacks_.is_reachable(at); }
  // These take an open gap, or a reachable instruction.
  uint32_t depth(uint32_t gap) const { return stacks_.depth(gap); }
  cil::StackValue peek(uint32_t gap, uint32_t below_top = 0) const { return stacks_.peek(gap, below_top); }
  uint32_t max_depth() const { return stacks_.max_depth(); }
  uint32_t pops(uint32_t at) const { return elements_[at].pops; }

  bool is_in_filter(uint32_t gap) const { return elements_[gap].is_in_filter; }
  /// A filter counts as a handler.
  bool is_in_handler(uint32_t gap) const { return elements_[gap].is_in_handler; }

  /// Those that begin at a gap and have at most `longest` elements, shortest first.
  std::vector<Fragment> statements_at(uint32_t gap, uint32_t longest) const {
    return fragments_at(gap, {}, longest);
  }
  std::vector<Fragment> expressions_at(uint32_t gap, uint32_t longest) const {
    return fragments_at(gap, {.added = 1}, longest);
  }
  /// The statements, and the code that puts a value of the same type in the place of the one on top of the
  /// stack, as a step of a hash does.
  std::vector<Fragment> removable_at(uint32_t gap, uint32_t longest) const;
  std::optional<Fragment> first_statement_at(uint32_t gap) const;

 private:
  struct Element {
    Span tied;     ///< What a fragment must hold all of, if it holds this.
    Span reaches;  ///< What it must hold in order not to be anchored.
    uint32_t pops = 0;
    bool is_instruction = false;
    bool is_open = false;  ///< The gap before it.
    bool is_in_filter = false;
    bool is_in_handler = false;
    bool begins_try = false;
    bool begins_loop = false;
    bool is_localloc = false;
  };

  /// What a fragment does to the stack.
  struct Effect {
    uint32_t touched = 0;  ///< At most.
    uint32_t added = 0;
  };

  void describe_instructions(const cil::Module& module, const cil::MethodBody& body,
                             const cil::LabelPositions& labels);
  void describe_clauses(const cil::MethodBody& body, const cil::LabelPositions& labels);
  void find_open_gaps(const cil::MethodBody& body, const cil::LabelPositions& labels);
  std::vector<Fragment> fragments_at(uint32_t gap, Effect effect, uint32_t longest,
                                     size_t most = SIZE_MAX) const;

  cil::StackTypes stacks_;
  std::vector<Element> elements_;
};

}  // namespace cilfuzz::editing
