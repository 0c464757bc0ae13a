// One snippet for each way of breaking a rule of valid CIL, beside those that come close and are accepted.
#include <gtest/gtest.h>

#include "reference-runtime/cil/checks/method_typing.hpp"
#include "reference-runtime/cil/tests/snippets.hpp"
#include "reference-runtime/formats/ilasm/ilasm.hpp"

namespace cilfuzz::cil::testing {
namespace {

std::string faults_of(const Module& module) { return summarize(validate(module, small_core_library())); }

void expect_bodies(std::initializer_list<Case> cases) {
  for (const Case& row : cases) EXPECT_EQ(faults_of(module_running(row.source)), row.expected) << row;
}

void expect_declarations(std::initializer_list<Case> cases) {
  for (const Case& row : cases) EXPECT_EQ(faults_of(module_with(row.source)), row.expected) << row;
}

MethodBody& body_of_run(Module& module) { return module.types.back().methods.back().body.value(); }

TEST(Validity, StackDepth) {
  expect_bodies({
      {"", "ret"},
      {"stack-underflow@add", "ldc.i4.0 add pop ret"},
      {"stack-underflow@call", "call void Base::ByRef(int32&) ret"},
      {"", ".maxstack 2 ldc.i4.0 dup pop pop ret"},
      {"max-stack@dup", ".maxstack 1 ldc.i4.0 dup pop pop ret"},
      {"max-stack@nop",
       ".maxstack 0 .try { nop leave E } catch [mscorlib]System.Exception { leave E } E: ret"},
      {"ret@ret", "ldc.i4.0 ret"},
      {"falls-off-end", "nop"},
      {"falls-off-end", "br E E:"},
      {"", "ret add add"},
      {"join-depth@ret", "ldloc i brtrue E ldc.i4.0 E: ret"},
      {"join-depth@ldc.i4.0", "L: ldc.i4.0 br L"},
      {"join-type@pop", "ldc.i4.0 ldloc i brtrue E pop ldc.i8 0 E: pop ret"},
      {"join-type@pop", "ldloc point ldloc i switch (E) pop ldloc pair E: pop ret"},
      {"", "br B A: pop ret B: ldc.i4.0 br A"},
  });
}

TEST(Validity, OperandTypes) {
  expect_bodies({
      {"operand-type@add", "ldloc i ldloc l add pop ret"},
      {"operand-type@mul", "ldloc i ldloc d mul pop ret"},
      {"operand-type@add", "ldloc o ldloc i add pop ret"},
      {"operand-type@add", "ldloc r ldloc r add pop ret"},
      {"operand-type@mul", "ldloc r ldloc i mul pop ret"},
      {"operand-type@and", "ldloc d ldloc d and pop ret"},
      {"operand-type@add.ovf", "ldloc f ldloc f add.ovf pop ret"},
      {"operand-type@shl", "ldloc l ldloc l shl pop ret"},
      {"operand-type@not", "ldloc d not pop ret"},
      {"operand-type@neg", "ldloc o neg pop ret"},
      {"operand-type@ckfinite", "ldloc i ckfinite pop ret"},
      {"operand-type@conv.i4", "ldloc point conv.i4 pop ret"},
      {"operand-type@conv.r8", "ldloc o conv.r8 pop ret"},
      {"operand-type@ceq", "ldloc o ldloc i ceq pop ret"},
      {"operand-type@blt", "ldloc i ldloc l blt E E: ret"},
      {"operand-type@brtrue", "ldloc d brtrue E E: ret"},
      {"operand-type@switch", "ldloc l switch (E) E: ret"},
      {"operand-type@ldind.i4", "ldloc o ldind.i4 pop ret"},
      {"operand-type@ldlen", "ldloc i ldlen pop ret"},
      {"operand-type@ldelem.i4", "ldloc ints ldloc d ldelem.i4 pop ret"},
      {"operand-type@newarr", "ldloc l newarr int32 pop ret"},
      {"operand-type@ldflda", "ldloc point ldflda int32 Point::X pop ret"},
      {"operand-type@throw", "ldloc i throw"},
      {"operand-type@castclass", "ldloc i castclass Base pop ret"},
      {"operand-type@callvirt", "ldloca b callvirt instance int32 Base::Plain() pop ret"},
      {"operand-type@call", "ldloc point call instance int32 Point::Area() pop ret"},
      {"operand-type@calli", "ldnull calli void() ret"},
  });
}

TEST(Validity, Stores) {
  expect_bodies({
      {"store-type@stloc", "ldloc i stloc l ret"},
      {"store-type@stloc", "ldloc l stloc i ret"},
      {"store-type@stloc", "ldloc i stloc f ret"},
      {"store-type@stloc", "ldloc i stloc o ret"},
      {"store-type@stloc", "ldloc o stloc n ret"},
      {"store-type@stloc", "ldloc pair stloc point ret"},
      {"store-type@stsfld", "ldnull stsfld int32 Base::Shared ret"},
      {"store-type@stelem.i8", "ldloc ints ldloc i ldloc i stelem.i8 ret"},
      {"store-type@stind.r4", "ldloc r ldloc i stind.r4 ret"},
      {"store-type@box", "ldloc i box Point pop ret"},
      {"store-type@refanytype", "ldloc point refanytype pop ret"},
      {"store-type@stfld", "ldloc o ldloc i stfld !0 class Cell`1<string>::Value ret"},
      {"", "ldloc o ldloc i stfld !0 class Cell`1<valuetype Color>::Value ret"},
      {"", "ldloc l box [mscorlib]System.DayOfWeek pop ret"},
      {"store-type@box", "ldloc i box [mscorlib]System.DayOfWeek pop ret"},
      {"", "ldloc i box [mscorlib]System.Int32 pop ret"},
      {"", "ldloc d box [elsewhere]Unknown unbox.any [elsewhere]Unknown stloc point ret"},
  });
}

TEST(Validity, AcceptsWhatDotnetRuns) {
  expect_bodies({
      {"", "ldloc i ldloc n add stloc i ldloc l ldloc n sub stloc l ret"},
      {"", "ldloc f stloc d ldloc d stloc f ldloc f ldloc d add stloc f ret"},
      {"", "ldloc n stloc r ldloc r stloc n ldloc r stloc i ldloc s stloc r ret"},
      {"", "ldloc r ldloc i add ldloc r sub ldloc r ldc.i4.3 and add stloc n ret"},
      {"", "ldloc s conv.u ldloc r conv.r8 pop ldnull ceq ldloc r ldloc n clt.un add pop ret"},
      {"", "ldloc n call instance int32 Point::Area() ldind.i4 pop ret"},
      {"", "newobj instance void Base::.ctor() ldfld int32 Base::Shared pop ret"},
  });
  expect_declarations(
      {{"", ".class A { .method instance void Make() { newobj instance void A::Make() pop ret } }"}});
}

TEST(Validity, VariablesAndPrefixes) {
  expect_bodies({
      {"argument-number@ldarg.0", "ldarg.0 pop ret"},
      {"local-number@stloc.s", "ret stloc.s 17"},
      {"", "ldloc r volatile. unaligned. 2 ldind.i4 pop ret"},
      {"", "ldloc r volatile. Unused: ldind.i4 pop ret"},
      {"branch-into-prefix@br", "ldloc r br L volatile. L: ldind.i4 pop ret"},
      {"misplaced-prefix@volatile.", "volatile. ldloc i pop ret"},
      {"misplaced-prefix@unaligned.", "unaligned. 1 ldsfld int32 Base::Shared pop ret"},
      {"misplaced-prefix@readonly.", "ret readonly."},
      {"misplaced-prefix@no.", "no. 1 ret"},
      {"misplaced-prefix@constrained.",
       "ldloca b constrained. Base constrained. Base callvirt instance int32 Base::Plain() pop ret"},
      {"bad-alignment@unaligned.", "ldloc r unaligned. 3 ldind.i4 pop ret"},
      {"bad-alignment@unaligned.", "ldloc r unaligned. 8 ldind.i4 pop ret"},
      {"", "tail. call void Base::Nothing() ret"},
      {"tail-without-ret@tail.", "tail. call void Base::Nothing() nop ret"},
      {"tail-stack@call", "ldc.i4.0 tail. call void Base::Nothing() ret"},
      {"readonly-call@call", "readonly. call void Base::Nothing() ret"},
      {"constrained-call@call", "ldloca b constrained. Base call instance int32 Base::Plain() pop ret"},
  });
}

TEST(Validity, Operands) {
  expect_bodies({
      {"needs-instance-method@ldvirtftn", "ldloc b ldvirtftn void Base::Nothing() pop ret"},
      {"needs-constructor@newobj", "newobj instance int32 Base::Plain() pop ret"},
      {"needs-static-field@ldsfld", "ldsfld int32 Base::Open pop ret"},
      {"abstract-call@call", "ldloc shape call instance int32 IShape::Area() pop ret"},
      {"arglist@arglist", "arglist pop ret"},
      {"", "jmp void Base::Nothing()"},
      {"jmp@jmp", "jmp int32 Base::Static()"},
      {"jmp@jmp", "jmp void Base::ByRef(int32&)"},
      {"jmp@jmp", "ldc.i4.0 jmp void Base::Nothing()"},
      {"localloc@localloc", "ldc.i4.0 ldc.i4.8 localloc pop pop ret"},
  });
}

TEST(Validity, InstructionsInRegions) {
  expect_bodies({
      {"", ".try { ldc.i4.0 leave E } finally { ldc.i4.0 endfinally } E: ret"},
      {"", ".try { leave E } filter { pop ldc.i4.1 endfilter } { pop rethrow } E: ret"},
      {"ret@ret", ".try { ret } finally { endfinally }"},
      {"jmp@jmp", ".try { jmp void Base::Nothing() } finally { endfinally }"},
      {"endfinally@endfinally", "endfinally"},
      {"endfinally@endfinally", ".try { leave E } fault { .try { endfinally } fault { endfinally } } E: ret"},
      {"endfilter@endfilter", "ldc.i4.0 endfilter"},
      {"endfilter@endfilter", ".try { leave E } filter { ldc.i4.1 endfilter } { leave E } E: ret"},
      {"operand-type@endfilter", ".try { leave E } filter { endfilter } { leave E } E: ret"},
      {"filter-end@throw", ".try { leave E } filter { throw } { leave E } E: ret"},
      {"rethrow@rethrow", "rethrow"},
      {"rethrow@rethrow", ".try { leave E } finally { rethrow } E: ret"},
      {"", ".try { leave E } catch Base { pop .try { rethrow } fault { endfinally } } E: ret"},
      {"localloc@localloc", ".try { leave E } finally { ldc.i4.8 localloc endfinally } E: ret"},
      {"stack-underflow@pop", ".try { leave E } finally { pop endfinally } E: ret"},
  });
}

TEST(Validity, TransfersBetweenRegions) {
  expect_bodies({
      {"stack-at-try@leave", "ldc.i4.0 .try { leave E } finally { endfinally } E: ret"},
      {"region-exit@br", ".try { br E } finally { endfinally } E: ret"},
      {"region-exit@nop", ".try { nop } finally { endfinally } ret"},
      {"region-exit@pop", ".try { leave E } catch Base { pop } E: ret"},
      {"region-exit@leave", ".try { leave E } finally { leave E } E: ret"},
      {"region-exit@leave", ".try { leave E } filter { leave E endfilter } { leave E } E: ret"},
      {"region-entry@br", "br M .try { nop M: leave E } finally { endfinally } E: ret"},
      {"region-entry@br", "br H .try { leave E } finally { H: endfinally } E: ret"},
      {"region-entry@leave", ".try { leave H } catch Base { H: leave E } E: ret"},
      {"region-entry@endfinally", "H: endfinally T: leave E E: ret .try T to E finally handler H to T"},
      {"", "br T nop .try { T: leave E } finally { endfinally } E: ret"},
      {"", ".try { nop M: leave E } catch Base { leave M } E: ret"},
      {"", ".try { leave E } finally { .try { leave F } catch Base { leave F } F: endfinally } E: ret"},
      {"", ".try { leave E } catch Left { leave E } catch Right { leave E } finally { endfinally } E: ret"},
  });
}

TEST(Validity, ClauseNesting) {
  const std::string code = "A: nop B: leave E C: leave E H: endfinally I: endfinally E: ret ";
  expect_bodies({
      {"empty-region@nop", code + ".try A to A fault handler H to I"},
      {"empty-region@endfinally", code + ".try A to C fault handler I to H"},
      {"clause-nesting@leave", code + ".try A to C fault handler H to I .try B to H fault handler I to E"},
      {"clause-nesting@endfinally", code + ".try A to I fault handler H to I"},
      {"clause-nesting@endfinally",
       code + ".try B to C fault handler H to I .try A to H fault handler I to E"},
      {"clause-order@leave", code + ".try A to I fault handler I to E .try B to H fault handler H to I"},
      {"clause-nesting@leave",
       ".try { leave E } filter { pop .try { leave F } fault { endfinally } F: ldc.i4.0 endfilter } { leave "
       "E } E: ret"},
  });
}

TEST(Validity, BodiesThatOnlyAnEditCanMake) {
  const auto with_first = [](Instruction instruction) {
    Module module = module_running("L: ret");
    std::vector<Instruction>& code = body_of_run(module).code;
    code.insert(code.begin(), instruction);
    return faults_of(module);
  };
  EXPECT_EQ(with_first({Opcode::Br, Label{99}}), "bad-label@br");
  EXPECT_EQ(with_first(Instruction::mark(Label{99})), "bad-label@ret");
  EXPECT_EQ(with_first(Instruction::mark(Label{0})), "bad-label@ret");
  EXPECT_EQ(with_first({Opcode::LdcI4S, 128}), "malformed-operand@ldc.i4.s");
  EXPECT_EQ(with_first({Opcode::Ldloc0, 1}), "malformed-operand@ldloc.0");
  EXPECT_EQ(with_first(Opcode::Call), "malformed-operand@call");
  EXPECT_EQ(with_first({Opcode::Switch, SwitchId{3}}), "malformed-operand@switch");
}

TEST(Metadata, References) {
  expect_bodies({
      {"undefined-type@ldtoken", "ldtoken Base/Absent pop ret"},
      {"undefined-type@newarr", "ret newarr class Cell`1<class Absent[]>"},
      {"undefined-type", ".try { leave E } catch Absent { leave E } E: ret"},
      {"undefined-method@call", "call void Base::Absent() ret"},
      {"undefined-method@call", "call int64 Base::Static() pop ret"},
      {"undefined-method@call", "call int32 Base::Plain() pop ret"},
      {"undefined-method@newobj", "newobj instance void Left::.ctor() pop ret"},
      {"undefined-field@ldsfld", "ldsfld int64 Base::Shared pop ret"},
      {"", "ldloc left ldfld int32 Left::Open call int32 Left::Static() add pop ret"},
      {"", "ldloc left callvirt instance string Left::ToString() pop ret"},
      {"", "call void [mscorlib]System.String::NotBuilt() call void [elsewhere]Any::Thing() ret"},
      {"generic-parameter-number@sizeof", "sizeof !0 pop ret"},
      {"generic-parameter-number@call", "call void Base::NeedsClass<!!0>() ret"},
      {"generic-parameter-number@ldfld", "ldloc o ldfld !1 class Cell`1<int32>::Value pop ret"},
      {"generic-arity@call", "call void Base::NeedsClass<[1]>() ret"},
      {"void-variable", ".locals (void v) ret"},
  });
}

TEST(Metadata, Definitions) {
  expect_declarations({
      {"undefined-type", ".class A extends Absent {}"},
      {"undefined-type", ".class A { .field class Absent F }"},
      {"generic-parameter-number", ".class A<T> { .method static void M<U>(!!1) { ret } }"},
      {"",
       ".method static !!0 M<T>(!!0[,]) { ldarg.0 ldc.i4.0 dup call instance !!0 !!0[,]::Get(int32, int32) "
       "ret }"},
      {"generic-parameter-number@call",
       ".method static void M() { ldnull ldc.i4.0 dup call instance !0 int32[,]::Get(int32, int32) pop ret "
       "}"},
      {"undefined-method", ".class A { .property int32 P() { .get int32 A::Absent() } }"},
      {"", ".class A extends class Cell`1<int32> { .method int32 M() { ldarg.0 ldfld int32 A::Value ret } }"},
      {"",
       ".method static vararg void V(int32) { ldc.i4.0 ldnull call vararg void V(int32, ..., string) ret }"},
      {"", ".method static uint32 Main(string[]) { .entrypoint ldc.i4.0 ret }"},
      {"entry-point", ".method static int64 Main() { .entrypoint ldc.i8 0 ret }"},
      {"entry-point", ".method static void Main(int32) { .entrypoint ret }"},
      {"entry-point", ".class A<T> { .method static void Main() { .entrypoint ret } }"},
  });
}

TEST(Metadata, DefinitionsThatOnlyAnEditCanMake) {
  const auto after = [](auto edit) {
    Module module = module_with(".class A { .field private int32 F .method private void M() { ret } }");
    edit(module, module.types.back());
    return faults_of(module);
  };
  EXPECT_EQ(after([](Module& module, TypeDef& type) { module.types.push_back(TypeDef(type)); }),
            "duplicate-type");
  EXPECT_EQ(after([](Module&, TypeDef& type) { type.fields.push_back(type.fields[0]); }), "duplicate-field");
  EXPECT_EQ(after([](Module&, TypeDef& type) { type.methods.push_back(type.methods[0]); }),
            "duplicate-method");
  EXPECT_EQ(after([](Module&, TypeDef& type) { type.fields[0].data = DataId{0}; }), "undefined-data");
  EXPECT_EQ(after([](Module&, TypeDef& type) { type.methods[0].flags |= method_flags::kStatic; }),
            "static-signature");
  EXPECT_EQ(after([](Module&, TypeDef& type) { type.methods[0].generic_parameters.resize(1); }),
            "generic-arity");
  EXPECT_EQ(after([](Module& module, TypeDef& type) {
              module.entry_point =
                  module.intern(MethodRef{module.class_type(type.name), "M", type.methods[0].signature});
            }),
            "entry-point");
}

TEST(Metadata, LeavesLoadFailuresToTheRuntime) {
  expect_declarations({
      {"", ".class explicit A<T> { .field [0] int32 F }"},
      {"", ".class A extends B {} .class B extends A { .method static void M() { call void A::M() ret } }"},
      {"", ".class A extends Point {}"},
      {"", ".class A implements IShape {}"},
      {"", ".class A extends class OfShapes`1<int32> {}"},
  });
}

TEST(Metadata, NeedsNoCoreLibrary) {
  EXPECT_EQ(
      summarize(validate(module_running("ldloc b callvirt instance string Base::ToString() pop ret"), {})),
      "");
  EXPECT_EQ(summarize(validate(module_running("call void Base::Absent() ret"), {})), "undefined-method@call");
  EXPECT_EQ(summarize(validate(module_running("ldloc pair stloc point ret"), {})), "store-type@stloc");
}

TEST(Diagnostic, NamesTheMethodTheOffsetAndTheRule) {
  const Module module = formats::read_ilasm(
      ".class P {\n.method static void M() {\n  ldc.i4 1\n  add\n  ret }\n.method static void N() { nop } }",
      "p.il");
  const std::vector<Diagnostic> diagnostics = validate(module, {});
  ASSERT_EQ(diagnostics.size(), 2U);
  EXPECT_EQ(diagnostics[0].to_string(),
            "P::M IL_0005 (add): the stack holds too few values [stack-underflow, ECMA-335 III.1.7.5]");
  EXPECT_EQ(diagnostics[0].severity, Severity::Invalid);
  EXPECT_EQ(diagnostics[0].line, 4U);
  EXPECT_EQ(diagnostics[0].column, 3U);
  EXPECT_EQ(diagnostics[1].offset, 1U);
  EXPECT_EQ(diagnostics[1].line, 6U);
}

/// The kinds on the stack before the last `nop` of `code`, bottom first.
std::vector<StackKind> kinds_at_nop(const std::string& code) {
  Module module = module_running(code + " ldnull throw");
  const std::vector<Instruction>& instructions = body_of_run(module).code;
  TypeSystem types(module, small_core_library());
  Members members(types);
  const StackTypes stacks =
      MethodTyping(types, members).type(module.types.back(), module.types.back().methods.back());
  std::vector<StackKind> kinds;
  for (uint32_t at = 0; !stacks.error() && at < instructions.size(); ++at) {
    if (instructions[at].opcode() != Opcode::Nop || !stacks.is_reachable(at)) continue;
    for (const StackValue value : stacks.stack(at)) kinds.push_back(value.kind);
    EXPECT_EQ(stacks.peek(at).kind, kinds.back());
    EXPECT_EQ(stacks.peek(at, stacks.depth(at) - 1).kind, kinds.front());
  }
  return kinds;
}

TEST(StackTypes, ResultsOfInstructions) {
  using enum StackKind;
  using Kinds = std::vector<StackKind>;
  EXPECT_EQ(kinds_at_nop("ldloc f dup mul ldloc f ldloc d mul ldloc i conv.r.un nop"),
            (Kinds{Float32, Float64, Float64}));
  EXPECT_EQ(kinds_at_nop("ldloc i ldloc n add ldloc i ldloc n shl ldloc ints ldlen nop"),
            (Kinds{NativeInt, Int32, NativeInt}));
  EXPECT_EQ(kinds_at_nop("ldloc i ldloc r add ldloc r dup sub ldloc point nop"),
            (Kinds{ByRef, NativeInt, Value}));
  EXPECT_EQ(kinds_at_nop("ldloc n ldflda int32 Point::X ldloc b ldflda int32 Base::Open nop"),
            (Kinds{NativeInt, ByRef}));
  EXPECT_EQ(kinds_at_nop(".try { leave E } catch Base { nop leave E } E:"), (Kinds{Object}));
  EXPECT_EQ(kinds_at_nop("ldc.i4.0 br E nop E:"), Kinds{});
}

TEST(StackTypes, JoinsWidenEverythingAfterThem) {
  using enum StackKind;
  using Kinds = std::vector<StackKind>;
  EXPECT_EQ(kinds_at_nop("ldloc o ldloc f ldloc i ldloc i brtrue E pop pop ldloc d ldloc n E: nop"),
            (Kinds{Object, Float64, NativeInt}));
  EXPECT_EQ(kinds_at_nop("ldloc n ldloc i brtrue E pop ldloc r E: nop"), Kinds{ByRef});
  EXPECT_EQ(kinds_at_nop("ldloc f L: neg M: nop conv.r8 ldloc i brtrue L"), Kinds{Float64});
}

/// Every operand fails to load.
class NothingLoads final : public TypingEnvironment {
  CallShape own_signature() override { return {}; }
  std::span<const StackValue> locals() override { return {}; }
  StackValue special(SpecialStruct) override { return {}; }
  bool load_operand(uint32_t) override { return false; }
  StackValue operand_value(uint32_t) override { return {}; }
  CallShape callee(uint32_t) override { return {}; }
};

TEST(StackTypes, ControlStopsAtAnOperandThatCannotBeLoaded) {
  const MethodBody body{.code = {Opcode::LdcI41, Opcode::Dup, {Opcode::Newarr, TypeId{0}}, Opcode::Add}};
  NothingLoads environment;
  const StackTypes stacks = type_stacks(body, environment);
  ASSERT_FALSE(stacks.error());
  EXPECT_TRUE(stacks.is_reachable(2));
  EXPECT_FALSE(stacks.is_reachable(3));
  EXPECT_EQ(stacks.max_depth(), 2U);
}

}  // namespace
}  // namespace cilfuzz::cil::testing
