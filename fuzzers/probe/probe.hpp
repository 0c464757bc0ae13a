// Probe. A runtime goes in, and out comes what it can do: each opcode, library member and feature is tried
// with small programs. docs/your-runtime.md describes the result.
#pragma once

#include <functional>
#include <string>
#include <vector>

#include "oracles/compare/compare.hpp"

namespace cilfuzz::probe {

enum class Subject : uint8_t { Opcode, Member, Feature };

enum class Status : uint8_t {
  Works,
  Missing,  ///< The runtime refuses it, throws or aborts.
  Wrong,
  Untried,  ///< Its programs need something that is wrong, or they got no verdict.
};

/// "opcode"
std::string_view name_of(Subject subject);
/// "not implemented"
std::string_view name_of(Status status);

struct Row {
  Subject subject = Subject::Opcode;
  std::string name;  ///< As --avoid takes it.
  Status status = Status::Untried;
  std::string detail;  ///< One line. It may quote the runtime.
  /// Programs with it would find little else.
  bool is_disruptive = false;
  std::optional<cil::Module> repro;  ///< A program that it is wrong in.
};

/// In wall time.
struct Pace {
  Seconds start_up{};
  Seconds program{};  ///< For one of the usual size, in the quickest way.
  size_t batch = 1;   ///< How many to merge into one assembly.
  /// For one program, if the usual limit is too short.
  std::optional<Seconds> time_limit;
};

struct Conformance {
  std::vector<Row> rows;
  Pace pace;

  // Names, with none twice.
  std::vector<std::string> with(Status status) const;
  std::vector<std::string> disruptive() const;

  size_t count(Subject subject, Status status) const;
  /// "181 of 219 opcodes work, 30 are not implemented and 8 are wrong"
  std::string tally(Subject subject) const;
  /// The rows with a repro. Of opcodes that do the same to other types, such as `conv.i1` and `conv.i2`, or
  /// that are of one family and fail alike, it has only the first.
  std::vector<const Row*> distinct_failures() const;
  /// The runtime, as an engine file with these results would describe it.
  verdict::Runtime applied_to(verdict::Runtime runtime) const;
};

struct Options {
  verdict::Runtime runtime;
  size_t jobs = 1;
  /// Called many times a second. It may throw.
  std::function<void(size_t programs_run)> while_waiting;
};

/// The runtime runs the smoke program.
Conformance run_probe(const Options& options);

}  // namespace cilfuzz::probe
