// What the oracle makes of vectors, and the size of Vector<T> on each engine of ours.
#include <fmt/core.h>
#include <gtest/gtest.h>

#include "oracles/engines/engines.hpp"
#include "oracles/interpreter/interpreter.hpp"
#include "reference-runtime/formats/ilasm/ilasm.hpp"

namespace cilfuzz::engines {
namespace {

using interpreter::Rule;

/// In `code`, V is the class Vector128 and V<T> its struct, and N<T> is Vector<T>.
cil::Module program(std::string code) {
  const auto replace = [&](std::string_view from, std::string_view to) {
    for (size_t at = code.find(from); at != std::string::npos; at = code.find(from, at + to.size()))
      code.replace(at, from.size(), to);
  };
  replace("V::", "[mscorlib]System.Runtime.Intrinsics.Vector128::");
  replace("V<", "valuetype [mscorlib]System.Runtime.Intrinsics.Vector128`1<");
  replace("N<", "valuetype [mscorlib]System.Numerics.Vector`1<");
  replace("print", "call void [mscorlib]System.Console::WriteLine(int32)");
  return formats::read_ilasm(
      ".assembly extern mscorlib {} .assembly test {}"
      ".method static void Main() { .entrypoint .maxstack 16 " +
          code + " ret }",
      "test.il");
}

/// Four floats, given as their bits. Those are the program's own, even if they make a NaN.
std::string floats(uint32_t a, uint32_t b, uint32_t c, uint32_t d) {
  return fmt::format(
      "ldc.i4 {:#x} ldc.i4 {:#x} ldc.i4 {:#x} ldc.i4 {:#x} "
      "call V<int32> V::Create(int32, int32, int32, int32) "
      "call V<float32> V::AsSingle<int32>(V<!!0>) ",
      a, b, c, d);
}
std::string floats(uint32_t bits) { return floats(bits, bits, bits, bits); }

std::string unary(std::string_view name) { return fmt::format("call V<!!0> V::{}<float32>(V<!!0>) ", name); }
std::string binary(std::string_view name) {
  return fmt::format("call V<!!0> V::{}<float32>(V<!!0>, V<!!0>) ", name);
}

constexpr uint32_t kSignallingNaN = 0x7F800123;
constexpr uint32_t kOne = 0x3F800000;
constexpr uint32_t kTwoToThe24 = 0x4B800000;
constexpr uint32_t kNegativeZero = 0x80000000;

class Vectors : public testing::Test {
 protected:
  interpreter::Judgement check_bits_of_last_lane(const std::string& code) {
    return oracle_.check(program(code + "call V<int32> V::AsInt32<float32>(V<!!0>) ldc.i4.3 "
                                        "call !!0 V::GetElement<int32>(V<!!0>, int32) print"));
  }

  bool is_left_to_platform(const std::string& code) {
    EXPECT_EQ(vm::run_program(oracle_.vm(), program(code + "pop")).ending, vm::Ending::Exited);
    return !oracle_.open_behaviour().empty() && oracle_.open_behaviour().front().rule == Rule::PlatformResult;
  }

  interpreter::Interpreter oracle_;
};

TEST_F(Vectors, TheBitsOfAComputedNaNAreIndeterminate) {
  for (const char* name : {"Add", "Multiply", "Min", "MaxNumber", "MaxMagnitude"}) {
    const auto judgement = check_bits_of_last_lane(floats(kSignallingNaN) + "dup " + binary(name));
    EXPECT_TRUE(judgement.violation && judgement.violation->rule == Rule::NanBits) << name;
  }
}

TEST_F(Vectors, AMovedNaNKeepsItsBits) {
  const auto judgement = check_bits_of_last_lane(
      floats(kSignallingNaN) + unary("Negate") + unary("Abs") + "dup " + binary("BitwiseAnd") +
      "call !!0 V::ToScalar<float32>(V<!!0>) call V<float32> V::Create(float32) ");
  EXPECT_TRUE(judgement.is_well_defined());
  EXPECT_EQ(judgement.result.output, fmt::format("{}\n", kSignallingNaN));
}

TEST_F(Vectors, OnlyResultsOnWhichPlatformsDifferAreLeftToThem) {
  EXPECT_FALSE(is_left_to_platform(floats(kOne) + floats(0) + binary("MinNative")));
  EXPECT_TRUE(is_left_to_platform(floats(kNegativeZero) + floats(0) + binary("MinNative")));
  EXPECT_TRUE(is_left_to_platform(floats(kOne) + floats(kSignallingNaN) + binary("MaxNative")));

  const std::string sum = "call !!0 V::Sum<float32>(V<!!0>) ";
  EXPECT_FALSE(is_left_to_platform(floats(kOne) + sum));
  EXPECT_FALSE(is_left_to_platform(floats(kTwoToThe24, kOne, 0, 0) + sum));
  EXPECT_TRUE(is_left_to_platform(floats(kTwoToThe24, kOne, kOne, 0) + sum));

  const std::string convert = "call V<int32> V::ConvertToInt32Native(V<float32>) ";
  EXPECT_FALSE(is_left_to_platform(floats(kTwoToThe24) + convert));
  EXPECT_TRUE(is_left_to_platform(floats(kSignallingNaN) + convert));
}

TEST(VariableVector, HasTheSizeThatEachRunAsksFor) {
  const cil::Module sizes = program(R"(
      call int32 N<int32>::get_Count() print
      sizeof valuetype [mscorlib]System.ValueTuple`2<N<int32>, int64> print
      ldc.i4.2 newarr N<int32> dup dup
      ldc.i4.1 call N<!0> N<int32>::get_Indices() stelem N<int32>
      ldc.i4.0 call N<!0> N<int32>::get_One() stelem N<int32>
      ldc.i4.1 ldelem N<int32> box N<int32> unbox.any N<int32>
      call !!0 [mscorlib]System.Numerics.Vector::Sum<int32>(N<!!0>) print)");
  for (const char* name : {"interp", "jit", "aot:O0"}) {
    const verdict::Runtime runtime = Registry({jit_engine_type()}).resolve(name);
    verdict::Breadcrumb breadcrumb;
    const std::unique_ptr<verdict::Engine> engine = runtime.type->create(breadcrumb);
    for (const uint32_t size : {32, 64, 16}) {
      const uint32_t count = size / 4;
      const verdict::Observation run = engine->run(runtime.spec, sizes, {.vector_size = size}, {});
      EXPECT_EQ(run.output, fmt::format("{}\n{}\n{}\n", count, size + 8, count * (count - 1) / 2))
          << name << " " << run.reason;
    }
  }
}

}  // namespace
}  // namespace cilfuzz::engines
