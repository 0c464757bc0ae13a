// A few local rewrites, applied until none fits. C# lets `goto` leave any block and enter none, so a rewrite
// only has to check that nothing jumps into the statements that it wraps. What fits no rewrite keeps its
// jumps.
#include <algorithm>

#include "fuzzers/csharp/code/statements.hpp"

namespace cilfuzz::csharp {
namespace {

using Kind = Statement::Kind;

bool is(const Statement& statement, Kind kind, uint32_t number) {
  return statement.kind == kind && statement.number == number;
}

/// Of an `if` with no `else`, the label of the `goto` that ends its block.
std::optional<uint32_t> final_jump(const Statement& statement) {
  if (statement.kind != Kind::If || statement.blocks.size() != 1) return std::nullopt;
  const Statements& taken = statement.blocks[0].statements;
  return !taken.empty() && taken.back().kind == Kind::Goto ? std::optional(taken.back().number)
                                                           : std::nullopt;
}

bool only_jumps_to(const Statement& statement, uint32_t label) {
  return final_jump(statement) == label && statement.blocks[0].statements.size() == 1;
}

Statements cut(Statements& list, size_t begin, size_t end) {
  Statements part(std::make_move_iterator(list.begin() + begin), std::make_move_iterator(list.begin() + end));
  list.erase(list.begin() + begin, list.begin() + end);
  return part;
}

/// `next` are the labels that control reaches by running off the end of the list.
bool drop_idle_jumps(Statements& list, std::set<uint32_t> next) {
  bool changed = false;
  for (size_t at = list.size(); at-- > 0;) {
    Statement& statement = list[at];
    if (statement.kind == Kind::Label) {
      next.insert(statement.number);
    } else if (statement.kind == Kind::Goto && next.contains(statement.number)) {
      list.erase(list.begin() + at);
      changed = true;
    } else {
      if (statement.kind != Kind::If && statement.kind != Kind::Try) next.clear();
      for (Block& block : statement.blocks) changed |= drop_idle_jumps(block.statements, next);
      next.clear();
    }
  }
  return changed;
}

void drop_final_returns(Statements& list) {
  if (!list.empty() && list.back().expression.text == "return") list.pop_back();
  if (list.empty() || list.back().kind != Kind::If) return;
  for (Block& block : list.back().blocks) drop_final_returns(block.statements);
}

class Structurer {
 public:
  explicit Structurer(Statements& body) : body_(body) {}

  void run() {
    while (sweep(body_, &Structurer::drop_label) || sweep(body_, &Structurer::make_if) ||
           drop_idle_jumps(body_, {}) || sweep(body_, &Structurer::make_while) ||
           sweep(body_, &Structurer::make_do_while)) {
    }
  }

 private:
  using Rewrite = bool (Structurer::*)(Statements& list, size_t at);

  /// Goes backwards, so that inner statements are wrapped before those around them.
  bool sweep(Statements& list, Rewrite rewrite) {
    bool changed = false;
    for (size_t at = list.size(); at-- > 0;) {
      for (Block& block : list[at].blocks) changed |= sweep(block.statements, rewrite);
      changed |= (this->*rewrite)(list, at);
    }
    return changed;
  }

  bool can_wrap(const Statements& list, size_t begin, size_t end) const {
    return has_one_entry(std::span(list).subspan(begin, end - begin), body_);
  }

  bool drop_label(Statements& list, size_t at) {
    if (list[at].kind != Kind::Label || jumps_to(list[at].number, body_) != 0) return false;
    list.erase(list.begin() + at);
    return true;
  }

  /// `if (c) { A; goto L; } B; L:` is `if (c) A else B`.
  bool make_if(Statements& list, size_t at) {
    const std::optional<uint32_t> label = final_jump(list[at]);
    if (!label) return false;
    size_t end = at + 1;
    while (end < list.size() && !is(list[end], Kind::Label, *label)) ++end;
    if (end == list.size() || !can_wrap(list, at + 1, end)) return false;
    Statements rest = cut(list, at + 1, end);
    Statement& branch = list[at];
    branch.blocks[0].statements.pop_back();
    if (branch.blocks[0].statements.empty()) {
      branch.expression = negation(branch.expression);
      branch.blocks[0].statements = std::move(rest);
    } else if (!rest.empty()) {
      branch.blocks.push_back({.statements = std::move(rest)});
    }
    return true;
  }

  /// `L: if (c) { A; goto L; }` and `goto T; L: A; T: if (c) goto L;` are `while (c) A`.
  bool make_while(Statements& list, size_t at) {
    if (at + 1 >= list.size()) return false;
    if (list[at].kind == Kind::Label && final_jump(list[at + 1]) == list[at].number) {
      list[at + 1].kind = Kind::While;
      list[at + 1].blocks[0].statements.pop_back();
      return true;
    }
    if (list[at].kind != Kind::Goto || list[at + 1].kind != Kind::Label) return false;
    const uint32_t top = list[at + 1].number;
    size_t test = at + 2;
    while (test + 1 < list.size() && !is(list[test], Kind::Label, list[at].number)) ++test;
    if (test + 1 >= list.size() || !only_jumps_to(list[test + 1], top) || jumps_to(top, body_) != 1 ||
        !can_wrap(list, at + 2, test))
      return false;
    list[test + 1].kind = Kind::While;
    Statements inner = cut(list, at + 2, test);
    list[at + 3].blocks[0].statements = std::move(inner);
    cut(list, at, at + 2);
    return true;
  }

  /// `L: A; if (c) goto L;` is `do A while (c)`, and `L: A; goto L;` is `while (true) A`.
  bool make_do_while(Statements& list, size_t at) {
    if (list[at].kind != Kind::Label) return false;
    const uint32_t top = list[at].number;
    size_t end = list.size() - 1;
    while (end > at && !is(list[end], Kind::Goto, top) && !only_jumps_to(list[end], top)) --end;
    if (end == at || !can_wrap(list, at + 1, end)) return false;
    Statements inner = cut(list, at + 1, end);
    Statement& loop = list[at + 1];
    if (loop.kind == Kind::Goto) loop.expression.text = "true";
    loop.kind = loop.kind == Kind::Goto ? Kind::While : Kind::DoWhile;
    loop.blocks = {{.statements = std::move(inner)}};
    return true;
  }

  Statements& body_;
};

}  // namespace

void structure(Statements& body) {
  Structurer(body).run();
  drop_final_returns(body);
}

}  // namespace cilfuzz::csharp
