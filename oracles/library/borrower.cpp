#include "oracles/library/borrower.hpp"

#include <cstring>
#include <unordered_map>

#include "oracles/library/prototype.hpp"
#include "oracles/library/stubs.hpp"
#include "oracles/verdict/registry.hpp"
#include "reference-runtime/cil/errors.hpp"

namespace cilfuzz::library {
namespace {

using verdict::Runtime;

bool mentions_vector_t(const cil::Module& program) {
  for (uint32_t name = 0; name < program.type_name_count(); ++name) {
    if (program[cil::TypeNameId{name}].name == info(Form::VectorT).name) return true;
  }
  return false;
}

}  // namespace

Borrower::Task Borrower::task_for(const cil::Module& program, vm::RunOptions options,
                                  const Runtime& runtime) {
  asked_.reset();
  has_broken_lender_ = false;
  rewritten_.reset();
  if (runtime.library != verdict::Library::Reference && mentions_vector_t(program)) {
    if (!runtime.lender) throw Unsupported("the size of Vector<T> on " + runtime.to_string() + " is unknown");
    options.vector_size = vector_size_of(lender_of(runtime));
  }
  if (!runtime.lender || !has_borrowed_calls(program, runtime.library_release))
    return {program, std::move(options)};

  options.borrow = [this, &lender = lender_of(runtime), spec = runtime.lender](std::string_view method,
                                                                               std::string_view arguments) {
    asked_ = spec;
    vm::BorrowedResult result = lender.call(method, arguments);
    has_broken_lender_ |= result.exception == "System.TypeInitializationException";
    if (result.bytes.empty() && result.exception.empty())
      throw Unsupported("neither the core library nor " + spec->to_string() + " has " + std::string(method));
    return result;
  };
  return {rewritten_.emplace(with_borrowed_calls(program, runtime.library_release)), std::move(options)};
}

void Borrower::map_back(std::vector<interpreter::MethodCoverage>& coverage,
                        const cil::Module& original) const {
  if (!rewritten_) return;
  std::unordered_map<const cil::MethodDef*, const cil::MethodDef*> originals;
  for (size_t type = 0; type < original.types.size(); ++type) {
    for (size_t method = 0; method < original.types[type].methods.size(); ++method)
      originals[&rewritten_->types[type].methods[method]] = &original.types[type].methods[method];
  }
  for (interpreter::MethodCoverage& entered : coverage) entered.method = originals[entered.method];
  std::erase_if(coverage,
                [](const interpreter::MethodCoverage& entered) { return entered.method == nullptr; });
}

verdict::Lender& Borrower::lender_of(const Runtime& runtime) {
  std::unique_ptr<verdict::Lender>& lender = lenders_[runtime.lender->to_string()];
  if (!lender) lender = runtime.type->create_lender(*runtime.lender);
  return *lender;
}

bool have_one_oracle(const Runtime& first, const Runtime& second, const cil::Module& program) {
  if (first.library == second.library && first.lender == second.lender) return true;
  return !mentions_vector_t(program) && !has_borrowed_calls(program, first.library_release) &&
         !has_borrowed_calls(program, second.library_release);
}

uint32_t vector_size_of(verdict::Lender& lender) {
  const Prototype count{.owner = std::string(info(Form::VectorT).name),
                        .name = "get_Count",
                        .class_arguments = {{.lane = TypeKind::U1}}};
  uint32_t size = vm::RunOptions().vector_size;
  const std::string answer = lender.call(reflection_name(count), {}).bytes;
  if (answer.size() == sizeof size) std::memcpy(&size, answer.data(), sizeof size);
  return size;
}

}  // namespace cilfuzz::library
