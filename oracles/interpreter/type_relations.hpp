// Which objects are instances of which types, worked out from the rules of I.8.7 by following base classes
// and declared interfaces. The runtime's tables, which compiled code uses, play no part.
#pragma once

#include <cstdint>
#include <unordered_map>
#include <utility>
#include <vector>

#include "reference-runtime/vm/metadata/metadata_cache.hpp"

namespace cilfuzz::interpreter {

enum class Answer : uint8_t {
  No,
  Yes,
  OnlyIfNativeIntIsSized,  ///< No, but some runtimes take arrays of the two as one.
};

/// An enum's underlying type, or else the type itself (I.8.7). It must have its size.
inline const vm::Class& underlying_type(const vm::Class& type) {
  return type.is_enum ? *type.underlying : type;
}

struct PairHash {
  template <class First, class Second>
  size_t operator()(const std::pair<First*, Second*>& pair) const noexcept {
    return std::hash<First*>{}(pair.first) * 31 + std::hash<Second*>{}(pair.second);
  }
};

class TypeRelations {
 public:
  explicit TypeRelations(vm::MetadataCache& metadata) : metadata_(metadata) {}

  void reset() { answers_.clear(); }

  /// Whether an object whose class is `actual` passes `isinst target` (III.4.6).
  Answer test(vm::Class& actual, vm::Class& target) {
    return &actual == &target || target.kind == cil::TypeKind::Object ? Answer::Yes : look_up(actual, target);
  }
  bool is_instance(vm::Class& actual, vm::Class& target) { return test(actual, target) == Answer::Yes; }
  /// I.8.7.1, rule 8: the same type, or two instances of one whose arguments differ as its variance allows.
  bool is_variant_of(vm::Class& from, vm::Class& to);
  /// I.8.7.1, rule 7: a vector seen as a generic collection of a type that its elements are compatible with.
  bool is_vector_collection(vm::Class& from, vm::Class& to);

  /// The interfaces of a class or an interface, inherited ones included, in type declaration order (II.12.2).
  std::vector<vm::Class*> interfaces_of(vm::Class& type);

 private:
  using Question = std::pair<vm::Class*, vm::Class*>;

  Answer look_up(vm::Class& actual, vm::Class& target);
  bool is_compatible(vm::Class& from, vm::Class& to);
  bool is_array_compatible(vm::Class& from, vm::Class& to);
  bool is_element_compatible(vm::Class& from, vm::Class& to);
  bool is_argument_compatible(vm::Class& from, vm::Class& to, uint32_t variance);
  void collect_interfaces(vm::Class& type, std::vector<vm::Class*>& found);

  vm::MetadataCache& metadata_;
  std::unordered_map<Question, Answer, PairHash> answers_;
  std::vector<Question> open_questions_;
  bool met_sized_native_int_ = false;
};

}  // namespace cilfuzz::interpreter
