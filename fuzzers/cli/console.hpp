// Standard output is for results, and standard error for progress and diagnostics. Nothing is buffered, so a
// forked worker inherits nothing unwritten, and what a program printed is not lost when its worker dies.
#pragma once

#include <string_view>

namespace cilfuzz::cli {

/// Makes a closed pipe end the process quietly, and keeps descriptors 0 to 2 from being given to other files.
void prepare_standard_streams();

/// Throws BadInput if the text cannot be written.
void print_result(std::string_view text);
void print_diagnostic(std::string_view text);
/// "cilfuzz: MESSAGE", on exactly one line.
void print_error(std::string_view message);

}  // namespace cilfuzz::cli
