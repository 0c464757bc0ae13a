// Makes a virtual call direct where the method is final, its class is sealed, or the receiver was allocated
// in this method.
#include "jit/opt/passes.hpp"
#include "reference-runtime/vm/classes/dispatch.hpp"
#include "reference-runtime/vm/vm.hpp"

namespace cilfuzz::jit {
namespace {

/// The class that each value has whenever it is not null.
class ExactClasses {
 public:
  explicit ExactClasses(Function& function)
      : function_(function), variables_(function.arena.array<Assignments>(function.value_count())) {
    for (const Block& block : function.blocks()) {
      for (const Instruction& instruction : block) {
        if (function[instruction.result].kind == ValueKind::Variable)
          note(instruction.result, instruction.a());
      }
    }
  }

  vm::Class* of(Value value) const {
    const Assignments& assignments = variables_[index_of(value)];
    return assignments.differ ? nullptr : assignments.type != nullptr ? assignments.type : allocated(value);
  }

 private:
  struct Assignments {
    vm::Class* type = nullptr;
    bool differ = false;
  };

  vm::Class* allocated(Value value) const {
    const Instruction* made = function_.defined_by(value, Op::Service);
    return made != nullptr && made->is(Service::NewObject) ? made->known_class : nullptr;
  }

  void note(Value variable, Value assigned) {
    if (function_.is_constant(assigned, 0)) return;
    Assignments& assignments = variables_[index_of(variable)];
    vm::Class* type = allocated(assigned);
    assignments.differ |= type == nullptr || (assignments.type != nullptr && assignments.type != type);
    assignments.type = type;
  }

  const Function& function_;
  std::span<Assignments> variables_;
};

}  // namespace

void devirtualize(const Environment& environment, Function& function) {
  vm::MetadataCache& metadata = environment.vm.metadata();
  std::optional<ExactClasses> exact_classes;
  for (const Block& block : function.blocks()) {
    for (Instruction& call : block) {
      if (!call.is_call() || call.linkage != Linkage::Virtual || call.method->is_canonical) continue;
      vm::Method& declared = *call.method;
      vm::Class* receiver = declared.owner;
      if (receiver->is_interface() || (!declared.is_final() && !receiver->is_sealed())) {
        if (!exact_classes) exact_classes.emplace(function);
        receiver = exact_classes->of(call.arguments().front());
      }
      if (receiver == nullptr || receiver->is_canonical) continue;
      // If there is no implementation, the call stays to say so when it runs.
      vm::failure_of([&] {
        call.method = &metadata.callable_on_object(vm::find_implementation(metadata, *receiver, declared));
        call.linkage = Linkage::Direct;
      });
    }
  }
}

}  // namespace cilfuzz::jit
