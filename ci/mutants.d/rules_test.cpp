#include "ci/mutants.d/rules.hpp"

#include <gmock/gmock.h>

#include "reference-runtime/support/lists.hpp"

namespace cilfuzz::mutants {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

std::vector<std::string> changes(std::string_view rule, std::string_view code) {
  const std::span rules = all_rules();
  const Source source(code);
  std::vector<std::string> texts;
  for (size_t at = 0; at < source.size(); ++at) {
    if (const auto change =
            find_first(rules, [&](const Rule& it) { return it.name == rule; })->apply(source, at))
      texts.push_back(change->text);
  }
  return texts;
}

TEST(Rules, TakeWholeOperands) {
  EXPECT_THAT(changes("comparison-off-by-one", "if (ok && f(a, b) + 1 < c.size()) return;"),
              ElementsAre("(MUTANT ? ((f(a, b) + 1) <= (c.size())) : (f(a, b) + 1 < c.size()))"));
  EXPECT_THAT(changes("operands-swapped", "x = a * b - c;"),
              ElementsAre("(MUTANT ? ((c) - (a * b)) : (a * b - c))"));
}

TEST(Rules, LeaveTemplatesDeclarationsCommentsAndStringsAlone) {
  const std::string_view code =
      "void f(std::vector<int> a, T&& b) {\n  const int& c = g(\"x < y\");  // p < q\n  Value d;\n}";
  for (const Rule& rule : all_rules()) EXPECT_THAT(changes(rule.name, code), IsEmpty()) << rule.name;
}

TEST(Rules, DropAConditionOrAStatement) {
  EXPECT_THAT(changes("condition-dropped", "if (!p) return;"),
              ElementsAre("(MUTANT ? false : static_cast<bool>(!p))"));
  EXPECT_THAT(changes("statement-dropped", "{\n  list.clear();\n  return;\n}"),
              ElementsAre("if (!MUTANT) list.clear()"));
}

TEST(Rules, ChangeAnEnumeratorToAnotherOfItsType) {
  EXPECT_THAT(changes("enumerator-changed", "case Op::Add: f(Type::I4, Op::Sub);"),
              ElementsAre("(MUTANT ? (Op::Add) : (Op::Sub))"));
}

}  // namespace
}  // namespace cilfuzz::mutants
