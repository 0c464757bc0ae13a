// The operations on an I64 that code for a 32-bit target leaves to a service.
#pragma once

#include <array>

#include "jit/ir/instruction.hpp"

namespace cilfuzz::jit {

struct LongHelper {
  Service service;
  Op op;
  Type operands = Type::I64;
  Type result = Type::I64;
};

inline constexpr std::array kLongHelpers{
    LongHelper{Service::LongMulOvf, Op::MulOvf},
    LongHelper{Service::LongMulOvfUn, Op::MulOvfUn},
    LongHelper{Service::LongDiv, Op::Div},
    LongHelper{Service::LongDivUn, Op::DivUn},
    LongHelper{Service::LongRem, Op::Rem},
    LongHelper{Service::LongRemUn, Op::RemUn},
    LongHelper{Service::LongToFloat32, Op::IntToFloat, Type::I64, Type::F32},
    LongHelper{Service::LongToFloat64, Op::IntToFloat, Type::I64, Type::F64},
    LongHelper{Service::Float64ToLong, Op::FloatToInt, Type::F64, Type::I64},
};

}  // namespace cilfuzz::jit
