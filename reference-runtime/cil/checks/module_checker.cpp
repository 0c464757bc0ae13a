// Checks a module in three layers, each of which may assume that those before it passed:
//   1. checks/metadata: every reference into the module means something, and nothing is defined twice;
//   2. type_stacks(), through checks/method_typing: each method is valid CIL;
//   3. checks/verifiability, for verify() only: each method is type-safe.
#include "reference-runtime/cil/checks/module_checker.hpp"

#include "reference-runtime/cil/checks/metadata.hpp"
#include "reference-runtime/cil/checks/method_typing.hpp"
#include "reference-runtime/cil/checks/verifiability.hpp"
#include "reference-runtime/cil/names.hpp"

namespace cilfuzz::cil {
namespace {

class ModuleChecker {
 public:
  ModuleChecker(const Module& module, Libraries libraries, Severity mildest)
      : module_(module), mildest_(mildest), types_(module, libraries) {}

  std::vector<Breach> run() && {
    for (const TypeDef& type : module_.types) {
      check_type(type);
      for (const MethodDef& method : type.methods) check_method(type, method);
    }
    check_manifest();
    return std::move(breaches_);
  }

 private:
  void check_manifest() {
    auto fault = metadata_.check_attributes(module_.attributes);
    if (!fault && module_.assembly) fault = metadata_.check_attributes(module_.assembly->identity.attributes);
    if (fault) report(std::string(kGlobalTypeName), *fault);
    if (!module_.entry_point) return;
    const MethodRef& entry = module_[*module_.entry_point];
    fault = metadata_.check_entry_point(*module_.entry_point);
    if (fault) report(describe(module_, entry.owner) + "::" + entry.name, *fault);
  }

  void check_type(const TypeDef& type) {
    if (const auto fault = metadata_.check_type(type)) return report(describe(module_, type.name), *fault);
    if (const auto fault = metadata_.check_overridden(type)) {
      report(describe(module_, type.name), *fault);
      breaches_.back().fails_one_class = fault->rule.name == kUndefinedMethod.name;
    }
  }

  void check_method(const TypeDef& owner, const MethodDef& method) {
    const auto where = [&] { return describe(module_, owner.name) + "::" + method.name; };
    if (const auto fault = metadata_.check_method(owner, method)) return report(where(), *fault);
    if (!method.body) return;
    if (const auto fault = metadata_.check_body(owner, method)) {
      report(where(), *fault, &method);
      if (fault->at) locate(*method.body, *fault->at);
      return;
    }
    const StackTypes stacks = typing_.type(owner, method);
    if (const std::optional<InvalidCode>& error = stacks.error()) {
      report(where(), {{error->rule, error->section}, error->message}, &method);
      locate(*method.body, error->at);
    } else if (mildest_ == Severity::Unverifiable) {
      for (const Fault& fault : MethodVerifier(types_, members_, owner, method, *method.body).run()) {
        report(where(), fault, &method, Severity::Unverifiable);
        locate(*method.body, fault.at.value_or(0));
      }
    }
  }

  void report(std::string where, const Fault& fault, const MethodDef* body_of = nullptr,
              Severity severity = Severity::Invalid) {
    breaches_.push_back({{.severity = severity,
                          .where = std::move(where),
                          .rule = std::string(fault.rule.name),
                          .section = std::string(fault.rule.section),
                          .message = fault.message},
                         body_of});
  }

  /// Points the last diagnostic at an instruction.
  void locate(const MethodBody& body, uint32_t at) {
    Diagnostic& diagnostic = breaches_.back().diagnostic;
    if (laid_out_ != &body) layout_ = lay_out(body);
    laid_out_ = &body;
    diagnostic.offset = layout_.offsets[at];
    at = skip_marks(body, at);
    if (at < body.code.size()) diagnostic.instruction = body.code[at].info().mnemonic;
    // The end of the method has no position of its own, and takes that of the last instruction.
    while (at > 0 && (at == body.code.size() || body.code[at].is_label())) --at;
    if (at == body.code.size()) return;
    diagnostic.line = body.code[at].line();
    diagnostic.column = body.code[at].column();
  }

  const Module& module_;
  const Severity mildest_;
  TypeSystem types_;
  Members members_{types_};
  MetadataChecker metadata_{types_, members_};
  MethodTyping typing_{types_, members_};
  const MethodBody* laid_out_ = nullptr;
  CodeLayout layout_;
  std::vector<Breach> breaches_;
};

}  // namespace

std::vector<Breach> check_module(const Module& module, Libraries libraries, Severity mildest) {
  return ModuleChecker(module, libraries, mildest).run();
}

}  // namespace cilfuzz::cil
