// The engine file that `probe` writes.
#pragma once

#include <string>
#include <vector>

#include "fuzzers/probe/probe.hpp"

namespace cilfuzz::cli {

/// Of an opcode, a member or a feature, since an earlier probe.
struct Change {
  std::string name;
  probe::Status before = probe::Status::Works;
  probe::Status now = probe::Status::Works;
};

/// Since the probe that wrote the file at `path`, or else the engine's own file. None if neither is from a
/// probe.
std::optional<std::vector<Change>> changes_since(const std::string& path, const verdict::Runtime& engine,
                                                 const probe::Conformance& conformance);

/// Throws BadInput unless write_engine_file() would find nothing amiss with the engine, and with what is at
/// `path`.
void require_writable(const std::string& path, const verdict::Runtime& engine);

/// Keeps every key of the user's, from the engine's own file or else from the file that is at `path`.
void write_engine_file(const std::string& path, const verdict::Runtime& engine,
                       const probe::Conformance& conformance);

}  // namespace cilfuzz::cli
