//! Which language a command speaks.

use clap::builder::{PossibleValuesParser, TypedValueParser};

use crate::hosts::desktop::system;
use crate::midend::play::{Options, Setting};
use crate::midend::text::Language;

#[derive(clap::Args, Clone, Copy)]
#[command(about = None)]
pub(super) struct Lang {
    /// The language [default: the one chosen under Options, or else the system's]
    #[arg(long, global = true, ignore_case = true, help_heading = None, value_parser = languages())]
    lang: Option<Language>,
}

impl Lang {
    /// Stored options, with the flag and the system's language in them.
    pub(super) fn over(self, mut options: Options) -> Options {
        options.system_language = system::language();
        if self.lang.is_some() {
            options.set(Setting::Language(self.lang));
        }
        options
    }

    /// What a script reads depends on nothing but the flag.
    pub(super) fn for_output(self, is_for_scripts: bool) -> Language {
        match self.lang {
            Some(language) => language,
            None if is_for_scripts => Language::ENGLISH,
            // A store that cannot be read is no reason to hold back a report that does not need it.
            None => self.over(system::store().options().unwrap_or_default()).language(),
        }
    }
}

fn languages() -> impl TypedValueParser<Value = Language> {
    PossibleValuesParser::new(Language::all().map(Language::code))
        .try_map(|code| Language::by_tag(&code).ok_or("unknown"))
}
