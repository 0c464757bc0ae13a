#include <fstream>
#include <iterator>

#include <gmock/gmock.h>

#include "reference-runtime/formats/assembly/assembly.hpp"
#include "reference-runtime/formats/ilasm/ilasm.hpp"
#include "reference-runtime/formats/tests/round_trip.hpp"
#include "reference-runtime/formats/tests/scratch.hpp"

namespace cilfuzz::formats {
namespace {

using ::testing::HasSubstr;

std::string reprint(const std::string& text) { return print_ilasm(read_ilasm(text, "t.il")); }
std::string reprint_code(const std::string& code) {
  return reprint(".method static void m() {" + code + "}");
}

/// As the printer lays it out. It holds each construct that Mono's ilasm would get wrong in a plainer form.
constexpr const char* kProgram = R"(.assembly extern mscorlib {
  .ver 4:0:0:0
}
.assembly sample {
  .permissionset reqmin = {[mscorlib]System.Security.Permissions.SecurityPermissionAttribute = {
      property bool 'SkipVerification' = bool(true)}}
}
.module sample.exe

.class public A.Program extends [mscorlib]System.Object {
  .field static int32 'value'
  .field static int32 'a.b'

  .method static int32 Main(string[] args) {
    .entrypoint
    .locals init ([0] int32 total, [1] bool)
    .try {
      .try {
        ldarg.s args
        brtrue.s IL_0006
        ldnull
        throw
      IL_0006:
        leave.s IL_000d
      } filter {
        endfilter
      } /* handler */ {
        leave.s IL_000d
      }
    } finally {
      endfinally
    }
  IL_000d:
    ldloc.s total
    ret
  }

  .method static void Awkward() {
    .locals init ([0] int8 unused)
    initobj valuetype [mscorlib]System.Guid
    newarr valuetype [mscorlib]System.Guid[]
    localloc
    .emitbyte 0xFE .emitbyte 0x19 .emitbyte 0x02  // no. 2
    ldc.r4 0.1
    ldc.r4 7.038530691851209e-26
    ldc.r4 (01 00 C0 7F) /* nan */
    .emitbyte 0x22 .emitbyte 0x01 .emitbyte 0x00 .emitbyte 0x80 .emitbyte 0x7F  // ldc.r4 (01 00 80 7F) /* nan */
    ldc.r8 (01 00 00 00 00 00 F0 7F) /* nan */
    ldc.r8 1.0e+300
    ldc.r8 (00 00 00 00 00 00 00 80) /* -0 */
    ldc.i8 -9223372036854775808
    ldstr "\"quoted\"\n"
    ldstr bytearray (3D D8)
    ret
  }

  .method static void Mixed() {
  IL_0000:
    nop
  IL_0001:
    nop
  IL_0002:
    nop
  IL_0003:
    .try IL_0000 to IL_0001 catch [mscorlib]System.Exception handler IL_0001 to IL_0002
    .try IL_0000 to IL_0001 fault handler IL_0002 to IL_0003
  }
}
)";

TEST(Printer, LaysOutAProgram) { EXPECT_EQ(reprint(kProgram), kProgram); }

TEST(Printer, MeansTheSameToMono) {
  const ScratchFolder folder;
  std::ofstream(folder / "sample.il") << kProgram;
  const CommandResult result = folder.run("ilasm sample.il");
  ASSERT_EQ(result.exit_code, 0) << result.output;
  std::ifstream file(folder / "sample.exe", std::ios::binary);
  const cil::Module assembled =
      read_assembly(std::string(std::istreambuf_iterator<char>(file), {}), "sample.exe");

  // The manifests differ in what each assembler fills in.
  const auto types_of = [](const cil::Module& module) {
    const std::string facts = testing::list_facts(module);
    return facts.substr(facts.find("[type("));
  };
  EXPECT_EQ(first_difference(types_of(read_ilasm(kProgram, "sample.il")), types_of(assembled)), "");
}

TEST(Printer, KeepsZeroingForLocallocWithoutLocals) {
  EXPECT_THAT(reprint_code(".zeroinit localloc"), HasSubstr(".locals init ("));
}

TEST(Printer, SaysValuetypeInATokenBeforeASignatureDoes) {
  EXPECT_THAT(reprint_code("box [x]S newarr valuetype [x]S[]"), HasSubstr("box valuetype [x]S\n"));
}

TEST(Printer, KeepsAnOuterClauseThatComesFirst) {
  EXPECT_THAT(
      reprint_code(
          "A: nop B: nop C: nop D: .try A to C fault handler C to D .try A to B fault handler B to C"),
      HasSubstr(".try IL_0000 to IL_0002 fault handler IL_0002 to IL_0003\n  .try IL_0000 to IL_0001"));
}

TEST(Printer, WidensABranchThatIsOutOfReach) {
  std::string code = "br.s End";
  for (int i = 0; i < 128; ++i) code += " nop";
  EXPECT_THAT(reprint_code(code + " End: ret"), HasSubstr("br IL_0085\n"));
}

TEST(RoundTrip, KeepsEveryFact) {
  check_random_modules([](const cil::Module& module) {
    const cil::Module read = read_ilasm(print_ilasm(module), "random.il");
    RC_ASSERT(first_difference(testing::list_facts(module), testing::list_facts(read)) == "");
  });
}

TEST(RoundTrip, PrintingIsAFixedPoint) {
  check_random_modules([](const cil::Module& module) {
    const std::string text = print_ilasm(module);
    RC_ASSERT(first_difference(text, print_ilasm(read_ilasm(text, "random.il"))) == "");
  });
}

}  // namespace
}  // namespace cilfuzz::formats
