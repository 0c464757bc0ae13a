// The parts that a program is generated with. Each knows one thing, and none knows of this struct.
//
// Code that declares types or defines methods receives all of them. An idiom receives a Method, which has
// only those that it may use, and cannot change what is in scope.
#pragma once

#include "fuzzers/generator/context/builder.hpp"
#include "fuzzers/generator/context/exception_classes.hpp"
#include "fuzzers/generator/context/generics.hpp"
#include "fuzzers/generator/context/hierarchy.hpp"
#include "fuzzers/generator/context/intrinsics.hpp"
#include "fuzzers/generator/context/library.hpp"
#include "fuzzers/generator/context/scope.hpp"
#include "fuzzers/generator/context/type_table.hpp"

namespace cilfuzz::generator {

struct Context : Widths {
  Context(Random& source, Program& output, const Options& options)
      : Widths{options.target.is_32_bit()},
        random(source),
        program(output),
        catalog(options.catalog),
        omitted(options.omitted) {}
  Context(const Context&) = delete;
  Context& operator=(const Context&) = delete;

  bool has(Feature feature) const { return features.has(feature); }
  /// For a variation that is allowed only with `feature`.
  bool sometimes(Feature feature, uint32_t percent) { return has(feature) && random.percent(percent); }

  Random& random;
  Program& program;
  const library::Catalog* catalog;
  const verdict::Omissions& omitted;
  const FeatureSet& features = program.features;
  cil::Module& module = program.module;

  TypeTable types{module};
  Library library{module};
  Intrinsics intrinsics{catalog, program, types};
  Builder builder{program, types, library};
  Generics generics{module, types};
  Scope scope{types, features};
  Hierarchy hierarchy;
  ExceptionClasses exceptions;
};

}  // namespace cilfuzz::generator
