// Tries each opcode and member with its exercises.
#include <map>

#include "fuzzers/probe/exercises.hpp"
#include "fuzzers/probe/stages.hpp"
#include "reference-runtime/support/lists.hpp"
#include "reference-runtime/support/text.hpp"

namespace cilfuzz::probe {
namespace {

using Kind = Result::Kind;

/// The next exercise of each name, if the first of each of its helpers is done.
std::vector<Exercise> take_round(std::vector<Exercise>& left) {
  std::set<std::string> untried;
  for (const Exercise& exercise : left) {
    if (exercise.aspect.empty()) untried.insert(exercise.name);
  }
  std::set<std::string> seen;
  std::vector<Exercise> round;
  std::vector<Exercise> later;
  for (Exercise& exercise : left) {
    const bool is_ready =
        seen.insert(exercise.name).second && count_shared(helpers_of(exercise), untried) == 0;
    (is_ready ? round : later).push_back(std::move(exercise));
  }
  ensure(!round.empty(), "no two exercises rely on each other");
  left = std::move(later);
  return round;
}

class Instructions {
 public:
  std::vector<Row> run(Examiner& examiner) && {
    std::vector<Exercise> left = instruction_exercises();
    for (const cil::OpcodeInfo& opcode : std::span(cil::kOpcodeTable).first(cil::kOpcodeCount))
      rows_.push_back({Subject::Opcode, std::string(opcode.mnemonic)});
    for (const Exercise& exercise : left) {
      if (row_named(exercise.name) == nullptr) rows_.push_back({Subject::Member, exercise.name});
    }
    while (!left.empty()) {
      std::vector<Exercise> round = take_round(left);
      std::erase_if(round, [&](const Exercise& exercise) { return !is_worth_running(exercise); });
      std::vector<cil::Module> programs;
      for (const Exercise& exercise : round) programs.push_back(exercise.program);
      const std::vector<Result> results = examiner.run(programs);
      for (size_t i = 0; i < round.size(); ++i) take(std::move(round[i]), results[i]);
    }
    keep_what_features_need();
    return std::move(rows_);
  }

 private:
  Row* row_named(std::string_view name) {
    return find_first(rows_, [&](const Row& row) { return row.name == name; });
  }

  bool is_worth_running(const Exercise& exercise) {
    Row& row = *row_named(exercise.name);
    if (!exercise.aspect.empty() && row.status != Status::Works) return false;
    const auto is_part_of_it = [&](const std::string& aspect) { return exercise.aspect.starts_with(aspect); };
    if (find_first(missing_aspects_[row.name], is_part_of_it) != nullptr) return false;
    for (const std::string& name : helpers_of(exercise)) {
      if (sound_.contains(name)) continue;
      if (!exercise.aspect.empty()) return false;
      row.status = row_named(name)->status == Status::Missing ? Status::Missing : Status::Untried;
      row.detail = "needs " + name;
      return false;
    }
    return true;
  }

  void take(Exercise exercise, const Result& result) {
    Row& row = *row_named(exercise.name);
    const bool is_first = exercise.aspect.empty();
    const bool is_missing =
        result.kind == Kind::Refused ||
        (result.kind == Kind::Died && !result.has_right_line && !exercise.expects_exceptions);
    if (result.kind == Kind::Right) {
      row.status = Status::Works;
      sound_.insert(row.name);
    } else if (is_first && (is_missing || result.kind == Kind::Unclear)) {
      row.status = is_missing ? Status::Missing : Status::Untried;
      row.detail = result.detail;
    } else if (is_missing) {
      missing_aspects_[row.name].push_back(exercise.aspect);
      row.detail = "not with " + join(missing_aspects_[row.name], ", ");
    } else if (result.kind != Kind::Unclear) {
      row.status = Status::Wrong;
      row.detail = (is_first ? "" : "with " + exercise.aspect + ": ") + result.detail;
      row.is_disruptive = !exercise.has_feature;
      row.repro = std::move(exercise.program);
    }
  }

  /// An opcode that is right in its plainest use is not worth the loss of a feature.
  void keep_what_features_need() {
    std::vector<std::string> names;
    for (const Row& row : rows_) {
      if (row.is_disruptive && sound_.contains(row.name)) names.push_back(row.name);
    }
    const verdict::Omissions doubtful(join(names, ","));
    for (const std::string& name : generator::needed_among(doubtful, generator::FeatureSet::portable()))
      row_named(name)->is_disruptive = false;
  }

  std::vector<Row> rows_;
  std::map<std::string, std::vector<std::string>> missing_aspects_;  ///< By the name of the row.
  std::set<std::string> sound_;  ///< Those that passed their first exercise, and so may help in others.
};

}  // namespace

std::vector<Row> try_instructions(Examiner& examiner) { return Instructions().run(examiner); }

}  // namespace cilfuzz::probe
