// Changes to a program that keep it valid. They know nothing of the fuzzer that asks for them.
//
// A mutant may loop for ever, throw, or stray into undefined behaviour. The oracle notices the first and the
// last, and such a program is inconclusive.
#pragma once

#include <span>
#include <string>
#include <string_view>

#include "fuzzers/generator/generator.hpp"
#include "fuzzers/generator/random.hpp"
#include "reference-runtime/cil/module.hpp"

namespace cilfuzz::mutator {

using generator::Random;

struct Subject {
  cil::Module& program;  ///< Valid.
  Random& random;
  const cil::Module* other = nullptr;  ///< A valid program to splice from.
  /// The names of the methods that are worth changing. With none, all are.
  std::span<const std::string> live;
  /// What new code may use. With a mix, it also has the types of the programs that were generated with that.
  generator::Options allowed = everything();

  /// All features, and the methods of the core library.
  static generator::Options everything();
};

struct Mutation {
  std::string_view name;
  /// False if it found nowhere to apply. The program then means what it did.
  bool (*apply)(Subject& subject);
  uint8_t weight;
  bool keeps_meaning = false;  ///< The program prints and throws what it did.
};

std::span<const Mutation> all_mutations();

/// Applies one mutation, chosen by weight. False if it found none that applies.
bool mutate(Subject& subject);
/// A run costs far more than a mutation, so most runs try several. One is a splice, if there is another
/// program.
void mutate_several_times(Subject& subject);
/// As mutate(), with a mutation that keeps the meaning.
bool rewrite(Subject& subject);

/// A mutant of `program` as ILAsm text, of at most `max_size` bytes; or nothing, if no such mutant was found.
/// It is a pure function of its arguments.
///
/// `program` and `other` may be text or assemblies. If `other` is a valid program, code is spliced from it.
/// If `program` is not one, a generated program takes its place; and one time in ten, code is spliced from
/// `program` into such a one.
std::string mutate_file(std::string_view program, std::string_view other, uint64_t seed, size_t max_size,
                        const generator::Options& allowed = Subject::everything());

}  // namespace cilfuzz::mutator
