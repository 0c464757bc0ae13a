#include "reference-runtime/formats/metadata/metadata.hpp"

#include <gmock/gmock.h>

#include "reference-runtime/cil/errors.hpp"
#include "reference-runtime/formats/files.hpp"
#include "reference-runtime/formats/ilasm/ilasm.hpp"
#include "reference-runtime/formats/tests/round_trip.hpp"

namespace cilfuzz::formats {
namespace {

using ::testing::HasSubstr;
using ::testing::ThrowsMessage;
using Kind = Symbol::Kind;

constexpr std::string_view kSample = R"(.assembly extern mscorlib {}
.assembly sample { .ver 1:2:3:4 }
.class extern forwarder Moved { .assembly extern mscorlib }
.data seed = int32(7)
.class Pool`1<+ class (object) T> extends object implements [mscorlib]System.IDisposable {
  .custom instance void [mscorlib]System.FlagsAttribute::.ctor() = (01 00 00 00)
  .field static literal int32 Size = int32(3)
  .field static int32 first at seed
  .field method void *(int32[0...,0...]) callback
  .class nested private explicit Cell extends [mscorlib]System.ValueType { .field [4] int8 tag }
  .method virtual void Close() {
    .override [mscorlib]System.IDisposable::Dispose
    .try { ldc.i4.1 newarr !0 ldc.i4.0 readonly. ldelema !0 pop leave end } catch !0 { leave end }
    end: ret
  }
  .method static pinvokeimpl("c") void abort() {}
  .property instance int32 Count() { .other instance void Pool`1::Close() }
  .event object Changed { .addon instance void Pool`1::Close() }
}
.method static void Main() { .entrypoint ldtoken field int32 Pool`1::first pop ret })";

GlobalMetadata sample() {
  return {.modules = {{"sample", without_code(read_ilasm(kSample, "sample.il"))}},
          .symbols = {{Kind::Module},
                      {Kind::Definition, 1, {SymbolId{0}}},
                      {Kind::Method, 0, {SymbolId{1}}},
                      {Kind::Literal}},
          .literals = {u"\xD800 text"},
          .methods = {{SymbolId{2}, {{1, 0}}}, {SymbolId{2}, {}, {{1, 2, "no code"}}}}};
}

void read(const std::string& content) { read_metadata(content, "x.dat"); }

TEST(Metadata, KeepsEveryFactOfAStrippedModule) {
  check_random_modules([](const cil::Module& module) {
    const cil::Module stripped = without_code(module);
    const GlobalMetadata read = read_metadata(write_metadata({{{"random", stripped}}}), "x.dat");
    RC_ASSERT(first_difference(testing::list_facts(stripped),
                               testing::list_facts(read.modules.at(0).module)) == "");
  });
}

// A later format gets a file of its own beside this one, which stays as it is.
TEST(Metadata, OpensAStoredFileOfVersion1) {
  const GlobalMetadata stored =
      read_metadata(read_file("reference-runtime/formats/metadata/tests/version-1.dat"), "x.dat");
  const GlobalMetadata expected = sample();
  EXPECT_EQ(testing::list_facts(stored.modules.at(0).module),
            testing::list_facts(expected.modules[0].module));
  EXPECT_EQ(stored.symbols, expected.symbols);
  EXPECT_EQ(stored.literals, expected.literals);
  EXPECT_EQ(stored.methods.at(0).context.at(0).kind, 1);
  EXPECT_EQ(stored.methods.at(1).failure.value().message, "no code");
  EXPECT_EQ(write_metadata(stored), write_metadata(expected));
}

TEST(Metadata, KeepsOnlyTheUsagesOfGenericCode) {
  const cil::Module module = read_ilasm(kSample, "sample.il");
  const cil::Module stripped = without_code(module);
  EXPECT_TRUE(stripped.types[0].methods[0].body.value().code.empty());
  std::vector<std::string_view> kept;
  for (const cil::Instruction& usage : stripped.types[1].methods[0].body.value().code)
    kept.push_back(usage.info().mnemonic);
  EXPECT_THAT(kept, ::testing::ElementsAre("newarr", "readonly.", "ldelema", "isinst"));
  EXPECT_EQ(usage_of_clause(module.types[1].methods[0].body.value(), 0), 3);
}

TEST(Metadata, RefusesEveryTruncationAsSuch) {
  const std::string file = write_metadata(sample());
  EXPECT_THAT([] { read(""); }, ThrowsMessage<BadInput>(HasSubstr("x.dat: the file is empty")));
  for (size_t size = 1; size < file.size(); ++size)
    ASSERT_THAT([&] { read(file.substr(0, size)); }, ThrowsMessage<BadInput>(HasSubstr("truncated"))) << size;
}

TEST(Metadata, RefusesEveryChangedByte) {
  const std::string file = write_metadata(sample());
  for (size_t at = 0; at < file.size(); ++at) {
    std::string changed = file;
    changed[at] = static_cast<char>(~changed[at]);
    ASSERT_THROW(read(changed), std::runtime_error) << at;
  }
  EXPECT_THAT([&] { read(file + "x"); }, ThrowsMessage<BadInput>(HasSubstr("corrupt")));
  EXPECT_THAT([&] { read("MZ" + file); }, ThrowsMessage<BadInput>(HasSubstr("not a metadata file")));
}

TEST(Metadata, RefusesANewerVersion) {
  std::string file = write_metadata(sample());
  file[8] = static_cast<char>(kMetadataVersion + 1);
  EXPECT_THAT([&] { read(file); }, ThrowsMessage<Unsupported>(HasSubstr("use a newer one")));
}

TEST(Metadata, RefusesWhatNamesNothingThoughItsChecksumIsRight) {
  const auto expect_refused = [](const GlobalMetadata& broken, const std::string& cause) {
    EXPECT_THAT([&] { read(write_metadata(broken)); }, ThrowsMessage<BadInput>(HasSubstr(cause)));
  };
  GlobalMetadata cycle = sample();
  cycle.symbols[1].parts = {SymbolId{1}};
  expect_refused(cycle, "symbol 1 names nothing");
  GlobalMetadata wild = sample();
  wild.modules[0].module.types[1].base = cil::TypeId{9999};
  expect_refused(wild, "names a type that it does not have");
  GlobalMetadata endless = sample();
  cil::Module& module = endless.modules[0].module;
  module.pointer_to(static_cast<cil::TypeId>(module.type_count()));
  expect_refused(endless, "made of itself");
}

}  // namespace
}  // namespace cilfuzz::formats
