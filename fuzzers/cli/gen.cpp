// cilfuzz gen
#include <fmt/core.h>

#include "fuzzers/cli/console.hpp"
#include "fuzzers/cli/help.hpp"
#include "fuzzers/cli/shared_flags.hpp"
#include "fuzzers/cli/values.hpp"
#include "reference-runtime/formats/files.hpp"
#include "reference-runtime/formats/ilasm/ilasm.hpp"
#include "reference-runtime/support/text.hpp"

namespace cilfuzz::cli {
namespace {

int list_features() {
  constexpr std::array kGroups{"portable", "optional", "defined", "tiers", "library", "open"};
  const generator::FeatureSet of_csharp = generator::parse_features(generator::kCSharpProfile);
  for (const generator::FeatureInfo& row : generator::feature_table()) {
    print_result(fmt::format(
        "{:<24}{:<10}{}\n", row.name,
        of_csharp.has(row.feature) ? generator::kCSharpProfile : kGroups.at(cil::index_of(row.portability)),
        row.description));
  }
  return exit_code::kSuccess;
}

int gen(const Arguments& arguments) {
  if (arguments.has("--list-features")) return list_features();
  if (!arguments.has("--seed")) throw BadInput("--seed N is missing; see 'cilfuzz gen --help'");
  campaign::Plan plan{.vary = !arguments.has("--no-vary")};
  for (const std::string& name : arguments.all("--for"))
    plan.lineup.engines.push_back(arguments.engines->resolve(name));
  plan.lineup.avoid = read_avoided(arguments, plan.lineup.engines);
  read_generator_options(arguments, plan);

  const generator::Program program =
      generator::generate(plan.program_for(parse_number("--seed", arguments["--seed"])));
  if (arguments.has("--output")) {
    formats::save_module(arguments["--output"], program.module);
  } else {
    print_result(formats::print_ilasm(program.module));
  }
  return exit_code::kSuccess;
}

std::string feature_names(generator::Portability portability) {
  std::vector<std::string_view> names;
  for (const generator::FeatureInfo& feature : generator::feature_table()) {
    if (feature.portability == portability) names.push_back(feature.name);
  }
  return wrapped(join(names, ", "), 2);
}

}  // namespace

Command gen_command() {
  return {.name = "gen",
          .summary = "Write one generated program.",
          .usage = "--seed N [OPTION...]",
          .parameters = joined(
              {{{"--seed", "N", "The same seed and options always give the same program."},
                {"--list-features", "",
                 "Write no program. List each feature, with its narrowest group and what it adds."},
                {"--output", "FILE",
                 "An assembly if the name ends in .exe or .dll, and otherwise ILAsm text. The default is "
                 "text on standard output.",
                 Occurs::AtMostOnce, "-o"},
                {"--for", "E",
                 "Use all that this engine supports, as 'fuzz' does. The default is what Mono and .NET both "
                 "accept.",
                 Occurs::AnyNumber},
                {"--no-vary", "", "Suit the engine as it is named, and not the mode that the seed picks."}},
               generator_flags()}),
          .notes = fmt::format(
              R"(Portable features:
  {}
Features with one right result, which .NET 10 does not give:
  {}
Features for a runtime that compiles hot methods again:
  {}
Features that call the library of the engine, or else cilfuzz's own:
  {}
Features whose result ECMA-335 leaves open:
  {}
Examples:
  cilfuzz gen --seed 7 -o p.exe
  cilfuzz gen --seed 7 --for jit -o p.il     what 'fuzz' runs for seed 7
  cilfuzz gen --seed 7 --size 100 --features loops,arrays
)",
              feature_names(generator::Portability::Portable), feature_names(generator::Portability::Defined),
              feature_names(generator::Portability::Tiers), feature_names(generator::Portability::Library),
              feature_names(generator::Portability::Open)),
          .run = gen};
}

}  // namespace cilfuzz::cli
