// The user's own programs, which a campaign rewrites beside those that it generates.
#pragma once

#include <span>
#include <string>
#include <vector>

namespace cilfuzz::campaign {

struct SuiteProgram {
  std::string path;
  std::string assembly;
};

struct Suite {
  std::vector<SuiteProgram> programs;
  std::vector<std::string>
      skipped;  ///< For each other program in the folders, its path and what is wrong with it.
};

/// Each path is a program, or a folder with some. Throws BadInput if one leads to none that is valid, has an
/// entry point, and needs no assembly but the framework's.
Suite load_suite(std::span<const std::string> paths);

}  // namespace cilfuzz::campaign
