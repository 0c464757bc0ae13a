// A method's header, and the directives and blocks of its body (ECMA-335 II.15.4, II.19).
#include "reference-runtime/formats/ilasm/read/attributes.hpp"
#include "reference-runtime/formats/ilasm/read/declarations.hpp"
#include "reference-runtime/formats/ilasm/read/fix_ups.hpp"
#include "reference-runtime/formats/ilasm/read/instructions.hpp"
#include "reference-runtime/formats/ilasm/read/literals.hpp"
#include "reference-runtime/formats/ilasm/read/marshalling.hpp"
#include "reference-runtime/formats/ilasm/read/types.hpp"

namespace cilfuzz::formats::ilasm {
namespace {

/// What follows `pinvokeimpl`. With no library it marks a native method of the same image.
std::optional<cil::PInvoke> read_pinvoke(Cursor& in) {
  std::optional<cil::PInvoke> pinvoke;
  in.expect("(");
  if (in.at(TokenKind::String)) {
    pinvoke = cil::PInvoke{.library = in.read_string()};
    if (in.accept("as")) pinvoke->entry_point = in.read_string();
  }
  const uint32_t flags = in.read_flags(kPInvokeFlags);
  if (pinvoke) pinvoke->flags = flags;
  in.expect(")");
  return pinvoke;
}

cil::MethodDef read_method_header(Context& context) {
  Cursor& in = context.in;
  cil::MethodDef method{.flags = in.read_flags(kMethodFlags)};
  if (in.accept("pinvokeimpl")) {
    method.pinvoke = read_pinvoke(in);
    method.flags = in.read_flags(kMethodFlags, method.flags | cil::method_flags::kPInvoke);
  }
  cil::Signature signature = read_calling_convention(in);
  method.flags = in.read_flags(kMethodFlags, method.flags);
  method.result.flags = read_parameter_flags(in);
  signature.result = read_type(context);
  method.result.marshal = accept_marshal(in);
  method.name = in.read_member_name();
  method.generic_parameters = accept_generic_parameters(context, context.method_parameters);
  signature.generic_arity = static_cast<uint32_t>(method.generic_parameters.size());
  read_parameters(context, signature, &method.parameters);
  method.implementation = in.read_flags(kImplementationFlags);
  fix_up_method_header(method, signature, context.is_global());
  method.signature = context.module.intern(std::move(signature));
  return method;
}

/// `Owner::Name`, the short form of an overridden method, which leaves out the signature.
cil::MethodRef read_overridden_name(Context& context) {
  cil::MethodRef method{.owner = read_type_token(context)};
  context.in.expect("::");
  method.name = context.in.read_member_name();
  return method;
}

class BodyReader {
 public:
  BodyReader(Context& context, cil::MethodDef& method)
      : context_(context),
        in_(context.in),
        method_(method),
        code_(in_),
        instructions_(context, method, code_) {}

  void read() && {
    const Token& start = in_.peek();
    read_block();
    if (code_.offset() == 0) {
      if (!needs_body(method_, context_.type())) return;
      code_.emit(cil::Opcode::Ret, start);
    }
    method_.body = std::move(code_).finish();
  }

 private:
  struct Range {
    cil::Label begin;
    cil::Label end;
  };

  void read_block() {
    const Cursor::Nesting nesting(in_);
    in_.expect("{");
    code_.open_scope();
    while (!in_.accept("}")) read_item();
    code_.close_scope();
  }

  void read_item() {
    if (in_.peek().is_name() && in_.peek(1).is(":")) {
      code_.define_label(in_.take());
      in_.take();
    } else if (instructions_.accept_instruction()) {
      return;
    } else if (in_.at("{")) {
      read_block();
    } else if (in_.accept(".try")) {
      read_try();
    } else if (!accept_code_directive() && !accept_metadata_directive()) {
      if (in_.at(TokenKind::Word)) in_.fail(in_.peek(), "unknown instruction", in_.peek().text);
      in_.fail_expected("an instruction, a directive of a method or '}'");
    }
  }

  bool accept_code_directive() {
    if (in_.accept(".maxstack")) {
      code_.body().max_stack = static_cast<uint16_t>(in_.read_unsigned(UINT16_MAX));
    } else if (in_.accept(".locals")) {
      read_locals();
    } else if (in_.accept(".zeroinit")) {
      code_.body().init_locals = true;
    } else if (in_.at(".emitbyte")) {
      instructions_.read_encoded_instruction();
    } else if (in_.accept(".vtentry")) {
      // It has no effect without a `.vtfixup`, which is refused.
      in_.read_unsigned();
      in_.expect(":");
      in_.read_unsigned();
    } else if (in_.at(".export")) {
      in_.fail_unsupported(in_.peek(), in_.peek().text);
    } else {
      return false;
    }
    return true;
  }

  bool accept_metadata_directive() {
    if (accept_generic_attributes(context_, method_.generic_parameters, context_.method_parameters))
      return true;
    if (in_.at(".entrypoint")) {
      read_entry_point();
    } else if (in_.accept(".override")) {
      read_override();
    } else if (in_.accept(".param")) {
      read_parameter();
    } else {
      return accept_attribute(context_, method_.attributes) || accept_security(context_, method_.security) ||
             accept_common_declaration(context_);
    }
    return true;
  }

  cil::MethodRefId this_method() {
    cil::Module& module = context_.module;
    return module.intern(cil::MethodRef{.owner = module.class_type(context_.type().name),
                                        .name = method_.name,
                                        .signature = method_.signature});
  }

  void read_entry_point() {
    const Token& directive = in_.take();
    std::optional<cil::MethodRefId>& entry_point = context_.module.entry_point;
    if (entry_point && entry_point != this_method()) in_.fail(directive, "a second .entrypoint");
    entry_point = this_method();
  }

  void read_override() {
    cil::MethodOverride entry{.body = this_method()};
    if (in_.accept("method")) {
      entry.declaration = read_method_ref(context_);
    } else {
      cil::MethodRef declaration = read_overridden_name(context_);
      declaration.signature = method_.signature;
      entry.declaration = context_.module.intern(std::move(declaration));
    }
    context_.type().overrides.push_back(entry);
  }

  void read_parameter() {
    const uint32_t number = in_.read_index(static_cast<uint32_t>(method_.parameters.size()));
    cil::ParameterDef& parameter = number == 0 ? method_.result : method_.parameters[number - 1];
    if (in_.at("=")) parameter.constant = accept_constant(in_);
    read_attributes(context_, parameter.attributes);
  }

  void read_locals() {
    if (in_.accept("init")) code_.body().init_locals = true;
    in_.expect("(");
    in_.read_list_until(")", [&] {
      const Token& start = in_.peek();
      std::optional<uint32_t> slot;
      if (in_.at("[") && in_.peek(1).kind == TokenKind::Number) slot = in_.read_index();
      const cil::TypeId type = read_type(context_);
      code_.declare_local(start, slot, type, in_.peek().is_name() ? in_.take().text : "");
    });
  }

  Range read_block_range() {
    const cil::Label begin = code_.label_here();
    read_block();
    return {begin, code_.label_here()};
  }

  Range read_label_range() {
    const cil::Label begin = instructions_.read_target(0);
    in_.expect("to");
    return {begin, instructions_.read_target(0)};
  }

  /// A clause is added when its handler ends, which puts inner clauses first.
  void read_try() {
    const Range guarded = in_.at("{") ? read_block_range() : read_label_range();
    if (!at_clause()) in_.fail_expected("'catch', 'filter', 'finally' or 'fault'");
    while (at_clause()) {
      cil::ExceptionClause clause = read_clause_head();
      const bool by_labels = in_.accept("handler") && !in_.at("{");
      const Range handler = by_labels ? read_label_range() : read_block_range();
      clause.try_begin = guarded.begin;
      clause.try_end = guarded.end;
      clause.handler_begin = handler.begin;
      clause.handler_end = handler.end;
      code_.body().clauses.push_back(clause);
    }
  }

  bool at_clause() const {
    return (in_.at("catch") || in_.at("filter") || in_.at("finally") || in_.at("fault")) &&
           !in_.peek(1).is(":");
  }

  cil::ExceptionClause read_clause_head() {
    const Token& word = in_.take();
    if (word.is("catch")) return {.kind = cil::ClauseKind::Catch, .catch_type = read_type_token(context_)};
    if (word.is("finally")) return {.kind = cil::ClauseKind::Finally};
    if (word.is("fault")) return {.kind = cil::ClauseKind::Fault};
    return {.kind = cil::ClauseKind::Filter,
            .filter_begin = in_.at("{") ? read_block_range().begin : instructions_.read_target(0)};
  }

  Context& context_;
  Cursor& in_;
  cil::MethodDef& method_;
  CodeBuilder code_;
  InstructionReader instructions_;
};

}  // namespace

void read_method(Context& context) {
  cil::MethodDef method = read_header(context, [&] { return read_method_header(context); });
  BodyReader(context, method).read();
  context.method_parameters = GenericNames();
  context.type().methods.push_back(std::move(method));
}

void read_class_override(Context& context) {
  Cursor& in = context.in;
  const auto read_body = [&] {
    in.expect("with");
    in.accept("method");
    return read_method_ref(context, {.owner = context.module.class_type(context.type().name)});
  };
  cil::MethodOverride entry;
  if (in.accept("method")) {
    entry.declaration = read_method_ref(context);
    entry.body = read_body();
  } else {
    cil::MethodRef declaration = read_overridden_name(context);
    entry.body = read_body();
    declaration.signature = context.module[entry.body].signature;
    entry.declaration = context.module.intern(std::move(declaration));
  }
  context.type().overrides.push_back(entry);
}

}  // namespace cilfuzz::formats::ilasm
