//! Makes `target/web/` of the compiled game and the files in `web/`. `tools/web` runs it, from the top folder.

mod fonts;
mod icon;

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use anyhow::{Context, Result};

const SITE: &str = "target/web";
/// The two compiled parts, and what the type checker and the tests need.
const ASIDE: &str = "target/web-build";
const SCRIPTS: [&str; 12] = [
    "main.js",
    "input.js",
    "handing.js",
    "speaker.js",
    "workers.js",
    "game.js",
    "store.js",
    "work.js",
    "context.js",
    "back.js",
    "keeping.js",
    "part.js",
];
/// Fetched only when a name in another script must be drawn.
const WHOLE_FONT: &str = "unifont.bin";

type Files = BTreeMap<String, Vec<u8>>;

fn main() -> Result<()> {
    let catalogues = catalogues()?;
    let release = release(&catalogues)?;
    let mut top = Files::new();
    for name in ["index.html", "offline.js", "manifest.webmanifest"] {
        top.insert(name.to_owned(), fs::read(Path::new("web").join(name))?);
    }
    // A release lies in a folder named for its contents, so that no cache can mix two.
    let mut hash = sha1_smol::Sha1::new();
    release.values().chain(top.values()).for_each(|bytes| hash.update(bytes));
    let folder = hash.digest().to_string()[..12].to_owned();
    let cached: Vec<_> = release.keys().map(String::as_str).filter(|&name| name != WHOLE_FONT).collect();

    if Path::new(SITE).exists() {
        fs::remove_dir_all(SITE)?;
    }
    fs::create_dir_all(Path::new(SITE).join(&folder))?;
    for (name, bytes) in &release {
        fs::write(Path::new(SITE).join(&folder).join(name), bytes)?;
    }
    for (name, template) in top {
        let mut text = String::from_utf8(template)?.replace("%RELEASE%", &folder).replace("%FILES%", &cached.join(" "));
        for message in ["PageLoading", "PageUnfit", "PageFailed"] {
            text = text.replace(&format!("%{message}%"), &in_every_language(message, &catalogues)?);
        }
        fs::write(Path::new(SITE).join(name), text)?;
    }
    Ok(())
}

fn release(catalogues: &BTreeMap<String, String>) -> Result<Files> {
    let aside = Path::new(ASIDE);
    fs::write(aside.join("small.bin"), fonts::small())?;

    let mut files = Files::new();
    for part in ["game", "workers"] {
        let mut bindgen = wasm_bindgen_cli_support::Bindgen::new();
        bindgen.input_path(aside.join(format!("{part}.wasm"))).out_name(&format!("saolei-{part}"));
        bindgen.web(true)?.typescript(true).remove_name_section(true).remove_producers_section(true).generate(aside)?;
        for name in [format!("saolei-{part}.js"), format!("saolei-{part}_bg.wasm")] {
            let bytes = fs::read(aside.join(&name))?;
            files.insert(name, bytes);
        }
    }
    for name in SCRIPTS {
        files.insert(name.to_owned(), fs::read(Path::new("web").join(name))?);
    }
    let letters = catalogues
        .values()
        .flat_map(|text| text.chars())
        .filter(|letter| !letter.is_ascii())
        .chain([char::REPLACEMENT_CHARACTER]);
    files.insert("glyphs.bin".to_owned(), fonts::tall(letters.collect()));
    files.insert(WHOLE_FONT.to_owned(), fonts::tall((' '..='\u{fffd}').collect()));
    files.insert("signs-net.bin".to_owned(), fs::read("assets/signs-net.bin")?);
    files.insert("UNIFONT-LICENSE.txt".to_owned(), fs::read("assets/UNIFONT-LICENSE.txt")?);
    for side in [192, 512] {
        files.insert(format!("icon-{side}.png"), icon::enlarged(&fs::read("assets/saolei.png")?, side)?);
    }
    Ok(files)
}

/// Each by its language's code.
fn catalogues() -> Result<BTreeMap<String, String>> {
    let mut catalogues = BTreeMap::new();
    for file in fs::read_dir("assets/text")? {
        let path = file?.path();
        let code = path.file_stem().context("a catalogue has no name")?.to_string_lossy();
        catalogues.insert(code.into_owned(), fs::read_to_string(&path)?);
    }
    Ok(catalogues)
}

/// A message of one line, as HTML. It must be read where no script runs, so no language is chosen.
fn in_every_language(message: &str, catalogues: &BTreeMap<String, String>) -> Result<String> {
    let paragraph = |(code, catalogue): (&String, &String)| {
        let text = catalogue.lines().find_map(|line| line.strip_prefix(message)?.strip_prefix(" = "));
        let text = text.with_context(|| format!("{code}.ftl lacks {message}"))?;
        Ok(format!("<p lang=\"{code}\">{}</p>", text.replace('&', "&amp;").replace('<', "&lt;")))
    };
    catalogues.iter().map(paragraph).collect()
}
