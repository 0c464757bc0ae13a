// Adds sketches to a program: each as a method, with the observation code that calls it with its inputs.
#pragma once

#include <map>

#include "fuzzers/generator/observer.hpp"
#include "fuzzers/generator/sketch/sketch.hpp"

namespace cilfuzz::generator::sketch {

class Storage;

class Sketcher {
 public:
  Sketcher(Context& context, Observer& observer, const Type& holder)
      : context_(context), observer_(observer), holder_(holder) {}

  /// Returns a method without parameters or result, which leaves what the sketch did in the trace. None if no
  /// attempt gave a sketch that is worth keeping.
  std::optional<Callable> define(const std::string& name);

 private:
  const Type& element_of(const Sketch& sketch) const;
  cil::MethodRefId define_inputs(const std::string& name, const Sketch& sketch, const Rehearsal& rehearsal,
                                 cil::MethodRefId caller);
  cil::MethodRefId define_sketch(const std::string& name, const Sketch& sketch, const Storage& storage);
  void emit_call(Emitter& code, const Step& step);
  cil::MethodRefId define_caller(const std::string& name, const Sketch& sketch, const Storage& storage,
                                 cil::MethodRefId callee, bool throws);
  void trace_array(Emitter& code, const Type& type, uint32_t local);
  cil::MethodRefId array_maker(const Type& element);

  Context& context_;
  Observer& observer_;
  const Type& holder_;
  std::map<cil::TypeId, cil::MethodRefId> array_makers_;
};

}  // namespace cilfuzz::generator::sketch
