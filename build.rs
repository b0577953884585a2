//! Lists the languages, names the page's build `cfg(browser)`, and gives the Windows program its icon, its manifest
//! and its version details.

use std::path::{Path, PathBuf};
use std::{env, fs, io};

const ICON: &str = "assets/saolei.png";
const MANIFEST: &str = "assets/saolei.manifest";

const CATALOGUES: &str = "assets/text";

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed={CATALOGUES}");
    println!("cargo::rerun-if-changed={ICON}");
    println!("cargo::rerun-if-changed={MANIFEST}");
    println!("cargo::rustc-check-cfg=cfg(browser)");
    println!(r#"cargo::rustc-check-cfg=cfg(page_part, values("game", "workers"))"#);
    if env::var("CARGO_CFG_TARGET_FAMILY").is_ok_and(|family| family == "wasm") {
        println!("cargo::rustc-cfg=browser");
    }
    if env::var_os("CARGO_CFG_WINDOWS").is_some()
        && let Err(error) = add_resources()
    {
        // The game plays without them, so a missing resource compiler does not stop the build.
        println!("cargo::warning=saolei.exe gets no icon or manifest: {error}");
    }
    list_catalogues()
}

fn out_file(name: &str) -> PathBuf {
    Path::new(&env::var_os("OUT_DIR").unwrap_or_default()).join(name)
}

/// So that a new language is one new file. English comes first.
fn list_catalogues() -> io::Result<()> {
    let mut codes = Vec::new();
    for file in fs::read_dir(CATALOGUES)? {
        codes.extend(file?.file_name().to_string_lossy().strip_suffix(".ftl").map(str::to_owned));
    }
    codes.sort_by_key(|code| (code != "en", code.clone()));
    let entry =
        |code| format!(r#"("{code}", include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/{CATALOGUES}/{code}.ftl"))),"#);
    fs::write(out_file("catalogues.rs"), format!("[{}]", codes.iter().map(entry).collect::<String>()))
}

fn add_resources() -> io::Result<()> {
    let icon = out_file("saolei.ico");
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
