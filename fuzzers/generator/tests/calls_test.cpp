// Side effects inside expressions, calls in tail position, and pointers as results.
#include <functional>

#include <gtest/gtest.h>

#include "fuzzers/generator/tests/samples.hpp"

namespace cilfuzz::generator {
namespace {

using cil::Opcode;

/// A subject instruction that names a method.
struct Call {
  const cil::Module& module;
  const cil::MethodDef& caller;
  uint32_t at;

  const cil::Instruction& instruction() const { return caller.body->code[at]; }
  const cil::MethodRef& callee() const { return module[instruction().method()]; }
  bool is_last() const { return caller.body->code[at + 1].opcode() == Opcode::Ret; }
  bool gives_pointer() const {
    return module[module[callee().signature].result].kind == cil::TypeKind::ByRef;
  }
};

bool has_call(const FeatureSet& features, const std::function<bool(const Call&)>& suits) {
  bool found = false;
  for (uint64_t seed = 0; seed < 100 && !found; ++seed) {
    const Program program = generate({.seed = seed, .size = 600, .features = features});
    visit_subject(program, [&](const cil::MethodDef& method, uint32_t at) {
      found = found || (method.body->code[at].holds() == cil::Instruction::Holds::Method &&
                        suits({program.module, method, at}));
    });
  }
  return found;
}

void expect_only_with(const std::string& feature, const std::string& others,
                      const std::function<bool(const Call&)>& suits) {
  const std::string all = feature + "," + others;
  EXPECT_TRUE(has_call(select_features(all, ""), suits));
  EXPECT_FALSE(has_call(select_features(all, feature), suits));
}

TEST(Calls, ChangeWhatOtherOperandsRead) {
  expect_only_with("side-effects", "pointer-results,structs", [](const Call& call) {
    return call.callee().name.starts_with("Touch") && call.gives_pointer();
  });
}

TEST(Calls, AreForwardedWithANullableMadeFromAParameter) {
  expect_only_with("forwarders", "nullables,many-arguments", [](const Call& call) {
    return call.caller.name.starts_with('F') && call.callee().name == ".ctor";
  });
}

TEST(Calls, EndALargeMethodThatMayBeInlined) {
  expect_only_with("forwarders", "branches", [](const Call& call) {
    return call.caller.name.starts_with('M') && call.caller.implementation == 0 && call.is_last();
  });
}

TEST(Calls, RecurseThroughAReceiverThatIsChecked) {
  expect_only_with("instance-recursion", "null-faults,escaping-exceptions", [](const Call& call) {
    return call.instruction().opcode() == Opcode::Callvirt && call.callee().name == call.caller.name &&
           call.is_last();
  });
}

TEST(Calls, GiveAPointerThatIsReturnedFurther) {
  expect_only_with("pointer-results", "interfaces,structs,boxing", [](const Call& call) {
    return call.instruction().opcode() == Opcode::Callvirt && call.gives_pointer() && call.is_last();
  });
}

}  // namespace
}  // namespace cilfuzz::generator
