#include <filesystem>
#include <fstream>

#include <gmock/gmock.h>
#include <unistd.h>

#include "reference-runtime/cil/errors.hpp"
#include "reference-runtime/support/folders.hpp"
#include "reference-runtime/support/text.hpp"

namespace cilfuzz {
namespace {

namespace fs = std::filesystem;

class Folders : public testing::Test {
 protected:
  Folders() { fs::create_directories(root_ / "top"); }
  ~Folders() override { fs::remove_all(root_); }

  const fs::path root_ = fs::temp_directory_path() / ("cilfuzz-folders-" + std::to_string(getpid()));
};

TEST_F(Folders, LinksAreFollowedAndEachFolderIsReadOnce) {
  fs::create_directories(root_ / "elsewhere");
  std::ofstream(root_ / "elsewhere/a.il") << "a";
  fs::create_directory_symlink(root_ / "elsewhere", root_ / "top/linked");
  fs::create_directory_symlink(root_ / "top", root_ / "elsewhere/circle");
  EXPECT_THAT(files_below(root_ / "top"), testing::ElementsAre(root_ / "top/linked/a.il"));
}

TEST_F(Folders, ALinkToNothingIsAnError) {
  fs::create_directory_symlink(root_ / "gone", root_ / "top/linked");
  EXPECT_THAT([&] { files_below(root_ / "top"); },
              testing::ThrowsMessage<BadInput>(testing::HasSubstr("top/linked: the link leads nowhere")));
}

TEST(Text, PrintableTextIsUtf8WithLineEndsAsItsOnlyControlCharacters) {
  EXPECT_EQ(printable("caf\xC3\xA9 \xFF\x1B\n"), "caf\xC3\xA9 \xEF\xBF\xBD\\x1b\n");
}

}  // namespace
}  // namespace cilfuzz
