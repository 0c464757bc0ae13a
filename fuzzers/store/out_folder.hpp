// The folder that --out names. Several processes may write to it at once, and any may be killed at any
// moment.
#pragma once

#include <filesystem>
#include <string>
#include <string_view>

namespace cilfuzz::store {

inline constexpr std::string_view kFindingsFolder = "findings";
inline constexpr std::string_view kCampaignsFolder = "campaigns";
inline constexpr std::string_view kPendingFolder = "pending";
inline constexpr std::string_view kKnownFolder = "known";
inline constexpr std::string_view kRewrittenFolder = "rewritten";
inline constexpr std::string_view kCorpusFolder = "corpus";
inline constexpr std::string_view kFailuresLog = "failures.log";

/// Every error is BadInput, and names the path.
class OutFolder {
 public:
  /// Makes the folder, proves that it can be written, and clears away what a killed process left half made.
  explicit OutFolder(std::filesystem::path path);
  ~OutFolder();
  OutFolder(const OutFolder&) = delete;
  OutFolder& operator=(const OutFolder&) = delete;

  std::filesystem::path operator/(const std::filesystem::path& name) const { return path_ / name; }

  /// The sole right to change what processes share, and a hidden folder in which to prepare the change.
  class Draft {
   public:
    explicit Draft(const OutFolder& out);
    ~Draft();
    Draft(const Draft&) = delete;
    Draft& operator=(const Draft&) = delete;

    /// An empty folder, for become().
    std::filesystem::path path() const { return path_ / "folder"; }
    /// Where a second folder may be made, which goes with the draft.
    std::filesystem::path scratch() const { return path_ / "scratch"; }
    /// Puts a whole file at `target`, making the folders above it.
    void write(const std::filesystem::path& target, std::string_view content) const;
    /// Moves path() to `target` in one step. Returns false if a folder is there, and the file system
    /// cannot exchange the two.
    bool become(const std::filesystem::path& target) const;

   private:
    const OutFolder& out_;
    std::filesystem::path path_;
  };

  void write(const std::filesystem::path& name, std::string_view content) const {
    Draft(*this).write(path_ / name, content);
  }
  /// In one step, so that the lines of two processes never mix.
  void append_line(const std::filesystem::path& name, std::string_view line) const;

  /// Takes a name for as long as this object lives, unless another process has it.
  bool claim(std::string_view name) const;

 private:
  std::filesystem::path path_;
  int lock_file_ = -1;
};

}  // namespace cilfuzz::store
