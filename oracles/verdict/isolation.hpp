// Runs and comparisons that outlive the code under test, because they happen in a worker.
#pragma once

#include <optional>
#include <string>

#include "oracles/verdict/judge.hpp"
#include "oracles/verdict/worker.hpp"

namespace cilfuzz::verdict {

/// The callbacks in `options` are called in the worker.
Observation run_isolated(const EngineSpec& engine, const cil::Module& program, const vm::RunOptions& options,
                         const Limits& limits);

/// Compares any number of files, in one worker for as long as that lives.
class FileJudge {
 public:
  FileJudge(std::vector<EngineSpec> engines, JudgeOptions options);

  /// None if the file has no entry point. Throws as ProgramFile does.
  std::optional<Comparison> compare(const std::string& path);

 private:
  Worker worker_;
};

}  // namespace cilfuzz::verdict
