// Files that no compiler writes: odd ones that must be read, and broken ones that must be refused.
#include <gmock/gmock.h>

#include "reference-runtime/cil/names.hpp"
#include "reference-runtime/formats/assembly/assembly.hpp"
#include "reference-runtime/formats/assembly/metadata_writer.hpp"
#include "reference-runtime/formats/assembly/pe_writer.hpp"
#include "reference-runtime/formats/ilasm/ilasm.hpp"
#include "reference-runtime/formats/tests/scratch.hpp"

namespace cilfuzz::formats {
namespace {

using namespace std::string_literals;
using testing::ElementsAre;
using testing::HasSubstr;

// The examples of ECMA-335 II.23.2.
TEST(CompressedIntegers, MatchTheStandard) {
  const std::vector<std::pair<uint32_t, std::string>> unsigned_cases{{0x03, "\x03"},
                                                                     {0x7F, "\x7F"},
                                                                     {0x80, "\x80\x80"},
                                                                     {0x2E57, "\xAE\x57"},
                                                                     {0x3FFF, "\xBF\xFF"},
                                                                     {0x4000, "\xC0\0\x40\0"s},
                                                                     {0x1FFFFFFF, "\xDF\xFF\xFF\xFF"}};
  for (const auto& [value, bytes] : unsigned_cases) {
    ByteWriter out;
    out.compressed(value);
    EXPECT_EQ(out.view(), bytes);
    EXPECT_EQ(ByteReader(bytes, "").compressed(), value);
  }
  const std::vector<std::pair<int32_t, std::string>> signed_cases{{3, "\x06"},
                                                                  {-3, "\x7B"},
                                                                  {64, "\x80\x80"},
                                                                  {-64, "\x01"},
                                                                  {8192, "\xC0\0\x40\0"s},
                                                                  {-8192, "\x80\x01"},
                                                                  {268435455, "\xDF\xFF\xFF\xFE"},
                                                                  {-268435456, "\xC0\0\0\x01"s}};
  for (const auto& [value, bytes] : signed_cases) {
    ByteWriter out;
    out.compressed_signed(value);
    EXPECT_EQ(out.view(), bytes);
    EXPECT_EQ(ByteReader(bytes, "").compressed_signed(), value);
  }
  EXPECT_THROW(ByteWriter().compressed(0x20000000), LimitExceeded);
  EXPECT_THROW(ByteWriter().compressed_signed(-268435457), LimitExceeded);
  EXPECT_THROW(ByteReader("\xE0\1\1\1", "").compressed(), BadInput);
}

TEST(RowLayout, WidensAnIndexExactlyWhenItsTableOutgrowsIt) {
  const auto widths = [](Table table, Table grown, uint32_t rows) {
    TableSizes sizes;
    sizes.rows[cil::index_of(grown)] = rows;
    return RowLayout(table, sizes).widths;
  };
  EXPECT_EQ(widths(Table::TypeDef, Table::Field, 0xFFFF)[4], 2);
  EXPECT_EQ(widths(Table::TypeDef, Table::Field, 0x10000)[4], 4);
  EXPECT_EQ(widths(Table::CustomAttribute, Table::MethodSpec, 0x7FF)[0], 2);
  EXPECT_EQ(widths(Table::CustomAttribute, Table::MethodSpec, 0x800)[0], 4);
}

/// An assembly that is put together row by row. It starts with the global type, which gets every member.
class Crafted : public testing::Test {
 protected:
  Crafted() {
    metadata_.add<Table::Module>({0, metadata_.string("crafted"), MetadataWriter::kModuleGuid, 0, 0});
    add_type("<Module>");
  }

  uint32_t add_type(std::string_view name) {
    return row_of(
        metadata_.add<Table::TypeDef>({0, metadata_.string(name), 0, 0, metadata_.next_row(Table::Field),
                                       metadata_.next_row(Table::MethodDef)}));
  }
  Token add_field(const std::string& type, uint32_t flags = cil::access::kPublic) {
    return metadata_.add<Table::Field>({flags, metadata_.string("f"), metadata_.blob("\x06" + type)});
  }
  /// Every method has the one body, `code_`.
  void add_method(uint32_t implementation = 0) {
    metadata_.add<Table::MethodDef>({code_rva(0), implementation, cil::access::kPublic, metadata_.string("M"),
                                     metadata_.blob("\0\0\x01"s), 1});
  }
  void set_tiny_body(const std::string& code) { code_ = static_cast<char>(code.size() << 2 | 2) + code; }

  cil::Module read() {
    return read_assembly(write_pe({.code = code_, .metadata = metadata_.finish(code_)}), "x");
  }
  template <class Error = BadInput>
  std::string error() {
    return error_of<Error>([&] { read(); });
  }
  std::string error_in_code(const std::string& code) {
    set_tiny_body(code);
    return error();
  }

  MetadataWriter metadata_;
  std::string code_;
};

TEST_F(Crafted, BrokenCodeIsNamedByMethodAndOffset) {
  add_method();
  EXPECT_EQ(error_in_code("\0\x24"s), "x: <Module>::M(): IL_0001: 0x24 is not an opcode");
  EXPECT_EQ(error_in_code("\0\0\x20\x01"s), "x: <Module>::M(): IL_0002: the instruction is truncated");
  EXPECT_THAT(error_in_code("\x45\xFF\xFF\xFF\xFF"), HasSubstr("IL_0000: the instruction is truncated"));
  EXPECT_THAT(error_in_code("\x2B\xF0"), HasSubstr("names offset -14, outside the 2 bytes of code"));
  EXPECT_THAT(error_in_code("\x2B\xFF"),
              HasSubstr("IL_0001: a branch or an exception clause points into the middle"));
  EXPECT_THAT(error_in_code("\x28\x01\0\0\x02"s), HasSubstr("the token 0x02000001 is not a method"));
  EXPECT_THAT(error_in_code("\x28\x09\0\0\x06"s), HasSubstr("row 9 of the MethodDef table, which has 1"));
  EXPECT_THAT(error_in_code("\x72\xFF\xFF\0\x70"s), HasSubstr("the #US heap is truncated"));
}

TEST_F(Crafted, CodeThatIsOnlyInvalidIsLeftToTheVerifier) {
  add_method();
  set_tiny_body("\x58\x2B\0"s);
  const cil::Label end{0};
  EXPECT_THAT(read().types[0].methods[0].body.value().code,
              ElementsAre(cil::Instruction(cil::Opcode::Add), cil::Instruction(cil::Opcode::BrS, end),
                          cil::Instruction::mark(end)));
}

TEST_F(Crafted, NativeCodeIsUnsupported) {
  set_tiny_body("");
  add_method(cil::impl_flags::kNative);
  EXPECT_EQ(error<Unsupported>(), "x: the native code of <Module>::M()");
}

TEST_F(Crafted, ATypeOfAnotherModuleIsUnsupported) {
  const Token other = metadata_.add<Table::ModuleRef>({metadata_.string("other.netmodule")});
  metadata_.add<Table::TypeRef>({other, metadata_.string("T"), metadata_.string("N")});
  add_field("\x12\x05");
  EXPECT_EQ(error<Unsupported>(), "x: the type N.T, in another module");
}

TEST_F(Crafted, ASignatureThatContainsItselfIsRefused) {
  metadata_.add<Table::TypeSpec>({metadata_.blob("\x1D\x20\x06\x08")});
  add_field("\x20\x06\x08");
  EXPECT_THAT(error(), HasSubstr("a type contains itself"));
}

TEST_F(Crafted, ClassesThatEncloseEachOtherAreRefused) {
  const uint32_t a = add_type("A");
  const uint32_t b = add_type("B");
  metadata_.add<Table::NestedClass>({a, b});
  metadata_.add<Table::NestedClass>({b, a});
  EXPECT_THAT(error(), HasSubstr("a type contains itself"));
}

TEST_F(Crafted, EndlessNestingIsRefusedEvenInOrder) {
  add_type("Outer");
  for (uint32_t outer = 2; outer < 1000; ++outer)
    metadata_.add<Table::NestedClass>({add_type("Inner"), outer});
  EXPECT_THAT(error(), HasSubstr("nested more than 256 deep"));
}

TEST_F(Crafted, ATypeThatDoublesAtEachLevelIsRefused) {
  for (char level = 1; level <= 30; ++level) {
    const std::string modifier{'\x20', static_cast<char>((level + 1) << 2 | 2)};
    metadata_.add<Table::TypeSpec>({metadata_.blob(modifier + modifier + "\x08")});
  }
  metadata_.add<Table::TypeSpec>({metadata_.blob("\x08" + std::string(1000, 'x'))});
  add_field("\x20\x06\x08");
  EXPECT_THAT(error<LimitExceeded>(), HasSubstr("expands to more than 16 times its size"));
}

TEST_F(Crafted, ALongNameSharedByManyRowsIsRefused) {
  const uint32_t name = metadata_.string(std::string(50'000, 'n'));
  for (int i = 0; i < 1000; ++i) metadata_.add<Table::ModuleRef>({name});
  EXPECT_THAT(error<LimitExceeded>(), HasSubstr("expands to more than 16 times its size"));
}

TEST_F(Crafted, AConstantOfTheWrongSizeIsRefused) {
  metadata_.add<Table::Constant>({0x0A, add_field("\x0A"), metadata_.blob("\1\2")});
  EXPECT_EQ(error(), "x: a constant of element type 0x0a has 2 bytes");
}

TEST_F(Crafted, AMessageStaysOnOneLineWhateverTheNames) {
  add_type("two\nlines");
  add_type("two\nlines");
  EXPECT_EQ(error(), "x: the type two?lines is defined twice");
}

TEST_F(Crafted, ANestedTypeIsMovedAfterItsEnclosingOne) {
  const uint32_t inner = add_type("Inner");
  metadata_.add<Table::NestedClass>({inner, add_type("Outer")});
  const cil::Module module = read();
  ASSERT_EQ(module.types.size(), 3U);
  EXPECT_EQ(describe(module, module.types[1].name), "Outer");
  EXPECT_EQ(describe(module, module.types[2].name), "Outer/Inner");
}

TEST_F(Crafted, CompilerControlledMembersThatClashAreToldApart) {
  add_field("\x08", cil::access::kCompilerControlled);
  add_field("\x0A", cil::access::kCompilerControlled);
  add_field("\x08", cil::access::kCompilerControlled);
  add_method();
  set_tiny_body("\x7E\x03\0\0\x04"s);
  const cil::Module module = read();
  EXPECT_EQ(module.types[0].fields[1].name, "f");
  EXPECT_EQ(module[module.types[0].methods[0].body.value().code[0].field()].name, "f$PST04000003");
}

TEST_F(Crafted, DataAmongCodeKeepsItsDistancesAndEndsWithTheLastField) {
  code_ = "..ab..cdefgh";
  metadata_.add<Table::FieldRva>({code_rva(0) + 6, row_of(add_field("\x08"))});
  metadata_.add<Table::FieldRva>({code_rva(0) + 2, row_of(add_field("\x06"))});
  const cil::Module module = read();
  ASSERT_EQ(module.data.size(), 2U);
  EXPECT_EQ(to_view(module.data[0].bytes), "ab..");
  EXPECT_EQ(to_view(module.data[1].bytes), "cdef");
  EXPECT_EQ(module.types[0].fields[0].data, cil::DataId{1});
}

std::string sound_file() {
  return write_assembly(read_ilasm(R"(
    .assembly extern mscorlib {} .assembly sound {} .data D = int64(1)
    .class explicit Outer<([mscorlib]System.IComparable) T> extends [mscorlib]System.Object
        implements [mscorlib]System.IDisposable {
      .pack 4
      .custom instance void [mscorlib]System.ObsoleteAttribute::.ctor() = (01 00 00 00)
      .class nested public Inner {}
      .field [4] public int32[0...,2...3] grid
      .field static int64 mapped at D
      .field static literal int32 one = int32(1)
      .property instance int32 P() { .get instance int32 Outer::Get() }
      .event [mscorlib]System.Action E { .other instance int32 Outer::Get() }
      .method virtual instance int32 Get() { .override [mscorlib]System.IDisposable::Dispose ldc.i4.0 ret }
    }
    .method static void G<U>(!!0 x) { ret }
    .method static void Main() {
      .entrypoint .locals (class Outer<string>, method void *(int32))
      .try { ldstr "s" call void G<string>(!!0) ldc.i4.0 switch (A, B) A: leave End B: leave End }
      catch [mscorlib]System.Exception { ldtoken field int64 class Outer<string>::mapped calli void() leave End }
      End: ret
    })",
                                   "sound.il"));
}

std::string error_in(const std::string& file) {
  return error_of([&] { read_assembly(file, "x"); });
}

TEST(BadFile, IsNamedForWhatItIs) {
  const auto patched = [](std::string_view found, size_t distance, const std::string& bytes) {
    std::string file = sound_file();
    return file.replace(file.find(found) + distance, bytes.size(), bytes);
  };
  EXPECT_EQ(error_in(sound_file()), "no error");
  EXPECT_EQ(error_in(""), "x: the file is empty");
  EXPECT_EQ(error_in("text"), "x: not a .NET assembly: it does not begin with 'MZ'");
  EXPECT_EQ(error_in(patched("PE", 0, "NE")), "x: not a .NET assembly: it has no PE signature");
  EXPECT_EQ(error_in(patched("PE", 24 + 96 + 8 * 14, "\0\0\0\0"s)),
            "x: not a .NET assembly: it is a native PE file, with no CLI header");
  EXPECT_EQ(error_in(patched("BSJB", 0, "XXXX")), "x: the metadata does not begin with 'BSJB'");
  EXPECT_EQ(error_in(patched("#~", 1, "?")), "x: the metadata has no table stream");
}

TEST(BadFile, CutAnywhereIsCalledTruncated) {
  const std::string file = sound_file();
  for (size_t size = 2; size < file.size(); ++size) {
    ASSERT_THAT(error_in(file.substr(0, size)), HasSubstr("x: the file is truncated")) << size;
  }
}

/// Any other exception fails the test, and under the sanitizers so does any stray access.
TEST(BadFile, WithAnyOneByteChangedIsReadOrRefusedOnOneLine) {
  const std::string sound = sound_file();
  int read = 0;
  int refused = 0;
  for (size_t at = 0; at < sound.size(); ++at) {
    for (const int change : {0x01, 0x04, 0x10, 0x80, 0xFF}) {
      std::string file = sound;
      file[at] = static_cast<char>(file[at] ^ change);
      try {
        read_assembly(file, "x");
        ++read;
      } catch (const std::runtime_error& error) {
        const std::string_view message = error.what();
        ASSERT_TRUE(message.starts_with("x: ") && message.find('\n') == std::string_view::npos) << message;
        ++refused;
      }
    }
  }
  EXPECT_GT(read, 1000);
  EXPECT_GT(refused, 1000);
}

}  // namespace
}  // namespace cilfuzz::formats
