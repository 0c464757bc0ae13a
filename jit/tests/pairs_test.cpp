// Every operation on longs, at the edges of both words. On x86-64 each is one instruction, so that back end
// gives the expected results.
#include <fmt/core.h>

#include "jit/tests/rig.hpp"

namespace cilfuzz::jit {
namespace {

constexpr std::array<uint32_t, 5> kWords{0, 1, 0x7fffffff, 0x80000000, 0xffffffff};

std::vector<uint64_t> edges() {
  std::vector<uint64_t> all{31, 32, 33, 63};
  for (const uint64_t high : kWords) {
    for (const uint32_t low : kWords) all.push_back(high << 32 | low);
  }
  return all;
}

/// Prints what `code` makes of every two edges: with the second in a variable, and with it as a constant.
cil::Module program_for(std::string_view code) {
  std::string methods;
  std::string calls;
  const auto add_method = [&](std::string_view name, std::string_view second) {
    methods += fmt::format(R"(.method static void {}(int64, int64) noinlining {{
      .try {{ ldarg.0 {} {} call void [mscorlib]System.Console::WriteLine(int64) leave done }}
      catch [mscorlib]System.ArithmeticException {{
        callvirt instance class [mscorlib]System.Type object::GetType()
        call void [mscorlib]System.Console::WriteLine(object) leave done }}
      done: ret }}
)",
                           name, second, code);
  };
  add_method("Variable", "ldarg.1");
  for (const uint64_t right : edges()) {
    add_method(fmt::format("By{}", right), fmt::format("ldc.i8 {:#x}", right));
    calls += fmt::format(
        "ldarg.0 ldc.i8 {0:#x} call void Variable(int64, int64) ldarg.0 dup call void By{0}(int64, int64)\n",
        right);
  }
  methods += fmt::format(
      ".method static void Row(int64) noinlining {{ {} ret }}\n.method static void Main() {{ .entrypoint\n",
      calls);
  for (const uint64_t left : edges()) methods += fmt::format("ldc.i8 {:#x} call void Row(int64)\n", left);
  return formats::read_module(".assembly extern mscorlib {} .assembly test {}\n" + methods + "ret }",
                              "test.il");
}

TEST(Pairs, GiveWhatAWholeRegisterDoes) {
  Engine wide(machines::make_unicorn());
  Engine narrow(machines::make_unicorn(vm::kX86), {.verifies_ir = true});
  for (const std::string_view code : {"add",
                                      "sub",
                                      "mul",
                                      "div",
                                      "div.un",
                                      "rem",
                                      "rem.un",
                                      "and",
                                      "or",
                                      "xor",
                                      "add.ovf",
                                      "add.ovf.un",
                                      "sub.ovf",
                                      "sub.ovf.un",
                                      "mul.ovf",
                                      "mul.ovf.un",
                                      "neg xor",
                                      "not add",
                                      "conv.i4 shl",
                                      "conv.i4 shr",
                                      "conv.i4 shr.un",
                                      "ceq conv.i8",
                                      "clt conv.i8",
                                      "clt.un conv.i8",
                                      "cgt conv.i8",
                                      "cgt.un conv.i8",
                                      "xor conv.r4 conv.i8",
                                      "xor conv.r8 conv.i8",
                                      "xor conv.r.un conv.u8",
                                      "xor conv.ovf.i4 conv.i8",
                                      "xor conv.ovf.u4 conv.u8",
                                      "xor conv.i1 conv.i8"}) {
    const cil::Module program = program_for(code);
    const vm::RunResult expected = vm::run_program(wide.vm(), program);
    ASSERT_EQ(expected.ending, vm::Ending::Exited) << code;
    EXPECT_TRUE(vm::run_program(narrow.vm(), program).output == expected.output) << code;
  }
}

TEST(Pairs, HoldTheFuel) {
  Engine engine(machines::make_unicorn(vm::kX86));
  const auto counting_to = [](int count) {
    return formats::read_module(fmt::format(R"(.assembly extern mscorlib {{}} .assembly test {{}}
      .method static void Main() {{ .entrypoint ldc.i4 {} again: ldc.i4.1 sub dup brtrue again pop ret }})",
                                            count),
                                "test.il");
  };
  // The low word wraps around after ten turns.
  engine.set_limits({.fuel = (uint64_t{1} << 32) + 10});
  EXPECT_EQ(vm::run_program(engine.vm(), counting_to(100)).ending, vm::Ending::Exited);
  EXPECT_THAT(engine.fuel_used(), testing::AllOf(testing::Ge(100U), testing::Le(110U)));
  engine.set_limits({.fuel = 50});
  vm::run_program(engine.vm(), counting_to(100));
  EXPECT_EQ(engine.fault_kind(), MachineFault::Kind::OutOfFuel);
}

}  // namespace
}  // namespace cilfuzz::jit
