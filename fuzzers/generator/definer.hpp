// Defines a program's methods, callees before callers.
#pragma once

#include <string>
#include <vector>

#include "fuzzers/generator/grammar.hpp"

namespace cilfuzz::generator {

/// A method that the driver calls with each input.
struct Entry {
  std::string name;
  Callable callable;
  /// Worth hashing all static and heap state for. Small methods share one such hash.
  bool is_large = false;
};

/// What is decided about a method before its body is generated.
struct Plan {
  std::string name;
  Signature signature;
  uint32_t size = 0;
  bool may_throw = false;
  uint32_t flags = 0;  ///< cil::method_flags
  bool is_large = false;
};

class Definer {
 public:
  /// Static methods go in `holder`.
  Definer(World& world, Observer& observer, const Type& holder);

  /// Brings the program to about `size` instructions. If it has static fields, the first entry sets them all.
  std::vector<Entry> define_all(uint32_t size);

  /// For a method small enough to inline, named by `prefix` and a new number.
  Plan plan_small(const char* prefix, const Type* receiver);
  uint32_t small_size();
  Callable define(const Plan& plan);

 private:
  uint32_t generated() const { return static_cast<uint32_t>(world_.program.subject_instructions); }
  std::string next_name(const char* prefix) { return prefix + std::to_string(names_++); }
  const Type* any_receiver(uint32_t percent);
  Signature any_signature(const Type* receiver, int usual_parameters);
  bool allow_throwing();

  void define_constructor(Type& type);
  void define_setup();
  void define_lazy_class();
  void define_batch(uint32_t size);
  void define_large(uint32_t size);
  Callable finish(Method& m, const Type& owner, const std::string& name, uint32_t flags,
                  uint32_t implementation);

  World& world_;
  Random& random_;
  Observer& observer_;
  const Type& holder_;
  Grammar numeric_;
  Grammar full_;
  std::vector<Entry> entries_;
  uint32_t names_ = 0;
};

}  // namespace cilfuzz::generator
