// The preprocessor of Microsoft's ilasm. It works on tokens, not lines: a directive can stand anywhere, and
// a macro is a word that stands for the tokens in a string.
#include <optional>
#include <unordered_map>
#include <utility>

#include "reference-runtime/formats/ilasm/read/lexer.hpp"
#include "reference-runtime/formats/ilasm/read/limits.hpp"

namespace cilfuzz::formats::ilasm {
namespace {

class Preprocessor {
 public:
  Preprocessor(std::string_view text, const Diagnostics& diagnostics, TextStorage& storage)
      : lexer_(text, diagnostics, storage), diagnostics_(diagnostics), storage_(storage) {
    constexpr size_t kTypicalBytesPerToken = 6;
    tokens_.reserve(text.size() / kTypicalBytesPerToken + 1);
  }

  std::vector<Token> run() && {
    while (ahead_.kind != TokenKind::End) {
      const Token token = take();
      if (token.kind == TokenKind::Directive && token.text.front() == '#') {
        obey(token);
      } else if (is_active()) {
        emit(token, 0);
      }
    }
    if (!conditions_.empty()) diagnostics_.fail(conditions_.back().start, "this condition has no #endif");
    tokens_.push_back(ahead_);
    return std::move(tokens_);
  }

 private:
  struct Condition {
    Token start;
    bool outer_active;
    bool holds;
  };

  Token take() { return std::exchange(ahead_, lexer_.next()); }
  bool is_active() const {
    return conditions_.empty() || (conditions_.back().outer_active && conditions_.back().holds);
  }

  std::string_view take_macro_name() {
    if (!ahead_.is_name()) diagnostics_.fail_expected(ahead_, "the name of a macro");
    return take().text;
  }

  Condition& open_condition(const Token& directive) {
    if (conditions_.empty()) diagnostics_.fail(directive, "no #ifdef comes before", directive.text);
    return conditions_.back();
  }

  void obey(const Token& directive) {
    if (directive.is("#ifdef") || directive.is("#ifndef")) {
      const bool defined = macros_.contains(take_macro_name());
      conditions_.push_back({directive, is_active(), defined == directive.is("#ifdef")});
    } else if (directive.is("#else")) {
      Condition& condition = open_condition(directive);
      condition.holds = !condition.holds;
    } else if (directive.is("#endif")) {
      open_condition(directive);
      conditions_.pop_back();
    } else if (!is_active()) {
      return;
    } else if (directive.is("#define")) {
      define();
    } else if (directive.is("#undef")) {
      macros_.erase(take_macro_name());
    } else if (directive.is("#include")) {
      diagnostics_.fail_unsupported(directive, "#include");
    } else {
      tokens_.push_back(directive);
    }
  }

  void define() {
    Macro& macro = macros_[take_macro_name()] = {};
    if (ahead_.kind != TokenKind::String) return;
    Lexer lexer(take().text, diagnostics_, storage_);
    macro.emplace();
    for (Token token = lexer.next(); token.kind != TokenKind::End; token = lexer.next()) {
      macro->push_back(token);
    }
  }

  void emit(const Token& token, size_t depth) {
    const auto macro = token.kind == TokenKind::Word ? macros_.find(token.text) : macros_.end();
    if (macro == macros_.end() || !macro->second) {
      tokens_.push_back(token);
      return;
    }
    if (depth == kMaxNesting) diagnostics_.fail_limit(token, kMaxNesting, "levels of macros");
    bool first = true;
    for (Token part : *macro->second) {
      diagnostics_.spend(token, sizeof(Token) + part.text.size());
      part.line = token.line;
      part.column = token.column;
      if (std::exchange(first, false)) part.touches_previous = token.touches_previous;
      emit(part, depth + 1);
    }
  }

  /// One that is defined without a string serves only `#ifdef`, and is not replaced.
  using Macro = std::optional<std::vector<Token>>;

  Lexer lexer_;
  Diagnostics diagnostics_;
  TextStorage& storage_;
  Token ahead_ = lexer_.next();
  std::vector<Token> tokens_;
  std::vector<Condition> conditions_;
  std::unordered_map<std::string_view, Macro> macros_;
};

}  // namespace

std::vector<Token> preprocess(std::string_view text, const Diagnostics& diagnostics, TextStorage& storage) {
  return Preprocessor(text, diagnostics, storage).run();
}

}  // namespace cilfuzz::formats::ilasm
