#include "reference-runtime/vm/methods/wrappers.hpp"

#include <fmt/core.h>

#include "reference-runtime/vm/methods/wrapper_builder.hpp"

namespace cilfuzz::vm {
namespace {

using cil::Opcode;
using cil::TypeKind;

class WrapperWriter {
 public:
  WrapperWriter(MetadataCache& metadata, Method& method, ResolvedBody& body)
      : metadata_(metadata),
        method_(method),
        signature_(metadata.signature(method)),
        argument_count_(signature_.parameters.size()),
        code_(body) {}

  void write() {
    switch (method_.wrapper) {
      case Wrapper::None: return write_runtime_method();
      case Wrapper::Unboxing: return write_unboxing_stub();
      case Wrapper::Invoker: return write_invoker();
      case Wrapper::VarargCall: return write_vararg_call(Opcode::Call);
      case Wrapper::VarargCallvirt: return write_vararg_call(Opcode::Callvirt);
      case Wrapper::Ambiguous:
        code_.raise(
            ExceptionKind::AmbiguousImplementation,
            fmt::format("{} has more than one most specific implementation", describe(*method_.wrapped)));
        return;
      default: return write_array_method(metadata_, method_, code_);
    }
  }

 private:
  void write_runtime_method() {
    const std::string name = describe(method_);
    if (method_.is_abstract()) {
      // An interface can take back a default method, and a call that finds only that has nowhere to go.
      throw ManagedError(
          method_.is_final() ? ExceptionKind::EntryPointNotFound : ExceptionKind::BadImageFormat,
          fmt::format("{} is abstract", name));
    }
    if (method_.definition->pinvoke) throw Unsupported(fmt::format("P/Invoke: {}", name));
    if (is_intrinsic(method_)) return write_intrinsic();
    if (method_.owner->parent == metadata_.core().multicast_delegate && signature_.has_this) {
      if (method_.name == ".ctor" && argument_count_ == 3) return write_delegate_constructor();
      if (method_.name == "Invoke") return write_delegate_invoke();
    }
    throw Unsupported(fmt::format("{}, which has no IL", name));
  }

  void write_unboxing_stub() {
    code_.emit(Opcode::Ldarg0).emit(Opcode::Unbox, *method_.owner).load_arguments(1, argument_count_);
    code_.emit(Opcode::Call, *method_.wrapped).emit(Opcode::Ret);
  }

  /// void (native int method, void** arguments, void* result)
  void write_invoker() {
    Class& result = *method_.type_arguments[0];
    const auto parameters = std::span(method_.type_arguments).subspan(1);
    const bool has_result = result.storage != Storage::Void;
    if (has_result) code_.emit(Opcode::Ldarg2);
    for (size_t i = 0; i < parameters.size(); ++i) {
      code_.emit(Opcode::Ldarg1)
          .add(i * metadata_.target().pointer_size)
          .emit(Opcode::LdindI)
          .emit(Opcode::Ldobj, *parameters[i]);
    }
    code_.emit(Opcode::Ldarg0).call_indirect(result, parameters);
    if (has_result) code_.emit(Opcode::Stobj, result);
    code_.emit(Opcode::Ret);
  }

  /// The handle points at a count, and then a typed reference to each extra argument.
  void write_vararg_call(Opcode call) {
    const size_t fixed = metadata_.signature(*method_.wrapped).parameters.size() - 1;
    Class& typed_reference = metadata_.sized(metadata_.builtin(TypeKind::TypedRef));
    const auto offset_of = [&](size_t argument) {
      return metadata_.target().pointer_size + (argument - fixed) * typed_reference.size;
    };
    const size_t list = code_.new_local(metadata_.builtin(TypeKind::I));

    code_.emit(Opcode::LdcI4, offset_of(argument_count_)).emit(Opcode::Localloc).emit(Opcode::Stloc, list);
    code_.emit(Opcode::Ldloc, list).emit(Opcode::LdcI4, argument_count_ - fixed).emit(Opcode::StindI);
    for (size_t i = fixed; i < argument_count_; ++i) {
      code_.emit(Opcode::Ldloc, list).add(offset_of(i));
      code_.emit(Opcode::Ldarga, i).emit(Opcode::Mkrefany, *signature_.parameters[i]);
      code_.emit(Opcode::Stobj, typed_reference);
    }
    code_.load_arguments(0, fixed);
    code_.emit(Opcode::Ldloca, list)
        .emit(Opcode::Ldobj, metadata_.core_class("System.RuntimeArgumentHandle"));
    code_.emit(call, *method_.wrapped).emit(Opcode::Ret);
  }

  /// II.14.6.1
  void write_delegate_constructor() {
    code_.load_arguments(0, 3).emit(Opcode::Call, metadata_.core_method("System.Delegate", "Bind"));
    code_.emit(Opcode::Ret);
  }

  WrapperBuilder& load_delegate_field(std::string_view name) {
    Field* field = metadata_.core().delegate->find_field(name);
    ensure(field != nullptr, "System.Delegate has the fields that Invoke reads");
    return code_.emit(Opcode::Ldarg0).emit(Opcode::Ldfld, *field);
  }

  /// II.14.6.2. A closed delegate passes its target first, in place of itself.
  void write_delegate_invoke() {
    const cil::Label open = code_.new_label();
    const cil::Label multicast = code_.new_label();
    std::vector<Class*> closed = signature_.parameters;
    closed[0] = &metadata_.builtin(TypeKind::Object);

    load_delegate_field("invocationList").emit(Opcode::Brtrue, multicast);
    load_delegate_field("isClosed").emit(Opcode::Brfalse, open);
    load_delegate_field("target").load_arguments(1, argument_count_);
    load_delegate_field("method").call_indirect(*signature_.result, closed).emit(Opcode::Ret);

    code_.place(open).load_arguments(1, argument_count_);
    load_delegate_field("method").call_indirect(*signature_.result, signature_.parameters_after_this());
    code_.emit(Opcode::Ret);

    code_.place(multicast);
    write_multicast_invoke();
  }

  /// Calls each delegate of the list in turn, and returns the last result.
  void write_multicast_invoke() {
    const size_t index = code_.new_local(metadata_.builtin(TypeKind::I4));
    const cil::Label next = code_.new_label();
    const cil::Label done = code_.new_label();

    code_.place(next);
    load_delegate_field("invocationList").emit(Opcode::Ldloc, index).emit(Opcode::LdelemRef);
    code_.load_arguments(1, argument_count_).emit(Opcode::Call, method_);
    code_.emit(Opcode::Ldloc, index).add(1).emit(Opcode::Dup).emit(Opcode::Stloc, index);
    load_delegate_field("invocationList").emit(Opcode::Ldlen).emit(Opcode::ConvI4).emit(Opcode::Bge, done);
    if (signature_.result->storage != Storage::Void) code_.emit(Opcode::Pop);
    code_.emit(Opcode::Br, next);
    code_.place(done).emit(Opcode::Ret);
  }

  void write_intrinsic() {
    const std::string_view name = method_.name;
    code_.load_arguments(0, argument_count_);
    if (name == "CallIndirect") {
      code_.call_indirect(*signature_.result, std::span(signature_.parameters).first(argument_count_ - 1));
    } else if (name == "SizeOf") {
      code_.emit(Opcode::Sizeof, *method_.type_arguments.at(0));
    } else if (name == "Add") {
      code_.emit(Opcode::ConvI).emit(Opcode::Sizeof, *method_.type_arguments.at(0)).emit(Opcode::ConvI);
      code_.emit(Opcode::Mul).emit(Opcode::Add);
    } else if (name == "AddByteOffset") {
      code_.emit(Opcode::Add);
    } else {
      ensure(name.starts_with("As") && argument_count_ == 1, "every intrinsic of the core library is known");
    }
    code_.emit(Opcode::Ret);
  }

  MetadataCache& metadata_;
  Method& method_;
  const Signature& signature_;
  size_t argument_count_;
  WrapperBuilder code_;
};

}  // namespace

bool is_intrinsic(const Method& method) {
  const Class& owner = *method.owner;
  return owner.image->is_core &&
         (method.name == "CallIndirect" ||
          owner.image->module[owner.definition->name].name == "System.Runtime.CompilerServices.Unsafe");
}

void write_wrapper(MetadataCache& metadata, Method& method, ResolvedBody& body) {
  WrapperWriter(metadata, method, body).write();
}

}  // namespace cilfuzz::vm
