// Puts failures down to bugs. A triage::Failure goes into an Inquiry, which has it peeled, reduced, stored
// and reported as need be. Out come the buckets of a Ledger that it belongs to: one for each bug, new or
// known. triage_files() does that for programs in files, and replay() asks whether a stored bug is still
// there.
#pragma once

#include "fuzzers/buckets/file_triage.hpp"
#include "fuzzers/buckets/inquiry.hpp"
#include "fuzzers/buckets/pending.hpp"
#include "fuzzers/buckets/replay.hpp"
