// One reduction in progress: the best program so far, and the means for a pass to try edits on it.
#pragma once

#include <functional>
#include <set>
#include <unordered_set>

#include "fuzzers/editing/edits.hpp"
#include "fuzzers/reducer/reduction.hpp"
#include "fuzzers/reducer/tester.hpp"

namespace cilfuzz::reducer {

using cil::Instruction;
using cil::Label;
using cil::MethodBody;
using cil::MethodDef;
using cil::Module;
using cil::Opcode;
using cil::Operation;
using cil::StackKind;
using cil::TypeDef;
using cil::TypeKind;
using editing::append;
using editing::Code;
using editing::CodeMap;
using editing::Fragment;
using editing::method_at;
using editing::MethodIndex;
using editing::Span;
using editing::Variable;

/// Changes a copy of the best program. It need not keep that valid, and if it finds that it does not apply,
/// it can leave it as it is.
using Edit = std::function<void(Module&)>;

/// The edits that a pass proposes for one method.
class MethodEdits {
 public:
  MethodEdits(const Module& whole, MethodIndex which)
      : program(whole),
        index(which),
        method(method_at(whole, which)),
        body(*method.body),
        map(whole, which) {}

  void change(std::function<void(Module&, MethodBody&)> edit);
  void replace(Span span, Code code);

  const Module& program;
  const MethodIndex index;
  const MethodDef& method;
  const MethodBody& body;
  const CodeMap map;
  std::vector<Edit> edits;
};

class Session {
 public:
  Session(const Module& program, Tester& tester, const Options& options, bool from_the_start);

  /// Statements are to be removed from the start of a method, and not from its end.
  const bool works_forwards;

  /// If set, it is called before the first candidates are tested after each change to best().
  std::function<void(std::span<const Module> candidates)> before_testing;

  /// Its labels are separated, as a CodeMap needs.
  const Module& best() const { return best_; }
  /// Rises with each change to best().
  uint64_t version() const { return version_; }
  bool is_understood() const { return tester_.is_understood(); }
  std::string output_of(const Module& program) { return tester_.output_of(program); }

  void begin_pass(std::string_view name);
  /// A module's pools only grow, and every edit copies them. This may renumber all that is in them.
  void compact();
  /// Returns whether the edit was kept.
  bool attempt(const Edit& edit);
  /// The same, for an edit that need not lower the cost. It must not be tried over and over.
  bool attempt_at_any_cost(const Edit& edit);
  /// Tries each edit in turn. After one is kept, it asks for them again, and goes on from the same position.
  /// While all are kept, it tests ever more of them at once.
  void exhaust(const std::function<std::vector<Edit>()>& propose);
  /// The edits must not move or remove methods.
  void exhaust(MethodIndex method, const std::function<void(MethodEdits&)>& propose);
  void exhaust_each_method(const std::function<void(MethodEdits&)>& propose);

  Reduction finish(bool is_complete) &&;

 private:
  /// The verifier's rules that a program breaks. A candidate may break no new one, so it is valid, and it is
  /// no further from what compilers emit than the original was.
  using Faults = std::set<std::pair<cil::Severity, std::string>>;

  Faults faults_of(const Module& program) const;
  std::optional<Module> prepare(const Edit& edit, uint64_t cost_limit);
  /// Returns the index of the edit that was kept.
  std::optional<size_t> keep_first(std::span<const Edit> edits, uint64_t cost_limit);
  /// Makes the next `count` edits one after another, and tests only the result. Returns whether that was
  /// kept.
  bool leap(const std::function<std::vector<Edit>()>& propose, size_t& position, size_t count);
  void adopt(Module candidate);

  Tester& tester_;
  const Options& options_;
  Module best_;
  Faults faults_;
  uint64_t cost_ = 0;
  uint64_t version_ = 0;
  std::optional<uint64_t> announced_version_;
  size_t streak_ = 0;  // Of edits that were kept, since the last that was not.
  uint64_t compacted_cost_ = 0;
  Progress progress_;
  std::unordered_set<size_t> rejected_;  // Hashes of serialized programs.
};

}  // namespace cilfuzz::reducer
