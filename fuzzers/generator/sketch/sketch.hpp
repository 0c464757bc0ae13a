// A sketch is a small method over two arrays and a few integers, in which nothing is guarded. Any expression
// may be an index, a divisor or a bound, any statement may change a counter, and a jump may go anywhere. The
// generator runs it, and keeps only the inputs for which it ends and has one right result.
#pragma once

#include <array>
#include <optional>
#include <vector>

#include "fuzzers/generator/context/context.hpp"

namespace cilfuzz::generator::sketch {

/// The operand of a step that is a `call`.
enum class Callee : uint8_t { Trace, Hide, Min, Max };

/// An instruction in its long form. `ldloc` and `stloc` serve for arguments too, `ldc.i4` for any constant,
/// and `ldlen` gives an int32.
struct Step {
  Opcode opcode = Opcode::Nop;
  Kind kind = Kind::Int32;  ///< Of the numbers that it takes, or of a constant.
  int64_t operand = 0;      ///< A constant, a Callee, or the number of a variable, a label or a table.

  bool has_label() const {
    return opcode == Opcode::LabelMark || cil::info(opcode).operand == cil::OperandKind::Target;
  }
};
using Code = std::vector<Step>;

/// By their labels: the try block is from `begin` to `handler`, and the handler from there to `end`.
struct Clause {
  int64_t begin = 0;
  int64_t handler = 0;
  int64_t end = 0;
  const Catchable* type = nullptr;
};

/// The variables begin with the parameters, and those with the arrays.
inline constexpr size_t kArrays = 2;
inline constexpr size_t kParameters = kArrays + 3;

/// Where the arrays are. Outside parameters they are loaded anew at each use, so only what a compiler knows
/// of memory tells it that two uses are of one array.
enum class Home : uint8_t { Parameters, Statics, Rows };

struct Sketch {
  Home home = Home::Parameters;
  TypeKind element = TypeKind::I4;  ///< An integer type; or Object, for arrays of boxed int32 and nulls.
  std::vector<TypeKind> variables;  ///< That of an array is Object.
  Code code;                        ///< It returns an int32.
  int64_t labels = 0;
  std::vector<std::vector<int64_t>> tables;
  std::vector<Clause> clauses;  ///< Inner ones first.
};

/// For each parameter: its value, or the length of its array.
using Input = std::array<int64_t, kParameters>;
inline constexpr int64_t kNullArray = -1;
/// As the second length: both parameters are one array.
inline constexpr int64_t kSameArray = -2;

/// An array of length n starts with (kElementStride * index + n) % kElementRange - 1 at each index, so that
/// its elements serve as indices too. A zero is null in an array of objects.
inline constexpr int kElementStride = 5;
inline constexpr int kElementRange = 8;

Sketch draw(Context& context, uint32_t size);

struct Rehearsal {
  std::vector<Input> inputs;
  std::vector<Input> quiet;  ///< Those for which nothing is thrown, even to be caught.
  Exceptions throws = 0;     ///< What leaves the sketch for some of them.
};

/// Looks for inputs that between them take each branch both ways, meet each comparison and each bound at its
/// edge, and throw wherever they can. None if they would leave much of the sketch untried.
std::optional<Rehearsal> rehearse(Context& context, const Sketch& sketch);

}  // namespace cilfuzz::generator::sketch
