// What a campaign has seen so far. Its size does not grow with the number of programs.
#pragma once

#include <bitset>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "fuzzers/store/record.hpp"

namespace cilfuzz::store {

/// Of the library's pure methods. Each list is sorted.
struct LibraryCoverage {
  std::vector<std::string> classes;  ///< Those that programs could call.
  std::vector<std::string> classes_reached;
  /// A hash of each that ran. Overloads count apart, and the instantiations of a generic method do not.
  std::vector<uint32_t> methods;

  void add_call(const std::string& owner, std::string_view method);
  std::vector<std::string> classes_not_reached() const;

  static auto fields(auto& self) { return std::tie(self.classes, self.classes_reached, self.methods); }
};

/// Of the code under test only, without the driver and the observation code.
struct Coverage {
  uint64_t generated = 0;
  uint64_t executed = 0;  ///< The instructions that ran at least once.
  std::bitset<cil::kOpcodeCount> opcodes;
  LibraryCoverage library;

  Coverage& operator+=(const Coverage& other);
  /// Their mnemonics.
  std::vector<std::string_view> opcodes_not_executed() const;

  static auto fields(auto& self) {
    return std::tie(self.generated, self.executed, self.opcodes, self.library);
  }
};

/// Of a binary of the engine that was traced.
struct BinaryCoverage {
  std::string path;
  std::string fingerprint;
  std::vector<bool> reached;  ///< For each block.
  size_t blocks_reached = 0;
  // Only once a campaign has stopped, and if the binary has symbols.
  size_t functions = 0;
  std::vector<std::string> never_entered;  ///< The largest first.

  /// Returns whether that is news.
  bool reach(size_t block);
  /// Adds what another campaign has reached. Returns false if that was of another binary.
  bool absorb(const BinaryCoverage& other);
  /// "libclrjit.so"
  std::string name() const { return path.substr(path.rfind('/') + 1); }

  /// `reached`, as a hexadecimal digit for every four blocks.
  std::string digits() const;
  /// Throws BadInput if there are too few for the blocks.
  void read_digits(std::string_view digits, size_t blocks);
};

/// The failures of one bug.
struct Bucket : Record {
  /// Then it has no folder, and `id` is that of the known finding or bug, or the pattern.
  bool is_known = false;
  uint64_t programs = 0;
  std::optional<uint64_t> seed;  ///< Of the first, if that was generated.
};

size_t count_new(const std::vector<Bucket>& buckets);

/// The inconclusive programs whose reasons read alike.
struct Doubt {
  uint64_t programs = 0;
  std::string reason;  ///< Of the first.
  uint64_t seed = 0;
};

/// A campaign passes only if at least this many programs in a hundred got a verdict.
inline constexpr uint64_t kLeastPercentJudged = 90;
/// And, if its time has ended it, only with enough programs that one of them may lack a verdict.
inline constexpr uint64_t kFewestPrograms = 100 / (100 - kLeastPercentJudged);

enum class Result : uint8_t { Passed, Unproven, Failed };

struct Summary {
  std::vector<std::string> engines;
  std::vector<std::string> versions;  ///< Of each.
  std::string baseline;
  std::vector<std::string> known_bugs;  ///< The ids of those that the engines were seen to have.
  uint64_t first_seed = 0;

  uint64_t programs = 0;
  uint64_t failing = 0;
  uint64_t inconclusive = 0;
  uint64_t open_behaviour = 0;
  // Programs, with a baseline. See compare::Verdict.
  uint64_t old_failures = 0;
  uint64_t fixed = 0;
  uint64_t untested = 0;   ///< The old failures that came before a program's first result.
  uint64_t exercises = 0;  ///< Those that passed. They are not among `programs`.
  Coverage coverage;
  std::vector<Bucket> buckets;
  std::map<std::string, Doubt> doubts;
  std::map<std::string, uint64_t> modes;  ///< How many programs ran in each, on any engine.

  std::vector<BinaryCoverage> binaries;
  uint64_t aimed_blocks = 0;
  uint64_t aimed_blocks_reached = 0;
  std::map<std::string, uint64_t> sources;  ///< How many programs came from each guide::Source.
  /// Mutants and stored programs that could get no verdict. They are not among `programs`.
  uint64_t discarded = 0;
  std::string corpus;  ///< Its folder, if the campaign is guided.
  uint64_t corpus_programs = 0;

  uint64_t unattributed = 0;  ///< Failures that are in no bucket.
  uint64_t triaged = 0;       ///< Reductions.
  Seconds triage_time{};
  std::vector<std::string> pending;  ///< Files of programs with such a failure.
  std::vector<std::string> unused_patterns;
  std::vector<std::string> unreadable;  ///< What is wrong with each finding that cannot be read.

  Seconds elapsed{};
  Seconds cpu_time{};          ///< Workers included.
  bool ended_by_time = false;  ///< Seeds were left.
  bool interrupted = false;
  /// It took up an unfinished campaign. The counts and times include that one's, unless it was restarted
  /// because the engines or the known findings may have changed.
  bool was_resumed = false;
  bool was_restarted = false;

  void add_doubt(const std::string& reason, uint64_t seed);
  /// The most frequent first.
  std::vector<Doubt> doubts_by_frequency() const;

  size_t blocks_reached() const;
  size_t new_findings() const { return count_new(buckets); }
  /// Why the lack of a finding would prove nothing, as sentences. Empty if it would.
  std::vector<std::string> shortcomings() const;
  Result result() const;
};

}  // namespace cilfuzz::store
