// Operands are loaded as stack typing reaches them. One that cannot be loaded keeps its failure and ends the
// flow there, so a missing member costs nothing until the program really gets to it.
#include "reference-runtime/vm/methods/body_resolver.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "reference-runtime/cil/code_shape.hpp"
#include "reference-runtime/cil/names.hpp"
#include "reference-runtime/vm/methods/operands.hpp"
#include "reference-runtime/vm/methods/wrappers.hpp"

namespace cilfuzz::vm {
namespace {

using cil::Operation;
using Holds = cil::Instruction::Holds;

/// II.10.5.3.1. With `beforefieldinit`, only an access to a static field starts the constructor.
bool initializes_owner(const Method& method) {
  const Class& owner = *method.owner;
  if (owner.static_constructor == nullptr || owner.static_constructor == &method ||
      method.definition == nullptr || (owner.flags() & cil::type_flags::kBeforeFieldInit) != 0) {
    return false;
  }
  return method.is_static() || method.name == ".ctor" || owner.is_value_type || owner.is_interface();
}

std::string_view class_name(cil::SpecialStruct which) {
  switch (which) {
    case cil::SpecialStruct::TypedReference: return "System.TypedReference";
    case cil::SpecialStruct::TypeHandle: return "System.RuntimeTypeHandle";
    case cil::SpecialStruct::MethodHandle: return "System.RuntimeMethodHandle";
    case cil::SpecialStruct::FieldHandle: return "System.RuntimeFieldHandle";
    case cil::SpecialStruct::ArgumentHandle: return "System.RuntimeArgumentHandle";
  }
  fail_invariant("every special struct has a class");
}

std::optional<ContextEntry::Kind> context_entry_for(Operation operation, const Class& type) {
  if (!type.is_canonical) return std::nullopt;
  switch (operation) {
    case Operation::Newarr: return ContextEntry::Kind::Vector;
    case Operation::Box:
    case Operation::Constrained:
      return type.is_value_type ? std::optional(ContextEntry::Kind::Class) : std::nullopt;
    case Operation::Unbox:
    case Operation::UnboxAny:
    case Operation::Castclass:
    case Operation::Isinst:
    case Operation::Ldelema:
    case Operation::Mkrefany:
    case Operation::Refanyval:
    case Operation::Ldtoken: return ContextEntry::Kind::Class;
    default: return std::nullopt;
  }
}

class BodyResolver final : cil::TypingEnvironment {
 public:
  BodyResolver(MetadataCache& metadata, Method& method, ResolvedBody& body)
      : metadata_(metadata), method_(method), body_(body) {}

  void resolve() {
    metadata_.initialize(*method_.owner);
    prepare_signature(metadata_, metadata_.signature(method_));
    if (method_.definition != nullptr && method_.definition->body) {
      start_from_definition(*method_.definition->body);
    } else {
      write_wrapper(metadata_, method_, body_);
    }
    size_locals();
    is_loaded_.resize(body_.il->code.size());
    body_.stacks = cil::type_stacks(*body_.il, *this);
    if (const auto& error = body_.stacks.error()) report(*error);
    body_.initializes_owner = initializes_owner(method_);
    if (method_.is_canonical) list_context_entries();
  }

 private:
  Image& image() const { return *method_.owner->image; }
  const cil::Instruction& instruction(uint32_t at) const { return body_.il->code[at]; }

  void start_from_definition(const cil::MethodBody& il) {
    const GenericContext context = GenericContext::of(method_);
    body_.il = &il;
    body_.operands.resize(il.code.size());
    body_.locals.reserve(il.locals.size());
    for (const cil::Local& local : il.locals)
      body_.locals.push_back(&metadata_.resolve(image(), local.type, context));
    for (const cil::ExceptionClause& clause : il.clauses) {
      Class*& caught = body_.catch_types.emplace_back();
      if (clause.kind != cil::ClauseKind::Catch) continue;
      failure_of(
          [&] { caught = &metadata_.initialize(metadata_.resolve(image(), clause.catch_type, context)); });
    }
  }

  /// A local of an unsupported value type becomes an int32, which suits an enum. Nothing can make a struct or
  /// look inside one without naming the type, and that is where the program stops.
  void size_locals() {
    for (Class*& local : body_.locals) {
      if (auto failure = failure_of([&] { metadata_.sized(*local); })) {
        if (failure->kind != Failure::Kind::Unsupported) failure->raise();
        unsupported_local_ = std::move(failure);
        local = &metadata_.sized(metadata_.builtin(cil::TypeKind::I4));
      }
      if (local->storage == Storage::Void || local->is_open) {
        throw ManagedError(ExceptionKind::InvalidProgram,
                           fmt::format("{} has a local of type {}", describe(method_), describe(*local)));
      }
      // A variable may hold null of a class that we lack, but not of one that .NET refuses.
      const auto failure =
          local->is_transient ? failure_of([&] { metadata_.initialize(*local); }) : std::nullopt;
      if (failure && failure->kind == Failure::Kind::Managed) failure->raise();
      locals_.push_back(stack_value(*local));
    }
  }

  [[noreturn]] void report(const cil::InvalidCode& error) const {
    // The local may have been an enum of 64 bits.
    if (unsupported_local_) unsupported_local_->raise();
    const std::string message = fmt::format("{} {}: {} [{}, ECMA-335 {}]", describe(method_),
                                            cil::offset_name(cil::lay_out(*body_.il).offsets[error.at]),
                                            error.message, error.rule, error.section);
    throw ManagedError(ExceptionKind::InvalidProgram, message);
  }

  Operand load_call_site(const cil::Instruction& calli) {
    const cil::CallingConvention convention = image().module[calli.signature()].convention;
    if (convention == cil::CallingConvention::VarArg) throw Unsupported("calli of a vararg signature");
    const Operand operand{
        body_.own(metadata_.resolve(image(), calli.signature(), GenericContext::of(method_)))};
    prepare_operand(metadata_, calli, operand);
    return operand;
  }

  void load(uint32_t at) {
    Operand& operand = body_.operands[at];
    if (body_.wrapper_il != nullptr) {
      prepare_operand(metadata_, instruction(at), operand);
    } else if (instruction(at).holds() == Holds::String) {
      operand.value = &image().module[instruction(at).string()];
    } else if (instruction(at).holds() == Holds::Signature) {
      operand = load_call_site(instruction(at));
    } else {
      operand = load_member_operand(metadata_, method_, at);
    }
  }

  bool load_operand(uint32_t at) override {
    if (!is_loaded_[at] && body_.operands[at].failure() == nullptr) {
      is_loaded_[at] = true;
      if (auto failure = failure_of([&] { load(at); }))
        body_.operands[at].value = body_.own(std::move(*failure));
    }
    return body_.operands[at].failure() == nullptr;
  }

  static cil::CallShape shape_of(const Signature& signature, std::vector<cil::StackValue>& parameters) {
    for (const Class* parameter : signature.parameters) parameters.push_back(stack_value(*parameter));
    cil::CallShape shape{.parameters = parameters, .has_this = signature.has_this};
    if (signature.result->storage != Storage::Void) shape.result = stack_value(*signature.result);
    return shape;
  }

  cil::CallShape own_signature() override {
    own_parameters_.clear();
    return shape_of(metadata_.signature(method_), own_parameters_);
  }

  cil::CallShape callee(uint32_t at) override {
    callee_parameters_.clear();
    const Operand& operand = body_.operands[at];
    if (instruction(at).holds() == Holds::Signature) return shape_of(operand.signature(), callee_parameters_);
    // To the stack, the static method that makes a string or an array is a constructor like any other.
    const bool is_factory = instruction(at).operation() == Operation::Newobj && operand.method().is_static();
    if (is_factory) callee_parameters_.push_back({cil::StackKind::Object});
    cil::CallShape shape = shape_of(metadata_.signature(operand.method()), callee_parameters_);
    shape.has_this |= is_factory;
    return shape;
  }

  cil::StackValue operand_value(uint32_t at) override {
    const Operand& operand = body_.operands[at];
    switch (instruction(at).holds()) {
      case Holds::Field: return stack_value(*operand.field().type);
      case Holds::Method: return stack_value(*operand.method().owner);
      default: return stack_value(operand.type());
    }
  }

  std::span<const cil::StackValue> locals() override { return locals_; }

  cil::StackValue special(cil::SpecialStruct which) override {
    if (which == cil::SpecialStruct::ArgumentHandle && !metadata_.signature(method_).is_vararg) {
      throw ManagedError(ExceptionKind::InvalidProgram,
                         fmt::format("{} uses arglist but is not a vararg method", describe(method_)));
    }
    return stack_value(metadata_.core_class(class_name(which)));
  }

  std::optional<ContextEntry::Kind> context_entry_at(uint32_t at) const {
    const Operand& operand = body_.operands[at];
    const Operation operation = instruction(at).operation();
    if (Class* const* type = std::get_if<Class*>(&operand.value)) return context_entry_for(operation, **type);
    if (Field* const* field = std::get_if<Field*>(&operand.value); field && (*field)->owner->is_canonical) {
      if (operation == Operation::Ldtoken) return ContextEntry::Kind::Field;
      if ((*field)->is_static()) return ContextEntry::Kind::FieldOwner;
    }
    if (Method* const* method = std::get_if<Method*>(&operand.value)) {
      if (const cil::Instruction* prefix = cil::find_prefix(*body_.il, at, Operation::Constrained)) {
        const Class& type = body_.operands[prefix - body_.il->code.data()].type();
        const bool varies = type.is_canonical || (*method)->is_canonical;
        if (varies && (type.is_value_type || (*method)->is_static()))
          return ContextEntry::Kind::ConstrainedMethod;
      }
      if ((*method)->is_canonical) return ContextEntry::Kind::Method;
    }
    return std::nullopt;
  }

  /// Entries are shared by token, not by class: `!0` and `!1` are both __Canon here.
  void list_context_entries() {
    auto& entries = body_.generic_context;
    for (uint32_t at = 0; at < body_.operands.size(); ++at) {
      const auto kind = context_entry_at(at);
      if (!kind) continue;
      const bool goes_by_token = *kind != ContextEntry::Kind::ConstrainedMethod;
      const auto same = std::find_if(entries.begin(), entries.end(), [&](const ContextEntry& entry) {
        return goes_by_token && entry.kind == *kind &&
               instruction(entry.at).bits() == instruction(at).bits() &&
               body_.operands[entry.at].value == body_.operands[at].value;
      });
      body_.operands[at].context_slot = static_cast<uint32_t>(same - entries.begin());
      if (same == entries.end()) entries.push_back({*kind, at});
    }
  }

  MetadataCache& metadata_;
  Method& method_;
  ResolvedBody& body_;
  std::vector<bool> is_loaded_;
  std::optional<Failure> unsupported_local_;
  std::vector<cil::StackValue> locals_;
  std::vector<cil::StackValue> own_parameters_;
  std::vector<cil::StackValue> callee_parameters_;
};

}  // namespace

std::shared_ptr<const ResolvedBody> resolve_body(MetadataCache& metadata, Method& method) {
  auto body = std::make_shared<ResolvedBody>();
  BodyResolver(metadata, method, *body).resolve();
  return body;
}

}  // namespace cilfuzz::vm
