//! Does the app's chores on a desktop, each slow one on a thread of its own.

use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Receiver, Sender};
use std::sync::{Arc, Mutex};
use std::thread::JoinHandle;
use std::time::SystemTime;

use arboard::{Clipboard, ImageData};

use super::chooser::{self, Answer};
use super::dropped::Dropped;
use crate::engine::cancel::Cancel;
use crate::engine::rules::Millis;
use crate::hosts::desktop::system::{self, DiskFile, ZONE};
use crate::hosts::worker::{self, FileError};
use crate::midend::format::{self, FormatError, of_disk, picture};
use crate::midend::message::Message;
use crate::midend::play::Progress;
use crate::midend::store::Importer;
use crate::midend::text::Language;
use crate::ui::app::{Chore, Clip, Export, Found, ImportEnd, Purpose, Tidings};

/// What a thread has to say.
enum Word {
    Tidings(Tidings),
    Answer(Answer),
    Pasted(Dropped),
}

enum Saved {
    Export(Box<Export>),
    Backup,
}

/// What a chooser, or our own list, is open for.
struct Choice {
    purpose: Purpose,
    /// With the name that is suggested.
    saved: Option<(Saved, String)>,
}

pub(super) struct Chores {
    pub(super) language: Language,
    outbox: Sender<Word>,
    inbox: Receiver<Word>,
    /// Quitting waits for the threads that write, and leaves the others.
    writers: Vec<JoinHandle<()>>,
    readers: Vec<JoinHandle<()>>,
    choice: Option<Choice>,
    is_choosing: bool,
    /// The files that were last opened or dropped.
    handed: Vec<PathBuf>,
    /// Where our own list was last.
    folder: Option<PathBuf>,
    import: Cancel,
    /// On X11, what is copied lasts only as long as this does.
    clipboard: Arc<Mutex<Option<Clipboard>>>,
}

impl Default for Chores {
    fn default() -> Self {
        let (outbox, inbox) = mpsc::channel();
        Self {
            language: Language::ENGLISH,
            outbox,
            inbox,
            writers: Vec::new(),
            readers: Vec::new(),
            choice: None,
            is_choosing: false,
            handed: Vec::new(),
            folder: None,
            import: Cancel::default(),
            clipboard: Arc::default(),
        }
    }
}

impl Chores {
    pub(super) fn run(&mut self, chore: Chore) {
        let now = SystemTime::now();
        match chore {
            Chore::Choose(purpose) => self.choose(purpose, None),
            Chore::Save(export) => {
                let name = worker::name_for(&export, now, ZONE);
                self.choose(Purpose::Save, Some((Saved::Export(export.into()), name)));
            }
            Chore::BackUp => self.choose(Purpose::Save, Some((Saved::Backup, worker::backup_name(now, ZONE)))),
            Chore::Paste => self.paste(),
            Chore::Copy(Clip::Text(text) | Clip::Link(text)) => self.copy(text),
            Chore::ImportHanded => self.start_import(self.handed.clone()),
            Chore::CancelImport => self.import.cancel(),
            Chore::List(folder) => self.list(folder),
            Chore::Pick(path) => self.go_on(vec![path]),
        }
    }

    pub(super) fn take(&mut self, dropped: Dropped) {
        let language = self.language;
        if let Dropped::Files(paths) = &dropped {
            self.handed.clone_from(paths);
        }
        self.read(move || {
            let found = match dropped {
                Dropped::Text(text) => worker::open_text(&text).map_err(|cause| language.say(cause.message())),
                Dropped::Files(paths) if paths.iter().any(|path| path.is_dir()) => Ok(Found::Many { first: None }),
                Dropped::Files(paths) => {
                    let sources: Vec<_> = paths.into_iter().map(DiskFile).collect();
                    worker::open(&sources).map_err(|unread: FileError| unread.say(language))
                }
            };
            Some(Word::Tidings(found.map_or_else(Tidings::NotOpened, Tidings::Found)))
        });
    }

    pub(super) fn tidings(&mut self) -> Vec<Tidings> {
        // Before the inbox is read, so that no thread's last word is left lying.
        self.readers.retain(|thread| !thread.is_finished());
        self.writers.retain(|thread| !thread.is_finished());
        let mut tidings = Vec::new();
        while let Ok(word) = self.inbox.try_recv() {
            match word {
                Word::Tidings(more) => tidings.push(more),
                Word::Pasted(pasted) => self.take(pasted),
                Word::Answer(answer) => self.take_answer(answer),
            }
        }
        tidings
    }

    pub(super) fn next_wake(&self) -> Millis {
        if self.readers.is_empty() && self.writers.is_empty() { Millis::MAX } else { 20 }
    }

    /// Fails with the cause if a last file was not saved.
    pub(super) fn finish(self) -> Result<(), String> {
        self.import.cancel();
        self.writers.into_iter().for_each(|thread| _ = thread.join());
        self.inbox.try_iter().try_for_each(|word| match word {
            Word::Tidings(Tidings::NotSaved(cause)) => Err(cause),
            _ => Ok(()),
        })
    }

    /// Nobody is listening only while the game quits, so a failure to send is none.
    fn spawn(&self, work: impl FnOnce() -> Option<Word> + Send + 'static) -> JoinHandle<()> {
        let outbox = self.outbox.clone();
        std::thread::spawn(move || _ = work().map(|word| outbox.send(word)))
    }

    fn read(&mut self, work: impl FnOnce() -> Option<Word> + Send + 'static) {
        self.readers.push(self.spawn(work));
    }

    fn choose(&mut self, purpose: Purpose, saved: Option<(Saved, String)>) {
        if std::mem::replace(&mut self.is_choosing, true) {
            return;
        }
        let title = self.language.say(&match purpose {
            Purpose::Open => Message::OpenFile,
            Purpose::ImportFiles | Purpose::ImportFolder => Message::ImportTitle,
            Purpose::Save => Message::SaveTitle,
        });
        let name = saved.as_ref().map(|(_, name)| name.clone()).unwrap_or_default();
        self.choice = Some(Choice { purpose, saved });
        // A Mac shows a chooser only from the main thread.
        if cfg!(target_os = "macos") {
            self.take_answer(chooser::choose(purpose, &title, &name));
        } else {
            self.read(move || Some(Word::Answer(chooser::choose(purpose, &title, &name))));
        }
    }

    fn take_answer(&mut self, answer: Answer) {
        self.is_choosing = false;
        match answer {
            Answer::Chosen(paths) => self.go_on(paths),
            Answer::Cancelled => self.choice = None,
            Answer::NoChooser => {
                let home = std::env::home_dir().filter(|home| home.is_dir());
                self.list(self.folder.clone().or(home).unwrap_or_else(|| PathBuf::from("/")));
            }
        }
    }

    fn list(&mut self, folder: PathBuf) {
        let Some(Choice { purpose, .. }) = self.choice else { return };
        let language = self.language;
        self.folder = Some(folder.clone());
        self.read(move || {
            Some(Word::Tidings(match system::list(&folder) {
                Ok(listing) => Tidings::Listed(listing, purpose),
                Err(error) => Tidings::NotOpened(
                    FileError { name: folder.display().to_string(), cause: of_disk(error) }.say(language),
                ),
            }))
        });
    }

    /// With what was chosen.
    fn go_on(&mut self, mut paths: Vec<PathBuf>) {
        let language = self.language;
        match self.choice.take() {
            None => {}
            Some(Choice { purpose: Purpose::Open, .. }) => self.take(Dropped::Files(paths)),
            Some(Choice { saved: None, .. }) => self.start_import(paths),
            Some(Choice { saved: Some((saved, name)), .. }) => {
                let _ = self.outbox.send(Word::Tidings(Tidings::Saving));
                self.writers.push(self.spawn(move || {
                    Some(Word::Tidings(match save(saved, &name, &paths.pop()?) {
                        Ok(path) => Tidings::Saved(path.display().to_string()),
                        Err(cause) => Tidings::NotSaved(language.say(cause.message())),
                    }))
                }));
            }
        }
    }

    fn start_import(&mut self, paths: Vec<PathBuf>) {
        self.import = Cancel::default();
        let (language, cancel, outbox) = (self.language, self.import.clone(), self.outbox.clone());
        let tell = move |progress| _ = outbox.send(Word::Tidings(Tidings::Importing(progress)));
        self.writers.push(self.spawn(move || {
            tell(Progress { done: 0, all: paths.len() });
            let within = |path: PathBuf| if path.is_dir() { system::games_in(&path) } else { vec![path] };
            let sources: Vec<_> = paths.into_iter().flat_map(within).map(DiskFile).collect();
            tell(Progress { done: 0, all: sources.len() });
            let mut importer = Importer::default();
            let import = || system::import(&mut importer, sources, language, &cancel, |_, progress| tell(progress));
            let end = match system::without_panic(import) {
                Err(fault) => ImportEnd::Stopped(language.say(&fault)),
                Ok(Err(error)) => ImportEnd::Stopped(language.say(&error.message())),
                Ok(Ok(())) if cancel.is_cancelled() => ImportEnd::Cancelled,
                Ok(Ok(())) => ImportEnd::Finished,
            };
            Some(Word::Tidings(Tidings::Imported(importer.report, end)))
        }));
    }

    fn paste(&mut self) {
        let language = self.language;
        self.read(move || {
            let Ok(mut clipboard) = Clipboard::new() else {
                return Some(Word::Tidings(Tidings::NotOpened(language.say(&Message::FaultNoClipboard))));
            };
            if let Some(paths) = clipboard.get().file_list().ok().filter(|paths| !paths.is_empty()) {
                return Some(Word::Pasted(Dropped::Files(paths)));
            }
            // Cells of a spreadsheet come as both, and their text is exact. A copied picture may bring its address.
            let text = worker::open_text(&clipboard.get_text().unwrap_or_default());
            let found = text.or_else(|fault| {
                let ImageData { width, height, bytes } = clipboard.get_image().map_err(|_| fault)?;
                picture::check_size(width, height)?;
                picture::read_pixels::<4>(width, &bytes).map(Found::One)
            });
            Some(Word::Tidings(
                found.map_or_else(|cause| Tidings::NotOpened(language.say(cause.message())), Tidings::Found),
            ))
        });
    }

    fn copy(&mut self, text: String) {
        let (language, kept) = (self.language, self.clipboard.clone());
        self.read(move || {
            match Clipboard::new().and_then(|mut clipboard| clipboard.set_text(text).map(|()| clipboard)) {
                Ok(clipboard) => {
                    *kept.lock().ok()? = Some(clipboard);
                    None
                }
                Err(_) => Some(Word::Tidings(Tidings::NotCopied(language.say(&Message::FaultNoClipboard)))),
            }
        });
    }
}

/// Into a folder under `name`, or as the very file that was chosen, which the chooser has asked about.
fn save(saved: Saved, name: &str, path: &Path) -> Result<PathBuf, FormatError> {
    let bytes = match saved {
        Saved::Export(export) => worker::export(*export, SystemTime::now(), ZONE)?,
        Saved::Backup => system::store().backup().map_err(|error| error.message())?,
    };
    let (extension, typed) = (format::extension(name), path.to_string_lossy());
    let written = match (path.parent(), path.file_name()) {
        _ if path.is_dir() => system::write_new(path, name, &bytes),
        _ if system::is_store(path) => return Err(Message::FaultIsStore.into()),
        // Its extension is how the file will be read. Nobody was asked about a file of the longer name.
        (Some(folder), Some(stem)) if format::extension(&typed) != extension => {
            system::write_new(folder, &format!("{}.{extension}", stem.display()), &bytes)
        }
        _ => system::write_file(path, &bytes, true).map(|()| path.to_owned()),
    };
    written.map_err(of_disk)
}
