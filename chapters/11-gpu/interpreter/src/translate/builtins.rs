//! The built-in functions and matrix products, in terms of operations on single numbers.

use naga::{
    BinaryOperator::{self, *},
    MathFunction, ScalarKind,
};

use super::builder::{Builder, Words};
use crate::{
    arithmetic::{self, BIT_MASK, SELECT, SQUARE_ROOT},
    code::Register,
};

impl Builder {
    /// `kind` is the first argument's, and so is `rows`, if that is a matrix.
    pub fn builtin(
        &mut self,
        function: MathFunction,
        (kind, rows): (ScalarKind, usize),
        arguments: &[Words],
    ) -> Option<Words> {
        use MathFunction::*;
        Some(match (function, arguments) {
            (Length, [vector]) => self.length(vector),
            (Normalize, [vector]) => {
                let length = self.length(vector);
                self.float(Divide, vector, &length)
            }
            (Transpose, [matrix]) => (0..rows).flat_map(|at| row(matrix, rows, at)).collect(),
            (Determinant, [matrix]) => self.determinant(matrix, rows),
            (_, [only]) => return self.of_one(function, kind, only),
            (Dot, [one, other]) => self.dot(kind, one, other),
            (Distance, [one, other]) => {
                let difference = self.float(Subtract, one, other);
                self.length(&difference)
            }
            (Cross, [a, b]) => {
                let first = self.float(Multiply, &[a[1], a[2], a[0]], &[b[2], b[0], b[1]]);
                let second = self.float(Multiply, &[a[2], a[0], a[1]], &[b[1], b[2], b[0]]);
                self.float(Subtract, &first, &second)
            }
            (Reflect, [incident, normal]) => {
                let along = self.dot(kind, normal, incident);
                let twice = self.float(Add, &along, &along);
                let change = self.float(Multiply, &twice, normal);
                self.float(Subtract, incident, &change)
            }
            (_, [one, other]) => self.binary(arithmetic::of_two(function, kind)?, one, other),
            (FaceForward, [normal, incident, reference]) => {
                let (along, zero) = (self.dot(kind, incident, reference), self.constant(0));
                let is_facing = self.float(Less, &along, &[zero]);
                let opposite = self.float(Subtract, &[zero], normal);
                self.ternary(SELECT, [&opposite, normal, &is_facing])
            }
            (Refract, [incident, normal, ratio]) => self.refract(incident, normal, ratio),
            (_, [a, b, c]) => self.ternary(arithmetic::of_three(function, kind)?, [a, b, c]),
            (InsertBits, [word, new, offset, count]) => {
                let mask = self.binary(BIT_MASK, offset, count);
                let moved = self.binary(u32::wrapping_shl, new, offset);
                self.ternary(|word, moved, mask| word & !mask | moved & mask, [word, &moved, &mask])
            }
            _ => return None,
        })
    }

    fn of_one(&mut self, function: MathFunction, kind: ScalarKind, of: &Words) -> Option<Words> {
        if let Some([first, second]) = arithmetic::parts(function) {
            return Some([self.unary(first, of), self.unary(second, of)].concat());
        }
        if let Some(pack) = arithmetic::packing(function) {
            let (fields, starts) = (self.unary(pack, of), self.field_starts(of.len() as u32));
            let mask = self.constant(u32::MAX >> (32 - 32 / of.len()));
            let moved = self
                .ternary(|field, mask, start| (field & mask) << start, [&fields, &[mask], &starts]);
            return Some(self.reduce(|one, other| one | other, &moved));
        }
        if let Some((fields, unpack)) = arithmetic::unpacking(function) {
            let starts = self.field_starts(fields);
            let moved = self.binary(u32::wrapping_shr, of, &starts);
            return Some(self.unary(unpack, &moved));
        }
        Some(self.unary(arithmetic::of_one(function, kind)?, of))
    }

    fn field_starts(&mut self, fields: u32) -> Words {
        (0..fields).map(|field| self.constant(field * 32 / fields)).collect()
    }

    /// Both are stored by columns. A vector is one row on the left, and one column on the right.
    pub fn product(&mut self, left: &[Register], left_rows: usize, right: &[Register]) -> Words {
        let mut result = Words::new();
        for column in right.chunks(left.len() / left_rows) {
            for at in 0..left_rows {
                result.extend(self.dot(ScalarKind::Float, &row(left, left_rows, at), column));
            }
        }
        result
    }

    fn float(&mut self, operator: BinaryOperator, one: &[Register], other: &[Register]) -> Words {
        self.binary(arithmetic::binary(operator, ScalarKind::Float), one, other)
    }

    fn dot(&mut self, kind: ScalarKind, one: &[Register], other: &[Register]) -> Words {
        let products = self.binary(arithmetic::binary(Multiply, kind), one, other);
        self.reduce(arithmetic::binary(Add, kind), &products)
    }

    fn length(&mut self, vector: &[Register]) -> Words {
        let squared = self.dot(ScalarKind::Float, vector, vector);
        self.unary(SQUARE_ROOT, &squared)
    }

    /// By expansion along the first column.
    fn determinant(&mut self, matrix: &[Register], size: usize) -> Words {
        if size == 1 {
            return matrix.to_vec();
        }
        let mut sum = vec![self.constant(0)];
        for at in 0..size {
            let kept = (size..matrix.len()).filter(|index| index % size != at);
            let minor =
                self.determinant(&Words::from_iter(kept.map(|index| matrix[index])), size - 1);
            let term = self.float(Multiply, &[matrix[at]], &minor);
            sum = self.float(if at % 2 == 0 { Add } else { Subtract }, &sum, &term);
        }
        sum
    }

    fn refract(&mut self, incident: &Words, normal: &Words, ratio: &Words) -> Words {
        let (along, zero) = (self.dot(ScalarKind::Float, normal, incident), self.constant(0));
        let square = |along, ratio| {
            let (along, ratio) = (f32::from_bits(along), f32::from_bits(ratio));
            (1.0 - ratio * ratio * (1.0 - along * along)).to_bits()
        };
        let square = self.binary(square, &along, ratio);
        let (root, scaled) =
            (self.unary(SQUARE_ROOT, &square), self.float(Multiply, ratio, &along));
        let factor = self.float(Add, &scaled, &root);
        let (onward, back) =
            (self.float(Multiply, ratio, incident), self.float(Multiply, &factor, normal));
        let refracted = self.float(Subtract, &onward, &back);
        let is_reflected = self.float(Less, &square, &[zero]);
        self.ternary(SELECT, [&refracted, &[zero], &is_reflected])
    }
}

fn row(matrix: &[Register], rows: usize, at: usize) -> Words {
    matrix[at..].iter().step_by(rows).copied().collect()
}
