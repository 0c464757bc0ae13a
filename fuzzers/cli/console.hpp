// Standard output is for results, and standard error for progress and diagnostics. Nothing is buffered, so a
// forked worker inherits nothing unwritten, and what a program printed is not lost when its worker dies.
#pragma once

#include <chrono>
#include <string_view>

namespace cilfuzz::cli {

/// Makes a closed pipe end the process quietly, and keeps descriptors 0 to 2 from being given to other files.
void prepare_standard_streams();

/// Throws BadInput if the text cannot be written.
void print_result(std::string_view text);
void print_diagnostic(std::string_view text);
/// "cilfuzz: MESSAGE", on exactly one line.
void print_error(std::string_view message);

/// One line on standard error that is written over and over, and erased at the end. A log gets none of it.
class StatusLine {
 public:
  /// How often it is worth showing.
  static constexpr std::chrono::duration<double> kPeriod{0.2};

  StatusLine();
  ~StatusLine() { erase(); }
  StatusLine(const StatusLine&) = delete;
  StatusLine& operator=(const StatusLine&) = delete;

  bool is_on_terminal() const { return is_on_terminal_; }
  void show(std::string_view text);
  /// Makes room for other output.
  void erase();

 private:
  bool is_on_terminal_;
  bool is_shown_ = false;
};

}  // namespace cilfuzz::cli
