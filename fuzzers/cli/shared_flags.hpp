// The flags that several commands have in common: each group is declared and read in one place.
#pragma once

#include <initializer_list>
#include <vector>

#include "fuzzers/campaign/trial.hpp"
#include "fuzzers/cli/command.hpp"
#include "fuzzers/generator/generator.hpp"
#include "oracles/verdict/engine_spec.hpp"
#include "oracles/verdict/limits.hpp"

namespace cilfuzz::cli {

using Parameters = std::vector<Parameter>;

Parameters joined(std::initializer_list<Parameters> groups);

Parameter file_operand();
Parameter json_flag();

/// --engine, --gc-stress and --check-heap.
Parameters engine_flags(Occurs occurs);
/// Those, and --reference.
Parameters comparison_flags(Occurs occurs = Occurs::AnyNumber);
/// At least one, and no two the same.
std::vector<verdict::EngineSpec> read_engines(const Arguments& arguments);
std::string read_reference(const Arguments& arguments);

/// --max-steps and --timeout.
Parameters limit_flags(const verdict::Limits& defaults);
verdict::Limits read_limits(const Arguments& arguments, verdict::Limits defaults);

/// --size, --features, --avoid and --no-avoid.
Parameters generator_flags();
/// Fills in the program, without its seed, and the known bugs, to suit the plan's engines.
void read_generator_options(const Arguments& arguments, campaign::TrialPlan& plan);

/// The generator's flags, and --no-vary.
Parameters plan_flags();
/// Also reads the engines and --seed.
campaign::TrialPlan read_plan(const Arguments& arguments, uint64_t default_seed);

/// --out and --known.
Parameters findings_flags();
std::string read_out(const Arguments& arguments);

Parameter jobs_flag();
size_t read_jobs(const Arguments& arguments);

}  // namespace cilfuzz::cli
