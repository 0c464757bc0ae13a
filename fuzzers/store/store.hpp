// Store. A triage::Finding goes into Findings, and becomes a folder. A campaign's Summary goes into its
// Checkpoint. Both come out again as the Holdings of an output folder, which merge() joins with others.
// docs/stored-files.md describes the files.
#pragma once

#include "fuzzers/store/checkpoint.hpp"
#include "fuzzers/store/commands.hpp"
#include "fuzzers/store/finding_files.hpp"
#include "fuzzers/store/findings.hpp"
#include "fuzzers/store/holdings.hpp"
#include "fuzzers/store/merge.hpp"
