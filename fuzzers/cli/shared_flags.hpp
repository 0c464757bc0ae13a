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
Parameters comparison_flags();
/// At least one, and no two the same.
std::vector<verdict::EngineSpec> read_engines(const Arguments& arguments);

/// --max-steps and --timeout.
Parameters limit_flags(const verdict::Limits& defaults);
verdict::Limits read_limits(const Arguments& arguments, verdict::Limits defaults);

/// --size, --features and --avoid.
Parameters generator_flags();
/// Keeps to what the engines support. With no engine, that is what Mono and .NET both accept. The seed is
/// left for the caller.
generator::Options read_generator_options(const Arguments& arguments,
                                          const std::vector<verdict::EngineSpec>& engines);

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
