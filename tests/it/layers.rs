//! The source's layers, each of which may use only those below it.

use std::path::Path;

/// The lowest comes first.
const LAYERS: [&str; 4] = ["engine", "midend", "ui", "hosts"];

/// The layers above its own that some source names. Its unit tests may use anything.
fn upward_uses(layer: usize, source: &str) -> Vec<&'static str> {
    let product = source.split("#[cfg(test)]\nmod tests {").next().unwrap();
    let is_named =
        |above: &&str| ["crate::", "super::"].iter().any(|root| product.contains(&format!("{root}{above}::")));
    let mut found: Vec<_> = LAYERS[layer + 1..].iter().copied().filter(is_named).collect();
    // A group of imports right under `crate` would hide a layer's name from the search above.
    found.extend(product.contains("crate::{").then_some("crate::{"));
    found
}

#[test]
fn no_import_runs_upward() {
    assert_eq!(upward_uses(1, "use crate::engine::rules::Cell; use crate::ui::app::App;"), ["ui"]);
    for (layer, name) in LAYERS.into_iter().enumerate() {
        let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("src").join(name);
        let files: Vec<_> =
            walkdir::WalkDir::new(&folder).into_iter().map(|entry| entry.unwrap().into_path()).collect();
        assert!(files.len() > 10);
        let is_product =
            |path: &&std::path::PathBuf| !path.strip_prefix(&folder).unwrap().to_string_lossy().contains("tests");
        for path in files.iter().filter(|path| path.is_file()).filter(is_product) {
            let found = upward_uses(layer, &std::fs::read_to_string(path).unwrap());
            assert!(found.is_empty(), "{} uses {found:?}", path.display());
        }
    }
}
