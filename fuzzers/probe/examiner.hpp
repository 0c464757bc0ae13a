// Runs programs on the runtime that is being probed, many at a time, and says what became of each.
#pragma once

#include <deque>

#include "fuzzers/probe/probe.hpp"

namespace cilfuzz::probe {

struct Result {
  enum class Kind : uint8_t {
    Right,
    Refused,  ///< The runtime said that it lacks something.
    Died,     ///< It threw, aborted or exited with a failure.
    Broke,    ///< It crashed or hung.
    Wrong,    ///< It printed something else.
    Unclear,
  };

  Kind kind = Kind::Right;
  bool has_right_line = false;
  std::string detail;  ///< "prints 7 for -7", or what the runtime said.
};

class Examiner {
 public:
  explicit Examiner(const Options& options) : options_(options), runtime_(options.runtime) {}

  /// From now on, programs are merged if the runtime has no other way to share a process, and takes that.
  /// `sample` is one that it runs.
  void try_batches(const cil::Module& sample);
  std::vector<Result> run(std::span<const cil::Module> programs);
  /// `trivial` is one program that does next to nothing, and `usual` are several of a campaign's size.
  Pace measure(const cil::Module& trivial, std::span<const cil::Module> usual);

 private:
  using Judges = std::deque<compare::FileJudge>;

  Judges make_judges(size_t count, compare::Sharing sharing);
  std::vector<compare::Comparison> compare_all(Judges& judges, std::span<const cil::Module> programs,
                                               size_t batch);
  /// For each program, once the judge is warm.
  Seconds time_of(std::span<const cil::Module> programs, compare::Sharing sharing);

  const Options& options_;
  verdict::Runtime runtime_;
  Judges judges_;
  size_t programs_run_ = 0;
};

}  // namespace cilfuzz::probe
