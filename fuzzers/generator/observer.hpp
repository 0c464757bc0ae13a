// Observation code: it folds values into a 64-bit hash and prints it. Each helper method is added to the
// class `Observe` when it is first needed.
#pragma once

#include <map>
#include <optional>
#include <string_view>
#include <utility>
#include <vector>

#include "fuzzers/generator/context/context.hpp"

namespace cilfuzz::generator {

class Observer {
 public:
  /// The trace is a static field, in which a method leaves the hash of what it saw until the next line is
  /// printed. Not every runtime has such a field of 64 bits.
  Observer(Context& context, bool has_wide_trace);

  /// Stack: nothing -> hash.
  void load_trace(Emitter& code) const;
  /// Stack: hash -> nothing.
  void store_trace(Emitter& code) const;

  /// Stack: hash, value -> hash.
  void fold(Emitter& code, const Type& type);
  /// Stack: number -> nothing. Adds it to the trace.
  void trace_number(Emitter& code, Kind kind);
  /// Stack: exception -> nothing. Adds the exception's class to the trace.
  void trace_exception(Emitter& code);
  /// Stack: nothing -> the hash of every static field and of what it refers to.
  void hash_state(Emitter& code);

  /// Stack: value -> the same, with a number in place of each NaN. Its bits may then be looked at.
  void replace_nans(Emitter& code, const Type& type);

  /// Stack: reference -> the same, of which a compiler knows nothing but its type.
  void conceal(Emitter& code, cil::TypeId type);
  enum class Inlining : uint8_t { Always, Never };
  /// Stack: number -> the same, as the result of a call.
  void pass_through_call(Emitter& code, Kind kind, Inlining inlining);
  /// Stack: value, address of a `place`, new value for that -> the first value, as the result of a call.
  void touch(Emitter& code, const Type& type, const Type& place);
  /// Such a place is given no new value. Its lowest bit is inverted.
  static bool changes_by_itself(const Type& place);

  /// Stack: managed pointer -> the same, which a compiler must take to have escaped.
  void conceal_pointer(Emitter& code, const Type& pointer);
  /// Leaves bytes other than zero where the frames of earlier calls were, and that of the next will be.
  void soil_stack(Emitter& code);

  /// Stack: hash -> nothing. Prints a line. Argument 0 of the calling method is the name of the input.
  void print(Emitter& code, std::string_view label);
  /// Stack: exception -> nothing. Prints a line, as print() does.
  void print_exception(Emitter& code, std::string_view label);
  /// Pushes `text`, unless the program has no labels.
  void push_label(Emitter& code, std::string_view text);

  /// Adds a method to the observation code.
  cil::MethodRefId define(std::string name, cil::TypeId result, std::vector<cil::TypeId> parameters,
                          Emitter& code);

 private:
  void call_with_labels(Emitter& code, cil::MethodRefId method, std::string_view label);
  void call_console(Emitter& code, const char* name, TypeKind parameter);
  void fold_shallow(Emitter& code, const Type& type);
  cil::MethodRefId folder_of(const Type& type);
  void fold_float(Emitter& code);
  static void mix_halves(Emitter& code);
  void fold_lanes(Emitter& code, const Type& type);
  void fold_fields(Emitter& code, const Type& type);
  void fold_elements(Emitter& code, const Type& type);
  void fold_cells(Emitter& code, const Type& type);
  void fold_nullable(Emitter& code, const Type& type);
  cil::MethodRefId box_folder();
  cil::MethodRefId classifier();
  cil::MethodRefId printer();

  Context& context_;
  bool has_wide_trace_;
  const Type& holder_;
  cil::FieldRefId trace_;
  std::vector<std::pair<const Type*, cil::MethodRefId>> folders_;
  std::map<cil::TypeId, cil::MethodRefId> nan_replacers_;
  std::map<std::pair<Kind, Inlining>, cil::MethodRefId> identities_;
  std::map<std::pair<cil::TypeId, cil::TypeId>, cil::MethodRefId> touchers_;
  std::optional<cil::MethodRefId> concealer_;
  std::optional<cil::MethodRefId> box_folder_;
  std::optional<cil::MethodRefId> integer_tracer_;
  std::optional<cil::MethodRefId> float_tracer_;
  std::optional<cil::MethodRefId> classifier_;
  std::optional<cil::MethodRefId> printer_;
  std::optional<cil::MethodRefId> exception_printer_;
  std::optional<cil::MethodRefId> state_;
  std::map<cil::TypeId, cil::MethodRefId> pointer_concealers_;
  std::optional<cil::MethodRefId> soiler_;
};

}  // namespace cilfuzz::generator
