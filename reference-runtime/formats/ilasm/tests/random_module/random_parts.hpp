// The random values from which random_module() builds definitions.
#pragma once

#include <initializer_list>
#include <random>
#include <string>
#include <vector>

#include "reference-runtime/cil/module.hpp"

namespace cilfuzz::formats::testing {

/// Draws only from the engine, whose sequence the standard fixes, so a seed means the same everywhere.
class RandomParts {
 public:
  RandomParts(cil::Module& module, uint64_t seed);

  uint32_t below(size_t bound) { return static_cast<uint32_t>(engine_() % bound); }
  bool one_in(size_t count) { return below(count) == 0; }
  template <class Value>
  Value pick(std::initializer_list<Value> values) {
    return values.begin()[below(values.size())];
  }
  template <class Value>
  Value pick(const std::vector<Value>& values) {
    return values[below(values.size())];
  }
  /// Each of `bits`, now and then.
  uint32_t some_of(std::initializer_list<uint32_t> bits);
  /// Up to `most` results of `make`.
  template <class Make>
  auto several(size_t most, Make make) {
    std::vector<decltype(make())> values;
    for (size_t left = below(most + 1); left != 0; --left) values.push_back(make());
    return values;
  }

  /// Different from every earlier one.
  std::string name();
  cil::Bytes bytes(size_t count);
  std::u16string text();
  cil::Constant constant();
  cil::Bytes marshal();
  cil::CustomAttributes attributes();
  std::vector<cil::SecurityDeclaration> security();

  cil::TypeId core_class(const char* name);
  cil::TypeId type(unsigned depth = 2);
  /// A type as an instruction or a catch clause names it.
  cil::TypeId type_token();
  cil::Signature signature(unsigned depth = 2);
  cil::MethodBody body(const cil::MethodDef& method, size_t length);

  std::vector<cil::TypeId> named_types;  ///< Class or ValueType, and never generic.
  std::vector<cil::MethodRefId> methods;
  std::vector<cil::FieldRefId> fields;
  uint32_t type_arity = 0;  ///< How many `!n` are in scope.
  uint32_t method_arity = 0;

 private:
  uint64_t integer();
  uint64_t float_bits(cil::TypeKind kind);
  cil::TypeId simple_type();
  cil::TypeId generic_instance(unsigned depth);
  cil::ArrayShape shape();
  cil::MethodRefId method_ref();
  cil::FieldRefId field_ref();
  cil::Instruction instruction(cil::MethodBody& body, const std::vector<cil::Label>& labels,
                               size_t arguments);
  void add_clauses(cil::MethodBody& body, std::span<const cil::Label> labels);

  cil::Module& module_;
  std::mt19937_64 engine_;
  std::vector<std::string> unused_words_;
  uint32_t names_made_ = 0;
};

}  // namespace cilfuzz::formats::testing
