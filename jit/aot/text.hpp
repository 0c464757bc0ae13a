// A program's names and strings may hold any character. These make them safe to stand in C++.
#pragma once

#include <string>
#include <string_view>

namespace cilfuzz::aot {

/// Letters, digits and single underscores from the name, and then `_` and the tag, which keeps it apart from
/// every other name, keyword and macro: "List_1_int32_Add_m12".
std::string identifier(std::string_view name, char tag, size_t number);

std::string string_literal(std::string_view text);
/// "// " and the text, on one line.
std::string comment(std::string_view text);

/// Statements, with their indentation.
class Lines {
 public:
  /// A label stands one step to the left.
  void add(std::string_view line);
  /// Adds "HEAD {", and indents what follows.
  void open(std::string_view head);
  void close(std::string_view tail = "}");
  /// At the current indentation.
  void append(const Lines& lines);

  const std::string& text() const { return text_; }

 private:
  std::string text_;
  size_t depth_ = 0;
};

}  // namespace cilfuzz::aot
