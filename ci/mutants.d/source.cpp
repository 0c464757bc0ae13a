#include "ci/mutants.d/source.hpp"

#include <algorithm>
#include <array>
#include <cctype>

#include "reference-runtime/support/lists.hpp"
#include "reference-runtime/support/text.hpp"

namespace cilfuzz::mutants {
namespace {

using namespace std::string_view_literals;

/// From the loosest to the tightest.
constexpr std::array kLevels{"= += -= *= |= &= ^= <<= >>= ? :"sv,
                             "||"sv,
                             "&&"sv,
                             "|"sv,
                             "^"sv,
                             "&"sv,
                             "== !="sv,
                             "< <= > >="sv,
                             "<< >>"sv,
                             "+ -"sv,
                             "* / %"sv};

bool is_of_word(char letter) {
  return std::isalnum(static_cast<unsigned char>(letter)) != 0 || letter == '_';
}

size_t length_of_token(std::string_view rest) {
  if (rest.front() == '"' || rest.front() == '\'') {
    size_t at = 1;
    while (at < rest.size() && rest[at] != rest.front()) at += rest[at] == '\\' ? 2 : 1;
    return at + 1;
  }
  if (is_of_word(rest.front())) {
    const bool is_number = std::isdigit(static_cast<unsigned char>(rest.front())) != 0;
    const auto goes_on = [&](char letter) {
      return is_of_word(letter) || (is_number && (letter == '\'' || letter == '.'));
    };
    return static_cast<size_t>(std::find_if_not(rest.begin(), rest.end(), goes_on) - rest.begin());
  }
  for (const std::string_view mark :
       split("<<= >>= :: -> ++ -- << >> <= >= == != && || += -= *= |= &= ^=", ' ')) {
    if (rest.starts_with(mark)) return mark.size();
  }
  return 1;
}

}  // namespace

bool Token::is_word() const { return !text.empty() && is_of_word(text.front()); }

bool Token::is_number() const {
  return !text.empty() && text.find_first_not_of("0123456789") == std::string_view::npos;
}

std::optional<int> Token::precedence() const {
  for (size_t level = 0; is_spaced && level < kLevels.size(); ++level) {
    if (contains(split(kLevels[level], ' '), text)) return static_cast<int>(level);
  }
  return std::nullopt;
}

Source::Source(std::string_view text) : text_(text) {
  std::vector<size_t> open;
  size_t line = 1;
  const auto is_space = [&](size_t at) { return at < text.size() && (text[at] == ' ' || text[at] == '\n'); };
  for (size_t at = 0; at < text.size();) {
    const std::string_view rest = text.substr(at);
    if (is_space(at)) {
      line += text[at++] == '\n' ? 1 : 0;
    } else if (rest.starts_with("//") || rest.starts_with('#')) {
      at = text.find('\n', at);
    } else if (rest.starts_with("/*")) {
      at += rest.find("*/") + 2;
    } else {
      const std::string_view token = rest.substr(0, length_of_token(rest));
      partners_.push_back(size());
      if (token == "(" || token == "[" || token == "{") open.push_back(size());
      if (!open.empty() && (token == ")" || token == "]" || token == "}")) {
        std::swap(partners_.back(), partners_[open.back()]);
        open.pop_back();
      }
      tokens_.push_back({token, line, is_space(at - 1) && is_space(at + token.size())});
      at += token.size();
    }
  }
}

std::string_view Source::text_of(Span span) const {
  return text_.substr(offset_of(span.begin),
                      offset_of(span.end - 1) + tokens_[span.end - 1].text.size() - offset_of(span.begin));
}

bool Source::ends_operand(size_t at, int precedence) const {
  const Token& token = (*this)[at];
  return contains(std::array{""sv, ","sv, ";"sv, ":"sv, "return"sv, "else"sv}, token.text) ||
         token.precedence().value_or(precedence + 1) <= precedence;
}

Span Source::left_of(size_t at) const {
  // Operators of one level group to the left.
  const int precedence = std::max((*this)[at].precedence().value_or(0) - 1, 0);
  size_t begin = at;
  while (!ends_operand(begin - 1, precedence) && partner_of(begin - 1) <= begin - 1) {
    const size_t first = partner_of(begin - 1);
    // The condition of a statement is no part of what follows it.
    if (first != begin - 1 && contains(std::array{"if"sv, "for"sv, "while"sv}, (*this)[first - 1].text))
      break;
    begin = first;
  }
  return {begin, at};
}

Span Source::right_of(size_t at) const {
  const int precedence = (*this)[at].precedence().value_or(0);
  size_t end = at + 1;
  while (!ends_operand(end, precedence) && partner_of(end) >= end) end = partner_of(end) + 1;
  return {at + 1, end};
}

}  // namespace cilfuzz::mutants
