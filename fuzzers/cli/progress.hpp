// A campaign as a person sees it: one line that updates on a terminal, or plain lines in a log, and a
// summary.
#pragma once

#include <string>

#include "fuzzers/campaign/campaign.hpp"
#include "fuzzers/cli/console.hpp"
#include "fuzzers/cli/stop_signals.hpp"

namespace cilfuzz::cli {

class Progress final : public campaign::Observer {
 public:
  explicit Progress(const campaign::Options& options) : options_(options) {}

  void progress(const campaign::Summary& summary) override;
  void found(const campaign::FindingGroup& group) override;
  bool wants_to_stop() const override { return signals_.arrived(); }

 private:
  const campaign::Options& options_;
  StopSignals signals_;
  StatusLine line_;
  bool has_begun_ = false;
  verdict::Seconds next_report_{};
};

std::string summary_text(const campaign::Summary& summary);

}  // namespace cilfuzz::cli
