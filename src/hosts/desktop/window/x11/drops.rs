//! Takes what is dropped on the window, by the XDND protocol. Its messages would go to minifb, which made the window,
//! so the window names our child as its proxy.

use std::ffi::OsString;
use std::os::unix::ffi::OsStringExt;

use percent_encoding::percent_decode_str;
use x11rb::connection::Connection;
use x11rb::errors::ReplyError;
use x11rb::protocol::xproto::{
    Atom, AtomEnum, ClientMessageEvent, ConnectionExt as _, EventMask, PropMode, SelectionNotifyEvent, Window,
};
use x11rb::rust_connection::RustConnection;
use x11rb::wrapper::ConnectionExt as _;

use crate::midend::job::Handed;

const VERSION: u32 = 5;
/// In words of four bytes: enough for the names of many thousands of files.
const LONGEST: u32 = 1 << 22;

x11rb::atom_manager! {
    Atoms: AtomsCookie {
        XdndAware, XdndProxy, XdndEnter, XdndPosition, XdndStatus, XdndDrop, XdndFinished, XdndSelection,
        XdndTypeList, XdndActionCopy, UTF8_STRING,
        UriList: b"text/uri-list",
        PlainText: b"text/plain;charset=utf-8",
    }
}

pub(super) struct Drops {
    atoms: Atoms,
    window: Window,
    proxy: Window,
    /// The window that is dragging something over ours, and the form in which we would take it.
    drag: Option<(Window, Atom)>,
}

impl Drops {
    pub(super) fn accept(x: &RustConnection, window: Window, proxy: Window) -> Result<Self, ReplyError> {
        let atoms = Atoms::new(x)?.reply()?;
        for each in [window, proxy] {
            x.change_property32(PropMode::REPLACE, each, atoms.XdndProxy, AtomEnum::WINDOW, &[proxy])?;
            x.change_property32(PropMode::REPLACE, each, atoms.XdndAware, AtomEnum::ATOM, &[VERSION])?;
        }
        Ok(Self { atoms, window, proxy, drag: None })
    }

    pub(super) fn hear(&mut self, x: &RustConnection, message: &ClientMessageEvent) -> Result<(), ReplyError> {
        let (atoms, data) = (self.atoms, message.data.as_data32());
        let (source, kind) = (data[0], message.type_);
        if kind == atoms.XdndEnter {
            // The message has room for three forms. A longer list is on the source's window, which may be gone.
            let listed = x.get_property(false, source, atoms.XdndTypeList, AtomEnum::ATOM, 0, 1000)?.reply().ok();
            let mut forms = data[2..].to_vec();
            forms.extend(listed.iter().filter_map(|list| list.value32()).flatten());
            let wanted =
                [atoms.UriList, atoms.UTF8_STRING, atoms.PlainText].into_iter().find(|form| forms.contains(form));
            self.drag = wanted.map(|form| (source, form));
        } else if kind == atoms.XdndPosition {
            let action = if self.drag.is_some() { atoms.XdndActionCopy } else { x11rb::NONE };
            self.tell(x, source, atoms.XdndStatus, [u32::from(self.drag.is_some()), 0, 0, action])?;
        } else if kind == atoms.XdndDrop {
            match self.drag {
                Some((_, form)) => {
                    _ = x.convert_selection(self.proxy, atoms.XdndSelection, form, atoms.XdndSelection, data[2])?
                }
                None => self.tell(x, source, atoms.XdndFinished, [0; 4])?,
            }
        }
        Ok(x.flush()?)
    }

    /// The source has handed over what was dropped.
    pub(super) fn take(
        &mut self,
        x: &RustConnection,
        notice: &SelectionNotifyEvent,
    ) -> Result<Option<Handed>, ReplyError> {
        let Some((source, form)) = self.drag.take() else { return Ok(None) };
        let handed = x.get_property(true, self.proxy, notice.property, form, 0, LONGEST)?.reply().ok();
        self.tell(x, source, self.atoms.XdndFinished, [1, self.atoms.XdndActionCopy, 0, 0])?;
        x.flush()?;
        Ok(handed.map(|handed| read(&String::from_utf8_lossy(&handed.value))))
    }

    fn tell(&self, x: &RustConnection, source: Window, kind: Atom, [a, b, c, d]: [u32; 4]) -> Result<(), ReplyError> {
        let message = ClientMessageEvent::new(32, source, kind, [self.window, a, b, c, d]);
        x.send_event(false, source, EventMask::NO_EVENT, message)?.ignore_error();
        Ok(())
    }
}

/// Files come as their addresses, a line each. Any other address is a link.
fn read(text: &str) -> Handed {
    let path = |line: &str| {
        let after_scheme = line.strip_prefix("file:")?;
        let path = after_scheme.strip_prefix("//").map_or(Some(after_scheme), |host| Some(&host[host.find('/')?..]))?;
        Some(OsString::from_vec(percent_decode_str(path).collect()).into())
    };
    let paths: Vec<_> = text.trim_end_matches('\0').lines().filter_map(path).collect();
    if paths.is_empty() { Handed::Text(text.to_owned()) } else { Handed::Files(paths) }
}
