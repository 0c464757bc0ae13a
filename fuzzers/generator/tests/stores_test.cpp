// The generator's ways of testing what a compiler does with stores, arms that look alike, and enumerators.
#include <algorithm>

#include <gtest/gtest.h>

#include "fuzzers/generator/tests/samples.hpp"
#include "fuzzers/generator/unzeroed.hpp"
#include "reference-runtime/formats/ilasm/ilasm.hpp"

namespace cilfuzz::generator {
namespace {

constexpr uint64_t kSeeds = 20;

Program program_with(const std::string& features, uint64_t seed) {
  return generate({.seed = seed,
                   .features = select_features(features, ""),
                   .catalog = &library::Catalog::of_core_library()});
}

/// How many types of the first few programs pass the test.
template <class Test>
int count_types(const std::string& features, Test test) {
  int count = 0;
  for (uint64_t seed = 0; seed < kSeeds; ++seed) {
    const cil::Module module = program_with(features, seed).module;
    for (const cil::TypeDef& type : module.types) count += test(module, type) ? 1 : 0;
  }
  return count;
}

template <class Test>
bool some_method(const std::string& features, Test test) {
  return count_types(features, [&](const cil::Module& module, const cil::TypeDef& type) {
           return std::any_of(type.methods.begin(), type.methods.end(),
                              [&](const cil::MethodDef& it) { return it.body && test(module, it); });
         }) > 0;
}

bool shows(const std::string& features, const std::string& sign) {
  for (uint64_t seed = 0; seed < kSeeds; ++seed) {
    if (formats::print_ilasm(program_with(features, seed).module).find(sign) != std::string::npos)
      return true;
  }
  return false;
}

bool is_fit_to_be_unzeroed(const std::string& code) {
  const cil::Module module = formats::read_ilasm(
      ".assembly extern mscorlib {} .assembly t {} .method static void M(int32) { .locals (int32) " + code +
          " }",
      "t.il");
  return assigns_before_use(*module.types.front().methods.front().body);
}

TEST(ExpressionKernels, CanBeOneCheckedOperationOnTheirArguments) {
  EXPECT_TRUE(some_method(
      "arithmetic-faults,checked,escaping-exceptions", [](const cil::Module&, const cil::MethodDef& method) {
        const std::vector<cil::Instruction>& code = method.body->code;
        return method.name.starts_with('X') && code.size() == 4 && code[2].opcode() == Opcode::MulOvf;
      }));
}

// Left to chance, three operators seldom meet in one pattern.
TEST(Vectors, HaveThePatternsOfNumbers) {
  int negations = 0;
  for (uint64_t seed = 0; seed < 5 * kSeeds; ++seed) {
    const cil::Module module = program_with("vectors,identities,float32", seed).module;
    for (const cil::TypeDef& type : module.types) {
      for (const cil::MethodDef& method : type.methods) {
        std::string steps;
        for (const cil::Instruction& it : method.body->code) {
          steps += !it.is_label() && it.opcode() == Opcode::Call ? module[it.method()].name : " ";
        }
        negations += steps.find("op_OnesComplement Createop_Addition") != std::string::npos ? 1 : 0;
      }
    }
  }
  EXPECT_GE(negations, 5);
}

TEST(Fields, AreOverwrittenThroughTheirAddress) {
  EXPECT_TRUE(some_method("objects,pointers,calls", [](const cil::Module&, const cil::MethodDef& method) {
    const std::vector<cil::Instruction>& code = method.body->code;
    for (size_t at = 0; at + 2 < code.size(); ++at) {
      if (code[at].opcode() == Opcode::Ldflda && code[at + 1].opcode() != Opcode::Dup &&
          code[at + 2].opcode() == Opcode::StindI4)
        return true;
    }
    return false;
  }));
}

TEST(StatementKernels, CanBeginWithATryBlock) {
  EXPECT_TRUE(some_method("arithmetic-faults,division", [](const cil::Module&, const cil::MethodDef& method) {
    const cil::MethodBody& body = *method.body;
    return method.name.starts_with('T') && body.clauses.size() == 1 && body.instruction_count() < 50 &&
           cil::LabelPositions(body)[body.clauses.front().try_begin] == 0;
  }));
}

TEST(RepeatedStores, SurroundAHandlerThatLetsTheAddressEscape) {
  const auto has_it = [](const cil::Module& module, const cil::MethodDef& method) {
    const cil::MethodBody& body = *method.body;
    if (body.clauses.size() != 1 || body.code.size() < 2 || body.code[0].opcode() != Opcode::LdcI40)
      return false;
    const cil::LabelPositions positions(body);
    const auto end = body.code.begin() + positions[body.clauses.front().handler_end];
    const auto exposes = [&](const Instruction& it) {
      return it.opcode() == Opcode::Call && module[it.method()].name == "Expose";
    };
    return std::any_of(body.code.begin() + positions[body.clauses.front().handler_begin], end, exposes) &&
           std::search(end, body.code.end(), body.code.begin(), body.code.begin() + 2) != body.code.end();
  };
  EXPECT_TRUE(some_method("aliasing,pointers,arithmetic-faults,division", has_it));
}

TEST(NearRepeats, DifferInOneInstruction) {
  const auto has_them = [](const cil::Module&, const cil::MethodDef& method) {
    const std::vector<Instruction>& code = method.body->code;
    // An operand, an operation, a store and a jump; and after a label, the first three again.
    for (size_t at = 0; at + 8 <= code.size(); ++at) {
      if (code[at + 1].opcode() == Opcode::ConvI1 && code[at + 6].opcode() == Opcode::ConvU1 &&
          code[at] == code[at + 5] && code[at + 2] == code[at + 7] && code[at + 4].is_label())
        return true;
    }
    return false;
  };
  EXPECT_TRUE(some_method("repeats,branches,small-types", has_them));
}

TEST(Classes, ListTwoInstancesOfAnInterfaceOnlyIfItIsInvariant) {
  const auto lists_two = [](bool variant) {
    return [variant](const cil::Module& module, const cil::TypeDef& type) {
      const auto is_instance = [&](const cil::InterfaceImplementation& it) {
        return module[it.type].kind == TypeKind::GenericInstance;
      };
      const auto has_variance = [](const cil::TypeDef& it) {
        return !it.generic_parameters.empty() && it.generic_parameters.front().flags != 0;
      };
      return std::count_if(type.interfaces.begin(), type.interfaces.end(), is_instance) == 2 &&
             std::any_of(module.types.begin(), module.types.end(), has_variance) == variant;
    };
  };
  EXPECT_GT(count_types("generics,interfaces", lists_two(false)), 0);
  EXPECT_EQ(count_types("variance", lists_two(true)), 0);
}

TEST(UnzeroedLocals, AreAssignedOnEveryPathBeforeTheyAreUsed) {
  EXPECT_TRUE(is_fit_to_be_unzeroed("ldarg.0 stloc.0 ldloc.0 pop ret"));
  EXPECT_TRUE(is_fit_to_be_unzeroed("ldloca 0 initobj int32 ldloc.0 pop ret"));
  EXPECT_TRUE(is_fit_to_be_unzeroed("br B A: ldloc.0 pop ret B: ldarg.0 stloc.0 br A"));
  EXPECT_FALSE(is_fit_to_be_unzeroed("ldloca 0 initobj int8 ldloc.0 pop ret"));
  EXPECT_FALSE(is_fit_to_be_unzeroed("br B A: ldloc.0 pop ret B: br A"));
  EXPECT_FALSE(is_fit_to_be_unzeroed("ldarg.0 switch (A) ldarg.0 stloc.0 A: ldloca 0 pop ret"));
  EXPECT_FALSE(
      is_fit_to_be_unzeroed(".try { ldarg.0 stloc.0 leave A } finally { ldloc.0 pop endfinally } A: ret"));
  EXPECT_FALSE(is_fit_to_be_unzeroed("ldc.i4.4 localloc pop ret"));
}

TEST(UnzeroedLocals, ComeOnlyWithTheirFeatureAndOnASoiledStack) {
  const auto is_unzeroed = [](const cil::Module&, const cil::MethodDef& it) { return !it.body->init_locals; };
  EXPECT_TRUE(some_method("unzeroed-locals", is_unzeroed));
  EXPECT_TRUE(shows("unzeroed-locals", "Observe::Soil()"));
  EXPECT_FALSE(some_method("structs,loops", is_unzeroed));
}

TEST(YoungCollections, ComeOnlyWithTheirFeature) {
  EXPECT_TRUE(shows("young-collections", "GC::Collect(int32)"));
  EXPECT_FALSE(shows("collections", "GC::Collect(int32)"));
}

TEST(PointerArithmetic, HasOffsetsThatAreNegativeForSomeInputs) {
  const std::string step_back = "neg\n    conv.i\n    ldc.i4.2\n    shl\n    add";
  EXPECT_TRUE(shows("localloc,native-int,shifts", step_back));
  EXPECT_FALSE(shows("pointers,native-int,shifts", step_back));
}

TEST(Nullables, AreUnboxedToAPointer) {
  EXPECT_TRUE(shows("nullables,boxing", "unbox valuetype [mscorlib]System.Nullable"));
}

TEST(RefStructs, HaveStaticFields) { EXPECT_TRUE(shows("spans,objects,statics", "::shared")); }

TEST(Enumerators, AreOfTheProgramsOwnClassesAndOfParameters) {
  EXPECT_TRUE(shows("enumerators,objects", "::Progress()"));
  EXPECT_TRUE(shows("enumerators,objects,boxing", "::list"));
  EXPECT_TRUE(some_method("enumerators", [](const cil::Module& module, const cil::MethodDef& method) {
    const std::vector<cil::TypeId>& parameters = module[method.signature].parameters;
    return !parameters.empty() && module[parameters.back()].kind == TypeKind::GenericInstance &&
           method.body->clauses.empty();
  }));
}

}  // namespace
}  // namespace cilfuzz::generator
