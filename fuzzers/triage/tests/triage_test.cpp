// Whole explanations and peelings, on the planted faults.
#include <gmock/gmock.h>

#include "fuzzers/triage/explain.hpp"
#include "fuzzers/triage/peel.hpp"
#include "fuzzers/triage/screen.hpp"
#include "fuzzers/triage/warm_up.hpp"
#include "oracles/compare/tests/programs.hpp"
#include "oracles/compare/tests/runtimes.hpp"
#include "reference-runtime/formats/files.hpp"
#include "reference-runtime/formats/ilasm/ilasm.hpp"

namespace cilfuzz::triage {
namespace {

using compare::programs::with_main;
using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;

std::string example_of(const std::string& fault) {
  return formats::read_file("corpus/faults/" + fault + ".il");
}

class Subject {
 public:
  explicit Subject(const std::string& engine, const std::vector<std::string>& also = {})
      : bench({.engines = {compare::runtime_named(engine)}, .also = compare::lineup_of(also).engines}) {}

  Failure failure_in(const std::string& text, const std::string& more_options = "") const {
    const verdict::EngineSpec named = bench.lineup.engines.front().spec;
    const compare::Lineup varied = compare::lineup_of({named.to_string() + more_options});
    return {.path = "test.il",
            .text = text,
            .engine = varied.engines.front().spec,
            .named_engine = named,
            .comparison = compare::compare_text(text, varied)};
  }

  Finding finding_in(const std::string& text, const std::string& more_options = "") {
    return explain(failure_in(text, more_options), bench).value();
  }

  Bench bench;
};

Finding finding_of(const std::string& fault, const std::string& more_options = "") {
  return Subject("jit:fault/" + fault).finding_in(example_of(fault), more_options);
}

TEST(Explanation, CuresABugOfAStaticFieldThatCallsDoNotDisturb) {
  EXPECT_THAT(finding_of("static-kept-across-call").signature.cures,
              Contains(Rewrite{Rewrite::Kind::Outline, "static"}));
}

TEST(Explanation, NamesThePassAndTheMethodInBothPrograms) {
  const Finding finding = finding_of("shifts-confused");
  EXPECT_EQ(finding.signature.guilty_pass(), "cse");
  EXPECT_THAT(finding.signature.cures, Contains(Rewrite{Rewrite::Kind::Outline, "shift"}));
  EXPECT_THAT(finding.method, testing::EndsWith("::Test"));
  EXPECT_THAT(finding.repro.text,
              HasSubstr(" " + finding.repro_method.substr(finding.repro_method.find("::") + 2) + "("));
  EXPECT_EQ(finding.signature.stability, Stability::Deterministic);
  EXPECT_EQ(finding.shortfall, "");
}

TEST(Explanation, SaysWhatGoesWrongAndWhereTheStandardDefinesIt) {
  const Finding finding = finding_of("unsigned-overflow-signed");
  EXPECT_EQ(finding.signature.to_string(), "jit wrong-code (sub.ovf)");
  EXPECT_THAT(finding.title(), HasSubstr("for sub.ovf.un"));
  EXPECT_EQ(finding.culprit.value().section, "III.3.65");
}

TEST(Explanation, NamesTheCheckThatIsLost) {
  EXPECT_THAT(finding_of("unused-product-dropped").title(),
              testing::StartsWith("Overflow check lost for mul.ovf"));
}

TEST(Explanation, DropsTheOptionsThatTheFailureDoesNotNeed) {
  EXPECT_EQ(finding_of("self-division-folded", ",-cse,registers/3").repro.engine.to_string(),
            "jit:fault/self-division-folded");
}

TEST(Explanation, NamesATierOnlyIfTheFailureNeedsIt) {
  const Finding finding = finding_of("failed-class-unchecked", ",tiered");
  EXPECT_EQ(finding.signature.mode, "tiered");
  EXPECT_THAT(finding.title(), HasSubstr("in the mode tiered"));
  EXPECT_EQ(finding_of("unsigned-overflow-signed", ",tiered").signature.mode, "");
}

TEST(Explanation, BlamesNoPassThatItIsNotEnoughToSwitchOff) {
  Finding finding = finding_of("shifts-confused");
  finding.dossier.passing.emplace();
  EXPECT_THAT(finding.title(), testing::EndsWith("when optimised"));
  finding.dossier.cured_by = {"cse"};
  EXPECT_THAT(finding.title(), testing::EndsWith("when cse is on"));
}

TEST(WarmUps, RepeatWhatTheProgramDoes) {
  const auto output_of = [](const cil::Module& program) {
    return compare::compare_text(formats::print_ilasm(program), compare::lineup_of({"jit"})).reference;
  };
  const cil::Module looping = formats::read_module(
      with_main(".locals (int32 i) again: ldloc i call void [mscorlib]System.Console::WriteLine(int32)"
                " ldloc i ldc.i4.1 add dup stloc i ldc.i4.2 blt again ldc.i4.7 ret"),
      "test.il");
  const compare::Reference longer = output_of(with_long_loops(looping));
  EXPECT_EQ(longer.expected.output, "0\n1\n");
  EXPECT_GT(longer.steps, 50'000);
  EXPECT_THAT(output_of(with_many_calls(looping, false)).expected.output,
              testing::StartsWith("0\n1\n7\n0\n1\n7\n"));
  const cil::Module throwing = formats::read_module(with_main(compare::programs::kDivideByZero), "test.il");
  EXPECT_THAT(output_of(with_many_calls(throwing, false)).expected.output,
              testing::EndsWith("System.DivideByZeroException\nSystem.DivideByZeroException\n"));
}

TEST(Explanation, AsksTheOtherRuntimes) {
  const Signature signature = Subject("jit:fault/shifts-confused", {"jit", "jit:fault/shifts-confused,-fold"})
                                  .finding_in(example_of("shifts-confused"))
                                  .signature;
  EXPECT_THAT(signature.right_on, ElementsAre("jit"));
  EXPECT_THAT(signature.wrong_on, Contains("jit:fault/shifts-confused,-fold"));
}

TEST(Explanation, ShrinksBothCopiesOfAnExpressionThatMustBeCommon) {
  const std::string text =
      with_main("ldc.i4 0x7fffffff ldc.i4 100 ldc.i4.5 call int32 Program::Test(int32, int32, int32) ret",
                R"(.method static int32 Test(int32, int32, int32) noinlining {
        ldarg.0 ldarg.2 sub ldarg.1 xor ldarg.1 add
        ldarg.0 ldarg.2 sub ldarg.1 xor ldarg.1 add.ovf or ret })");
  EXPECT_THAT(Subject("jit:fault/checked-sum-reused").finding_in(text).signature.operations,
              testing::AllOf(Contains("add.ovf"), Not(Contains("sub"))));
}

bool passes_screening(const std::string& fault, const Signature& bug) {
  Subject subject("jit:fault/" + fault);
  const Repro repro{.text = example_of(fault), .engine = subject.bench.lineup.engines.front().spec};
  return may_share_a_cure(repro, bug, subject.bench);
}

TEST(Screening, LetsThroughOnlyAReproThatTheSameSwitchOrRespellingCures) {
  EXPECT_TRUE(passes_screening("division-rounds-down", {.passes = {"strength"}}));
  EXPECT_FALSE(passes_screening("division-rounds-down", {.passes = {"cse"}}));
  const Signature respelled{.cures = finding_of("float32-bound-inclusive").signature.respellings()};
  EXPECT_TRUE(passes_screening("float32-bound-inclusive", respelled));
  EXPECT_FALSE(passes_screening("division-rounds-down", respelled));
}

TEST(Experiments, RunUnderAGuardThatChangesNothing) {
  Subject subject("jit:fault/shifts-confused");
  const Failure failure = subject.failure_in(example_of("shifts-confused"));
  Experiments experiments(subject.bench, failure.path, formats::read_module(failure.text, failure.path),
                          failure.comparison.reference);
  const std::array idle{Rewrite{Rewrite::Kind::Outline, "ckfinite"}};
  EXPECT_EQ(experiments.run(failure.engine, idle).value().comparison.conclusion(),
            compare::Conclusion::Differs);
  EXPECT_FALSE(experiments.run_with(idle.front(), failure.engine));
}

TEST(Explanation, CallsAFailureFlakyIfAFreshProcessDoesNotRepeatIt) {
  Subject subject("jit:fault/shifts-confused");
  Failure failure = subject.failure_in(example_of("shifts-confused"));
  failure.engine = {"jit"};
  const Finding finding = explain(failure, subject.bench).value();
  EXPECT_EQ(finding.signature.stability, Stability::Flaky);
  EXPECT_EQ(finding.repro.text, failure.text);
}

/// Ten programs round code that takes an int64 in a local named `x`, and leaves one.
std::vector<std::string> wrappings_of(const std::string& code) {
  const std::string print = " call void [mscorlib]System.Console::WriteLine(int64) ";
  const auto body = [&](const std::string& before = "", const std::string& after = "") {
    return " noinlining { .locals init (int64 x, int32 i) ldarg a stloc x " + before + code + print + after +
           " ret }";
  };
  const auto plainly = [](const std::string& members, const std::string& call = "void Program::F(int64)") {
    return with_main("ldc.i8 -9 call " + call + " ldc.i4.0 ret", members);
  };
  const std::string f = ".method static void F(int64 a)";
  const std::string box = ".class C`1<T> { .method public static void F(int64 a)" + body() + " }";
  return {
      plainly(f + body()),
      plainly(".method static void Other(int64 a)" + body(), "void Program::Other(int64)"),
      plainly(f + body("ldarg a ldc.i8 77 mul" + print, "ldarg a ldc.i4.3 shl" + print)),
      plainly(".method static void G(int64 a)" + body() + f + "{ ldarg a call void Program::G(int64) ret }"),
      plainly(f + body("again: ", "ldloc i ldc.i4.1 add dup stloc i ldc.i4.3 blt again")),
      plainly(f + body(".try { ", "leave out } catch [mscorlib]System.Exception { pop leave out } out:")),
      plainly(f + body(".try { ", "leave out } finally { ldarg a" + print + "endfinally } out:")),
      plainly(".method static void F<T>(int64 a)" + body(), "void Program::F<string>(int64)"),
      plainly("", "void class C`1<object>::F(int64)") + box,
      with_main("newobj instance void C::.ctor() ldc.i8 -9 callvirt instance void C::F(int64) ldc.i4.0 ret") +
          ".class C { .method public specialname rtspecialname instance void .ctor() { ret }"
          " .method public virtual instance void F(int64 a)" +
          body() + " }"};
}

TEST(Explanation, IsTheSameHoweverAProgramIsWrapped) {
  for (const auto& [fault, code] : {std::pair("division-rounds-down", "ldloc x ldc.i8 8 div"),
                                    {"unsigned-overflow-signed", "ldc.i8 1 ldloc x sub.ovf.un"}}) {
    Subject subject(std::string("jit:fault/") + fault);
    std::optional<Signature> first;
    for (const std::string& program : wrappings_of(code)) {
      const Signature signature = subject.finding_in(program).signature;
      if (!first) first = signature;
      EXPECT_TRUE(is_same_bug(*first, signature)) << signature.to_string() << program;
    }
  }
}

TEST(Dossier, HasTheCodeOfTheNearestRunThatPasses) {
  Subject subject("jit:fault/shifts-confused");
  const Dossier dossier =
      compile_dossier(subject.finding_in(example_of("shifts-confused")), subject.bench.lineup);
  EXPECT_THAT(dossier.cured_by, Contains("cse"));
  EXPECT_TRUE(dossier.passing.value().engine.has("-cse"));
  EXPECT_THAT(dossier.failing.code, testing::AllOf(HasSubstr("rbp"), testing::Ne(dossier.passing->code)));
}

class Peelings : public testing::Test {
 protected:
  static std::string printing(const std::string& calls) {
    return with_main(calls + " ldc.i4.0 ret", R"(
      .method static void Subtract(int32) noinlining {
        ldarg.0 ldc.i4.5 ldarg.0 mul sub call void [mscorlib]System.Console::WriteLine(int32) ret }
      .method static void Divide(int64) noinlining {
        ldarg.0 ldc.i8 8 div call void [mscorlib]System.Console::WriteLine(int64) ret })");
  }

  const std::string subtraction_ = " ldc.i4.3 call void Program::Subtract(int32)";
  const std::string division_ = " ldc.i8 -9 call void Program::Divide(int64)";
  Subject subject_{"jit:fault/wrong-instruction,fault/division-rounds-down"};
  const std::vector<Suspect> known_{{7, subject_.finding_in(printing(subtraction_)).signature}};
};

TEST_F(Peelings, PutAFailureDownToTheBugWhoseCuresCureIt) {
  const Peeling peeling =
      peel(subject_.failure_in(printing(subtraction_ + subtraction_)), known_, {}, subject_.bench);
  EXPECT_THAT(peeling.bugs, ElementsAre(7));
  EXPECT_FALSE(peeling.rest);
}

/// Any program takes it a second, after which it may give up.
class SlowEngine final : public verdict::Engine {
 public:
  SlowEngine(std::unique_ptr<verdict::Engine> engine, bool gives_up)
      : engine_(std::move(engine)), gives_up_(gives_up) {}

  verdict::Observation run(const verdict::EngineSpec& spec, const cil::Module& program,
                           vm::RunOptions options, verdict::Budget budget) override {
    if (budget.cpu_time < Seconds(1)) return {.outcome = verdict::Outcome::Hang};
    if (gives_up_) return {.outcome = verdict::Outcome::LimitExceeded};
    return engine_->run(spec, program, std::move(options), budget);
  }

 private:
  std::unique_ptr<verdict::Engine> engine_;
  bool gives_up_;
};

compare::Lineup slowed(verdict::Runtime engine, bool gives_up) {
  verdict::EngineType type = *engine.type;
  type.create = [quick = engine.type, gives_up](verdict::Breadcrumb& breadcrumb) {
    return std::make_unique<SlowEngine>(quick->create(breadcrumb), gives_up);
  };
  engine.type = std::make_shared<verdict::EngineType>(std::move(type));
  return {.engines = {engine}};
}

TEST_F(Peelings, DoNotTakeASlowRunForAHang) {
  Bench bench(slowed(subject_.bench.lineup.engines.front(), false));
  EXPECT_FALSE(peel(subject_.failure_in(printing(subtraction_)), {}, known_.front(), bench).rest);
}

TEST_F(Peelings, LeaveInDoubtWhatCannotBeRunWithAKnownBugCured) {
  Bench bench(slowed(subject_.bench.lineup.engines.front(), true));
  Suspect known = known_.front();
  known.is_known = true;
  EXPECT_TRUE(peel(subject_.failure_in(printing(subtraction_ + division_)), {}, known, bench).leaves_doubt);
}

TEST_F(Peelings, UncoverAnotherBugInTheSameProgram) {
  const Peeling peeling =
      peel(subject_.failure_in(printing(subtraction_ + division_)), known_, {}, subject_.bench);
  EXPECT_THAT(peeling.bugs, ElementsAre(7));
  EXPECT_EQ(explain(peeling.rest.value(), subject_.bench).value().signature.guilty_pass(), "strength");
}

TEST_F(Peelings, DoNotBlameABugThatIsOnlyInTheProgram) {
  const Peeling peeling =
      peel(subject_.failure_in(printing(division_ + subtraction_)), known_, {}, subject_.bench);
  EXPECT_THAT(peeling.bugs, ElementsAre());
  EXPECT_TRUE(peeling.rest);
}

TEST_F(Peelings, TakeOnlyItsOwnMethodsAwayForAKnownBugThatNoNarrowRewriteCures) {
  Subject subject("jit:fault/division-rounds-down,fault/least-factor-shifted");
  const Failure failure = subject.failure_in(
      with_main(division_ + " ldc.i8 3 call void Program::Multiply(int64) ldc.i4.0 ret", R"(
      .method static void Multiply(int64) noinlining {
        ldarg.0 ldc.i8 -2147483648 mul call void [mscorlib]System.Console::WriteLine(int64) ret }
      .method static void Divide(int64) noinlining {
        ldarg.0 ldc.i8 8 div call void [mscorlib]System.Console::WriteLine(int64) ret })"));
  Suspect known{.signature = subject.finding_in(printing(division_)).signature,
                .is_known = true,
                .methods = {"Program::Divide"}};
  known.signature.cures = {{Rewrite::Kind::NoOptimization}};
  const Peeling peeling = peel(failure, {}, known, subject.bench);
  const Signature other = explain(peeling.rest.value(), subject.bench).value().signature;
  EXPECT_EQ(other.guilty_pass(), known.signature.guilty_pass());
  EXPECT_THAT(other.operations, Contains("mul"));
}

TEST_F(Peelings, PresumeABugOnlyOfAFailureThatAppearsAsItsOwnHave) {
  const Failure failure = subject_.failure_in(printing(subtraction_));
  std::vector<Suspect> suspects = known_;
  suspects.front().signature.cures.clear();
  suspects.front().presumed_for = {{compare::DifferenceKind::Fault, verdict::Outcome::Fault}};
  EXPECT_THAT(peel(failure, suspects, {}, subject_.bench).bugs, ElementsAre());
  suspects.front().presumed_for.push_back(Appearance::of(failure));
  EXPECT_THAT(peel(failure, suspects, {}, subject_.bench).bugs, ElementsAre(7));
}

TEST_F(Peelings, TakeNoCureOfPlumbingForProofOfAKnownBug) {
  const Failure failure = subject_.failure_in(with_main(division_ + " ldc.i4.0 ret", R"(
      .method static void Divide(int64) noinlining {
        ldarg.0 ldc.i8 4 ldc.i8 4 add div call void [mscorlib]System.Console::WriteLine(int64) ret })"));
  std::vector<Suspect> suspects{{7, subject_.finding_in(printing(division_)).signature}};
  suspects.front().signature.cures = {{Rewrite::Kind::Outline, "add"}};
  EXPECT_THAT(peel(failure, suspects, {}, subject_.bench).bugs, ElementsAre(7));
  suspects.front().is_known = true;
  EXPECT_THAT(peel(failure, suspects, {}, subject_.bench).bugs, ElementsAre());
}

TEST_F(Peelings, PutNothingDownToAKnownBugOfAnotherMode) {
  std::vector<Suspect> suspects = known_;
  suspects.front().is_known = true;
  const Failure failure = subject_.failure_in(printing(subtraction_));
  EXPECT_THAT(peel(failure, suspects, {}, subject_.bench).bugs, ElementsAre(7));
  suspects.front().signature.mode = "tiered";
  EXPECT_THAT(peel(failure, suspects, {}, subject_.bench).bugs, ElementsAre());
}

TEST_F(Peelings, SeeAnotherPassInTheMethodOfAKnownBug) {
  const Failure failure = subject_.failure_in(
      with_main("ldc.i8 -9 ldc.i4.3 call void Program::Both(int64, int32) ldc.i4.0 ret", R"(
      .method static void Both(int64, int32) noinlining {
        ldarg.0 ldc.i8 8 div call void [mscorlib]System.Console::WriteLine(int64)
        ldarg.1 ldc.i4.5 ldarg.1 mul sub call void [mscorlib]System.Console::WriteLine(int32) ret })"));
  Suspect known{.signature = subject_.finding_in(printing(division_)).signature,
                .is_known = true,
                .methods = {"Program::Both"}};
  known.signature.cures.clear();
  EXPECT_TRUE(peel(failure, {}, known, subject_.bench).rest);
}

TEST_F(Peelings, LeaveInDoubtWhatAKnownBugWithoutACureMayHide) {
  const std::string line =
      " ldc.i4.3 ldc.i4.5 call int32 Program::Same(int32) sub call void "
      "[mscorlib]System.Console::WriteLine(int32)";
  const auto peeling_of = [&](const std::string& code) {
    const Failure failure = subject_.failure_in(
        with_main(code + " ldc.i4.0 ret", ".method static int32 Same(int32) noinlining { ldarg.0 ret }"));
    return peel(failure, {}, Suspect{.is_known = true, .methods = {"Program::Main"}}, subject_.bench);
  };
  EXPECT_FALSE(peeling_of(line).leaves_doubt);
  EXPECT_TRUE(peeling_of(line + line).leaves_doubt);
}

}  // namespace
}  // namespace cilfuzz::triage
