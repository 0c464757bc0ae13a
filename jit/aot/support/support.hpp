// All that translated code includes. These headers use no library, so that a small program compiles quickly.
#pragma once

#include "jit/aot/support/calls.hpp"
#include "jit/aot/support/handlers.hpp"
#include "jit/aot/support/numbers.hpp"
#include "jit/aot/support/objects.hpp"
