//! Gives the Windows program its icon, its manifest and its version details.

use std::path::Path;
use std::{env, fs, io};

const ICON: &str = "assets/saolei.png";
const MANIFEST: &str = "assets/saolei.manifest";

fn main() {
    println!("cargo::rerun-if-changed={ICON}");
    println!("cargo::rerun-if-changed={MANIFEST}");
    if env::var_os("CARGO_CFG_WINDOWS").is_some()
        && let Err(error) = add_resources()
    {
        // The game plays without them, so a missing resource compiler does not stop the build.
        println!("cargo::warning=saolei.exe gets no icon or manifest: {error}");
    }
}

fn add_resources() -> io::Result<()> {
    let icon = Path::new(&env::var_os("OUT_DIR").unwrap_or_default()).join("saolei.ico");
    fs::write(&icon, ico(&fs::read(ICON)?))?;
    winresource::WindowsResource::new()
        .set_icon(&icon.to_string_lossy())
        .set_manifest(&fs::read_to_string(MANIFEST)?)
        .set("ProductName", "Saolei")
        .set("FileDescription", "Saolei")
        .set("OriginalFilename", "saolei.exe")
        .compile()
}

/// An ICO file may hold a PNG as it is, behind a header that says: one picture, 64x64, 32 bits deep.
fn ico(png: &[u8]) -> Vec<u8> {
    const HEADER_LENGTH: u32 = 22;
    let mut file = vec![0, 0, 1, 0, 1, 0, 64, 64, 0, 0, 1, 0, 32, 0];
    file.extend((png.len() as u32).to_le_bytes());
    file.extend(HEADER_LENGTH.to_le_bytes());
    file.extend(png);
    file
}
