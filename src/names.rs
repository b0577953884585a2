//! Values by their names, as flags, JSON and the store spell them.

pub(crate) trait Named: Copy + 'static {
    const ALL: &[Self];

    fn name(self) -> &'static str;

    /// In either letter case.
    fn by_name(name: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|value| value.name().eq_ignore_ascii_case(name))
    }
}

/// Names each variant of an enum. It becomes a `match`, so the compiler sees that none is forgotten.
macro_rules! named {
    ($type:ty { $($variant:ident $(($inner:path))? => $name:literal),+ $(,)? }) => {
        impl $crate::names::Named for $type {
            const ALL: &[Self] = &[$(Self::$variant $(($inner))?),+];

            fn name(self) -> &'static str {
                match self {
                    $(Self::$variant $(($inner))? => $name),+
                }
            }
        }
    };
}
pub(crate) use named;
