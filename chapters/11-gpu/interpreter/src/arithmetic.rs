//! WGSL's rules for single numbers, each held as its 32 bits. A `bool` is 0 or 1.
//!
//! WGSL lets a device round most floating-point results a little differently. These are correctly
//! rounded or come from `libm`, so they are the same on every machine.

use half::f16;
use naga::{AtomicFunction, BinaryOperator, MathFunction, ScalarKind, UnaryOperator};

pub type Unary = fn(u32) -> u32;
pub type Binary = fn(u32, u32) -> u32;
pub type Ternary = fn(u32, u32, u32) -> u32;

trait Word {
    fn from_word(word: u32) -> Self;
    fn word(self) -> u32;
}

macro_rules! words {
    ($($ty:ty: $from:expr, $to:expr;)*) => {$(
        impl Word for $ty {
            fn from_word(word: u32) -> Self {
                $from(word)
            }

            fn word(self) -> u32 {
                $to(self)
            }
        }
    )*};
}

words! {
    u32: u32::from, u32::from;
    i32: u32::cast_signed, i32::cast_unsigned;
    f32: f32::from_bits, f32::to_bits;
    bool: |word| word != 0, u32::from;
}

/// A function on words, from one whose arguments all have the type `$ty`.
macro_rules! on {
    ($ty:ty, |$($name:ident),*| $body:expr) => {
        |$($name),*| {
            $(let $name = <$ty>::from_word($name);)*
            Word::word($body)
        }
    };
}

/// The same for each kind of integer, or of number.
macro_rules! on_integers {
    ($kind:expr, $($function:tt)*) => {
        match $kind {
            ScalarKind::Sint => on!(i32, $($function)*),
            _ => on!(u32, $($function)*),
        }
    };
}

macro_rules! on_numbers {
    ($kind:expr, $($function:tt)*) => {
        match $kind {
            ScalarKind::Float => on!(f32, $($function)*),
            kind => on_integers!(kind, $($function)*),
        }
    };
}

pub fn unary(operator: UnaryOperator, kind: ScalarKind) -> Unary {
    match (operator, kind) {
        (UnaryOperator::Negate, ScalarKind::Float) => on!(f32, |a| -a),
        (UnaryOperator::Negate, _) => u32::wrapping_neg,
        (UnaryOperator::LogicalNot, _) => on!(bool, |a| !a),
        (UnaryOperator::BitwiseNot, _) => |a| !a,
    }
}

pub fn binary(operator: BinaryOperator, kind: ScalarKind) -> Binary {
    use BinaryOperator::*;
    match (operator, kind) {
        (Add, ScalarKind::Float) => on!(f32, |a, b| a + b),
        (Subtract, ScalarKind::Float) => on!(f32, |a, b| a - b),
        (Multiply, ScalarKind::Float) => on!(f32, |a, b| a * b),
        (Divide, ScalarKind::Float) => on!(f32, |a, b| a / b),
        (Modulo, ScalarKind::Float) => on!(f32, |a, b| a - b * (a / b).trunc()),
        (Add, _) => u32::wrapping_add,
        (Subtract, _) => u32::wrapping_sub,
        (Multiply, _) => u32::wrapping_mul,
        (Divide, _) => on_integers!(kind, |a, b| a.checked_div(b).unwrap_or(a)),
        (Modulo, _) => on_integers!(kind, |a, b| a.checked_rem(b).unwrap_or(0)),
        (Equal, _) => on_numbers!(kind, |a, b| a == b),
        (NotEqual, _) => on_numbers!(kind, |a, b| a != b),
        (Less, _) => on_numbers!(kind, |a, b| a < b),
        (LessEqual, _) => on_numbers!(kind, |a, b| a <= b),
        (Greater, _) => on_numbers!(kind, |a, b| a > b),
        (GreaterEqual, _) => on_numbers!(kind, |a, b| a >= b),
        (And | LogicalAnd, _) => |a, b| a & b,
        (InclusiveOr | LogicalOr, _) => |a, b| a | b,
        (ExclusiveOr, _) => |a, b| a ^ b,
        (ShiftLeft, _) => u32::wrapping_shl,
        (ShiftRight, _) => on_integers!(kind, |a, b| a.wrapping_shr(b.word())),
    }
}

pub fn conversion(from: ScalarKind, to: ScalarKind) -> Unary {
    use ScalarKind::{Bool, Float, Sint, Uint};
    match (from, to) {
        // The limits are the largest floats that fit.
        (Float, Uint) => on!(f32, |a| (a as u32).min(0xFFFF_FF00)),
        (Float, Sint) => on!(f32, |a| (a as i32).min(0x7FFF_FF80)),
        (Float, Bool) => on!(f32, |a| a != 0.0),
        (Sint | Uint | Bool, Float) => on_integers!(from, |a| a as f32),
        (_, Bool) => on!(u32, |a| a != 0),
        _ => |a| a,
    }
}

pub fn atomic(function: AtomicFunction, kind: ScalarKind) -> Binary {
    match function {
        AtomicFunction::Add => u32::wrapping_add,
        AtomicFunction::Subtract => u32::wrapping_sub,
        AtomicFunction::And => |a, b| a & b,
        AtomicFunction::ExclusiveOr => |a, b| a ^ b,
        AtomicFunction::InclusiveOr => |a, b| a | b,
        AtomicFunction::Min => on_integers!(kind, |a, b| a.min(b)),
        AtomicFunction::Max => on_integers!(kind, |a, b| a.max(b)),
        AtomicFunction::Exchange { .. } => |_, b| b,
    }
}

pub const SELECT: Ternary =
    |reject, accept, condition| if condition != 0 { accept } else { reject };

/// A built-in function of one argument that treats each component alone.
pub fn of_one(function: MathFunction, kind: ScalarKind) -> Option<Unary> {
    use MathFunction::*;
    Some(match (function, kind) {
        (Abs, ScalarKind::Float) => on!(f32, |a| a.abs()),
        (Abs, ScalarKind::Sint) => on!(i32, |a| a.wrapping_abs()),
        (Abs, _) => |a| a,
        (Sign, ScalarKind::Float) => on!(f32, |a| f32::from(i8::from(a > 0.0) - i8::from(a < 0.0))),
        (Sign, _) => on!(i32, |a| a.signum()),
        (Saturate, _) => on!(f32, |a| clamp(a, 0.0, 1.0)),
        (Cos, _) => on!(f32, |a| libm::cosf(a)),
        (Cosh, _) => on!(f32, |a| libm::coshf(a)),
        (Sin, _) => on!(f32, |a| libm::sinf(a)),
        (Sinh, _) => on!(f32, |a| libm::sinhf(a)),
        (Tan, _) => on!(f32, |a| libm::tanf(a)),
        (Tanh, _) => on!(f32, |a| libm::tanhf(a)),
        (Acos, _) => on!(f32, |a| libm::acosf(a)),
        (Asin, _) => on!(f32, |a| libm::asinf(a)),
        (Atan, _) => on!(f32, |a| libm::atanf(a)),
        (Asinh, _) => on!(f32, |a| libm::asinhf(a)),
        (Acosh, _) => on!(f32, |a| libm::acoshf(a)),
        (Atanh, _) => on!(f32, |a| libm::atanhf(a)),
        (Radians, _) => on!(f32, |a| a.to_radians()),
        (Degrees, _) => on!(f32, |a| a.to_degrees()),
        (Ceil, _) => on!(f32, |a| a.ceil()),
        (Floor, _) => on!(f32, |a| a.floor()),
        (Round, _) => on!(f32, |a| a.round_ties_even()),
        (Fract, _) => on!(f32, |a| a - a.floor()),
        (Trunc, _) => on!(f32, |a| a.trunc()),
        (Exp, _) => on!(f32, |a| libm::expf(a)),
        (Exp2, _) => on!(f32, |a| libm::exp2f(a)),
        (Log, _) => on!(f32, |a| libm::logf(a)),
        (Log2, _) => on!(f32, |a| libm::log2f(a)),
        (Sqrt, _) => SQUARE_ROOT,
        (InverseSqrt, _) => on!(f32, |a| a.sqrt().recip()),
        (QuantizeToF16, _) => on!(f32, |a| f16::from_f32(a).to_f32()),
        (CountTrailingZeros, _) => u32::trailing_zeros,
        (CountLeadingZeros, _) => u32::leading_zeros,
        (CountOneBits, _) => u32::count_ones,
        (ReverseBits, _) => u32::reverse_bits,
        (FirstTrailingBit, _) => |a| if a == 0 { u32::MAX } else { a.trailing_zeros() },
        // The highest bit that differs from the sign.
        (FirstLeadingBit, ScalarKind::Sint) => on!(i32, |a| highest_bit((a ^ (a >> 31)).word())),
        (FirstLeadingBit, _) => highest_bit,
        _ => return None,
    })
}

pub const SQUARE_ROOT: Unary = on!(f32, |a| a.sqrt());

pub fn of_two(function: MathFunction, kind: ScalarKind) -> Option<Binary> {
    use MathFunction::*;
    Some(match function {
        Min => on_numbers!(kind, |a, b| a.min(b)),
        Max => on_numbers!(kind, |a, b| a.max(b)),
        Atan2 => on!(f32, |a, b| libm::atan2f(a, b)),
        // WGSL defines it by the logarithm, so a negative base has no result, as on a device.
        Pow => on!(f32, |a, b| if a < 0.0 { f32::NAN } else { libm::powf(a, b) }),
        Step => on!(f32, |edge, a| f32::from(u8::from(edge <= a))),
        Ldexp => |a, b| libm::ldexpf(f32::from_word(a), i32::from_word(b)).word(),
        Dot4U8Packed => |a, b| dot_of_bytes(a, b, i32::from),
        Dot4I8Packed => |a, b| dot_of_bytes(a, b, |byte| byte.cast_signed().into()),
        _ => return None,
    })
}

pub fn of_three(function: MathFunction, kind: ScalarKind) -> Option<Ternary> {
    use MathFunction::*;
    Some(match function {
        Clamp => on_numbers!(kind, |a, low, high| a.max(low).min(high)),
        Fma => on!(f32, |a, b, c| a * b + c),
        Mix => on!(f32, |a, b, fraction| a * (1.0 - fraction) + b * fraction),
        SmoothStep => on!(f32, |low, high, a| {
            let fraction = clamp((a - low) / (high - low), 0.0, 1.0);
            fraction * fraction * (3.0 - 2.0 * fraction)
        }),
        ExtractBits => on_integers!(kind, |a, offset, count| {
            let (offset, count) = bit_range(offset.word(), count.word());
            if count == 0 { 0 } else { a << (32 - offset - count) >> (32 - count) }
        }),
        _ => return None,
    })
}

/// The two parts of `modf` or `frexp`.
pub fn parts(function: MathFunction) -> Option<[Unary; 2]> {
    Some(match function {
        MathFunction::Modf => [on!(f32, |a| a - a.trunc()), on!(f32, |a| a.trunc())],
        MathFunction::Frexp => [on!(f32, |a| libm::frexpf(a).0), on!(f32, |a| libm::frexpf(a).1)],
        _ => return None,
    })
}

/// For `insertBits`: from an offset and a count to the bits that are replaced.
pub const BIT_MASK: Binary = |offset, count| {
    let (offset, count) = bit_range(offset, count);
    (((1_u64 << count) - 1) << offset) as u32
};

/// From a component to its field in a packed word. Higher bits are cut off afterwards.
pub fn packing(function: MathFunction) -> Option<Unary> {
    use MathFunction::*;
    Some(match function {
        Pack4x8snorm => on!(f32, |a| (0.5 + 127.0 * clamp(a, -1.0, 1.0)).floor() as i32),
        Pack4x8unorm => on!(f32, |a| (0.5 + 255.0 * clamp(a, 0.0, 1.0)) as u32),
        Pack2x16snorm => on!(f32, |a| (0.5 + 32767.0 * clamp(a, -1.0, 1.0)).floor() as i32),
        Pack2x16unorm => on!(f32, |a| (0.5 + 65535.0 * clamp(a, 0.0, 1.0)) as u32),
        Pack2x16float => on!(f32, |a| u32::from(f16::from_f32(a).to_bits())),
        Pack4xI8 | Pack4xU8 => |a| a,
        Pack4xI8Clamp => on!(i32, |a| a.clamp(-128, 127)),
        Pack4xU8Clamp => |a| a.min(255),
        _ => return None,
    })
}

/// The number of components, and the way from a word that begins with a field to its component.
pub fn unpacking(function: MathFunction) -> Option<(u32, Unary)> {
    use MathFunction::*;
    Some(match function {
        Unpack4x8snorm => (4, on!(u32, |a| (f32::from(a as i8) / 127.0).max(-1.0))),
        Unpack4x8unorm => (4, on!(u32, |a| f32::from(a as u8) / 255.0)),
        Unpack2x16snorm => (2, on!(u32, |a| (f32::from(a as i16) / 32767.0).max(-1.0))),
        Unpack2x16unorm => (2, on!(u32, |a| f32::from(a as u16) / 65535.0)),
        Unpack2x16float => (2, on!(u32, |a| f16::from_bits(a as u16).to_f32())),
        Unpack4xI8 => (4, on!(u32, |a| i32::from(a as i8))),
        Unpack4xU8 => (4, |a| a & 0xFF),
        _ => return None,
    })
}

/// Unlike Rust's, it turns NaN into `low`.
fn clamp(number: f32, low: f32, high: f32) -> f32 {
    number.max(low).min(high)
}

fn highest_bit(word: u32) -> u32 {
    word.checked_ilog2().unwrap_or(u32::MAX)
}

fn bit_range(offset: u32, count: u32) -> (u32, u32) {
    (offset.min(32), count.min(32 - offset.min(32)))
}

fn dot_of_bytes(one: u32, other: u32, read: fn(u8) -> i32) -> u32 {
    let pairs = one.to_le_bytes().into_iter().zip(other.to_le_bytes());
    pairs.map(|(one, other)| read(one) * read(other)).sum::<i32>().word()
}
