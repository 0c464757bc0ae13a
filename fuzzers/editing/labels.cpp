#include "fuzzers/editing/labels.hpp"

#include <algorithm>
#include <map>
#include <tuple>
#include <utility>

namespace cilfuzz::editing {
namespace {

using cil::Instruction;
using cil::Label;

class Separator {
 public:
  explicit Separator(cil::MethodBody& body) : body_(body), places_(body.label_count) {
    for (const Instruction& element : body.code) {
      if (element.is_label()) {
        places_[index_of(element.label())] = static_cast<uint32_t>(code_.size());
      } else {
        code_.push_back(element);
      }
    }
  }

  void run() {
    body_.label_count = 0;
    const std::vector<std::vector<Label>> tables = std::exchange(body_.switch_tables, {});
    for (uint32_t at = 0; at < code_.size(); ++at) {
      Instruction& instruction = code_[at];
      if (instruction.holds() == Instruction::Holds::Label) {
        instruction = {instruction.opcode(), target(at, instruction.label())};
      } else if (instruction.holds() == Instruction::Holds::Switch) {
        std::vector<Label> targets = tables[index_of(instruction.switch_table())];
        for (Label& label : targets) label = target(at, label);
        instruction = {instruction.opcode(), body_.add_switch_table(std::move(targets))};
      }
    }
    for (cil::ExceptionClause& clause : body_.clauses) relabel(clause);
    place_marks();
  }

 private:
  enum class Role : uint8_t { EndsRegion, EndsBranch, Begins };

  struct Mark {
    uint32_t place;
    Role role;
    uint64_t partner;  ///< Where the other end of its region or branch is, doubled.
    Label label;
  };

  uint32_t place_of(Label label) const { return places_[index_of(label)]; }

  Label add(uint32_t place, Role role, uint64_t partner) {
    return marks_.emplace_back(Mark{place, role, partner, body_.new_label()}).label;
  }

  Label target(uint32_t source, Label old) {
    const uint32_t place = place_of(old);
    return add(place, place > source ? Role::EndsBranch : Role::Begins, 2 * uint64_t{source} + 1);
  }

  std::pair<Label, Label> region(uint32_t begin, uint32_t end) {
    return {add(begin, Role::Begins, 2 * uint64_t{end}), add(end, Role::EndsRegion, 2 * uint64_t{begin})};
  }

  void relabel(cil::ExceptionClause& clause) {
    const std::pair range{place_of(clause.try_begin), place_of(clause.try_end)};
    if (!try_blocks_.contains(range)) try_blocks_[range] = region(range.first, range.second);
    std::tie(clause.try_begin, clause.try_end) = try_blocks_[range];
    const uint32_t handler = place_of(clause.handler_begin);
    if (clause.kind == cil::ClauseKind::Filter)
      clause.filter_begin = add(place_of(clause.filter_begin), Role::Begins, 2 * uint64_t{handler});
    std::tie(clause.handler_begin, clause.handler_end) = region(handler, place_of(clause.handler_end));
  }

  /// What began last ends first, and what ends last begins first.
  void place_marks() {
    std::stable_sort(marks_.begin(), marks_.end(), [](const Mark& a, const Mark& b) {
      return std::tie(a.place, a.role, b.partner) < std::tie(b.place, b.role, a.partner);
    });
    body_.code.clear();
    auto mark = marks_.begin();
    for (uint32_t at = 0; at <= code_.size(); ++at) {
      for (; mark != marks_.end() && mark->place == at; ++mark) body_.place(mark->label);
      if (at < code_.size()) body_.code.push_back(code_[at]);
    }
  }

  cil::MethodBody& body_;
  std::vector<Instruction> code_;  // Without marks.
  std::vector<uint32_t> places_;   // In `code_`, by old label.
  std::vector<Mark> marks_;
  std::map<std::pair<uint32_t, uint32_t>, std::pair<Label, Label>> try_blocks_;
};

}  // namespace

void separate_labels(cil::MethodBody& body) { Separator(body).run(); }

}  // namespace cilfuzz::editing
