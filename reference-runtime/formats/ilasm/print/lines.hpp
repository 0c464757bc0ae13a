// Indented text, built a line at a time.
#pragma once

#include <string>
#include <string_view>

namespace cilfuzz::formats::ilasm {

class Lines {
 public:
  /// What follows a line break in `text` is indented further.
  void add(std::string_view text) {
    size_t extra = 0;
    for (size_t end = text.find('\n'); end != std::string_view::npos; end = text.find('\n')) {
      write(depth_ + extra, text.substr(0, end));
      text.remove_prefix(end + 1);
      extra = 2;
    }
    write(depth_ + extra, text);
  }
  void add_label(const std::string& name) { write(depth_ - 1, name + ":"); }

  /// An empty line, unless this is the start of the text or of a block.
  void separate() {
    if (!text_.empty() && !text_.ends_with("{\n") && !text_.ends_with("\n\n")) text_ += '\n';
  }

  void open(const std::string& header) {
    add(header + " {");
    ++depth_;
  }
  void close() {
    --depth_;
    if (text_.ends_with("{\n")) {
      text_.insert(text_.size() - 1, "}");
    } else {
      add("}");
    }
  }
  /// Closes a block and opens the next on the same line.
  void reopen(const std::string& header) { write(depth_ - 1, "} " + header + " {"); }

  std::string take() && { return std::move(text_); }

 private:
  void write(size_t depth, std::string_view line) { text_.append(2 * depth, ' ').append(line) += '\n'; }

  std::string text_;
  size_t depth_ = 0;
};

}  // namespace cilfuzz::formats::ilasm
