//! Numbers that count layouts. They are only added and multiplied, so 0 means exactly none.

use std::ops::{Add, Mul};

pub(super) trait Weight: Copy + Default + Add<Output = Self> + Mul<Output = Self> {
    /// Steps that one product costs.
    const COST: usize;

    fn of(value: f64) -> Self;
    fn wide(self) -> Wide;
    fn is_zero(self) -> bool;
    fn over(self, other: Self) -> f64;

    /// The chance of a mine, given the weights with and without one: 0 or 1 only if proved.
    fn risk(mine: Self, safe: Self) -> f64 {
        match (mine.is_zero(), safe.is_zero()) {
            (true, _) => 0.0,
            (_, true) => 1.0,
            _ => mine.over(mine + safe).clamp(f64::MIN_POSITIVE, 1.0 - f64::EPSILON),
        }
    }
}

/// `f64` holds any count of layouts on this many cells, which is at most 2 to that power.
pub(super) const F64_CELLS: usize = 1000;

impl Weight for f64 {
    const COST: usize = 1;

    fn of(value: f64) -> Self {
        value
    }

    fn wide(self) -> Wide {
        Wide::of(self)
    }

    fn is_zero(self) -> bool {
        self == 0.0
    }

    fn over(self, other: Self) -> f64 {
        self / other
    }
}

/// A float that neither overflows nor underflows: `digits` times 2 to the power `256 * scale`.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Wide {
    digits: f64,
    scale: i32,
}

const UNIT: f64 = f64::from_bits((1023 + 256) << 52);

impl Wide {
    /// Compares a count of layouts, which is a whole number but for rounding errors.
    pub(crate) fn is_at_most(self, most: usize) -> bool {
        self.over(Self::of(1.0)).round() <= most as f64
    }

    /// Brings the digits back to between 1 and `UNIT`.
    fn tidy(mut digits: f64, mut scale: i32) -> Self {
        while digits >= UNIT {
            (digits, scale) = (digits / UNIT, scale + 1);
        }
        while digits < 1.0 && digits != 0.0 {
            (digits, scale) = (digits * UNIT, scale - 1);
        }
        Self { digits, scale }
    }
}

impl Add for Wide {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        let self_is_larger = other.is_zero() || (!self.is_zero() && self.scale >= other.scale);
        let (large, small) = if self_is_larger { (self, other) } else { (other, self) };
        match large.scale - small.scale {
            0 => Self::tidy(large.digits + small.digits, large.scale),
            1 => Self::tidy(large.digits + small.digits / UNIT, large.scale),
            _ => large,
        }
    }
}

impl Mul for Wide {
    type Output = Self;

    fn mul(self, other: Self) -> Self {
        Self::tidy(self.digits * other.digits, self.scale + other.scale)
    }
}

impl Weight for Wide {
    const COST: usize = 3;

    fn of(value: f64) -> Self {
        Self::tidy(value, 0)
    }

    fn wide(self) -> Wide {
        self
    }

    fn is_zero(self) -> bool {
        self.digits == 0.0
    }

    fn over(self, other: Self) -> f64 {
        if self.is_zero() { 0.0 } else { self.digits / other.digits * UNIT.powi(self.scale - other.scale) }
    }
}
