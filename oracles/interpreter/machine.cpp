#include "oracles/interpreter/machine.hpp"

#include <fmt/core.h>

#include "oracles/interpreter/decoder.hpp"
#include "reference-runtime/cil/code_shape.hpp"
#include "reference-runtime/vm/objects/objects.hpp"

namespace cilfuzz::interpreter {
namespace {

Step* return_to_host(Machine& /*machine*/, Step& /*step*/) { return nullptr; }

[[noreturn]] void exceed_step_limit(uint64_t limit) {
  throw LimitExceeded(fmt::format("the limit of {} interpreter steps was exceeded", limit));
}

/// III.2.2. The checks are made all the same, which the standard allows.
bool may_be_skipped(const Code& code, const Step& step, ExceptionKind kind) {
  if (!code.is_program || step.at == Step::kOnEntry) return false;
  const cil::Instruction* prefix = cil::find_prefix(*code.body->il, step.at, cil::Operation::No);
  const uint64_t skipped = prefix != nullptr ? prefix->bits() : 0;
  switch (kind) {
    case ExceptionKind::InvalidCast:
    case ExceptionKind::ArrayTypeMismatch: return (skipped & 0x1) != 0;
    case ExceptionKind::IndexOutOfRange: return (skipped & 0x2) != 0;
    case ExceptionKind::NullReference: return (skipped & 0x4) != 0;
    default: return false;
  }
}

/// A frame that waits in a call has dead values above its evaluation stack, which must keep no object alive.
size_t bytes_in_use(vm::MetadataCache& metadata, const Frame& frame, bool is_top) {
  const Code& code = *frame.code;
  if (code.body == nullptr) return code.layout.arguments_end;
  if (is_top || frame.step->at == Step::kOnEntry) return code.frame_size;
  const cil::Operation operation = code.instruction(*frame.step).operation();
  if (operation < cil::Operation::Call || operation > cil::Operation::Calli) return code.frame_size;
  size_t size = code.layout.stack;
  for (const cil::StackValue value : code.body->stacks.stack(frame.step->at))
    size += value.kind == StackKind::Value ? slot_size(metadata.struct_type(value)) : kWord;
  return size;
}

/// No runtime has to see that generic code is invalid for some type arguments, or load the class of a local.
bool may_go_unnoticed(ExceptionKind kind) {
  return kind == ExceptionKind::InvalidProgram || kind == ExceptionKind::TypeLoad;
}

}  // namespace

Machine::Machine(const Options& options, const vm::Target& target)
    : next_options(options),
      vm_(*this, target),
      stack_(vm_.memory()),
      types_(vm_.metadata()),
      virtual_methods_(vm_.metadata(), types_, journal_),
      unwinder_(*this),
      initializer_watch_(*this),
      checker_(*this) {
  host_.steps = {Step{}, Step{.run = return_to_host}};  // The host's call, and where that returns to.
  host_.frame_size = 2 * kWord;
  stack_.start(host_);
}

void Machine::reset() {
  options_ = next_options;
  steps_ = 0;
  stack_.start(host_);
  types_.reset();
  virtual_methods_.reset();
  unwinder_.reset();
  journal_ = {};
  initializer_watch_.reset();
  checker_.reset();
  code_.clear();
  code_by_method_.clear();
  implementations_.clear();
  arena_.release();
}

GuestAddress Machine::invoke(vm::Method& method, std::span<const uint64_t> arguments) {
  stack_.start(host_);
  unwinder_.reset();
  Step* step = nullptr;
  try {
    step = enter(host_.steps[0], code_of(method));
  } catch (const vm::ManagedError& error) {
    if (may_go_unnoticed(error.kind)) journal_.add(Rule::ResolutionTime, {}, error.what());
    return vm::new_exception(vm_, error);
  }
  copy_words(bytes(0), std::as_bytes(arguments).data(), arguments.size_bytes());
  try {
    while (step != nullptr) step = run_until_error(step);
  } catch (const vm::ProgramExit&) {
    initializer_watch_.finish();
    throw;
  } catch (const vm::GuestFault& fault) {
    if (options_.checking) checker_.explain(fault);
    throw;
  }
  initializer_watch_.finish();
  return unwinder_.unhandled();
}

/// The inner loop. If the runtime asks for a managed exception, this returns the step that handles it.
Step* Machine::run_until_error(Step* step) {
  const uint64_t limit = options_.step_limit;
  uint64_t steps = steps_;
  try {
    while (step != nullptr) {
      steps += step->weight;
      if (steps > limit) [[unlikely]]
        exceed_step_limit(limit);
      step->has_run = true;
      step = step->run(*this, *step);
    }
    steps_ = steps;
    return nullptr;
  } catch (const vm::ManagedError& error) {
    steps_ = steps;
    return raise(*step, error.kind, error.what());
  } catch (...) {
    steps_ = steps;
    stack_.top().step = step;
    throw;
  }
}

Step* Machine::raise(Step& step, ExceptionKind kind, std::string_view message) {
  if (may_go_unnoticed(kind)) journal_.add(Rule::ResolutionTime, place_of(step), std::string(message));
  stack_.top().step = &step;
  if (may_be_skipped(*stack_.top().code, step, kind)) note(Rule::SkippedCheck, step);
  const GuestAddress exception = vm::new_exception(vm_, kind, message);
  journal_.forget_ckfinite(exception);
  return unwinder_.start(step, exception);
}

void Machine::scan_roots(const vm::RootScanner& scan) {
  if (options_.checking) {
    checker_.scan_stack(scan);
  } else {
    for (size_t index = 0; index < stack_.size(); ++index) {
      const Frame& frame = stack_[index];
      scan({frame.slots, bytes_in_use(vm_.metadata(), frame, index + 1 == stack_.size())});
      scan({frame.slots + frame.code->frame_size, frame.end});
    }
  }
  unwinder_.scan_roots(scan);
}

std::vector<vm::FrameInfo> Machine::frames() {
  std::vector<vm::FrameInfo> found;
  for (size_t index = stack_.size() - 1; index > 0; --index) {
    const Frame& frame = stack_[index];
    found.push_back({frame.code->method});
    if (frame.code->body != nullptr && frame.step != nullptr) {
      found.back().il_offset = frame.code->il_offset(frame.step->at);
    }
  }
  return found;
}

Code& Machine::code_of(vm::Method& method) {
  Code*& known = code_by_method_[&method];
  if (known == nullptr) known = code_.emplace_back(decode(*this, method)).get();
  return *known;
}

Place Machine::place_of(const Step& step) {
  for (size_t index = stack_.size() - 1; index > 0; --index) {
    const Frame& frame = stack_[index];
    if (frame.code->is_program) return {frame.code, index + 1 == stack_.size() ? step.at : frame.step->at};
  }
  return {};
}

void Machine::note_depth(const Step& step, uint64_t depth) {
  within_stack_limit(depth);
  if (!journal_.has(Rule::DeepStack)) journal_.add(Rule::DeepStack, place_of(step));
}

}  // namespace cilfuzz::interpreter
