#include "reference-runtime/vm/icalls/table.hpp"

#include <map>

#include <gtest/gtest.h>

#include "reference-runtime/cil/names.hpp"
#include "reference-runtime/corlib/corlib.hpp"

namespace cilfuzz::vm::icalls {
namespace {

/// The result type of each method, by its name in the table.
using Results = std::map<std::string, std::string>;

Results declared_by_the_library() {
  const cil::Module& module = corlib::core_library();
  Results results;
  for (const cil::TypeDef& type : module.types) {
    const std::string owner = cil::describe(module, type.name);
    for (const cil::MethodDef& method : type.methods) {
      const bool is_intrinsic =
          owner == "System.Runtime.CompilerServices.Unsafe" || method.name == "CallIndirect";
      if ((method.implementation & cil::impl_flags::kInternalCall) == 0 || is_intrinsic) continue;
      const cil::Signature& signature = module[method.signature];
      std::string list = method.is_static() ? "" : "this";
      for (const cil::TypeId parameter : signature.parameters) {
        list += (list.empty() ? "" : ",") + cil::describe(module, parameter);
      }
      results[owner + "::" + method.name + "(" + list + ")"] = cil::describe(module, signature.result);
    }
  }
  return results;
}

TEST(Table, HoldsEveryInternalCallOfTheLibraryWithItsTypes) {
  const Results declared = declared_by_the_library();
  ASSERT_TRUE(declared.contains("System.Math::Pow(float64,float64)"));
  for (const auto& [name, result] : declared) {
    const auto entry = internal_calls().entries().find(name);
    EXPECT_EQ(entry != internal_calls().entries().end() ? entry->second.result : "no entry", result) << name;
  }
}

TEST(Table, HoldsNothingElse) {
  const Results declared = declared_by_the_library();
  for (const auto& [name, entry] : internal_calls().entries()) EXPECT_TRUE(declared.contains(name)) << name;
}

TEST(Table, FindsACallOnlyByItsWholeName) {
  EXPECT_EQ(find_internal_call("System.Math::Sqrt(float64)")->name, "System.Math::Sqrt(float64)");
  EXPECT_EQ(find_internal_call("System.Math::Sqrt(float32)"), nullptr);
}

}  // namespace
}  // namespace cilfuzz::vm::icalls
