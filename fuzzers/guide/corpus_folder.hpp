// The files of a corpus. Each is an assembly, with its pedigree and a hash as its name, so that folders are
// merged by copying, and campaigns can share one.
#pragma once

#include <filesystem>

#include "fuzzers/guide/recipe.hpp"

namespace cilfuzz::guide {

class CorpusFolder {
 public:
  struct File {
    std::string path;
    Pedigree pedigree;
  };

  /// It is made when the first file is saved.
  explicit CorpusFolder(std::filesystem::path path) : path_(std::move(path)) {}

  /// Those with names that save() gives, the smallest last. Throws BadInput if the folder cannot be read.
  std::vector<File> files() const;
  /// Returns the path. Throws BadInput.
  std::string save(const Pedigree& pedigree, std::string_view assembly) const;
  static void remove(const std::string& path);

 private:
  std::filesystem::path path_;
};

}  // namespace cilfuzz::guide
