#include "fuzzers/store/finding_files.hpp"

#include <set>

#include <fmt/format.h>

#include "reference-runtime/formats/files.hpp"
#include "reference-runtime/support/lists.hpp"
#include "reference-runtime/support/text.hpp"

namespace cilfuzz::store {
namespace {

namespace fs = std::filesystem;
using formats::read_file;
using formats::write_file_atomically;

/// The lines that corpus/README.md describes.
std::string directives_for(const triage::Finding& finding) {
  const verdict::Observation& expected = finding.comparison.reference.expected;
  if (!expected.finished()) return {};
  std::string lines;
  if (expected.outcome == verdict::Outcome::UnhandledException) {
    lines = fmt::format("// corpus: throws {}\n", one_line(expected.exception));
  } else if (expected.exit_code != 0) {
    lines = fmt::format("// corpus: exit {}\n", expected.exit_code);
  }
  const std::string& engine = finding.dossier.test_engine;
  return engine.empty() ? lines : fmt::format("{}// corpus: engine {}\n", lines, engine);
}

ReproFiles write_repro(const fs::path& folder, std::string_view stem, const triage::Repro& repro) {
  ReproFiles files{.file = fmt::format("{}.il", stem), .engine = repro.engine.to_string()};
  for (const std::string& text : repro.earlier) {
    files.earlier.push_back(fmt::format("{}.before-{}.il", stem, files.earlier.size() + 1));
    write_file_atomically(folder / files.earlier.back(), text);
  }
  write_file_atomically(folder / files.file, repro.text);
  return files;
}

bool is_there(const fs::path& path) { return fs::exists(fs::symlink_status(path)); }

/// What tells it from another of its name. All folders are alike, since they are joined.
std::string identity_of(const fs::path& path) {
  if (fs::is_symlink(path)) return "link " + fs::read_symlink(path).string();
  return fs::is_directory(path) ? "folder" : "file " + read_file(path);
}

void copy_entry(const fs::path& from, fs::path to) {
  if (is_there(to) && identity_of(from) != identity_of(to))
    to.replace_filename(
        fmt::format("{}.{}{}", to.stem().string(), stable_hash(identity_of(from)), to.extension().string()));
  if (fs::is_directory(fs::symlink_status(from))) {
    copy_files(from, to);
  } else if (!is_there(to)) {
    fs::copy(from, to, fs::copy_options::copy_symlinks);
  }
}

void copy_all_but(const fs::path& from, const fs::path& to,
                  const std::set<std::string, std::less<>>& except) try {
  fs::create_directories(to);
  for (const fs::directory_entry& entry : fs::directory_iterator(from)) {
    if (!except.contains(entry.path().filename().string())) copy_entry(entry, to / entry.path().filename());
  }
} catch (const fs::filesystem_error& error) {
  throw BadInput(fmt::format("{}: cannot copy the folder: {}", from.string(), error.code().message()));
}

}  // namespace

std::string annotated_repro(const triage::Finding& finding) {
  compare::Verdict brief = finding.comparison.verdicts.front();
  brief.actual.report.clear();
  brief.emulated.reset();
  brief.baseline.reset();
  brief.engine = {brief.family};
  const std::string explanation = explain(brief, finding.comparison.reference);
  std::string text = fmt::format("// {}\n", one_line(finding.signature.to_string()));
  for (const std::string_view line : split(explanation, '\n')) {
    if (!line.empty()) text += fmt::format("//{}\n", one_line(line.substr(1)));
  }
  return printable(text) + directives_for(finding) + finding.repro.text;
}

ReproFiles write_programs(const fs::path& folder, const triage::Finding& finding,
                          std::string_view bug_report) {
  std::error_code shows_at_the_first_write;
  fs::create_directory(folder, shows_at_the_first_write);
  write_file_atomically(folder / kOriginalFile, finding.origin.text);
  write_file_atomically(folder / kBugReportFile, bug_report);
  if (const verdict::Observation& expected = finding.comparison.reference.expected; expected.finished())
    write_file_atomically(folder / kExpectedFile, expected.output);
  if (!finding.dossier.csharp.empty()) write_file_atomically(folder / kCSharpFile, finding.dossier.csharp);
  return write_repro(folder, "repro",
                     {annotated_repro(finding), finding.repro.earlier, finding.repro.engine});
}

void copy_files(const fs::path& from, const fs::path& to) { copy_all_but(from, to, {}); }

std::vector<ReproFiles> absorb_files(const fs::path& folder, const Record& leader, const Record& other) {
  std::set<std::string, std::less<>> its_own;
  for (const std::string_view name :
       {kFindingFile, kOriginalFile, kExpectedFile, kCSharpFile, kBugReportFile})
    its_own.emplace(name);

  std::vector<ReproFiles> repros = leader.repros;
  const fs::path leading = folder / kReproFile;
  for (const ReproFiles& files : other.repros) {
    its_own.insert(files.file);
    its_own.insert(files.earlier.begin(), files.earlier.end());
    if (!is_there(fs::path(other.folder) / files.file)) continue;  // The user has removed it.
    const triage::Repro repro = other.read(files);
    const std::string stem = "repro-" + stable_hash(repro.text);
    if ((is_there(leading) && read_file(leading) == repro.text) ||
        find_first(repros, [&](const ReproFiles& it) { return it.file == stem + ".il"; }) != nullptr)
      continue;
    repros.push_back(write_repro(folder, stem, repro));
    // The leader may be a program that C# cannot say.
    if (const fs::path csharp = fs::path(other.folder) / kCSharpFile;
        files.file == kReproFile && is_there(csharp))
      write_file_atomically(folder / (stem + ".cs"), read_file(csharp));
  }
  copy_all_but(other.folder, folder, its_own);
  return repros;
}

}  // namespace cilfuzz::store
