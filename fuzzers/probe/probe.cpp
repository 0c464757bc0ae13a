// Opcodes and members are tried first, and then the features, with programs that do without those that
// failed. Each is tried in a later round than all that it relies on, so that one gap is not blamed on many.
#include "fuzzers/probe/probe.hpp"

#include <map>

#include <fmt/core.h>

#include "fuzzers/probe/examiner.hpp"
#include "fuzzers/probe/exercises.hpp"
#include "reference-runtime/support/lists.hpp"
#include "reference-runtime/support/text.hpp"

namespace cilfuzz::probe {
namespace {

using generator::FeatureInfo;
using generator::FeatureSet;
using Kind = Result::Kind;

class Probe {
 public:
  explicit Probe(const Options& options) : runtime_(options.runtime), examiner_(options) {}

  Conformance run() && {
    const cil::Module trivial = program_with("ldc.i4.7 print");
    examiner_.try_batches(trivial);
    try_instructions();
    const std::optional<generator::Options> allowed = what_works();
    std::vector<cil::Module> usual(kProgramsTimed, trivial);
    if (allowed) {
      try_features(*allowed);
      for (uint64_t seed = 0; seed < usual.size(); ++seed)
        usual[seed] =
            generator::generate(
                {.seed = seed, .features = {}, .target = runtime_.target, .omitted = allowed->omitted})
                .module;
    }
    std::vector<const cil::Module*> programs;
    for (const cil::Module& program : usual) programs.push_back(&program);
    result_.pace = examiner_.measure(trivial, programs);
    return std::move(result_);
  }

 private:
  static constexpr size_t kProgramsTimed = 16;
  static constexpr uint64_t kProgramsOfEachFeature = 3;

  Row* find_row(bool is_feature, std::string_view name) {
    return find_first(result_.rows, [&](const Row& row) {
      return (row.subject == Subject::Feature) == is_feature && row.name == name;
    });
  }

  Row& row_of(const Exercise& exercise) { return *find_row(false, exercise.name); }

  void try_instructions() {
    std::vector<Exercise> left = instruction_exercises();
    for (size_t opcode = 0; opcode < cil::kOpcodeCount; ++opcode)
      result_.rows.push_back({Subject::Opcode, std::string(cil::kOpcodeTable[opcode].mnemonic)});
    for (const Exercise& exercise : left) {
      if (find_row(false, exercise.name) == nullptr) result_.rows.push_back({Subject::Member, exercise.name});
    }
    while (!left.empty()) {
      std::vector<Exercise> round = take_round(left);
      std::erase_if(round, [&](const Exercise& exercise) { return !is_worth_running(exercise); });
      std::vector<const cil::Module*> programs;
      for (const Exercise& exercise : round) programs.push_back(&exercise.program);
      const std::vector<Result> results = examiner_.run(programs);
      for (size_t i = 0; i < round.size(); ++i) take(std::move(round[i]), results[i]);
    }
  }

  /// The next exercise of each name, if the first of each of its helpers is done.
  static std::vector<Exercise> take_round(std::vector<Exercise>& left) {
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

  bool is_worth_running(const Exercise& exercise) {
    Row& row = row_of(exercise);
    if (!exercise.aspect.empty() && row.status != Status::Works) return false;
    for (const std::string& name : helpers_of(exercise)) {
      if (sound_.contains(name)) continue;
      if (!exercise.aspect.empty()) return false;
      row.status = find_row(false, name)->status == Status::Missing ? Status::Missing : Status::Untried;
      row.detail = "needs " + name;
      return false;
    }
    return true;
  }

  void take(Exercise exercise, const Result& result) {
    Row& row = row_of(exercise);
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
      row.detail += (row.detail.empty() ? "not with " : ", ") + exercise.aspect;
    } else if (result.kind != Kind::Unclear) {
      row.status = Status::Wrong;
      row.detail = (is_first ? "" : "with " + exercise.aspect + ": ") + result.detail;
      row.is_disruptive = !exercise.has_feature;
      row.repro = std::move(exercise.program);
    }
  }

  /// None if no program can do without what is missing.
  std::optional<generator::Options> what_works() const {
    std::vector<std::string> names = result_.with(Status::Missing);
    if (!generator::needed_among(verdict::Omissions(join(names, ","))).empty()) return std::nullopt;
    generator::omit_if_possible(names, result_.disruptive());
    return generator::Options{
        .features = {}, .target = runtime_.target, .omitted = verdict::Omissions(join(names, ","))};
  }

  /// In each round, those whose prerequisites have been tried.
  void try_features(generator::Options allowed) {
    FeatureSet left = generator::select_features(runtime_.features, runtime_.avoid) & FeatureSet::portable();
    for (const FeatureInfo& feature : generator::feature_table()) {
      if (left.has(feature.feature)) result_.rows.push_back({Subject::Feature, std::string(feature.name)});
    }
    const verdict::Omissions missing(join(result_.with(Status::Missing), ","));
    const FeatureSet present =
        generator::possible_features({.features = left, .target = runtime_.target, .omitted = missing});
    allowed.features = left;
    const FeatureSet possible = generator::possible_features(allowed);
    allowed.features = {};

    while (left.size() > 0) {
      std::vector<const FeatureInfo*> round;
      const FeatureSet decided = FeatureSet::all() - left;
      for (const FeatureInfo& feature : generator::feature_table()) {
        if (!left.has(feature.feature) || !decided.has_what_is_needed_by(feature)) continue;
        left = left - FeatureSet{feature.feature};
        Row& row = *find_row(true, feature.name);
        if (const Row* needed = failed_prerequisite_of(feature)) {
          row = {Subject::Feature, row.name,
                 needed->status == Status::Missing ? Status::Missing : Status::Untried,
                 "needs " + needed->name};
        } else if (!present.has(feature.feature) || contains(result_.with(Status::Missing), row.name)) {
          row = {Subject::Feature, row.name, Status::Missing,
                 "needs an opcode or a member that is not implemented"};
        } else if (!possible.has(feature.feature)) {
          row.detail = "needs an opcode or a member that is wrong";
        } else {
          round.push_back(&feature);
        }
      }
      try_together(round, allowed);
      for (const FeatureInfo* feature : round) {
        if (find_row(true, feature->name)->status == Status::Works) allowed.features.add(feature->feature);
      }
    }
  }

  const Row* failed_prerequisite_of(const FeatureInfo& feature) {
    for (const generator::Feature needed : {feature.needs, feature.also_needs}) {
      if (needed == generator::Feature::Always) continue;
      const Row* row = find_row(true, generator::feature_table()[cil::index_of(needed)].name);
      if (row->status == Status::Missing || row->status == Status::Untried || row->is_disruptive) return row;
    }
    return nullptr;
  }

  void try_together(std::vector<const FeatureInfo*> features, generator::Options allowed) {
    for (allowed.seed = 0; allowed.seed < kProgramsOfEachFeature; ++allowed.seed) {
      std::vector<Row*> rows;
      std::deque<cil::Module> modules;
      std::vector<const cil::Module*> programs;
      for (const FeatureInfo* feature : features) {
        Row* row = find_row(true, feature->name);
        if (row->status == Status::Missing || row->is_disruptive) continue;
        std::optional<cil::Module> program = feature_exercise(*feature, allowed);
        if (!program) continue;
        rows.push_back(row);
        programs.push_back(&modules.emplace_back(std::move(*program)));
      }
      const std::vector<Result> results = examiner_.run(programs);
      for (size_t i = 0; i < rows.size(); ++i) take(*rows[i], std::move(modules[i]), results[i]);
    }
  }

  static void take(Row& row, cil::Module program, const Result& result) {
    if (row.status == Status::Wrong) {
      row.is_disruptive = result.kind != Kind::Right && result.kind != Kind::Unclear;
    } else if (result.kind == Kind::Wrong) {
      row = {row.subject, row.name, Status::Wrong, result.detail, false, std::move(program)};
    } else if (result.kind != Kind::Unclear) {
      row.status = result.kind == Kind::Right ? Status::Works : Status::Missing;
      row.detail = result.detail;
    }
  }

  const verdict::Runtime& runtime_;
  Examiner examiner_;
  Conformance result_;
  std::set<std::string> sound_;  ///< Those that passed their first exercise, and so may help in others.
};

}  // namespace

Conformance run_probe(const Options& options) { return Probe(options).run(); }

}  // namespace cilfuzz::probe
