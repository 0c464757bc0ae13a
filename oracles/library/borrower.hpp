// The oracle's way with a pure library method that the core library lacks, such as most of those for one
// processor: it has the runtime under test run that one call, unoptimised and on arguments that it cannot
// see. The interpreter still decides the order of calls, and all that happens between them.
#pragma once

#include <map>
#include <optional>

#include "oracles/interpreter/interpreter.hpp"
#include "oracles/verdict/engine.hpp"
#include "oracles/verdict/runtime.hpp"

namespace cilfuzz::library {

class Borrower {
 public:
  /// What the oracle runs. It lasts until the next is made.
  struct Task {
    const cil::Module& program;
    vm::RunOptions options;
  };

  /// For learning what the program should do on this runtime. Throws Unsupported if that cannot be known.
  Task task_for(const cil::Module& program, vm::RunOptions options, const verdict::Runtime& runtime);

  /// The runtime that has been asked anything for the last task.
  const std::optional<verdict::EngineSpec>& lender_asked() const { return asked_; }
  /// In the last task, it could not even initialise a class of its own library.
  bool has_broken_lender() const { return has_broken_lender_; }
  /// Makes the coverage of the last task that of its original program.
  void map_back(std::vector<interpreter::MethodCoverage>& coverage, const cil::Module& original) const;

 private:
  verdict::Lender& lender_of(const verdict::Runtime& runtime);

  std::map<std::string, std::unique_ptr<verdict::Lender>> lenders_;
  std::optional<cil::Module> rewritten_;
  std::optional<verdict::EngineSpec> asked_;
  bool has_broken_lender_ = false;
};

/// Whether the oracle is sure to say the same of the program for both.
bool have_one_oracle(const verdict::Runtime& first, const verdict::Runtime& second,
                     const cil::Module& program);

/// The size of Vector<T> there, in bytes.
uint32_t vector_size_of(verdict::Lender& lender);

}  // namespace cilfuzz::library
