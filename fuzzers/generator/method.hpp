// The state of one method while its code is being generated. Every idiom receives it.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <utility>
#include <vector>

#include "fuzzers/generator/context/context.hpp"
#include "fuzzers/generator/observer.hpp"

namespace cilfuzz::generator {

class Grammar;

/// Sets a variable until the end of the scope.
template <class Value>
class [[nodiscard]] Scoped {
 public:
  Scoped(Value& variable, std::type_identity_t<Value> value)
      : variable_(variable), saved_(std::exchange(variable, std::move(value))) {}
  Scoped(const Scoped&) = delete;
  Scoped& operator=(const Scoped&) = delete;
  ~Scoped() { variable_ = std::move(saved_); }

 private:
  Value& variable_;
  Value saved_;
};

/// Adds an element to a list until the end of the scope.
template <class Value>
class [[nodiscard]] Pushed {
 public:
  Pushed(std::vector<Value>& list, std::type_identity_t<Value> value) : list_(list) { list.push_back(value); }
  Pushed(const Pushed&) = delete;
  Pushed& operator=(const Pushed&) = delete;
  ~Pushed() { list_.pop_back(); }

 private:
  std::vector<Value>& list_;
};

/// Arguments come first, and locals follow.
enum class VariableId : uint32_t {};

struct Variable {
  const Type* type = nullptr;
  bool nullable = false;
  /// False where an idiom relies on the value, as a loop does on its counter.
  bool writable = true;
  /// Nothing has used the latest value. Such a variable is the first to be read and the last to be
  /// overwritten, so that what was computed reaches the output.
  bool unread = true;
};

/// Somewhere that a statement may jump forward to.
struct Exit {
  Label label{};
  uint32_t regions = 0;  ///< Method::regions at the label.
};

/// An index that is known to be within an array.
struct SafeIndex {
  VariableId array{};
  VariableId index{};
};

/// That of a loop around the code being generated.
struct LoopCounter {
  VariableId variable{};
  std::vector<int64_t> values;  ///< All that it can have.
};

struct Method : Widths {
  Method(Context& context, Observer& watcher, const Grammar& rules, const Signature& declared, uint32_t size);
  Method(const Method&) = delete;
  Method& operator=(const Method&) = delete;

  bool has(Feature feature) const {
    return features.has(feature) && !(feature == Feature::Branches && shuns_branches);
  }
  bool sometimes(Feature feature, uint32_t percent) { return has(feature) && random.percent(percent); }

  Variable& operator[](VariableId id) { return variables[cil::index_of(id)]; }
  /// Other idioms do not use the new local until it is in `visible`.
  VariableId add_local(Variable variable);
  VariableId add_temporary(const Type& type) { return add_local({.type = &type, .writable = false}); }
  /// Pops a value into a new temporary. Any statement may follow.
  VariableId keep(const Type& type);
  VariableId keep(Kind kind) { return keep(types.number(type_of(kind))); }
  void load(VariableId id);
  void load_address(VariableId id);
  void store(VariableId id);
  void call(cil::MethodRefId method, Opcode opcode = Opcode::Call) { code.call(module, method, opcode); }

  /// Decides whether the code about to be emitted may throw `classes`. If not, it must guard its operands.
  bool risk(Exceptions classes);
  /// Subject instructions left in the current block.
  uint32_t room() const { return block_end > code.size() ? block_end - code.size() : 0; }
  /// How many more steps the code about to be emitted may take, each time that it is reached.
  uint64_t spare_steps() const {
    return step_limit > code.steps() ? (step_limit - code.steps()) / code.repeats : 0;
  }
  Effects effects() const { return {code.steps(), thrown, writes_memory}; }

  /// Calls `emit`, and undoes that if it has emitted what is to be omitted. Returns whether its code stands.
  template <class Emit>
  bool tries(const Emit& emit) {
    if (omitted.empty()) return emit();
    Snapshot before = snapshot();
    return emit() && keeps_to_omissions_since(std::move(before));
  }
  /// For code that has to be there. After a few tries it stands, whatever it has.
  template <class Emit>
  void insists(const Emit& emit) {
    constexpr int kTries = 8;
    for (int turn = 0; turn < kTries && !omitted.empty(); ++turn) {
      if (tries([&] { return emit(), true; })) return;
    }
    emit();
  }

  Random& random;
  const FeatureSet& features;
  const verdict::Omissions& omitted;
  cil::Module& module;
  TypeTable& types;
  Library& library;
  Intrinsics& intrinsics;
  const Scope& scope;
  const Generics& generics;
  const ExceptionClasses& exceptions;
  Observer& observer;
  const Grammar& grammar;
  const Signature& signature;
  Emitter code;

  std::vector<Variable> variables;
  uint32_t argument_count = 0;
  std::vector<VariableId> visible;
  std::span<const Field> statics;  ///< Those that are sure to be initialised.
  std::vector<SafeIndex> safe_indices;
  std::vector<LoopCounter> counters;
  std::optional<VariableId> favourite;  ///< A writable one, which many statements are to use. See focus.hpp.

  int max_depth = 1;    ///< Of a statement's expressions.
  int depth = 1;        ///< Levels left in the current expression.
  int open_values = 0;  ///< The levels that it has so far, which no idiom can reset.
  int nesting = 0;      ///< Levels of statements left.
  uint32_t block_end = 0;
  uint64_t step_limit = 0;
  bool constants_only = false;
  bool shuns_masks = false;  ///< No comparison of vectors gives a vector.
  bool at_edges = false;     ///< Most variables and constants give way to those of edges.hpp.

  // See composition.hpp.
  uint32_t liberties = 0;  ///< How many more it may take.
  uint32_t liberty_percent = 0;
  bool is_taking_liberty = false;

  // See side_effects.hpp.
  bool shuns_branches = false;             ///< Idioms act as if the feature were off.
  std::optional<VariableId> next_operand;  ///< An integer that a call has just changed.

  std::vector<Exit> exits;
  uint32_t regions = 0;  ///< How many try blocks and handlers enclose this point.
  bool in_filter = false;

  int hazards = 0;        ///< How many more operations that can throw are allowed here.
  bool eager = false;     ///< The next chance of a hazard is to be taken.
  Exceptions thrown = 0;  ///< What can leave the innermost try block, or else the method.
  bool writes_memory = false;

 private:
  /// What an idiom leaves changed when it returns.
  struct Snapshot {
    Emitter code;
    std::vector<Variable> variables;
    std::vector<VariableId> visible;
    int hazards = 0;
    bool eager = false;
    Exceptions thrown = 0;
  };

  Snapshot snapshot() const { return {code, variables, visible, hazards, eager, thrown}; }
  bool keeps_to_omissions_since(Snapshot before);
  void access(VariableId id, Opcode for_argument, Opcode for_local);
};

/// Marks what is emitted until the end of the scope as observation code.
class [[nodiscard]] Observing {
 public:
  explicit Observing(Method& m) : code_(m.code), was_subject_(m.code.set_subject(false)) {}
  Observing(const Observing&) = delete;
  Observing& operator=(const Observing&) = delete;
  ~Observing() { code_.set_subject(was_subject_); }

 private:
  Emitter& code_;
  bool was_subject_;
};

/// Adds the values of the variables to the trace.
void observe(Method& m, std::span<const VariableId> variables);

}  // namespace cilfuzz::generator
