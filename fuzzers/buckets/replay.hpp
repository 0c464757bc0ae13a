// Whether a finding still fails.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "fuzzers/store/store.hpp"
#include "oracles/engines/engines.hpp"

namespace cilfuzz::buckets {

struct ReplayResult {
  store::Record finding;
  std::string engine;  ///< That ran the program of `run`.
  /// Of the first program that does not pass, or else of the repro.
  compare::FileResult run;
  bool is_of_original = false;

  /// "fails", "original-fails", "fixed", "inconclusive" or "bad-input".
  std::string_view status() const;
};

/// `path` is a finding's folder, one of its files, or a folder with findings below it. Throws BadInput if it
/// holds none.
store::Survey findings_at(const std::string& path);

/// On the finding's own engine, unless another is given.
ReplayResult replay(const store::Record& finding, const std::optional<verdict::Runtime>& engine,
                    const engines::Registry& registry, const compare::Limits& limits,
                    bool runs_original = true);

/// An engine with more options. If it was named with a mode that is not among them, it gets no other.
verdict::EngineSpec with_options(const verdict::Runtime& engine, std::span<const std::string> options);

/// An engine in the mode of one that a finding has recorded, and with the options that a campaign had added.
verdict::EngineSpec as_recorded(const verdict::Runtime& engine, const std::string& recorded,
                                const store::Record& finding);

}  // namespace cilfuzz::buckets
