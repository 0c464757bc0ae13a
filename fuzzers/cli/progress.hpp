// A campaign as a person sees it: one line that updates on a terminal, or plain lines in a log, and a
// summary.
#pragma once

#include <string>

#include "fuzzers/campaign/campaign.hpp"

namespace cilfuzz::cli {

/// While one exists, SIGINT, SIGTERM and SIGHUP ask the campaign to stop, and do not end the process.
class Progress final : public campaign::Observer {
 public:
  explicit Progress(const campaign::Options& options);
  ~Progress() override;
  Progress(const Progress&) = delete;
  Progress& operator=(const Progress&) = delete;

  void progress(const campaign::Summary& summary) override;
  void found(const campaign::FindingGroup& group) override;
  bool wants_to_stop() const override;

 private:
  void erase_line();

  const campaign::Options& options_;
  bool on_terminal_;
  bool has_begun_ = false;
  verdict::Seconds next_report_{};
};

std::string summary_text(const campaign::Summary& summary);

}  // namespace cilfuzz::cli
