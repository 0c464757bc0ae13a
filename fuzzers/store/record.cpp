#include "fuzzers/store/record.hpp"

#include <filesystem>
#include <set>

#include "fuzzers/store/json/finding.hpp"
#include "fuzzers/store/out_folder.hpp"
#include "reference-runtime/formats/files.hpp"

namespace cilfuzz::store {

namespace fs = std::filesystem;

triage::Repro Record::read(const ReproFiles& repro) const {
  const auto text_of = [&](const std::string& name) { return formats::read_file(fs::path(folder) / name); };
  triage::Repro programs{.text = text_of(repro.file), .engine = verdict::EngineSpec::parse(repro.engine)};
  for (const std::string& name : repro.earlier) programs.earlier.push_back(text_of(name));
  return programs;
}

triage::Finding Record::read_finding() const {
  const std::string path = fs::path(folder) / kFindingFile;
  triage::Finding finding = json::finding_in(formats::read_file(path), path);
  finding.repro = read(repros.front());
  if (const fs::path source = fs::path(folder) / kCSharpFile; fs::exists(source))
    finding.dossier.csharp = formats::read_file(source);
  return finding;
}

Record read_record(const std::string& path) {
  Record record = json::record_in(formats::read_file(path), path);
  const fs::path folder = fs::path(path).parent_path();
  record.folder = folder.empty() ? "." : folder;
  return record;
}

Survey survey(const std::vector<std::string>& files) {
  std::set<fs::path> folders;
  for (const fs::path file : files) {
    const bool is_ours = file.filename() == kReproFile || file.filename() == kBugReportFile;
    if (file.filename() == kFindingFile ||
        (is_ours && file.parent_path().parent_path().filename() == kFindingsFolder))
      folders.insert(file.parent_path());
  }
  Survey found;
  for (const fs::path& folder : folders) {
    try {
      found.records.push_back(read_record(folder / kFindingFile));
    } catch (const BadInput& error) {
      found.damaged.push_back({folder, error.what()});
    }
  }
  return found;
}

}  // namespace cilfuzz::store
