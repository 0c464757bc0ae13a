// A forwarder only rearranges its arguments, and returns the result of one call. A compiler makes that call a
// jump, and then has to build the outgoing arguments in the registers and stack slots that hold the incoming
// ones. So a forwarder's signature is that of its callee with a few changes.
#include <algorithm>

#include "fuzzers/generator/calls.hpp"
#include "fuzzers/generator/definer.hpp"
#include "fuzzers/generator/generic_code.hpp"
#include "fuzzers/generator/instances.hpp"
#include "fuzzers/generator/operands.hpp"
#include "reference-runtime/support/lists.hpp"

namespace cilfuzz::generator {
namespace {

constexpr uint64_t kMostCalleeSteps = 400;
constexpr size_t kMostParts = 4;
constexpr uint32_t kCalleeSize = 12;

/// How one argument of the callee is made from parameters of the forwarder.
struct Argument {
  enum class From : uint8_t { Same, Parts, Whole, Box, Constant };

  const Type* type = nullptr;
  From from = From::Same;
  std::vector<const Type*> sources;
  size_t first_source = 0;  ///< Among those of all the arguments.
};

/// The fields of a struct that can be parameters. The others stay zero.
std::vector<Field> parts_of(const Scope& scope, const Type& type) {
  std::vector<Field> parts = type.fields;
  std::erase_if(parts,
                [&](const Field& f) { return !f.type->is_number() && !contains(scope.values, f.type); });
  parts.resize(std::min(parts.size(), kMostParts));
  return parts;
}

const Field* field_of_type(const Type& whole, const Type& part) {
  return find_first(whole.fields, [&](const Field& f) { return f.type == &part; });
}

Argument changed_argument(Context& context, const Type& type) {
  using enum Argument::From;
  Random& random = context.random;
  const Scope& scope = context.scope;
  if (type.category == Category::Nullable) return {&type, Parts, {type.element}};
  if (type.category == Category::Struct) {
    Argument argument{&type, Parts};
    for (const Field& part : parts_of(scope, type)) argument.sources.push_back(part.type);
    return argument;
  }
  if (type.is_reference()) {
    const auto* boxed = random.find(scope.structs, [&](const Type* s) { return s->is_a(type); });
    if (boxed != nullptr && context.has(Feature::Boxing)) return {&type, Box, {*boxed}};
    return {&type, Same, {&type}};
  }
  if (type.is_number() && random.coin()) return {&type, Constant};
  const auto* whole = random.find(scope.structs, [&](const Type* s) { return field_of_type(*s, type); });
  return whole != nullptr ? Argument{&type, Whole, {*whole}} : Argument{&type, Same, {&type}};
}

class Forwarder {
 public:
  Forwarder(Context& context, const Callable& callee) : context_(context), callee_(callee) {
    if (const Type* receiver = callee.signature.receiver)
      add_argument(receiver->is_reference() ? *receiver : context.types.pointer_to(*receiver));
    for (const Type* parameter : callee.signature.parameters) add_argument(*parameter);
    arrange_parameters();
  }

  const Signature& signature() const { return signature_; }

  void emit(Method& m) const {
    charge(m, callee_);
    m.thrown |= callee_.effects.throws;
    for (const Argument& argument : arguments_) push(m, argument);
    if (!signature_.has_pointer_parameter() && !m.omitted.has(Opcode::Tail) &&
        m.sometimes(Feature::TailCalls, 30))
      m.code.emit(Opcode::Tail);
    m.call(callee_.id, callee_.dispatches ? Opcode::Callvirt : Opcode::Call);
    m.code.ret();
  }

 private:
  void add_argument(const Type& type) {
    Argument argument = context_.random.percent(type.is_number() ? 15 : 55)
                            ? changed_argument(context_, type)
                            : Argument{&type, Argument::From::Same, {&type}};
    argument.first_source = sources_.size();
    sources_.insert(sources_.end(), argument.sources.begin(), argument.sources.end());
    arguments_.push_back(std::move(argument));
  }

  /// Unused parameters move the others along, and make room for a callee that has more on the stack.
  void arrange_parameters() {
    Random& random = context_.random;
    for (size_t source = 0; source < sources_.size(); ++source) order_.push_back(source);
    for (int count = random.pick({0, 0, 1, 2}) + (sources_.empty() ? 1 : 0); count > 0; --count) {
      order_.insert(random.coin() ? order_.end() : order_.begin() + random.below(order_.size() + 1),
                    sources_.size());
      sources_.push_back(random.pick(context_.scope.numbers));
    }
    for (int count = random.pick({0, 0, 1, 1, 2, 4}); count > 0; --count) {
      // The last ones are those on the stack.
      const size_t among = random.coin() ? order_.size() : std::min<size_t>(order_.size(), 4);
      const auto first = order_.rbegin() + random.below(among);
      std::iter_swap(first, order_.rbegin() + random.below(among));
    }
    for (const size_t source : order_) signature_.parameters.push_back(sources_[source]);
    signature_.result = callee_.signature.result;
  }

  VariableId parameter_for(size_t source) const {
    return VariableId{static_cast<uint32_t>(std::ranges::find(order_, source) - order_.begin())};
  }

  void push(Method& m, const Argument& argument) const {
    const Type& type = *argument.type;
    switch (argument.from) {
      case Argument::From::Same: return m.load(parameter_for(argument.first_source));
      case Argument::From::Parts: return assemble(m, argument);
      case Argument::From::Whole:
        m.load(parameter_for(argument.first_source));
        return m.code.emit({Opcode::Ldfld, field_of_type(*argument.sources.front(), type)->id});
      case Argument::From::Box:
        m.load(parameter_for(argument.first_source));
        return m.code.emit({Opcode::Box, argument.sources.front()->id});
      case Argument::From::Constant: constant(m, type.kind); return fit(m, type, Transfer::Argument);
    }
  }

  void assemble(Method& m, const Argument& argument) const {
    const Type& type = *argument.type;
    size_t source = argument.first_source;
    if (type.category == Category::Nullable) {
      m.load(parameter_for(source));
      return wrap_in_nullable(m, type);
    }
    const VariableId whole = m.add_temporary(type);
    m.load_address(whole);
    m.code.emit({Opcode::Initobj, type.id});
    for (const Field& part : parts_of(m.scope, type)) {
      m.load_address(whole);
      m.load(parameter_for(source++));
      m.code.emit({Opcode::Stfld, part.id});
    }
    m.load(whole);
  }

  Context& context_;
  const Callable& callee_;
  std::vector<Argument> arguments_;
  std::vector<const Type*> sources_;
  std::vector<size_t> order_;  ///< For each parameter, its index in `sources_`.
  Signature signature_;
};

/// Numbers that about fill the registers of one class, and then a few values that do not fit in those.
Signature crowded_signature(Context& context) {
  Random& random = context.random;
  const Scope& scope = context.scope;
  const bool has_floats = !scope.float_kinds.empty() && random.percent(25);
  Signature signature{.result = random.pick(scope.numbers)};
  for (int count = has_floats ? random.between(6, 8) : random.pick({3, 4, 5, 6, 6, 6, 8}); count > 0;
       --count) {
    const Kind kind = random.pick(has_floats ? scope.float_kinds : scope.integer_kinds);
    signature.parameters.push_back(&context.types.number(type_of(kind)));
  }
  for (int count = random.between(2, 4); count > 0; --count) {
    const std::vector<const Type*>& values = random.percent(40) ? scope.nullables : scope.values;
    signature.parameters.push_back(
        random.pick(!values.empty() && random.percent(75) ? values : scope.numbers));
  }
  return signature;
}

/// The driver must be able to make an argument of the receiver's type.
bool can_forward_to(const Context& context, const Callable& callee) {
  const Type* receiver = callee.signature.receiver;
  return callee.effects.steps <= kMostCalleeSteps && !callee.signature.is_inflated &&
         !callee.signature.is_vararg && callee.owner->category != Category::Delegate &&
         (receiver == nullptr || receiver->is_reference() || context.has(Feature::Pointers));
}

/// Favours one that has much to pass, or whose result may point into what it is passed.
const Callable* choose_callee(Context& context) {
  const bool wants_pointer = context.random.coin();
  const Callable* callee = context.random.find(context.scope.callables, [&](const Callable& c) {
    return can_forward_to(context, c) &&
           (wants_pointer ? c.signature.returns_pointer() : c.signature.parameters.size() > 4);
  });
  if (callee != nullptr) return callee;
  return context.random.find(context.scope.callables,
                             [&](const Callable& c) { return can_forward_to(context, c); });
}

}  // namespace

void Definer::define_forwarders(uint32_t size) {
  const uint32_t end = generated() + size;
  std::optional<Callable> crowded;
  if (context_.sometimes(Feature::ManyArguments, 70))
    crowded = define({context_.builder.new_name("H"), &holder_, crowded_signature(context_), kCalleeSize});
  // One that has to be dropped adds nothing to the size.
  for (uint32_t tries = size / 8; tries > 0 && generated() < end; --tries) {
    const Callable* callee = crowded && random_.coin() ? &*crowded : choose_callee(context_);
    if (callee != nullptr) define_forwarder(*callee);
  }
}

void Definer::define_forwarder(const Callable& callee) {
  const Forwarder forwarder(context_, callee);
  Method m(context_, observer_, full_, forwarder.signature(), 0);
  if (!m.tries([&] { return forwarder.emit(m), true; })) return;
  const std::string name = context_.builder.new_name("F");
  entries_.push_back({name, finish(m, holder_, name, 0, random_.percent(80) ? 0 : any_inlining())});
  publish(context_, entries_.back().callable);
}

}  // namespace cilfuzz::generator
