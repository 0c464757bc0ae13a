// Branches and exception handling, as labels, `goto` and `try`; and the stack where paths join.
#include <algorithm>

#include <fmt/core.h>

#include "fuzzers/csharp/code/body.hpp"

namespace cilfuzz::csharp {

using cil::Operation;
using Kind = Statement::Kind;

void Body::find_labels() {
  for (uint32_t at = 0; at < body_.code.size(); ++at) {
    const Instruction& instruction = body_.code[at];
    if (instruction.is_label() || !stacks_.is_reachable(at)) continue;
    if (instruction.holds() == Instruction::Holds::Label) ++jump_counts_[label_for(instruction.label(), at)];
    if (instruction.holds() != Instruction::Holds::Switch) continue;
    for (const cil::Label target : body_.targets(instruction.switch_table()))
      ++jump_counts_[label_for(target, at)];
  }
}

uint32_t Body::label_for(cil::Label target, uint32_t from) {
  const uint32_t place = shape_.place_of(target, from);
  if (place <= from) loop_heads_.insert(place);
  const Region* region = regions_.innermost(place);
  for (; region != nullptr && !region->contains(from); region = region->parent) {
    if (region->begin != place) refuse("C# cannot go from a handler back into its try block");
  }
  const auto [label, is_new] = labels_.try_emplace({place, region}, label_count_);
  if (is_new) ++label_count_;
  return label->second;
}

/// Its handlers are translated with each try block, wherever they stand.
Statements Body::translate_region(const Region* region, std::vector<Expression> stack) {
  Statements outer = std::exchange(statements_, {});
  stack_ = std::move(stack);
  falls_through_ = true;
  const auto end = region != nullptr ? region->end : static_cast<uint32_t>(body_.code.size());
  for (at_ = region != nullptr ? region->begin : 0; at_ < end; ++at_) {
    if (const auto label = labels_.find({at_, region}); label != labels_.end()) {
      if (falls_through_) {
        for (Statement& assignment : hand_over(at_)) statements_.push_back(std::move(assignment));
      }
      statements_.push_back({.kind = Kind::Label, .number = label->second});
      arrive(at_);
      make_conditional();
    }
    const Region* inner = regions_.innermost(at_);
    if (inner != region) {
      while (inner->parent != region) inner = inner->parent;
      if (inner->kind == cil::RegionKind::Try && stacks_.is_reachable(at_)) translate_try(*inner);
      at_ = inner->end - 1;
      falls_through_ = false;
    } else if (stacks_.is_reachable(at_)) {
      const Instruction& instruction = body_.code[at_];
      translate(instruction);
      falls_through_ = cil::falls_through(instruction.info().flow);
    }
  }
  return std::exchange(statements_, std::move(outer));
}

void Body::translate_try(const Region& outermost) {
  std::vector<const Region*> same;  // One for each clause, in order.
  for (const Region* region = regions_.innermost(outermost.begin); region != outermost.parent;
       region = region->parent) {
    if (region->end == outermost.end) same.push_back(region);
  }
  Statement statement{.kind = Kind::Try};
  statement.blocks.push_back({"try", translate_region(same.front())});
  std::vector<TypePtr> caught;
  for (const Region* region : same) {
    const cil::ExceptionClause& clause = body_.clauses[region->clause];
    if (clause.kind == cil::ClauseKind::Fault) refuse("C# has no fault handler");
    if (clause.kind == cil::ClauseKind::Finally && same.size() > 1)
      refuse("C# puts a `finally` handler round the other handlers of its try block");
    // C# refuses a handler that can never run.
    const bool is_catch = clause.kind == cil::ClauseKind::Catch;
    const TypePtr type = is_catch ? types_.resolve(clause.catch_type) : builtin(TypeKind::Object);
    const auto covers = [&](TypePtr earlier) {
      return conversions_.is_subtype(type, earlier) || types_.is_core_type(earlier, "System.Exception");
    };
    if (std::any_of(caught.begin(), caught.end(), covers)) continue;
    if (is_catch) caught.push_back(type);
    Block handler = translate_handler(region->clause, statement);
    statement.blocks.push_back(std::move(handler));
  }
  statements_.push_back(std::move(statement));
}

const cil::Region* Body::region_at(cil::Label begin, uint32_t clause) const {
  const Region* region = regions_.innermost(shape_.place_of(begin, 0));
  while (region->clause != clause) region = region->parent;
  return region;
}

Block Body::translate_handler(uint32_t index, Statement& statement) {
  const cil::ExceptionClause& clause = body_.clauses[index];
  const Region* region = region_at(clause.handler_begin, index);
  if (clause.kind == cil::ClauseKind::Finally) {
    const uint32_t end = label_count_++;
    const std::optional<uint32_t> outer = std::exchange(finally_end_, end);
    Block block{"finally", translate_region(region)};
    block.statements.push_back({.kind = Kind::Label, .number = end});
    finally_end_ = outer;
    return block;
  }
  const bool is_filter = clause.kind == cil::ClauseKind::Filter;
  const bool catches_all = is_filter || types_.resolve(clause.catch_type)->kind == TypeKind::Object;
  const TypePtr type = catches_all ? types_.core_type("System.Exception") : types_.resolve(clause.catch_type);
  const uint32_t exception = add_variable(Variable::Role::Given, 'e', type);
  const std::string condition = is_filter ? translate_filter(index, exception, statement) : "";
  Block block{"catch", translate_region(region, {read(exception)})};
  if (mentions(block.statements, exception) || statement.expression.variables.contains(exception)) {
    block.heading += fmt::format(" ({} {})", context_.name_of(type), variables_[exception].name);
  } else if (!catches_all) {
    block.heading += fmt::format(" ({})", context_.name_of(type));
  }
  block.heading += condition;
  return block;
}

std::string Body::translate_filter(uint32_t index, uint32_t exception, Statement& statement) {
  Statements code = translate_region(region_at(body_.clauses[index].filter_begin, index), {read(exception)});
  Expression condition = conversions_.truth(pop());
  if (!code.empty()) {
    // They become a local function, which cannot capture a `ref`, nor a variable that a pointer may lead to.
    const char* const obstacle = "C# has no statements in a filter";
    context_.depart(obstacle);
    for (uint32_t number = 0; number < variables_.size(); ++number) {
      const bool is_captured = variables_[number].role != Variable::Role::Temporary &&
                               (mentions(code, number) || condition.variables.contains(number));
      if (is_captured && (variables_[number].type->kind == TypeKind::ByRef || variables_[number].is_exposed))
        refuse(obstacle);
    }
    const Variable& caught = variables_[exception];
    code.push_back({.expression = compose({.text = "return $"}, {{condition}})});
    statements_.push_back(
        {.kind = Kind::Function,
         .blocks = {{fmt::format("bool Filter{}({} {})", index, context_.name_of(caught.type), caught.name),
                     std::move(code)}}});
    condition = compose({.text = fmt::format("Filter{}($)", index)}, {{read(exception)}});
  }
  statement.expression.variables.insert(condition.variables.begin(), condition.variables.end());
  return fmt::format(" when ({})", text_of(condition));
}

void Body::translate_branch(const Instruction& instruction) {
  const Operation operation = instruction.operation();
  if (operation == Operation::Br) {
    for (Statement& statement : jump_to(instruction.label())) statements_.push_back(std::move(statement));
    return;
  }
  if (operation != Operation::Brtrue && operation != Operation::Brfalse && operation != Operation::Switch) {
    const Expression condition = compare(operation);
    settle_stack();
    return emit({.kind = Kind::If,
                 .expression = condition,
                 .blocks = {{.statements = jump_to(instruction.label())}}});
  }
  prevent_folding(1);
  const Expression value = pop();
  settle_stack();
  if (operation != Operation::Switch) {
    const Expression condition = conversions_.truth(value);
    return emit({.kind = Kind::If,
                 .expression = operation == Operation::Brtrue ? condition : negation(condition),
                 .blocks = {{.statements = jump_to(instruction.label())}}});
  }
  Statement statement{Kind::Switch,
                      conversions_.exactly(value, conversions_.number_type(conversions_.kind_of(value)))};
  for (const cil::Label target : body_.targets(instruction.switch_table()))
    statement.blocks.push_back({fmt::format("case {}:", statement.blocks.size()), jump_to(target)});
  if (!statement.blocks.empty()) return emit(std::move(statement));
  context_.depart("C# has no `switch` instruction without targets");
  discard(value);
}

void Body::translate_exception(const Instruction& instruction) {
  const Operation operation = instruction.operation();
  // The condition stays on the stack, for translate_filter().
  if (operation == Operation::Endfilter) return;
  Statement statement{.expression = {.text = "throw"}};
  if (operation == Operation::Throw) {
    const Expression thrown = pop();
    const TypePtr exception = types_.core_type("System.Exception");
    if (!conversions_.is_subtype(thrown.type, exception) && !conversions_.is_subtype(exception, thrown.type))
      refuse("C# can throw only an Exception");
    statement.expression = compose({.text = "throw $"}, {{conversions_.fitted(thrown, exception)}});
  } else if (operation != Operation::Rethrow) {
    statement = {
        .kind = Kind::Goto,
        .number = operation == Operation::Leave ? label_for(instruction.label(), at_) : *finally_end_};
  }
  for (const Expression& abandoned : std::exchange(stack_, {})) discard(abandoned);
  emit(std::move(statement));
}

/// Before a conditional branch, so that what waits on the stack is the same on both paths.
void Body::settle_stack() {
  for (size_t index = 0; index < stack_.size(); ++index) {
    if (!stack_[index].is_stable) spill(index);
  }
}

/// The assignments that carry the stack to a label.
Statements Body::hand_over(uint32_t place) {
  Statements assignments;
  const auto depth = static_cast<uint32_t>(stack_.size());
  for (uint32_t index = 0; index < depth; ++index) {
    const Expression& value = stack_[index];
    const Slot slot{place, index};
    Join& join = joins_[slot];
    const Expression& first = first_arrivals_.try_emplace(slot, value).first->second;
    join.differs |= !value.is_stable || first.text != value.text || first.type != value.type;
    if (!value.is_null()) {
      join.type = conversions_.common_type(join.type != nullptr ? join.type : value.type, value.type,
                                           stacks_.peek(place, depth - 1 - index).kind);
    }
    if (!join.differs) continue;
    const TypePtr type = join.type != nullptr ? join.type : value.type;
    if (!join_variables_.contains(slot))
      join_variables_[slot] = add_variable(Variable::Role::Join, 't', type);
    variables_[join_variables_[slot]].type = type;
    assignments.push_back({Kind::Assignment, conversions_.exactly(value, type), join_variables_[slot]});
  }
  return assignments;
}

Statements Body::jump_to(cil::Label target) {
  Statements statements = hand_over(shape_.place_of(target, at_));
  statements.push_back({.kind = Kind::Goto, .number = label_for(target, at_)});
  return statements;
}

void Body::arrive(uint32_t place) {
  stack_.clear();
  for (uint32_t index = 0; index < stacks_.depth(place); ++index) {
    const Slot slot{place, index};
    if (!first_arrivals_.contains(slot))
      refuse("C# has no values on the stack at a label that only later code reaches");
    const auto variable = join_variables_.find(slot);
    push(variable == join_variables_.end() ? first_arrivals_.at(slot) : read(variable->second));
    // The next round assigns the variable again, while this value may still be needed.
    if (variable != join_variables_.end() && loop_heads_.contains(place)) spill(index);
  }
}

/// `if (c) goto A; t = y; goto B; A: t = x; B:` leaves `c ? x : y` on the stack, which Roslyn compiles to
/// the same jumps.
void Body::make_conditional() {
  static constexpr std::array kShape{Kind::If,    Kind::Assignment, Kind::Goto,
                                     Kind::Label, Kind::Assignment, Kind::Label};
  if (stack_.empty() || statements_.size() < kShape.size()) return;
  const std::span<const Statement> tail = std::span(statements_).last(kShape.size());
  if (!std::ranges::equal(tail, kShape, {}, &Statement::kind)) return;
  const auto is_only_way_to = [&](const Statement& label, const Statement& jump) {
    return jump.kind == Kind::Goto && jump.number == label.number && jump_counts_[label.number] == 1;
  };
  const Variable& result = variables_[tail[4].number];
  if (!is_only_way_to(tail[3], tail[0].blocks[0].statements.front()) || !is_only_way_to(tail[5], tail[2]) ||
      tail[1].number != tail[4].number || result.role != Variable::Role::Join ||
      result.name != stack_.back().text || stack_.back().is_place())
    return;
  stack_.back() =
      compose({result.type, "$ ? $ : $", Precedence::Lowest}, {{tail[0].expression, Precedence::Bitwise},
                                                               {tail[4].expression, Precedence::Bitwise},
                                                               {tail[1].expression}});
  statements_.resize(statements_.size() - kShape.size());
}

}  // namespace cilfuzz::csharp
