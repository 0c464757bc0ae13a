// Checks of the file readers. Each takes any bytes, and returns whether the reader accepted them.
#pragma once

#include <string_view>

namespace cilfuzz::targets {

/// What is read must print as text that is read again, and then prints the same.
bool check_ilasm_reader(std::string_view content);

/// What is read must print; and if it can be written, that assembly must be read again.
bool check_assembly_reader(std::string_view content);

/// The bytes are tried as they are, and with a header that has been put right. What is read must be written
/// and read again as the same, and all its names must print.
bool check_metadata_reader(std::string_view content);

}  // namespace cilfuzz::targets
