// A program that calls methods of the core library on edge values and random ones, and prints each result.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "reference-runtime/cil/module.hpp"

namespace cilfuzz::engines {

/// A number, or a struct that is only a row of numbers of one type. It has no padding.
struct PlainType {
  enum class Lane : uint8_t { Bool, Int8, Int16, Int32, Int64, Half, Single, Double };

  Lane lane = Lane::Int32;
  uint32_t size = 0;

  uint32_t lane_size() const;
  bool is_nan(uint64_t lane_bits) const;
};

/// One method, with its type arguments. Each round prints a line: the words of the result, or "!" and the
/// class of an exception.
struct LibraryCall {
  std::string method;                 ///< In ILAsm.
  std::vector<PlainType> parameters;  ///< With `this`.
  PlainType result;
  uint32_t first_round = 0;
  /// A method that takes or gives anything but plain data is not called. It has one round, which only loads
  /// it.
  uint32_t rounds = 1;
  std::string code;  ///< Of one round.
};

struct Sample {
  uint32_t seed = 0;
  bool is_full = false;  ///< Every type of lane for each generic method, and more rounds.
  uint32_t vector_size = 16;
};

/// For the public methods of a class, by its full name. Empty if the core library lacks it.
std::vector<LibraryCall> calls_of(const std::string& class_name, const Sample& sample);

/// With no argument it buffers its output, which only .NET can do.
cil::Module program_making(const std::vector<LibraryCall>& calls, const Sample& sample);

/// The lanes of each argument, in hexadecimal.
std::string describe_arguments(const cil::Module& program, const LibraryCall& call, uint32_t round);

}  // namespace cilfuzz::engines
