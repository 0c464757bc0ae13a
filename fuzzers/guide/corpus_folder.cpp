#include "fuzzers/guide/corpus_folder.hpp"

#include <algorithm>
#include <sstream>

#include <fmt/format.h>

#include "reference-runtime/cil/errors.hpp"
#include "reference-runtime/formats/files.hpp"
#include "reference-runtime/support/folders.hpp"
#include "reference-runtime/support/text.hpp"

namespace cilfuzz::guide {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view kMutantMark = "mutant";

/// "MIX-SEED-PART". If those numbers do not give the program, it passes for a mutant, which has a mark as its
/// part.
std::string stem_of(const Pedigree& pedigree) {
  const bool has_parts = pedigree.is_generated && pedigree.unavoided.size() == 0;
  return fmt::format("{}-{}-{}", pedigree.mix, pedigree.seed,
                     has_parts ? std::to_string(pedigree.part) : std::string(kMutantMark));
}

std::optional<Pedigree> pedigree_of(const fs::path& file) {
  const std::string name = file.filename();
  std::istringstream words(name);
  Pedigree pedigree;
  char hyphen = 0;
  words >> pedigree.mix >> hyphen >> pedigree.seed >> hyphen;
  pedigree.is_generated = static_cast<bool>(words >> pedigree.part);
  return name.starts_with(stem_of(pedigree) + "-") && name.ends_with(".exe") ? std::optional(pedigree)
                                                                             : std::nullopt;
}

}  // namespace

std::vector<CorpusFolder::File> CorpusFolder::files() const {
  std::vector<std::pair<uintmax_t, std::string>> by_size;
  std::error_code gone;
  for (std::string& path : is_folder(path_) ? files_below(path_) : std::vector<std::string>())
    by_size.emplace_back(fs::file_size(path, gone), std::move(path));
  std::sort(by_size.rbegin(), by_size.rend());
  std::vector<File> files;
  for (auto& [size, path] : by_size) {
    if (const std::optional<Pedigree> pedigree = pedigree_of(path))
      files.push_back({std::move(path), *pedigree});
  }
  return files;
}

std::string CorpusFolder::save(const Pedigree& pedigree, std::string_view assembly) const {
  std::error_code error;
  fs::create_directories(path_, error);
  if (error) throw BadInput(fmt::format("{}: cannot make the folder: {}", path_.string(), error.message()));
  std::string path = path_ / fmt::format("{}-{}.exe", stem_of(pedigree), stable_hash(assembly));
  formats::write_file_atomically(path, assembly);
  return path;
}

void CorpusFolder::remove(const std::string& path) {
  std::error_code gone;
  fs::remove(path, gone);
}

}  // namespace cilfuzz::guide
