#include "jit/aot/code/stack.hpp"

#include <algorithm>

#include <fmt/format.h>

namespace cilfuzz::aot {
namespace {

using Grade = Value::Grade;

/// A longer expression is hard to read, and nests too deeply for a C++ compiler sooner or later.
constexpr size_t kLongestExpression = 100;

}  // namespace

Value derived(std::string text, cil::StackValue type, std::initializer_list<Value> operands,
              Value::Form form) {
  Value value{std::move(text), type, Grade::Fixed, form};
  for (const Value& operand : operands) value.grade = std::max(value.grade, operand.grade);
  return value;
}

Value applied(const Value& value, std::string_view function, cil::StackValue type) {
  return derived(fmt::format("{}({})", function, value.text), type, {value});
}

Value cast(const Value& value, std::string_view to, cil::StackValue type) {
  return applied(value, fmt::format("static_cast<{}>", to), type);
}

Value with_effect(std::string text, cil::StackValue type) { return {std::move(text), type, Grade::Effect}; }

void Stack::push(Value value) {
  if (value.grade == Grade::Effect) settle();
  values_.push_back(value.text.size() > kLongestExpression ? hold(value) : std::move(value));
}

Value Stack::pop() {
  Value value = std::move(values_.back());
  values_.pop_back();
  return value;
}

void Stack::duplicate() {
  if (peek().form != Value::Form::Name || peek().grade == Grade::Effect) push(hold(pop()));
  values_.push_back(Value(peek()));
}

void Stack::discard(size_t count) {
  for (; count > 0; --count) {
    const Value value = pop();
    if (value.grade != Grade::Effect || value.form == Value::Form::Name) continue;
    emit(value.form == Value::Form::Call ? value.text + ";"
                                         : fmt::format("static_cast<void>({});", value.text));
  }
}

void Stack::wrap(size_t depth, std::string_view function, std::string_view more) {
  Value& value = peek(depth);
  settle_all_but(&value);
  const bool widens = value.kind() == StackKind::Int32;
  value = with_effect(fmt::format("{}({}{}{})", function, value.text, more.empty() ? "" : ", ", more),
                      widens ? cil::StackValue{StackKind::NativeInt} : value.type);
}

void Stack::settle() { settle_all_but(nullptr); }

void Stack::settle_all_but(const Value* kept) {
  for (Value& value : values_) {
    if (value.grade == Grade::Effect && &value != kept) value = store_in_temporary(value);
  }
}

void Stack::detach_from_variables() {
  for (Value& value : values_) {
    if (value.grade != Grade::Fixed) value = store_in_temporary(value);
  }
}

Value Stack::hold(const Value& value) {
  if (value.grade == Grade::Effect) settle();
  return store_in_temporary(value);
}

Value Stack::store_in_temporary(const Value& value) {
  Variables& variables = variables_[names_.stack_type(value.type)];
  if (variables.in_use == variables.temporaries.size())
    variables.temporaries.push_back(fmt::format("t{}", temporary_count_++));
  const std::string& name = variables.temporaries[variables.in_use++];
  lines_.add(fmt::format("{} = {};", name, value.text));
  return {name, value.type, Grade::Fixed, Value::Form::Name};
}

void Stack::emit(std::string_view statement) {
  settle();
  lines_.add(statement);
}

Value Stack::joining(size_t depth, cil::StackValue type) {
  const auto [entry, is_new] = variables_[names_.stack_type(type)].joins.try_emplace(depth);
  if (is_new) entry->second = fmt::format("join{}", join_count_++);
  return {entry->second, type, Grade::Fixed, Value::Form::Name};
}

// From the bottom up is a safe order. A value mentions a variable from lower down only if it was duplicated,
// and that variable then stays as it is.
std::vector<std::string> Stack::moves_to(const std::vector<cil::StackValue>& types) {
  std::vector<std::string> moves;
  for (size_t depth = 0; depth < types.size(); ++depth) {
    const std::string name = joining(depth, types[depth]).text;
    if (name != values_[depth].text) moves.push_back(fmt::format("{} = {};", name, values_[depth].text));
  }
  return moves;
}

void Stack::start_with(const std::vector<cil::StackValue>& types) {
  values_.clear();
  release_temporaries();
  for (const cil::StackValue type : types) values_.push_back(joining(size(), type));
}

void Stack::release_temporaries() {
  if (!values_.empty()) return;
  for (auto& [type, variables] : variables_) variables.in_use = 0;
}

Lines Stack::declarations() const {
  constexpr size_t kPerLine = 12;
  Lines lines;
  for (const auto& [type, variables] : variables_) {
    std::vector<std::string> all = variables.temporaries;
    for (const auto& [depth, name] : variables.joins) all.push_back(name);
    for (size_t first = 0; first < all.size(); first += kPerLine) {
      const auto some = std::span(all).subspan(first, std::min(kPerLine, all.size() - first));
      lines.add(fmt::format("{} {};", type, fmt::join(some, ", ")));
    }
  }
  return lines;
}

}  // namespace cilfuzz::aot
