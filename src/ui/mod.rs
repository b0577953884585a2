//! The user interface: it turns the pointer into intents, and what the mid-end shows into pixels and sound.

pub(crate) mod app;
pub(crate) mod paint;
pub(crate) mod raster;
pub(crate) mod speaker;
