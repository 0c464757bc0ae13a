#include "fuzzers/cli/shared_flags.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "fuzzers/campaign/feature_choice.hpp"
#include "fuzzers/cli/values.hpp"
#include "oracles/verdict/registry.hpp"
#include "oracles/verdict/text.hpp"
#include "reference-runtime/cil/errors.hpp"

namespace cilfuzz::cli {
namespace {

std::string flag_for(std::string_view engine_option) { return "--" + std::string(engine_option); }

}  // namespace

Parameters joined(std::initializer_list<Parameters> groups) {
  Parameters all;
  for (const Parameters& group : groups) all.insert(all.end(), group.begin(), group.end());
  return all;
}

Parameter file_operand() {
  return {"FILE", "", "ILAsm text or an assembly, told apart by content.", Occurs::Once};
}

Parameter json_flag() { return {"--json", "", "Print the result as one JSON object."}; }

Parameters engine_flags(Occurs occurs) {
  std::vector<std::string_view> names;
  for (const verdict::EngineType& type : verdict::engine_types()) names.push_back(type.name);
  return {{"--engine", "E",
           fmt::format("The engine, as NAME[:OPTION,...][=PATH] or @FILE: {}. The default is {}.{}",
                       verdict::join(names, ", "), verdict::default_engine(),
                       occurs == Occurs::AnyNumber ? " May be repeated." : ""),
           occurs},
          {flag_for(verdict::kGcStressOption), "", "Collect at every allocation, and poison what is freed."},
          {flag_for(verdict::kCheckHeapOption), "", "Check every object and class when a program ends."}};
}

Parameters comparison_flags(Occurs occurs) {
  return joined(
      {engine_flags(occurs), {{"--reference", "E", "The engine to compare with, in place of interp."}}});
}

std::vector<verdict::EngineSpec> read_engines(const Arguments& arguments) {
  std::vector<std::string> names = arguments.all("--engine");
  if (names.empty()) names.emplace_back(verdict::default_engine());
  std::vector<verdict::EngineSpec> engines;
  for (const std::string& name : names) {
    verdict::EngineSpec engine = verdict::resolve_engine(name);
    for (const std::string_view option : {verdict::kGcStressOption, verdict::kCheckHeapOption}) {
      if (arguments.has(flag_for(option)) && !type_of(engine).is_outside) engine.add(option);
    }
    if (std::find(engines.begin(), engines.end(), engine) == engines.end())
      engines.push_back(std::move(engine));
  }
  return engines;
}

std::string read_reference(const Arguments& arguments) {
  return verdict::resolve_engine(arguments.get("--reference", verdict::kOracleName)).to_string();
}

Parameters limit_flags(const verdict::Limits& defaults) {
  return {{"--max-steps", "N",
           fmt::format("Give up on a program after N IL instructions; 0 means never. The default is {}.",
                       verdict::with_commas(defaults.steps))},
          {"--timeout", "DURATION",
           fmt::format("Give up on a run after this much CPU time. The default is {}s.",
                       defaults.cpu_time.count())}};
}

verdict::Limits read_limits(const Arguments& arguments, verdict::Limits defaults) {
  verdict::Limits limits = defaults;
  if (arguments.has("--max-steps")) limits.steps = parse_number("--max-steps", arguments["--max-steps"]);
  if (limits.steps == 0) limits.steps = verdict::kNoStepLimit;
  if (arguments.has("--timeout")) limits.cpu_time = parse_duration("--timeout", arguments["--timeout"]);
  return limits;
}

Parameters generator_flags() {
  return {
      {"--size", "INSTRUCTIONS",
       fmt::format("About how large a program is. The default is {}.", generator::kDefaultSize)},
      {"--features", "LIST",
       "Use only these features, separated by commas, or the groups none, portable, defined, open and all. "
       "'cilfuzz gen --help' lists them.",
       Occurs::AnyNumber},
      {"--avoid", "LIST", "Do not use these features, or any that need them.", Occurs::AnyNumber},
      {"--no-avoid", "",
       "Do not steer clear of the known bugs of Mono and .NET, and report them as findings."}};
}

void read_generator_options(const Arguments& arguments, campaign::TrialPlan& plan) {
  if (arguments.has("--size"))
    plan.program.size =
        static_cast<uint32_t>(parse_number("--size", arguments["--size"], 1, generator::kMaxSize));
  const std::vector<verdict::EngineSpec> engines = plan.engines.empty() ? plan.engines : plan.all_engines();
  for (const verdict::EngineSpec& engine : engines) {
    if (arguments.has("--no-avoid") || !type_of(engine).is_outside) continue;
    for (campaign::KnownBug& bug : campaign::known_bugs_in(engine)) plan.known_bugs.push_back(std::move(bug));
  }
  plan.program.features =
      campaign::choose_features(engines, plan.known_bugs, verdict::join(arguments.all("--features"), ","),
                                verdict::join(arguments.all("--avoid"), ","));
}

Parameters plan_flags() {
  return joined(
      {generator_flags(),
       {{"--no-vary", "",
         "Run each engine exactly as it is named. By default, half of the seeds also switch off some "
         "of the JIT's passes, or leave it fewer registers."}}});
}

campaign::TrialPlan read_plan(const Arguments& arguments, uint64_t default_seed) {
  campaign::TrialPlan plan{.engines = read_engines(arguments),
                           .vary = !arguments.has("--no-vary"),
                           .reference = read_reference(arguments)};
  for (const verdict::EngineSpec& engine : plan.all_engines()) {
    if (const auto prepare = type_of(engine).prepare) prepare(engine);
  }
  read_generator_options(arguments, plan);
  plan.program.seed = arguments.has("--seed") ? parse_number("--seed", arguments["--seed"]) : default_seed;
  return plan;
}

Parameters findings_flags() {
  return {{"--out", "DIR", "Findings go in DIR/findings. The default is cilfuzz-out."},
          {"--known", "DIR",
           "The findings below DIR do not count as new, nor do those that match a pattern in a .supp file "
           "there. May be repeated.",
           Occurs::AnyNumber}};
}

std::string read_out(const Arguments& arguments) { return arguments.get("--out", "cilfuzz-out"); }

Parameter jobs_flag() {
  return {"--jobs", "N", "How many worker processes to run. The default is 1.", Occurs::AtMostOnce, "-j"};
}

size_t read_jobs(const Arguments& arguments) {
  constexpr uint64_t kMaxJobs = 512;
  return parse_number("--jobs", arguments.get("--jobs", "1"), 1, kMaxJobs);
}

}  // namespace cilfuzz::cli
