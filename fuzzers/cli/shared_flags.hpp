// The flags that several commands have in common: each group is declared and read in one place.
#pragma once

#include <initializer_list>
#include <vector>

#include "fuzzers/campaign/campaign.hpp"
#include "fuzzers/cli/command.hpp"

namespace cilfuzz::cli {

using Parameters = std::vector<Parameter>;

Parameters joined(std::initializer_list<Parameters> groups);

Parameter file_operand();
Parameter json_flag();

/// --engine, --gc-stress and --check-heap.
Parameters engine_flags(const engines::Registry& engines, Occurs occurs);
/// Those, --reference and --baseline.
Parameters comparison_flags(const engines::Registry& engines, Occurs occurs = Occurs::AnyNumber);
Parameter avoid_flag();
/// That, and what the profile `csharp` avoids if --features or one of the engines asks for it.
std::string read_avoided(const Arguments& arguments, std::span<const verdict::Runtime> engines = {});
/// It has at least one engine, and no two the same. It also reads --also and --avoid.
compare::Lineup read_lineup(const Arguments& arguments);
verdict::Runtime read_engine(const Arguments& arguments);
/// Throws BadInput unless each of its runtimes runs a trivial program.
void prepare(const compare::Lineup& lineup);

/// --max-steps and --timeout.
Parameters limit_flags(const compare::Limits& defaults);
compare::Limits read_limits(const Arguments& arguments, compare::Limits defaults);

/// --size, --features, --avoid and --no-avoid.
Parameters generator_flags();
/// Fills in the program, without its seed, and the known bugs, to suit the plan's engines.
void read_generator_options(const Arguments& arguments, campaign::Plan& plan);

/// The generator's flags, and --no-vary.
Parameters plan_flags();
/// Also reads the engines and --seed.
/// `examine` may change what the runtimes say of themselves, once they are known to work.
campaign::Plan read_plan(const Arguments& arguments, uint64_t default_seed,
                         const std::function<void(compare::Lineup&)>& examine = {});

/// --out, --known and --also.
Parameters findings_flags();
std::string read_out(const Arguments& arguments);

Parameter jobs_flag();
size_t read_jobs(const Arguments& arguments);

}  // namespace cilfuzz::cli
