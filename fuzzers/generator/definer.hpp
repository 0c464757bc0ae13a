// Defines a program's methods, callees before callers.
#pragma once

#include <string>
#include <vector>

#include "fuzzers/generator/grammar.hpp"
#include "fuzzers/generator/sketch/sketcher.hpp"

namespace cilfuzz::generator {

/// A method that the driver calls with each input.
struct Entry {
  std::string name;
  Callable callable;
  /// Worth hashing all static and heap state for. Small methods share one such hash.
  bool is_large = false;
  bool runs_once = false;  ///< It runs long, or has inputs of its own.
};

/// What is decided about a method before its body is generated.
struct Plan {
  std::string name;
  const Type* owner = nullptr;
  Signature signature;
  uint32_t size = 0;
  bool may_throw = false;
  uint32_t flags = 0;  ///< cil::method_flags
  bool is_large = false;
  bool is_recursive = false;  ///< Its first parameter is its fuel.
};

class Definer {
 public:
  /// Most static methods go in `holder`.
  Definer(Context& context, Observer& observer, const Type& holder);

  /// Brings the program to about `size` instructions. If it has static fields, the first entry sets them all.
  std::vector<Entry> define_all(uint32_t size);

  /// For the root of a family.
  Plan plan_virtual(const Type& owner);
  /// Small enough to inline.
  uint32_t small_size();
  /// An abstract method gets no body, and no entry.
  Callable define(const Plan& plan);
  /// Offers it to `callvirt`.
  void publish_slot(const Callable& slot);

 private:
  uint32_t generated() const { return static_cast<uint32_t>(context_.program.subject_instructions); }
  Plan plan_plain(const char* prefix, uint32_t hosted_percent, int usual_parameters);
  bool allow_throwing();

  void define_constructor(Type& type);
  void define_setup();
  void define_batch(uint32_t size);
  void define_families(uint32_t size);
  void define_small();
  void define_kernel();
  void define_sketches(uint32_t size);
  void define_large(uint32_t size);
  void define_long_running();
  Callable define_body(const Plan& plan);
  uint32_t any_inlining();
  void add_entry(const Callable& callable);
  Callable finish(Method& m, const Type& owner, const std::string& name, uint32_t flags,
                  uint32_t implementation);

  // In static_classes.cpp.
  void define_lazy_class();
  void define_readonly_class();
  void define_doomed_class();
  const Type& declare_static_class(const char* prefix, bool is_precise);
  void define_static_methods(const Type& type, std::span<const Field> fields, bool is_precise);

  // In forwarders.cpp.
  void define_forwarders(uint32_t size);
  void define_forwarder(const Callable& callee);

  // In expression_kernels.cpp.
  /// They take a share of `room`.
  void define_expression_kernels(uint32_t room);

  // In statement_kernels.cpp.
  /// They take a share of `room`, and leave the rest to large methods.
  void define_statement_kernels(uint32_t room);

  // In sequence_methods.cpp.
  void define_sequence_methods();

  // In unmanaged_calls.cpp.
  void define_unmanaged_call();

  Context& context_;
  Random& random_;
  Observer& observer_;
  const Type& holder_;
  uint32_t size_ = 0;  ///< Of the whole program, as it was asked for.
  Grammar numeric_;
  Grammar full_;
  uint32_t kernel_percent_ =
      random_.pick({10U, 20U, 35U, 50U, 70U});  ///< Of the code, if the program calls the library.
  uint32_t sketch_percent_ = random_.pick({5U, 10U, 20U, 40U});
  sketch::Sketcher sketcher_{context_, observer_, holder_};
  std::vector<Entry> entries_;
};

}  // namespace cilfuzz::generator
