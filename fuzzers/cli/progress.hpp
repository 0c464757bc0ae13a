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
  Progress(const campaign::Options& options, const StopSignals& signals)
      : options_(options), signals_(signals) {}

  void progress(const store::Summary& summary) override;
  void found(const store::Bucket& bucket) override;
  bool wants_to_stop() const override { return signals_.arrived(); }

 private:
  const campaign::Options& options_;
  const StopSignals& signals_;
  StatusLine line_;
  bool has_begun_ = false;
  Seconds next_report_{};
};

std::string summary_text(const store::Summary& summary);

}  // namespace cilfuzz::cli
