// An input is a list of numbers. Main passes each input to a method `Run`, which hands the numbers out as
// arguments. So the code that calls a method is compiled once, however many inputs there are.
#include "fuzzers/generator/driver.hpp"

#include <algorithm>

#include "fuzzers/generator/delegates.hpp"
#include "fuzzers/generator/operands.hpp"
#include "fuzzers/generator/unzeroed.hpp"
#include "fuzzers/generator/warm_up.hpp"
#include "reference-runtime/support/lists.hpp"

namespace cilfuzz::generator {
namespace {

/// Compilers give up on optimising, or slow down, in a method with many more calls than this.
constexpr size_t kEntriesPerRun = 64;
constexpr const char* kSmallMethods = "small methods";

/// The kinds of the numbers in an input. A native int is made from an int64.
std::vector<Kind> input_kinds(const Scope& scope) {
  std::vector<Kind> kinds(4, Kind::Int32);
  if (scope.integer_kinds.size() > 1) std::fill_n(std::back_inserter(kinds), 3, Kind::Int64);
  for (const Kind kind : scope.float_kinds) std::fill_n(std::back_inserter(kinds), 2, kind);
  return kinds;
}

/// One method `Run`.
class Run {
 public:
  Run(Context& context, Observer& observer, std::span<const Kind> inputs)
      : context_(context),
        observer_(observer),
        inputs_(inputs),
        first_input_(context.has(Feature::Labels) ? 1 : 0) {}

  /// A line costs more to compile and print than a small method does, so those share one, with their hash on
  /// the stack.
  void add(const Entry& entry) {
    const bool throws = entry.callable.effects.throws != 0;
    if (entry.is_large || throws) print_small_results();
    if (entry.is_large) print_state(kSmallMethods);
    if (throws) {
      call_and_catch(entry);
    } else if (entry.is_large) {
      call_and_print(entry);
    } else {
      call_and_fold(entry);
    }
    state_changed_ = state_changed_ || entry.callable.effects.writes_memory;
    if (entry.is_large) print_state(entry.name);
  }

  cil::MethodRefId finish(const Type& holder, const std::string& name) {
    print_small_results();
    print_state(kSmallMethods);
    code_.ret();
    cil::Signature signature{.result = cil::builtin(TypeKind::Void)};
    if (first_input_ != 0) signature.parameters.push_back(cil::builtin(TypeKind::String));
    for (const Kind kind : inputs_) signature.parameters.push_back(cil::builtin(type_of(kind)));
    // A method that is inlined here has no frame of its own, to give up in a tail call or to point into.
    const bool keeps_frames =
        (context_.has(Feature::Forwarders) || context_.has(Feature::InstanceRecursion) ||
         context_.has(Feature::PointerResults)) &&
        context_.random.coin();
    return context_.builder.define_method(
        holder, name, std::move(signature), 0,
        cil::impl_flags::kNoInlining | (keeps_frames ? cil::impl_flags::kNoOptimization : 0), &code_);
  }

 private:
  struct Referent {
    uint32_t local = 0;
    const Type* type = nullptr;
  };

  void push_number(const Type& type) {
    const Kind kind = type.kind == Kind::NativeInt ? Kind::Int64 : type.kind;
    const auto [first, last] = std::equal_range(inputs_.begin(), inputs_.end(), kind);
    // In turn, so that one call's arguments differ.
    const auto chosen = (first - inputs_.begin()) + (turn_++ % (last - first));
    code_.variable(Opcode::Ldarg, first_input_ + static_cast<uint32_t>(chosen));
    if (type.number == TypeKind::Bool) {
      make_bool(code_, context_.omitted);
    } else if (is_integer(kind) && (type.kind == Kind::NativeInt || fixed_range_of(type.number).bits < 32)) {
      code_.emit(typed_opcode(Operation::Conv, type.number));
    }
  }

  void push_address(const Type& type) {
    const Field* field = context_.random.find(context_.scope.statics, [&](const Field& f) {
      return f.type == &type && !type.is_number() && f.nullable == type.is_reference();
    });
    if (field != nullptr) return code_.emit({Opcode::Ldsflda, field->id});
    const uint32_t local = code_.add_local(type.id);
    referents_.push_back({local, &type});
    push_argument(type);
    code_.variable(Opcode::Stloc, local);
    code_.variable(Opcode::Ldloca, local);
  }

  void push_argument(const Type& type) {
    if (type.is_number()) return push_number(type);
    if (type.category == Category::Pointer) return push_address(*type.element);
    const Field* field = context_.random.find(context_.scope.statics, [&](const Field& f) {
      return !f.nullable && f.type->is_reference() == type.is_reference() && f.type->is_a(type);
    });
    field != nullptr ? code_.emit({Opcode::Ldsfld, field->id}) : push_new(type);
  }

  /// For a delegate, or a type that only arose from an instance of a generic method: no static field has one.
  void push_new(const Type& type) {
    if (type.category == Category::Object)
      return code_.call(context_.module, context_.library.object_constructor(), Opcode::Newobj);
    if (type.category == Category::Array) {
      code_.int32(kMinLength);
      return code_.emit({Opcode::Newarr, type.element->id});
    }
    if (type.category == Category::Delegate) {
      const Callable& target = context_.random.pick(type.targets);
      if (const Type* bound = bound_type(type, target)) push_argument(*bound);
      return bind(context_.module, code_, type, target);
    }
    for (const Type* parameter : type.constructor.signature.parameters) push_number(*parameter);
    code_.call(context_.module, type.constructor.id, Opcode::Newobj);
  }

  /// A virtual method is called directly, so that every body runs whichever of them the subject reaches.
  void call(const Entry& entry) {
    const Signature& signature = entry.callable.signature;
    referents_.clear();
    if (has_unzeroed_locals(context_, entry.callable)) observer_.soil_stack(code_);
    if (const Type* receiver = signature.receiver)
      receiver->is_reference() ? push_argument(*receiver) : push_address(*receiver);
    for (const Type* parameter : signature.parameters) push_argument(*parameter);
    code_.call(context_.module, entry.callable.id,
               entry.callable.dispatches ? Opcode::Callvirt : Opcode::Call);
  }

  /// Stack: a hash, or nothing -> hash. By itself, an integer result is its own hash.
  void call_and_fold(const Entry& entry) {
    const Type* result = entry.callable.signature.result;
    const bool starts_hash = code_.depth() == 0 && result != nullptr && is_integer(result->kind);
    if (code_.depth() == 0 && !starts_hash) code_.emit({Opcode::LdcI8, int64_t{0}});
    call(entry);
    if (entry.callable.signature.returns_pointer()) {
      result = result->element;
      observer_.soil_stack(code_);
      code_.emit({Opcode::Ldobj, result->id});
    }
    if (starts_hash && result->kind != Kind::Int64) code_.emit(Opcode::ConvI8);
    if (!starts_hash && result != nullptr) observer_.fold(code_, *result);
    for (const Referent& referent : referents_) {
      code_.variable(Opcode::Ldloc, referent.local);
      observer_.fold(code_, *referent.type);
    }
  }

  void call_and_print(const Entry& entry) {
    call_and_fold(entry);
    observer_.print(code_, entry.name + " ");
  }

  void print_small_results() {
    if (code_.depth() != 0) observer_.print(code_, std::string(kSmallMethods) + " ");
  }

  void call_and_catch(const Entry& entry) {
    const Label after = code_.new_label();
    const Label begin = code_.here();
    call_and_print(entry);
    code_.jump(Opcode::Leave, after);
    const Label handler = code_.handler_here(1);
    observer_.print_exception(code_, entry.name + " ");
    code_.jump(Opcode::Leave, after);
    code_.add_clause({cil::ClauseKind::Catch,
                      begin,
                      handler,
                      handler,
                      code_.here(),
                      {},
                      context_.library.class_type("Exception")});
    code_.place(after);
  }

  void print_state(const std::string& cause) {
    if (!std::exchange(state_changed_, false) || context_.scope.statics.empty()) return;
    observer_.hash_state(code_);
    observer_.print(code_, "state after " + cause + " ");
  }

  Context& context_;
  Observer& observer_;
  std::span<const Kind> inputs_;
  uint32_t first_input_;
  Emitter code_;
  std::vector<Referent> referents_;  ///< The locals that the current call was given pointers to.
  ptrdiff_t turn_ = 0;
  bool state_changed_ = false;
};

/// The first input is arbitrary bits, which go every way at a branch. Each later one has more boundary
/// values.
void push_input(Emitter& code, Context& context, Kind kind, int input) {
  Random& random = context.random;
  const auto boundary_percent = static_cast<uint32_t>(100 * input / (kInputCount - 1));
  if (is_float(kind)) {
    return code.real(
        kind, random.percent(boundary_percent / 2) ? boundary_float(random, kind) : ordinary_float(random));
  }
  if (context.sometimes(Feature::Edges, boundary_percent / 2))
    return code.integer(kind, near_landmark(random, context.scope.landmarks));
  code.integer(kind, random.percent(boundary_percent) ? interesting_integer(random, context.width_of(kind))
                                                      : static_cast<int64_t>(random.bits()));
}

/// The methods `Run`, and the entry point that calls them.
class Driver {
 public:
  Driver(Context& context, Observer& observer) : context_(context), observer_(observer) {}

  void define(std::span<const Entry> entries) {
    std::vector<Entry> usual;
    std::vector<Entry> once;
    for (const Entry& entry : entries) (entry.runs_once ? once : usual).push_back(entry);
    const std::vector<cil::MethodRefId> runs = define_runs(usual, "Run");
    if (context_.has(Feature::WarmUps)) warm_up(runs);
    for (int input = 0; input < kInputCount; ++input) call(runs, "input " + std::to_string(input), input);
    call(define_runs(once, "RunOnce"), "once", 0);
    code_.ret();
    context_.module.entry_point = context_.builder.define_method(holder_, "Main", to_cil({}), 0, 0, &code_);
  }

 private:
  std::vector<cil::MethodRefId> define_runs(std::span<const Entry> entries, const std::string& name) {
    std::vector<cil::MethodRefId> runs;
    while (!entries.empty()) {
      const size_t count = std::min(entries.size(), kEntriesPerRun);
      Run run(context_, observer_, inputs_);
      for (const Entry& entry : entries.first(count)) run.add(entry);
      runs.push_back(run.finish(holder_, name + std::to_string(runs.size())));
      entries = entries.subspan(count);
    }
    return runs;
  }

  void call(std::span<const cil::MethodRefId> runs, const std::string& label, int input) {
    for (const cil::MethodRefId run : runs) {
      observer_.push_label(code_, label + ": ");
      for (const Kind kind : inputs_) push_input(code_, context_, kind, input);
      code_.emit({Opcode::Call, run}, code_.depth(), 0);
    }
  }

  /// One input again and again. Each branch, switch, cast, receiver, delegate and length then goes the same
  /// way every time, until the other inputs come.
  void warm_up(std::span<const cil::MethodRefId> runs) {
    emit_repeatedly(code_, context_.random.pick({4, 4, kCallsToLastTier}),
                    [&] { call(runs, "warm-up", context_.random.between(0, 2)); });
  }

  Context& context_;
  Observer& observer_;
  const Type& holder_ = context_.builder.declare_holder(std::string(kDriverClass));
  const std::vector<Kind> inputs_ = input_kinds(context_.scope);
  Emitter code_;
};

}  // namespace

void keep_part(Context& context, std::vector<Entry>& entries, uint32_t part) {
  if (part == 0) return;
  keep_part(context, entries, (part - 1) / kParts);
  std::vector<Entry> kept;
  for (size_t index = 0; index < entries.size(); ++index) {
    Entry& entry = entries[index];
    const bool is_chosen = index % kParts == (part - 1) % kParts;
    const bool is_setup = index == 0 && !context.scope.statics.empty();
    if (is_setup && !is_chosen) {
      std::vector<cil::MethodDef>& methods = context.builder.definition_of(*entry.callable.owner).methods;
      find_first(methods, [&](const cil::MethodDef& it) { return it.name == entry.name; })->implementation |=
          cil::impl_flags::kNoOptimization;
    }
    if (is_chosen || is_setup) kept.push_back(std::move(entry));
  }
  entries = std::move(kept);
}

void define_driver(Context& context, Observer& observer, std::span<const Entry> entries) {
  Driver(context, observer).define(entries);
}

}  // namespace cilfuzz::generator
