#include "ci/mutants.d/rules.hpp"

#include <array>
#include <cctype>

#include <fmt/core.h>

#include "reference-runtime/support/lists.hpp"

namespace cilfuzz::mutants {
namespace {

using namespace std::string_view_literals;
using Result = std::optional<Change>;
using Swaps = std::initializer_list<std::pair<std::string_view, std::string_view>>;

Change either(const Source& source, Span span, std::string_view mistake) {
  return {span, fmt::format("({} ? ({}) : ({}))", kSwitch, mistake, source.text_of(span))};
}

bool is_one_of(const Token& token, std::initializer_list<std::string_view> texts) {
  return contains(texts, token.text);
}

bool is_capitalised(const Token& token) {
  return token.is_word() && std::isupper(static_cast<unsigned char>(token.text[0])) != 0;
}

/// It declares nothing, and is no statement of control.
bool is_expression(const Source& source, Span span) {
  for (size_t at = span.begin; at < span.end; at = source.partner_of(at) + 1) {
    const bool ends_type = source[at].is_word() || (is_one_of(source[at], {"&", "*", ">"}) &&
                                                    !source[at].is_spaced && at > span.begin);
    if ((ends_type && source[at + 1].is_word() && at + 1 < span.end) ||
        is_one_of(source[at],
                  {"if", "for", "while", "switch", "return", "break", "continue", "const", "auto", ";"}))
      return false;
  }
  return span.begin < span.end && source[span.begin].text != "{" && source[span.begin].text != ".";
}

Result with_operator(const Source& source, size_t at, std::string_view other, bool swaps_operands) {
  const Span left = source.left_of(at);
  const Span right = source.right_of(at);
  if (!source[at].is_spaced || !is_expression(source, left) || !is_expression(source, right))
    return std::nullopt;
  return either(source, {left.begin, right.end},
                fmt::format("({}) {} ({})", source.text_of(swaps_operands ? right : left), other,
                            source.text_of(swaps_operands ? left : right)));
}

Result swap_operator(const Source& source, size_t at, Swaps swaps) {
  for (const auto& [one, other] : swaps) {
    if (is_one_of(source[at], {one, other}))
      return with_operator(source, at, source[at].text == one ? other : one, false);
  }
  return std::nullopt;
}

Result shift_boundary(const Source& source, size_t at) {
  return swap_operator(source, at, {{"<", "<="}, {">", ">="}});
}

Result change_operator(const Source& source, size_t at) {
  return swap_operator(source, at, {{"+", "-"}, {"&", "|"}, {"&&", "||"}, {"<<", ">>"}});
}

Result swap_operands(const Source& source, size_t at) {
  if (is_one_of(source[at], {"-", "/", "%", "<<", ">>", "<", "<=", ">", ">="}))
    return with_operator(source, at, source[at].text, true);
  if (source[at].text != ",") return std::nullopt;
  const Span left = source.left_of(at);
  const Span right = source.right_of(at);
  // Arguments that are written alike are likely to have one type.
  const bool are_whole =
      is_one_of(source[left.begin - 1], {"(", "{", ","}) && is_one_of(source[right.end], {")", "}", ","});
  if (!are_whole || left.end - left.begin != right.end - right.begin || !is_expression(source, left) ||
      !is_expression(source, right) || source.text_of(left) == source.text_of(right) ||
      is_capitalised(source[left.begin]) != is_capitalised(source[right.begin]))
    return std::nullopt;
  return Change{{left.begin, right.end},
                either(source, left, source.text_of(right)).text + ", " +
                    either(source, right, source.text_of(left)).text};
}

/// One operand of `&&` or `||`, or the whole condition of an `if`.
Result drop_condition(const Source& source, size_t at) {
  Span span{at + 2, source.partner_of(at + 1)};
  std::string_view value = "false";
  if (source[at].is_spaced && is_one_of(source[at], {"&&", "||"})) {
    span = source.right_of(at);
    value = source[at].text == "&&" ? "true" : "false";
    // The first of a chain gets its turn too.
    const Span left = source.left_of(at);
    if (at % 2 == 0 && source.text_of(left).find(source[at].text) == std::string_view::npos) span = left;
  } else if (source[at].text != "if" || source[at + 1].text != "(") {
    return std::nullopt;
  }
  if (!is_expression(source, span)) return std::nullopt;
  return Change{span, fmt::format("({} ? {} : static_cast<bool>({}))", kSwitch, value, source.text_of(span))};
}

Result drop_statement(const Source& source, size_t at) {
  if (!is_one_of(source[at - 1], {";", "{", "}"}) || source[at - 1].line == source[at].line ||
      is_capitalised(source[at]))
    return std::nullopt;
  Span span{at, at};
  while (span.end < source.size() && source[span.end].text != ";" && source.partner_of(span.end) >= span.end)
    span.end = source.partner_of(span.end) + 1;
  if (source[span.end].text != ";" || !is_expression(source, span)) return std::nullopt;
  return Change{span, fmt::format("if (!{}) {}", kSwitch, source.text_of(span))};
}

Result shift_constant(const Source& source, size_t at) {
  if (!source[at].is_number() || source[at - 1].text == "case") return std::nullopt;
  const int64_t number = std::stoll(std::string(source[at].text));
  return either(source, {at, at + 1}, std::to_string(number == 0 || at % 2 == 0 ? number + 1 : number - 1));
}

/// For the next one of its type that the file names.
Result change_enumerator(const Source& source, size_t at) {
  const auto is_enumerator = [&](size_t first) {
    return is_capitalised(source[first]) && source[first + 1].text == "::" &&
           is_capitalised(source[first + 2]) && source[first - 1].text != "::" &&
           (is_one_of(source[first + 3], {",", ")", ";", "}", ":"}) || source[first + 3].precedence());
  };
  if (!is_enumerator(at) || source[at - 1].text == "case") return std::nullopt;
  for (size_t step = 1; step < source.size(); ++step) {
    const size_t other = (at + step) % source.size();
    if (is_enumerator(other) && source[other].text == source[at].text &&
        source[other + 2].text != source[at + 2].text)
      return either(source, {at, at + 3}, source.text_of({other, other + 3}));
  }
  return std::nullopt;
}

constexpr Rule kRules[] = {{"comparison-off-by-one", shift_boundary}, {"condition-dropped", drop_condition},
                           {"operands-swapped", swap_operands},       {"operator-changed", change_operator},
                           {"statement-dropped", drop_statement},     {"constant-off-by-one", shift_constant},
                           {"enumerator-changed", change_enumerator}};

}  // namespace

std::span<const Rule> all_rules() { return kRules; }

}  // namespace cilfuzz::mutants
