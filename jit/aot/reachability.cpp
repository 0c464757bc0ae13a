#include "jit/aot/reachability.hpp"

#include <algorithm>
#include <unordered_map>
#include <unordered_set>

#include "reference-runtime/cil/code_shape.hpp"
#include "reference-runtime/vm/classes/casts.hpp"
#include "reference-runtime/vm/classes/comparers.hpp"
#include "reference-runtime/vm/classes/dispatch.hpp"
#include "reference-runtime/vm/inspection/lookup.hpp"
#include "reference-runtime/vm/metadata/member_resolution.hpp"
#include "reference-runtime/vm/methods/generic_context.hpp"

namespace cilfuzz::aot {
namespace {

using cil::Operation;
using vm::Class;
using vm::Method;

constexpr std::string_view kVirtualMachine = "System.Runtime.VirtualMachine";

/// How far type arguments have grown on the way to something.
struct Growth {
  /// Ordinary code stays within this many steps. Beyond them, each definition gets only so many instances,
  /// since an expansion may also branch.
  static constexpr uint32_t kOrdinarySteps = 4;
  static constexpr uint32_t kMostInstances = 64;
  static constexpr uint32_t kMostSteps = 16;

  uint32_t nesting = 0;
  uint32_t steps = 0;

  Growth to(uint32_t deeper) const { return deeper > nesting ? Growth{deeper, steps + 1} : *this; }
  Growth with(Growth other) const { return {std::max(nesting, other.nesting), std::max(steps, other.steps)}; }
};

uint32_t nesting_of(const Method& method) {
  uint32_t nesting = method.owner->nesting;
  for (const Class* argument : method.type_arguments) nesting = std::max(nesting, argument->nesting + 1);
  return nesting;
}

/// Few programs use these many methods, and the code of some depends on RunOptions::vector_size.
bool is_of_vectors(const Class& type) {
  const std::string& name = type.image->module[type.definition->name].name;
  return name.starts_with("System.Runtime.Intrinsics.") || name.starts_with("System.Numerics.Vector");
}

class Walk {
 public:
  explicit Walk(vm::MetadataCache& metadata) : metadata_(metadata) {}

  std::vector<Method*> from(std::string_view named) {
    vm::failure_of([&] { start_program(named); });
    start_runtime();
    while (next_class_ < classes_.size() || next_method_ < methods_.size()) {
      // Whatever cannot be loaded here fails in the same way when the program gets to it.
      while (next_method_ < methods_.size()) vm::failure_of([&] { visit(methods_[next_method_++]); });
      while (next_class_ < classes_.size()) vm::failure_of([&] { visit(classes_[next_class_++]); });
    }
    return std::move(code_);
  }

 private:
  template <class Member>
  struct Found {
    Member* member;
    Growth growth;
  };

  // Roots.

  void start_program(std::string_view named) {
    vm::Image& program = metadata_.program_image();
    mention(metadata_.defined_class(program, 0));
    if (named.empty()) {
      if (const auto& entry = program.module.entry_point)
        start_at(resolve_method(metadata_, program, *entry, {}));
      return;
    }
    reach(metadata_.core_method(kVirtualMachine, "PrintResult"));
    mention(metadata_.builtin(cil::TypeKind::I));
    for (Method* method : vm::methods_named(metadata_, program, named))
      vm::failure_of([&] { start_at(*method); });
  }

  void start_at(Method& method) {
    if (method.owner->is_open || method.type_arguments.size() < method.generic_arity()) return;
    reach(method);
    reach(metadata_.invoker(method));
    mention(*metadata_.signature(method).result);
  }

  void start_runtime() {
    reach(metadata_.core_method(kVirtualMachine, "InitializeClass"));
    reach(metadata_.core_method(kVirtualMachine, "DescribeException"));
    mention(metadata_.core_class("System.RuntimeType"));
    mention(metadata_.vector_of(metadata_.builtin(cil::TypeKind::String)));
    for (uint32_t kind = 0; kind < vm::kExceptionKindCount; ++kind)
      mention(metadata_.core_class(class_name(static_cast<vm::ExceptionKind>(kind))));
  }

  // Noting what is found.

  /// Whether it is new, and within the limits of growth.
  bool admit(const void* member, const void* definition, Growth growth) {
    if (growth.steps > Growth::kMostSteps || seen_.contains(member)) return false;
    if (growth.steps > Growth::kOrdinarySteps && ++grown_instances_[definition] > Growth::kMostInstances)
      return false;
    return seen_.insert(member).second;
  }

  void reach(Method& method) {
    const Growth growth = growth_.to(nesting_of(method));
    const Method& defined = method.wrapped != nullptr ? *method.wrapped : method;
    if (admit(&method, defined.definition, growth)) methods_.push_back({&method, growth});
  }

  void mention(Class& type) {
    const Growth growth = growth_.to(type.nesting);
    if (!type.is_open && !type.is_canonical && admit(&type, type.definition, growth))
      classes_.push_back({&type, growth});
  }

  void call_virtually(Method& declared) {
    if (!virtually_called_.insert(&declared).second) return;
    const Found<Method> call = virtual_calls_.emplace_back(Found<Method>{&declared, growth_});
    for (const Found<Class>& receiver : receivers_) dispatch(receiver, call);
    // The vector that answers is the one that the interface names, whichever was cast to it.
    Class& owner = *declared.owner;
    if (owner.is_interface() && owner.image->is_core && owner.type_arguments.size() == 1) {
      Class& vector = metadata_.vector_of(*owner.type_arguments.front());
      if (is_assignable(metadata_, vector, owner)) mention(vector);
    }
  }

  void dispatch(const Found<Class>& receiver, const Found<Method>& call) {
    const Growth before = std::exchange(growth_, receiver.growth.with(call.growth));
    vm::failure_of([&] {
      if (is_assignable(metadata_, *receiver.member, *call.member->owner))
        reach(metadata_.callable_on_object(find_implementation(metadata_, *receiver.member, *call.member)));
    });
    growth_ = before;
  }

  // Following it.

  void visit(Found<Class> found) {
    growth_ = found.growth;
    Class& type = metadata_.initialize(*found.member);
    if (type.static_constructor != nullptr) reach(*type.static_constructor);
    if (type.element != nullptr) mention(*type.element);
    // The runtime boxes the fields of a struct to compare it.
    for (const vm::Field& field : type.fields) {
      if (type.is_value_type && !field.is_static()) mention(*field.type);
    }
    choose_comparer(type);
    if (type.is_byref_like) construct(found);
    if (type.is_interface() || type.is_abstract() || type.is_byref_like || type.instance_size == 0) return;
    receivers_.push_back(found);
    for (const Found<Method>& call : virtual_calls_) dispatch(found, call);
    if (constructs_by_reflection_) construct(found);
  }

  void choose_comparer(Class& type) {
    for (const bool ordering : {false, true}) {
      const Class& chooser = metadata_.core_class(ordering ? "System.Collections.Generic.Comparer`1"
                                                           : "System.Collections.Generic.EqualityComparer`1");
      if (type.generic_definition != &chooser) continue;
      if (Class* comparer = comparer_for(metadata_, *type.type_arguments.front(), ordering))
        mention(*comparer);
    }
  }

  void construct(const Found<Class>& found) {
    growth_ = found.growth;
    for (Method& method : found.member->methods) {
      if (method.name == ".ctor" && metadata_.signature(method).parameters_after_this().empty())
        reach(found.member->is_byref_like ? method : metadata_.callable_on_object(method));
    }
  }

  void visit(Found<Method> found) {
    growth_ = found.growth;
    Method& method = *found.member;
    Method& shared = metadata_.canonical(method);
    if (has_code_.insert(&shared).second) code_.push_back(&shared);
    mention(*method.owner);
    if (metadata_.internal_call(method) != nullptr) return visit_internal_call(method);
    const vm::ResolvedBody& body = metadata_.body(shared);
    for (uint32_t at = 0; at < body.operands.size(); ++at)
      vm::failure_of([&] { visit_operand(method, body, at); });
  }

  /// Two of them give the core library a method to call.
  void visit_internal_call(Method& method) {
    mention(*metadata_.signature(method).result);
    if (method.name == "NextToFinalize") call_virtually(metadata_.core_method("System.Object", "Finalize"));
    if (method.name == "DefaultConstructor") {
      constructs_by_reflection_ = true;
      for (const Found<Class>& receiver : receivers_) construct(receiver);
    }
  }

  void visit_operand(Method& user, const vm::ResolvedBody& body, uint32_t at) {
    const vm::Operand& operand = body.operands[at];
    const Operation operation = body.il->code[at].operation();
    if (operand.context_slot != vm::Operand::kNoSlot) {
      const vm::ContextEntry entry = body.generic_context[operand.context_slot];
      const vm::ContextValue exact = inflate(metadata_, user, entry);
      if (Class* const* type = std::get_if<Class*>(&exact)) mention(**type);
      if (Method* const* method = std::get_if<Method*>(&exact)) {
        entry.kind == vm::ContextEntry::Kind::ConstrainedMethod ? reach(**method) : use(**method, body, at);
      }
    } else if (Class* const* type = std::get_if<Class*>(&operand.value)) {
      const bool makes_objects = operation != Operation::Isinst && operation != Operation::Castclass &&
                                 cil::family_of(operation) != cil::Family::Memory;
      if (makes_objects) mention(operation == Operation::Newarr ? metadata_.vector_of(**type) : **type);
    } else if (vm::Field* const* field = std::get_if<vm::Field*>(&operand.value)) {
      if ((*field)->is_static()) mention(*(*field)->owner);
    } else if (Method* const* method = std::get_if<Method*>(&operand.value)) {
      use(**method, body, at);
    }
  }

  void use(Method& method, const vm::ResolvedBody& body, uint32_t at) {
    switch (body.il->code[at].operation()) {
      case Operation::Ldtoken: return;
      case Operation::Callvirt: return use_in_callvirt(method, body, at);
      case Operation::Ldvirtftn:
        if (method.is_virtual()) return call_virtually(method);
        [[fallthrough]];
      // A delegate may be made of it, which would hold a box.
      case Operation::Ldftn: reach(metadata_.callable_on_object(method)); [[fallthrough]];
      default: return reach(method);
    }
  }

  void use_in_callvirt(Method& declared, const vm::ResolvedBody& body, uint32_t at) {
    bool has_object = true;
    if (const cil::Instruction* prefix = cil::find_prefix(*body.il, at, Operation::Constrained)) {
      Class& type = body.operands[static_cast<size_t>(prefix - body.il->code.data())].type();
      if (Method* own = type.is_value_type ? own_implementation(metadata_, type, declared) : nullptr)
        return reach(*own);
    } else {
      const auto receiver = static_cast<uint32_t>(metadata_.signature(declared).parameters.size() - 1);
      has_object = body.stacks.peek(at, receiver).kind == cil::StackKind::Object;
    }
    declared.is_virtual() && has_object ? call_virtually(declared) : reach(declared);
  }

  vm::MetadataCache& metadata_;
  Growth growth_;  // Of what is being visited.
  std::unordered_set<const void*> seen_;
  std::unordered_map<const void*, uint32_t> grown_instances_;
  std::vector<Found<Method>> methods_;
  std::vector<Found<Class>> classes_;
  size_t next_method_ = 0;
  size_t next_class_ = 0;

  std::unordered_set<const Method*> virtually_called_;
  std::vector<Found<Method>> virtual_calls_;
  std::vector<Found<Class>> receivers_;
  bool constructs_by_reflection_ = false;

  std::unordered_set<const Method*> has_code_;
  std::vector<Method*> code_;
};

}  // namespace

std::vector<Method*> reachable_methods(vm::MetadataCache& metadata, std::string_view method) {
  return Walk(metadata).from(method);
}

std::vector<Method*> core_methods(vm::MetadataCache& metadata) {
  const auto shared_arguments = [&](size_t count) { return std::vector(count, metadata.core().canon); };
  vm::Image& core = metadata.core_image();
  std::vector<Method*> methods;
  for (size_t index = 0; index < core.module.types.size(); ++index) {
    Class* type = &metadata.defined_class(core, index);
    if (type->is_open) type = &metadata.instantiate(*type, shared_arguments(type->type_arguments.size()));
    for (Method& declared : metadata.initialize(*type).methods) {
      Method& method = metadata.instantiate(declared, shared_arguments(declared.generic_arity()));
      if (is_core_method(metadata, method)) methods.push_back(&method);
    }
  }
  return methods;
}

bool is_core_method(const vm::MetadataCache& metadata, const Method& method) {
  const auto is_shared = [&](const std::vector<Class*>& arguments) {
    return std::all_of(arguments.begin(), arguments.end(),
                       [&](const Class* it) { return it == metadata.core().canon; });
  };
  return method.definition != nullptr && method.owner->image->is_core && !is_of_vectors(*method.owner) &&
         is_shared(method.owner->type_arguments) && is_shared(method.type_arguments) &&
         (method.definition->body || !method.is_canonical);
}

}  // namespace cilfuzz::aot
