// Programs on disk, in whichever format they come. Every error names the file and the cause on one line.
#pragma once

#include <string>
#include <string_view>

#include "reference-runtime/cil/module.hpp"

namespace cilfuzz::formats {

/// All of a file, which may be a pipe. Throws BadInput if it cannot be read, LimitExceeded beyond 1 GiB.
std::string read_file(const std::string& path);

/// Replaces a file in one step, so that it is never seen half written. A symbolic link is followed, and a
/// device or a pipe, such as /dev/stdout, is simply written to. Throws BadInput if that cannot be done.
void write_file_atomically(const std::string& path, std::string_view content);

/// `content` is an assembly or ILAsm text; the file's name only appears in messages.
cil::Module read_module(std::string_view content, std::string_view file_name);
cil::Module load_module(const std::string& path);

/// Writes an assembly if `path` ends in .exe or .dll, and ILAsm text otherwise.
void save_module(const std::string& path, const cil::Module& module);

}  // namespace cilfuzz::formats
