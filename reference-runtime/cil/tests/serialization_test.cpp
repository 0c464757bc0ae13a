#include "reference-runtime/cil/serialization.hpp"

#include <filesystem>
#include <fstream>
#include <iterator>

#include <gtest/gtest.h>

#include "reference-runtime/cil/errors.hpp"
#include "reference-runtime/formats/ilasm/ilasm.hpp"

namespace cilfuzz::cil {
namespace {

Module with_code(const std::string& code) {
  return formats::read_ilasm(".assembly extern mscorlib {} .method static void F() {" + code + "}",
                             "test.il");
}

TEST(Serialization, KeepsEveryProgramOfTheCorpus) {
  int programs = 0;
  for (const char* folder : {"corpus/seeds", "corpus/faults", "corpus/findings"}) {
    for (const auto& entry : std::filesystem::recursive_directory_iterator(folder)) {
      const std::filesystem::path& path = entry.path();
      if (path.extension() != ".il") continue;
      std::ifstream file(path);
      const Module module =
          formats::read_ilasm(std::string(std::istreambuf_iterator(file), {}), path.string());
      const std::string bytes = serialize(module);
      const Module copy = deserialize(bytes);
      EXPECT_EQ(formats::print_ilasm(copy), formats::print_ilasm(module)) << path;
      EXPECT_TRUE(serialize(copy) == bytes) << path;
      ++programs;
    }
  }
  EXPECT_GT(programs, 100);
}

TEST(Serialization, IgnoresNumberingAndWhatIsUnused) {
  const Module plain = with_code(R"(A: ldstr "a" brtrue B ldc.i4.0 switch (A, B) B: ret)");
  Module edited = with_code(R"(ldstr "gone" pop X: A: ldstr "a" brtrue C ldc.i4.0 switch (X, B) B: C: ret)");
  EXPECT_NE(serialize(edited), serialize(plain));
  std::vector<Instruction>& code = edited.types.front().methods.front().body->code;
  code.erase(code.begin(), code.begin() + 2);
  EXPECT_EQ(serialize(edited), serialize(plain));
}

TEST(Serialization, TellsOperandsAndTargetsApart) {
  const auto differ = [](const char* a, const char* b) {
    return serialize(with_code(a)) != serialize(with_code(b));
  };
  EXPECT_TRUE(differ("br A A: nop B: ret", "br B A: nop B: ret"));
  EXPECT_TRUE(differ("ldc.r8 0.0", "ldc.r8 -0.0"));
  EXPECT_TRUE(differ("ldc.r4 float32(0x7FC00000)", "ldc.r4 float32(0x7F800001)"));
  EXPECT_TRUE(differ("ldtoken int32[0...,0...]", "ldtoken int32[1...,0...]"));
  EXPECT_TRUE(differ("ldtoken method void *(int32)", "ldtoken method void *(int64)"));
}

TEST(Serialization, NoticesMissingBytes) {
  const std::string bytes = serialize(with_code("ret"));
  EXPECT_THROW(deserialize(bytes.substr(0, bytes.size() - 1)), InternalError);
}

}  // namespace
}  // namespace cilfuzz::cil
