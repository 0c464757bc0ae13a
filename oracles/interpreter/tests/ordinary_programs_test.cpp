// A false mark hides real findings. So the file tests, which are well defined, must pass the checking mode,
// and may earn only the open marks listed here.
#include <filesystem>
#include <map>

#include "oracles/interpreter/tests/snippet.hpp"
#include "reference-runtime/formats/files.hpp"

namespace cilfuzz::interpreter {
namespace {

namespace fs = std::filesystem;

std::string_view open_marks_of(const std::string& name) {
  const std::map<std::string, std::string_view> marks{
      {"dispatch/open_delegates", "resolution-time"},
      {"dispatch/refused_overrides", "resolution-time"},
      {"open/arithmetic",
       "shift-count float-to-integer rem-overflow ckfinite-exception float-join double-rounding"},
      {"open/mixed_operands", "mixed-comparison"},
      {"open/objects", "ldelema-check-order filter-result boxed-bool native-int-array beforefieldinit"},
      {"open/replaced_bodies", "replaced-body"},
      {"open/struct_sizes", "auto-layout"},
      {"roslyn/augments_refused", "resolution-time"},
      {"roslyn/vectors", "auto-layout address-bits"},
      {"runtime/indirect_calls", "deep-tail-call"},
      {"runtime/refused_generics", "resolution-time"},
      {"runtime/refused_types", "resolution-time"},
      {"runtime/type_load", "resolution-time"},
      {"semantics/faulting_operations", "null-address"},
  };
  const auto found = marks.find(name);
  return found != marks.end() ? found->second : "";
}

class Folder : public testing::TestWithParam<const char*> {};

TEST_P(Folder, EarnsNoFalseMark) {
  Interpreter oracle;
  int programs = 0;
  for (const fs::directory_entry& entry : fs::directory_iterator(fs::path("corpus") / GetParam())) {
    if (entry.path().extension() != ".expected") continue;
    const std::string name = std::string(GetParam()) + "/" + entry.path().stem().string();
    SCOPED_TRACE(name);
    const std::string text = "corpus/" + name + ".il";
    const cil::Module program = formats::load_module(fs::exists(text) ? text : CORPUS_BUILT + name + ".exe");
    const Judgement judgement = oracle.check(program);
    EXPECT_EQ(judgement.violation ? describe(*judgement.violation) : "", "");
    EXPECT_EQ(judgement.result.output, formats::read_file(entry.path()));
    EXPECT_EQ(names_of(oracle.open_behaviour()), open_marks_of(name));
    ++programs;
  }
  EXPECT_GT(programs, 0);
}

INSTANTIATE_TEST_SUITE_P(, Folder,
                         testing::Values("basics", "dispatch", "known-bugs", "open", "roslyn", "runtime",
                                         "semantics"));

}  // namespace
}  // namespace cilfuzz::interpreter
