// Custom numeric formats. A format has up to three sections: for positive numbers, negative ones and zero. A
// section is read into tokens and measured. The number is then scaled and rounded to that measure, and its
// digits are dealt out to the placeholders: whole digits from the right, and the fraction from the left.
#include <algorithm>
#include <optional>
#include <vector>

#include "reference-runtime/vm/icalls/number_format.hpp"

namespace cilfuzz::vm::icalls {
namespace {

using View = std::u16string_view;

constexpr char16_t kPerMille = u'\u2030';
constexpr size_t kMaxExponentDigits = 10;

struct Token {
  enum class Kind : uint8_t { Literal, Placeholder, Point, Exponent };

  Kind kind = Kind::Literal;
  View text;
};

struct Section {
  std::vector<Token> tokens;
  bool is_empty = true;
  int64_t placeholders = 0;
  std::optional<int64_t> point;       ///< The number of placeholders before it.
  std::optional<int64_t> first_zero;  ///< The number of placeholders before the first '0'.
  int64_t last_zero = 0;              ///< The number up to and with the last.
  std::vector<int64_t> commas;        ///< The number before each comma that is among the whole digits.
  int64_t scale = 0;                  ///< The power of ten that '%' and the like multiply by.
  bool is_scientific = false;

  int64_t whole_places() const { return point.value_or(placeholders); }
  /// Commas just before the point divide by a thousand instead of asking for groups.
  int64_t scaling_commas() const { return std::count(commas.begin(), commas.end(), whole_places()); }
  bool is_grouped() const { return scaling_commas() < static_cast<int64_t>(commas.size()); }
};

/// The length of "E+00" or the like at the start of the text, or 0.
size_t exponent_length(View text) {
  if (text[0] != 'E' && text[0] != 'e') return 0;
  const size_t zeros = text.size() > 1 && (text[1] == '+' || text[1] == '-') ? 2 : 1;
  const size_t end = std::min(text.find_first_not_of('0', zeros), text.size());
  return end > zeros ? end : 0;
}

/// Adds the token at the start of the text, and returns its length.
size_t read_token(View text, Section& section) {
  const char16_t c = text[0];
  section.is_empty = false;
  if (c == '0' || c == '#') {
    if (c == '0') section.first_zero = section.first_zero.value_or(section.placeholders);
    ++section.placeholders;
    if (c == '0') section.last_zero = section.placeholders;
    section.tokens.push_back({Token::Kind::Placeholder});
  } else if (c == '.') {
    if (!section.point) section.tokens.push_back({Token::Kind::Point});
    section.point = section.whole_places();
  } else if (c == ',') {
    if (section.placeholders > 0 && !section.point) section.commas.push_back(section.placeholders);
  } else if (c == '\'' || c == '"') {
    const size_t end = std::min(text.find(c, 1), text.size());
    section.tokens.push_back({Token::Kind::Literal, text.substr(1, end - 1)});
    return end + 1;
  } else if (c == '\\') {
    section.tokens.push_back({Token::Kind::Literal, text.substr(1, 1)});
    return 2;
  } else if (const size_t length = exponent_length(text); length > 0) {
    section.tokens.push_back(
        {section.is_scientific ? Token::Kind::Literal : Token::Kind::Exponent, text.substr(0, length)});
    section.is_scientific = true;
    return length;
  } else {
    section.scale += c == '%' ? 2 : c == kPerMille ? 3 : 0;
    section.tokens.push_back({Token::Kind::Literal, text.substr(0, 1)});
  }
  return 1;
}

std::vector<Section> read_sections(View format) {
  std::vector<Section> sections(1);
  for (size_t i = 0; i < format.size() && format[i] != 0;) {
    if (format[i] == ';') {
      sections.emplace_back();
      ++i;
    } else {
      i += read_token(format.substr(i), sections.back());
    }
  }
  return sections;
}

std::u16string exponent_as(View picture, int64_t exponent) {
  const size_t zeros = std::count(picture.begin(), picture.end(), '0');
  return format_exponent(picture[0], exponent, std::min(zeros, kMaxExponentDigits), picture[1] == '+');
}

/// Without the sign.
std::u16string fill_section(const Section& section, const Digits& number) {
  const int64_t places = section.whole_places();
  const int64_t point = section.is_scientific ? places : number.point;
  const int64_t whole = std::max({point, places - section.first_zero.value_or(places), int64_t{0}});
  const int64_t decimals = std::max(number.is_zero() ? 0 : static_cast<int64_t>(number.digits.size()) - point,
                                    section.last_zero - places);
  const bool is_grouped = section.is_grouped();
  std::u16string text;
  int64_t power = whole - 1;  // Of ten, for the next digit to write.
  const auto write_down_to = [&](int64_t last) {
    for (; power >= last && (power >= 0 || -power <= decimals); --power) {
      text += number.at(point - 1 - power);
      if (is_grouped && power > 0 && power % 3 == 0) text += ',';
    }
  };
  int64_t placeholder = places;
  for (const Token& token : section.tokens) {
    switch (token.kind) {
      case Token::Kind::Literal: text += token.text; break;
      case Token::Kind::Placeholder: write_down_to(--placeholder); break;
      case Token::Kind::Exponent:
        text += exponent_as(token.text, number.is_zero() ? 0 : number.point - places);
        break;
      case Token::Kind::Point:
        write_down_to(0);
        if (decimals > 0 && section.placeholders > places) text += '.';
        break;
    }
  }
  return text;
}

}  // namespace

std::u16string format_custom(Digits number, View format) {
  const std::vector<Section> sections = read_sections(format);
  const auto choose = [&](size_t wanted) -> const Section& {
    return sections[wanted < sections.size() && !sections[wanted].is_empty ? wanted : 0];
  };
  const Section& first_choice = choose(number.is_negative ? 1 : 0);
  number.point += first_choice.scale - 3 * first_choice.scaling_commas();
  number.round(first_choice.placeholders +
               (first_choice.is_scientific ? 0 : number.point - first_choice.whole_places()));
  const Section& section = number.is_zero() ? choose(2) : first_choice;
  const std::u16string text = fill_section(section, number);
  const bool shows_sign =
      number.is_negative && &section == sections.data() && (number.point != 0 || !text.empty());
  return shows_sign ? u"-" + text : text;
}

}  // namespace cilfuzz::vm::icalls
