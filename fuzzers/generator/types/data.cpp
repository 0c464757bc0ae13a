// The vectors and wide numbers that a program's variables, fields and arguments have.
#include "fuzzers/generator/types/declarer.hpp"
#include "reference-runtime/support/lists.hpp"

namespace cilfuzz::generator {

void choose_data(Context& context) {
  using library::Form;
  // The widths that processors have are the most likely.
  constexpr Form kForms[] = {Form::Vector128, Form::Vector128, Form::Vector128, Form::Vector128,
                             Form::Vector256, Form::Vector256, Form::Vector256, Form::Vector512,
                             Form::Vector512, Form::Vector512, Form::Vector64,  Form::VectorT,
                             Form::VectorT,   Form::Vector2,   Form::Vector3,   Form::Vector4,
                             Form::Half,      Form::Int128,    Form::UInt128};
  std::vector<Datum> allowed;
  for (const Form form : kForms) {
    std::vector<Datum> of_form;
    for (const auto& [datum, id] : context.intrinsics.catalog().types()) {
      if (datum.form == form && !datum.is_pair && context.intrinsics.allows(datum)) of_form.push_back(datum);
    }
    if (of_form.empty()) continue;
    // Floats have the most methods, and the most ways to go wrong.
    const Datum* of_floats =
        context.random.percent(25) ? context.random.find(of_form, std::mem_fn(&Datum::has_floats)) : nullptr;
    allowed.push_back(of_floats != nullptr ? *of_floats : context.random.pick(of_form));
  }
  context.intrinsics.favour = context.random.below(UINT32_MAX);
  context.intrinsics.favour_percent = context.random.pick({0U, 40U, 80U});
  // With few types, the result of one call is often the operand of the next.
  for (int count = allowed.empty() ? 0 : context.random.between(1, 4); count > 0; --count) {
    const Type& type = context.intrinsics.type_of(context.random.pick(allowed));
    if (add_once(context.scope.data, &type)) context.scope.values.push_back(&type);
  }
}

}  // namespace cilfuzz::generator
