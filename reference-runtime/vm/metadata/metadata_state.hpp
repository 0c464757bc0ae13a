// What the metadata cache owns. Only its own source files include this.
#pragma once

#include <array>
#include <bit>
#include <deque>
#include <map>
#include <string>
#include <unordered_map>
#include <vector>

#include "reference-runtime/cil/ids.hpp"
#include "reference-runtime/vm/metadata/metadata_cache.hpp"

namespace cilfuzz::vm {

/// The parts that identify something composed, such as a generic definition and its arguments.
class CompositionKey {
 public:
  CompositionKey& operator<<(uintptr_t part) {
    parts_.push_back(part);
    return *this;
  }
  CompositionKey& operator<<(const void* part) { return *this << std::bit_cast<uintptr_t>(part); }
  CompositionKey& operator<<(std::span<Class* const> parts) {
    for (const Class* part : parts) *this << part;
    return *this;
  }

  bool operator==(const CompositionKey&) const = default;

  struct Hash {
    size_t operator()(const CompositionKey& key) const {
      size_t hash = 0;
      for (const uintptr_t part : key.parts_) hash = (hash ^ part) * 0x9E3779B97F4A7C15 + (hash >> 29);
      return hash;
    }
  };

 private:
  std::vector<uintptr_t> parts_;
};

/// There are two of these. The permanent one holds what mentions only the core library, and never points into
/// the transient one, which is dropped with its program.
struct MetadataCache::Tables {
  std::vector<std::unique_ptr<Class>> classes;
  std::vector<std::unique_ptr<Method>> methods;  ///< Those that are no class's members.
  std::unordered_map<CompositionKey, Class*, CompositionKey::Hash> composed_classes;
  std::unordered_map<CompositionKey, Method*, CompositionKey::Hash> composed_methods;
};

struct MetadataCache::State {
  static constexpr uint32_t kTransientNumber = 1U << 31;  ///< The bit of Class::number that picks the table.

  explicit State(const cil::Module& core_library) : core_image(core_library, true) {}

  Image core_image;
  Tables permanent;
  std::array<Class*, cil::index_of(cil::TypeKind::TypedRef) + 1> builtins{};
  std::unordered_map<std::string_view, size_t> core_types;  ///< Top-level names, to indices of definitions.
  Class* variable_vector = nullptr;                         ///< See vector_size.hpp.
  uint32_t vector_size = 16;                                ///< For which the permanent classes are laid out.

  Tables transient;
  std::deque<Image> images;  ///< The program first.
  std::map<std::string, Image*, std::less<>> images_by_name;
  std::map<std::pair<std::string, bool>, Class*> missing_classes;
  AssemblyFinder find_assembly;
  uint32_t loads_in_progress = 0;
};

}  // namespace cilfuzz::vm
