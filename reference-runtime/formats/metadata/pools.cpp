#include "reference-runtime/formats/metadata/pools.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "reference-runtime/cil/errors.hpp"

namespace cilfuzz::formats::metadata {
namespace {

/// More than either of the other formats allows.
constexpr uint32_t kMaxDepth = 1024;

/// The depth of each entry so far. An entry may be made only of earlier ones.
class Depths {
 public:
  uint32_t of(auto id) const {
    if (cil::index_of(id) >= depths_.size()) corrupt("a type is made of itself, or of a later one");
    return depths_[cil::index_of(id)];
  }

  uint32_t deepest(const std::vector<cil::TypeId>& types) const {
    uint32_t depth = 0;
    for (const cil::TypeId type : types) depth = std::max(depth, of(type));
    return depth;
  }

  void add(uint32_t depth_of_parts) {
    if (depth_of_parts >= kMaxDepth)
      throw LimitExceeded(fmt::format("types nest more than {} deep", kMaxDepth));
    depths_.push_back(depth_of_parts + 1);
  }

 private:
  std::vector<uint32_t> depths_;
};

void check_names(const Pools& pools) {
  Depths depths;
  for (const cil::TypeName& name : pools.names) depths.add(name.enclosing ? depths.of(*name.enclosing) : 0);
}

void check_types(const Pools& pools) {
  Depths depths;
  std::vector<uint32_t> signature_depths(pools.signatures.size());
  const auto depth_of_signature = [&](size_t id) {
    if (id >= pools.signatures.size()) corrupt("a function pointer has no signature");
    const cil::Signature& signature = pools.signatures[id];
    if (signature_depths[id] == 0)
      signature_depths[id] = std::max(depths.of(signature.result), depths.deepest(signature.parameters));
    return signature_depths[id];
  };
  for (size_t id = 0; id < pools.types.size(); ++id) {
    const cil::Type& type = pools.types[id];
    if (type.kind > cil::TypeKind::Pinned || (is_builtin(type.kind) && cil::index_of(type.kind) != id))
      corrupt(fmt::format("type {} is of no known kind", id));
    if (is_builtin(type.kind)) {
      depths.add(0);
      continue;
    }
    const bool is_function = type.kind == cil::TypeKind::FunctionPointer;
    depths.add(std::max({depths.of(type.element), depths.of(type.modifier), depths.deepest(type.arguments),
                         is_function ? depth_of_signature(cil::index_of(type.signature)) : 0}));
  }
}

template <class Entry>
void intern_all(cil::Module& module, std::vector<Entry>& entries) {
  for (size_t id = 0; id < entries.size(); ++id) {
    if (cil::index_of(module.intern(std::move(entries[id]))) != id) corrupt("a reference is listed twice");
  }
}

}  // namespace

void fill_pools(cil::Module& module, Pools pools) {
  check_names(pools);
  check_types(pools);
  intern_all(module, pools.names);
  intern_all(module, pools.types);
  intern_all(module, pools.signatures);
  intern_all(module, pools.methods);
  intern_all(module, pools.fields);
}

}  // namespace cilfuzz::formats::metadata
