#include "reference-runtime/formats/files.hpp"

#include <csignal>

#include <fcntl.h>
#include <gmock/gmock.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

#include "reference-runtime/formats/conversion.hpp"
#include "reference-runtime/formats/ilasm/ilasm.hpp"
#include "reference-runtime/formats/tests/scratch.hpp"

namespace cilfuzz::formats {
namespace {

using testing::HasSubstr;
using testing::StartsWith;

constexpr std::string_view kProgram = ".assembly tiny {} .method static void Main() { .entrypoint ret }";

class Files : public testing::Test {
 protected:
  ScratchFolder folder_;
  const std::string file_ = folder_ / "file";
};

TEST_F(Files, ReadsBackEveryByteThatWasWritten) {
  std::string content;
  for (int i = 0; i < 200'000; ++i) content += static_cast<char>(i % 251);
  write_file_atomically(file_, content);
  EXPECT_TRUE(read_file(file_) == content);
  EXPECT_EQ(folder_.run("ls -A").output, "file\n");
}

TEST_F(Files, NamesWhyAFileCannotBeRead) {
  EXPECT_EQ(error_of([&] { read_file(file_); }), file_ + ": cannot read: No such file or directory");
  EXPECT_THAT(error_of([&] { read_file(folder_ / "."); }), HasSubstr("cannot read: Is a directory"));
  ASSERT_EQ(folder_.run("truncate -s 2G file").exit_code, 0);
  EXPECT_EQ(error_of<LimitExceeded>([&] { read_file(file_); }), file_ + ": the file is larger than 1 GiB");
}

TEST_F(Files, NamesWhyAFileCannotBeWritten) {
  const auto error = [&](const char* name) {
    return error_of([&] { write_file_atomically(folder_ / name, "x"); });
  };
  ASSERT_EQ(folder_.run("mkdir folder && ln -s loop loop").exit_code, 0);
  EXPECT_EQ(error("missing/file"), folder_ / "missing/file: cannot write: No such file or directory");
  EXPECT_THAT(error("folder"), HasSubstr("cannot write: Is a directory"));
  EXPECT_THAT(error("loop"), HasSubstr("cannot write: Too many levels of symbolic links"));
  EXPECT_EQ(folder_.run("ls -A").output, "folder\nloop\n");
}

TEST_F(Files, AFailedWriteLeavesTheOldContentAndNothingElse) {
  write_file_atomically(file_, "old");
  const auto write_with_no_room = [&] {
    const rlimit limit{1000, 1000};
    ::setrlimit(RLIMIT_FSIZE, &limit);
    std::signal(SIGXFSZ, SIG_IGN);
    std::fputs(error_of([&] { write_file_atomically(file_, std::string(5000, 'x')); }).c_str(), stderr);
    ::_exit(0);
  };
  EXPECT_EXIT(write_with_no_room(), testing::ExitedWithCode(0), "cannot write: File too large");
  EXPECT_EQ(read_file(file_), "old");
  EXPECT_EQ(folder_.run("ls -A").output, "file\n");
}

TEST_F(Files, ReplacingKeepsTheModeAndSparesAnEarlierReader) {
  ASSERT_EQ(folder_.run("printf old >file && chmod 750 file && ln file reader").exit_code, 0);
  write_file_atomically(file_, "new");
  EXPECT_EQ(folder_.run("stat -c %a file; cat file reader").output, "750\nnewold");
}

TEST_F(Files, WritesThroughLinksEvenToAFileThatIsNotThereYet) {
  ASSERT_EQ(folder_.run("mkdir inner && ln -s ../file inner/near && ln -s inner/near far").exit_code, 0);
  for (const char* content : {"first", "second"}) {
    write_file_atomically(folder_ / "far", content);
    EXPECT_EQ(read_file(file_), content);
  }
  EXPECT_EQ(folder_.run("readlink far inner/near").output, "inner/near\n../file\n");
}

TEST_F(Files, ContinuesStandardOutputWhereItStands) {
  testing::internal::CaptureStdout();
  write_file_atomically("/dev/stdout", "one ");
  write_file_atomically("/dev/fd/1", "two");
  EXPECT_EQ(testing::internal::GetCapturedStdout(), "one two");
}

TEST_F(Files, WritesIntoAPipeWithoutReplacingIt) {
  ASSERT_EQ(::mkfifo(file_.c_str(), 0600), 0);
  const int reader = ::open(file_.c_str(), O_RDONLY | O_NONBLOCK);
  write_file_atomically(file_, "piped");
  std::string received(5, '?');
  EXPECT_EQ(::read(reader, received.data(), received.size()), 5);
  ::close(reader);
  EXPECT_EQ(received, "piped");
  EXPECT_EQ(folder_.run("test -p file").exit_code, 0);
}

TEST_F(Files, SavesByExtensionAndLoadsByContent) {
  const cil::Module module = read_module(kProgram, "tiny.il");
  for (const std::string name : {"a.exe", "a.DLL", "a.il", "exe"}) {
    save_module(folder_ / name, module);
    EXPECT_EQ(read_file(folder_ / name).starts_with("MZ"), name == "a.exe" || name == "a.DLL") << name;
    ASSERT_EQ(std::rename((folder_ / name).c_str(), file_.c_str()), 0);
    const cil::Module loaded = load_module(file_);
    EXPECT_EQ(loaded[loaded.entry_point.value()].name, "Main") << name;
  }
}

TEST_F(Files, AModuleThatCannotBeEncodedLeavesNoFile) {
  cil::Module module = read_module(kProgram, "tiny.il");
  module.types[0].methods.clear();
  EXPECT_THAT(error_of([&] { save_module(folder_ / "a.exe", module); }), HasSubstr("is not defined"));
  EXPECT_EQ(folder_.run("ls -A").output, "");
}

TEST_F(Files, AResourceSurvivesBothConversions) {
  const std::string content("\0data\xFF", 6);
  write_file_atomically(folder_ / "note.txt", content);
  write_file_atomically(file_,
                        ".assembly a {} .mresource public note.txt {} .mresource empty { bytearray () }");
  save_module(folder_ / "a.dll", load_for_conversion(file_).module);
  ASSERT_EQ(folder_.run("rm note.txt").exit_code, 0);
  save_module(folder_ / "a.il", load_for_conversion(folder_ / "a.dll").module);
  const Conversion again = load_for_conversion(folder_ / "a.il");
  ASSERT_EQ(again.module.resources.size(), 2U);
  EXPECT_EQ(again.module.resources[0].content, cil::Bytes(content.begin(), content.end()));
  EXPECT_THAT(again.module.resources[1].content, testing::IsEmpty());
  EXPECT_THAT(again.omissions, testing::IsEmpty());

  EXPECT_THAT(error_of([&] { load_for_conversion(file_); }),
              HasSubstr(":1:34: this resource needs its file: " + folder_ / "note.txt: cannot read"));
  write_file_atomically(file_, ".mresource '../file' {}");
  EXPECT_THAT(error_of([&] { load_for_conversion(file_); }), HasSubstr("must lie beside the text"));
}

TEST_F(Files, AConversionListsWhatItLeavesOut) {
  const auto omissions = [&](const std::string& text) {
    write_file_atomically(file_, text);
    return load_for_conversion(file_).omissions;
  };
  EXPECT_EQ(omissions(".subsystem 3 .corflags 1 .stackreserve 0x100000 .imagebase 0x400000"), Omissions());
  EXPECT_EQ(omissions(".subsystem 2 .line 3"),
            (Omissions{Omission::ImageOptions, Omission::DebugInformation}));
  EXPECT_EQ(
      omissions(".class G<(object) T> { .param constraint [1], object .custom void System.A::.ctor() }"),
      Omissions{Omission::MinorAttributes});

  write_file_atomically(folder_ / "p.cs", "class P { static void Main() {} }");
  ASSERT_EQ(folder_.run("mcs -target:winexe p.cs").exit_code, 0);
  const Conversion compiled = load_for_conversion(folder_ / "p.exe");
  EXPECT_EQ(compiled.omissions, (Omissions{Omission::Win32Resources, Omission::ImageOptions}));
  save_module(folder_ / "q.exe", compiled.module);
  EXPECT_EQ(load_for_conversion(folder_ / "q.exe").omissions, Omissions());
}

/// ASCII text, with `width` bytes for each character.
std::string widened(std::string_view text, size_t width) {
  std::string content;
  for (const char c : text) content += c + std::string(width - 1, '\0');
  return content;
}

TEST(ReadModule, ReadsUtf16ThatHasItsMark) {
  EXPECT_EQ(print_ilasm(read_module("\xFF\xFE" + widened(kProgram, 2), "x")),
            print_ilasm(read_module(kProgram, "x")));
}

TEST(ReadModule, NamesTheEncodingsThatItReads) {
  const auto error = [](std::string_view content) { return error_of([&] { read_module(content, "x"); }); };
  for (const std::string& content :
       {widened(kProgram, 2), "\xFF\xFE" + std::string(2, '\0') + widened(kProgram, 4)})
    EXPECT_THAT(error(content), HasSubstr("in UTF-8 or in UTF-16 with a byte-order mark"));
  for (const char* ending : {"\n", "\x01\xD8  "}) {
    EXPECT_EQ(error("\xFF\xFE" + widened(kProgram, 2) + ending),
              "x: the file starts as UTF-16, but is cut short or damaged");
  }
}

TEST(ReadModule, NamesWhatIsWrongWithAFileThatIsNoProgram) {
  const auto error = [](std::string_view content) { return error_of([&] { read_module(content, "x"); }); };
  EXPECT_EQ(error(""), "x: the file is empty");
  EXPECT_THAT(error({"\177ELF\2\1\1\0\0", 9}),
              StartsWith("x: the file is neither a .NET assembly nor ILAsm text"));
  EXPECT_EQ(error("MZ"), "x: the file is truncated");
  EXPECT_THAT(error("\n  hello"), StartsWith("x:2:3: "));
}

}  // namespace
}  // namespace cilfuzz::formats
