// Which static fields keep the value that their class's constructor gave them.
#pragma once

#include <optional>
#include <string_view>
#include <unordered_set>

#include "reference-runtime/vm/metadata/metadata_cache.hpp"

namespace cilfuzz::jit {

/// `initonly` is not enough. Unverifiable code can write such a field all the same, and the interpreter then
/// sees the new value. So the program is searched for such code, once in a run.
class ReadOnlyStatics {
 public:
  void reset() { written_.reset(); }

  /// Only a field of the program's own assembly can be among them.
  bool contains(vm::MetadataCache& metadata, const vm::Field& field);

 private:
  /// By name, since resolving a reference would load its class.
  std::optional<std::unordered_set<std::string_view>> written_;
};

}  // namespace cilfuzz::jit
