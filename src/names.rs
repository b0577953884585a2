//! Looks up tables of values and their names, as flags and the store spell them.

pub(crate) fn by_name<T: Copy>(named: &[(T, &str)], name: &str) -> Option<T> {
    named.iter().find(|(_, known)| known.eq_ignore_ascii_case(name)).map(|&(value, _)| value)
}

pub(crate) fn name_of<T: PartialEq>(named: &[(T, &'static str)], value: T) -> &'static str {
    named.iter().find(|(known, _)| *known == value).map_or("", |&(_, name)| name)
}
