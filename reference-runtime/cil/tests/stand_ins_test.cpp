#include "reference-runtime/cil/stand_ins.hpp"

#include <gmock/gmock.h>

#include "reference-runtime/cil/names.hpp"
#include "reference-runtime/cil/tests/snippets.hpp"
#include "reference-runtime/formats/ilasm/ilasm.hpp"

namespace cilfuzz::cil::testing {
namespace {

using ::testing::Optional;
using ::testing::StartsWith;

Module program(const std::string& main, const std::string& rest) {
  return formats::read_ilasm(".method static void Main() { .entrypoint " + main + " }" + rest, "t.il");
}

const MethodBody& body_of(const Module& module, size_t method) {
  return module.types.front().methods.at(method).body.value();
}

TEST(StandIns, MakeTheProgramValidAndKeepTheReason) {
  Module module = program("ret", ".method static void Bad() { add ret }");
  EXPECT_FALSE(replace_invalid_bodies(module, {}, Start::EntryPoint));
  EXPECT_EQ(summarize(validate(module, {})), "");
  for (const Module& form : {module, formats::read_ilasm(formats::print_ilasm(module), "t.il")}) {
    EXPECT_EQ(fault_behind(form, body_of(form, 0)), std::nullopt);
    EXPECT_THAT(fault_behind(form, body_of(form, 1)), Optional(StartsWith("<Module>::Bad IL_0000 (add): ")));
  }
}

TEST(StandIns, ThrowWhatDotNetDoes) {
  const std::vector<std::pair<std::string, std::string>> cases{
      {"endfinally", "System.InvalidProgramException"},
      {"call void C::Absent() ret", "System.MissingMethodException"},
      {"ldsfld int32 C::absent pop ret", "System.MissingFieldException"},
      {"ldsfld int32 C::fixed pop ret", "System.MissingFieldException"},
      {"ldtoken !!3 pop ret", "System.BadImageFormatException"},
  };
  for (const auto& [code, exception] : cases) {
    Module module = program(
        "ret", ".class C { .field static literal int32 fixed } .method static void Bad() { " + code + " }");
    ASSERT_FALSE(replace_invalid_bodies(module, {}, Start::EntryPoint)) << code;
    EXPECT_EQ(describe(module, module[body_of(module, 1).code.at(1).method()].owner), exception);
  }
}

TEST(StandIns, LeaveAnOverrideOfNothingToTheLoader) {
  Module module = program("ret", ".class C { .method virtual void M() { .override C::Absent ret } }");
  EXPECT_FALSE(replace_invalid_bodies(module, {}, Start::EntryPoint));
  EXPECT_EQ(summarize(validate(module, {})), "undefined-method");
}

TEST(StandIns, DoNotHelpAProgramThatCannotStart) {
  Module module = program("add ret", "");
  EXPECT_EQ(replace_invalid_bodies(module, {}, Start::EntryPoint).value().rule, "stack-underflow");
  EXPECT_EQ(summarize(validate(module, {})), "stack-underflow@add");
  EXPECT_FALSE(replace_invalid_bodies(module, {}, Start::AnyMethod));

  module = program(
      "ret",
      ".method static void Bad() { add ret } .class C { .field public int32 f .field public int32 f }");
  EXPECT_EQ(replace_invalid_bodies(module, {}, Start::AnyMethod).value().rule, "duplicate-field");
}

}  // namespace
}  // namespace cilfuzz::cil::testing
