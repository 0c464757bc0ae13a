// What the translation of one method knows before it starts: its variables, its labels and its clauses.
#pragma once

#include <string>
#include <vector>

#include "reference-runtime/cil/code_shape.hpp"
#include "reference-runtime/formats/metadata/metadata.hpp"
#include "reference-runtime/vm/metadata/metadata_cache.hpp"

namespace cilfuzz::aot {

inline constexpr int kNoClause = -1;

struct Variable {
  std::string name;
  vm::Class* type = nullptr;
  /// Its address is taken, or a filter uses it. So any call or store might change it.
  bool is_exposed = false;
  bool is_pinned = false;
};

/// Its ranges are indices in the code.
struct Clause {
  cil::ClauseKind kind = cil::ClauseKind::Catch;
  uint32_t try_begin = 0;
  uint32_t try_end = 0;
  uint32_t filter_begin = 0;  ///< Where the handler begins, if there is no filter.
  uint32_t handler_begin = 0;
  uint32_t handler_end = 0;

  bool cleans_up() const { return kind == cil::ClauseKind::Finally || kind == cil::ClauseKind::Fault; }
  bool protects(uint32_t at) const { return try_begin <= at && at < try_end; }
};

class Body {
 public:
  /// Throws as MetadataCache::body() does.
  Body(vm::MetadataCache& metadata, vm::Method& translated);

  vm::Method& method;
  const vm::Signature& signature;
  const vm::ResolvedBody& resolved;
  const cil::MethodBody& il;
  std::vector<Variable> arguments;
  std::vector<Variable> locals;
  std::vector<Clause> clauses;

  uint32_t place_of(cil::Label label) const { return shape_.place_of(label, 0); }
  /// Whether a reachable branch or a handler needs a label there.
  bool is_target(uint32_t at) const { return is_target_[at]; }
  std::string label_at(uint32_t at) const;

  /// The clause of the innermost filter that holds an instruction. Each filter is a C++ function of its own.
  int filter_at(uint32_t at) const { return filters_[at]; }
  /// The first clause, from `first` on, that protects an instruction and belongs to the same C++ function.
  int region_at(uint32_t at, int first = 0) const;
  /// The clause of the innermost handler that holds an instruction.
  int handler_at(uint32_t at) const;
  /// The `finally` clauses that a `leave` runs, innermost first.
  std::vector<int> finally_clauses_of(uint32_t leave) const;

  /// Those of the resolved body, and then one for each catch type that is canonical.
  std::vector<formats::ContextDefinition> generic_context() const;
  uint32_t context_slot_of_clause(int clause) const;

 private:
  void find_clauses();
  void find_targets();
  void find_variables();

  cil::CodeShape shape_;
  std::vector<uint32_t> offsets_;
  std::vector<bool> is_target_;
  std::vector<int> filters_;
};

/// "self", or the parameter's name with its number.
std::string parameter_name(const vm::Method& method, const vm::Signature& signature, size_t number);

}  // namespace cilfuzz::aot
