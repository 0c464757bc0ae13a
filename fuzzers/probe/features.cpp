// Tries each feature by itself, and then all that work together.
#include "fuzzers/probe/exercises.hpp"
#include "fuzzers/probe/stages.hpp"
#include "reference-runtime/support/lists.hpp"
#include "reference-runtime/support/text.hpp"

namespace cilfuzz::probe {
namespace {

using generator::Feature;
using generator::FeatureInfo;
using generator::FeatureSet;
using Kind = Result::Kind;

bool is_failure(const Result& result) { return result.kind != Kind::Right && result.kind != Kind::Unclear; }

class Features {
 public:
  Features(Examiner& examiner, const generator::Options& allowed) : examiner_(examiner), allowed_(allowed) {
    for (const FeatureInfo& feature : generator::feature_table())
      rows_.push_back({Subject::Feature, std::string(feature.name)});
  }

  std::vector<Row> run(const std::vector<std::string>& missing) && {
    std::vector rows{try_without_any()};
    generator::Options without_missing = allowed_;
    without_missing.omitted = verdict::Omissions(join(missing, ","));
    // A feature may have the name of its opcode.
    const FeatureSet present =
        generator::possible_features(without_missing) - generator::avoided_features(join(missing, ","));
    const FeatureSet possible = generator::possible_features(allowed_);
    for (FeatureSet left = allowed_.features; left.size() > 0;) {
      std::vector<const FeatureInfo*> round;
      const FeatureSet decided = FeatureSet::all() - left;
      for (const FeatureInfo& feature : generator::feature_table()) {
        if (!left.has(feature.feature) || !decided.has_what_is_needed_by(feature)) continue;
        left = left - FeatureSet{feature.feature};
        if (can_try(feature, present, possible)) round.push_back(&feature);
      }
      try_singly(round);
    }
    // Each search takes some tens of programs.
    constexpr int kMostSearches = 6;
    for (int search = 0; search < kMostSearches && find_one_that_spoils_others();) ++search;

    for (const FeatureInfo& feature : generator::feature_table()) {
      if (allowed_.features.has(feature.feature)) rows.push_back(std::move(row_of(feature.feature)));
    }
    return rows;
  }

 private:
  Row& row_of(Feature feature) { return rows_[cil::index_of(feature)]; }

  bool is_usable(Feature feature) {
    if (feature == Feature::Always) return true;
    const Row& row = row_of(feature);
    return row.status == Status::Works || (row.status == Status::Untried && unjudged_.has(feature));
  }

  /// Of the first `count` in the table.
  FeatureSet usable(size_t count = generator::kFeatureCount) {
    FeatureSet set;
    for (const FeatureInfo& feature : generator::feature_table().first(count)) {
      if (is_usable(feature.feature) && set.has_what_is_needed_by(feature)) set.add(feature.feature);
    }
    return set;
  }

  /// The row of the group `none`.
  Row try_without_any() {
    constexpr size_t kPrograms = 8;
    generator::Options options{
        .size = kExerciseSize, .features = {}, .target = allowed_.target, .omitted = allowed_.omitted};
    std::vector<cil::Module> programs;
    for (; options.seed < kPrograms; ++options.seed) programs.push_back(generator::generate(options).module);
    const std::vector<Result> results = examiner_.run(programs);
    const Result* failure = find_first(results, is_failure);
    if (failure == nullptr) return {Subject::Feature, "none", Status::Works};
    if (failure->kind == Kind::Refused)
      return {Subject::Feature, "none", Status::Works, "not all: " + failure->detail};
    is_wrong_without_any_ = true;
    return {Subject::Feature, "none", Status::Wrong,
            failure->detail,  false,  programs[static_cast<size_t>(failure - results.data())]};
  }

  /// If not, its row says why.
  bool can_try(const FeatureInfo& feature, const FeatureSet& present, const FeatureSet& possible) {
    Row& row = row_of(feature.feature);
    if (const Feature needed = is_usable(feature.needs) ? feature.also_needs : feature.needs;
        !is_usable(needed)) {
      row.status = row_of(needed).status == Status::Missing ? Status::Missing : Status::Untried;
      row.detail = "needs " + row_of(needed).name;
    } else if (!present.has(feature.feature)) {
      row.status = Status::Missing;
      row.detail = "needs an opcode or a member that is not implemented";
    } else if (!possible.has(feature.feature)) {
      row.detail = "needs an opcode or a member that is wrong";
    }
    return row.detail.empty();
  }

  void try_singly(const std::vector<const FeatureInfo*>& features) {
    constexpr uint64_t kProgramsOfEach = 3;
    generator::Options options = allowed_;
    options.features = usable();
    for (options.seed = 0; options.seed < kProgramsOfEach; ++options.seed) {
      std::vector<Feature> tried;
      std::vector<cil::Module> programs;
      for (const FeatureInfo* feature : features) {
        Row& row = row_of(feature->feature);
        if (row.status == Status::Missing || row.is_disruptive) continue;
        std::optional<cil::Module> program = feature_exercise(*feature, options);
        if (!program) continue;
        tried.push_back(feature->feature);
        programs.push_back(std::move(*program));
      }
      const std::vector<Result> results = examiner_.run(programs);
      for (size_t i = 0; i < tried.size(); ++i) take(tried[i], std::move(programs[i]), results[i]);
    }
  }

  void take(Feature feature, cil::Module program, const Result& result) {
    Row& row = row_of(feature);
    if (result.kind == Kind::Wrong && is_wrong_without_any_) {
      if (row.status == Status::Works) return;
      unjudged_.add(feature);
      row.detail = "programs are wrong with no feature too";
    } else if (result.kind == Kind::Wrong || result.kind == Kind::Broke ||
               (result.kind == Kind::Died && !can_be_lacked(feature))) {
      row = {row.subject, row.name, Status::Wrong, result.detail, true, std::move(program)};
    } else if (result.kind != Kind::Unclear) {
      row.status = result.kind == Kind::Right ? Status::Works : Status::Missing;
      row.detail = result.detail;
    }
  }

  /// A program that fails, and how, if most of those with these features stop short of their end.
  std::optional<std::pair<cil::Module, Result>> usual_failure_with(const FeatureSet& features) {
    constexpr size_t kPrograms = 4;
    generator::Options options = allowed_;
    options.features = features;
    std::vector<cil::Module> programs;
    for (options.seed = 0; options.seed < kPrograms; ++options.seed)
      programs.push_back(generator::generate(options).module);
    std::vector<Result> results = examiner_.run(programs);
    const auto stops = [](const Result& result) { return is_failure(result) && result.kind != Kind::Wrong; };
    if (2 * static_cast<size_t>(std::count_if(results.begin(), results.end(), stops)) <= kPrograms)
      return std::nullopt;
    const auto first =
        static_cast<size_t>(std::find_if(results.begin(), results.end(), stops) - results.begin());
    return std::pair(std::move(programs[first]), std::move(results[first]));
  }

  /// A runtime may have two features and not both at once, such as static fields of 64 bits. If that stops
  /// most programs, the later of the two is found by bisection. Returns false if there is none.
  bool find_one_that_spoils_others() {
    std::optional failure = usual_failure_with(usable());
    if (!failure || usual_failure_with({})) return false;
    std::vector<Feature> suspects;
    for (const FeatureInfo& feature : generator::feature_table()) {
      if (usable().has(feature.feature)) suspects.push_back(feature.feature);
    }
    const auto guilty = std::partition_point(suspects.begin(), suspects.end() - 1, [&](Feature last) {
      std::optional other = usual_failure_with(usable(cil::index_of(last) + 1));
      if (other) failure = other;
      return !other;
    });
    Row& row = row_of(*guilty);
    row.detail = "with other features: " + failure->second.detail;
    row.status = failure->second.kind == Kind::Refused ? Status::Missing : Status::Wrong;
    row.is_disruptive = row.status == Status::Wrong;
    if (row.is_disruptive) row.repro = std::move(failure->first);
    return true;
  }

  Examiner& examiner_;
  const generator::Options& allowed_;
  std::vector<Row> rows_;  ///< For every feature.
  bool is_wrong_without_any_ = false;
  FeatureSet unjudged_;  ///< Then, those whose programs were wrong.
};

}  // namespace

std::vector<Row> try_features(Examiner& examiner, const generator::Options& allowed,
                              const std::vector<std::string>& missing) {
  return Features(examiner, allowed).run(missing);
}

}  // namespace cilfuzz::probe
