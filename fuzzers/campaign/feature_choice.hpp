// Which of the generator's features to use for a set of engines.
#pragma once

#include <span>
#include <string>

#include "fuzzers/campaign/findings/known_bugs.hpp"
#include "fuzzers/generator/features.hpp"

namespace cilfuzz::campaign {

/// `wanted` and `avoided` are the user's lists. A group, or an empty `wanted`, stands for what every engine
/// supports and no known bug rules out. A feature that is wanted by name is used whatever they say. With no
/// engine, the default is what Mono and .NET both accept. Throws BadInput for an unknown name.
generator::FeatureSet choose_features(std::span<const verdict::EngineSpec> engines,
                                      std::span<const KnownBug> bugs, const std::string& wanted,
                                      const std::string& avoided);

/// If not, a failure that looks like it is of another bug.
bool can_happen(const KnownBug& bug, const generator::FeatureSet& features);

}  // namespace cilfuzz::campaign
