#include "fuzzers/generator/emitter.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "reference-runtime/cil/errors.hpp"

namespace cilfuzz::generator {
namespace {

/// The depth of a label to which nothing has jumped yet.
constexpr int kUnknownDepth = -1;

}  // namespace

Emitter::Emitter(Random& random, uint32_t long_percent, uint32_t expected_size)
    : random_(&random), long_percent_(long_percent), in_subject_(true) {
  body_.code.reserve(expected_size + expected_size / 2 + 32);
}

void Emitter::numbered(Opcode opcode, int32_t number) {
  if (!wants_long_form()) return emit(Instruction::shortest(opcode, number));
  const bool use_byte = number >= 0 && number <= INT8_MAX && random_->coin();
  emit({use_byte ? cil::short_form(opcode) : opcode, number});
}

void Emitter::integer(Kind kind, int64_t value) {
  const auto push = [&] { plain_integer(kind, value); };
  in_subject_&& interceptor_ ? interceptor_(kind, std::ref(push)) : push();
}

void Emitter::real(Kind kind, double value) {
  const auto push = [&] { plain_real(kind, value); };
  in_subject_&& interceptor_ ? interceptor_(kind, std::ref(push)) : push();
}

void Emitter::plain_integer(Kind kind, int64_t value) {
  const auto low = static_cast<int32_t>(value);
  if (kind == Kind::Int32) return numbered(Opcode::LdcI4, low);
  // Compilers load a small int64 constant as an int32 and widen it.
  const bool widen =
      low == value && (kind == Kind::NativeInt || (random_ != nullptr && random_->percent(25)));
  emit(widen ? Instruction::shortest(Opcode::LdcI4, low) : Instruction(Opcode::LdcI8, value));
  if (widen || kind == Kind::NativeInt) emit(typed_opcode(Operation::Conv, type_of(kind)));
}

void Emitter::plain_real(Kind kind, double value) {
  // The bits of a NaN that the host has converted depend on the host, so a NaN is spelled out.
  if (kind == Kind::Float32) {
    emit(Instruction::load_float32(std::isnan(value) ? std::bit_cast<float>(0xFFC00000U)
                                                     : static_cast<float>(value)));
  } else {
    emit(
        Instruction::load_float64(std::isnan(value) ? std::bit_cast<double>(uint64_t{0xFFF8} << 48) : value));
  }
}

void Emitter::jump(Opcode opcode, Label target) {
  emit({wants_long_form() ? opcode : cil::short_form(opcode), target});
  label_depths_[cil::index_of(target)] = depth_;
}

void Emitter::switch_to(std::vector<Label> targets) {
  for (const Label target : targets) label_depths_[cil::index_of(target)] = depth_ - 1;
  emit({Opcode::Switch, body_.add_switch_table(std::move(targets))});
}

void Emitter::call(const cil::Module& module, cil::MethodRefId method, Opcode opcode) {
  const cil::Signature& signature = module[module[method].signature];
  const bool creates = opcode == Opcode::Newobj;
  emit({opcode, method},
       static_cast<int>(signature.parameters.size()) + (signature.has_this && !creates ? 1 : 0),
       creates || signature.result != cil::builtin(TypeKind::Void) ? 1 : 0);
}

Label Emitter::new_label() {
  label_depths_.push_back(kUnknownDepth);
  return body_.new_label();
}

void Emitter::place(Label label) {
  if (!falls_through_) {
    const int depth = label_depths_[cil::index_of(label)];
    depth_ = std::max(depth, 0);
    falls_through_ = depth != kUnknownDepth;
  }
  body_.place(label);
}

Label Emitter::here() {
  const Label label = new_label();
  label_depths_.back() = depth_;
  place(label);
  return label;
}

Label Emitter::handler_here(int depth) {
  depth_ = depth;
  max_depth_ = std::max(max_depth_, depth);
  return here();
}

void Emitter::end_expression(Expression& expression) const {
  expression.end = body_.code.size();
  expression.steps = steps_ - expression.steps;
  expression.peak = max_depth_ - expression.peak;
}

bool Emitter::can_repeat(const Expression& expression) const {
  // Observation code in the middle would be counted as subject in the copy.
  if (subject_begin_ > expression.begin) return false;
  for (size_t i = expression.begin; i < expression.end; ++i) {
    if (body_.code[i].is_label() || body_.code[i].opcode() == Opcode::Localloc) return false;
  }
  return true;
}

void Emitter::repeat(const Expression& expression, int results) {
  const uint64_t steps_after = steps_ + expression.steps;
  for (size_t i = expression.begin; i < expression.end; ++i) emit(body_.code[i], 0, 0);
  max_depth_ = std::max(max_depth_, depth_ + expression.peak);
  depth_ += results;
  steps_ = steps_after;
}

bool Emitter::set_subject(bool in_subject) {
  const auto position = static_cast<uint32_t>(body_.code.size());
  if (in_subject_ && position > subject_begin_)
    subject_.push_back({.begin = subject_begin_, .end = position});
  subject_begin_ = position;
  return std::exchange(in_subject_, in_subject);
}

EmittedBody Emitter::finish() {
  ensure(depth_ == 0 && !falls_through_, "a generated method ends with an empty stack and a transfer");
  set_subject(false);
  body_.max_stack = static_cast<uint16_t>(std::max(max_depth_, 8));
  if (body_.label_count != 0) {
    // Short branches that turned out not to reach become long, so that the module says what is encoded.
    const cil::CodeLayout layout = cil::lay_out(body_);
    for (size_t i = 0; i < body_.code.size(); ++i) body_.code[i].set_opcode(layout.opcodes[i]);
  }
  return {std::move(body_), std::move(subject_), size_};
}

}  // namespace cilfuzz::generator
