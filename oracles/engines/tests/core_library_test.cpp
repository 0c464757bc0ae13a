// Every public method of the core library's numbers and vectors, against unoptimised .NET 10.
//
// CILFUZZ_LIBRARY_SEED=N tries every type of lane, and more arguments, which the number picks.
// CILFUZZ_LIBRARY_ENGINE names another engine than coreclr:minopts.
#include <cstdlib>
#include <sstream>

#include <fmt/core.h>
#include <gtest/gtest.h>

#include "oracles/engines/engines.hpp"
#include "oracles/engines/tests/library_calls.hpp"
#include "oracles/interpreter/interpreter.hpp"
#include "reference-runtime/formats/ilasm/ilasm.hpp"
#include "reference-runtime/vm/methods/internal_call.hpp"

namespace cilfuzz::engines {
namespace {

using Lines = std::vector<std::string>;

Lines lines_of(const std::string& text) {
  Lines lines;
  std::istringstream in(text);
  for (std::string line; std::getline(in, line);) lines.push_back(line);
  return lines;
}

/// A line starts with "?" if its result is left to the platform, or the library refuses the arguments. A
/// rerun gives new NaNs other bits.
Lines interpret(const cil::Module& program, const Sample& sample, bool is_rerun) {
  static constexpr vm::InternalCall kPrintMark{.function = [](vm::Vm& vm, const uint64_t* /*arguments*/) {
    vm.print(vm::Stream::Output, "?");
    return uint64_t{0};
  }};
  static constexpr vm::InternalCall kRefuse{
      .function = [](vm::Vm& vm, const uint64_t* arguments) -> uint64_t {
        kPrintMark.function(vm, arguments);
        throw vm::ManagedError(vm::ExceptionKind::NotSupported);
      }};
  interpreter::Interpreter oracle(
      {.checking = is_rerun, .variation = {.nan = is_rerun ? 0x7FFD'5555'5555'5555U : 0}});
  vm::MetadataCache& metadata = oracle.vm().metadata();
  metadata.core_method("System.Runtime.VirtualMachine", "LeaveToPlatform").internal_call = &kPrintMark;
  metadata.core_method("System.Runtime.VirtualMachine", "Refuse").internal_call = &kRefuse;
  const vm::RunResult result = vm::run_program(oracle.vm(), program,
                                               {.arguments = {"unbuffered"},
                                                .output_limit = SIZE_MAX,
                                                .variation = is_rerun ? 1U : 0U,
                                                .vector_size = sample.vector_size});
  EXPECT_EQ(result.ending, vm::Ending::Exited)
      << result.reason << " " << testing::PrintToString(result.stack);
  return lines_of(result.output);
}

std::vector<uint64_t> lanes_in(const std::string& line, PlainType type) {
  std::vector<uint64_t> lanes;
  const char* next = line.c_str();
  for (uint64_t at = 0, word = 0; at < type.size; at += type.lane_size()) {
    char* end = nullptr;
    if (at % sizeof(word) == 0) {
      word = std::strtoll(next, &end, 10);
      next = end;
    }
    lanes.push_back(word >> (at % sizeof(word) * 8) & UINT64_MAX >> (64 - 8 * type.lane_size()));
  }
  return lanes;
}

/// The bits must be equal, except that a NaN which the rerun changes may be any NaN.
bool agree(PlainType type, const std::string& ours, const std::string& rerun, const std::string& theirs) {
  if (ours == rerun || ours.starts_with('!') || theirs.starts_with('!')) return ours == theirs;
  const auto [first, second, other] =
      std::array{lanes_in(ours, type), lanes_in(rerun, type), lanes_in(theirs, type)};
  for (size_t i = 0; i < first.size(); ++i) {
    const bool are_nans = type.is_nan(first[i]) && type.is_nan(second[i]) && type.is_nan(other[i]);
    if (first[i] == second[i] ? first[i] != other[i] : !are_nans) return false;
  }
  return true;
}

/// Where .NET 10.0.12 contradicts its documentation, even unoptimised. Our own result says which cases those
/// are.
bool is_bug_of_dotnet(const LibraryCall& call, const std::string& ours) {
  const auto is_of = [&](std::string_view name) { return call.method.find(name) != std::string::npos; };
  if (ours.starts_with('!')) return false;
  // The exponent of a subnormal is wrong: it gives -40 for Half.Epsilon.
  if (is_of("System.Half::ILogB(")) {
    const auto exponent = static_cast<int32_t>(lanes_in(ours, call.result).front());
    return exponent >= -24 && exponent < -14;
  }
  // The JIT saturates to 32 bits, and then truncates.
  if ((is_of("Single::ConvertToInteger<") || is_of("Double::ConvertToInteger<")) && call.result.size < 4) {
    const uint64_t sign = uint64_t{1} << (8 * call.result.size - 1);
    const uint64_t rest = lanes_in(ours, call.result).front() & ~sign;
    return rest == 0 || rest == sign - 1;
  }
  return false;
}

std::string describe_result(const std::string& line, PlainType type) {
  if (line.starts_with('!')) return line;
  std::string text;
  for (const uint64_t lane : lanes_in(line, type)) text += fmt::format("{:x} ", lane);
  return text;
}

class CoreLibrary : public testing::TestWithParam<std::vector<std::string>> {
 protected:
  void SetUp() override {
    const char* engine = std::getenv("CILFUZZ_LIBRARY_ENGINE");
    try {
      dotnet_ = Registry().resolve(engine != nullptr ? engine : "coreclr:minopts");
    } catch (const BadInput& error) {
      ASSERT_EQ(engine, nullptr) << error.what();
      GTEST_SKIP() << error.what();
    }
    const char* seed = std::getenv("CILFUZZ_LIBRARY_SEED");
    if (engine == nullptr && dotnet_.version.is_before("10")) GTEST_SKIP() << "this test needs .NET 10";
    if (seed != nullptr) sample_ = {.seed = static_cast<uint32_t>(std::stoul(seed)), .is_full = true};
    sample_.vector_size = std::stoul(run_on_dotnet(formats::read_ilasm(R"(
      .assembly extern mscorlib {} .assembly extern System.Numerics.Vectors {} .assembly size {}
      .method static void Main() {
        .entrypoint
        call int32 valuetype [System.Numerics.Vectors]System.Numerics.Vector`1<uint8>::get_Count()
        call void [mscorlib]System.Console::WriteLine(int32)
        ret
      })",
                                                                       "size.il"))
                                         .at(0));
  }

  Lines run_on_dotnet(const cil::Module& program) const {
    verdict::Breadcrumb breadcrumb;
    std::string output;  // An observation keeps only so much.
    const auto print = [&](vm::Stream /*stream*/, std::string_view text) { output += text; };
    const verdict::Observation run =
        dotnet_.type->create(breadcrumb)
            ->run(dotnet_.spec, program, {.print = print}, {.cpu_time = Seconds(300)});
    EXPECT_EQ(run.outcome, verdict::Outcome::Exited) << run.reason << run.report;
    return lines_of(output);
  }

  verdict::Runtime dotnet_;
  Sample sample_;
};

TEST_P(CoreLibrary, AgreesWithDotnet) {
  std::vector<LibraryCall> calls;
  for (const std::string& name : GetParam())
    std::ranges::move(calls_of(name, sample_), std::back_inserter(calls));
  ASSERT_FALSE(calls.empty());
  const cil::Module program = program_making(calls, sample_);
  const Lines ours = interpret(program, sample_, false);
  const Lines rerun = interpret(program, sample_, true);
  const Lines theirs = run_on_dotnet(program);
  ASSERT_EQ(rerun.size(), ours.size());
  ASSERT_EQ(theirs.size(), ours.size());

  size_t compared = 0;
  for (size_t first = 0; const LibraryCall& call : calls) {
    const bool is_hash = call.method.find("::GetHashCode(") != std::string::npos;
    for (uint32_t round = 0; round < call.rounds; ++round) {
      const size_t line = first + round;
      const bool is_open = ours.at(line).starts_with('?') || (is_hash && ours[line] != rerun[line]);
      if (is_open && theirs[line] != "!System.MissingMethodException") continue;
      // Our library has no constraints, so it also takes a float where .NET wants an integer.
      if (theirs[line] == "!System.Security.VerificationException") break;
      ++compared;
      if (agree(call.result, ours[line], rerun[line], theirs[line]) || is_bug_of_dotnet(call, ours[line]))
        continue;
      ADD_FAILURE() << call.method << "\n  of    " << describe_arguments(program, call, round) << "\n  ours  "
                    << describe_result(ours[line], call.result) << "\n  rerun "
                    << describe_result(rerun[line], call.result) << "\n  .NET  "
                    << describe_result(theirs[line], call.result);
      break;
    }
    first += call.rounds;
  }
  fmt::print("{} methods, {} results, {} of them compared; Vector<T> has {} bytes\n", calls.size(),
             ours.size(), compared, sample_.vector_size);
  EXPECT_GT(compared, ours.size() / 2);
}

std::vector<std::string> with_prefix(const std::string& prefix, std::vector<std::string> names) {
  for (std::string& name : names) name.insert(0, prefix);
  return names;
}

INSTANTIATE_TEST_SUITE_P(
    Classes, CoreLibrary,
    testing::Values(with_prefix("System.Runtime.Intrinsics.Vector64", {"", "`1"}),
                    with_prefix("System.Runtime.Intrinsics.Vector128", {"", "`1"}),
                    with_prefix("System.Runtime.Intrinsics.Vector256", {"", "`1"}),
                    with_prefix("System.Runtime.Intrinsics.Vector512", {"", "`1"}),
                    with_prefix("System.Numerics.Vector", {"", "`1", "2", "3", "4"}),
                    with_prefix("System.", {"Math", "MathF", "BitConverter", "Numerics.BitOperations",
                                            "Buffers.Binary.BinaryPrimitives"}),
                    with_prefix("System.",
                                {"Byte", "SByte", "Int16", "UInt16", "Int32", "UInt32", "Int64", "UInt64",
                                 "IntPtr", "UIntPtr", "Int128", "UInt128", "Boolean", "Char"}),
                    with_prefix("System.", {"Single", "Double", "Half"})),
    [](const auto& row) { return row.param.front().substr(row.param.front().rfind('.') + 1); });

}  // namespace
}  // namespace cilfuzz::engines
