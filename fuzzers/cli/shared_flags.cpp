#include "fuzzers/cli/shared_flags.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "fuzzers/cli/values.hpp"
#include "oracles/verdict/runtime_engines.hpp"
#include "reference-runtime/cil/errors.hpp"
#include "reference-runtime/support/lists.hpp"
#include "reference-runtime/support/text.hpp"

namespace cilfuzz::cli {
namespace {

std::string flag_for(std::string_view engine_option) { return "--" + std::string(engine_option); }

bool names_csharp(std::string_view features) {
  const std::vector<std::string_view> names = split(features, ',');
  return find_first(names, [](std::string_view name) {
           return trimmed(name) == generator::kCSharpProfile;
         }) != nullptr;
}

}  // namespace

Parameters joined(std::initializer_list<Parameters> groups) {
  Parameters all;
  for (const Parameters& group : groups) all.insert(all.end(), group.begin(), group.end());
  return all;
}

Parameter file_operand() {
  return {"FILE", "", "ILAsm text or an assembly, told apart by content; or C#, if its name ends in .cs.",
          Occurs::Once};
}

Parameter json_flag() { return {"--json", "", "Print the result as one JSON object."}; }

Parameters engine_flags(const engines::Registry& engines, Occurs occurs) {
  return {{"--engine", "E",
           fmt::format("The engine, as NAME[:OPTION,...][=PATH] or @FILE: {}. The default is {}.{}",
                       join(engines.names(), ", "), engines.default_name(),
                       occurs == Occurs::AnyNumber ? " May be repeated." : ""),
           occurs},
          {flag_for(verdict::kGcStressOption), "", "Collect at every allocation, and poison what is freed."},
          {flag_for(verdict::kCheckHeapOption), "", "Check every object and class when a program ends."}};
}

Parameters comparison_flags(const engines::Registry& engines, Occurs occurs) {
  return joined({engine_flags(engines, occurs),
                 {{"--reference", "E", "The engine to compare with, in place of interp."},
                  {"--baseline", "E", "Fail only where this engine, such as the last release, is right."}}});
}

Parameter avoid_flag() {
  return {
      "--avoid", "LIST",
      "Do without these features, opcodes and library methods, such as filters,cpobj,conv.ovf.*,GC::Collect; "
      "and without any feature that needs them.",
      Occurs::AnyNumber};
}

std::string read_avoided(const Arguments& arguments, std::span<const verdict::Runtime> engines) {
  std::vector<std::string> lists = arguments.all("--avoid");
  std::vector<std::string> wanted = arguments.all("--features");
  for (const verdict::Runtime& engine : engines) wanted.push_back(engine.features);
  if (names_csharp(join(wanted, ","))) lists.emplace_back(verdict::kNotCSharp);
  generator::avoided_features(join(lists, ","));  // Refuses an unknown name.
  return join(lists, ",");
}

compare::Lineup read_lineup(const Arguments& arguments) {
  const engines::Registry& registry = *arguments.engines;
  const auto under_test = [&](const std::string& name) {
    verdict::Runtime engine = registry.resolve(name);
    for (const std::string_view option : {verdict::kGcStressOption, verdict::kCheckHeapOption}) {
      if (arguments.has(flag_for(option)) && engine.library == verdict::Library::Reference)
        engine = engine.with(option);
    }
    return engine;
  };
  compare::Lineup lineup;
  for (const std::string& name : arguments.has("--engine")
                                     ? arguments.all("--engine")
                                     : std::vector{std::string(registry.default_name())}) {
    verdict::Runtime engine = under_test(name);
    if (!contains(lineup.specs(), engine.spec)) lineup.engines.push_back(std::move(engine));
  }
  if (arguments.get("--reference", verdict::kOracleName) != verdict::kOracleName)
    lineup.reference = registry.resolve(arguments["--reference"]);
  if (arguments.has("--baseline")) lineup.baseline = under_test(arguments["--baseline"]);
  for (const std::string& name : arguments.all("--also")) lineup.also.push_back(registry.resolve(name));
  lineup.avoid = read_avoided(arguments, lineup.engines);
  try {
    lineup.target();  // Refuses pointers of two sizes.
  } catch (const BadInput&) {
    prepare(lineup);  // A runtime that does not work could not say its size.
    throw;
  }
  return lineup;
}

verdict::Runtime read_engine(const Arguments& arguments) { return read_lineup(arguments).engines.front(); }

void prepare(const compare::Lineup& lineup) {
  std::vector<verdict::Runtime> all = lineup.running();
  all.insert(all.end(), lineup.also.begin(), lineup.also.end());
  for (const verdict::Runtime& runtime : all) {
    if (runtime.type->prepare) runtime.type->prepare(runtime.spec);
  }
}

Parameters limit_flags(const compare::Limits& defaults) {
  return {{"--max-steps", "N",
           fmt::format("Give up on a program after N IL instructions; 0 means never. The default is {}.",
                       with_commas(defaults.steps))},
          {"--timeout", "DURATION",
           fmt::format("Give up on a run after this much CPU time. The default is {}s.",
                       defaults.cpu_time.count())}};
}

compare::Limits read_limits(const Arguments& arguments, compare::Limits defaults) {
  compare::Limits limits = defaults;
  if (arguments.has("--max-steps")) limits.steps = parse_number("--max-steps", arguments["--max-steps"]);
  if (limits.steps == 0) limits.steps = verdict::kNoStepLimit;
  if (arguments.has("--timeout")) limits.cpu_time = parse_duration("--timeout", arguments["--timeout"]);
  return limits;
}

Parameters generator_flags() {
  return {{"--size", "INSTRUCTIONS",
           fmt::format("About how large a program is. The default is {}.", generator::kDefaultSize)},
          {"--features", "LIST",
           "Use only these features, separated by commas, or the groups none, portable, csharp, defined, "
           "tiers, open and all. 'cilfuzz gen --list-features' describes them.",
           Occurs::AnyNumber},
          avoid_flag(),
          {"--no-avoid", "",
           "Treat the known bugs of Mono and .NET as new, and do not make their features rare."}};
}

void read_generator_options(const Arguments& arguments, campaign::Plan& plan) {
  if (arguments.has("--size"))
    plan.program.size =
        static_cast<uint32_t>(parse_number("--size", arguments["--size"], 1, generator::kMaxSize));
  plan.choose_features(
      {.wanted = join(arguments.all("--features"), ","), .heeds_known_bugs = !arguments.has("--no-avoid")});
}

Parameters plan_flags() {
  return joined(
      {generator_flags(),
       {{"--no-vary", "",
         "Run each engine exactly as it is named. By default, the seed picks a mode, such as a tier of .NET, "
         "and may switch off some of the JIT's passes or leave it fewer registers."}}});
}

campaign::Plan read_plan(const Arguments& arguments, uint64_t default_seed,
                         const std::function<void(compare::Lineup&)>& examine) {
  campaign::Plan plan{.lineup = read_lineup(arguments), .vary = !arguments.has("--no-vary")};
  plan.program.seed = arguments.has("--seed") ? parse_number("--seed", arguments["--seed"]) : default_seed;
  prepare(plan.lineup);
  if (examine) examine(plan.lineup);
  read_generator_options(arguments, plan);
  return plan;
}

Parameters findings_flags() {
  return {{"--out", "DIR", "Findings go in DIR/findings. The default is cilfuzz-out."},
          {"--known", "DIR",
           "The findings below DIR do not count as new, nor do those that match a pattern in a .supp file "
           "there. May be repeated.",
           Occurs::AnyNumber},
          {"--also", "E",
           "A runtime that is asked only about failures, such as another release. May be repeated.",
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
