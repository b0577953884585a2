//! What minifb does not do on a Mac: the focus, minimising, the middle button, and a Quit that lets the game be stored.
//!
//! The `unsafe` here is what declaring an Objective-C class takes. The class has no state and one method.
#![allow(unsafe_code)]

use std::cell::OnceCell;
use std::sync::atomic::{AtomicBool, Ordering};

use objc2::rc::Retained;
use objc2::runtime::{NSObject, NSObjectProtocol, ProtocolObject};
use objc2::{MainThreadMarker, MainThreadOnly, define_class, msg_send};
use objc2_app_kit::{NSApplication, NSApplicationDelegate, NSApplicationTerminateReply, NSEvent, NSWindowStyleMask};

const MIDDLE_BUTTON: usize = 1 << 2;

static ASKED_TO_QUIT: AtomicBool = AtomicBool::new(false);

define_class!(
    #[unsafe(super(NSObject))]
    #[thread_kind = MainThreadOnly]
    struct Delegate;

    unsafe impl NSObjectProtocol for Delegate {}

    unsafe impl NSApplicationDelegate for Delegate {
        /// Cmd-Q and the Dock's Quit would end the process on the spot. The loop ends it instead.
        #[unsafe(method(applicationShouldTerminate:))]
        fn should_terminate(&self, _: &NSApplication) -> NSApplicationTerminateReply {
            ASKED_TO_QUIT.store(true, Ordering::Relaxed);
            NSApplicationTerminateReply::TerminateCancel
        }
    }
);

thread_local! {
    /// The application does not keep its delegate alive.
    static DELEGATE: OnceCell<Retained<Delegate>> = const { OnceCell::new() };
}

/// Call it after each new window.
pub(super) fn adopt_windows() {
    let Some(main_thread) = MainThreadMarker::new() else { return };
    let application = NSApplication::sharedApplication(main_thread);
    DELEGATE.with(|delegate| {
        let delegate = delegate.get_or_init(|| unsafe { msg_send![Delegate::alloc(main_thread), init] });
        application.setDelegate(Some(ProtocolObject::from_ref(&**delegate)));
    });
    for window in application.windows() {
        window.setStyleMask(window.styleMask() | NSWindowStyleMask::Miniaturizable);
    }
}

pub(super) fn is_asked_to_quit() -> bool {
    ASKED_TO_QUIT.load(Ordering::Relaxed)
}

/// A window that is minimised, hidden or behind another program's is not the key window.
pub(super) fn has_focus() -> bool {
    MainThreadMarker::new().and_then(|main_thread| NSApplication::sharedApplication(main_thread).keyWindow()).is_some()
}

pub(super) fn is_middle_button_down() -> bool {
    NSEvent::pressedMouseButtons() & MIDDLE_BUTTON != 0 && has_focus()
}
