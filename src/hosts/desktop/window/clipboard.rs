//! The desktop's clipboard. Both functions may wait for another program.

use std::sync::Mutex;

use arboard::Clipboard;

use crate::midend::format;
use crate::midend::job::{Handed, Pixels};
use crate::midend::message::Message;
use crate::midend::play::Reply;

/// On X11, what was copied lasts only as long as the `Clipboard` that copied it.
pub(super) type Owner = Mutex<Option<Clipboard>>;

pub(super) fn paste() -> Reply {
    let Ok(mut clipboard) = Clipboard::new() else {
        return Reply::Notice(Message::NotOpened { cause: Message::FaultNoClipboard.into() });
    };
    if let Some(paths) = clipboard.get().file_list().ok().filter(|paths| !paths.is_empty()) {
        return Reply::Handed(Handed::Files(paths));
    }
    // A spreadsheet's cells come as text and as a picture, and the text is exact. But the text that comes with a copied
    // picture may be only its address.
    let text = clipboard.get_text().unwrap_or_default();
    let picture = format::read_pasted(&text).err().and_then(|_| clipboard.get_image().ok());
    Reply::Handed(match picture {
        Some(picture) => Handed::Picture(Pixels { width: picture.width, bytes: picture.bytes.into_owned() }),
        None => Handed::Text(text),
    })
}

/// There is a reply only if it fails.
pub(super) fn copy(text: String, owner: &Owner) -> Option<Reply> {
    match Clipboard::new().and_then(|mut clipboard| clipboard.set_text(text).map(|()| clipboard)) {
        Ok(clipboard) => {
            *owner.lock().ok()? = Some(clipboard);
            None
        }
        Err(_) => Some(Reply::Notice(Message::NotCopied { cause: Message::FaultNoClipboard.into() })),
    }
}
