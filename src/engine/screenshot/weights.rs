//! The net's weights. The program holds them, and the page fetches them only for a screenshot.

use std::sync::OnceLock;

use super::net::Net;

static NET: OnceLock<Option<Net>> = OnceLock::new();

#[cfg(not(browser))]
pub(super) fn net() -> Option<&'static Net> {
    NET.get_or_init(|| Net::from_bytes(include_bytes!("../../../assets/signs-net.bin"))).as_ref()
}

#[cfg(browser)]
pub(super) fn net() -> Option<&'static Net> {
    NET.get()?.as_ref()
}

#[cfg(browser)]
pub(crate) fn has_weights() -> bool {
    net().is_some()
}

#[cfg(browser)]
pub(crate) fn load_weights(bytes: &[u8]) {
    NET.get_or_init(|| Net::from_bytes(bytes));
}
