//! What the window, the console and the commands take from the machine, and hand to the core.

mod system;

pub(crate) use system::random_seed;
