#include "reference-runtime/vm/run.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "reference-runtime/cil/names.hpp"
#include "reference-runtime/cil/unicode.hpp"
#include "reference-runtime/support/lists.hpp"
#include "reference-runtime/vm/failed_check.hpp"
#include "reference-runtime/vm/inspection/heap_checker.hpp"
#include "reference-runtime/vm/inspection/lookup.hpp"
#include "reference-runtime/vm/metadata/member_resolution.hpp"
#include "reference-runtime/vm/objects/objects.hpp"

namespace cilfuzz::vm {
namespace {

using cil::TypeKind;

constexpr size_t kMaxFramesShown = 32;

/// A managed exception has left the outermost frame.
struct Unhandled : std::exception {
  explicit Unhandled(GuestAddress thrown) : object(thrown) {}
  GuestAddress object;
};

class ProgramRun {
 public:
  ProgramRun(Vm& vm, Image& program) : vm_(vm), metadata_(vm.metadata()), program_(program) {}

  RunResult run() {
    record_ending([&] {
      run_to_end();
      if (vm_.options().check_heap) check_heap(vm_);
    });
    result_.output = std::move(vm_.printed(Stream::Output));
    result_.error_output = std::move(vm_.printed(Stream::Error));
    result_.observed_collector = vm_.heap().was_observed();
    return std::move(result_);
  }

 private:
  template <class Work>
  void record_ending(const Work& work) {
    try {
      work();
    } catch (const Unsupported& error) {
      stop(Ending::Unsupported, error.what());
    } catch (const LimitExceeded& error) {
      stop(Ending::LimitExceeded, error.what());
    } catch (const GuestFault& fault) {
      stop(Ending::Fault, fault.what());
      result_.report = fault.report;
    } catch (const InternalError& error) {
      stop(Ending::InternalError, error.what());
      const auto* failed = dynamic_cast<const FailedCheck*>(&error);
      result_.assertion = failed != nullptr ? failed->check : error.what();
    } catch (const ManagedError& error) {
      // The entry point itself could not be loaded.
      stop(Ending::UnhandledException, error.what());
      result_.exception = class_name(error.kind);
    }
  }

  void stop(Ending ending, std::string reason) {
    result_.ending = ending;
    result_.reason = std::move(reason);
    result_.stack.clear();
    const std::vector<FrameInfo> frames = vm_.engine().frames();
    for (const FrameInfo& frame : frames) {
      if (frame.method->wrapper == Wrapper::Invoker) continue;
      if (result_.stack.size() == kMaxFramesShown) {
        result_.stack.push_back(fmt::format("({} frames in all)", frames.size()));
        break;
      }
      result_.stack.push_back(describe(*frame.method) +
                              (frame.il_offset ? " " + cil::offset_name(*frame.il_offset) : ""));
    }
  }

  void run_to_end() {
    try {
      const bool runs_main = vm_.options().method.empty();
      Method& method = runs_main ? entry_point() : chosen_method();
      initialize_module();
      result_.exit_code = runs_main ? call_main(method) : call_and_print(method);
    } catch (const ProgramExit& exit) {
      result_.exit_code = exit.code;
    } catch (const Unhandled& unhandled) {
      vm_.heap().keep(unhandled.object);
      stop(Ending::UnhandledException, {});
      note_exception(unhandled.object);
    }
  }

  /// Any object may be thrown. Mono and .NET report one that is no Exception as the wrapper that they give
  /// it.
  void note_exception(GuestAddress object) {
    const Class& type = vm_.heap().class_of(object);
    const bool is_wrapped = !contains(type.ancestors, metadata_.core().exception);
    result_.exception =
        is_wrapped ? "System.Runtime.CompilerServices.RuntimeWrappedException" : describe(type);
    result_.reason = is_wrapped ? "an instance of " + describe(type) + " was thrown" : message_of(object);
  }

  Method& entry_point() {
    const auto reference = program_.module.entry_point;
    if (!reference) throw BadInput("the program has no entry point; name a method with --method");
    Method& main = resolve_method(metadata_, program_, *reference, {});
    const Signature& signature = metadata_.signature(main);
    const Class* arguments = &metadata_.vector_of(metadata_.builtin(TypeKind::String));
    const TypeKind result = signature.result->kind;
    if (!is_runnable(main) ||
        (result != TypeKind::Void && result != TypeKind::I4 && result != TypeKind::U4) ||
        signature.parameters.size() > 1 ||
        (!signature.parameters.empty() && signature.parameters[0] != arguments)) {
      throw BadInput(fmt::format("{} cannot be an entry point (ECMA-335 II.15.4.1.2)", describe(main)));
    }
    return main;
  }

  static bool is_runnable(const Method& method) {
    return method.is_static() && !method.owner->is_open &&
           method.type_arguments.size() == method.generic_arity();
  }

  Method& chosen_method() {
    const std::string& name = vm_.options().method;
    for (Method* method : methods_named(metadata_, program_, name)) {
      if (is_runnable(*method) && metadata_.signature(*method).parameters.empty()) return *method;
    }
    throw BadInput(
        fmt::format("{} must be static, with no parameters and no type arguments left open", name));
  }

  void invoke(Method& method, std::initializer_list<uint64_t> words) {
    const GuestAddress thrown = vm_.engine().invoke(method, words);
    if (thrown != kNull) throw Unhandled(thrown);
  }

  /// II.10.5.3 and its augment: the global type's constructor runs before anything else in the module.
  void initialize_module() {
    Class& globals = metadata_.initialize(metadata_.defined_class(program_, 0));
    if (globals.static_constructor != nullptr)
      invoke(vm_.class_initializer(), {raw(vm_.records().of(globals))});
  }

  /// Calls through the method's invoker. Each argument is one word, and the caller keeps any object alive.
  void call(Method& method, std::span<const GuestAddress> arguments, GuestAddress result) {
    Records& records = vm_.records();
    const GuestAddress pointers = records.allocate_buffer(arguments.size_bytes());
    const GuestAddress values = records.allocate_buffer(arguments.size_bytes());
    for (size_t i = 0; i < arguments.size(); ++i) {
      vm_.memory().write(values + i * vm_.layout().pointer_size, arguments[i]);
      vm_.memory().write(pointers + i * vm_.layout().pointer_size, values + i * vm_.layout().pointer_size);
    }
    invoke(records.method_at(records.invoker(method)), {raw(records.of(method)), raw(pointers), raw(result)});
  }

  GuestAddress command_line() {
    const auto& arguments = vm_.options().arguments;
    Class& strings = metadata_.vector_of(metadata_.builtin(TypeKind::String));
    const GuestAddress array = new_vector(vm_, strings, static_cast<int64_t>(arguments.size()));
    vm_.heap().keep(array);
    for (size_t i = 0; i < arguments.size(); ++i) {
      vm_.memory().write(array_elements(vm_, array) + i * vm_.layout().pointer_size,
                         new_string(vm_, cil::to_utf16(arguments[i])));
    }
    return array;
  }

  int32_t call_main(Method& main) {
    const Signature& signature = metadata_.signature(main);
    std::vector<GuestAddress> arguments;
    if (!signature.parameters.empty()) arguments.push_back(command_line());
    const GuestAddress code = vm_.records().allocate_buffer(sizeof(int32_t));
    call(main, arguments, code);
    return signature.result->kind == TypeKind::Void ? vm_.exit_code : vm_.memory().read<int32_t>(code);
  }

  /// The result as an object. A struct is returned straight into a box, where the collector can see it.
  GuestAddress call_for_object(Method& method) {
    Class& declared = *metadata_.sized_signature(method).result;
    if (declared.is_reference()) {
      const GuestAddress reference = vm_.records().allocate_buffer(vm_.layout().pointer_size);
      call(method, {}, reference);
      return vm_.memory().read<GuestAddress>(reference);
    }
    Class& type = declared.is_value_type ? declared : metadata_.builtin(TypeKind::I);
    const GuestAddress holder = new_object(vm_, type);
    vm_.heap().keep(holder);
    call(method, {}, holder + vm_.layout().object.fields);
    return box(vm_, type, holder + vm_.layout().object.fields);
  }

  int32_t call_and_print(Method& method) {
    if (metadata_.signature(method).result->kind == TypeKind::Void) {
      call(method, {}, kNull);
    } else {
      const GuestAddress value = call_for_object(method);
      vm_.heap().keep(value);
      invoke(metadata_.core_method("System.Runtime.VirtualMachine", "PrintResult"), {raw(value)});
    }
    return vm_.exit_code;
  }

  /// Message is the program's own code and may fail in any way. That must not change how the run ended.
  std::string message_of(GuestAddress exception) {
    const size_t printed = vm_.printed(Stream::Output).size();
    std::string message;
    try {
      const GuestAddress out = vm_.records().allocate_buffer(vm_.layout().pointer_size);
      invoke(metadata_.core_method("System.Runtime.VirtualMachine", "DescribeException"),
             {raw(exception), raw(out)});
      const auto text = vm_.memory().read<GuestAddress>(out);
      if (text != kNull) message = cil::to_utf8(read_string(vm_, text));
    } catch (const std::exception&) {
      message = "(its Message could not be read)";
    }
    vm_.printed(Stream::Output).resize(printed);
    std::replace(message.begin(), message.end(), '\n', ' ');
    return message;
  }

  Vm& vm_;
  MetadataCache& metadata_;
  Image& program_;
  RunResult result_;
};

}  // namespace

RunResult run_program(Vm& vm, const cil::Module& program, RunOptions options) {
  return ProgramRun(vm, vm.load(program, std::move(options))).run();
}

}  // namespace cilfuzz::vm
