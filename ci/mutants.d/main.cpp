// Usage: plant-mutants SEED COUNT FOLDER FILE...
// Writes each file into the folder with its share of COUNT mutants, of which CILFUZZ_MUTANT switches one on.
// Prints a line for each: its number, place and rule, and the code. Those whose places are listed in
// FOLDER/rejected are left out, and the others stay as they are.
#include <algorithm>
#include <deque>
#include <filesystem>
#include <map>

#include <fmt/core.h>

#include "ci/mutants.d/rules.hpp"
#include "fuzzers/generator/random.hpp"
#include "reference-runtime/formats/files.hpp"
#include "reference-runtime/support/lists.hpp"
#include "reference-runtime/support/text.hpp"

namespace cilfuzz::mutants {
namespace {

constexpr std::string_view kPrologue = R"(#include <cstdlib>
static const int chosen_mutant = std::getenv("CILFUZZ_MUTANT") ? std::atoi(std::getenv("CILFUZZ_MUTANT")) : 0;
#line 1 "{}"
)";

struct Mutant {
  Change change;
  std::string_view rule;
  size_t number = 0;
};

struct File {
  explicit File(std::string name) : path(std::move(name)) {}

  std::pair<size_t, size_t> lines_of(Span span) const {
    return {source[span.begin].line, source[span.end - 1].line};
  }

  /// With one to a line, a compiler's error says which mutant is at fault.
  bool has_room_for(Span span) const {
    return std::none_of(mutants.begin(), mutants.end(), [&](const auto& other) {
      return lines_of(other.second.change.span).first <= lines_of(span).second &&
             lines_of(span).first <= lines_of(other.second.change.span).second;
    });
  }

  /// Tables of constants cannot hold a switch, and an assertion makes no code.
  bool is_code(size_t at) const {
    const std::string_view line = lines[source[at].line - 1];
    return line.starts_with(' ') && line.find("ensure(") == std::string_view::npos &&
           line.find("constexpr") == std::string_view::npos;
  }

  std::string path;
  std::string text = formats::read_file(path);
  std::vector<std::string_view> lines = split(text, '\n');
  Source source{text};
  std::map<size_t, Mutant> mutants;  ///< By their first tokens.
};

/// The rules take turns, and each picks any of its places.
void choose_mutants(std::deque<File>& files, uint64_t seed, size_t count) {
  std::vector<std::vector<std::pair<File*, Change>>> places(all_rules().size());
  for (File& file : files) {
    for (size_t at = 0; at < file.source.size(); ++at) {
      for (size_t rule = 0; rule < places.size() && file.is_code(at); ++rule) {
        if (std::optional<Change> change = all_rules()[rule].apply(file.source, at))
          places[rule].emplace_back(&file, std::move(*change));
      }
    }
  }
  generator::Random random(seed);
  for (size_t number = 1; number <= count; ++number) {
    const size_t rule = number % places.size();
    if (const auto* place =
            random.find(places[rule], [](const auto& it) { return it.first->has_room_for(it.second.span); }))
      place->first->mutants[place->second.span.begin] = {place->second, all_rules()[rule].name, number};
  }
}

/// On one line, with single spaces.
std::string squeezed(std::string text) {
  std::replace(text.begin(), text.end(), '\n', ' ');
  text.erase(std::unique(text.begin(), text.end(), [](char a, char b) { return a == ' ' && b == ' '; }),
             text.end());
  return text;
}

std::string mutated(const File& file, const std::vector<std::string_view>& rejected) {
  std::string text = fmt::format(kPrologue, file.path);
  size_t copied = 0;
  for (const auto& [first, mutant] : file.mutants) {
    const auto [first_line, last_line] = file.lines_of(mutant.change.span);
    const std::string_view old = file.source.text_of(mutant.change.span);
    bool is_left_out = old.find("//") != std::string_view::npos;
    for (size_t line = first_line; line <= last_line; ++line)
      is_left_out |= contains(rejected, fmt::format("{}:{}", file.path, line));
    if (is_left_out) continue;

    std::string code = squeezed(mutant.change.text);
    fmt::print("{}\t{}:{}\t{}\t{}\n", mutant.number, file.path, first_line, mutant.rule, code);
    for (size_t at = 0; (at = code.find(kSwitch, at)) != std::string::npos;)
      code.replace(at, kSwitch.size(), fmt::format("(chosen_mutant == {})", mutant.number));
    text.append(file.text, copied, file.source.offset_of(first) - copied)
        .append(code)
        .append(last_line - first_line, '\n');
    copied = file.source.offset_of(first) + old.size();
  }
  return text.append(file.text, copied);
}

void plant(const std::vector<std::string>& words) {
  const std::filesystem::path folder = words.at(2);
  std::deque<File> files(words.begin() + 3, words.end());
  choose_mutants(files, std::stoull(words[0]), std::stoull(words[1]));
  const std::string rejected = formats::read_file(folder / "rejected");
  for (const File& file : files) {
    std::filesystem::create_directories((folder / file.path).parent_path());
    formats::write_file_atomically(folder / file.path, mutated(file, split(rejected, '\n')));
  }
}

}  // namespace
}  // namespace cilfuzz::mutants

int main(int argc, char** argv) try {
  cilfuzz::mutants::plant({argv + 1, argv + argc});
} catch (const std::exception& error) {
  std::fprintf(stderr, "plant-mutants: %s\n", error.what());
  return 2;
}
