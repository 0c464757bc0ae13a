#include "fuzzers/editing/code_map.hpp"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "fuzzers/editing/edits.hpp"
#include "fuzzers/editing/labels.hpp"
#include "reference-runtime/formats/ilasm/ilasm.hpp"

namespace cilfuzz::editing {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::Not;

class Fragments : public testing::Test {
 protected:
  void read(const std::string& code) {
    module_ = formats::read_ilasm(
        ".assembly extern mscorlib {} .assembly t {} .method static int32 M(int32 a) { .locals init (int32 "
        "x) " +
            code + "}",
        "t.il");
    separate_labels(body());
  }

  cil::MethodBody& body() { return *module_.types[0].methods[0].body; }
  CodeMap map() const { return {module_, {0, 0}}; }

  /// The mnemonics of each, with a mark on one that is anchored.
  std::vector<std::string> all(std::vector<Fragment> (CodeMap::*find)(uint32_t, uint32_t) const) {
    std::vector<std::string> texts;
    for (uint32_t gap = 0; gap < body().code.size(); ++gap) {
      for (const Fragment& fragment : (map().*find)(gap, 100)) {
        std::string& text = texts.emplace_back(fragment.is_anchored ? "!" : "");
        for (uint32_t at = fragment.begin; at < fragment.end; ++at) {
          if (!body().code[at].is_label())
            text.append(text.size() > 1 ? " " : "").append(body().code[at].info().mnemonic);
        }
      }
    }
    return texts;
  }

  cil::Module module_;
};

TEST_F(Fragments, NeverTouchTheValuesBeneathThem) {
  read("ldarg.0 dup ldc.i4.1 add mul ret");
  EXPECT_THAT(all(&CodeMap::expressions_at),
              ElementsAre("ldarg.0", "ldarg.0 dup ldc.i4.1 add mul", "ldc.i4.1"));
}

TEST_F(Fragments, IncludeAConditionalExpression) {
  read("ldarg.0 brtrue A ldc.i4.1 br B A: ldc.i4.2 B: ret");
  EXPECT_THAT(all(&CodeMap::expressions_at), Contains("ldarg.0 brtrue ldc.i4.1 br ldc.i4.2"));
  EXPECT_THAT(all(&CodeMap::expressions_at), Not(Contains("ldc.i4.1 br ldc.i4.2")));
}

TEST_F(Fragments, PartAStatementFromTheLoopThatSharesItsLabel) {
  read("ldarg.0 brtrue A nop A: ldloc.0 brtrue A ldc.i4.0 ret");
  EXPECT_THAT(all(&CodeMap::statements_at),
              testing::IsSupersetOf({"ldarg.0 brtrue nop", "ldloc.0 brtrue", "!ldarg.0 brtrue"}));
}

TEST_F(Fragments, HoldAllOfAClauseOrNoneOfIt) {
  read(".try { nop leave A } finally { break endfinally } A: ldc.i4.0 ret");
  EXPECT_THAT(all(&CodeMap::statements_at), ElementsAre("nop leave break endfinally", "nop", "break"));
}

TEST_F(Fragments, KeepAPrefixWithItsInstruction) {
  read("ldloca x volatile. ldind.i4 tail. call int32 M(int32) ret");
  EXPECT_THAT(all(&CodeMap::expressions_at), ElementsAre("ldloca", "ldloca volatile. ldind.i4"));
}

TEST_F(Fragments, TakeTheirClausesWithThemWhenRemoved) {
  read(
      ".try { nop leave A } catch [mscorlib]System.Exception { pop leave A } catch [mscorlib]System.Object { "
      "rethrow } A: ldc.i4.0 ret");
  const Fragment whole = map().statements_at(0, 100).back();
  EXPECT_TRUE(whole.has_try && whole.needs_empty_stack && !whole.is_anchored);
  replace(body(), whole, {});
  EXPECT_EQ(body().clauses.size(), 0);
  EXPECT_EQ(body().instruction_count(), 2);
}

}  // namespace
}  // namespace cilfuzz::editing
