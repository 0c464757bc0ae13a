#include <csignal>

#include <gmock/gmock.h>

#include "oracles/coverage/aim.hpp"
#include "oracles/coverage/blocks.hpp"
#include "oracles/coverage/trace.hpp"
#include "oracles/external/process.hpp"
#include "reference-runtime/cil/errors.hpp"
#include "reference-runtime/formats/files.hpp"

namespace cilfuzz::coverage {
namespace {

using namespace std::string_view_literals;
using external::Completion;
using external::Process;
using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;
using testing::ThrowsMessage;

BlockMap map_of(const std::string& path) { return {std::array{path}, find_blocks}; }

TEST(Blocks, BeginAtTargetsAndAfterBranchesAndNeverInPadding) {
  // test edi, edi; jz +2; inc eax; ret; int3; nop; xor eax, eax; ret
  const std::string_view code = "\x85\xff\x74\x02\xff\xc0\xc3\xcc\x90\x31\xc0\xc3"sv;
  EXPECT_THAT(find_blocks({100, code}, {}), ElementsAre(100, 104, 106, 109));
}

TEST(Blocks, AreNeverInsideAnInstructionOrInAFunctionThatDoesNotDecode) {
  // A jump into the immediate of a `mov`; and then a function that is `ret` and data.
  const std::string_view code =
      "\xeb\x01\xb8\xc3\x00\x00\x00\xc3"
      "\xc3\x90\x06\x06"sv;
  EXPECT_THAT(find_blocks({100, code}, std::array<uint64_t, 2>{100, 108}), ElementsAre(100, 102));
}

TEST(BlockMap, LeavesOutWhatIsNotAProgramForThisProcessor) {
  const external::TemporaryFolder folder;
  const std::string whole = formats::read_file(SUBJECT);
  for (const std::string& content : {std::string("#!/bin/sh\n"), std::string(), whole.substr(0, 200)}) {
    formats::write_file_atomically(folder / "file", content);
    EXPECT_EQ(map_of(folder / "file").size(), 0);
  }
  EXPECT_THROW(map_of(folder / "absent"), BadInput);
}

class Traced : public testing::Test {
 protected:
  Traced() {
    formats::write_file_atomically(folder_ / "tracer.so", tracer_library());
    process_.emplace(external::Invocation{{SUBJECT},
                                          {"LD_PRELOAD=" + folder_ / "tracer.so",
                                           std::string(kTraceVariable) + "=" + trace_.path()}},
                     Process::Input::Piped);
  }

  /// Sends one command, and waits for its line or the end of the process.
  const Completion& ask(const std::string& letter) {
    process_->send(letter, {});
    for (const Process* process = &*process_;
         !process_->attend() && !process_->completion().output.ends_with('\n');)
      Process::wait_for_any({&process, 1});
    return process_->completion();
  }

  Block entry_of(const std::string& function) const {
    return blocks_aimed_at(std::array{function}, map_).front();
  }

  external::TemporaryFolder folder_;
  BlockMap map_ = map_of(SUBJECT);
  Trace trace_{map_};
  std::optional<Process> process_;
};

TEST_F(Traced, ProcessNotesTheBlocksThatItRuns) {
  EXPECT_EQ(ask("a").output, "apple\n");
  EXPECT_THAT(trace_.take_hits(),
              testing::AllOf(Contains(entry_of("apple")), Not(Contains(entry_of("banana")))));
  EXPECT_THAT(trace_.take_hits(), Not(Contains(entry_of("apple"))));
}

TEST_F(Traced, BlockIsNotedAgainForAsLongAsItIsWatched) {
  ask("a");
  std::vector<uint8_t> flags(map_.size());
  flags[entry_of("apple")] = 1;
  trace_.watch(flags);
  ask("b");
  trace_.take_hits();
  for (int round = 0; round < 2; ++round) {
    ask("a");
    EXPECT_THAT(trace_.take_hits(), ElementsAre(entry_of("apple")));
  }
  EXPECT_EQ(ask("b").output, "banana\n");
  EXPECT_THAT(trace_.take_hits(), IsEmpty());
}

TEST_F(Traced, ProcessCanBlockEverySignal) {
  ask("m");
  EXPECT_EQ(ask("b").output, "banana\n");
  EXPECT_THAT(trace_.take_hits(), Contains(entry_of("banana")));
}

TEST_F(Traced, ProcessKeepsItsOwnHandlerForItsOwnInvalidInstructions) {
  EXPECT_EQ(ask("h").output, "first handler\n");
  EXPECT_EQ(ask("b").output, "banana\n");
  EXPECT_EQ(ask("x").output, "own handler\n");
}

TEST_F(Traced, ProcessWithNoHandlerDiesOfItsOwnInvalidInstruction) {
  const Completion& end = ask("x");
  EXPECT_EQ(end.cause, Completion::Cause::Signalled);
  EXPECT_EQ(end.number, SIGILL);
}

constexpr std::string_view kPatch = R"(--- a/morph.cpp
+++ b/morph.cpp
@@ -10,3 +10,3 @@ GenTree* Compiler::fgMorphCast(GenTreeCast* tree)
     if (a)
-        old(tree);
+        young(tree);
@@ -40,8 +40,9 @@ void Compiler::untouched()
     last();
 }
 
+// A comment (between two functions).
 static void
 subject::banana (void)
 {
+    first();
)";

TEST(Aim, FindsTheFunctionsInWhichAPatchChangesALine) {
  EXPECT_THAT(functions_touched_by(kPatch), ElementsAre("Compiler::fgMorphCast", "subject::banana"));
}

TEST(Aim, TakesANameAPatternOrAPatch) {
  const BlockMap map = map_of(SUBJECT);
  const auto aimed_at = [&](const std::string& aim) { return blocks_aimed_at(std::array{aim}, map); };
  const external::TemporaryFolder folder;
  formats::write_file_atomically(folder / "change.diff", kPatch);
  for (const std::string& aim : {std::string("subject::banana"), std::string("ban*"), folder / "change.diff"})
    EXPECT_EQ(aimed_at(aim), aimed_at("banana")) << aim;
  EXPECT_NE(aimed_at("apple"), aimed_at("banana"));
  EXPECT_THAT([&] { aimed_at("anana"); }, ThrowsMessage<BadInput>(HasSubstr("no such function")));
}

}  // namespace
}  // namespace cilfuzz::coverage
