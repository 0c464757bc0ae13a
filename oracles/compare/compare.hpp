// Compare. A program and a Lineup of runtimes go in, and a Comparison comes out, with a Verdict on each
// engine. A Judge does that in its own process, and a FileJudge in a worker, which may die.
#pragma once

#include "oracles/compare/agreement.hpp"
#include "oracles/compare/explanation.hpp"
#include "oracles/compare/file_result.hpp"
#include "oracles/compare/isolation.hpp"
#include "oracles/compare/judge.hpp"
#include "oracles/compare/program_file.hpp"
