#include "oracles/coverage/aim.hpp"

#include <filesystem>
#include <set>

#include <fmt/format.h>
#include <fnmatch.h>

#include "reference-runtime/cil/errors.hpp"
#include "reference-runtime/formats/files.hpp"
#include "reference-runtime/support/lists.hpp"
#include "reference-runtime/support/text.hpp"

namespace cilfuzz::coverage {
namespace {

bool is_of_name(char letter) {
  return std::isalnum(static_cast<unsigned char>(letter)) != 0 || letter == '_' || letter == ':' ||
         letter == '~';
}

/// The name before the first parenthesis of a line that is not indented, which is how `diff` knows a
/// definition too.
std::string_view name_defined_by(std::string_view line) {
  const size_t parenthesis = line.find('(');
  if (parenthesis == std::string_view::npos || !is_of_name(line.front())) return {};
  line = line.substr(0, line.find_last_not_of(' ', parenthesis - 1) + 1);
  return line.substr(
      static_cast<size_t>(line.rend() - std::find_if_not(line.rbegin(), line.rend(), is_of_name)));
}

/// "void ns::Class::method<int>(int) [clone .cold]" is called "method", "Class::method" and
/// "ns::Class::method".
bool is_called(const Function& function, const std::string& pattern) {
  for (const char* before : {"", "*::", "* "}) {
    for (const char* after : {"", "[(<.]*"}) {
      if (fnmatch((before + pattern + after).c_str(),
                  function.name.substr(0, function.name.find('(')).c_str(), 0) == 0)
        return true;
    }
  }
  return false;
}

}  // namespace

std::vector<std::string> functions_touched_by(std::string_view patch) {
  std::vector<std::string> names;
  std::string_view current;
  for (const std::string_view line : split(patch, '\n')) {
    if (line.starts_with("@@ ")) {
      const size_t end = line.find("@@ ", 2);
      current = end == std::string_view::npos ? "" : name_defined_by(line.substr(end + 3));
    } else if (line.starts_with("+++ ") || line.starts_with("--- ")) {
      current = {};
    } else if (line.starts_with(' ') || line.starts_with('+') || line.starts_with('-')) {
      if (const std::string_view name = name_defined_by(line.substr(1)); !name.empty()) current = name;
      if (!line.starts_with(' ') && !current.empty()) add_once(names, current);
      if (line.substr(1).starts_with('}')) current = {};
    }
  }
  return names;
}

std::vector<Block> blocks_aimed_at(std::span<const std::string> aims, const BlockMap& map) {
  std::set<Block> blocks;
  for (const std::string& aim : aims) {
    if (map.size() == 0) throw BadInput(fmt::format("--aim {}: no engine can be traced", aim));
    std::error_code absent;
    const bool is_patch = std::filesystem::exists(aim, absent) && !std::filesystem::is_directory(aim, absent);
    bool is_found = false;
    for (const std::string& pattern :
         is_patch ? functions_touched_by(formats::read_file(aim)) : std::vector{aim}) {
      for (const Binary& binary : map.binaries()) {
        for (const Function& function : binary.functions) {
          if (!is_called(function, pattern)) continue;
          is_found = true;
          for (Block block = function.begin; block < function.end; ++block) blocks.insert(block);
        }
      }
    }
    if (!is_found)
      throw BadInput(fmt::format(
          "--aim {}: the symbols of {} have no {}; a stripped binary needs its debugging file", aim,
          map.binaries().front().path,
          is_patch ? "function that this patch touches" : "such function, and there is no such patch"));
  }
  return {blocks.begin(), blocks.end()};
}

}  // namespace cilfuzz::coverage
