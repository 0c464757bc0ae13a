#include "fuzzers/cli/shared_flags.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "fuzzers/cli/values.hpp"
#include "oracles/verdict/registry.hpp"
#include "oracles/verdict/text.hpp"
#include "reference-runtime/cil/errors.hpp"

namespace cilfuzz::cli {
namespace {

std::string flag_for(std::string_view engine_option) { return "--" + std::string(engine_option); }

void check_reference(const Arguments& arguments) {
  const std::string reference = arguments.get("--reference", verdict::kOracleName);
  if (verdict::resolve_engine(reference).to_string() == verdict::kOracleName) return;
  throw Unsupported(fmt::format("--reference {} is not built; only {} can be the reference", reference,
                                verdict::kOracleName));
}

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
  return {
      {"--engine", "E",
       fmt::format("The engine, as NAME[:OPTION,...]: {}. The default is {}.{}", verdict::join(names, ", "),
                   verdict::kDefaultEngine, occurs == Occurs::AnyNumber ? " May be repeated." : ""),
       occurs},
      {flag_for(verdict::kGcStressOption), "", "Collect at every allocation, and poison what is freed."},
      {flag_for(verdict::kCheckHeapOption), "", "Check every object and class when a program ends."}};
}

Parameters comparison_flags() {
  return joined({engine_flags(Occurs::AnyNumber),
                 {{"--reference", "E", "What to compare with. Only interp, the default, is built."}}});
}

std::vector<verdict::EngineSpec> read_engines(const Arguments& arguments) {
  check_reference(arguments);
  std::vector<std::string> names = arguments.all("--engine");
  if (names.empty()) names.emplace_back(verdict::kDefaultEngine);
  std::vector<verdict::EngineSpec> engines;
  for (const std::string& name : names) {
    verdict::EngineSpec engine = verdict::resolve_engine(name);
    for (const std::string_view option : {verdict::kGcStressOption, verdict::kCheckHeapOption}) {
      if (arguments.has(flag_for(option))) engine.add(option);
    }
    if (std::find(engines.begin(), engines.end(), engine) == engines.end())
      engines.push_back(std::move(engine));
  }
  return engines;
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
      {"--avoid", "LIST", "Do not use these features, or any that need them.", Occurs::AnyNumber}};
}

generator::Options read_generator_options(const Arguments& arguments,
                                          const std::vector<verdict::EngineSpec>& engines) {
  generator::Options options;
  if (arguments.has("--size")) {
    options.size = static_cast<uint32_t>(parse_number("--size", arguments["--size"], 1, generator::kMaxSize));
  }
  const bool may_be_open =
      !engines.empty() && std::all_of(engines.begin(), engines.end(), [](const auto& engine) {
        return verdict::type_of(engine).follows_open_rules;
      });
  std::string wanted = verdict::join(arguments.all("--features"), ",");
  if (wanted.empty()) wanted = may_be_open ? "all" : "portable";
  options.features = generator::select_features(wanted, verdict::join(arguments.all("--avoid"), ","));
  return options;
}

Parameters plan_flags() {
  return joined(
      {generator_flags(),
       {{"--no-vary", "",
         "Run each engine exactly as it is named. By default, half of the seeds also switch off some "
         "of the JIT's passes, or leave it fewer registers."}}});
}

campaign::TrialPlan read_plan(const Arguments& arguments, uint64_t default_seed) {
  campaign::TrialPlan plan{.engines = read_engines(arguments), .vary = !arguments.has("--no-vary")};
  plan.program = read_generator_options(arguments, plan.engines);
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
