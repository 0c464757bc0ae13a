// The two halves of a probe. In each, a thing is tried in a later round than all that it relies on, so that
// one gap is not blamed on many.
#pragma once

#include "fuzzers/generator/generator.hpp"
#include "fuzzers/probe/examiner.hpp"

namespace cilfuzz::probe {

/// A row for each opcode and member.
std::vector<Row> try_instructions(Examiner& examiner);

/// A row for the group `none`, and for each feature of `allowed`, whose omissions include those that are
/// `missing`.
std::vector<Row> try_features(Examiner& examiner, const generator::Options& allowed,
                              const std::vector<std::string>& missing);

}  // namespace cilfuzz::probe
