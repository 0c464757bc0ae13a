// The small programs with which a runtime is probed. Each is for one opcode, member or feature, and uses as
// little else as it can.
#pragma once

#include <set>

#include "fuzzers/generator/generator.hpp"
#include "fuzzers/probe/probe.hpp"

namespace cilfuzz::probe {

struct Exercise {
  std::string name;
  /// What it tries that the first exercise of that name does not: "int64", "overflow". Empty for the first.
  std::string aspect;
  /// The aspect has a feature of its own, by which a campaign can keep away from it.
  bool has_feature = false;
  bool expects_exceptions = false;
  cil::Module program;
};

/// For every opcode, and for every library member that the portable features use.
std::vector<Exercise> instruction_exercises();

/// The opcodes that an exercise relies on, apart from its own and those of the smoke program.
std::set<std::string> helpers_of(const Exercise& exercise);

/// Large enough that most programs use their feature, and have virtual methods and sketches.
inline constexpr uint32_t kExerciseSize = 150;

/// A program with a feature, the features that it needs or acts on, and no others. `allowed` says what the
/// runtime is known to have. None if that is not enough.
std::optional<cil::Module> feature_exercise(const generator::FeatureInfo& feature,
                                            generator::Options allowed);

/// Whether a runtime can have its opcodes and the features that it needs, and still not have it. If not, it
/// is only a way to arrange those, and to die of it is a bug.
bool can_be_lacked(generator::Feature feature);

// The rest is for the files that write exercises.

/// `code` is the body of a static method of four int32s, with `locals`. In it, `print.i8` prints an int64,
/// and `print` any other number as one. `declarations` are the classes that it needs.
cil::Module program_with(std::string_view code, std::string_view locals = {},
                         std::string_view declarations = {});

/// Runs the code, and prints a mark if that throws the exception, such as "Overflow".
std::string catching(std::string_view exception, std::string_view code);

/// Those that follow from the opcode table: of constants, variables, arithmetic, branches, loads and stores.
void add_number_exercises(std::vector<Exercise>& exercises);
/// Those that are written out.
void add_snippets(std::vector<Exercise>& exercises);

}  // namespace cilfuzz::probe
